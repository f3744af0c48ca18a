// Cuts text into rows of cells, at the delimiter that it uses.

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

/** The cells of a row that has quotes, as in RFC 4180, and where it ends. A quoted cell may hold line breaks. */
function quotedRow(
  text: string,
  start: number,
  delimiter: Delimiter,
  line: number,
): { cells: string[]; end: number } {
  const cells: string[] = [];
  for (let from = start; ; ) {
    const isQuoted = text[from] === '"';
    let close = isQuoted ? text.indexOf('"', from + 1) : from;
    while (isQuoted && close !== -1 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
    if (close === -1) throw errorAt(line, "misplaced-quote");
    let end = close;
    while (end < text.length && text[end] !== delimiter && text[end] !== "\n") end++;
    if (isQuoted && text.slice(close + 1, end).trim()) throw errorAt(line, "misplaced-quote");
    cells.push(isQuoted ? text.slice(from + 1, close).replaceAll('""', '"') : text.slice(from, end));
    if (text[end] !== delimiter) return { cells, end };
    from = end + 1;
  }
}

/** `#a,b` is a row whose first cell begins with the sign, and `# a,b` is a remark. */
function isRemark(content: string, delimiter: Delimiter): boolean {
  return isComment(content) && (!content.includes(delimiter) || /^\W+\s/.test(content.split(delimiter)[0]));
}

function delimitedRows(text: string, delimiter: Delimiter, hasComments: boolean): RowSource {
  // A quote counts only right after the delimiter, and people type a space there.
  const tight = delimiter === "\t" ? text : text.replace(/([,;]) +"(?=[^\s",;])/g, '$1"');
  return function* (visit) {
    const lineAt = lineCounter(tight);
    for (let start = 0, end = 0, rested = 0; start < tight.length; start = end + 1) {
      if (start - rested > runLength) {
        rested = start;
        yield start / tight.length;
      }
      const line = lineAt(start);
      end = tight.indexOf("\n", start);
      if (end === -1) end = tight.length;
      const content = tight.slice(start, end);
      if (hasComments && isRemark(content, delimiter)) continue;
      const quoted = content.includes('"') ? quotedRow(tight, start, delimiter, line) : undefined;
      const cells = (quoted?.cells ?? content.split(delimiter)).map((cell) => cell.trim());
      end = quoted?.end ?? end;
      const isBlank = cells.length === 1 && !cells[0];
      const isMarkdownRule = delimiter === "|" && cells.every((cell) => /^(:?-{2,}:?)?$/.test(cell));
      if (!isBlank && !isMarkdownRule && visit(cells, line) === false) return;
    }
  };
}

export function textRows(text: string, delimiter: Delimiter, hasComments: boolean): RowSource {
  checkLineLengths(text);
  return delimiter === " " ? spacedRows(text, hasComments) : delimitedRows(text, delimiter, hasComments);
}
