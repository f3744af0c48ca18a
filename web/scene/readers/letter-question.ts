// Asks about all the unknown letters of a maze at once, and offers only answers that open it.
import type { Work } from "../../jobs/work.ts";
import { isKind } from "../../kinds/index.ts";
import { choiceError, InputError } from "../input-error.ts";
import { type LetterMeaning, letterRoles, type ReadChoice } from "../reading.ts";
import type { Scene } from "../types.ts";
import { listed, quote } from "../wording.ts";
import { guessLetters, type Known, type Tally } from "./letter-guess.ts";
import { errorAt, type Parsed } from "./parsed.ts";

type Letters = Readonly<Record<string, LetterMeaning>>;
type Read = (letters: Letters) => Work<Parsed>;

const mostLetters = 40;

/** A reader notes each letter that it cannot read, goes on to the end, and then throws this. */
export class UnknownLetters {
  readonly tallies = new Map<string, Tally>();
  known: Known = { wall: false, open: false, start: false, goal: false, terrain: false };

  note(letter: string, x: number, y: number, line: number, isOnEdge: boolean): void {
    let tally = this.tallies.get(letter);
    if (!tally) {
      tally = { letter, count: 0, onEdge: 0, cell: [x, y], line };
      if (this.tallies.set(letter, tally).size > mostLetters)
        throw errorAt(line, "too-many-letters", { limit: mostLetters });
    }
    tally.count++;
    if (isOnEdge) tally.onEdge++;
  }
}

interface Answer {
  letters: Letters;
  scene: Scene;
}

/** One answer may put other letters in doubt: once 0 is floor, 1 is not terrain. Those are guessed too. */
function* completed(read: Read, letters: Letters, rounds = 2): Work<Answer | InputError | undefined> {
  try {
    return { letters, scene: (yield* read(letters)).scene };
  } catch (error) {
    if (error instanceof InputError) return error;
    if (!(error instanceof UnknownLetters)) throw error;
    const more = guessLetters([...error.tallies.values()], error.known);
    return rounds > 0 ? yield* completed(read, { ...more, ...letters }, rounds - 1) : undefined;
  }
}

/** The likeliest meanings first. Then each role for a lone letter, or else the walls and floor changed over. */
function candidates({ tallies, known }: UnknownLetters): Letters[] {
  const likely = guessLetters([...tallies.values()], known);
  const pairs = Object.entries(likely);
  if (pairs.length === 1) {
    const [[letter, meaning]] = pairs;
    return [likely, ...letterRoles.filter((role) => role !== meaning).map((role) => ({ [letter]: role }))];
  }
  const swapped = (one: LetterMeaning, other: LetterMeaning): Letters[] =>
    pairs.some(([, meaning]) => meaning === one) && pairs.some(([, meaning]) => meaning === other)
      ? [
          Object.fromEntries(
            pairs.map(([letter, meaning]) => [
              letter,
              meaning === one ? other : meaning === other ? one : meaning,
            ]),
          ),
        ]
      : [];
  return [likely, ...swapped("wall", "open"), ...swapped("start", "goal")];
}

const roleWords = { wall: "a wall", open: "open floor", start: "the start", goal: "a goal" };

function labelOf(letters: Letters, given: Letters): string {
  const groups = new Map<LetterMeaning, string[]>();
  for (const [letter, meaning] of Object.entries(letters)) {
    if (!Object.hasOwn(given, letter)) groups.set(meaning, [...(groups.get(meaning) ?? []), quote(letter)]);
  }
  return [...groups]
    .map(
      ([meaning, names]) =>
        `${listed(names, "and")} as ${typeof meaning === "number" ? `a cost of ${meaning}` : roleWords[meaning]}`,
    )
    .join(", ");
}

/** The top left corner of a grid, as text. */
function previewOf(scene: Scene): string[] {
  if (!isKind(scene, "grid")) return [];
  const { start, goal, goals = goal ? [goal] : [] } = scene;
  const marks = new Map([...goals.map((cell) => [String(cell), "G"] as const), [String(start), "S"]]);
  return scene.grid.rows
    .slice(0, 16)
    .map((row, y) => [...row.slice(0, 72)].map((cell, x) => marks.get(`${x},${y}`) ?? cell).join(""));
}

export function* askingAboutLetters(read: Read, given: Letters = {}): Work<Parsed> {
  try {
    return yield* read(given);
  } catch (unknown) {
    if (!(unknown instanceof UnknownLetters)) throw unknown;
    const outcomes: (Answer | InputError | undefined)[] = [];
    for (const letters of candidates(unknown))
      outcomes.push(yield* completed(read, { ...given, ...letters }));
    const answers = outcomes.filter((outcome) => outcome && "scene" in outcome) as Answer[];
    const [{ letter, cell, line }] = unknown.tallies.values();
    // No meaning mends a fault such as a short row, so that is what the user must hear of.
    if (answers.length === 0) throw outcomes[0] ?? errorAt(line, "too-many-letters", { limit: mostLetters });
    const choices = answers.map(
      ({ letters }): ReadChoice => ({ label: `Read ${labelOf(letters, given)}`, options: { letters } }),
    );
    const others = Object.keys(answers[0].letters).filter(
      (other) => other !== letter && !Object.hasOwn(given, other),
    );
    const values = { letter, x: cell[0], y: cell[1], others, preview: previewOf(answers[0].scene) };
    throw choiceError({ line, cell }, choices, "unclear-letter", values);
  }
}
