// A graph in a program.

import type { Plan } from "../../engine/contract.ts";
import { type Language, type MapText, standInPlan } from "../../explain/listing.ts";
import type { Graph, GraphScene } from "../../scene/types.ts";
import type { WorldOf } from "../kind.ts";
import { graphInCpp } from "./cpp.ts";
import { graphInPython } from "./python.ts";

/** A larger graph gives way to a small stand-in. */
const mostWritten = { nodes: 60, edges: 240 };
const standInGraph: Graph = {
  nodes: [
    { id: "S", h: 5 },
    { id: "A", h: 3 },
    { id: "B", h: 2 },
    { id: "G", h: 0 },
  ],
  edges: [],
};
const standInMoves = [
  [
    { node: 1, cost: 2 },
    { node: 2, cost: 5 },
  ],
  [{ node: 2, cost: 1 }],
  [{ node: 3, cost: 2 }],
  [],
];

export function graphProgram(
  world: WorldOf<GraphScene>,
  given: Plan,
  language: Language,
  withHeuristic: boolean,
): MapText {
  const { graph } = world.scene;
  const isStandIn = graph.nodes.length > mostWritten.nodes || graph.edges.length > mostWritten.edges;
  const plan: Plan = isStandIn ? { ...standInPlan(given, 0, 3), estimate: "given" } : given;
  const written = isStandIn ? standInGraph : graph;
  const moves = (node: number): { node: number; cost: number }[] =>
    isStandIn ? (standInMoves[node] ?? []) : world.moves(node, { neighbours: plan.neighbours });
  const write = { cpp: graphInCpp, python: graphInPython }[language];
  const leftOut = [
    plan.storage === "matrix" && "the adjacency matrix: it uses a list",
    plan.bidirectional && "the order of neighbours on the way back",
  ];
  return { text: write(written, moves, plan, withHeuristic), plan, isStandIn, leftOut };
}
