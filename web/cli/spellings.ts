// What a student may have typed as their name or id, given their row of the answers.
import { studentKey } from "../engine/practice.ts";
import type { AnswerSheet } from "./answer-sheet.ts";
import { isIdLike } from "./sheet.ts";

export interface Spelling {
  text: string;
  columns: number[];
  /** The same for every row that is spelt from the same columns in the same way. */
  recipe: string;
}

/** That of the page's field. */
const longestName = 200;
/** Each spelling takes a map of its own to try, and the orders of more parts run into hundreds. */
const mostParts = 4;

/** Every order of two or three of the parts. */
function orders<Part>(parts: Part[]): Part[][] {
  const extend = (order: Part[]): Part[][] =>
    parts.filter((part) => !order.includes(part)).map((part) => [...order, part]);
  const pairs = parts.flatMap((part) => extend([part]));
  return [...pairs, ...pairs.flatMap(extend)];
}

/** The words in this order, with no comma or with one in any gap. */
function joinings(words: string[]): string[] {
  const withComma = words
    .slice(1)
    .map((_, at) => `${words.slice(0, at + 1).join(" ")}, ${words.slice(at + 1).join(" ")}`);
  return [words.join(" "), ...withComma];
}

/** "Wei, Li" as "Wei Li" and "Li Wei", and "Ann M Lee" as "Lee, Ann M". */
function turnings(name: string): string[] {
  const words = name.split(name.includes(",") ? /\s*,\s*/ : /\s+/);
  if (words.length > mostParts) return [];
  return words.flatMap((_, at) => {
    const [front, back] = [words.slice(at).join(" "), words.slice(0, at).join(" ")];
    return at === 0 ? [front] : joinings([front, back]);
  });
}

/** Each cell alone, then names turned round, then names joined from several cells. */
export function spellingsOf(row: string[], { nameColumns, otherColumns }: AnswerSheet): Spelling[] {
  const isUsable = (at: number): boolean => Boolean(row[at]) && row[at].length <= longestName;
  const given = [...new Set([...nameColumns, ...otherColumns])].filter(isUsable);
  const parts = given.filter((at) => !isIdLike(row[at])).slice(0, mostParts);
  const named = nameColumns.filter(isUsable);
  const neighbours = named.slice(1).flatMap((at, index) => orders([named[index], at]));
  const spelt = (columns: number[], texts: string[], way: string): Spelling[] =>
    texts.map((text, index) => ({ text, columns, recipe: `${columns} ${way} ${index}` }));

  const all = [
    ...given.flatMap((at) => spelt([at], [row[at]], "alone")),
    ...parts.flatMap((at) => spelt([at], turnings(row[at]), "turned")),
    ...[...orders(parts), ...neighbours].flatMap((order) =>
      spelt(order, joinings(order.map((at) => row[at])), "joined"),
    ),
  ];
  const seen = new Set<string>();
  return all.filter(({ text }) => !seen.has(studentKey(text)) && seen.add(studentKey(text)));
}
