// All that the page knows about an algorithm. See algorithms/index.ts for the list.
import type { Choice, EventKind, NodeIndex, Plan, StepEvent, Timeline, World } from "../engine/contract.ts";
import type { AlgorithmRow } from "../scene/table.ts";
import type { Coordinates } from "./format.ts";
import type { Sentence } from "./sentence.ts";

/** A recorded search to be put into words. Nothing here moves its cursor. */
export interface RecordedSearch {
  world: World;
  timeline: Timeline;
  coordinates: Coordinates;
}

/** One event, with what a sentence about it needs. */
export interface Moment extends RecordedSearch {
  plan: Plan;
  description: Description;
  position: number;
  event: StepEvent;
  previous: StepEvent | undefined;
  next: StepEvent | undefined;
  name(node: NodeIndex): Sentence;
}

export interface Line {
  text: string;
  depth: number;
  /** The events for which this line runs. */
  on: readonly EventKind[];
  /** What the line does for such an event, or `null` if it does not run this time. */
  tell(moment: Moment): Sentence | null;
  /** The event shows on the map from this line on. Otherwise it shows at its last line. */
  acts: boolean;
  /** The line in which a classic mistake lies. */
  faulty?: boolean;
}

/** A number that the tables show for each entry of the frontier. */
export interface Column {
  key: "g" | "h" | "f";
  heading: "g" | "h" | "f" | "moves";
}

/** The words of a search that has no frontier. */
export interface SweepWords {
  /** What it has done so far: "12 edges tried". */
  steps(count: number): string;
  /** What the colours of the frontier and of expanded nodes stand for. */
  legend: readonly [present: string, earlier: string];
  /** The events that are told when a whole step is, if not all, and the sentence for each. */
  headlines?: readonly EventKind[];
  tell(moment: Moment): Sentence;
}

/** An algorithm's row of the table, and its words. */
export interface Description extends AlgorithmRow {
  /** What it does, in plain words that follow its name. They must hold for each side of a search from both ends. */
  habit(plan: Plan): string;
  /** Another name that courses use. */
  alias?: string;
  /** What it calls the nodes that wait. */
  frontier: "frontier" | "queue" | "stack";
  /** The last one orders the frontier. */
  columns: readonly Column[];
  /** What it calls its bound, if that is not "bound". */
  boundName?: string;
  /** What it did to the neighbours that it kept out, if that is not "pruned", and to those that it gave up. */
  pruned?: string;
  dropped?: string;
  /** The legend's word for the nodes that it crosses out, if it has any. */
  castOff?(plan: Plan): string | false;
  /** Completes "It takes …" in practice, where the frontier and its last column do not say it. */
  takes?(plan: Plan): string;
  pseudocode(plan: Plan): Line[];
  /** Only where the row has `sweeps`. `frontier` and `reason` then mean nothing. */
  sweep?: SweepWords;
  /** Completes "Took n from the frontier, because …". */
  reason(choice: Choice, moment: Moment): Sentence;
}
