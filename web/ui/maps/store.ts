// The maps that the full page keeps in the browser. A save adds a new version and deletes the one that it came from.
// It reads nothing first, so it can start as the page closes, and two tabs can never write over each other.

import { createStore, promisifyRequest, type UseStore } from "idb-keyval";
import * as v from "valibot";
import type { Job } from "../../jobs/job.ts";
import { kindOf } from "../../kinds/index.ts";
import { type Parcel, parcelOf, sceneIn } from "../../scene/parcel.ts";
import type { Scenario } from "../../scene/scenarios.ts";
import { checkingScene } from "../../scene/schema.ts";
import type { Scene } from "../../scene/types.ts";
import { entriesOf } from "../session/history.ts";
import { type MapIdentity, nameOf, newId } from "../session/identity.ts";
import { browserData } from "../session/storage.ts";

/** Copying a scene larger than this would be felt during a drag. */
export const quickEntries = 100_000;

export const entrySchema = v.object({
  id: v.string(),
  version: v.string(),
  isOwn: v.boolean(),
  changedAt: v.number(),
  title: v.optional(v.string()),
  fileName: v.optional(v.string()),
  /** As in "Grid of 5 × 4". */
  summary: v.string(),
  size: v.number(),
});
/** What the list knows of a map. */
export type Entry = v.InferOutput<typeof entrySchema>;

export interface Contents<Form = Scene> {
  scene: Form;
  scenarios: readonly Scenario[] | null;
}

let opened: UseStore | undefined;
export function store(): UseStore {
  opened ??= createStore("wayfront", "work");
  return opened;
}

const entryKey = (version: string): string => `entry:${version}`;
const contentsKey = (version: string): string => `contents:${version}`;

export const labelOf = (entry: Entry): string => nameOf(entry, entry) ?? entry.summary;

/** The entry of a new version. */
export function entryOf(scene: Scene, { id, isOwn, changedAt, fileName }: MapIdentity): Entry {
  const [summary, size] = [kindOf(scene).untitled(scene), entriesOf(scene)];
  return { id, version: newId(), isOwn, changedAt, title: scene.title, fileName, summary, size };
}

/** Newest first. */
export async function readEntries(): Promise<Entry[]> {
  const all = IDBKeyRange.bound(entryKey(""), entryKey("\uffff"));
  const found = await store()("readonly", (maps) => promisifyRequest(maps.getAll(all)));
  return found.filter((entry) => v.is(entrySchema, entry)).sort((a, b) => b.changedAt - a.changedAt);
}

/** `undefined` if another tab has changed or deleted the map since it was listed. */
export function readPacked({ version }: Entry): Promise<Contents<Parcel> | undefined> {
  return store()("readonly", (maps) => promisifyRequest(maps.get(contentsKey(version))));
}

export async function unpacked(parcel: Parcel, job: Job): Promise<Scene> {
  return job.run(checkingScene(await job.run(sceneIn(parcel), "Reading")), "Checking");
}

export async function packed(scene: Scene, job: Job): Promise<Parcel> {
  return entriesOf(scene) > quickEntries ? job.run(parcelOf(scene)) : scene;
}

function remove(maps: IDBObjectStore, version: string): void {
  maps.delete(entryKey(version));
  maps.delete(contentsKey(version));
}

const storage = browserData(() => {});
/** IndexedDB tells other tabs nothing, but a write to `localStorage` sends them a `storage` event. */
const announceChange = (): void => void storage.set("maps-changed-1", newId());

/** All or nothing. False if the version that it replaces was gone already. */
export function writeVersion(entry: Entry, contents: Contents<Parcel>, replaced?: string): Promise<boolean> {
  return store()("readwrite", async (maps) => {
    maps.put(contents, contentsKey(entry.version));
    maps.put(entry, entryKey(entry.version));
    const found = replaced === undefined ? undefined : maps.count(entryKey(replaced));
    if (replaced !== undefined) remove(maps, replaced);
    maps.transaction.commit();
    await promisifyRequest(maps.transaction);
    announceChange();
    return found?.result !== 0;
  });
}

export function deleteVersions(entries: readonly Entry[]): Promise<void> {
  return store()("readwrite", async (maps) => {
    for (const { version } of entries) remove(maps, version);
    await promisifyRequest(maps.transaction);
    announceChange();
  });
}
