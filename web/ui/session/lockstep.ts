import type { StepEvent } from "../../engine/contract.ts";
import type { Lane } from "./lane.ts";

/** A moment inside an expansion, when stepping by lines of pseudocode. */
export interface LineStop {
  /** Which of its event's stops this is, from 0. */
  index: number;
  /** How many of the expansion's events have happened by then. */
  eventCount: number;
  /** The event that the line deals with. */
  event: StepEvent;
}

export interface Cursor {
  /** Shared by all lanes. A lane that ended earlier stays at its own end: see its `timeline.state`. */
  readonly position: number;
  /** `null` when the whole expansion has happened. Only the active lane stops inside one. */
  readonly stop: LineStop | null;
}

/** One to four searches under one cursor. The cursor goes to its target as fast as recording allows. */
export class Lockstep {
  cursor: Cursor = { position: 0, stop: null };
  target: Cursor = this.cursor;
  readonly lanes: readonly Lane[];
  active: number;

  constructor(lanes: readonly Lane[], active: number) {
    this.lanes = lanes;
    this.active = Math.min(active, lanes.length - 1);
  }

  get runnable(): boolean {
    return this.lanes.some((lane) => lane.timeline);
  }

  /** The most expansions that any lane has recorded. */
  get recorded(): number {
    return Math.max(...this.lanes.map((lane) => lane.timeline?.recorded ?? 0));
  }

  /** The length of the longest search. `null` until all have been recorded to their ends. */
  get length(): number | null {
    return this.#reach === Number.POSITIVE_INFINITY ? this.recorded : null;
  }

  get atEnd(): boolean {
    return this.runnable && this.cursor.position === this.length && this.cursor.stop === null;
  }

  get arrived(): boolean {
    return this.cursor.position === Math.min(this.target.position, this.length ?? Number.POSITIVE_INFINITY);
  }

  get hasWork(): boolean {
    return this.lanes.some((lane) => lane.hasWork);
  }

  /** Records towards the target until the deadline. True once no more is needed. */
  recordToTarget(deadline: number): boolean {
    // One past the target, so that a search which ends exactly there is known to have ended.
    const isBehind = ({ reach }: Lane): boolean => reach <= this.target.position && Number.isFinite(reach);
    this.#advance(deadline, isBehind);
    return !this.lanes.some(isBehind);
  }

  /** Records towards the target until the deadline, then shows the nearest moment that is recorded. */
  approach(deadline: number): void {
    this.recordToTarget(deadline);
    this.showNearest();
  }

  showNearest(): void {
    const wanted = this.target.position;
    const position = Math.min(wanted, this.#reach, this.recorded);
    const stop = position === wanted ? this.target.stop : null;
    this.cursor = { position, stop };
    this.lanes.forEach((lane, index) => {
      const inside = stop && index === this.active && position <= (lane.length ?? position);
      lane.timeline?.seek(position, inside ? stop.eventCount : undefined);
    });
  }

  /** Records past the cursor and judges finished searches, until the deadline. */
  workAhead(deadline: number): void {
    this.#advance(deadline, (lane) => lane.hasWork);
  }

  dispose(): void {
    for (const lane of this.lanes) lane.dispose();
  }

  get #reach(): number {
    return Math.min(...this.lanes.map((lane) => lane.reach));
  }

  #advance(deadline: number, needsWork: (lane: Lane) => boolean): void {
    let behind = this.lanes.filter(needsWork);
    while (behind.length > 0) {
      for (const lane of behind) lane.advance();
      if (performance.now() >= deadline) return;
      behind = behind.filter(needsWork);
    }
  }
}
