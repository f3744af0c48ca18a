// What the core found in a check, before it is put into words.
import type { PackedOptions } from "#core";
import type { Attempt } from "../../engine/check-report.ts";
import type { NodeIndex, Plan, World } from "../../engine/contract.ts";
import type { Place } from "../../scene/types.ts";

/** A node's numbers at the wrong step. The steps are entries of the order, or 0. */
export interface Candidate {
  node: NodeIndex;
  g: number;
  h: number;
  key: number;
  queuedAt: number;
  takenAt: number;
}

/** core/lab/check/check.hpp says what these mean. Enumerations are indices into the table's lists. */
export interface Verdict {
  findings: { flaw: number; step: number }[];
  remarks: number[];
  suspects: number[];
  settings: PackedOptions | null;
  directions: number[];
  nodeOrder: number;
  followed: PackedOptions;
  keepsFirstRoute: boolean;
  reopens: boolean;
  expanded: Int32Array;
  /** What a replay takes: those nodes, or in a tree search their visits. */
  script: Int32Array;
  taken: Candidate;
  rival: Candidate;
  allowed: Int32Array;
  pathCost: number | null;
  bestPath: Int32Array;
  bestCost: number;
  factor: number | null;
  answer: number | null;
}

export interface Checked {
  world: World;
  attempt: Attempt;
  verdict: Verdict;
  label: (place: Place) => string;
  /** The search that was meant, and the one that the order follows furthest. */
  plan: Plan;
  followed: Plan;
}
