// All the user's maps as one file, and back.

import * as v from "valibot";
import type { Job } from "../../jobs/job.ts";
import { textOf } from "../../scene/decode.ts";
import { InputError, inputError } from "../../scene/input-error.ts";
import type { FileContent } from "../../scene/reading.ts";
import { checkingScene } from "../../scene/schema.ts";
import { newIdentity } from "../session/identity.ts";
import { readMap, twinOf } from "./saved.ts";
import { type Entry, entryOf, packed, writeVersion } from "./store.ts";

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const cell = v.tuple([count, count]);
const scenario = v.object({
  ...{
    line: count,
    bucket: v.number(),
    map: v.string(),
    width: count,
    height: count,
    start: cell,
    goal: cell,
  },
  ...{ length: v.nullable(v.number()), decimals: v.pipe(count, v.maxValue(100)) },
});
const collection = v.object({
  wayfrontMaps: v.literal(1),
  maps: v.array(
    v.object({
      scene: v.unknown(),
      fileName: v.optional(v.string()),
      changedAt: v.optional(count),
      scenarios: v.nullish(v.array(scenario), null),
    }),
  ),
});

export async function collectionOf(entries: readonly Entry[], job: Job): Promise<Blob> {
  const lines: Blob[] = [];
  for (const entry of entries) {
    const { fileName, changedAt } = entry;
    const text = JSON.stringify({ fileName, changedAt, ...(await readMap(entry, job)) });
    lines.push(new Blob([lines.length > 0 ? ",\n" : "\n", text]));
  }
  return new Blob(['{"wayfrontMaps":1,"maps":[', ...lines, "\n]}\n"], { type: "application/json" });
}

function parsed(content: FileContent, name: string): v.InferOutput<typeof collection> {
  const text = textOf(content);
  try {
    return v.parse(collection, JSON.parse(text));
  } catch {
    throw inputError("bad-collection", { name });
  }
}

/** Adds the maps that are not there already. A file with a bad one adds none. */
export async function addCollection(
  content: FileContent,
  name: string,
  job: Job,
): Promise<{ added: number; known: number }> {
  const checked = [];
  for (const [index, map] of parsed(content, name).maps.entries()) {
    const scene = await job.run(checkingScene(map.scene), "Checking").catch((error) => {
      if (!(error instanceof InputError)) throw error;
      throw inputError("bad-map-in-collection", { name, number: index + 1, cause: error.message });
    });
    checked.push({ ...map, scene });
  }
  const fresh = [];
  for (const map of checked) if (!(await twinOf(map.scene, map.fileName, job))) fresh.push(map);
  const now = Date.now();
  for (const { scene, scenarios, fileName, changedAt = now } of fresh) {
    const identity = newIdentity({ isOwn: true, fileName, changedAt: Math.min(changedAt, now) });
    await writeVersion(entryOf(scene, identity), { scene: await packed(scene, job), scenarios });
  }
  return { added: fresh.length, known: checked.length - fresh.length };
}
