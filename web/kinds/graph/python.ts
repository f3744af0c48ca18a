// A graph in a Python program.
import type { Plan } from "../../engine/contract.ts";
import { code } from "../../explain/listing.ts";
import { distanceText, ends } from "../../explain/python/map.ts";
import type { Graph, GraphNode } from "../../scene/types.ts";

export function graphInPython(
  { nodes }: Graph,
  moves: (node: number) => { node: number; cost: number }[],
  plan: Plan,
  withHeuristic: boolean,
): string {
  const name = (node: number): string => JSON.stringify(nodes[node].id);
  const table = (title: string, value: (node: GraphNode, index: number) => string | number): string =>
    `${title} = {\n${nodes.map((node, index) => `    ${name(index)}: ${value(node, index)},\n`).join("")}}\n`;
  const edgesFrom = (from: number): string[] => moves(from).map(({ node, cost }) => `${name(node)}: ${cost}`);
  const heuristic =
    plan.estimate === "given"
      ? `${table("GIVEN", ({ h = 0 }) => h)}\n\ndef h(n):\n    return GIVEN[n]`
      : distanceText(
          plan,
          "AT[n], AT[goal]",
          "sqrt(2)",
          `${table("AT", ({ x = 0, y = 0 }) => `(${x}, ${y})`)}\n\n`,
        );
  return code(
    `# Each node's neighbours, and what the moves to them cost.
${table("EDGES", (_, from) => `{${edgesFrom(from).join(", ")}}`)}${ends(plan, name)}


def neighbours(n):
    return list(EDGES[n])


def cost(a, b):
    return EDGES[a][b]`,
    plan.bidirectional && "\n\ndef predecessors(n):\n    return [m for m in EDGES if n in EDGES[m]]",
    withHeuristic && `\n\n${heuristic}`,
  );
}
