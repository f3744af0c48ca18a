// The flags for a search's ends and settings.

import type { Opened } from "../engine/read.ts";
import { kindOf } from "../kinds/index.ts";
import { checkOptions, checkScene } from "../scene/schema.ts";
import {
  algorithmTable,
  directions,
  type OptionRow,
  optionHelp,
  optionTable,
  ruleKeys,
  valuesOf,
} from "../scene/table.ts";
import * as types from "../scene/types.ts";
import { listed } from "../scene/wording.ts";
import type { Flag, FlagGroup, Flags } from "./command.ts";
import { inputError } from "./errors.ts";

const goalless = types.algorithms.filter((id) => algorithmTable[id].runsWithoutGoal);

export const endFlags: FlagGroup = {
  title: "Ends (a cell as X,Y from the top left, or a node's id)",
  flags: {
    from: { value: "PLACE", alias: "start", about: "The start, in place of the file's own." },
    to: { value: "PLACE", alias: "goal", repeats: true, about: "The goal. Repeat it for several goals." },
    "no-goal": {
      about: `Search with no goal, and reach all that can be reached (${listed(goalless, "and")}).`,
    },
  },
};

const kebab = (key: string): string => key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

function flagOf(option: OptionRow): Flag {
  const { id, kind, least = 0, most } = option;
  const about = optionHelp[id];
  const usual = option.default === null ? "" : ` The default is ${option.defaultText ?? option.default}.`;
  const values = valuesOf(option);
  const choices = listed(values.map(String), "or");
  switch (kind) {
    case "flag":
      return { about: option.default ? `${about} On by default; --no-${kebab(id)} turns it off.` : about };
    case "number":
    case "whole":
      return {
        value: "N",
        about: `${about}${most === undefined ? "" : ` From ${least} to ${most}.`}${usual}`,
      };
    case "algorithm":
    case "choice":
      return {
        value: typeof values[0] === "number" ? "N" : "NAME",
        about: `${about} Choose ${choices}.${usual}`,
      };
    case "heuristic":
      return {
        value: "NAME",
        about: `${about} Choose ${types.heuristics.join(", ")}, or a formula such as "dx + dy".${usual}`,
      };
    case "order":
      return {
        value: "ORDER",
        about: `${about} On a grid: ${directions.join(",")} (the default) or another order. On a graph: ${choices}.${usual}`,
      };
  }
}

export const settingFlags: FlagGroup = {
  title: "Search (over the file's own settings)",
  flags: Object.fromEntries(optionTable.map((option) => [kebab(option.id), flagOf(option)])),
};

function settingOf({ id, kind }: OptionRow, flags: Flags): unknown {
  const name = kebab(id);
  if (kind === "flag") return flags.on(name);
  if (settingFlags.flags[name].value === "N") return flags.number(name);
  const isDirections = kind === "order" && /^[NESW]{1,2}(\W|$)/i.test(flags.text(name) ?? "");
  return isDirections ? flags.list(name)?.map((direction) => direction.toUpperCase()) : flags.text(name);
}

function placeOf(text: string, flag: string, { scene, aliases }: Opened): types.Place {
  return aliases?.get(text) ?? kindOf(scene).readArgument(text, `--${flag}`);
}

/** The options that `endFlags` and `settingFlags` give. It has no key for a flag that was left out. */
export function optionsOf(flags: Flags, opened: Opened): types.Options {
  const from = flags.text("from");
  const goals = flags.texts("to").map((text) => placeOf(text, "to", opened));
  const noGoal = flags.on("no-goal");
  if (noGoal && goals.length > 0) throw inputError("goal-and-no-goal");
  return checkOptions({
    ...Object.fromEntries(optionTable.map((option) => [option.id, settingOf(option, flags)])),
    start: from === undefined ? undefined : placeOf(from, "from", opened),
    ...(goals.length > 1 ? { goals } : { goal: noGoal ? null : goals[0] }),
  });
}

/** A scene whose own ends and first search are what the options ask for. */
export function sceneWith(scene: types.Scene, options: types.Options): types.Scene {
  const { start = scene.start, goal, goals, ...chosen } = options;
  const ends = goal === undefined && goals === undefined ? {} : { goal: goal ?? undefined, goals };
  const rules: Record<string, unknown> = { ...scene.rules };
  const [first, ...others] = scene.searches ?? [];
  const search: Record<string, unknown> = { ...first, ...chosen };
  for (const key of ruleKeys) {
    if (chosen[key] === undefined) continue;
    rules[key] = chosen[key];
    delete search[key];
  }
  const isEmpty = (value: object): boolean => Object.keys(value).length === 0;
  return checkScene({
    ...scene,
    ...ends,
    start,
    rules: isEmpty(rules) ? scene.rules : rules,
    searches: first || !isEmpty(search) ? [search, ...others] : scene.searches,
  });
}
