// Maps that the core made, as scenes.
import type { DraftHandle } from "#core";
import type { Cell, GraphEdge, GraphNode, Scene } from "../scene/types.ts";
import { checked } from "./handles.ts";

/** Deletes the handle. Throws its error, if it has one. */
export function takeDraft(draft: DraftHandle, name: (node: number) => string, directed: boolean): Scene {
  checked(draft);
  try {
    const { size, width, start, goal } = draft.header();
    if (width > 0) {
      const cells = draft.cells();
      const cell = (index: number): Cell => [index % width, Math.floor(index / width)];
      const rows = Array.from({ length: size / width }, (_, y) => cells.slice(y * width, (y + 1) * width));
      return { version: 1, grid: { rows }, start: cell(start), goal: cell(goal) };
    }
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
  } finally {
    draft.delete();
  }
}
