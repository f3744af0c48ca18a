// Finding and reading saved maps.

import type { Job } from "../../jobs/job.ts";
import type { Work } from "../../jobs/work.ts";
import { kindOf } from "../../kinds/index.ts";
import { inputError } from "../../scene/input-error.ts";
import type { Scene } from "../../scene/types.ts";
import { isSuperseded, openScene, prepare, stopIfSuperseded, turnOf } from "../opening/open.ts";
import { Attempt } from "../opening/unfinished.ts";
import type { MapIdentity } from "../session/identity.ts";
import { browserData } from "../session/storage.ts";
import type { Session } from "../session.ts";
import { migrate } from "./migration.ts";
import { type Contents, type Entry, labelOf, readEntries, readPacked, unpacked } from "./store.ts";
import { repeatUnconfirmed } from "./unconfirmed.ts";

/** The first release wrote this key too, with the bare id. */
const tabKey = "wayfront:work";
const lastKey = "last-map-1";
const storage = browserData(() => {});

/** Newest first. Empty where storage is forbidden. */
export async function listMaps(): Promise<Entry[]> {
  // Storage that is too full for the copies must not hide the rest.
  await Promise.allSettled([migrate(), repeatUnconfirmed()]);
  return readEntries().catch(() => []);
}

export function noteAsLast({ id }: MapIdentity): void {
  storage.set(lastKey, id);
  try {
    sessionStorage.setItem(tabKey, id);
  } catch {}
}

/** What this tab showed last, or else what any tab did. */
export async function lastMap(): Promise<Entry | undefined> {
  const list = await listMaps();
  const withId = (id: unknown): Entry | undefined => list.find((entry) => entry.id === id);
  try {
    return withId(sessionStorage.getItem(tabKey)) ?? withId(storage.get(lastKey)) ?? list[0];
  } catch {
    return undefined;
  }
}

export async function readMap(entry: Entry, job: Job): Promise<Contents> {
  const contents = await readPacked(entry);
  if (!contents) throw inputError("saved-map-gone", { name: labelOf(entry) });
  return { ...contents, scene: await unpacked(contents.scene, job) };
}

export function identityOf(entry: Entry, scenarios: Contents["scenarios"]): MapIdentity {
  const { id, version, isOwn, changedAt, fileName } = entry;
  return { id, version, isOwn, changedAt, fileName, scenarios };
}

/** Opens a saved map at the user's wish. */
export async function openSaved(session: Session, entry: Entry): Promise<void> {
  const turn = turnOf();
  const attempt = new Attempt(entry.id);
  try {
    await session.jobs.run(`Opening ${labelOf(entry)}`, async (job) => {
      stopIfSuperseded(session, job, turn);
      const known = session.history.find(entry.id);
      if (known?.identity.version === entry.version)
        return openScene(session, known.scene, turn, undefined, known);
      const saved = await readMap(entry, job);
      const { scene, world } = await prepare(saved.scene, {}, job, true);
      const identity = identityOf(entry, saved.scenarios);
      session.attempt(() => openScene(session, scene, turn, world, { identity }));
      world.dispose();
    });
    attempt.shown();
  } catch (error) {
    if (!isSuperseded(session, turn)) session.report(error);
  }
}

function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => isSame(Reflect.get(a, key), Reflect.get(b, key)));
}

/** Goes through the scene, its map and the map's long lists in steps. */
function* comparing(a: unknown, b: unknown, depth = 2): Work<boolean> {
  if (Array.isArray(a) && Array.isArray(b)) {
    for (const [index, item] of a.entries()) {
      if (!isSame(item, b[index])) return false;
      if (index % 256 === 255) yield undefined;
    }
    return a.length === b.length;
  }
  if (depth === 0 || typeof a !== "object" || typeof b !== "object" || !a || !b) return isSame(a, b);
  for (const key of Object.keys({ ...a, ...b }))
    if (!(yield* comparing(Reflect.get(a, key), Reflect.get(b, key), depth - 1))) return false;
  return true;
}

/** One of the user's maps that is this very scene, as when a file is opened again. */
export async function twinOf(
  scene: Scene,
  fileName: string | undefined,
  job: Job,
): Promise<MapIdentity | undefined> {
  const summary = kindOf(scene).untitled(scene);
  for (const entry of await listMaps()) {
    if (!entry.isOwn || entry.summary !== summary || entry.title !== scene.title) continue;
    if (fileName !== undefined && entry.fileName !== fileName) continue;
    const saved = await readMap(entry, job).catch(() => null);
    if (saved && (await job.run(comparing(scene, saved.scene)))) return identityOf(entry, saved.scenarios);
  }
  return undefined;
}
