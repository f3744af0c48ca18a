// The state of one playground. Data flows one way: scene → lanes → cursor → panels.
import type { NodeIndex, Timeline, World } from "../engine/contract.ts";
import { Cancelled, type Job } from "../jobs/job.ts";
import { Jobs } from "../jobs/jobs.ts";
import type { Options, Scene, Settings } from "../scene/types.ts";
import { History } from "./session/history.ts";
import type { Arrival } from "./session/identity.ts";
import { Lane, type LentTimeline, type Verdict } from "./session/lane.ts";
import type { Cursor, LineStop } from "./session/lockstep.ts";
import { Player } from "./session/player.ts";
import { problemText } from "./session/problems.ts";
import { searchesOf, settingsOf, withSettings } from "./session/searches.ts";
import type { SavedData } from "./session/storage.ts";
import { firstView, type Notice, toolsFor, type View } from "./session/view.ts";
import { prepareLanes } from "./session/waiting.ts";

export type Topic =
  | "open" // another map is about to show; "scene" follows
  | "scene" // the world, the lanes or the active lane changed: old timelines are disposed
  | "cursor"
  | "progress" // more was recorded, or a verdict is in
  | "player"
  | "view"
  | "hover"
  | "notice"
  | "announcement";

export class Session {
  world: World;
  view: View = firstView;
  /** The node under the pointer, on the map or in a table. -1 is none. */
  hovered: NodeIndex = -1;
  notice: Notice | null = null;
  announcement = "";
  disposed = false;
  readonly player: Player = new Player((topic) => this.#emit(topic));
  /** Long work that is shown over the map. */
  readonly jobs: Jobs = new Jobs();
  readonly history: History;
  readonly storage: SavedData;

  /** Settles once no search waits for its heuristic. */
  started: Promise<void> = Promise.resolve();

  #checking: Job | undefined;
  readonly #listeners = new Set<(topic: Topic) => void>();

  /** Takes over the world, and disposes it. */
  constructor(world: World, storage: SavedData, history = new History(world.scene)) {
    this.world = world;
    this.storage = storage;
    this.history = history;
    this.#run(this.#ownLanes(), 0, 0);
  }

  get scene(): Scene {
    return this.world.scene;
  }

  get lanes(): readonly Lane[] {
    return this.player.lockstep.lanes;
  }

  get activeIndex(): number {
    return this.player.lockstep.active;
  }

  /** The search that the tabs explain and the settings change. */
  get lane(): Lane {
    return this.lanes[this.activeIndex] as Lane;
  }

  /** `null` when the settings cannot run; `lane.problem` says why. */
  get timeline(): Timeline | null {
    return this.lane.timeline;
  }

  /** Runs the active search when given to a method of `world`. */
  get options(): Options {
    return this.lane.options;
  }

  /** The active search as the scene states it, with no defaults filled in. */
  get settings(): Settings {
    return settingsOf(this.scene, this.activeIndex);
  }

  get verdict(): Verdict | null {
    return this.lane.verdict;
  }

  get cursor(): Cursor {
    return this.player.lockstep.cursor;
  }

  /** Listeners are called at once. Returns the way to stop. */
  subscribe(listener: (topic: Topic) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /**
   * Reruns on a changed scene, at the same step, or at the end after a finished search. Edits with the same
   * `gesture` undo as one. A scene that is refused gets a notice and changes nothing.
   */
  edit(scene: Scene, gesture?: unknown): boolean {
    return this.attempt(() => {
      if (scene === this.scene) return;
      const world = this.world.withScene(scene);
      this.history.push(scene, gesture);
      this.#adopt(world, this.#keptPosition());
    });
  }

  /**
   * Shows another map, whole and at step 0. Undo leads back. Throws if the scene is refused.
   * `built` is a world that has the same map already, so that it is not built again. It stays the caller's.
   */
  open(scene: Scene, built = this.world, arrival?: Arrival): void {
    const world = built.withScene(scene);
    this.history.open(scene, arrival);
    this.#leaveMap();
    this.#adopt(world, 0, 0);
  }

  /** Changes the active search. An `undefined` value goes back to the default. */
  changeSettings(patch: Settings, gesture?: unknown): void {
    this.edit(withSettings(this.scene, this.activeIndex, patch), gesture);
  }

  undo(): void {
    this.#travel(this.history.previous, -1);
  }

  redo(): void {
    this.#travel(this.history.next, 1);
  }

  activate(index: number): void {
    if (index === this.activeIndex || !this.lanes[index]) return;
    this.player.lockstep.active = index;
    if (this.cursor.stop) void this.seek(this.cursor.position);
    this.#emit("scene");
  }

  /**
   * Shows a panel's own timelines on the present map, until `null` or the next edit.
   * They stay the panel's: dispose them once they are no longer in `lanes`.
   */
  showTimelines(timelines: readonly LentTimeline[] | null, position = 0): void {
    this.player.pause();
    const lanes = timelines?.map((lent) => new Lane(this.world, lent)) ?? this.#ownLanes();
    this.#run(lanes, this.activeIndex, position);
  }

  /** Pauses and moves the cursor. `Infinity` is the end. Settles on arrival, which is at once where it is recorded. */
  seek(position: number, stop: LineStop | null = null): Promise<void> {
    return this.player.seek(position, stop);
  }

  setView(patch: Partial<View>): void {
    this.view = { ...this.view, ...patch };
    this.history.identity.scenarios = this.view.scenarios;
    this.history.identity.work = this.view.work;
    this.#emit("view");
  }

  hover(node: NodeIndex): void {
    if (node === this.hovered) return;
    this.hovered = node;
    this.#emit("hover");
  }

  /** Shows a message, to screen readers too. `null` dismisses it. */
  notify(notice: Notice | null): void {
    this.notice = notice;
    this.#emit("notice");
  }

  /** Shows what was thrown, as an error unless the user cancelled. */
  report(error: unknown): void {
    this.notify({ text: problemText(error), tone: error instanceof Cancelled ? "muted" : "bad" });
  }

  /** Runs an action and reports what it throws. True if it threw nothing. */
  attempt(action: () => void): boolean {
    try {
      action();
      return true;
    } catch (error) {
      this.report(error);
      return false;
    }
  }

  /** Tells screen readers alone. */
  announce(text: string): void {
    this.announcement = text;
    this.#emit("announcement");
  }

  dispose(): void {
    this.disposed = true;
    this.#listeners.clear();
    this.jobs.cancelAll();
    this.player.dispose();
    this.world.dispose();
  }

  #travel(scene: Scene | undefined, by: 1 | -1): void {
    if (!scene) return;
    this.attempt(() => {
      const world = this.world.withScene(scene);
      const { identity } = this.history;
      this.history.move(by);
      const isSameMap = this.history.identity === identity;
      if (!isSameMap) this.#leaveMap();
      this.#adopt(world, isSameMap ? this.#keptPosition() : 0);
    });
  }

  #leaveMap(): void {
    this.player.pause();
    // Work may be pasted before its map is opened.
    const { scenarios, work = this.view.work } = this.history.identity;
    this.view = { ...this.view, showCheapest: false, origin: null, scenarios, work };
    this.hovered = -1;
    this.notify(null);
    this.#emit("open");
  }

  #keptPosition(): number {
    const { atEnd, cursor, target } = this.player.lockstep;
    // A search of no steps is always at its end, which says nothing about what the user was watching.
    const watchedToEnd = atEnd && cursor.position > 0;
    return watchedToEnd ? Number.POSITIVE_INFINITY : target.position;
  }

  #adopt(world: World, position: number, active = this.activeIndex): void {
    this.player.lockstep.dispose();
    this.world.dispose();
    this.world = world;
    if (this.hovered >= world.nodeCount) this.hovered = -1;
    this.view = { ...this.view, ...toolsFor(world.scene, this.view) };
    this.#run(this.#ownLanes(), active, position);
  }

  #ownLanes(mayWait = true): Lane[] {
    return searchesOf(this.scene).map(
      (_, index) => new Lane(this.world, { options: this.world.optionsOf(index), mayWait }),
    );
  }

  #run(lanes: readonly Lane[], active: number, position: number): void {
    this.#checking?.cancel();
    this.player.replace(lanes, active, position);
    if (lanes.some(({ isWaiting }) => isWaiting)) this.started = this.#runOnceChecked(lanes, position);
    this.#emit("scene");
    this.#emit("cursor");
  }

  async #runOnceChecked(lanes: readonly Lane[], position: number): Promise<void> {
    const isOnShow = (): boolean => !this.disposed && this.lanes[0] === lanes[0];
    try {
      const { visit, heuristic } = settingsOf(
        this.scene,
        lanes.findIndex(({ isWaiting }) => isWaiting),
      );
      const preparing = heuristic === "landmarks" ? "Measuring the landmarks" : "Checking the formula";
      const work = visit === "all" ? "Finding the costs to the goals" : preparing;
      await this.jobs.run(work, (job) => {
        this.#checking = job;
        return prepareLanes(job, this.world, lanes);
      });
      if (isOnShow()) this.#run(this.#ownLanes(false), this.activeIndex, position);
    } catch (error) {
      for (const lane of lanes.filter(({ isWaiting }) => isWaiting)) {
        lane.isWaiting = false;
        lane.problem = error instanceof Cancelled ? error.message : problemText(error);
      }
      if (isOnShow()) this.#emit("scene");
    }
  }

  #emit(topic: Topic): void {
    for (const listener of [...this.#listeners]) listener(topic);
  }
}
