// A graph on its way into and out of wasm.

import type { DraftHandle, MapHandle } from "#core";
import type { Core } from "../../engine/core.ts";
import { type Places, requireNode } from "../../engine/places.ts";
import { asPart, eachOf, type Work } from "../../jobs/work.ts";
import { inputError } from "../../scene/input-error.ts";
import type { Graph, GraphEdge, GraphNode, GraphScene } from "../../scene/types.ts";
import { indicesOf } from "./wiring.ts";

export function* graphPlaces({ nodes }: Graph): Work<Places> {
  const indices = yield* asPart(0, 0.2, indicesOf(nodes));
  return {
    nodeCount: nodes.length,
    placeOf: (node) => nodes[node]?.id ?? "",
    nodeOf: (place) => (typeof place === "string" ? (indices.get(place) ?? -1) : -1),
    whyMissing: (end, found) =>
      inputError(typeof found === "string" ? "end-unknown" : "end-not-id", { end, found }),
  };
}

export function* makeGraph(
  core: Core,
  { directed = false, nodes, edges }: Graph,
  places: Places,
): Work<MapHandle> {
  const ends = new Int32Array(2 * edges.length);
  const costs = new Float64Array(edges.length);
  const addEdge = ({ from, to, cost = 1 }: GraphEdge, index: number): void => {
    ends[2 * index] = requireNode(places, from, "end of an edge");
    ends[2 * index + 1] = requireNode(places, to, "end of an edge");
    costs[index] = cost;
  };
  yield* asPart(0.2, 0.8, eachOf(edges, addEdge));

  const isPlaced = nodes.every(({ x, y }) => x !== undefined && y !== undefined);
  const positions = new Float64Array(isPlaced ? 2 * nodes.length : 0);
  const estimates = new Float64Array(nodes.some(({ h }) => h !== undefined) ? nodes.length : 0);
  const encoder = new TextEncoder();
  // A UTF-16 unit takes at most three bytes.
  const names = new Uint8Array(nodes.reduce((bytes, { id }) => bytes + 3 * id.length + 1, 0));
  let nameBytes = 0;
  const addNode = ({ id, x = 0, y = 0, h = 0 }: GraphNode, index: number): void => {
    nameBytes += encoder.encodeInto(id, names.subarray(nameBytes)).written;
    names[nameBytes++] = 0xff;
    if (isPlaced) {
      positions[2 * index] = x;
      positions[2 * index + 1] = y;
    }
    if (estimates.length > 0) estimates[index] = h;
  };
  yield* asPart(0.8, 1, eachOf(nodes, addNode));
  yield;
  const input = new core.GraphInput(
    directed,
    names.subarray(0, nameBytes),
    ends,
    costs,
    positions,
    estimates,
  );
  try {
    yield;
    return core.makeGraph(input);
  } finally {
    input.delete();
  }
}

export function graphOfDraft(
  draft: DraftHandle,
  name: (node: number) => string,
  directed: boolean,
): GraphScene {
  const { size, start, goal } = draft.header();
  const ids = Array.from({ length: size }, (_, node) => name(node));
  const positions = draft.positions();
  const nodes = ids.map(
    (id, node): GraphNode => ({ id, x: positions[2 * node], y: positions[2 * node + 1] }),
  );
  for (const [node, h] of draft.estimates().entries()) nodes[node].h = h;
  const numbers = draft.edges();
  const edges: GraphEdge[] = [];
  for (let at = 0; at < numbers.length; at += 3)
    edges.push({ from: ids[numbers[at]], to: ids[numbers[at + 1]], cost: numbers[at + 2] });
  return { version: 1, graph: { directed, nodes, edges }, start: ids[start], goal: ids[goal] };
}
