// A timeline in the core, read into plain objects.

import type { EventFilter as CoreFilter, TimelineHandle, TreeHandle } from "#core";
import {
  choiceFields,
  eventFields,
  eventKinds,
  numbersOf,
  pairFields,
  progressFields,
  reasons,
  visitFields,
} from "../scene/table.ts";
import { readAnswer } from "./answer.ts";
import type {
  Choice,
  EventFilter,
  LandmarkBound,
  NodeIndex,
  PairEntry,
  Plan,
  StepEvent,
  Timeline,
  Visit,
} from "./contract.ts";
import type { Core } from "./core.ts";
import {
  asCount,
  disposedError,
  nullIfNegative,
  type Row,
  readRows,
  rowAt,
  throwIfError,
} from "./handles.ts";
import type { Places } from "./places.ts";
import { readTree } from "./read-tree.ts";
import type { Result, SearchState } from "./results.ts";
import type { TreePart, TreeWindow } from "./search-tree.ts";

const ofVisit = numbersOf(visitFields);
const ofEvent = numbersOf(eventFields);
const ofProgress = numbersOf(progressFields);
const ofPair = numbersOf(pairFields);
const ofChoice = numbersOf(choiceFields);

function readVisit(row: Row): Visit {
  return {
    id: row(ofVisit.id),
    node: row(ofVisit.node),
    parent: row(ofVisit.parent),
    g: row(ofVisit.g),
    h: row(ofVisit.h),
    f: row(ofVisit.f),
    backward: row(ofVisit.backward) === 1,
    queuedAt: row(ofVisit.queuedAt),
    takenAt: nullIfNegative(row(ofVisit.takenAt)),
    stale: row(ofVisit.stale) === 1,
  };
}

const readVisitIfAny = (row: Row): Visit | null => (row(ofVisit.id) < 0 ? null : readVisit(row));

function readEvent(row: Row): StepEvent {
  return {
    kind: eventKinds[row(ofEvent.kind)],
    node: row(ofEvent.node),
    from: row(ofEvent.from),
    cost: row(ofEvent.cost),
    g: row(ofEvent.g),
    h: row(ofEvent.h),
    f: row(ofEvent.f),
    backward: row(ofEvent.backward) === 1,
    index: row(ofEvent.index),
    visit: row(ofEvent.visit),
    before:
      row(ofEvent.beforeVisit) < 0 ? null : { g: row(ofEvent.beforeG), parent: row(ofEvent.beforeParent) },
  };
}

function readPair(row: Row): PairEntry {
  return {
    cost: row(ofPair.cost),
    before: row(ofPair.before),
    via: row(ofPair.via),
    next: row(ofPair.next),
    previous: row(ofPair.previous),
  };
}

function coreFilter({
  kinds = eventKinds,
  from = 0,
  to = Infinity,
  most = Infinity,
}: EventFilter): CoreFilter {
  const bits = kinds.reduce((sum, kind) => sum | (1 << eventKinds.indexOf(kind)), 0) >>> 0;
  return { kinds: bits, from: asCount(from), to: asCount(to), most: asCount(most) };
}

function readProgress(row: Row) {
  return {
    recorded: row(ofProgress.recorded),
    isRecorded: row(ofProgress.isRecorded) === 1,
    position: row(ofProgress.position),
    isAtEnd: row(ofProgress.isAtEnd) === 1,
    taken: row(ofProgress.taken),
    current: row(ofProgress.current),
    waiting: row(ofProgress.waiting),
  };
}

export class CoreTimeline implements Timeline {
  readonly plan: Plan;
  readonly shownGoals: readonly NodeIndex[] | null = null;
  readonly #places: Places;
  readonly #core: Core;
  #handle: TimelineHandle | null;
  #tree: TreeHandle | undefined;
  #result: Result | null = null;
  /** A choice looks through the whole frontier, and several panels ask for the same one. */
  #lastChoice: { position: number; choice: Choice } | null = null;

  readonly #release: (() => void) | undefined;

  /** Takes the handle over. `release` is called when it has no more use for the places. */
  constructor(handle: TimelineHandle, plan: Plan, places: Places, core: Core, release?: () => void) {
    this.#release = release;
    this.#core = core;
    this.#handle = handle;
    this.plan = plan;
    this.#places = places;
  }

  get handle(): TimelineHandle {
    if (!this.#handle) throw disposedError("search");
    return this.#handle;
  }

  get #progress(): ReturnType<typeof readProgress> {
    return readProgress(rowAt(this.handle.progress()));
  }

  get state(): SearchState {
    const { recorded, isRecorded, position, isAtEnd, taken, current } = this.#progress;
    const result = isAtEnd ? this.result : null;
    return {
      position,
      length: isRecorded ? recorded : null,
      status: result?.status ?? "running",
      current: current < 0 ? null : this.#places.placeOf(this.placeAt(current)),
      cost: result?.cost ?? null,
      expanded: result?.expanded ?? taken,
    };
  }

  protected get current(): NodeIndex {
    return this.#progress.current;
  }

  get obstacle(): readonly NodeIndex[] {
    return [];
  }

  placeAt(node: NodeIndex): NodeIndex {
    return node;
  }

  goalsLeft(_node: NodeIndex): NodeIndex[] | null {
    return null;
  }

  nodesAlong(places: readonly NodeIndex[]): readonly NodeIndex[] {
    return places;
  }

  onMap(_pointed?: NodeIndex): Timeline {
    return this;
  }

  get recorded(): number {
    return this.#progress.recorded;
  }

  get result(): Result | null {
    if (this.#progress.isRecorded)
      this.#result ??= readAnswer(this.handle.answer(), this.#places, this.plan.goals.length > 0);
    return this.#result;
  }

  get waiting(): number {
    return this.#progress.waiting;
  }

  get peakWaiting(): number {
    return this.waitingByStep(1)[0];
  }

  record(budget: number): boolean {
    throwIfError(this.handle.record(asCount(budget)));
    return this.#progress.isRecorded;
  }

  seek(position: number, eventCount = Number.POSITIVE_INFINITY): SearchState {
    throwIfError(this.handle.seek(asCount(position), asCount(eventCount)));
    return this.state;
  }

  events(position: number, filter: EventFilter = {}): StepEvent[] {
    return readRows(this.handle.events(asCount(position), coreFilter(filter)), eventFields.length, readEvent);
  }

  eventNodes(position: number, filter: EventFilter): Int32Array {
    return this.handle.eventNodes(asCount(position), coreFilter(filter)).slice();
  }

  choice(position: number): Choice | null {
    if (this.#lastChoice?.position === position) return this.#lastChoice.choice;
    const choice = this.#readChoice(position);
    if (choice) this.#lastChoice = { position, choice };
    return choice;
  }

  #readChoice(position: number): Choice | null {
    const numbers = this.handle.choice(asCount(position));
    const [taken, runnerUp = null] = readRows(numbers, visitFields.length, readVisitIfAny);
    const rest = rowAt(numbers, 2 * visitFields.length);
    return taken
      ? {
          taken,
          runnerUp,
          tied: rest(ofChoice.tied),
          decidedBy: reasons[rest(ofChoice.reason)],
          bound: nullIfNegative(rest(ofChoice.bound)),
        }
      : null;
  }

  picture(nodes?: Int32Array): Uint8Array {
    return nodes ? this.handle.pictureOf(nodes) : this.handle.picture();
  }

  waitingNodes(backward: boolean): Int32Array {
    return this.handle.waitingNodes(backward).slice();
  }

  castOff(): Int32Array {
    return this.handle.castOff().slice();
  }

  landmarkBound(node: NodeIndex, backward: boolean): LandmarkBound | null {
    if (this.plan.estimate !== "landmarks") return null;
    const [h, landmark, isFrom, here, atEnd, value] = this.#core.landmarkBound(this.handle, node, backward);
    return h === undefined ? null : { h, landmark, isFrom: isFrom === 1, here, atEnd, value };
  }

  keys(): Float32Array {
    return this.handle.keys();
  }

  frontier(count: number): Visit[] {
    return readRows(this.handle.frontier(asCount(count)), visitFields.length, readVisit);
  }

  frontierAfter(position: number, count: number): Visit[] {
    const numbers = this.handle.frontierAfter(asCount(position), asCount(count));
    return readRows(numbers, visitFields.length, readVisit);
  }

  history(node: NodeIndex): Visit[] {
    return readRows(this.handle.history(node), visitFields.length, readVisit);
  }

  inspect(nodes: ArrayLike<NodeIndex>): (Visit | null)[] {
    // A copy, since `nodes` may be a view that the call would detach.
    return readRows(this.handle.inspect(Int32Array.from(nodes)), visitFields.length, readVisitIfAny);
  }

  shown(nodes: ArrayLike<NodeIndex>): (Visit | null)[] {
    return readRows(this.handle.shown(Int32Array.from(nodes)), visitFields.length, readVisitIfAny);
  }

  route(visitId = -1): Int32Array {
    return this.handle.route(visitId).slice();
  }

  tree(window: TreeWindow): TreePart {
    const { handle } = this;
    this.#tree ??= new this.#core.TreeHandle();
    return readTree(this.#tree, handle, window);
  }

  next(what: "rise" | "reopening"): number | null {
    return nullIfNegative(this.handle.next(what === "reopening"));
  }

  whenExpanded(node: NodeIndex): number | null {
    return node < 0 ? null : nullIfNegative(this.handle.whenExpanded(node));
  }

  waitingByStep(samples: number): Uint32Array {
    return Uint32Array.from(this.handle.waitingByStep(asCount(samples)));
  }

  passStarts(): Int32Array {
    return this.handle.rises().slice();
  }

  pairs(position: number, ends: ArrayLike<NodeIndex>): PairEntry[] {
    const numbers = this.#core.pairEntries(this.handle, asCount(position), Int32Array.from(ends));
    return readRows(numbers, pairFields.length, readPair);
  }

  improvedPairs(position: number): Int32Array {
    return this.#core.improvedPairs(this.handle, asCount(position)).slice();
  }

  pairPath(position: number, from: NodeIndex, to: NodeIndex): Int32Array {
    return this.#core.pairPath(this.handle, asCount(position), from >>> 0, to >>> 0).slice();
  }

  entriesRead(eventCount = Number.POSITIVE_INFINITY): { list: number; matrix: number } {
    return this.handle.entriesRead(asCount(eventCount));
  }

  dispose(): void {
    this.#tree?.delete();
    this.#tree = undefined;
    if (this.#handle) this.#release?.();
    this.#handle?.delete();
    this.#handle = null;
    this.#lastChoice = null;
  }
}
