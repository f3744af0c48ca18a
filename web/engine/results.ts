import type { Status } from "../scene/table.ts";
import type { Place } from "../scene/types.ts";

export type Ending = Exclude<Status, "running">;

export interface Reached {
  node: Place;
  cost: number;
  /** `null` for the start. */
  parent: Place | null;
  /** When DFS came to it, and when it backed up from it, by one clock from 1. Only if it is complete, and no tree search. */
  discovered?: number;
  finished?: number;
}

export interface Result {
  status: Ending;
  /** The real cost of `path` under the rules, or `null` with no path. */
  cost: number | null;
  /** Includes both ends. Empty with no path. */
  path: Place[];
  expanded: number;
  /** The shortest-path tree, in the order of expansion. Only with no goal. */
  reached?: Reached[];
  /** Each node that was taken, in order, the goal included. Only with `trace`. */
  order?: Place[];
  /** With `negative-cycle`: its nodes in order, each once. */
  cycle?: Place[];
  /**
   * Why no path can visit every goal: `goal` cannot be reached from `from`. That is the start, or another goal which
   * `goal` cannot reach either.
   */
  unreachable?: { from: Place; goal: Place };
  /** Floyd-Warshall, once it has its answer: a row for each node in the scene's order, with `null` for no path. */
  distances?: (number | null)[][];
}

export interface SearchState {
  /** The number of nodes taken from the frontier so far. */
  position: number;
  /** `null` until the end has been reached once. */
  length: number | null;
  status: Status;
  /** The node that the last expansion took. */
  current: Place | null;
  cost: number | null;
  expanded: number;
}
