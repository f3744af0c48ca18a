// Marks each row of the answers, under whichever of its names the code was made with.
import type { World } from "../engine/contract.ts";
import { isFurther, markCode, type Progress } from "../engine/practice.ts";
import { InputError } from "../scene/input-error.ts";
import { type AnswerSheet, codesOf } from "./answer-sheet.ts";
import { type Spelling, spellingsOf } from "./spellings.ts";

export interface Marked {
  status: "finished" | "unfinished";
  progress: Progress;
  /** The name that the code proved to belong to. */
  student: Spelling;
}

/** A row that could not be marked has no score, so that it is not taken for a 0. */
export type Mark = Marked | { status: "missing" | "refused"; reason: string };

export const isMarked = (mark: Mark): mark is Marked => "progress" in mark;

export function shareRight({ correct, questions }: Progress): number {
  return questions === 0 ? 1 : correct / questions;
}

const noFit =
  "The code is whole, but no name or id in this row fits it. Ask which was typed: " +
  "it was made with another name or spelling, or for another assignment.";

function markRow(world: World, codes: string[], spellings: Spelling[]): Mark {
  if (codes.length === 0) return { status: "missing", reason: "There is no code." };
  const whole = new Set(codes);
  let fault: string | undefined;
  for (const student of spellings) {
    let furthest: Progress | undefined;
    for (const code of whole) {
      try {
        const progress = markCode(world, student.text, code);
        if (!furthest || isFurther(progress, furthest)) furthest = progress;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        if (error.code === "code-of-another" || error.code === "code-too-long") continue;
        // No other name would mend it.
        whole.delete(code);
        fault ??= error.message;
      }
    }
    if (furthest)
      return { status: furthest.finished ? "finished" : "unfinished", progress: furthest, student };
  }
  if (spellings.length === 0) return { status: "refused", reason: "There is no name or id." };
  return { status: "refused", reason: whole.size === 0 && fault ? fault : noFit };
}

export function* marksOf(world: World, sheet: AnswerSheet): Generator<Mark> {
  // Most of a class write their names in one way, so the ways that have fitted are tried first.
  const fits = new Map<string, number>();
  const fitsOf = ({ recipe }: Spelling): number => fits.get(recipe) ?? 0;
  for (const row of sheet.rows) {
    const spellings = spellingsOf(row, sheet).sort((a, b) => fitsOf(b) - fitsOf(a));
    const mark = markRow(world, codesOf(row, sheet), spellings);
    if (isMarked(mark)) fits.set(mark.student.recipe, fitsOf(mark.student) + 1);
    yield mark;
  }
}
