// What each tool does with a drag and with a tap. The pointer and the keyboard both come through here.

import type { NodeIndex, World } from "../../engine/contract.ts";
import { addEdge, addNode, moveNode, removeEdge, removeNode } from "../../kinds/graph/edits.ts";
import { geometryOf } from "../../kinds/graph/layout/geometry.ts";
import { isOpen, lineSpans, paint, rectangleSpans } from "../../kinds/grid/edits.ts";
import { goalsOf, isGoal, samePlace, setGoals, setStart, toggleGoal } from "../../scene/ends.ts";
import { InputError } from "../../scene/input-error.ts";
import type { Cell, GraphScene, GridScene, Place, Scene } from "../../scene/types.ts";
import { distance, type Point } from "../frame.ts";
import type { BrushShape, Tool } from "../types.ts";

/** What is under the pointer or the cursor. -1 is none. */
export interface Spot {
  /** In the map's units. */
  point: Point;
  node: NodeIndex;
  edge: number;
  /** The node whose S or G it is on. */
  end: NodeIndex;
}

export interface ToolChoice {
  world: World;
  tool: Tool;
  shape: BrushShape;
  terrain: string;
}

/** A node or an edge of a graph. */
export interface NodeOrEdge {
  kind: "node" | "edge";
  index: number;
  /** The field of its form to begin in, if not the first. */
  field?: "h";
}

export interface Gesture {
  /** A brush acts as soon as it is down, and the others once they have moved. */
  kind: "brush" | "end" | "node" | "edge";
  from: Spot;
  /** The scene if the gesture ended here. */
  to(spot: Spot): Scene;
  /** False if that scene is to be shown only at the end. */
  isLive: boolean;
}

/** What a tap comes to: an edit, a form, or a gesture that a second tap will end. */
export type Outcome = { scene: Scene } | { open: NodeOrEdge } | { hold: Gesture };

/** Above this many nodes and edges, building the graph again for each move of a drag is too slow. */
const mostLiveParts = 10_000;

function cellOf({ point }: Spot): Cell {
  return [Math.floor(point[0]), Math.floor(point[1])];
}

export function brush(scene: GridScene, from: Spot, letter: string, shape: BrushShape): Gesture {
  let [painted, last] = [scene, cellOf(from)];
  const to = (spot: Spot): Scene => {
    const cell = cellOf(spot);
    if (shape !== "freehand") {
      if (painted === scene || !samePlace(cell, last)) {
        painted = paint(scene, (shape === "line" ? lineSpans : rectangleSpans)(cellOf(from), cell), letter);
      }
    } else painted = paint(painted, lineSpans(last, cell), letter);
    last = cell;
    return painted;
  };
  return { kind: "brush", from, to, isLive: true };
}

function canHoldEnd(world: World, node: NodeIndex): boolean {
  const { grid } = world.scene;
  return node >= 0 && (!grid || isOpen(grid, world.placeOf(node) as Cell));
}

/** The end stays on the last place that could hold it. The world may be disposed meanwhile, so it is not kept. */
function dragEnd(world: World, from: Spot): Gesture {
  const { scene } = world;
  const origin = world.placeOf(from.end);
  let [moved, last] = [scene, origin];
  const to = (spot: Spot): Scene => {
    if (spot.node < 0) return moved;
    const place: Place = scene.grid ? cellOf(spot) : scene.graph.nodes[spot.node].id;
    if (samePlace(place, last) || (scene.grid && !isOpen(scene.grid, cellOf(spot)))) return moved;
    if (samePlace(scene.start, origin)) moved = setStart(scene, place);
    else if (samePlace(place, origin) || !isGoal(scene, place)) {
      moved = setGoals(
        scene,
        goalsOf(scene).map((goal) => (samePlace(goal, origin) ? place : goal)),
      );
    }
    last = place;
    return moved;
  };
  return { kind: "end", from, to, isLive: true };
}

function dragNode(scene: GraphScene, from: Spot): Gesture {
  const { nodes, edges } = scene.graph;
  const { xs, ys } = geometryOf(scene.graph);
  const [dx, dy] = [xs[from.node] - from.point[0], ys[from.node] - from.point[1]];
  const to = ({ point }: Spot): Scene => moveNode(scene, from.node, [point[0] + dx, point[1] + dy]);
  return { kind: "node", from, to, isLive: nodes.length + edges.length <= mostLiveParts };
}

/** Coming back to the first node makes a loop. */
export function connect(scene: GraphScene, from: Spot): Gesture {
  const { nodes } = scene.graph;
  const to = ({ node }: Spot): Scene =>
    node < 0 ? scene : addEdge(scene, { from: nodes[from.node].id, to: nodes[node].id, cost: 1 });
  return { kind: "edge", from, to, isLive: false };
}

export function letterOf({ tool, terrain }: Pick<ToolChoice, "tool" | "terrain">): string | undefined {
  return tool === "wall" ? "#" : tool === "terrain" ? terrain : tool === "erase" ? "." : undefined;
}

/** `null` leaves the drag to pan the view. */
export function dragAt(choice: ToolChoice, spot: Spot): Gesture | null {
  const { world, tool, shape } = choice;
  const { scene } = world;
  if (tool === "pick") return null;
  if (spot.end >= 0) return dragEnd(world, spot);
  if (spot.node < 0) return null;
  if (scene.grid) {
    const letter = letterOf(choice);
    return letter === undefined ? null : brush(scene, spot, letter, shape);
  }
  if (tool === "edge") return connect(scene, spot);
  return tool === "move" || tool === "node" ? dragNode(scene, spot) : null;
}

export function placeEnd(world: World, node: NodeIndex, tool: "start" | "goal" | "add-goal"): Scene {
  if (!canHoldEnd(world, node)) {
    throw new InputError(`The ${tool === "start" ? "start" : "goal"} cannot be on a wall.`);
  }
  const [scene, place] = [world.scene, world.placeOf(node)];
  if (tool === "add-goal") return toggleGoal(scene, place);
  return tool === "start" ? setStart(scene, place) : setGoals(scene, [place]);
}

export function partAt({ node, edge }: Spot): NodeOrEdge | null {
  if (edge >= 0) return { kind: "edge", index: edge };
  return node >= 0 ? { kind: "node", index: node } : null;
}

export function removeNodeOrEdge(scene: GraphScene, { kind, index }: NodeOrEdge): Scene {
  return kind === "node" ? removeNode(scene, index) : removeEdge(scene, index);
}

export function eraseAt({ scene }: World, spot: Spot): Scene {
  if (scene.graph) {
    const part = partAt(spot);
    return part ? removeNodeOrEdge(scene, part) : scene;
  }
  const cell = cellOf(spot);
  if (isGoal(scene, cell) && goalsOf(scene).length > 1) return toggleGoal(scene, cell);
  return paint(scene, lineSpans(cell, cell), ".");
}

/** A point near a node, as far from the others as can be. */
export function freePointNear({ graph }: GraphScene, node: NodeIndex): Point {
  const { xs, ys, spacing } = geometryOf(graph);
  if (node < 0) return [0, 0];
  const reach = xs.length === 2 ? spacing / 2 : spacing;
  const choices = [0, 2, -2, 4, 1, -1, 3, -3].map((eighths) => {
    const angle = (eighths * Math.PI) / 4;
    const point: Point = [xs[node] + reach * Math.cos(angle), ys[node] + reach * Math.sin(angle)];
    return {
      point,
      room: xs.reduce((least, x, at) => Math.min(least, distance(point, [x, ys[at]])), 0.9 * reach),
    };
  });
  return choices.reduce((best, choice) => (choice.room > best.room ? choice : best)).point;
}

/** For a tap that no drag has made anything of. `null` leaves it to pick the node. */
export function tapAt(choice: ToolChoice, spot: Spot): Outcome | null {
  const { world, tool } = choice;
  const { scene } = world;
  const node = spot.end >= 0 && scene.graph ? spot.end : spot.node;
  if (tool === "start" || tool === "goal" || tool === "add-goal") {
    return node < 0 ? null : { scene: placeEnd(world, node, tool) };
  }
  if (tool === "erase") return { scene: eraseAt(world, spot) };
  if (scene.grid) {
    const letter = letterOf(choice);
    const [x, y] = cellOf(spot);
    const undoes = letter !== undefined && spot.end < 0 && scene.grid.rows[y]?.[x] === letter;
    return undoes ? { scene: eraseAt(world, spot) } : null;
  }
  if (tool !== "move" && tool !== "node" && tool !== "edge") return null;
  if (tool === "edge" && node >= 0) return { hold: connect(scene, { ...spot, node }) };
  const part = partAt({ ...spot, node });
  if (part) return { open: part };
  return tool === "node" ? { scene: addNode(scene, spot.point) } : null;
}
