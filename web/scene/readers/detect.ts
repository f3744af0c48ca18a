// Tells the format of a text that is only lines and columns, from their shape.

import { formatNames } from "../formats.ts";
import { choiceError, inputError } from "../input-error.ts";
import { limits } from "../limits.ts";
import type { Format, ReadChoice, ReadOptions } from "../reading.ts";
import { isEdgeHeader } from "./columns.ts";
import { isLetter, separatedTable, withoutTitle } from "./drawing.ts";
import { countsOf } from "./edge-counts.ts";
import { edgeNotationOf } from "./edges.ts";
import { looksLikeList } from "./list.ts";
import { labelsOf, withoutNotes } from "./matrix.ts";
import { neighbourRowsOf } from "./neighbour-rows.ts";
import { isMissing, isNoEdge, isNumber, isWhole } from "./numbers.ts";
import { firstLines, most } from "./parsed.ts";
import { arrayRows } from "./pasted-array.ts";
import { delimiterOf } from "./rows.ts";
import { hasBothHeadings } from "./sections.ts";
import { isMatlab, isMatrixValue, type Row, sizesOf, type Table, tableOf } from "./table.ts";

/** The likeliest format first, then any others that the file could be in. */
export type Detected = [Format, ...Format[]];

export function choiceOf(format: Format): ReadChoice {
  return { label: `Read as ${formatNames[format]}`, options: { format } };
}

function ask(code: "unclear-bits" | "unclear-square" | "unclear-numbers", formats: readonly Format[]): never {
  throw choiceError({}, formats.map(choiceOf), code, { formats });
}

/** Whether most lines are rows of a picture, and not words and numbers. */
function looksLikeDrawing(text: string): boolean {
  const lines = firstLines(withoutTitle(text));
  if (delimiterOf(lines) === "|") return false;
  for (let count = 0; count < 2 && lines.length > 1 && /^[\d\s,;x]+$/.test(lines[0]); count++) lines.shift();
  const wall = /^([^\dSGE,;])\1/iu.exec(lines[0] ?? "")?.[1];
  return most(lines, (line) => {
    if (!/[\s,;]/.test(line)) return !/\w(->|--?|:)\w/.test(line);
    if (wall && [...line].every((letter) => letter === wall || /[ SGE]/i.test(letter))) return true;
    const hasSymbol = /[^\p{L}\p{N}\p{M}\s,;"'.:∞–—−()<>-]|(^|\D)\.(?!\d)/u.test(line);
    const isFramed = /^([^\p{L}\p{N}"',;∞–—-]).*\1$/u.test(line) && !/\p{L}{3}/u.test(line);
    return isFramed || (hasSymbol && !/\p{L}{3}|\d\d/u.test(line) && !/^(#|%|\/\/)\s*\w+\s+\w/.test(line));
  });
}

/** Rows of 0 and 1 are a maze, unless they are square and have no start or goal in them. */
function detectWalls(table: Table, options: ReadOptions): Detected | undefined {
  const { sizes, rows: sizeRows } = sizesOf(table);
  const body = table.head.slice(sizeRows);
  const isPacked = body.every(({ cells }) => cells.length === 1);
  // NumPy writes 1 as `1.` or `1.000e+00`.
  const plain = (cell: string) => (isNumber(cell) && /[.e]/.test(cell) ? String(Number(cell)) : cell);
  const rows = body.map(({ cells }) =>
    isPacked ? [...cells[0].slice(0, limits.gridSide)] : cells.map(plain),
  );
  const cells = rows.flat().filter((cell) => !isMissing(cell));
  if (!cells.includes("0") || !cells.every((cell) => /^[01SGE]$/i.test(cell))) return undefined;
  const width = rows[0].length;
  const ends = cells.filter((cell) => !isWhole(cell));
  // Such are `S G 0` with `G E 1`, and `2 1` above `0 1 1`.
  const endsAreNames = ends.length * 2 > cells.length || ends.filter((cell) => /s/i.test(cell)).length > 1;
  const sizesAreCounts = width <= 3 && sizes[1] === rows.length && sizes[0] !== width;
  if (!isPacked && (endsAreNames || sizesAreCounts)) return undefined;
  const isSquare =
    ends.length === 0 &&
    width > 1 &&
    rows.every((row) => row.length === width) &&
    table.count() - sizeRows === width;
  if (!isSquare) return ["walls"];
  if (rows.flat().some((cell) => isMissing(cell) && isNoEdge(cell))) return undefined;
  if (options.wall !== undefined || sizes.length === 2) return ["walls", "matrix"];
  if (options.directed !== undefined || options.noEdge !== undefined) return ["matrix", "walls"];
  const isSimpleGraph = rows.every(
    (row, y) => row[y] === "0" && rows.every((other, x) => other[y] === row[x]),
  );
  return ask("unclear-bits", isSimpleGraph ? ["matrix", "walls"] : ["walls", "matrix"]);
}

/** Cells of one letter or a number each, with something among them that no graph would have. */
function isTableOfLetters(table: Table): boolean {
  const rows = table.head.slice(sizesOf(table).rows).map(({ cells }) => cells);
  const cells = rows.flat();
  if (!cells.every((cell) => isLetter(cell) || isNumber(cell))) return false;
  const isEven = rows.every((row) => row.length === rows[0].length);
  const isLastWall = (row: string[]) => row.slice(1).includes("#") && (isEven || row.at(-1) === "#");
  if (cells.includes(".") || rows.some(isLastWall)) return true;
  const letters = cells.filter((cell) => !isMatrixValue(cell) && cell !== "#");
  const hasOnlyEnds =
    letters.length > 0 &&
    /^s?[ge]?$/i.test(letters.sort((a, b) => Number(/s/i.test(b)) - Number(/s/i.test(a))).join(""));
  if (hasOnlyEnds)
    return (
      isEven &&
      rows.some((row) => row.length > 3 || (row.length === 3 && !isNumber(row[2])) || row[0] === "#")
    );
  const repeatsALetter = (row: string[]) =>
    row.some((cell, column) => !isMatrixValue(cell) && row.indexOf(cell) < column);
  // A node may be among its own neighbours.
  if (!isEven && neighbourRowsOf(table)) return false;
  return most(rows, (row) => row.length > 2 && !isNumber(row[2])) && rows.some(repeatsALetter);
}

function hasEmptyDiagonal(rows: readonly Row[], offset: number): boolean {
  return rows.every(({ cells }, index) => {
    const cell = cells[index + offset] ?? "";
    return isNoEdge(cell) || /^(0([.,]0*)?|-1|9{3,})$/.test(cell);
  });
}

/** Each name along the top is down the side too, once. */
function hasSameLabels(table: Table): boolean {
  const { top = [], hasSide, skip } = labelsOf(table);
  const sides = table.head.slice(skip).map(({ cells }) => cells[0] ?? "");
  const key = (names: readonly string[]) =>
    names
      .map((name) => name.toLowerCase())
      .sort()
      .join();
  // The first node of an adjacency list may have all the others as neighbours.
  const names = new Set(table.head[0].cells);
  const isName = (cell: string) => names.has(cell) && !isMatrixValue(cell) && cell !== "x";
  const holdsNames = most(table.head.slice(skip), ({ cells }) => isName(cells[1]));
  return (
    hasSide && !holdsNames && top.length > 2 && new Set(top).size === top.length && key(top) === key(sides)
  );
}

function isLabelledMatrix(table: Table, options: ReadOptions): boolean {
  const { top, hasSide, skip } = labelsOf(table);
  const body = table.head.slice(skip);
  const columns = new Set(top?.map((label) => label.toLowerCase()));
  const labelsAgree = hasSide && most(body, ({ cells }) => columns.has(cells[0]?.toLowerCase()));
  if (labelsAgree && (!table.head[skip - 1].cells[0] || options.noEdge !== undefined)) return true;
  if (hasSameLabels(table)) return true;
  if (body.length === 0 || !most(body, ({ cells }) => cells.slice(Number(hasSide)).every(isMatrixValue)))
    return false;
  if (labelsAgree) return true;
  if (top && !hasSide && isEdgeHeader(top)) return false;
  if (!top && !hasSide) return false;
  const size = top?.length ?? Math.max(...body.map(({ cells }) => cells.length)) - 1;
  return (
    size > 1 &&
    table.count() - skip === size &&
    ((size > 3 && !(top && hasSide)) || hasEmptyDiagonal(body, Number(hasSide)))
  );
}

function detectNumbers(table: Table, options: ReadOptions): Detected {
  const { sizes, rows: sizeRows } = sizesOf(table);
  const rows = table.head.slice(sizeRows);
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const size = width <= 3 && rows.length > 3 ? rows.length : table.count() - sizeRows;
  const isSquare =
    size > 1 && width <= size && rows.every((row) => row.width >= size || table.delimiter === "\t");
  const hasNoEdgeWords = rows.some(({ cells }) => cells.some((cell) => cell !== "" && isNoEdge(cell)));
  const couldBeEdges = rows.every(({ cells }) => isWhole(cells[0]) && isWhole(cells[1]));
  const isCounted = sizes.length === 2 && sizes[1] === size && width <= 3 && couldBeEdges;

  if (isCounted || options.counts !== undefined) return ["edges"];
  const hasCounts = !["far", "none", undefined].includes(countsOf(table)?.fit);
  if (!isSquare && neighbourRowsOf(table) && new Set(rows.map(({ cells }) => cells.length)).size > 2)
    return ["edges"];
  if (options.noEdge !== undefined || (hasNoEdgeWords && (isSquare || width > 3))) return ["matrix"];
  if (isSquare && hasEmptyDiagonal(rows, 0))
    return width <= 3 && couldBeEdges ? ["matrix", "edges"] : ["matrix"];
  if (
    sizes.length === 2 &&
    sizes.includes(width) &&
    sizes.includes(size) &&
    width > 2 &&
    rows.every((row) => row.width >= width)
  )
    return ["grid"];
  if (width <= 3) return isSquare && width === size && !hasCounts ? ["edges", "matrix", "grid"] : ["edges"];
  if (rows.length > 2 && hasEmptyDiagonal(rows, 0)) return ["matrix"];
  if (isSquare && width === size) return ask("unclear-square", ["matrix", "grid"]);
  const hasNotes =
    couldBeEdges && most(rows, ({ cells }) => cells.slice(3).some((cell) => /\p{L}{2}/u.test(cell)));
  if (hasNotes || (hasCounts && sizes.length !== 1)) return ["edges"];
  if (!couldBeEdges || (width > 5 && rows.every(({ cells }) => cells.every(isLetter)))) return ["grid"];
  return ask("unclear-numbers", ["grid", "edges"]);
}

function detectTable(text: string, options: ReadOptions): Detected {
  if (hasBothHeadings(text)) return ["edges"];
  const isDrawing = !arrayRows(text) && !isMatlab(text) && looksLikeDrawing(text);
  const separated = separatedTable(text);
  if (isDrawing || separated) {
    const walls = detectWalls(separated ?? tableOf(withoutTitle(text).replaceAll('"', "q"), false), options);
    if (walls) return walls;
    if (isDrawing || (separated && !hasSameLabels(separated) && isTableOfLetters(separated))) return ["grid"];
  }
  const table = tableOf(text, true, options);
  if (neighbourRowsOf(table)?.fit === "sure") return ["edges"];
  const walls = table.delimiter === "array" ? undefined : detectWalls(table, options);
  if (walls) return walls;
  if (isLabelledMatrix(withoutNotes(table), options)) return ["matrix"];
  if (isMatlab(text) && table.head.length === table.head[0].cells.length && options.noEdge === undefined)
    return ask("unclear-square", ["matrix", "grid"]);
  const isValue = (cell: string) => isMatrixValue(cell) || isMissing(cell) || /^[x×]$/.test(cell);
  const isNumbers = ({ cells }: Row) => most(cells, isValue) && cells.slice(0, 2).every(isValue);
  const hasHeader = !most(table.head[0].cells, isValue) && table.head[0].cells.length > 0;
  if (!hasHeader && most(table.head, (row) => row.cells.length === 0 || isNumbers(row)))
    return detectNumbers(table, options);
  const isWordGrid = table.delimiter === "array" && table.head[0].cells.length > 3;
  return [isWordGrid ? "grid" : "edges"];
}

export function detectLines(text: string, options: ReadOptions): Detected {
  const top = text.trimStart().slice(0, 1000);
  if (/^<(!doctype|html|\?xml|svg)/i.test(top)) throw inputError("web-page");
  if (/^(graph|flowchart) +(TD|TB|BT|LR|RL)\s/.test(top)) throw inputError("mermaid");
  if (edgeNotationOf(text)) return ["edges"];
  return looksLikeList(text) && !options.separator && !/^.{0,200}= *\[\s*\[/.test(top)
    ? ["list"]
    : detectTable(text, options);
}
