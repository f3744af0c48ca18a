// What goes into the map view and what comes out of it.
import type { NodeIndex, StepEvent, Timeline, World } from "../engine/contract.ts";
import type { Scene } from "../scene/types.ts";

/** `erase` removes walls, terrain and spare goals on a grid, and nodes and edges on a graph. */
export type Tool = CommonTool | GridTool | GraphTool;
/** With `pan`, `wall` and `terrain` the ends can be dragged too. `pick` never edits. */
export type CommonTool = "pan" | "pick" | "erase" | "start" | "goal" | "add-goal";
export type GridTool = "wall" | "terrain";
/** `move` drags nodes and edits what is clicked, `node` adds nodes, and `edge` drags to connect. */
export type GraphTool = "move" | "node" | "edge";

export type BrushShape = "freehand" | "line" | "rectangle";
export type { Coordinates } from "../explain/format.ts";

/** What is drawn besides the frontier with its f, the expanded nodes and the route. */
export interface Layers {
  /** A dotted line along the path that the search will find, once that is recorded. */
  preview?: boolean;
  /** g, h and f of every reached node, as far as they fit. */
  numbers?: boolean;
  arrows?: boolean;
  order?: boolean;
  contours?: boolean;
  /** Every node's next step on a cheapest way to a goal, whatever the search does. */
  flow?: boolean;
}

/** Lets a lesson draw on the map. Replace it to change it. */
export interface Overlay {
  /** One value for each node, painted in place of the search. NaN is left bare, and Infinity reads "∞". */
  heat?: Float32Array;
  /** `diverging` has one colour below 0 and another above. The default is `sequential`. */
  heatScale?: "sequential" | "diverging";
  /** The legend's name for `heat`. */
  heatLabel?: string;
  /** Nodes and moves that break a rule. Any number: only those in view are drawn. */
  flaggedNodes?: ArrayLike<NodeIndex>;
  /** Pairs: from, to, from, to… */
  flaggedEdges?: ArrayLike<NodeIndex>;
  flagLabel?: string;
  /** A `label` is for the legend. */
  marks?: readonly { node: NodeIndex; kind: "right" | "wrong" | "chosen"; label?: string }[];
  /** Drawn in place of the search's route. Each stretch is a run of nodes. */
  paths?: readonly {
    stretches: readonly ArrayLike<NodeIndex>[];
    kind: "best" | "given" | "wrong";
    label: string;
  }[];
  /** Leaves out the search's numbers and the card that shows them, so that they give no answer away. */
  hideNumbers?: boolean;
  /** A sentence for the card of the node that is pointed at. */
  describe?: (node: NodeIndex) => string | null;
}

/** All that one picture of a map shows. */
export interface MapContents {
  world: World;
  /** Drawn at its cursor. */
  timeline: Timeline | null;
  layers: Layers;
  overlay: Overlay | null;
  /** The events of the present expansion that have happened so far: scans and sight lines are drawn from them. */
  events: readonly StepEvent[];
  /** The event of the present line of pseudocode, whose move is marked. */
  activeEvent: StepEvent | null;
  /** A second path, dashed: the cheapest. */
  otherPath: ArrayLike<NodeIndex> | null;
  /** Ringed, as for a row of a table. -1 is none. */
  highlighted: NodeIndex;
  /** Drawn with its route from the start. -1 is none. */
  inspected: NodeIndex;
  /** Rings the node that the next step takes. */
  marksNext?: boolean;
}

/** What a picture may or may not have, according to its step and its zoom. Painters note these for the legend. */
export type Feature =
  | `${"" | "backward-"}${"waiting" | "explored"}`
  | ("keys" | "corners" | "order" | "costs")
  | ("current" | "next" | "route" | "preview" | "tree" | "arrows" | "contours")
  | ("times" | "cast-off" | "flow")
  | ("running" | "ended" | "negative-cycle" | "tried")
  | ("jump-points" | "scan" | "sight" | "no-sight");

export interface MapEdit {
  scene: Scene;
  /** False while the gesture goes on. Every gesture that changed anything ends with one `finished` edit. */
  finished: boolean;
}

/** These bubble, but stay inside the shadow root that holds the map. A node of -1 is none. */
export interface MapEvents {
  "map-edit": CustomEvent<MapEdit>;
  /** The pointer is over another node. */
  "map-hover": CustomEvent<{ node: NodeIndex }>;
  /** A click, tap or Enter that edited nothing. */
  "map-pick": CustomEvent<{ node: NodeIndex }>;
  /** The keyboard's cursor moved. The map itself tells screen readers what is there. */
  "map-cursor": CustomEvent<{ node: NodeIndex }>;
  /** The user asks for the moment when a node was expanded. */
  "map-jump": CustomEvent<{ node: NodeIndex }>;
  /** The map's `drawn` has changed. */
  "map-drawn": CustomEvent<null>;
  "map-camera": CustomEvent<null>;
}
