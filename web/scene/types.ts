import { type Algorithm, algorithmRows, defaults, estimates, type Settings } from "./table.ts";

/** `[x, y]`, from the top left. */
export type Cell = readonly [x: number, y: number];

/** A board of a sliding puzzle: its tiles row by row, with 0 for the blank. */
export type Tiles = readonly number[];

/** A cell of a grid, the id of a graph's node, or a puzzle's board. */
export type Place = Cell | string | Tiles;

export type { Algorithm, Direction, Mistake, Settings } from "./table.ts";
export { cornerRules, directions, mistakes, nodeOrders, tieRules } from "./table.ts";

/** The default is first. */
export const algorithms: readonly Algorithm[] = [
  ...new Set([defaults.algorithm, ...algorithmRows.map((row) => row.id)]),
];
/** Any other text is a formula. */
export const heuristics = [defaults.heuristic, ...estimates.filter((name) => name !== "formula")] as const;

/** Overrides the scene's ends, its rules and its first search, key by key. */
export interface Options extends Settings {
  start?: Place;
  /** `null` searches with no goal, even if the scene has one. */
  goal?: Place | null;
  goals?: readonly Place[];
  /** The result of `solve` then also has `order`. */
  trace?: boolean;
}

export interface Grid {
  /** `.` is open, `#` a wall, `1` to `9` terrain of that cost. */
  rows: readonly string[];
  /** The cost of each other letter. */
  costs?: Readonly<Record<string, number>>;
  /** With this, a cell whose letter is `~` costs `cellCosts[y][x]`. The other cells' numbers are not used. */
  cellCosts?: readonly (readonly number[])[];
}

export interface GraphNode {
  id: string;
  /** The position, with y pointing down. Heuristics may use it. */
  x?: number;
  y?: number;
  h?: number;
  /** Where a node without a position is drawn. Heuristics never use it. */
  drawnAt?: readonly [x: number, y: number];
}

export interface GraphEdge {
  from: string;
  to: string;
  /** The default is 1. */
  cost?: number;
}

/** Says how the edges between its nodes are drawn. It adds no edge, and searches never use it. */
export interface Street {
  name?: string;
  size: "main" | "street" | "path";
  nodes: readonly string[];
}

export interface Graph {
  directed?: boolean;
  nodes: readonly GraphNode[];
  edges: readonly GraphEdge[];
  /** With these, it is drawn as a street map whose positions are metres. */
  streets?: readonly Street[];
}

/** Each side is from 2 to 5. */
export interface Puzzle {
  width: number;
  height: number;
}

export const practiceLevels = ["nodes", "costs"] as const;
export type PracticeLevel = (typeof practiceLevels)[number];

export interface Assignment {
  /** Fixes how problems are made and marked, so that old links and answer codes keep their meaning. */
  version: 1;
  /** `nodes` (the default): pick each next node. `costs`: also type its neighbours' costs. */
  level?: PracticeLevel;
  /** Accept only the node that the search's own tie rule and neighbour order take. */
  fixedTies?: boolean;
  /** Gives each student a map of their own, of the scene's kind, that takes `steps` expansions. */
  personal?: { seed: number; steps: number };
}

interface SceneBase {
  version: 1;
  title?: string;
  caption?: string;
  /** Whose data the map is. It is written on every picture. */
  credit?: string;
  start?: Place;
  goal?: Place;
  goals?: readonly Place[];
  rules?: Settings;
  /** Where the first landmarks stand. The others are chosen, and so is one whose place is a wall. */
  landmarksAt?: readonly Place[];
  /** Two to four are a comparison. */
  searches?: readonly Settings[];
  practice?: Assignment;
}

export interface GridScene extends SceneBase {
  grid: Grid;
  graph?: undefined;
  puzzle?: undefined;
}

export interface GraphScene extends SceneBase {
  graph: Graph;
  grid?: undefined;
  puzzle?: undefined;
}

/** With no goal given, the goal counts up from 1, with the blank last. */
export interface PuzzleScene extends SceneBase {
  puzzle: Puzzle;
  grid?: undefined;
  graph?: undefined;
}

/** Never changed in place: an edit makes a new scene, which shares the parts that it left alone. */
export type Scene = GridScene | GraphScene | PuzzleScene;
