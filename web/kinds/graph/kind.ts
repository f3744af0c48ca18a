import { inputError } from "../../scene/input-error.ts";
import type { GraphNode, GraphScene, Place } from "../../scene/types.ts";
import { counted } from "../../scene/wording.ts";
import type { Kind, Sweep } from "../kind.ts";
import { graphOfDraft, graphPlaces, makeGraph } from "./core.ts";
import { packGraph, unpackGraph } from "./link.ts";
import { unwrapGraph, wrapGraph } from "./parcel.ts";
import { checkGraph, graphSchema, longLists } from "./schema.ts";

/** An export has stray pieces, and one-way streets that lead off it. This is far out in the largest piece. */
async function edgeOfTown(nodes: readonly GraphNode[], sweep: Sweep): Promise<Place> {
  let best = { from: nodes[0].id, ...(await sweep(nodes[0].id)) };
  for (let probe = 1; probe < 8 && 2 * best.reached < nodes.length && !best.wasStopped; probe++) {
    const from = nodes[Math.floor((probe * nodes.length) / 8)].id;
    const found = await sweep(from);
    if (found.reached > best.reached) best = { from, ...found };
  }
  return 2 * (await sweep(best.place)).reached > best.reached ? best.place : best.from;
}

export const graphKind: Kind<GraphScene> = {
  name: "graph",
  words: {
    place: "node",
    costs: "what edges cost",
    firstByName: "comes first by name",
    winnerByName: "the first name",
    argument: "NODE",
  },
  textFormat: "dot",
  hasNames: true,
  hasDirections: false,
  hasMoveRules: false,
  hasOneWayMoves: true,

  schema: graphSchema,
  longLists,
  check: ({ graph }) => checkGraph(graph),

  hasNegativeCost: ({ graph }) => graph.edges.some(({ cost = 1 }) => cost < 0),

  places: ({ graph }) => graphPlaces(graph),
  load: (core, { graph }, places) => makeGraph(core, graph, places),
  givenEstimate: ({ graph }, node) => graph.nodes[node]?.h,
  readDraft: (draft, { graph }, core) => graphOfDraft(draft, core.letterName, graph.directed === true),

  measure: ({ graph: { directed = false, nodes, edges } }) => ({
    counts: { directed, nodes: nodes.length, edges: edges.length },
    text: `${counted(nodes.length, "node")} and ${counted(edges.length, `${directed ? "directed" : "undirected"} edge`)}`,
  }),
  untitled: ({ graph }) => `Graph of ${graph.nodes.length} nodes`,
  entries: ({ graph }) => 8 * (graph.nodes.length + graph.edges.length),

  *pack({ graph }) {
    return { json: yield* packGraph(graph), parts: [] };
  },
  unpack: unpackGraph,
  parcel: { wrap: ({ graph }) => wrapGraph(graph), unwrap: unwrapGraph },

  anyPlace: ({ graph }) => graph.nodes[0]?.id,
  async chooseStart({ graph: { nodes, edges, streets } }, goal, sweep) {
    if (streets && nodes.length > 0) return edgeOfTown(nodes, sweep);
    const named = nodes.find(({ id }) => /^(s|start|source)$/i.test(id));
    return named?.id ?? edges.find(({ from }) => from !== goal)?.from ?? nodes[0]?.id;
  },
  impliedGoal({ graph }, start) {
    const others = graph.nodes.filter(({ id }) => id !== start);
    // G and T are only letters in a graph that starts from A.
    const names = /^s$/i.test(String(start)) ? /^(g|t|goal|target)$/i : /^(goal|target)$/i;
    return (others.find(({ id }) => names.test(id)) ?? others.find(({ h }) => h === 0))?.id;
  },
  label: String,
  readLabel(world, text) {
    const id = [text, text.trim()].find((name) => world.nodeOf(name) >= 0);
    if (id === undefined) throw inputError("typed-unknown-node", { found: text });
    return id;
  },
  readArgument: (text) => text,
};
