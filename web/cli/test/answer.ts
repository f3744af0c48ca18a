// Finds the answer in what a program printed.
import { stripVTControlCharacters } from "node:util";
import type { Place, Scene } from "../../scene/types.ts";
import type { Protocol } from "./protocol.ts";

/** `[]` is "no path". */
export type Answer = { path: Place[] } | { unclear: "empty" | "no-answer" | "two-answers" };

const noPath = /^no[ -]path( found)?[.!]?$/i;
const isWhole = (word: string): boolean => /^-?\d{1,9}$/.test(word);

export function readAnswer(output: string, problem: Scene, protocol: Protocol): Answer {
  const lines = stripVTControlCharacters(output)
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .filter(Boolean);
  if (lines.length === 0) return { unclear: "empty" };
  const joinsEnds = (path: readonly Place[]): boolean =>
    String(path[0]) === String(problem.start) && String(path.at(-1)) === String(problem.goal);

  const places: Place[] = [];
  let lastBlock = 0;
  let isInBlock = false;
  for (const line of lines) {
    const words = line.split(/\s+/, protocol.numbersInLine + 1);
    const isPlace = words.length === protocol.numbersInLine && words.every(isWhole);
    if (isPlace && !isInBlock) lastBlock = places.length;
    if (isPlace) places.push(protocol.placeOf(words.map(Number)));
    isInBlock = isPlace;
  }

  if (lines.some((line) => noPath.test(line))) {
    return places.length === 0 ? { path: [] } : { unclear: "two-answers" };
  }
  // Numbers that other lines set apart from a whole path are debugging too.
  if (joinsEnds(places.slice(lastBlock))) return { path: places.slice(lastBlock) };
  if (places.length > 0) return { path: places };
  const listed = listIn(lines[lines.length - 1], protocol);
  return joinsEnds(listed) ? { path: listed } : { unclear: "no-answer" };
}

/** A whole path on one line, as `print(path)` or `print(*path)` writes it. */
function listIn(line: string, { numbersInLine, placeOf }: Protocol): Place[] {
  const words = line.split(/[\s,()[\]]+/).filter(Boolean);
  if (!words.every(isWhole) || words.length % numbersInLine !== 0) return [];
  return Array.from({ length: words.length / numbersInLine }, (_, at) =>
    placeOf(words.slice(at * numbersInLine, (at + 1) * numbersInLine).map(Number)),
  );
}
