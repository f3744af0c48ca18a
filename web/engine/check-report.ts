// What `check` takes and gives. These types are public.
import type { SuspectName } from "../scene/table.ts";
import type { Place, Settings } from "../scene/types.ts";

export { type SuspectName, suspectNames } from "../scene/table.ts";

/** What someone's search gave: any of the three. A place may be off the map, as in `[-1, 0]`. */
export interface Attempt {
  /** The nodes in the order in which they were taken from the frontier. */
  order?: readonly Place[];
  /** From the start to a goal, with both ends. `[]` says that there is none. */
  path?: readonly Place[];
  cost?: number;
}

export type ProblemKind =
  "wrong-order" | "illegal-move" | "wrong-ends" | "not-cheapest" | "wrong-cost" | "missed-path";

export interface Problem {
  kind: ProblemKind;
  /** The entry of the order or the move of the path, counted from 1. `null` where the whole is at fault. */
  step: number | null;
  message: string;
}

/** A mistake that gives exactly the order, path and cost that were checked. */
export interface Suspect {
  name: SuspectName;
  message: string;
}

export interface CheckReport {
  ok: boolean;
  problems: Problem[];
  /** Empty if `ok`, and where no known mistake fits. */
  suspects: Suspect[];
  /** Ways in which the run differs from the textbook's and is still right. */
  notes: string[];
  /** Laid over the options, these make Wayfront's own search give the same run. `null` if none were found. */
  settings: Settings | null;
}
