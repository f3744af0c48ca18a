// Brings a grid into one form, whether it is drawn, a table or a pasted array: text with one letter to a cell.
import type { Work } from "../../jobs/work.ts";
import { InputError, inputError } from "../input-error.ts";
import { limits } from "../limits.ts";
import { isMissing, isNumber } from "./numbers.ts";
import { eachLine, errorAt, firstLines, most } from "./parsed.ts";
import { type Row, sizesOf, skippedTitle, type Table, tableOf } from "./table.ts";

export interface Drawing {
  text: string;
  /** Each cell of several characters, such as `10` or `wall`, and the letter that stands for it. */
  standIns: Map<string, string>;
  /** The cost of each such cell that is a number. */
  costs: Map<string, number>;
  /** With more costs than there are letters: those of the cells that are drawn as `costMark`, in reading order. */
  cellCosts?: number[];
  warnings: string[];
}

export const terrainLetters = [
  ..."abcdefghijklmnopqrstuvwxyzABCDEFHIJKLMNOPQRTUVWXYZ!$%&'()*+,-/:;<=>?@[]^_`{|}~",
];
export const tooManyKinds = (): InputError =>
  inputError("too-many-terrains", { limit: terrainLetters.length });
const firstPrivateLetter = 0xe000;
export const costMark = "\uf8ff";

export function isLetter(cell: string): boolean {
  return /^.?$/u.test(cell);
}

/** The text with its title lines left empty, so that the others keep their numbers. */
export function withoutTitle(text: string, warnings: string[] = []): string {
  const usualLength = firstLines(text).at(-1)?.length;
  let rest = text;
  let titles = 0;
  eachLine(text, (content, line) => {
    if (
      content.length > 200 ||
      content.length === usualLength ||
      /[.#%]{2}/.test(content.replace(/^#+ /, ""))
    )
      return false;
    if (!/\p{L}{3}/u.test(content) || new Set(content.match(/[^\P{L}SGE]/gu)).size < 3) return false;
    warnings.push(skippedTitle(content, line));
    rest = rest.replace(content, "");
    return ++titles < 3;
  });
  return rest;
}

/** The table of a grid whose cells have something between them. */
export function separatedTable(text: string): Table | undefined {
  let table: Table;
  try {
    table = tableOf(text, false);
  } catch (error) {
    // A drawing may use quotes as letters.
    if (error instanceof InputError && !/[[{(]\s*[[{("']/.test(text.slice(0, 2000))) return undefined;
    throw error;
  }
  if (table.delimiter === "array") return table;
  const rows = table.head.slice(sizesOf(table).rows);
  const isCell = (cell: string) => isLetter(cell) || isNumber(cell) || isMissing(cell);
  if (table.delimiter !== " ") {
    return most(
      rows,
      ({ cells, width }) => width > 1 && cells.every((cell) => isCell(cell) || /^\w+$/.test(cell)),
    )
      ? table
      : undefined;
  }
  if (!most(rows, ({ cells }) => cells.length > 1) || !rows.every(({ cells }) => cells.every(isCell)))
    return undefined;
  // With nothing but walls and ends, the spaces are the floor.
  const kinds = new Set(rows.flatMap(({ cells }) => cells.filter((cell) => !/^[SGE]$/i.test(cell))));
  return kinds.size > 1 || [...kinds].some((cell) => cell === "." || isNumber(cell)) ? table : undefined;
}

/** `meant` are the cells that the caller gives a meaning. */
function* drawTable(table: Table, meant: object, cellCosts?: number[]): Work<Drawing> {
  const standIns = new Map<string, string>();
  const costs = new Map<string, number>();
  const standInFor = (cell: string): string => {
    const standIn = standIns.get(cell) ?? String.fromCharCode(firstPrivateLetter + standIns.size);
    if (standIns.set(cell, standIn).size > terrainLetters.length) throw tooManyKinds();
    return standIn;
  };
  const has = (cell: string) => table.head.some(({ cells }) => cells.includes(cell));
  const hasBlanks = has("");
  // Beside another letter for floor, an empty cell is an unknown letter. It must not pass for a margin.
  const blankIsFloor = hasBlanks && !has(".") && !has("0");
  const oneMayBeWall = blankIsFloor && !has("#");
  const letterOf = (cell: string, line: number): string => {
    if (!cell) return blankIsFloor ? "." : standInFor(" ");
    if (cell === "1" && oneMayBeWall) return standInFor(cell);
    if (cell.length === 1 || isLetter(cell)) return cell;
    const number = table.number(cell, line);
    if (number !== undefined && /^\d$/.test(String(number))) return String(number);
    if (number !== undefined && number > 0) {
      if (cellCosts && !Object.hasOwn(meant, cell)) {
        cellCosts.push(number);
        return costMark;
      }
      costs.set(cell, number);
    }
    return standInFor(cell);
  };

  const sizeRows = sizesOf(table).rows;
  const lengths = table.head.slice(sizeRows).map(({ cells }) => cells.length);
  const width = hasBlanks ? Math.max(...lengths) : lengths[0];
  const draw = ({ cells, line, width: written }: Row): string => {
    const isRagged = hasBlanks ? written < width && table.delimiter !== "\t" : cells.length !== width;
    if (isRagged) throw errorAt(line, "ragged-table", { count: cells.length, width });
    while (cells.length < width) cells.push("");
    return cells.map((cell) => letterOf(cell, line)).join("");
  };
  let text = "";
  let lastLine = 1;
  let rowCount = 0;
  const append = (row: Row): void => {
    if (row.cells.length > limits.gridSide || ++rowCount > limits.gridSide + sizeRows) {
      throw errorAt(row.line, "grid-table-too-large", { limit: limits.gridSide });
    }
    // Each row keeps its line, for messages.
    text += "\n".repeat(Math.max(row.line - lastLine, text ? 1 : 0));
    text += rowCount > sizeRows ? draw(row) : row.cells.join(" ");
    lastLine = row.line;
  };
  yield* table.walk(0, append, blankIsFloor);
  return { text, standIns, costs, cellCosts, warnings: table.warnings };
}

export function* drawingOf(text: string, meant: object = {}): Work<Drawing> {
  const table = separatedTable(text);
  try {
    if (table) return yield* drawTable(table, meant);
  } catch (error) {
    if (!(error instanceof InputError && error.code === "too-many-terrains")) throw error;
    return yield* drawTable(table as Table, meant, []);
  }
  const warnings: string[] = [];
  return { text: withoutTitle(text, warnings), standIns: new Map(), costs: new Map(), warnings };
}
