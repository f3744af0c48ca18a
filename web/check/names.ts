// The names of nodes in a line. A name may have several words, and one-letter names may run together.
import type { World } from "../engine/contract.ts";
import { inRuns, type Work } from "../jobs/work.ts";
import { faultIn } from "./entries.ts";
import type { Convention, Found, Scanner } from "./scanner.ts";

const word = /\d+\.\d+|[\p{L}\p{N}\p{M}_]+|\p{Extended_Pictographic}/gu;
const mostWords = 8;
const isWhole = (text: string): boolean => /^(?:0|[1-9]\d{0,14})$/.test(text);

interface Names {
  /** By their words, so that punctuation between names needs no rules. */
  byWords: Map<string, string[]>;
  longest: number;
  areLetters: boolean;
  /** The lowest name, if all are whole numbers. */
  least: number | undefined;
}

function* namesOf(world: World, fold: (text: string) => string): Work<Names> {
  const names: Names = { byWords: new Map(), longest: 1, areLetters: true, least: Number.POSITIVE_INFINITY };
  yield* inRuns(world.nodeCount, (from, to) => {
    for (let node = from; node < to; node++) {
      const name = String(world.placeOf(node));
      const words = name.match(word) ?? [];
      const key = fold(words.join(" "));
      const alike = names.byWords.get(key);
      if (!alike) names.byWords.set(key, [name]);
      else if (alike.length < mostWords) alike.push(name);
      names.longest = Math.min(mostWords, Math.max(names.longest, words.length));
      names.areLetters &&= name.length === 1;
      if (names.least !== undefined)
        names.least = isWhole(name) ? Math.min(names.least, Number(name)) : undefined;
    }
  });
  return names;
}

/** Of names such as A and A', the longest that is written there. A quote round A is not its prime. */
function spelt(alike: readonly string[], text: string, at: number): string {
  if (alike.length === 1) return alike[0];
  const longestFirst = alike.toSorted((one, other) => other.length - one.length);
  const isThere = (name: string): boolean =>
    text.startsWith(name, at - Math.max(0, name.search(word))) &&
    !(text[at - 1] === "'" && name.endsWith("'"));
  return longestFirst.find(isThere) ?? alike[0];
}

/** `ignoresCase` is for a text in which no name is spelt exactly. */
export function* nameScanner(world: World, ignoresCase: boolean): Work<Scanner> {
  const fold = (text: string): string => (ignoresCase ? text.toLowerCase() : text);
  const { byWords, longest, areLetters, least } = yield* namesOf(world, fold);
  const base = least === 0 || least === 1 ? least : undefined;
  const shifted = (name: string, by: number): string => (by === 0 ? name : String(Number(name) + by));
  const shiftOf = ({ countFrom }: Convention): number =>
    base === undefined ? 0 : base - (countFrom ?? base);
  const isShiftedName = (key: string): boolean =>
    base !== undefined && isWhole(key) && byWords.has(shifted(key, 2 * base - 1));
  const hasAStar = world.nodeOf("A*") >= 0;

  /** Such as SADC, alone or after a label. */
  function lettersIn(text: string, last: RegExpExecArray | undefined): Found[] {
    if (!areLetters || !last || /[^:=\s"'[(]/.test(text.slice(0, last.index).replace(/^.*[:=]/s, "")))
      return [];
    const letters = [...last[0]].map((letter) => byWords.get(fold(letter))?.[0]);
    // One unknown letter among several is a slip, which the gap that it leaves will show.
    const isRun = letters.filter((letter) => !letter).length <= (letters.length > 2 ? 1 : 0);
    const isWord = /^\p{Lu}\p{Ll}+$/u.test(last[0]) && letters.join("") !== last[0];
    if (!isRun || isWord) return [];
    return letters.flatMap((place, at) =>
      place ? { place, from: last.index + at, to: last.index + at + 1 } : [],
    );
  }

  return {
    scan(text) {
      const words = [...text.matchAll(word)];
      const found: Found[] = [];
      for (let at = 0; at < words.length; at++) {
        const from = words[at].index;
        const isNegative = /^[^\p{L}\p{N}-]?-\d$/u.test(text.slice(Math.max(0, from - 2), from + 1));
        if (least !== undefined && isNegative) continue;
        if (!hasAStar && text.startsWith("A*", from)) continue;
        for (let count = Math.min(longest, words.length - at); count > 0; count--) {
          const run = words.slice(at, at + count);
          const key = fold(run.map(([each]) => each).join(" "));
          const alike = byWords.get(key) ?? (isShiftedName(key) ? [key] : undefined);
          if (!alike) continue;
          found.push({
            place: spelt(alike, text, from),
            from,
            to: run[count - 1].index + run[count - 1][0].length,
          });
          at += count - 1;
          break;
        }
      }
      return { found: found.length > 0 ? found : lettersIn(text, words.at(-1)) };
    },
    // Where no name is a number, a number is a cost or a priority.
    strayAt: (text) => text.search(least === undefined ? /\p{L}/u : /-?[\p{L}\p{N}]/u),
    refuse(entry, at) {
      const [found] = /^-?[^,;:()[\]{}→"'\n]*/.exec(entry.text.slice(at, at + 60)) ?? [""];
      const name = longest === 1 ? found.trim().split(" ")[0] : found.trim();
      const isInRun = areLetters && /[\p{L}\p{N}]/u.test(entry.text[at - 1] ?? "");
      return faultIn(entry, at, "work-not-node", { found: isInRun ? name[0] : name });
    },
    conventions: base === undefined ? [{}] : [{ countFrom: base }, { countFrom: base === 0 ? 1 : 0 }],
    placeOf: (written, convention) => shifted(String(written), shiftOf(convention)),
    label: (place, convention) => shifted(String(place), -shiftOf(convention)),
    isOpen: (place) => world.nodeOf(place) >= 0,
  };
}
