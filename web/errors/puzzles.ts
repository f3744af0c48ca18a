// What can be wrong with a sliding puzzle.
import { counted, quote } from "../scene/wording.ts";
import type { Catalogue } from "./fault.ts";

export interface Board {
  end: string;
  squares: number;
}

const rule = ({ squares }: Pick<Board, "squares">): string =>
  `each of 0 to ${squares - 1} once, row by row, with 0 for the blank.`;

export const puzzleErrors = {
  "wrong-tile-count": (board: Board & { count: number }) =>
    `The ${board.end} has ${counted(board.count, "tile")}, and needs ${board.squares}: ${rule(board)}`,
  "tile-missing": (board: Board & { tile: number }) =>
    `The ${board.end} has no ${board.tile}. It needs ${rule(board)}`,
  "not-a-tile": ({ found }: { found: string }) =>
    `${quote(found)} is no tile. Use numbers, with 0 or _ for the blank.`,
  "ragged-tiles": ({ count, width }: { count: number; width: number }) =>
    `This row has ${counted(count, "tile")}, but the first has ${width}. Write the blank as 0 or _.`,
  "puzzle-shape": ({ most }: { most: number }) =>
    `A puzzle has 2 to ${most} rows, of 2 to ${most} tiles each.`,
  "puzzle-size-line": ({ width, height }: { width: number; height: number }) =>
    `The first line gives another size than the ${height} rows of ${width} tiles below it.`,
  "work-not-board": (board: { found: string; squares: number }) =>
    `${quote(board.found)} is not a board. A board has ${rule(board)}`,
  "too-many-boards": () =>
    "A puzzle of over nine squares has millions of boards or more, too many to work out their true costs. Its heuristics are consistent at every size.",
  "no-personal-puzzles": () =>
    "Personal problems cannot be made on a puzzle. Set one board for all students.",
  "needs-map": () => "This needs a grid or a graph, and cannot be done on a puzzle.",
} satisfies Catalogue;
