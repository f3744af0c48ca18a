// The formats that the core reads: text grids, Moving AI and DIMACS.

import type { Fault } from "../errors/fault.ts";
import { choiceError, errorFrom, type InputError, inputError } from "../scene/input-error.ts";
import { drawingOf, legendOf } from "../scene/readers/drawing.ts";
import type { Parsed } from "../scene/readers/parsed.ts";
import { type LetterMeaning, letterRoles, type ReadOptions } from "../scene/reading.ts";
import type { Cell, Graph, GridScene } from "../scene/types.ts";

import type { Core } from "./core.ts";

export function orThrow<Value extends object>(outcome: Value | { fault: unknown }): Value {
  if ("fault" in outcome) throw errorFrom(outcome.fault as Fault);
  return outcome;
}

function rowsOf({ width, cells }: { width: number; cells: Uint8Array }): string[] {
  const text = new TextDecoder().decode(cells);
  return Array.from({ length: text.length / width }, (_, y) => text.slice(y * width, (y + 1) * width));
}

function askAbout(letter: string, [x, y]: Cell, line: number, given: ReadOptions["letters"]): InputError {
  const labels = { wall: "A wall", open: "Open floor", start: "The start", goal: "A goal" };
  return choiceError(
    { line, cell: [x, y] },
    letterRoles.map((role) => ({ label: labels[role], options: { letters: { ...given, [letter]: role } } })),
    "unclear-letter",
    { letter, x, y },
  );
}

export function readGrid(core: Core, text: string, format: "grid" | "walls", options: ReadOptions): Parsed {
  const drawing = drawingOf(text);
  const wall = options.wall ?? 1;
  const usual: Iterable<[string, LetterMeaning]> =
    format === "walls"
      ? [
          [String(wall), "wall"],
          [String(1 - wall), "open"],
        ]
      : drawing.costs;
  const given = new Map([...usual, ...Object.entries(options.letters ?? {})]);
  const { letters, meanings, costs } = legendOf(drawing, given);
  const grid = orThrow(core.readTextGrid(drawing.text, letters, meanings));
  if (grid.unknown) {
    const { letter, cell, line } = grid.unknown;
    const written = [...drawing.standIns].find(([, standIn]) => standIn === letter)?.[0] ?? letter;
    throw askAbout(written, cell, line, options.letters);
  }

  const { start, goals } = grid;
  const scene: GridScene = {
    version: 1,
    grid: { rows: rowsOf(grid), ...(Object.keys(costs).length > 0 && { costs }) },
    ...(start && { start }),
    ...(goals.length > 1 ? { goals } : goals.length === 1 && { goal: goals[0] }),
  };
  const remarks = grid.isPacman ? ["a Pacman layout"] : [];
  if (goals.length > 1) remarks.push(`a search ends at the first of ${goals.length} goals that it takes`);
  const parsed = { scene, remarks, warnings: [...drawing.warnings, ...grid.warnings] };
  if (format === "grid") return parsed;
  return {
    ...parsed,
    zero: wall === 1 ? "open" : "wall",
    alternatives: [{ label: `Read ${1 - wall} as the wall`, options: { format, wall: wall === 1 ? 0 : 1 } }],
  };
}

export function readMovingAi(core: Core, text: string): Parsed {
  const rows = rowsOf(orThrow(core.readMovingAiMap(text)));
  return { scene: { version: 1, grid: { rows }, rules: { moves: 8 } }, warnings: [] };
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
