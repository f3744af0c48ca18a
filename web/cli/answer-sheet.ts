// The table of answer codes that a teacher has collected, as a form or a spreadsheet saved it.
import { inputError } from "./errors.ts";
import { cellsOf, delimiters, indices, isIdLike, isNameHeading } from "./sheet.ts";

export interface AnswerSheet {
  /** Empty if there is none. */
  header: string[];
  rows: string[][];
  /** The one with the most codes comes first. */
  codeColumns: number[];
  /** All the rest that hold anything. Any of them may name the student. */
  otherColumns: number[];
  /** Those of the rest whose headings say that they do, or else all of them. */
  nameColumns: number[];
}

const dash = "[ \\u00a0]{0,2}\\p{Pd}[ \\u00a0]{0,2}";
const gap = "[^\\p{L}\\d,;\\t]{0,3}";
const codePattern = (between: string): RegExp =>
  new RegExp(
    `(?<![\\p{L}\\d])(w[1-9il](?:${between}[a-z\\d]{4}){2,})(${between}[a-z\\d]{1,3}(?![\\p{L}\\d]))?`,
    "giu",
  );
/** As the page writes it, and as it may be retyped. An id or an address can look like the second. */
const [dashedCode, looseCode] = [codePattern(dash), codePattern(gap)];
const mostCodesInCell = 4;

/** Each way to read a code out of a cell, which may have words round it. Its checksum tells which is right. */
function codesIn(cell: string): string[] {
  // Each reading takes a map to try, and most cells hold the code alone, as it was copied.
  if (/^W1(-[A-Z\d]{1,4})+$/.test(cell)) return [cell];
  const found = [dashedCode, looseCode].flatMap((pattern) =>
    [...cell.matchAll(pattern)].slice(0, mostCodesInCell),
  );
  const readings = [...found.map(([whole]) => whole), ...found.map(([, withoutTail]) => withoutTail), cell];
  // Moodle writes a dash for no answer.
  return [...new Set(readings)].filter((code) => /[\p{L}\d]/u.test(code));
}

const hasDashedCode = (cell = ""): boolean => cell.search(dashedCode) >= 0;
const hasCode = (cell = ""): boolean =>
  hasDashedCode(cell) || (cell.search(looseCode) >= 0 && /\d/.test(cell) && !cell.includes("@"));

export function codesOf(row: string[], { codeColumns: [main, ...others] }: AnswerSheet): string[] {
  const cells = [row[main] ?? "", ...others.map((at) => row[at]).filter((cell) => hasCode(cell))];
  return cells.flatMap(codesIn);
}

const codeWords = "codes?|answers?|responses?|réponses?|antwort|respuesta|código";
const codeHeading = new RegExp(codeWords, "i");
const plainCodeHeading = new RegExp(`^(?:your |answer )*(?:${codeWords})\\W*\\d*$`, "i");
const namesStudents = (row: string[], except: number): boolean =>
  row.some((cell, at) => at !== except && !isIdLike(cell.replace(/^\d+\W|\s\d$/, "")) && isNameHeading(cell));

function weightAsCode(row: string[], column: number): number {
  const cell = row[column];
  if (!hasCode(cell)) return codeHeading.test(cell) && namesStudents(row, column) ? 0.01 : 0;
  // Under the wrong delimiter, a code shares its cell with the right one.
  return (hasDashedCode(cell) ? 1 : 0.5) / (/[,;\t]/.test(cell) ? 4 : 1);
}

/** The column with the most codes, or else one whose heading says so. */
function codeColumnOf(rows: string[][]): { column: number; weight: number } {
  const weights: number[] = [];
  for (const row of rows.filter((cells) => cells.filter(Boolean).length > 1)) {
    for (const column of row.keys()) weights[column] = (weights[column] ?? 0) + weightAsCode(row, column);
  }
  return weights.reduce((best, weight, column) => (weight > best.weight ? { column, weight } : best), {
    column: -1,
    weight: 0,
  });
}

/** -1 if there is none. A title may stand above it, and rows with no code below. In doubt, a row is a student's. */
function headerOf(rows: string[][], column: number): number {
  const firstCode = rows.findIndex((row) => hasCode(row[column]) || row.some((cell) => hasDashedCode(cell)));
  const above = firstCode < 0 ? rows : rows.slice(0, firstCode);
  const coded = rows.filter((row) => hasCode(row[column]));
  const idColumns = indices(coded[0]?.length ?? 0).filter(
    (at) => at !== column && coded.every((row) => isIdLike(row[at] ?? "")),
  );
  const signs = above.map((row) => {
    if (!row[column]) return 0;
    const hasWordsForIds = idColumns.length > 0 && idColumns.every((at) => row[at] && !isIdLike(row[at]));
    const signs = [
      namesStudents(row, column),
      plainCodeHeading.test(row[column]),
      hasWordsForIds && !/^\p{Ll}/u.test(row[column]),
    ];
    const count = signs.filter(Boolean).length;
    return count > 0 && codeHeading.test(row[column]) ? count + 1 : count;
  });
  return signs.reduce((best, count, at) => (count > (signs[best] ?? 0) ? at : best), -1);
}

export function readAnswerSheet(text: string): AnswerSheet {
  const { table, column } = delimiters
    .map((delimiter) => cellsOf(text, delimiter).map((row) => row.map((cell) => cell.trim())))
    .map((table) => ({ table, ...codeColumnOf(table) }))
    .reduce((best, other) => (other.weight > best.weight ? other : best));
  if (column < 0) throw inputError("no-answer-codes");

  const headerAt = headerOf(table, column);
  const header = table[headerAt] ?? [];
  const rows = table.slice(headerAt + 1);
  const filled = new Set([header, ...rows].flatMap((row) => [...row.keys()].filter((at) => row[at])));
  const withCodes = new Set([
    column,
    ...rows.flatMap((row) => [...row.keys()].filter((at) => hasDashedCode(row[at]))),
  ]);
  // One student may have put a code in the box for the name.
  const holdsNames = (at: number): boolean =>
    at !== column &&
    (!withCodes.has(at) || rows.some((row) => hasCode(row[column]) && row[at] && !hasCode(row[at])));
  const otherColumns = [...filled].filter(holdsNames).sort((a, b) => a - b);
  const named = otherColumns.filter((at) => isNameHeading(header[at]));
  return {
    header,
    rows,
    codeColumns: [...withCodes],
    otherColumns,
    nameColumns: named.length > 0 ? named : otherColumns,
  };
}
