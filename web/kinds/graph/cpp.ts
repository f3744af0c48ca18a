// A graph in a C++ program.
import type { Plan } from "../../engine/contract.ts";
import { braces, distanceText, ends, real } from "../../explain/cpp/map.ts";
import type { Graph } from "../../scene/types.ts";

type Moves = (node: number) => { node: number; cost: number }[];

function graphText({ nodes }: Graph, moves: Moves, plan: Plan): string {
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

export function graphInCpp(graph: Graph, moves: Moves, plan: Plan, withHeuristic: boolean): string {
  const map = graphText(graph, moves, plan);
  return withHeuristic ? `${map}\n\n${heuristicText(graph, plan)}` : map;
}
