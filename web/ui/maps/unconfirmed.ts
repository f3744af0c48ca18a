// A browser may drop a transaction that is still waiting when its page closes. `localStorage` writes at once,
// so such saves are noted there, and the next page that lists the maps makes them again.

import * as v from "valibot";
import { newId } from "../session/identity.ts";
import { browserData } from "../session/storage.ts";
import { type Contents, type Entry, entrySchema, readEntries, readPacked, writeVersion } from "./store.ts";

export interface Save {
  entry: Entry;
  contents: Contents;
  replaced?: string;
}

const key = "unconfirmed-1";
/** A larger map would not fit. */
const mostEntries = 1_100_000;
const storage = browserData(() => {});
// The scene is checked whenever it is read.
const saves = v.array(
  v.object({ entry: entrySchema, contents: v.object({}), replaced: v.optional(v.string()) }),
);

function noted(): Save[] {
  const list = storage.get(key);
  return v.is(saves, list) ? (list as Save[]) : [];
}

export function noteUnconfirmed(pending: readonly Save[]): void {
  const small = pending.filter(({ entry }) => entry.size <= mostEntries);
  if (small.length > 0) storage.set(key, [...noted(), ...small]);
}

export function confirmSave({ version }: Entry): void {
  const all = noted();
  const others = all.filter(({ entry }) => entry.version !== version);
  if (others.length < all.length) storage.set(key, others);
}

/** Another tab may have gone on from the same version. An id names one map, so only the newest keeps it. */
async function separateVersions(id: string): Promise<void> {
  for (const entry of (await readEntries()).filter((each) => each.id === id).slice(1)) {
    const contents = await readPacked(entry);
    if (contents) await writeVersion({ ...entry, id: newId() }, contents);
  }
}

/** To make a save twice does no harm. */
export async function repeatUnconfirmed(): Promise<void> {
  const pending = noted();
  for (const { entry, contents, replaced } of pending) {
    await writeVersion(entry, contents, replaced);
    confirmSave(entry);
  }
  for (const id of new Set(pending.map(({ entry }) => entry.id))) await separateVersions(id);
}
