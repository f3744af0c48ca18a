// What the engine offers the page, the exporters and the lab. Not part of the package's public API.
import type { Doubt, Estimate, EventKind, FullSettings, Reason } from "../scene/table.ts";
import type { Options, Place, Scene, Settings } from "../scene/types.ts";
import type { Places } from "./places.ts";
import type { Result, SearchState } from "./results.ts";
import type { TreePart, TreeWindow } from "./search-tree.ts";

export { type Doubt, type EventKind, Mark } from "../scene/table.ts";

/** `y * width + x` on a grid, or the index in the scene's `nodes`. -1 is no node. */
export type NodeIndex = number;

/** The settings that a search really runs with: defaults filled in, unused options neutral. */
export interface Plan extends FullSettings {
  start: NodeIndex;
  goals: NodeIndex[];
  /** What `heuristic` came to. `auto` never appears; `zero` where the algorithm uses none. */
  estimate: Estimate;
  /** The factor by which `auto` scaled it, otherwise 1. */
  estimateScale: number;
  /** With landmarks, what `auto` came to, which is what `estimateScale` scales. Otherwise `estimate`. */
  floorEstimate: Estimate;
  /** Empty unless h uses them. */
  landmarkNodes: NodeIndex[];
}

/** The landmark that gives a node its largest bound. A cost is infinite where there is no path. */
export interface LandmarkBound {
  /** At least `value`, since it is never below what `auto` gives. */
  h: number;
  /** Its index in `landmarkNodes`. */
  landmark: number;
  /** The two costs are from the landmark, and not to it. */
  isFrom: boolean;
  here: number;
  atEnd: number;
  value: number;
}

/** Every node's cheapest way to a goal, which is worked out from the goals outwards. */
export interface Flow {
  /** Settles up to `budget` more nodes. True once all are settled. */
  advance(budget: number): boolean;
  /** -1 at a goal, where no goal can be reached, and until the node is settled. */
  next(node: NodeIndex): NodeIndex;
}

export interface Guarantee {
  /** A path that is found costs at most this many times the cheapest: 1 is optimal, `null` no bound. */
  factor: number | null;
  doubts: Doubt[];
  /** Merged over the search's settings, these make `factor` 1. An `undefined` value removes its key. */
  fix: Settings | null;
}

/** One arrival of a node in the frontier. In a tree search, one path. */
export interface Visit {
  /** Counts arrivals from 0, so a lower id is older. */
  id: number;
  node: NodeIndex;
  parent: NodeIndex;
  g: number;
  h: number;
  /** g + weight × h for the A* family, h for greedy, g for Dijkstra, the number of moves for BFS and DFS. */
  f: number;
  /** Belongs to the half of a bidirectional search that starts at the goal. */
  backward: boolean;
  /** The expansion that queued it (0 for the start), and the one that took it (`null` if none has yet). */
  queuedAt: number;
  takenAt: number | null;
  /** It will never be taken: a newer entry for its node has replaced it, or the search has dropped it. */
  stale: boolean;
}

export interface StepEvent {
  kind: EventKind;
  node: NodeIndex;
  from: NodeIndex;
  /** The cost of the move from `from` to `node`. */
  cost: number;
  /** The numbers of the entry taken or skipped, or of the route on offer to a neighbour. */
  g: number;
  h: number;
  f: number;
  /** What the neighbour had before this event. For `skip`, the route that replaced the entry. */
  before: { g: number; parent: NodeIndex } | null;
  backward: boolean;
  /** Its place among the events of its expansion. */
  index: number;
  /** The id of the entry that it queues, takes, skips or drops, or -1. */
  visit: number;
}

/** Some of an expansion's events. One expansion can have millions, so a panel asks for those that it shows. */
export interface EventFilter {
  kinds?: readonly EventKind[];
  /** The first `index` to look at, and one past the last. */
  from?: number;
  to?: number;
  /** Of those that pass. */
  most?: number;
}

/** Why an expansion took its node. */
export interface Choice {
  taken: Visit;
  /** The entry that was second in line. In hill climbing and beam search, only a sibling or one of its level. */
  runnerUp: Visit | null;
  /** How many other entries had exactly the same f. 0 where f does not order the frontier. */
  tied: number;
  /** What put `taken` before `runnerUp`. */
  decidedBy: Reason;
  /** That of the round, or the best cost so far, in a search that has either. */
  bound: number | null;
}

/** An entry of Floyd-Warshall's tables. With no path, its cost is infinite and its nodes are -1. */
export interface PairEntry {
  cost: number;
  /** Its cost a step earlier. */
  before: number;
  /** The node through which it last improved, or -1 if it never has. */
  via: NodeIndex;
  /** The second node of its path, and the last but one. */
  next: NodeIndex;
  previous: NodeIndex;
}

/**
 * A recorded search and a cursor in it. All that it shows is derived from the record and the cursor,
 * so a moment looks the same however it was reached. Typed arrays are views into wasm memory:
 * use one at once, and never after another call into the engine.
 */
export interface Timeline {
  readonly plan: Plan;
  readonly state: SearchState;
  /** How many expansions are recorded. */
  readonly recorded: number;
  /** `null` until the end is recorded. */
  readonly result: Result | null;
  /** Records up to `budget` more expansions and leaves the cursor alone. True once the end is recorded. */
  record(budget: number): boolean;
  /**
   * Moves to the moment after `position` expansions. Clamps, and records on where it must.
   * With `eventCount`, only that many of `events(position)` have happened yet.
   */
  seek(position: number, eventCount?: number): SearchState;
  /** The events of one recorded expansion. Position 0 has the `start` events. */
  events(position: number, filter?: EventFilter): StepEvent[];
  /** Only the `node` of each such event, which is far quicker. */
  eventNodes(position: number, filter: EventFilter): Int32Array;
  /** `null` at position 0. */
  choice(position: number): Choice | null;
  /** `null` on a wall, and where h uses no landmarks. */
  landmarkBound(node: NodeIndex, backward: boolean): LandmarkBound | null;

  // With `visit: "all"`, a node is a state: a place and the goals that are left. Its index is above every place's.
  /** The node on the map at which a node of the search is. */
  placeAt(node: NodeIndex): NodeIndex;
  /** `null` unless the node is such a state. */
  goalsLeft(node: NodeIndex): NodeIndex[] | null;
  /** The search's nodes along a route of places from the start. */
  nodesAlong(places: readonly NodeIndex[]): readonly NodeIndex[];
  /** As `Result.unreachable`, and known from the first. Empty if there is none. */
  readonly obstacle: readonly NodeIndex[];
  /**
   * What a picture of the map reads, until the cursor moves. Of states it has only those with the same goals left
   * as the one that is pointed at, or else as the current one, and `shownGoals` then names those goals.
   */
  onMap(pointed?: NodeIndex): Timeline;
  readonly shownGoals: readonly NodeIndex[] | null;

  /** One `Mark` for each node, at the cursor. With `nodes`, only theirs are sure to be right. */
  picture(nodes?: Int32Array): Uint8Array;
  /** The nodes that wait at the cursor in one direction, once each. */
  waitingNodes(backward: boolean): Int32Array;
  /** The nodes that have been pruned or dropped by the cursor, in its round, once each. */
  castOff(): Int32Array;
  /** The f with which each node was expanded by the cursor, and NaN for the rest. */
  keys(): Float32Array;
  /** How many entries wait at the cursor, stale ones aside. */
  readonly waiting: number;
  /** The first `count` entries in the order in which they will be taken; stale ones too with `duplicates: "push"`. */
  frontier(count: number): Visit[];
  /** The same after any recorded step, wherever the cursor is. */
  frontierAfter(position: number, count: number): Visit[];
  /** All of a node's recorded visits, oldest first, wherever the cursor is. */
  history(node: NodeIndex): Visit[];
  /** Each node's newest visit at the cursor, or `null` where it has none. */
  inspect(nodes: ArrayLike<NodeIndex>): (Visit | null)[];
  /**
   * The visit whose numbers stand for each node: the current one, or else the next to be taken, or else the last
   * that was. In a tree search that need not be the newest. One call for all the nodes in view.
   */
  shown(nodes: ArrayLike<NodeIndex>): (Visit | null)[];
  /** The nodes from the start to a visit. With no argument: to the current node, or at the end the path found. */
  route(visitId?: number): Int32Array;
  /** The part of the present round's search tree that is near the current node. */
  tree(window: TreeWindow): TreePart;

  /** The position of the next such moment after the cursor, among those recorded. */
  next(what: "rise" | "reopening"): number | null;
  /** The position that next expands a node after the cursor, or else first did. Among those recorded. */
  whenExpanded(node: NodeIndex): number | null;
  /** The largest frontier among the recorded expansions. */
  readonly peakWaiting: number;
  /** The largest frontier in each of up to `samples` equal spans of the recorded expansions. */
  waitingByStep(samples: number): Uint32Array;
  /** In a search with no frontier, the recorded positions at which a pass begins. */
  passStarts(): Int32Array;
  /** Floyd-Warshall's tables after a recorded step, wherever the cursor is. `ends` has each pair's two nodes. */
  pairs(position: number, ends: ArrayLike<NodeIndex>): PairEntry[];
  /** The two nodes of each pair that the step improved, row by row. */
  improvedPairs(position: number): Int32Array;
  pairPath(position: number, from: NodeIndex, to: NodeIndex): Int32Array;
  /** Graphs: how many entries of each store are read by the end of the cursor's step, or by so many of its events. */
  entriesRead(eventCount?: number): { list: number; matrix: number };
  dispose(): void;
}

/** A search that records nothing, for an answer in slices of time. */
export interface Run {
  /** Expands up to `budget` nodes. The result, once there is one. */
  advance(budget: number): Result | null;
  dispose(): void;
}

/**
 * A scene's map inside wasm. Methods that take options throw `InputError` on bad ones.
 * Timelines and runs stay valid after their world is disposed.
 */
export interface World {
  readonly scene: Scene;
  readonly places: Places;
  readonly nodeCount: number;
  placeOf(node: NodeIndex): Place;
  /** -1 where the map has no such place. */
  nodeOf(place: Place): NodeIndex;
  /** A world for another scene. It shares the wasm map if `grid` or `graph` is the same object. Dispose both. */
  withScene(scene: Scene): World;
  /** The options that run the scene's nth search, with nothing inherited from its first. */
  optionsOf(searchIndex: number): Options;
  plan(options?: Options): Plan;
  solve(options?: Options): Result;
  run(options?: Options): Run;
  record(options?: Options): Timeline;
  /**
   * Does the part of `plan` that can take long, which is to check a formula or measure landmarks, and yields the share that is done.
   * The map remembers it, and so does a grid of the same size from `withScene`. Refusals are left for `plan`.
   */
  preparing(options?: Options): Generator<number, void>;
  guarantee(options?: Options): Guarantee;
  /** `guarantee`, a little at a time. The world must stay alive until the end. */
  checkingGuarantee(options?: Options): Generator<number, Guarantee>;
  /** Options for a search that is sure to find the cheapest path under the same ends and rules. */
  cheapestOptions(options?: Options): Options;
  /** The same heuristic, ends and rules under plain A*, whichever search the options name. */
  asPlainAstar(options?: Options): Options;
  /** The legal moves from a node, in the order in which a search tries them. Needs no start or goal. */
  moves(node: NodeIndex, options?: Options): { node: NodeIndex; cost: number }[];
  /** To the scene's goals, under its rules or those given. The world keeps it, and disposes it. */
  flow(rules?: Pick<Settings, "moves" | "corners" | "diagonalCost">): Flow;
  /** Graphs: the entries and bytes of each store. The matrix's are computed, not allocated. */
  storage(): Record<"list" | "matrix", { entries: number; bytes: number }>;
  dispose(): void;
}
