// Checks scenes and options that come from outside. The core checks the ends against the map,
// and the settings against each other.

import * as v from "valibot";
import { foundOf } from "../errors/shapes.ts";
import { kindNames, kindOf, kinds } from "../kinds/index.ts";
import { inputError, inputErrorAt } from "./input-error.ts";
import { limits } from "./limits.ts";
import { assignmentSchema } from "./practice.ts";
import { place, settingEntries } from "./settings-schema.ts";
import { checked, isRecord, keyed, listOf, refusal, text } from "./shapes.ts";
import type { Options, Scene } from "./types.ts";

const settingsSchema = keyed(settingEntries);

const sceneSchema = keyed({
  version: v.literal(1, (issue) => refusal(issue, "wrong-version", { found: foundOf(issue.input) })),
  title: v.optional(text),
  caption: v.optional(text),
  ...Object.fromEntries(kindNames.map((name) => [name, v.optional(kinds[name].schema)])),
  start: v.optional(place),
  goal: v.optional(place),
  goals: v.optional(listOf(place, limits.goals)),
  rules: v.optional(settingsSchema),
  searches: v.optional(listOf(settingsSchema, limits.searches)),
  practice: v.optional(assignmentSchema),
});

const optionsSchema = keyed({
  ...settingEntries,
  start: v.optional(place),
  goal: v.nullish(place),
  goals: v.optional(listOf(place, limits.goals)),
});

/** A checked copy of a scene, so that later changes to the original cannot reach an open map. */
export function checkScene(value: unknown): Scene {
  if (isRecord(value) && typeof value.version === "number" && value.version > 1) {
    throw inputErrorAt({ path: ["version"] }, "newer-scene", { version: value.version });
  }
  const scene = checked(sceneSchema, value, "scene") as Scene;
  const maps = kindNames.filter((name) => scene[name]);
  if (maps.length !== 1) throw inputError("not-one-map", { kinds: kindNames });
  if (scene.goal && scene.goals) throw inputError("goal-and-goals");
  kindOf(scene).check(scene);
  return scene;
}

/** A checked copy, without the keys whose value is `undefined`. */
export function checkOptions(value: unknown = {}): Options {
  return checked(optionsSchema, value, "options");
}
