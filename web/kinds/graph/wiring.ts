// A graph's edges by the indices of their nodes.
import { inRuns, kept, type Work } from "../../jobs/work.ts";
import type { Graph, GraphNode } from "../../scene/types.ts";

/** The two ends of each edge. */
export interface Wiring {
  from: Int32Array;
  to: Int32Array;
}

export function* indicesOf(nodes: readonly GraphNode[]): Work<Map<string, number>> {
  const indices = new Map<string, number>();
  yield* inRuns(nodes.length, (first, end) => {
    for (let node = first; node < end; node++) indices.set(nodes[node].id, node);
  });
  return indices;
}

export const wiringOf = kept(function* ({ nodes, edges }: Graph): Work<Wiring> {
  const indices = yield* indicesOf(nodes);
  const [from, to] = [new Int32Array(edges.length), new Int32Array(edges.length)];
  yield* inRuns(edges.length, (first, end) => {
    for (let edge = first; edge < end; edge++) {
      from[edge] = indices.get(edges[edge].from) as number;
      to[edge] = indices.get(edges[edge].to) as number;
    }
  });
  return { from, to };
});
