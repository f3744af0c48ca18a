// The maps that the full page keeps in the browser. Each map that is changed gets an entry of its own,
// so that neither a link nor another tab can write over it.

import { createStore, delMany, get, set, type UseStore, update } from "idb-keyval";
import * as v from "valibot";
import { Job } from "../../jobs/job.ts";
import { kindOf, mapOf } from "../../kinds/index.ts";
import { type Parcel, parcelOf, sceneIn } from "../../scene/parcel.ts";
import { checkingScene } from "../../scene/schema.ts";
import type { Scene } from "../../scene/types.ts";
import { entriesOf } from "../session/history.ts";
import type { Session } from "../session.ts";
import { isSuperseded, openScene, prepare, stopIfSuperseded, turnOf } from "./open.ts";
import { Attempt } from "./unfinished.ts";

const mostKept = 20;
/** Copying a scene larger than this would be felt during a drag, so it waits for a pause. */
const quickEntries = 100_000;
const pause = 800;
const listKey = "list-1";
const tabKey = "wayfront:work";

const entrySchema = v.object({
  id: v.string(),
  label: v.string(),
  savedAt: v.number(),
  changed: v.boolean(),
});
export type WorkEntry = v.InferOutput<typeof entrySchema>;

let opened: UseStore | undefined;
function store(): UseStore {
  opened ??= createStore("wayfront", "work");
  return opened;
}

const entriesIn = (list: unknown): WorkEntry[] => v.parse(v.fallback(v.array(entrySchema), []), list);

/** Newest first. Empty where storage is forbidden. */
export async function listWork(): Promise<WorkEntry[]> {
  try {
    return entriesIn(await get(listKey, store()));
  } catch {
    return [];
  }
}

export async function readWork(id: string, job: Job): Promise<Scene> {
  const scene = await job.run(sceneIn((await get<Parcel>(id, store())) as Parcel), "Reading");
  return job.run(checkingScene(scene), "Checking");
}

/** Opens a saved map at the user's wish. */
export async function openWork(session: Session, { id, label }: WorkEntry): Promise<void> {
  const turn = turnOf();
  const attempt = new Attempt(id);
  try {
    await session.jobs.run(`Opening ${label}`, async (job) => {
      stopIfSuperseded(session, job, turn);
      const { scene, world } = await prepare(await readWork(id, job), {}, job);
      session.attempt(() => openScene(session, scene, turn, world));
      world.dispose();
    });
    attempt.shown();
  } catch (error) {
    if (!isSuperseded(session, turn)) session.report(error);
  }
}

/** What this tab showed last, or else what any tab did. */
export async function lastWork(): Promise<WorkEntry | undefined> {
  try {
    const list = await listWork();
    return list.find(({ id }) => id === sessionStorage.getItem(tabKey)) ?? list[0];
  } catch {
    return undefined;
  }
}

function labelOf(scene: Scene): string {
  return scene.title || kindOf(scene).untitled(scene);
}

async function write(entry: WorkEntry, scene: Scene): Promise<void> {
  let dropped: WorkEntry[] = [];
  const relist = (list: unknown): WorkEntry[] => {
    const all = [entry, ...entriesIn(list).filter(({ id }) => id !== entry.id)];
    // Maps that were only looked at have their own small allowance, and never push out changed ones.
    dropped = [
      ...all.filter(({ changed }) => changed).slice(mostKept),
      ...all.filter(({ changed }) => !changed).slice(4),
    ];
    return all.filter((kept) => !dropped.includes(kept));
  };
  const isLarge = entriesOf(scene) > quickEntries;
  await set(entry.id, isLarge ? await new Job("Saving").run(parcelOf(scene)) : scene, store());
  await update(listKey, relist, store());
  sessionStorage.setItem(tabKey, entry.id);
  await delMany(
    dropped.map(({ id }) => id),
    store(),
  );
}

const newId = (): string => `scene-${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;

function differs(scene: Scene, original: Scene): boolean {
  const keys = ["start", "goal", "goals", "title", "caption"] as const;
  return mapOf(scene) !== mapOf(original) || keys.some((key) => scene[key] !== original[key]);
}

/** Saves the session's scene whenever it changes. Returns the way to stop. */
export function keepWork(session: Session): () => void {
  let work = { id: newId(), original: session.scene, changed: false };
  let seen = session.scene;
  let map = session.history.map;
  let hasWarned = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let queue = Promise.resolve();
  const unsaved = new Map<string, [WorkEntry, Scene]>();

  const warn = (): void => {
    if (hasWarned || !work.changed) return;
    hasWarned = true;
    const text =
      "The browser's storage is full or off, so this map is not being saved. Export it to keep it.";
    session.notify({ tone: "warning", text });
  };
  const flush = (): void => {
    clearTimeout(timer);
    queue = queue.then(async () => {
      for (const [id, [entry, scene]] of unsaved) {
        unsaved.delete(id);
        await write(entry, scene).catch(warn);
      }
    });
  };

  const unsubscribe = session.subscribe((topic) => {
    const { scene, history } = session;
    if (topic !== "scene" || scene === seen) return;
    if (history.map !== map) work = { id: work.changed ? newId() : work.id, original: scene, changed: false };
    // If the page hangs before this map is painted, the saved copy must not open by itself.
    if (history.map !== map) new Attempt(work.id).shown();
    [seen, map] = [scene, history.map];
    work.changed ||= differs(scene, work.original);
    unsaved.set(work.id, [
      { id: work.id, label: labelOf(scene), savedAt: Date.now(), changed: work.changed },
      scene,
    ]);
    clearTimeout(timer);
    if (entriesOf(scene) <= quickEntries) flush();
    else timer = setTimeout(flush, pause);
  });
  document.addEventListener("visibilitychange", flush);
  return () => {
    flush();
    unsubscribe();
    document.removeEventListener("visibilitychange", flush);
  };
}
