import type { GraphNode, GraphScene } from "../../scene/types.ts";
import type { KindOutput } from "../output.ts";
import { type Geometry, geometryOf, rootedAtStart } from "./layout/geometry.ts";
import { graphBoard } from "./picture/board.ts";

function positionOf({ x, y, drawnAt }: GraphNode): { x: number; y: number } | undefined {
  return x !== undefined && y !== undefined ? { x, y } : drawnAt && { x: drawnAt[0], y: drawnAt[1] };
}

export const graphOutput: KindOutput<GraphScene> = {
  layout: {
    make: (scene) => geometryOf.inSteps(rootedAtStart(scene)),
    keep: ({ graph }, layout) => geometryOf.set(graph, layout as Geometry),
  },
  board: (scene) => graphBoard(rootedAtStart(scene)),
  tracePosition: ({ scene }, node) => positionOf(scene.graph.nodes[node]),
  traceShape({ scene: { graph } }) {
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (const node of graph.nodes) {
      const at = positionOf(node);
      if (!at) return undefined;
      [left, right] = [Math.min(left, at.x), Math.max(right, at.x)];
      [top, bottom] = [Math.min(top, at.y), Math.max(bottom, at.y)];
    }
    const spacing = Math.max(right - left, bottom - top) / Math.sqrt(graph.nodes.length);
    return { shape: "circle", size: { radius: spacing / 6 || 1 } };
  },
};
