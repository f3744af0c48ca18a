import type { Board } from "../../../canvas/board.ts";
import { clamp, distance, fitView, type Point, toMap } from "../../../canvas/frame.ts";
import { counted, formatNumber } from "../../../explain/format.ts";
import type { Graph } from "../../../scene/types.ts";
import { geometryOf } from "../layout/geometry.ts";
import { drawingOf, smallGraph } from "./drawing.ts";
import { openSidesOf } from "./maze.ts";
import { paintGraph } from "./paint.ts";

export function graphBoard(graph: Graph): Board {
  const { xs, ys, bounds: inner, spacing } = geometryOf(graph);
  // A maze's outer walls lie half a cell beyond its nodes.
  const out = openSidesOf(graph) ? 0.5 : 0;
  const bounds = {
    left: inner.left - out,
    top: inner.top - out,
    right: inner.right + out,
    bottom: inner.bottom + out,
  };
  const [across, down] = [bounds.right - bounds.left, bounds.bottom - bounds.top];
  const aspect = clamp((across + spacing) / (down + spacing), 1, 2.2);
  return {
    label: `Graph of ${counted(graph.nodes.length, "node")} and ${counted(graph.edges.length, "edge")}`,
    bounds,
    spacing,
    isBounded: false,
    widestSpacing: 1000,
    aspect,
    pictureSize() {
      const width = Math.round(clamp((110 * across) / spacing + 160, 480, 1400));
      return { width, height: Math.round(width / aspect) };
    },
    fit(size) {
      if (xs.length > smallGraph || out) return fitView(bounds, size, [16, 16], 200 / spacing);
      const padding: Point = [clamp(size.width * 0.09, 34, 80), clamp(size.height * 0.11, 36, 64)];
      // A few nodes far apart are left room to draw between; a lone one, room all round.
      return fitView(bounds, size, padding, (xs.length < 2 ? 140 : xs.length < 3 ? 560 : 220) / spacing);
    },
    stage: (frame, contents) => drawingOf(graph, frame, contents),
    nodeAt(frame, contents, pixel) {
      const [x, y] = toMap(frame, pixel);
      let [nearest, least] = [-1, Infinity];
      for (let node = 0; node < xs.length; node++) {
        const squared = (xs[node] - x) ** 2 + (ys[node] - y) ** 2;
        if (squared <= least) [nearest, least] = [node, squared];
      }
      const { pointOf, radius } = drawingOf(graph, frame, contents);
      return nearest >= 0 && distance(pointOf(nearest), pixel) <= Math.max(radius + 3, 12) ? nearest : -1;
    },
    paint: (painting) => paintGraph(painting, graph),

    traitsOf(node, showsH) {
      const { h } = graph.nodes[node];
      return h === undefined || showsH ? [] : [`h ${formatNumber(h)}`];
    },
    longestRoute: 7,
    hasRoundNodes: true,
  };
}
