// Renaming and deleting saved maps, whether or not the session has them open.

import { inputError } from "../../scene/input-error.ts";
import { newId } from "../session/identity.ts";
import type { Session } from "../session.ts";
import { allSaved } from "./keeper.ts";
import { deleteVersions, type Entry, labelOf, readPacked, writeVersion } from "./store.ts";

async function contentsOf(entry: Entry): Promise<NonNullable<Awaited<ReturnType<typeof readPacked>>>> {
  const contents = await readPacked(entry);
  if (!contents) throw inputError("saved-map-gone", { name: labelOf(entry) });
  return contents;
}

/** The name is the scene's title, so links and exports have it too. */
export async function renameMap(session: Session, entry: Entry, title: string): Promise<void> {
  if (session.history.identity.version === entry.version) {
    session.edit({ ...session.scene, title });
    return allSaved(session);
  }
  const { scene, scenarios } = await contentsOf(entry);
  await writeVersion(
    { ...entry, title, version: newId() },
    { scene: { ...scene, title }, scenarios },
    entry.version,
  );
  // What Undo and Back remember of it is out of date.
  session.history.forget(entry.id);
}

/** Returns the way to undo it. A map on show stays there, and an edit saves it again. */
export async function deleteMap(session: Session, entry: Entry): Promise<() => Promise<void>> {
  const contents = await contentsOf(entry);
  await deleteVersions([entry]);
  const identity = session.history.find(entry.id)?.identity;
  const wasKnown = identity?.version === entry.version;
  if (wasKnown) Object.assign(identity, { isOwn: false, version: undefined });
  return async () => {
    await writeVersion(entry, contents);
    if (wasKnown && !identity.version) Object.assign(identity, { isOwn: true, version: entry.version });
  };
}
