// A sliding puzzle as rows of tiles, with or without a first line for its size. A second board is the goal.
import { isBoard, missingTile, solvedBoard, tileOf, wordsOf } from "../../kinds/puzzle/tiles.ts";
import { InputError, inputError } from "../input-error.ts";
import { limits } from "../limits.ts";
import type { LeftOut } from "../reading.ts";
import { quote } from "../wording.ts";
import { eachLine, errorAt, isComment, type Parsed } from "./parsed.ts";

/** Two of the largest boards are far shorter, even with notes. */
const longest = 5000;

export function readPuzzle(text: string): Parsed {
  const most = limits.puzzleSide;
  if (text.length > longest) throw inputError("puzzle-shape", { most });
  const leftOut: LeftOut[] = [];
  let rows: { words: string[]; line: number }[] = [];
  eachLine(text, (content, line) => {
    const isTitle =
      rows.length === 0 && /\p{L}{3}/u.test(content.replace(/none/gi, "")) && !content.includes("[");
    if (isComment(content) || isTitle) leftOut.push({ what: quote(content), line });
    else
      for (const row of content.replace(/^\w+ *=/, "").split(/[/\])]/))
        rows.push({ words: wordsOf(row), line });
    rows = rows.filter(({ words }) => words.length > 0);
  });
  const first = rows[0]?.words ?? [];
  const hasSize =
    rows.length > 1 &&
    first.length <= 2 &&
    first.every((word) => /^[2-5]$/.test(word)) &&
    (first.length !== rows[1].words.length ||
      missingTile(rows.flatMap(({ words }) => words.map(tileOf))) >= 0) &&
    rows[0].line < rows[1].line;
  const sizes = hasSize ? (rows.shift()?.words.map(Number) ?? []) : [];
  const isPacked = rows.every(({ words }) => words.length === 1);
  const table = rows.map(({ words, line }) =>
    (isPacked ? [...words[0]] : words).map((word) => {
      if (Number.isNaN(tileOf(word))) throw errorAt(line, "not-a-tile", { found: word });
      return tileOf(word);
    }),
  );
  const tiles = table.flat();
  const hasGoal =
    table.length % 2 === 0 &&
    tiles.filter((tile) => tile === 0).length === 2 &&
    tiles.filter((tile) => tile === 1).length === 2;
  const squares = tiles.length / (hasGoal ? 2 : 1);
  const width = table[0]?.length === squares ? (sizes.at(-1) ?? Math.sqrt(squares)) : table[0]?.length;
  const ragged = table.findIndex((row) => row.length !== table[0].length);
  if (ragged >= 0)
    throw errorAt(rows[ragged].line, "ragged-tiles", { count: table[ragged].length, width: table[0].length });
  const puzzle = { width, height: squares / width };
  const sides = Object.values(puzzle);
  if (!sides.every((side) => Number.isInteger(side) && side >= 2 && side <= most))
    throw inputError("puzzle-shape", { most });
  if (hasSize && sizes[0] * (sizes[1] ?? sizes[0]) !== squares) throw inputError("puzzle-size-line", puzzle);
  const [start, goal] = [tiles.slice(0, squares), hasGoal ? tiles.slice(squares) : solvedBoard(puzzle)];
  for (const [end, board] of Object.entries({ start, goal }))
    if (!isBoard(puzzle, board)) throw inputError("tile-missing", { end, squares, tile: missingTile(board) });
  const remarks = [
    hasGoal ? "the second board is the goal" : "the goal counts up from 1, with the blank last",
  ];
  return { scene: { version: 1, puzzle, start, goal }, warnings: [], leftOut, remarks };
}

/** The number of squares, if the text reads as a puzzle, and otherwise 0. */
export function squaresIn(text: string): number {
  try {
    return readPuzzle(text).scene.start?.length ?? 0;
  } catch (error) {
    if (error instanceof InputError) return 0;
    throw error;
  }
}
