// Lines of a file, written like the pages to print: `1,5-8,20-`.

import type { ReadChoice, ReadOptions } from "./reading.ts";

/** Both ends count, and `last` may be `Infinity`. */
export type LineRange = [first: number, last: number];

export const lineRangesPattern = /^(\d+(-\d*)?(,(?!$)|$))*$/;

/** In order, and joined where they touch. */
function tidied(ranges: readonly LineRange[]): LineRange[] {
  const joined: LineRange[] = [];
  for (const [first, last] of [...ranges].sort((a, b) => a[0] - b[0])) {
    const before = joined.at(-1);
    if (before && first <= before[1] + 1) before[1] = Math.max(before[1], last);
    else if (first <= last) joined.push([first, last]);
  }
  return joined;
}

export function rangesOf(written = ""): LineRange[] {
  return tidied(
    [...written.matchAll(/(\d+)(?:-(\d*))?/g)].map(([, first, last = first]) => [
      Number(first),
      last ? Number(last) : Infinity,
    ]),
  );
}

export function writeRanges(ranges: readonly LineRange[]): string {
  return tidied(ranges)
    .map(([first, last]) => (first === last ? first : `${first}-${last === Infinity ? "" : last}`))
    .join();
}

/** The option `skip` with more lines in it. */
export function alsoSkipping(written: string | undefined, ...more: (number | LineRange)[]): string {
  const added = more.map((lines): LineRange => (typeof lines === "number" ? [lines, lines] : lines));
  return writeRanges([...rangesOf(written), ...added]);
}

export function leavingOutFrom(line: number, { skip }: ReadOptions): ReadChoice {
  return {
    label: `Leave out line ${line} and all after it`,
    options: { skip: alsoSkipping(skip, [line, Infinity]) },
  };
}

/** The text with those lines left empty, so that the others keep their numbers. */
export function withoutLines(text: string, written: string | undefined): string {
  let [kept, at, line] = ["", 0, 1];
  const moveTo = (wanted: number): void => {
    for (; line < wanted && at < text.length; line++) at = text.indexOf("\n", at) + 1 || text.length;
  };
  for (const [first, last] of rangesOf(written)) {
    const from = at;
    moveTo(first);
    kept += text.slice(from, at);
    const firstLeftOut = line;
    moveTo(last + 1);
    kept += "\n".repeat(line - firstLeftOut);
  }
  return kept + text.slice(at);
}
