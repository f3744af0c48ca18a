import type { Place } from "../scene/types.ts";

/** A node whose h is above the cost of its cheapest route to a goal. */
export interface Overestimate {
  node: Place;
  h: number;
  trueCost: number;
}

/** A move with `hFrom > cost + hTo`. */
export interface Inconsistency {
  from: Place;
  to: Place;
  cost: number;
  hFrom: number;
  hTo: number;
}

/** How near h comes to the true cost, over the boards that can reach a goal. */
export interface Closeness {
  boards: number;
  /** The most moves that any of them needs. */
  farthest: number;
  meanH: number;
  meanTrueCost: number;
  /** On how many h is the true cost. */
  exact: number;
  /** One on which h is furthest below it. */
  worst: { node: Place; h: number; trueCost: number };
}

export interface AuditReport {
  /** h overestimates nowhere on this map. */
  admissible: boolean;
  /** h is 0 at the goals, and along no move does it fall by more than the move costs. */
  consistent: boolean;
  /** The name or formula that was audited, and the factor by which `auto` scaled it. */
  heuristic: string;
  scale: number;
  overestimateCount: number;
  /** The worst hundred, worst first. */
  overestimates: Overestimate[];
  inconsistencyCount: number;
  /** The worst hundred, worst first. */
  inconsistencies: Inconsistency[];
  /** How many open nodes cannot reach a goal. No h overestimates there. */
  unreachable: number;
  /** Only on a puzzle. */
  closeness?: Closeness;
}
