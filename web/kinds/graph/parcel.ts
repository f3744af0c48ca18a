// A graph as a few long strings and arrays. Browsers keep large saved graphs so, and must always read them.
import { inRuns, type Work } from "../../jobs/work.ts";
import type { Graph, GraphEdge, GraphNode } from "../../scene/types.ts";
import { type Wiring, wiringOf } from "./wiring.ts";

interface GraphParcel extends Wiring, Omit<Graph, "nodes" | "edges"> {
  /** Runs of nodes, as JSON. */
  nodes: string[];
  /** NaN for an edge that states none. */
  costs: Float64Array;
}

export function* wrapGraph(graph: Graph): Work<GraphParcel> {
  const { nodes, edges, ...rest } = graph;
  const runs: string[] = [];
  const costs = new Float64Array(edges.length);
  yield* inRuns(nodes.length, (first, end) => runs.push(JSON.stringify(nodes.slice(first, end))));
  yield* inRuns(edges.length, (first, end) => {
    for (let edge = first; edge < end; edge++) costs[edge] = edges[edge].cost ?? Number.NaN;
  });
  return { ...rest, ...(yield* wiringOf.inSteps(graph)), nodes: runs, costs };
}

export function* unwrapGraph(parcel: unknown): Work<Graph> {
  const { nodes: runs, from, to, costs, ...rest } = parcel as GraphParcel;
  const nodes: GraphNode[] = [];
  const edges: GraphEdge[] = [];
  yield* inRuns(runs.length, (run) => nodes.push(...JSON.parse(runs[run])), 1);
  yield* inRuns(costs.length, (first, end) => {
    for (let edge = first; edge < end; edge++) {
      const [tail, head, cost] = [nodes[from[edge]].id, nodes[to[edge]].id, costs[edge]];
      edges.push(Number.isNaN(cost) ? { from: tail, to: head } : { from: tail, to: head, cost });
    }
  });
  const graph = { ...rest, nodes, edges };
  wiringOf.set(graph, { from, to });
  return graph;
}
