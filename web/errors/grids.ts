// What can be wrong with a grid that is drawn as text, or given as a table or a pasted array.
import type { Cell } from "../scene/types.ts";
import { counted, quote, thousands } from "../scene/wording.ts";
import type { Catalogue } from "./fault.ts";

export const gridErrors = {
  "grid-without-rows": () => "The grid has no rows.",
  /** A count that is too large to be an exact number is given as its digits. */
  "grid-over-limit": (values: {
    count: number | string;
    things: "rows" | "columns" | "rows or columns" | "goals";
    limit: number;
  }) => `${values.count} ${values.things} are more than the limit of ${values.limit}.`,
  "grid-table-too-large": ({ limit }: { limit: number }) =>
    `the limit for a grid is ${thousands(limit)} rows and columns.`,
  "too-many-terrains": ({ limit }: { limit: number }) =>
    `A grid may have at most ${limit} kinds of terrain besides 1 to 9.`,
  "too-many-letters": ({ limit }: { limit: number }) =>
    `this has more than ${limit} unknown letters, so it is hardly a maze. Draw one with "." for floor and "#" for walls.`,
  "unclear-wall": ({ found }: { found: string }) =>
    `found ${quote(found)} between two posts, where a wall of "-" or a gap belongs.`,
  "not-thin-walls": () =>
    'a maze with thin walls needs evenly spaced posts, as in "+--+--+", with "|" straight below them and a gap in some wall.',
  "ragged-drawing": ({ count, topLine, width }: { count: number; topLine: number; width: number }) =>
    `this row has ${count} ${count === 1 ? "cell" : "cells"}, but the row on line ${topLine} has ${width}.`,
  "ragged-table": ({ count, width }: { count: number; width: number }) =>
    `this row has ${counted(count, "cell")}, but the first row has ${width}.`,
  "wrong-grid-size": ({ written, width, height }: { written: string; width: number; height: number }) =>
    `the header gives the size ${quote(written.replaceAll("\t", " "))}, but the grid is ${width} wide and ${height} high.`,
  "second-start": ({ first, second }: { first: Cell; second: Cell }) =>
    `there is a second start at cell (${second.join(", ")}). The first is at (${first.join(", ")}).`,

  "array-row-too-long": ({ limit }: { limit: number }) =>
    `a row has more than the limit of ${thousands(limit)} values.`,
  "array-not-plain": ({ found }: { found: string }) =>
    `found ${quote(found)}, but a pasted array can hold only rows of plain values.`,
  "array-not-closed": () => "the array ends without its closing bracket.",
  "flag-not-cell": ({ flag, found }: { flag: string; found: string }) =>
    `${flag} must be a cell as X,Y, such as 1,11, not ${quote(found)}.`,
} satisfies Catalogue;
