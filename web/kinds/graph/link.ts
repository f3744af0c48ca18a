// A graph in a version 1 link. This layout is frozen: links are kept for years.
import * as v from "valibot";
import type { Graph } from "../../scene/types.ts";

/** An edge is `[from, to, cost]`, with its ends as indexes. */
export function packGraph(graph: Graph): object {
  const indexes = new Map(graph.nodes.map(({ id }, index) => [id, index]));
  const edges = graph.edges.map(({ from, to, cost }) => [
    indexes.get(from),
    indexes.get(to),
    ...(cost === undefined ? [] : [cost]),
  ]);
  return { ...graph, edges };
}

export function unpackGraph(json: unknown): unknown {
  const graph = v.parse(v.looseObject({ nodes: v.array(v.any()), edges: v.array(v.any()) }), json);
  const edges = graph.edges.map(([from, to, cost]) => ({
    from: graph.nodes[from].id,
    to: graph.nodes[to].id,
    cost,
  }));
  return { ...graph, edges };
}
