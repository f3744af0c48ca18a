// What the pointer and the keys both do to a graph.
import type { Gesture, NodeOrEdge, Spot } from "../../../canvas/input/gestures.ts";
import type { GraphScene, Scene } from "../../../scene/types.ts";
import { addEdge, moveNode, removeEdge, removeNode } from "../edits.ts";
import { geometryOf } from "../layout/geometry.ts";

/** Above this many nodes and edges, building the graph again for each move of a drag is too slow. */
const mostLiveParts = 10_000;

export function dragNode(scene: GraphScene, from: Spot): Gesture {
  const { nodes, edges } = scene.graph;
  const { xs, ys } = geometryOf(scene.graph);
  const [dx, dy] = [xs[from.node] - from.point[0], ys[from.node] - from.point[1]];
  const to = ({ point }: Spot): Scene => moveNode(scene, from.node, [point[0] + dx, point[1] + dy]);
  return { kind: "node", from, to, isLive: nodes.length + edges.length <= mostLiveParts };
}

/** Coming back to the first node makes a loop. The new edge's form opens, for its cost. */
export function connect(scene: GraphScene, from: Spot): Gesture {
  const { nodes, edges } = scene.graph;
  const to = ({ node }: Spot): Scene =>
    node < 0 ? scene : addEdge(scene, { from: nodes[from.node].id, to: nodes[node].id, cost: 1 });
  return { kind: "edge", from, to, isLive: false, opens: { kind: "edge", index: edges.length } };
}

export function targetAt({ node, edge }: Spot): NodeOrEdge | null {
  if (edge >= 0) return { kind: "edge", index: edge };
  return node >= 0 ? { kind: "node", index: node } : null;
}

export function removeNodeOrEdge(scene: GraphScene, { kind, index }: NodeOrEdge): Scene {
  return kind === "node" ? removeNode(scene, index) : removeEdge(scene, index);
}
