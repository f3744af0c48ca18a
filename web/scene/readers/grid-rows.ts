// Turns the lines of a drawn grid into a scene's rows, start and goals.
import type { Work } from "../../jobs/work.ts";
import { inputErrorAt } from "../input-error.ts";
import { limits } from "../limits.ts";
import type { Cell } from "../types.ts";
import { type Legend, pacmanExtras, withUsualMeanings } from "./grid-letters.ts";
import { checkSide, countLetters, fits, headerOf, type Line, linesOf, Survey } from "./grid-survey.ts";
import { UnknownLetters } from "./letter-question.ts";
import { errorAt } from "./parsed.ts";

const codeOf = (letter: string): number => letter.codePointAt(0) as number;
const [space, floor, startMark, goalMark] = [..." .SG"].map(codeOf);

class RowWriter {
  readonly rows: string[] = [];
  readonly goals: Cell[] = [];
  readonly unknown = new UnknownLetters();
  start: Cell | undefined;
  /** By code point, with 0 for no meaning. A `Map` would be too slow for millions of cells. */
  readonly #meanings: Uint8Array;
  readonly #row: Uint8Array;
  readonly #asWritten: (letter: string) => string;
  readonly #decoder = new TextDecoder();

  constructor(width: number, legend: Legend, asWritten: (letter: string) => string) {
    this.#meanings = new Uint8Array(1 + [...legend.keys()].map(codeOf).reduce((a, b) => Math.max(a, b)));
    for (const [letter, meaning] of legend) this.#meanings[codeOf(letter)] = codeOf(meaning);
    this.#row = new Uint8Array(width);
    this.#asWritten = asWritten;
  }

  /** A short row is filled up with spaces. */
  add(letters: string, line: number): void {
    const row = this.#row;
    const meanings = this.#meanings;
    for (let x = 0, at = 0; x < row.length; x++) {
      const code = at < letters.length ? (letters.codePointAt(at) as number) : space;
      at += code > 0xffff ? 2 : 1;
      const meaning = meanings[code];
      if (!meaning) {
        const y = this.rows.length;
        const isOnEdge = y === 0 || x === 0 || x === row.length - 1;
        this.unknown.note(this.#asWritten(String.fromCodePoint(code)), x, y, line, isOnEdge);
      }
      const isEnd = meaning === startMark || meaning === goalMark;
      if (isEnd) this.#addEnd(meaning, [x, this.rows.length], line);
      row[x] = isEnd ? floor : meaning;
    }
    this.rows.push(this.#decoder.decode(row));
  }

  #addEnd(mark: number, cell: Cell, line: number): void {
    if (mark === startMark) {
      if (this.start) throw inputErrorAt({ line, cell }, "second-start", { first: this.start, second: cell });
      this.start = cell;
    } else if (this.goals.push(cell) > limits.goals) {
      throw errorAt(line, "grid-over-limit", {
        count: this.goals.length,
        things: "goals",
        limit: limits.goals,
      });
    }
  }
}

function* addFullRows(writer: RowWriter, survey: Survey): Work<string[]> {
  const [top] = survey.lines;
  const ragged = survey.raggedLine();
  if (ragged)
    throw errorAt(ragged.number, "ragged-drawing", {
      count: ragged.width,
      topLine: top.number,
      width: top.width,
    });
  for (const { content, number } of survey.lines) {
    writer.add(content, number);
    yield writer.rows.length / survey.lines.length;
  }
  return [];
}

/** Editors strip the spaces that end a line, so here a short row ends in floor. Gives what it assumed. */
function* addSpacedRows(writer: RowWriter, survey: Survey, lines: Iterable<Line>): Work<string[]> {
  const { left, right } = survey;
  let [shortLine, blankLine, innerBlankLine] = [0, 0, 0];
  for (const line of lines) {
    const { whole, content, indent, number } = line;
    const isShort = countLetters(whole) < right;
    if (isShort && !content) {
      if (writer.rows.length > 0) blankLine = number;
      continue;
    }
    checkSide(writer.rows.length + 1, "rows", line);
    if (isShort) shortLine ||= number;
    innerBlankLine ||= blankLine;
    writer.add(whole.slice(left, indent + content.length), number);
    yield Math.min(1, writer.rows.length / survey.lines.length);
  }
  const warnings = left > 0 ? ["The spaces that begin every line were read as a margin."] : [];
  if (shortLine) warnings.push(`Short rows, as on line ${shortLine}, were filled up with spaces.`);
  if (innerBlankLine) warnings.push(`Blank lines, as on line ${innerBlankLine}, were not read as rows.`);
  return warnings;
}

export interface GridRows {
  rows: string[];
  start: Cell | undefined;
  goals: Cell[];
  isPacman: boolean;
  warnings: string[];
}

/** Reads text with one letter to a cell: a plain grid, a maze with spaces for floor, or a Pacman layout. */
export function* rowsOfDrawing(
  text: string,
  given: Legend,
  standIns: ReadonlyMap<string, string>,
): Work<GridRows> {
  const header = headerOf(text);
  const survey = new Survey(text, header?.lastLine);
  yield;
  const { isPacman, lines } = survey;
  const legend = withUsualMeanings(given, survey);
  // Where dots are the floor, a short row is a mistake. A Pacman layout has a wall all round.
  const isSpaced = !isPacman && legend.has(" ") && survey.hasSpaceCells();
  const width = isSpaced ? survey.right - survey.left : lines[0].width;
  checkSide(width, "columns", lines[0]);

  const written = new Map([...standIns].map(([cell, standIn]) => [standIn, cell]));
  const writer = new RowWriter(width, legend, (letter) => written.get(letter) ?? letter);
  const warnings = isSpaced
    ? yield* addSpacedRows(writer, survey, linesOf(text, header?.lastLine))
    : yield* addFullRows(writer, survey);
  const { rows, start, goals, unknown } = writer;
  if (unknown.tallies.size > 0) {
    // Ends stand on floor. A lone 2 or 3 is more likely a code than a cost.
    const count = (letter: RegExp) => rows.slice(0, 64).join("").match(letter)?.length ?? 0;
    unknown.known = {
      wall: count(/#/g) > 0,
      open: count(/\./g) > goals.length + Number(start !== undefined),
      start: start !== undefined,
      goal: goals.length > 0,
      terrain: count(/[2-9]/g) > 2,
    };
    throw unknown;
  }
  if (header?.sizes && !fits(header.sizes, width, rows.length)) {
    const { number, content } = header.lastLine;
    throw errorAt(number, "wrong-grid-size", { written: content, width, height: rows.length });
  }
  if (isPacman && survey.hasAny(pacmanExtras)) warnings.push("Ghosts and capsules were read as floor.");
  return { rows, start, goals, isPacman, warnings };
}
