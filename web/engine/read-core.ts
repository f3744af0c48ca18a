// The formats that the core reads: Moving AI and DIMACS.

import type { Fault } from "../errors/fault.ts";
import { errorFrom, inputError } from "../scene/input-error.ts";
import { withoutHeights } from "../scene/readers/octile-corner.ts";

import type { Parsed } from "../scene/readers/parsed.ts";
import type { Graph } from "../scene/types.ts";

import type { Core } from "./core.ts";

export function orThrow<Value extends object>(outcome: Value | { fault: unknown }): Value {
  if ("fault" in outcome) throw errorFrom(outcome.fault as Fault);
  return outcome;
}

function rowsOf({ width, cells }: { width: number; cells: Uint8Array }): string[] {
  const text = new TextDecoder().decode(cells);
  return Array.from({ length: text.length / width }, (_, y) => text.slice(y * width, (y + 1) * width));
}

export function readMovingAi(core: Core, written: string): Parsed {
  const { text, remarks } = withoutHeights(written);
  const rows = rowsOf(orThrow(core.readMovingAiMap(text)));
  return { scene: { version: 1, grid: { rows }, rules: { moves: 8 } }, remarks, warnings: [] };
}

export function readDimacs(core: Core, text: string): Parsed {
  const { nodeCount, ends, costs } = orThrow(core.readDimacsGraph(text));
  const ids = Array.from({ length: nodeCount }, (_, index) => String(index + 1));
  const edges = Array.from({ length: costs.length }, (_, arc) => ({
    from: ids[ends[2 * arc]],
    to: ids[ends[2 * arc + 1]],
    cost: costs[arc],
  }));
  return {
    scene: { version: 1, graph: { directed: true, nodes: ids.map((id) => ({ id })), edges } },
    warnings: [],
  };
}

export function withCoordinates(core: Core, graph: Graph, text: string): Graph {
  const points = orThrow(core.readDimacsCoordinates(text, graph.nodes.length));
  const nodes = graph.nodes.map(({ id, h }) => {
    const at = 2 * (Number(id) - 1);
    if (points[at] === undefined) {
      throw inputError("node-not-numbered", { node: id });
    }
    const node = { id, x: points[at], y: points[at + 1] };
    return h === undefined ? node : { ...node, h };
  });
  return { ...graph, nodes };
}
