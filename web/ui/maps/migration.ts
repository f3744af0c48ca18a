// The first release kept a list under one key, and each scene under its id. A tab may still be running it, so those keys
// are only ever read, and whatever is new in them is copied. It knows none of today's keys, so it cannot harm them.

import { get, getMany, set } from "idb-keyval";
import * as v from "valibot";
import { examples } from "../../examples/index.ts";
import { Job } from "../../jobs/job.ts";
import type { Parcel } from "../../scene/parcel.ts";
import { newId, newIdentity } from "../session/identity.ts";
import { entryOf, store, unpacked, writeVersion } from "./store.ts";

const copiedKey = "copied-from-list-1";
const oldList = v.array(v.object({ id: v.string(), savedAt: v.number(), changed: v.boolean() }));
/** For each id, the time of the save that was copied last. */
const copiedTimes = v.record(v.string(), v.number());

async function copyOldMaps(): Promise<void> {
  const [list, times] = await getMany(["list-1", copiedKey], store());
  const copied = v.parse(v.fallback(copiedTimes, {}), times);
  for (const { id, savedAt, changed } of v.parse(v.fallback(oldList, []), list)) {
    if (copied[id] === savedAt) continue;
    const parcel = (await get<Parcel>(id, store())) as Parcel;
    const scene = await unpacked(parcel, new Job("Reading")).catch(() => null);
    if (scene) {
      // It did not note which maps were typed or generated, so all but examples and assignments are kept.
      const isOwn = changed || !(scene.practice || examples.some(({ title }) => title === scene.title));
      const entry = {
        ...entryOf(scene, newIdentity({ id, isOwn, changedAt: savedAt })),
        version: `${id}@${savedAt}`,
      };
      const contents = { scene: parcel, scenarios: null };
      const isNext = await writeVersion(entry, contents, id in copied ? `${id}@${copied[id]}` : undefined);
      if (!isNext) await writeVersion({ ...entry, id: newId() }, contents);
    }
    copied[id] = savedAt;
    await set(copiedKey, copied, store());
  }
}

let copying: Promise<void> | undefined;

export function migrate(): Promise<void> {
  copying ??= copyOldMaps().finally(() => {
    copying = undefined;
  });
  return copying;
}
