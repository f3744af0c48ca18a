import { finish, type Work } from "../../jobs/work.ts";
import { type ErrorCode, type InputError, inputErrorAt, type ValuesOf } from "../input-error.ts";
import type { Format, LeftOut, ReadChoice, Reading } from "../reading.ts";
import type { Scene } from "../types.ts";

/** What each reader gives. Its scene is valid as built. */
export interface Parsed {
  scene: Scene;
  /** What the file turned out to be, where one reader serves several formats. */
  format?: Format;
  /** What was assumed, in sentences. */
  warnings: string[];
  leftOut?: LeftOut[];
  layout?: Reading["layout"];
  /** Clauses for the summary, such as "line 1 gives the counts". */
  remarks?: string[];
  zero?: Reading["zero"];
  survey?: Reading["survey"];
  alternatives?: ReadChoice[];
  aliases?: ReadonlyMap<string, string>;
}

export function errorAt<Code extends ErrorCode>(
  line: number,
  code: Code,
  ...values: ValuesOf<Code>
): InputError {
  return inputErrorAt({ line }, code, ...values);
}

/** How many characters a reader takes in one step. */
export const runLength = 2 ** 16;

/** Gives the line of each offset in turn. The offsets must not decrease. */
export function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let nextBreak = text.indexOf("\n");
  return (offset) => {
    for (; nextBreak !== -1 && nextBreak < offset; line++) nextBreak = text.indexOf("\n", nextBreak + 1);
    return line;
  };
}

/** Visits each line that is not blank, trimmed, until `visit` returns `false`. */
export function* walkLines(text: string, visit: (content: string, line: number) => unknown): Work {
  for (let start = 0, line = 1, rested = 0; start < text.length; line++) {
    const found = text.indexOf("\n", start);
    const end = found === -1 ? text.length : found;
    const content = text.slice(start, end).trim();
    if (content && visit(content, line) === false) return;
    start = end + 1;
    if (start - rested < runLength) continue;
    rested = start;
    yield start / text.length;
  }
}

export function eachLine(text: string, visit: (content: string, line: number) => unknown): void {
  finish(walkLines(text, visit));
}

/** The first lines that are not blank and that `keep` accepts, cut short enough for any pattern to be quick. */
export function firstLines(text: string, keep: (content: string) => boolean = () => true): string[] {
  const lines: string[] = [];
  eachLine(text, (content) => !keep(content) || lines.push(content.slice(0, 1000)) < 60);
  return lines;
}

export function isComment(content: string): boolean {
  return /^(#|%|\/\/)/.test(content);
}

export function most<Item>(items: readonly Item[], test: (item: Item) => unknown): boolean {
  return items.filter(test).length * 2 > items.length;
}

/** An accent or a space can be typed in two ways that look the same, and both must name one node. */
export function evenlySpelt(text: string): string {
  return text.normalize().replace(/[\u00a0\u202f]/g, " ");
}
