// The table of answer codes that a teacher has collected, as a form or a spreadsheet saved it.
import Papa from "papaparse";
import { inputError } from "../scene/input-error.ts";

export interface AnswerSheet {
  /** The headings of the columns that may name a student. */
  headings: string[];
  rows: { names: string[]; code: string }[];
  /** How it was read, in a sentence. */
  summary: string;
}

const looksLikeCode = (cell = ""): boolean =>
  /^\W*w[1-9il]([^\w,;\t]*[a-z\d]{4}){2}[^,;\t]*$/i.test(cell) && /\d/.test(cell);
const codeHeading = /code|answer/i;
const nameHeading = /student|name|mail|user|login|(?<![a-z])id(?![a-z])/i;

function cellsOf(text: string, delimiter: string): string[][] {
  const parse = (part: string) => Papa.parse<string[]>(part, { delimiter, newline: "\n" });
  const whole = parse(text);
  // One stray quote would otherwise swallow the rows of all the students below it.
  const rows =
    whole.errors.length === 0 ? whole.data : text.split("\n").map((line) => parse(line).data[0] ?? []);
  return rows.map((row) => row.map((cell) => cell.trim())).filter((row) => row.some(Boolean));
}

/** The column with the most codes, or else one whose heading says so. */
function codeColumnOf(rows: string[][]): { column: number; weight: number } {
  const weights: number[] = [];
  for (const row of rows.filter((cells) => cells.filter(Boolean).length > 1)) {
    row.forEach((cell, column) => {
      const weight = looksLikeCode(cell)
        ? 1
        : codeHeading.test(cell) && row.some((other) => other !== cell && nameHeading.test(other))
          ? 0.01
          : 0;
      weights[column] = (weights[column] ?? 0) + weight;
    });
  }
  return weights.reduce((best, weight, column) => (weight > best.weight ? { column, weight } : best), {
    column: -1,
    weight: 0,
  });
}

/** -1 if there is none. A title may stand above it, and rows with no code below. */
function headerOf(rows: string[][], column: number): number {
  const firstCode = rows.findIndex((row) => looksLikeCode(row[column]));
  const above = firstCode < 0 ? rows : rows.slice(0, firstCode);
  const isWords = (row: string[]): boolean =>
    /^\D+$/.test(row[column] ?? "") && row.filter(Boolean).length > 1;
  const named = above.findIndex(
    (row) =>
      row[column] &&
      row.some((cell, at) => at !== column && nameHeading.test(cell)) &&
      (codeHeading.test(row[column]) || isWords(row)),
  );
  return named >= 0 ? named : above.findIndex(isWords);
}

export function readAnswerSheet(text: string): AnswerSheet {
  const { rows, column } = [",", ";", "\t"]
    .map((delimiter) => cellsOf(text, delimiter))
    .map((rows) => ({ rows, ...codeColumnOf(rows) }))
    .reduce((best, other) => (other.weight > best.weight ? other : best));
  if (column < 0) {
    throw inputError("no-answer-codes");
  }
  const headerAt = headerOf(rows, column);
  const header = rows[headerAt] ?? [];
  const body = rows.slice(headerAt + 1);
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const filled = Array.from({ length: width }, (_, at) => at).filter(
    (at) => at !== column && (header[at] || body.some((row) => row[at])),
  );
  const named = filled.filter((at) => nameHeading.test(header[at] ?? ""));
  const columns = named.length > 0 ? named : filled;

  const describe = (at: number): string => (header[at] ? JSON.stringify(header[at]) : `column ${at + 1}`);
  return {
    headings: columns.map((at, index) => header[at] || (index === 0 ? "student" : `column ${at + 1}`)),
    rows: body.map((row) => ({ names: columns.map((at) => row[at] ?? ""), code: row[column] ?? "" })),
    summary: `Read students from ${columns.map(describe).join(" or ")}, and codes from ${describe(column)}.`,
  };
}
