// A graph in a version 1 link. This layout is frozen: links are kept for years.

import * as v from "valibot";
import { inRuns, type Work } from "../../jobs/work.ts";
import type { Graph } from "../../scene/types.ts";
import { wiringOf } from "./wiring.ts";

/** An edge is `[from, to, cost]`, with its ends as indexes. */
export function* packGraph(graph: Graph): Work<object> {
  const { from, to } = yield* wiringOf.inSteps(graph);
  const edges: number[][] = [];
  yield* inRuns(from.length, (first, end) => {
    for (let edge = first; edge < end; edge++) {
      const { cost } = graph.edges[edge];
      edges.push(cost === undefined ? [from[edge], to[edge]] : [from[edge], to[edge], cost]);
    }
  });
  return { ...graph, edges };
}

export function* unpackGraph(json: unknown): Work<unknown> {
  const list = v.custom<unknown[]>(Array.isArray);
  const graph = v.parse(v.looseObject({ nodes: list, edges: list }), json);
  const nodes = graph.nodes as { id: unknown }[];
  const edges: object[] = [];
  yield* inRuns(graph.edges.length, (first, end) => {
    for (const [from, to, cost] of graph.edges.slice(first, end) as number[][])
      edges.push({ from: nodes[from].id, to: nodes[to].id, cost });
  });
  return { ...graph, edges };
}
