// Lays options over a scene's own settings, in the form in which they cross to the core and back.

import type { PackedOptions } from "#core";
import { kindOf } from "../kinds/index.ts";
import type { Kind } from "../kinds/kind.ts";
import { inputError } from "../scene/input-error.ts";
import {
  defaults,
  directions,
  type FullSettings,
  nodeOrders,
  numbersOf,
  type OptionRow,
  optionTable,
  requestFields,
  type SettingKey,
  valuesOf,
} from "../scene/table.ts";
import type { Options, Place, Scene, Settings } from "../scene/types.ts";
import type { NodeIndex, Plan } from "./contract.ts";
import { type Places, requireNode } from "./places.ts";

/** One array crosses many times faster than an object. */
export interface Packed {
  /** One for each option of the table, with NaN for none. A request goes on with `requestFields`. */
  numbers: number[];
  heuristic: string;
}

export interface Request extends Packed {
  start: NodeIndex;
  goals: NodeIndex[];
}

const slots = new Map<string, { at: number; row: OptionRow; values: readonly unknown[] }>(
  optionTable.map((row, at) => [row.id, { at, row, values: valuesOf(row) }]),
);
const field = numbersOf(requestFields);
const directionNumbers = numbersOf(directions);

function put(packed: Packed, key: string, given: unknown): void {
  const slot = slots.get(key);
  if (!slot) return;
  const { at, row, values } = slot;
  const value = given === undefined ? row.default : given;
  if (row.kind === "heuristic") packed.heuristic = value as string;
  else if (value === null) packed.numbers[at] = Number.NaN;
  // A list of directions crosses apart from the options.
  else if (typeof value === "object") packed.numbers[at] = 0;
  else packed.numbers[at] = values.length > 0 ? values.indexOf(value) : Number(value);
}

/**
 * `undefined` in the options hides the first search's value, which lets `optionsOf` run another search.
 * `null`, which only `unpack` makes, hides the rules' value too.
 */
function chosen<Key extends SettingKey>(scene: Scene, options: Options, key: Key): Settings[Key] {
  const value = key in options ? options[key] : scene.searches?.[0]?.[key];
  return value === undefined ? scene.rules?.[key] : value;
}

function goalsOf({ goal, goals }: Pick<Options, "goal" | "goals">): readonly Place[] | undefined {
  if (goal === null) return [];
  return goal === undefined ? goals : [goal];
}

/** With no goal, the option has no effect. */
export function visitsAll(scene: Scene, options: Options): boolean {
  return chosen(scene, options, "visit") === "all" && (goalsOf(options) ?? goalsOf(scene) ?? []).length > 0;
}

/** A map's given h values are for the scene's own goals. A scene with none leaves that to the caller. */
function areOwnGoals(
  { givenEstimate }: Kind,
  scene: Scene,
  places: Places,
  goals: readonly NodeIndex[],
): boolean {
  if (!givenEstimate) return false;
  const own = new Set(goalsOf(scene)?.map(places.nodeOf));
  if (own.size === 0) return goals.every((goal) => givenEstimate(scene, goal) === 0);
  return goals.every((goal) => own.has(goal)) && new Set(goals).size === own.size;
}

/** Packs for one scene. Its own settings are packed once, so a call pays only for the options that it gives. */
export class Packer {
  readonly #scene: Scene;
  readonly #kind: Kind;
  readonly #places: Places;
  readonly #own: Packed = { numbers: optionTable.map(() => 0), heuristic: "" };

  constructor(scene: Scene, places: Places) {
    this.#scene = scene;
    this.#kind = kindOf(scene);
    this.#places = places;
    for (const { id } of optionTable) put(this.#own, id, chosen(scene, {}, id));
  }

  /** Without the ends and the directions, so nothing can be wrong with them. */
  settings(options: Options): Packed {
    const packed = { numbers: this.#own.numbers.slice(), heuristic: this.#own.heuristic };
    for (const key in options)
      if (slots.has(key)) put(packed, key, chosen(this.#scene, options, key as SettingKey));
    return packed;
  }

  request(options: Options): Request {
    const start = options.start ?? this.#scene.start;
    const goals = goalsOf(options) ?? goalsOf(this.#scene) ?? [];
    return this.between(
      start === undefined ? -1 : requireNode(this.#places, start, "start"),
      goals.map((goal) => requireNode(this.#places, goal, "goal")),
      options,
    );
  }

  /** With these ends, whatever the options and the scene say. */
  between(start: NodeIndex, goals: NodeIndex[], options: Options): Request {
    const scene = this.#scene;
    const { numbers, heuristic } = this.settings(options);
    const first = numbers.length;
    numbers[first + field.start] = start;
    numbers[first + field.goalsFitGivenH] = Number(areOwnGoals(this.#kind, scene, this.#places, goals));
    const placed = start >= 0 && /landmarks/i.test(heuristic) ? (scene.landmarksAt ?? []) : [];
    numbers[first + field.landmarksPlaced] = placed.length;
    const firstGoal = first + field.firstDirection + directions.length;
    const hasDiagonals = chosen(scene, options, "moves") === 8;
    const neighbours = this.#neighbours(options);
    for (const direction of typeof neighbours === "string" ? directions : neighbours) {
      const isTried = hasDiagonals || direction.length === 1;
      if (isTried && numbers.length < firstGoal) numbers.push(directionNumbers[direction]);
    }
    // A list that is too short is padded with no direction, for the core to refuse.
    while (numbers.length < firstGoal) numbers.push(-1);
    for (const place of placed) numbers.push(requireNode(this.#places, place, "landmark"));
    for (const goal of goals) numbers.push(goal);
    return { numbers, heuristic, start, goals };
  }

  /** What the core made of these options. It never changes `neighbours`. */
  unpack({ numbers, heuristic }: PackedOptions, options: Options): FullSettings {
    const settings: Record<string, unknown> = {};
    for (const { at, row, values } of slots.values()) {
      const number = numbers[at];
      if (row.kind === "heuristic") settings[row.id] = heuristic;
      else if (row.kind === "order") settings[row.id] = this.#askedNeighbours(options);
      else if (Number.isNaN(number)) settings[row.id] = null;
      else settings[row.id] = row.kind === "flag" ? number === 1 : (values[number] ?? number);
    }
    return settings as FullSettings;
  }

  #askedNeighbours(options: Options): Plan["neighbours"] {
    return (
      chosen(this.#scene, options, "neighbours") ??
      (this.#kind.hasDirections ? directions : defaults.neighbours)
    );
  }

  #neighbours(options: Options): Plan["neighbours"] {
    const neighbours = this.#askedNeighbours(options);
    if (typeof neighbours === "string" && this.#kind.hasDirections)
      throw inputError("neighbours-not-directions", {
        kind: this.#kind.name,
        example: directions.slice(0, 4),
      });
    if (typeof neighbours !== "string" && !this.#kind.hasDirections)
      throw inputError("neighbours-not-order", { kind: this.#kind.name, allowed: nodeOrders });
    return neighbours;
  }
}

/** The settings that differ, with `undefined` for one that is now off. */
export function changesOf(before: FullSettings, after: FullSettings): Settings {
  const changed = optionTable.filter(({ id }) => before[id] !== after[id]);
  return Object.fromEntries(changed.map(({ id }) => [id, after[id] ?? undefined]));
}
