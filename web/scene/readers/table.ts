// A table as a spreadsheet saves it, without its title, empty rows and empty margins.
import { finish, type Work } from "../../jobs/work.ts";
import { inputError } from "../input-error.ts";
import type { ReadOptions } from "../reading.ts";
import { quote } from "../wording.ts";
import { isEdgeHeader } from "./columns.ts";
import { isMissing, isNoEdge, isNumber, type NumberReader, numberReader } from "./numbers.ts";
import { eachLine, firstLines, isComment, most } from "./parsed.ts";
import { arrayRows } from "./pasted-array.ts";
import { type Delimiter, delimiterOf, delimiters, textRows } from "./rows.ts";

export interface Row {
  line: number;
  /** Trimmed, and without the empty cells at the end. */
  cells: string[];
  /** How many cells there were with those. */
  width: number;
}

export interface Table {
  delimiter: Delimiter | "array";
  /** The first rows, enough to tell what kind of table this is. */
  head: [Row, ...Row[]];
  /** The rows above those. */
  titles: Row[];
  /** Visits the rows after the first `skip`, until `visit` returns `false`. */
  each(skip: number, visit: (row: Row) => unknown, keepEmptyRows?: boolean): void;
  /** The same, in steps. */
  walk(...given: Parameters<Table["each"]>): Work;
  /** Visits the titles too. */
  walkAll(visit: (row: Row) => unknown): Work;
  count(): number;
  number: NumberReader;
  warnings: string[];
}

const headRows = 100;

export function isMatrixValue(cell: string): boolean {
  return isNumber(cell) || isNoEdge(cell);
}

function rowOf(cells: string[], line: number, margin: number): Row {
  if (margin > 0 && cells.slice(0, margin).every((cell) => !cell)) cells.splice(0, margin);
  const width = cells.length;
  while (cells.at(-1) === "") cells.pop();
  return { line, cells, width };
}

/** In a matrix with blanks for "no edge", an empty row or column is a node. */
function isSparseMatrix(rows: readonly Row[]): boolean {
  const isSquare = rows.every(({ cells, width }) => width === rows.length && cells.every(isMatrixValue));
  return (
    isSquare &&
    rows.some(
      ({ cells }, index) =>
        cells.length > 0 && (!cells[index] || cells.includes("", cells.findIndex(Boolean))),
    )
  );
}

function isData({ cells }: Row): boolean {
  return isNumber(cells[2]) || cells.every((cell) => isMatrixValue(cell) || isMissing(cell));
}

export function sharesANode({ cells }: Row, body: readonly Row[]): boolean {
  const ends = cells.slice(0, 2).filter(Boolean);
  return body.some((row) => row.cells.slice(0, 2).some((cell) => ends.includes(cell)));
}

export function isEndMarker({ cells }: Row): boolean {
  return /^e/i.test(cells[0]) && /^(eof|end( of (the )?(input|file|data|graph))?)\.?$/i.test(cells.join(" "));
}

function isWords({ cells }: Row): boolean {
  return !cells.some(isNumber);
}

const titleWord = /^(the|my|graph|matrix|maze|input|exam(ple)?|exercise|problem|question|homework|table)$/i;

/** A title typed with spaces may have as many words as a row has cells. Names, unlike its words, are in one case. */
function isPhrase({ cells }: Row, below: readonly Row[]): boolean {
  const recurs = (cell: string) => below.some((row) => row.cells.slice(0, 2).includes(cell));
  const words = cells.filter((cell) => /^\p{L}{2}/u.test(cell));
  if (/^n m( [st])*$/i.test(cells.join(" "))) return below.every((row) => row.cells.every(isNumber));
  const smallWords = /^\p{Lu}\p{Ll}/u.test(cells[0])
    ? words.filter((word) => /^\p{Ll}+$/u.test(word) && !recurs(word))
    : [];
  if (below.length === 0) return false;
  // "Distances to Bucharest"
  if (words.some(recurs)) return smallWords.length > 1 && !cells.some(isNumber);
  return smallWords.length > 0 || words.some((word) => titleWord.test(word));
}

/** A title has words, and has neither the shape of the rows below it nor any of their nodes. */
function isTitle(row: Row, below: readonly Row[]): boolean {
  const { cells } = row;
  const usualLength = below.findLast((other) => !isEndMarker(other))?.cells.length ?? 0;
  if (!cells.some((cell) => /\p{L}{2}/u.test(cell))) return false;
  if (cells.filter(Boolean).length === 1)
    return usualLength > 1 || (most(below, (other) => other.cells.length > 1) && !sharesANode(row, below));
  if (usualLength < 2) return false;
  const isAboveMaze = below.every((other) => other.cells.every((cell) => /^[.#01SGE]$/.test(cell)));
  const mayLabelColumns =
    (cells.length === below.length || cells.length > 20) && !below[0].cells.includes(".");
  if (isAboveMaze && !mayLabelColumns && !isData(row) && usualLength > 3) return true;
  const isAboveHeader = below.length > 1 && below.findLastIndex(isWords) === 0;
  const isAboveSizes = below[0].width < usualLength && below[0].cells.every(isNumber);
  if ((isAboveHeader || isAboveSizes) && !isData(row)) return true;
  const isNamed = (cell: string) => !isMatrixValue(cell) && cells.includes(cell);
  if (below.some((other) => other.cells.slice(0, 2).some(isNamed))) return false;
  if (row.width === below[0].width || cells.length === usualLength) return false;
  return !isData(row) || below.every((other) => other.cells.every(isMatrixValue));
}

function countTitles(rows: readonly Row[], isSpaced: boolean): number {
  const top = rows.slice(0, 10);
  const firstData = top.findIndex(isData);
  const headers = top
    .slice(0, firstData === -1 ? undefined : firstData)
    .filter(
      ({ cells }) =>
        isEdgeHeader(cells) && !(isSpaced && /\bfrom \S+ to \S+$/.test(cells.join(" ")) && cells.length > 4),
    );
  // Under `source,target`, `v1,v2` is an edge.
  const last = headers.findLast((row, index) => index === 0 || !/\b[nv]\d\b/i.test(row.cells.join()));
  const header = last ? top.indexOf(last) : -1;
  // Among pairs of names, `u v` is an edge.
  if (header !== -1 && (rows[header].cells.length > 2 || rows[0].cells.length !== 2)) return header;
  const isContent = (row: Row, index: number) => {
    const below = rows.slice(index + 1);
    return !isTitle(row, below) && !(isSpaced && isPhrase(row, below));
  };
  return Math.max(0, top.findIndex(isContent));
}

/** A comment with no words in it may have been meant as a row that begins with a wall. */
function doubtfulComments(text: string): string[] {
  const warnings: string[] = [];
  eachLine(text.slice(0, 10_000), (content, line) => {
    if (/^#[\s,;][\d\s,;.#]*\d$/.test(content)) warnings.push(`Line ${line} was left out as a comment.`);
    return warnings.length === 0;
  });
  return warnings;
}

const matlab = /^(\s*(?:%.*\n\s*)*(?:\w+ *= *)?\[)([^[\]{}()'"]*;[^[\]{}()'"]*)\]/;

export function isMatlab(text: string): boolean {
  return matlab.test(text);
}

/** `[0 2; 2 0]` as `[[0 2], [2 0]]`. */
function fromMatlab(text: string): string {
  return text.replace(
    matlab,
    (_, start: string, rows: string) =>
      `${start.replace(/%.*/g, "")}[${rows.replace(/%.*/g, "").replace(/;\s*|\n/g, "]$&[")}]]`,
  );
}

/** In a grid, `#` is a wall and begins no comment. */
export function tableOf(text: string, hasComments = true, { separator, decimal }: ReadOptions = {}): Table {
  const warnings: string[] = [];
  const passOver = (data: string): void => {
    const warning = `What is outside the array, such as ${quote(data)}, was left out.`;
    if (!warnings.includes(warning)) warnings.push(warning);
  };
  const array = separator ? undefined : arrayRows(fromMatlab(text), passOver);
  const delimiter = separator
    ? delimiters[separator]
    : delimiterOf(firstLines(text, (line) => !hasComments || !isComment(line)));
  const source = array ?? textRows(text, delimiter, hasComments);

  const raw: Row[] = [];
  let filled = 0;
  finish(
    source((cells, line) => {
      const row = rowOf(cells, line, 0);
      if (row.cells.length > 0 || raw.length < headRows) raw.push(row);
      return row.cells.length === 0 || ++filled < headRows;
    }),
  );
  const isSparse = isSparseMatrix(raw);
  const indents = raw
    .filter(({ cells }) => cells.filter(Boolean).length > 1)
    .map(({ cells }) => cells.findIndex(Boolean));
  const margin = isSparse || indents.length === 0 ? 0 : Math.min(...indents);
  const rows = raw
    .filter(({ cells }) => isSparse || cells.length > 0)
    .map(({ cells, line, width }) => ({ ...rowOf(cells, line, margin), width: width - margin }));
  const titles = rows.splice(0, countTitles(rows, !array && delimiter === " "));
  const [first, ...others] = rows;
  if (!first) throw inputError("table-without-rows");

  warnings.push(...titles.map(({ cells, line }) => skippedTitle(cells.join(" ").trim(), line)));
  if (hasComments) warnings.push(...doubtfulComments(text));

  const walk: Table["walk"] = (skip, visit, keepEmptyRows = isSparse) => {
    let toSkip = titles.length + skip;
    return source((cells, line) => {
      const row = rowOf(cells, line, margin);
      if (row.cells.length === 0 && !isSparse)
        return !keepEmptyRows || toSkip > 0 || line < first.line || visit(row);
      return toSkip-- > 0 || visit(row);
    });
  };
  const each: Table["each"] = (...given) => finish(walk(...given));
  return {
    delimiter: array ? "array" : delimiter,
    head: [first, ...others],
    titles,
    each,
    walk,
    walkAll: (visit) => walk(-titles.length, visit, false),
    count() {
      if (filled < headRows) return rows.length;
      let count = 0;
      each(0, () => ++count);
      return count;
    },
    number: numberReader(text, array ? "," : delimiter, decimal),
    warnings,
  };
}

export function skippedTitle(title: string, line: number): string {
  return `Line ${line} (${quote(title)}) was taken for a title and left out.`;
}

/** The cells of a row, where a row such as `0110` has one for each digit. */
export function spread(row: Row): Row {
  const [only = ""] = row.cells;
  return row.cells.length === 1 && /^[01]{2,}$/.test(only)
    ? { ...row, cells: [...only], width: only.length }
    : row;
}

/** Sizes and counts above a table with commas are often typed with spaces. */
export function wordsOf({ cells }: Row): string[] {
  return cells.length === 1 ? cells[0].split(/\s+/) : cells;
}

/** The one or two numbers above a table that give its size, and how many rows they take. */
export function sizesOf({ head }: Table): { sizes: number[]; rows: number } {
  const usual = spread(head[head.length - 1]).cells.length;
  const sizes: number[] = [];
  let rows = 0;
  for (const row of head.slice(0, -1)) {
    const cells = wordsOf(row);
    const areSizes =
      cells.length > 0 && sizes.length + cells.length <= 2 && cells.every((cell) => /^[1-9]\d*$/.test(cell));
    if (!areSizes || spread(row).cells.length === usual) break;
    sizes.push(...cells.map(Number));
    rows++;
  }
  return { sizes, rows };
}
