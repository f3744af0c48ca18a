// Walking and editing a graph by keys.

import { distance, type Point } from "../../../canvas/frame.ts";
import type { KeyCursor, MapInput } from "../../../canvas/input/map-input.ts";
import type { NodeIndex } from "../../../engine/contract.ts";
import { formatNumber } from "../../../explain/format.ts";
import type { Graph, GraphScene } from "../../../scene/types.ts";
import { addNode, moveNode, newNodeIndex, reverseEdge } from "../edits.ts";
import { geometryOf } from "../layout/geometry.ts";
import { edgeName } from "./form.ts";
import { connect, removeNodeOrEdge, targetAt } from "./gestures.ts";

/** The nearest node in a direction, where lying off to the side counts as being further. */
function nodeTowards(graph: Graph, node: NodeIndex, [dx, dy]: Point): NodeIndex {
  const { xs, ys } = geometryOf(graph);
  let [best, least] = [node, Infinity];
  for (let other = 0; other < xs.length; other++) {
    const ahead = (xs[other] - xs[node]) * dx + (ys[other] - ys[node]) * dy;
    const aside = Math.abs((xs[other] - xs[node]) * dy - (ys[other] - ys[node]) * dx);
    const cost = ahead + 2 * aside + (aside > 2 * ahead ? 10 * aside : 0);
    if (ahead > 0 && cost < least) [best, least] = [other, cost];
  }
  return best;
}

/** The node's next edge after this one, or -1 for the node itself after the last. */
function nextEdge(graph: Graph, node: NodeIndex, after: number): number {
  const { from, to } = geometryOf(graph);
  return from.findIndex((source, edge) => edge > after && (source === node || to[edge] === node));
}

/** A point near a node, as far from the others as can be. */
function freePointNear({ graph }: GraphScene, node: NodeIndex): Point {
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

export function graphKeys(
  scene: GraphScene,
): Pick<MapInput, "pressArrow" | "pressEnter" | "pressToBrowse" | "pressToEdit" | "describeCursor"> {
  const { graph } = scene;
  function addNodeNear({ spot, editor, goTo }: KeyCursor): void {
    const next = editor.attempt(() => addNode(scene, freePointNear(scene, spot.node)));
    if (!next) return;
    goTo(newNodeIndex(scene), -1, "Added ");
    editor.commit(next);
  }
  function beginEdge({ spot, editor, goTo }: KeyCursor): void {
    if (spot.node < 0) return;
    editor.begin(connect(scene, spot));
    goTo(spot.node, -1, "Move to the other node, and press Enter. ");
  }

  return {
    pressArrow({ shown, spot, editor, goTo }, direction, steps, isShifted) {
      if (isShifted && shown.choice.tool !== "pick" && !editor.running) {
        const reach = (16 * steps) / shown.frame.scale;
        const [x, y] = spot.point;
        goTo(spot.node, -1, "Moved. ");
        editor.commit(moveNode(scene, spot.node, [x + direction[0] * reach, y + direction[1] * reach]));
      } else goTo(nodeTowards(graph, spot.node, direction));
    },
    pressEnter(cursor) {
      const { tool } = cursor.shown.choice;
      if (tool === "node") addNodeNear(cursor);
      else if (tool === "edge" && cursor.spot.edge < 0) beginEdge(cursor);
      else return false;
      return true;
    },
    pressToBrowse({ spot, goTo }, key) {
      const count = graph.nodes.length;
      if (key === "e") goTo(spot.node, nextEdge(graph, spot.node, spot.edge));
      else if (key === "pageup") goTo((spot.node + count - 1) % count);
      else if (key === "pagedown") goTo((spot.node + 1) % count);
      else return false;
      return true;
    },
    pressToEdit(cursor, key) {
      const { spot, editor, goTo } = cursor;
      const target = targetAt(spot);
      if (key === "n") addNodeNear(cursor);
      else if (!target) return false;
      else if (key === "delete") {
        goTo(spot.node, -1, "Deleted. ");
        editor.commit(removeNodeOrEdge(scene, target));
      } else if (key === "c") beginEdge(cursor);
      else if (key === "f2") editor.openForm(target);
      else if (key === "h") editor.openForm({ kind: "node", index: spot.node, field: "h" });
      else if (key === "r" && spot.edge >= 0) {
        goTo(spot.node, spot.edge);
        editor.attempt(() => editor.commit(reverseEdge(scene, spot.edge)));
      } else return false;
      return true;
    },
    describeCursor(node, edge) {
      if (node < 0) return "The graph is empty. Press N to add a node.";
      return (
        graph.edges[edge] && `${edgeName(graph, edge)}, cost ${formatNumber(graph.edges[edge].cost ?? 1)}.`
      );
    },
  };
}
