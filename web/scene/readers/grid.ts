// A grid as text: a drawing, a table of cells or a pasted array.
import type { Work } from "../../jobs/work.ts";
import type { LetterMeaning, ReadOptions } from "../reading.ts";
import type { GridScene } from "../types.ts";
import { cellCostsOf } from "./cell-costs.ts";
import { drawingOf } from "./drawing.ts";
import { legendOf } from "./grid-letters.ts";
import { rowsOfDrawing } from "./grid-rows.ts";
import { askingAboutLetters } from "./letter-question.ts";
import type { Parsed } from "./parsed.ts";
import { withoutSpacing } from "./spaced-maze.ts";

function* readCells(text: string, format: "grid" | "walls", options: ReadOptions): Work<Parsed> {
  const drawing = yield* drawingOf(text, options.letters);
  yield;
  const wall = options.wall ?? 1;
  const usual: Iterable<[string, LetterMeaning]> =
    format === "walls"
      ? [
          [String(wall), "wall"],
          [String(1 - wall), "open"],
        ]
      : drawing.costs;
  const given = new Map([...usual, ...Object.entries(options.letters ?? {})]);
  const { legend, costs } = legendOf(drawing, given);
  yield;
  // A file that was saved twice can have a second byte-order mark.
  const grid = yield* rowsOfDrawing(drawing.text.replace(/^\ufeff/, ""), legend, drawing.standIns);

  const { rows, start, goals } = grid;
  const scene: GridScene = {
    version: 1,
    grid: {
      rows,
      ...(Object.keys(costs).length > 0 && { costs }),
      ...(drawing.cellCosts && { cellCosts: yield* cellCostsOf(rows, drawing.cellCosts) }),
    },
    ...(start && { start }),
    ...(goals.length > 1 ? { goals } : goals.length === 1 && { goal: goals[0] }),
  };
  const remarks = grid.isPacman ? ["a Pacman layout"] : [];
  if (goals.length > 1)
    remarks.push(
      `a search ends at the first of ${goals.length} goals that it takes, unless it must visit them all`,
    );
  const parsed = { scene, remarks, warnings: [...drawing.warnings, ...grid.warnings] };
  if (format === "grid") return parsed;
  return {
    ...parsed,
    zero: wall === 1 ? "open" : "wall",
    alternatives: [{ label: `Read ${1 - wall} as the wall`, options: { format, wall: wall === 1 ? 0 : 1 } }],
  };
}

export function readGrid(text: string, format: "grid" | "walls", options: ReadOptions): Work<Parsed> {
  const unspaced = withoutSpacing(text) ?? text;
  return askingAboutLetters(
    (letters) => readCells(unspaced, format, { ...options, letters }),
    options.letters,
  );
}
