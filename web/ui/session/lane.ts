import type { Run, Timeline, World } from "../../engine/contract.ts";
import type { Result } from "../../engine/results.ts";
import type { Sentence } from "../../explain/sentence.ts";
import { algorithmTable } from "../../scene/table.ts";
import type { Options } from "../../scene/types.ts";
import { problemText } from "./problems.ts";
import { isReady } from "./waiting.ts";

/** Expansions between two looks at the clock. */
const batch = 512;

/** True once the end is recorded. */
function recordSome(timeline: Timeline): boolean {
  if (algorithmTable[timeline.plan.algorithm].sweeps !== "pairs") return timeline.record(batch);
  // One step goes through a whole matrix. Reading the tables as they come spares a far seek from working them all out.
  const isRecorded = timeline.record(8);
  timeline.pairs(timeline.recorded, []);
  return isRecorded;
}

/** How a finished search did. */
export interface Verdict {
  result: Result;
  /** The answer of a search that is sure to be optimal under the same ends and rules. */
  cheapest: Result;
}

/** A timeline that a panel made and will dispose, shown in place of the scene's searches. */
export interface LentTimeline {
  timeline: Timeline;
  options: Options;
  title?: string;
  /** The sentence for a step, given the usual one. */
  retell?(position: number, usual: Sentence): Sentence;
}

/** One of the searches on screen. */
export class Lane {
  readonly options: Options;
  readonly title: string | undefined;
  readonly retell: LentTimeline["retell"];
  /** Shows a panel's own timeline, and not one of the scene's searches. */
  readonly lent: boolean;
  /** `null` when the search cannot run; `problem` then says why. */
  timeline: Timeline | null = null;
  problem: string | null = null;
  /** Its heuristic is still being prepared. A new lane takes its place after that. */
  isWaiting = false;
  /** `null` until the end is recorded and the cheapest cost is known, wherever the cursor is. */
  verdict: Verdict | null = null;
  /** How many expansions the search takes. `null` until its end is recorded. */
  length: number | null = null;

  readonly #world: World;
  #cheapest: Run | null = null;

  constructor(world: World, source: LentTimeline | { options: Options; mayWait?: boolean }) {
    this.#world = world;
    this.options = source.options;
    this.lent = "timeline" in source;
    if ("timeline" in source) {
      this.timeline = source.timeline;
      this.title = source.title;
      this.retell = source.retell;
    } else {
      this.#guard(() => {
        this.isWaiting = source.mayWait === true && !isReady(world, this.options);
        if (this.isWaiting) this.problem = "The search begins once its heuristic is ready.";
        else this.timeline = world.record(this.options);
      });
    }
  }

  /** Whether the cursor is at this search's end. */
  get finished(): boolean {
    return this.timeline !== null && this.timeline.state.status !== "running";
  }

  get hasWork(): boolean {
    return this.timeline !== null && this.verdict === null;
  }

  /** The last position that can be shown without recording more. */
  get reach(): number {
    return this.timeline && this.length === null ? this.timeline.recorded : Number.POSITIVE_INFINITY;
  }

  /** Does a small piece of work: records on, and after the end finds the cheapest cost. */
  advance(): void {
    const timeline = this.timeline;
    if (!timeline || this.verdict) return;
    this.#guard(() => {
      if (this.length !== null) this.#judge(timeline);
      else if (recordSome(timeline)) this.length = timeline.recorded;
    });
  }

  dispose(): void {
    if (!this.lent) this.timeline?.dispose();
    this.#cheapest?.dispose();
    this.timeline = null;
    this.#cheapest = null;
  }

  #judge(timeline: Timeline): void {
    if (timeline.plan.goals.length > 0)
      this.#cheapest ??= this.#world.run(this.#world.cheapestOptions(this.options));
    const cheapest = this.#cheapest ? this.#cheapest.advance(4 * batch) : timeline.result;
    const result = cheapest && timeline.result;
    if (!cheapest || !result) return;
    this.#cheapest?.dispose();
    this.#cheapest = null;
    this.verdict = { result, cheapest };
  }

  #guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.dispose();
      this.problem = problemText(error);
    }
  }
}
