// A graph in a C++ program.

import type { Plan } from "../../engine/contract.ts";
import { braces, distanceText, ends, type MapText, real, standInPlan } from "../../explain/cpp/map.ts";
import type { Graph, GraphScene } from "../../scene/types.ts";
import type { WorldOf } from "../kind.ts";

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

function graphText(
  { nodes }: Graph,
  moves: (node: number) => { node: number; cost: number }[],
  plan: Plan,
): string {
  const edges = nodes.map(
    (_, from) => `  ${braces(moves(from).map(({ node, cost }) => `Edge${braces([node, real(cost)])}`))},`,
  );
  return `const vector<string> NAMES = ${braces(nodes.map(({ id }) => JSON.stringify(id)))};
struct Edge { int to; double cost; };
// The adjacency list. A node is its index in NAMES.
const vector<vector<Edge>> EDGES = {
${edges.join("\n")}
};
const int N = NAMES.size();
${ends(plan, (node) => node)}

string name(int n) { return NAMES[n]; }

vector<int> neighbours(int n) {
  vector<int> found;
  for (Edge edge : EDGES[n]) found.push_back(edge.to);
  return found;
}

double cost(int a, int b) {
  for (Edge edge : EDGES[a])
    if (edge.to == b) return edge.cost;
  return INF;
}`;
}

function heuristicText({ nodes }: Graph, plan: Plan): string {
  const column = (name: string, key: "x" | "y" | "h"): string =>
    `const vector<double> ${name} = ${braces(nodes.map((node) => real(node[key] ?? 0)))};\n`;
  if (plan.estimate === "given") return `${column("GIVEN", "h")}double h(int n) { return GIVEN[n]; }`;
  const offsets = "dx = abs(X[n] - X[t]), dy = abs(Y[n] - Y[t])";
  return distanceText(plan, offsets, "sqrt(2)", column("X", "x") + column("Y", "y"));
}

export function graphProgram(world: WorldOf<GraphScene>, given: Plan, withHeuristic: boolean): MapText {
  const { graph } = world.scene;
  const isStandIn = graph.nodes.length > mostWritten.nodes || graph.edges.length > mostWritten.edges;
  const plan: Plan = isStandIn ? { ...standInPlan(given, 0, 3), estimate: "given" } : given;
  const written = isStandIn ? standInGraph : graph;
  const moves = (node: number): { node: number; cost: number }[] =>
    isStandIn ? (standInMoves[node] ?? []) : world.moves(node, { neighbours: plan.neighbours });
  const map = graphText(written, moves, plan);
  const leftOut = [
    plan.storage === "matrix" && "the adjacency matrix: it uses a list",
    plan.bidirectional && "the order of neighbours on the way back",
  ];
  return {
    text: withHeuristic ? `${map}\n\n${heuristicText(written, plan)}` : map,
    plan,
    isStandIn,
    leftOut,
  };
}
