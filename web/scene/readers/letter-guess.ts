// What the unknown letters of a maze most likely mean. It is only ever offered, and never assumed.
import type { LetterMeaning } from "../reading.ts";
import type { Cell } from "../types.ts";

export interface Tally {
  letter: string;
  count: number;
  /** How often it is in the top row or at the end of a row. */
  onEdge: number;
  /** Its first place. */
  cell: Cell;
  line: number;
}

/** What the letters that are understood already give. */
export type Known = Record<"wall" | "open" | "start" | "goal" | "terrain", boolean>;

const wallLike = /^([#Xx%W*+|=█▓▒■⬛🧱\u2500-\u257f]|-\d+|wall|inf|NaN|nan|n\/a|N\/A)$/u;
const openLike = /^([ .0Oo_·░□⬜-]|open|empty|free)$/u;
/** The likeliest first. */
const ends = { start: [..."SsAaPp@Rr2^>v<MIO"], goal: [..."GgEeBbFfTtDdXxZ$*3"] };

export function guessLetters(tallies: readonly Tally[], known: Known): Record<string, LetterMeaning> {
  const guesses = new Map<string, LetterMeaning>();
  const rest = () => tallies.filter(({ letter }) => !guesses.has(letter));
  const has = (role: keyof Known) => known[role] || [...guesses.values()].includes(role as LetterMeaning);
  const isPresent = (letter: string) => tallies.some((tally) => tally.letter === letter);

  for (const { letter, count } of tallies) {
    // A lone X among other walls marks the spot.
    const isMark =
      count === 1 &&
      ends.goal.includes(letter) &&
      (known.wall || tallies.some((other) => other.count > 1 && wallLike.test(other.letter)));
    const isWall =
      letter === "0"
        ? known.terrain && !known.wall
        : letter === "-"
          ? isPresent("|")
          : letter === "1" || wallLike.test(letter);
    if (isWall && !isMark) guesses.set(letter, "wall");
  }
  const floor = rest().filter(({ letter }) => openLike.test(letter));
  if (!known.open && floor.length > 0)
    guesses.set(floor.reduce((a, b) => (b.count > a.count ? b : a)).letter, "open");
  const common = rest().filter(({ letter, count }) => count > 1 && letter !== " ");
  if (!has("wall") && common.length > 0)
    guesses.set(common.reduce((a, b) => (b.onEdge > a.onEdge ? b : a)).letter, "wall");

  for (const isUsual of [true, false]) {
    for (const role of ["start", "goal"] as const) {
      const lone = rest().flatMap(({ letter, count }) =>
        count === 1 && (isUsual || !openLike.test(letter)) ? [letter] : [],
      );
      const letter = isUsual ? ends[role].find((usual) => lone.includes(usual)) : lone[0];
      if (letter !== undefined && !has(role)) guesses.set(letter, role);
    }
  }
  return Object.fromEntries(
    tallies.map(({ letter }) => [
      letter,
      guesses.get(letter) ?? (Number(letter) > 1 ? Number(letter) : "open"),
    ]),
  );
}
