// Checks a graph that comes from outside.

import * as v from "valibot";
import { eachOf, type Work } from "../../jobs/work.ts";
import { inputErrorAt } from "../../scene/input-error.ts";
import { limits } from "../../scene/limits.ts";
import { nodeId } from "../../scene/settings-schema.ts";
import { between, finite, flag, keyed, listOf, mustBe, oneOf, text } from "../../scene/shapes.ts";
import type { Graph } from "../../scene/types.ts";

const nodeSchema = keyed({
  id: nodeId,
  x: v.optional(finite),
  y: v.optional(finite),
  h: v.optional(between(0)),
  drawnAt: v.optional(
    v.pipe(
      v.custom<[number, number]>(
        (value) =>
          Array.isArray(value) &&
          value.length === 2 &&
          Number.isFinite(value[0]) &&
          Number.isFinite(value[1]),
        mustBe("point"),
      ),
      v.transform(([x, y]) => [x, y] as const),
    ),
  ),
});

const edgeSchema = keyed({ from: nodeId, to: nodeId, cost: v.optional(finite) });

const streetSchema = keyed({
  name: v.optional(text),
  size: oneOf(["main", "street", "path"]),
  nodes: listOf(nodeId, limits.graphEdges),
});

export const longLists = [
  { key: "streets", item: streetSchema, most: limits.graphEdges },
  { key: "nodes", item: nodeSchema, most: limits.graphNodes },
  { key: "edges", item: edgeSchema, most: limits.graphEdges },
];

export const graphSchema = keyed({
  directed: v.optional(flag),
  nodes: listOf(nodeSchema, limits.graphNodes),
  edges: v.optional(listOf(edgeSchema, limits.graphEdges), () => []),
  streets: v.optional(listOf(streetSchema, limits.graphEdges)),
});

export function* checkGraph({ nodes, edges }: Graph): Work {
  const ids = new Set<string>();
  yield* eachOf(nodes, ({ id, x, y }, index) => {
    if (ids.add(id).size === index) {
      throw inputErrorAt({ path: ["graph", "nodes", index] }, "id-repeated", { node: id });
    }
    if ((x === undefined) !== (y === undefined)) {
      throw inputErrorAt({ path: ["graph", "nodes", index] }, "half-a-position", { node: id });
    }
  });
  yield* eachOf(edges, ({ from, to }, index) => {
    if (!ids.has(from) || !ids.has(to)) {
      const node = ids.has(from) ? to : from;
      throw inputErrorAt({ path: ["graph", "edges", index] }, "edge-to-unknown-node", { node });
    }
  });
}
