// Checks scenes and options that come from outside. The core checks the ends against the map,
// and the settings against each other.

import * as v from "valibot";
import { foundOf } from "../errors/shapes.ts";
import { eachOf, finish, type Work } from "../jobs/work.ts";
import { kindNames, kindOf, kinds } from "../kinds/index.ts";
import { inputError, inputErrorAt } from "./input-error.ts";
import { limits } from "./limits.ts";
import { assignmentSchema } from "./practice.ts";
import { place, settingEntries } from "./settings-schema.ts";
import { checked, flag, isRecord, keyed, listOf, refusal, text } from "./shapes.ts";
import type { Options, Scene } from "./types.ts";

const longList = 5000;

const settingsSchema = keyed(settingEntries);

const sceneSchema = keyed({
  version: v.literal(1, (issue) => refusal(issue, "wrong-version", { found: foundOf(issue.input) })),
  title: v.optional(text),
  caption: v.optional(text),
  credit: v.optional(text),
  ...Object.fromEntries(kindNames.map((name) => [name, v.optional(kinds[name].schema)])),
  start: v.optional(place),
  goal: v.optional(place),
  goals: v.optional(listOf(place, limits.goals)),
  landmarksAt: v.optional(listOf(place, limits.landmarks)),
  rules: v.optional(settingsSchema),
  searches: v.optional(listOf(settingsSchema, limits.searches)),
  practice: v.optional(assignmentSchema),
});

const optionsSchema = keyed({
  ...settingEntries,
  start: v.optional(place),
  goal: v.nullish(place),
  trace: v.optional(flag),
  goals: v.optional(listOf(place, limits.goals)),
});

/** Valibot cannot stop halfway, so long lists are taken out of the scene, and checked an item at a time. */
function* checkingShape(value: unknown): Work<Scene> {
  const name = kindNames.find((each) => isRecord(value) && isRecord(value[each]));
  if (!name) return checked(sceneSchema, value, "scene") as Scene;
  const whole = value as Record<string, Record<string, unknown>>;
  const map = whole[name];
  const long = (kinds[name].longLists ?? []).filter(({ key, most }) => {
    const list = map[key];
    return Array.isArray(list) && list.length > longList && list.length <= most;
  });
  const emptied = Object.fromEntries(long.map(({ key }) => [key, []]));
  const scene = checked(
    sceneSchema,
    long.length > 0 ? { ...whole, [name]: { ...map, ...emptied } } : value,
    "scene",
  ) as Scene;
  for (const { key, item } of long) {
    const copies: unknown[] = [];
    yield* eachOf(map[key] as unknown[], (each, index) =>
      copies.push(checked(item, each, "scene", [name, key, index])),
    );
    Object.assign(scene[name] as object, { [key]: copies });
  }
  return scene;
}

/** A checked copy of a scene, so that later changes to the original cannot reach an open map. */
export function checkScene(value: unknown): Scene {
  return finish(checkingScene(value));
}

export function* checkingScene(value: unknown): Work<Scene> {
  if (isRecord(value) && typeof value.version === "number" && value.version > 1) {
    throw inputErrorAt({ path: ["version"] }, "newer-scene", { version: value.version });
  }
  const scene = yield* checkingShape(value);
  const maps = kindNames.filter((name) => scene[name]);
  if (maps.length !== 1) throw inputError("not-one-map", { kinds: kindNames });
  if (scene.goal && scene.goals) throw inputError("goal-and-goals");
  yield* kindOf(scene).check(scene);
  return scene;
}

/** A checked copy, without the keys whose value is `undefined`. */
export function checkOptions(value: unknown = {}): Options {
  return checked(optionsSchema, value, "options");
}
