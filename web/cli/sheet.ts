// What the answers and a roster share: rows of cells, some of which name a student.
import Papa from "papaparse";

export const delimiters = [",", ";", "\t"];

/** The rows that are not empty, with their cells as they were written. */
export function cellsOf(text: string, delimiter: string): string[][] {
  const parse = (part: string) => Papa.parse<string[]>(part, { delimiter, newline: "\n" });
  const whole = parse(text);
  // One stray quote would otherwise swallow the rows of all the students below it.
  const rows =
    whole.errors.length === 0 ? whole.data : text.split("\n").map((line) => parse(line).data[0] ?? []);
  return rows.filter((row) => row.some((cell) => cell.trim()));
}

const nameWords =
  "students?|(?:sur|first|last|full|user|vor|nach)?names?|(?:e-?)?mail|user|login|(?:net|student|user)?id|" +
  "number|matri(?:c|k)\\p{L}*|(?:pré)?nom|nombre|apellidos?|(?:cog)?nome|naam";
const nameWord = new RegExp(`(?<!\\p{L})(?:${nameWords})(?!\\p{L})`, "iu");

/** Digits or an @ set an id or an address apart from a name. */
export const isIdLike = (cell: string): boolean => /[\d@]/.test(cell);

/** Whether a heading says that its column names a student. Other columns may do so too. */
export const isNameHeading = (heading = ""): boolean =>
  nameWord.test(heading.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " "));

/** 0 to `count` - 1. */
export const indices = (count: number): number[] => Array.from({ length: count }, (_, at) => at);
