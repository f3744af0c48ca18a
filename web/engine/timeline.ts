// A timeline in the core, read into plain objects.

import type { TimelineHandle } from "#core";
import { eventKinds, reasons } from "../scene/table.ts";
import { readAnswer } from "./answer.ts";
import type { Choice, NodeIndex, Plan, StepEvent, Timeline, Visit } from "./contract.ts";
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
import type { Result, SearchState } from "./results.ts";

const visitColumns = 10;
const eventColumns = 10;

function readVisit(row: Row): Visit {
  return {
    id: row(0),
    node: row(1),
    parent: row(2),
    g: row(3),
    h: row(4),
    f: row(5),
    backward: row(6) === 1,
    queuedAt: row(7),
    takenAt: nullIfNegative(row(8)),
    stale: row(9) === 1,
  };
}

const readVisitIfAny = (row: Row): Visit | null => (row(0) < 0 ? null : readVisit(row));

function readEvent(row: Row): StepEvent {
  return {
    kind: eventKinds[row(0)],
    node: row(1),
    from: row(2),
    cost: row(3),
    g: row(4),
    h: row(5),
    f: row(6),
    backward: row(7) === 1,
    before: row(8) < 0 ? null : { g: row(8), parent: row(9) },
  };
}

function readProgress(row: Row) {
  return {
    recorded: row(0),
    isRecorded: row(1) === 1,
    position: row(2),
    isAtEnd: row(3) === 1,
    taken: row(4),
    current: row(5),
    waiting: row(6),
    peakWaiting: row(7),
  };
}

export class CoreTimeline implements Timeline {
  readonly plan: Plan;
  readonly #places: Places;
  #handle: TimelineHandle | null;
  #result: Result | null = null;

  /** Takes the handle over. */
  constructor(handle: TimelineHandle, plan: Plan, places: Places) {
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
      current: current < 0 ? null : this.#places.placeOf(current),
      cost: result?.cost ?? null,
      expanded: result?.expanded ?? taken,
    };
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
    return this.#progress.peakWaiting;
  }

  record(budget: number): boolean {
    throwIfError(this.handle.record(asCount(budget)));
    return this.#progress.isRecorded;
  }

  seek(position: number, eventCount = Number.POSITIVE_INFINITY): SearchState {
    throwIfError(this.handle.seek(asCount(position), asCount(eventCount)));
    return this.state;
  }

  events(position: number): StepEvent[] {
    return readRows(this.handle.events(asCount(position)), eventColumns, readEvent);
  }

  choice(position: number): Choice | null {
    const numbers = this.handle.choice(asCount(position));
    const [taken, runnerUp = null] = readRows(numbers, visitColumns, readVisitIfAny);
    const rest = rowAt(numbers, 2 * visitColumns);
    return taken
      ? {
          taken,
          runnerUp,
          tied: rest(0),
          decidedBy: reasons[rest(1)],
          bound: nullIfNegative(rest(2)),
        }
      : null;
  }

  picture(): Uint8Array {
    return this.handle.picture();
  }

  keys(): Float32Array {
    return this.handle.keys();
  }

  frontier(count: number): Visit[] {
    return readRows(this.handle.frontier(asCount(count)), visitColumns, readVisit);
  }

  inspect(nodes: ArrayLike<NodeIndex>): (Visit | null)[] {
    // A copy, since `nodes` may be a view that the call would detach.
    return readRows(this.handle.inspect(Int32Array.from(nodes)), visitColumns, readVisitIfAny);
  }

  route(visitId = -1): Int32Array {
    return this.handle.route(visitId).slice();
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

  entriesRead(): { list: number; matrix: number } {
    const row = rowAt(this.handle.entriesRead());
    return { list: row(0), matrix: row(1) };
  }

  dispose(): void {
    this.#handle?.delete();
    this.#handle = null;
  }
}
