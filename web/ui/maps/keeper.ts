// Saves a session's maps as they change.

import { Job } from "../../jobs/job.ts";
import { finish } from "../../jobs/work.ts";
import { mapOf } from "../../kinds/index.ts";
import { type Parcel, parcelOf } from "../../scene/parcel.ts";
import type { Scene } from "../../scene/types.ts";
import { Attempt } from "../opening/unfinished.ts";
import { entriesOf } from "../session/history.ts";
import { type MapIdentity, newId } from "../session/identity.ts";
import type { Session } from "../session.ts";
import { noteAsLast, twinOf } from "./saved.ts";
import {
  type Contents,
  deleteVersions,
  entryOf,
  packed,
  quickEntries,
  readEntries,
  writeVersion,
} from "./store.ts";
import { confirmSave, noteUnconfirmed, type Save } from "./unconfirmed.ts";

/** Milliseconds without an edit after which a large map is saved, if the gesture has not ended by then. */
const pause = 800;
/** Maps that were only looked at are kept for a reload, and are the only ones ever dropped unasked. */
const mostLookedAt = 8;

/** Choosing a search does not make a map the user's own, and nor does being set a personal problem. */
function isEdit(scene: Scene, before: Scene): boolean {
  const keys = ["start", "goal", "goals", "title", "caption"] as const;
  return (
    !scene.practice && (mapOf(scene) !== mapOf(before) || keys.some((key) => scene[key] !== before[key]))
  );
}

const isLarge = ({ scene }: Contents): boolean => entriesOf(scene) > quickEntries;

const keepers = new WeakMap<Session, Keeper>();

/** Settles when all that the session has changed so far is saved. */
export async function allSaved(session: Session): Promise<void> {
  await keepers.get(session)?.flush();
}

/** Returns the way to stop. */
export function keepMaps(session: Session): () => void {
  const keeper = new Keeper(session);
  keepers.set(session, keeper);
  return () => keeper.stop();
}

class Keeper {
  readonly #session: Session;
  readonly #seen = new WeakMap<MapIdentity, Contents>();
  readonly #unsaved = new Map<MapIdentity, Contents>();
  readonly #writing = new Set<Save>();
  readonly #listening = new AbortController();
  readonly #unsubscribe: () => void;
  #shown: MapIdentity;
  #queue = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #hasWarned = false;

  constructor(session: Session) {
    this.#session = session;
    this.#shown = session.history.identity;
    this.#arrive(true);
    this.#unsubscribe = session.subscribe((topic) => {
      const isOther = session.history.identity !== this.#shown;
      if (topic === "scene" && isOther) this.#arrive(false);
      else if ((topic === "scene" || topic === "view") && !isOther) this.#change();
    });
    const { signal } = this.#listening;
    for (const type of ["pointerup", "keyup"]) addEventListener(type, () => void this.flush(), { signal });
    document.addEventListener("visibilitychange", () => this.#saveAtOnce(), { signal });
    addEventListener("beforeunload", (event) => this.#leave(event), { signal });
    addEventListener("pagehide", () => this.#close(), { signal });
  }

  stop(): void {
    void this.flush();
    this.#unsubscribe();
    this.#listening.abort();
  }

  flush(): Promise<void> {
    clearTimeout(this.#timer);
    return this.#then(async () => {
      for (const [identity, contents] of this.#unsaved) {
        const parcel = await packed(contents.scene, new Job("Saving"));
        if (this.#unsaved.get(identity) === contents) await this.#write(identity, contents, parcel);
      }
    });
  }

  #then(task: () => Promise<void>): Promise<void> {
    this.#queue = this.#queue.then(task).catch(() => this.#warn());
    return this.#queue;
  }

  #arrive(isFirst: boolean): void {
    const { scene, history } = this.#session;
    const { identity } = history;
    this.#shown = identity;
    if (identity.version) noteAsLast(identity);
    if (this.#seen.has(identity)) this.#change();
    else this.#meet(identity, { scene, scenarios: identity.scenarios }, isFirst);
  }

  #meet(identity: MapIdentity, contents: Contents, isFirst: boolean): void {
    this.#seen.set(identity, contents);
    if (identity.version) return;
    // If the page hangs before this map is painted, the saved copy must not open by itself.
    if (!isFirst) new Attempt(identity.id).shown();
    // The first map can be had again from where it came.
    if (identity.isOwn || !isFirst) this.#unsaved.set(identity, contents);
    // A link stays apart from the map that it was made from, so that trying it out cannot change the original.
    if (identity.isOwn) void this.#then(() => this.#joinTwin(identity, contents));
    void this.flush();
    if (!isFirst) void this.#then(() => this.#dropLookedAt());
  }

  async #joinTwin(identity: MapIdentity, contents: Contents): Promise<void> {
    const twin = await twinOf(contents.scene, identity.fileName, new Job("Saving"));
    if (!twin || identity.version) return;
    const { id, version, fileName } = twin;
    Object.assign(identity, { id, version, fileName });
    this.#session.history.unite(identity);
    if (this.#seen.get(identity) === contents) {
      this.#unsaved.delete(identity);
      this.#seen.set(identity, { ...contents, scenarios: twin.scenarios });
      Object.assign(identity, { changedAt: twin.changedAt, scenarios: twin.scenarios });
    }
    if (identity !== this.#shown) return;
    noteAsLast(identity);
    this.#session.setView({ scenarios: identity.scenarios });
  }

  async #dropLookedAt(): Promise<void> {
    const entries = await readEntries().catch(() => []);
    const dropped = entries.filter(({ isOwn }) => !isOwn).slice(mostLookedAt);
    if (dropped.length > 0) await deleteVersions(dropped);
  }

  #change(): void {
    const identity = this.#shown;
    const before = this.#seen.get(identity) as Contents;
    const contents = { scene: this.#session.scene, scenarios: identity.scenarios };
    if (contents.scene === before.scene && contents.scenarios === before.scenarios) return;
    identity.isOwn ||= isEdit(contents.scene, before.scene);
    identity.changedAt = Math.max(Date.now(), identity.changedAt + 1);
    this.#seen.set(identity, contents);
    this.#unsaved.set(identity, contents);
    clearTimeout(this.#timer);
    if (isLarge(contents)) this.#timer = setTimeout(() => void this.flush(), pause);
    else void this.flush();
  }

  async #write(identity: MapIdentity, contents: Contents, parcel: Parcel): Promise<void> {
    const entry = entryOf(contents.scene, identity);
    const replaced = identity.version;
    identity.version = entry.version;
    this.#unsaved.delete(identity);
    const save = { entry, contents, replaced };
    this.#writing.add(save);
    try {
      const isNext = await writeVersion(entry, { ...contents, scene: parcel }, replaced);
      this.#writing.delete(save);
      confirmSave(entry);
      this.#hasWarned = false;
      if (!isNext) await this.#branchOff(identity, entry.id);
      if (identity === this.#shown) noteAsLast(identity);
    } catch {
      if (identity.version === entry.version) identity.version = replaced;
      this.#writing.delete(save);
      this.#warn();
    }
  }

  /** Where another tab has gone on from the same version, each keeps a map of its own. */
  async #branchOff(identity: MapIdentity, id: string): Promise<void> {
    const rivals = (await readEntries()).filter(
      (entry) => entry.id === id && entry.version !== identity.version,
    );
    if (rivals.length === 0) return;
    identity.id = newId();
    this.#unsaved.set(identity, this.#seen.get(identity) as Contents);
    void this.flush();
    const text = "Another tab has changed this map too. Both are kept, in Your maps.";
    if (identity.isOwn && rivals[0].isOwn) this.#session.notify({ text });
    // The address must hear of the new id.
    this.#session.setView({});
  }

  #saveAtOnce(): void {
    for (const [identity, contents] of this.#unsaved) {
      const { scene } = contents;
      void this.#write(identity, contents, isLarge(contents) ? finish(parcelOf(scene)) : scene);
    }
  }

  /** A large map may take longer to write than the page has left, so the browser asks first. */
  #leave(event: BeforeUnloadEvent): void {
    this.#saveAtOnce();
    if (this.#shown.isOwn && [...this.#writing].some(({ contents }) => isLarge(contents)))
      event.preventDefault();
  }

  #close(): void {
    this.#saveAtOnce();
    noteUnconfirmed([...this.#writing]);
  }

  #warn(): void {
    if (this.#hasWarned || !this.#shown.isOwn) return;
    this.#hasWarned = true;
    const text =
      "The browser's storage is full or off, so this map is not being saved. Export it to keep it.";
    this.#session.notify({ tone: "warning", text });
  }
}
