// Cuts text into rows of cells, at the delimiter that it uses.

import Papa from "papaparse";
import type { Work } from "../../jobs/work.ts";
import { limits } from "../limits.ts";
import { errorAt, isComment, lineCounter, most, runLength, walkLines } from "./parsed.ts";

/** Visits each row until `visit` returns `false`. No row is kept, so a file of any size takes little memory. */
export type RowSource = (visit: (cells: string[], line: number) => unknown) => Work;

/** By the names of the option `separator`. A space stands for any run of blanks. */
export const delimiters = { comma: ",", semicolon: ";", tab: "\t", space: " ", bar: "|" } as const;
export type Delimiter = (typeof delimiters)[keyof typeof delimiters];

export function delimiterOf(sample: readonly string[]): Delimiter {
  const lines = sample.map((line) => line.replace(/"[^"]*"|\(\d+,\d+\)/g, "q").replace(/;$/, ""));
  const isSpacedWithDecimalCommas = (line: string) =>
    /^[^\s,]+\s+\S+\s+\S/.test(line) && !/\D,|,\D/.test(line);
  // A maze may be drawn with bars too, but not between words.
  if (most(lines, (line) => /[\p{L}\d] *\| *[\p{L}\d]/u.test(line))) return "|";
  // `1 2,4 3,9` is a node and two neighbours with their costs.
  const isNodeWithPairs = (line: string) => /^[^\s,;]+( +[^\s,;]+,[\d.]+)*$/.test(line);
  if (lines.every(isNodeWithPairs) && lines.some((line) => /,.*,/.test(line))) return " ";
  for (const delimiter of ["\t", ";", ","] as const) {
    const having = lines.filter((line) => line.includes(delimiter));
    // Titles and counts above a table lack its delimiter. A line that lacks tabs was most likely typed with spaces.
    const fromFirst = lines.slice(lines.findIndex((line) => line.includes(delimiter)));
    const isTypedWithSpaces = (line: string) => !line.includes("\t") && line.includes(" ");
    if (having.length === 0 || (delimiter === "\t" && fromFirst.some(isTypedWithSpaces))) continue;
    if (delimiter === "," && having.every(isSpacedWithDecimalCommas)) continue;
    const isUsual = most(lines, (line) => line.includes(delimiter));
    if (isUsual || (having.length === fromFirst.length && lines.length - having.length <= 3))
      return delimiter;
  }
  return " ";
}

export function checkLineLengths(text: string): void {
  if (text.length <= limits.lineLength) return;
  for (let start = 0; start + limits.lineLength < text.length; ) {
    const next = text.lastIndexOf("\n", start + limits.lineLength) + 1;
    if (next <= start) {
      throw errorAt(lineCounter(text)(start), "line-too-long", { limit: limits.lineLength });
    }
    start = next;
  }
}

function unquoted(cell: string, line: number): string {
  if (!cell.startsWith('"')) return cell;
  if (cell.length < 2 || !cell.endsWith('"')) throw errorAt(line, "cell-quote-not-closed", { found: cell });
  return cell.slice(1, -1).trim();
}

function spacedRows(text: string, hasComments: boolean): RowSource {
  return (visit) =>
    walkLines(text, (content, line) => {
      if (hasComments && isComment(content)) return true;
      const words = content.match(/"[^"]*"|[^ \t]+/g) ?? [];
      const remark = hasComments ? words.findIndex((word) => word === "#" || word === "//") : -1;
      if (remark !== -1) words.length = remark;
      const cells = content.includes('"') ? words.map((word) => unquoted(word, line)) : words;
      return visit(cells, line);
    });
}

function delimitedRows(text: string, delimiter: Delimiter, hasComments: boolean): RowSource {
  // Papa Parse sees a quote only right after the delimiter, and people type a space there.
  const tight = delimiter === "\t" ? text : text.replace(/([,;]) +"(?=[^\s",;])/g, '$1"');
  // Papa Parse looks through all that is left whenever it starts, so the number of runs is bounded.
  const length = Math.max(runLength, tight.length / 256);

  /** Gives the offset at which the next run begins, if there is one. */
  const readRun = (
    from: number,
    lineAt: (offset: number) => number,
    visit: Parameters<RowSource>[0],
  ): number | undefined => {
    let start = from;
    let next: number | undefined;
    Papa.parse<string[]>(tight.slice(from), {
      delimiter,
      newline: "\n",
      // The fast mode splits the whole file into lines first, even to look at a few.
      fastMode: false,
      step: ({ data, errors, meta }, parser) => {
        if (start - from > length) {
          // From the line break, since a byte-order mark at the very start would be dropped.
          next = start - 1;
          return parser.abort();
        }
        const line = lineAt(start);
        const first = data[0] ?? "";
        const isRemark =
          hasComments &&
          isComment(tight.slice(start, start + 2)) &&
          (data.length === 1 || /^\W+\s/.test(first));
        start = from + meta.cursor;
        if (isRemark || (data.length === 1 && !first.trim())) return;
        if (errors.length > 0) throw errorAt(line, "misplaced-quote");
        const cells = data.map((cell) => cell.trim());
        const isMarkdownRule = delimiter === "|" && cells.every((cell) => /^(:?-{2,}:?)?$/.test(cell));
        if (!isMarkdownRule && visit(cells, line) === false) parser.abort();
      },
    });
    return next;
  };
  return function* (visit) {
    const lineAt = lineCounter(tight);
    for (let from = readRun(0, lineAt, visit); from !== undefined; from = readRun(from, lineAt, visit))
      yield from / tight.length;
  };
}

export function textRows(text: string, delimiter: Delimiter, hasComments: boolean): RowSource {
  checkLineLengths(text);
  return delimiter === " " ? spacedRows(text, hasComments) : delimitedRows(text, delimiter, hasComments);
}
