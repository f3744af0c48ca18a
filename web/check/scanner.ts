// How one line's places are found. cells.ts does it for a grid, and names.ts where places have names.
import type { Coordinates } from "../explain/format.ts";
import type { Place } from "../scene/types.ts";
import type { Entry } from "./entries.ts";

/** How a program numbers places. A part that means nothing on this map is absent. */
export interface Convention {
  cells?: Coordinates;
  countFrom?: 0 | 1;
}

/** A place as it was written, and the characters that it takes up. */
export interface Found {
  place: Place;
  from: number;
  to: number;
}

export interface Scanned {
  found: Found[];
  /** The order of a cell's numbers, if the line names them, as in `row=2, col=3`. */
  axes?: Coordinates;
  /** The numbers have no brackets, so another number beside them makes the cell unclear. */
  isBare?: boolean;
}

export interface Scanner {
  scan(text: string): Scanned;
  /** Where this text between or beside a list's places has something that was meant as one, or -1. */
  strayAt(text: string): number;
  /** The error for what is at that character, and is no place. */
  refuse(entry: Entry, at: number): Error;
  /** The likeliest first. */
  conventions: readonly Convention[];
  placeOf(written: Place, convention: Convention): Place;
  label(place: Place, convention: Convention): string;
  /** Whether a search could be there. */
  isOpen(place: Place): boolean;
}

const number = "-?(?:\\d{1,20}(?:\\.\\d{1,20})?(?:e[+-]?\\d{1,3})?|inf)(?!\\.?\\d)";
const letterScores = new RegExp(`\\b[fghd](?:\\(n\\)|_?score|_?cost)?["']? ?[:=] ?${number}`, "g");
const wordScores = new RegExp(
  `\\b(?:cost|dist(?:ance)?|depth|level|priority|heuristic|score|size|step|iter(?:ation)?)(?: of)?["']? ?[:=#]? ?${number}(?!,-?\\d)`,
  "gi",
);
const clock = /^\W?(?:\d{4}-\d\d-\d\d[ T])?\d\d:\d\d:\d\d(?:[.,]\d+)?\]?/;
const counter = /^(?:#\d+[.:]?|\d+[.):]|\[\d+\]) (?=.{0,40}[\p{L}\p{N}])/u;

/** Blanks out what a log has beside its places: the time, a count of steps, and numbers such as f=7. */
export function withoutScores(text: string): string {
  return text.replace(clock, "").replace(letterScores, " ").replace(wordScores, " ").replace(counter, "");
}
