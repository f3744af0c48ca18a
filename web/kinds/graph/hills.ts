import type { GraphScene } from "../../scene/types.ts";

/**
 * Gives each node a height, and adds each edge's climb to its cost. Costs downhill can fall below 0, while every
 * cycle costs what it did. The graph must be directed.
 */
export function withHills(scene: GraphScene): GraphScene {
  const { nodes, edges } = scene.graph;
  const highest = Math.ceil(1.5 * Math.max(...edges.map(({ cost = 1 }) => cost)));
  // Scattered, and the same each time for the same graph.
  const heights = new Map(
    nodes.map(({ id }, index) => [id, ((index + highest) ** 2 * 7919) % (highest + 1)]),
  );
  const climb = (from: string, to: string): number => (heights.get(to) ?? 0) - (heights.get(from) ?? 0);
  const hilly = edges.map(({ from, to, cost = 1 }) => ({ from, to, cost: cost + climb(from, to) }));
  return { ...scene, graph: { ...scene.graph, edges: hilly } };
}
