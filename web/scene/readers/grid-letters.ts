// What each letter of a drawn grid means.

import { ownCost } from "../../kinds/grid/cells.ts";
import type { LetterMeaning } from "../reading.ts";
import { costMark, type Drawing, isLetter, terrainLetters, tooManyKinds } from "./drawing.ts";
import type { Survey } from "./grid-survey.ts";

/** For each letter of a drawing: `S` for the start, `G` for a goal, or the letter that a scene uses. */
export type Legend = ReadonlyMap<string, string>;

const roleLetters = { wall: "#", open: ".", start: "S", goal: "G" };

/** The caller's meanings as a legend, and the scene's `costs` for the terrain that 1 to 9 cannot spell. */
export function legendOf(
  drawing: Drawing,
  given: ReadonlyMap<string, LetterMeaning>,
): { legend: Legend; costs: Record<string, number> } {
  const costs: Record<string, number> = {};
  const terrainLetter = (cell: string, cost: number): string => {
    if (/^\d$/.test(String(cost))) return String(cost);
    const letter = [cell, ...terrainLetters].find(
      (free) =>
        terrainLetters.includes(free) &&
        (costs[free] ?? cost) === cost &&
        !(drawing.cellCosts && free === ownCost),
    );
    if (!letter) throw tooManyKinds();
    costs[letter] = cost;
    return letter;
  };
  const legend = new Map<string, string>(drawing.cellCosts && [[costMark, ownCost]]);
  for (const [cell, meaning] of given) {
    const letter = drawing.standIns.get(cell) ?? cell;
    if (!letter || !isLetter(letter) || !drawing.text.includes(letter)) continue;
    legend.set(letter, typeof meaning === "number" ? terrainLetter(cell, meaning) : roleLetters[meaning]);
  }
  return { legend, costs };
}

/** Ghosts and capsules, which do not block a path. */
export const pacmanExtras = "oG1234";

/** The usual meanings in a drawing like this one, with the caller's over them. */
export function withUsualMeanings(given: Legend, survey: Survey): Legend {
  const usual = new Map<string, string>();
  // Only the first spelling that occurs is the end, and a rare one only if it occurs once:
  // many "g" may be grass, and many "E" empty cells.
  const defineEnd = (meaning: string, spellings: string): void => {
    const letter = [...spellings].find((spelling) => survey.hasAny(spelling));
    if (letter && (letter === meaning || survey.hasOne(letter))) usual.set(letter, meaning);
  };
  if (survey.isPacman) {
    usual.set("%", "#").set("P", "S").set(".", "G");
    for (const letter of ` ${pacmanExtras}`) usual.set(letter, ".");
  } else {
    usual.set(".", ".").set("#", "#");
    if (!survey.hasAny(".0")) usual.set(" ", ".");
    // As in 0 open, 1 wall and 2 start.
    const digitsAreCodes = given.get("0") === "." || given.get("1") === ".";
    if (!digitsAreCodes) for (const digit of "123456789") usual.set(digit, digit);
    if (![...given.values()].includes("S")) defineEnd("S", "Ss");
    defineEnd("G", "GgEe");
  }
  return new Map([...usual, ...given]);
}
