// What the reader says about how it read someone's work, and what it asks.
import type { Pasted } from "../scene/link-view.ts";
import { counted, listed, quote, thousands } from "../scene/wording.ts";
import type { Evidence } from "./conventions.ts";
import { type Listed, unmarked } from "./lists.ts";
import type { Convention } from "./scanner.ts";

export type Answers = Pick<Pasted, "cells" | "countFrom" | "reversed" | "lines">;

/** Laid over what was pasted, `answers` has it read as `label` says. */
export interface Answer {
  label: string;
  answers: Answers;
}

export interface Question {
  question: string;
  choices: Answer[];
}

export interface Remark {
  text: string;
  /** Other ways to read it. */
  choices: Answer[];
}

const axes = { xy: "(x, y)", "row-column": "(row, column)" };
const mostChoices = 6;

function nameOf({ cells, countFrom }: Convention): string {
  return `${cells ? axes[cells] : "numbers"} from ${countFrom}`;
}

const linesMarked = (mark: string): string =>
  mark === unmarked ? "the lines with no words" : `the ${quote(mark)} lines`;
const linesChoice = (mark: string): Answer => ({
  label: `Read ${linesMarked(mark)}`,
  answers: { lines: mark },
});

export function askLines(marks: readonly string[], noun: string): Question {
  return {
    question: `The log has several sorts of line. Which show a ${noun} being taken from the frontier?`,
    choices: marks.slice(0, mostChoices).map(linesChoice),
  };
}

export function askConvention(conventions: readonly Convention[], noun: string): Question {
  return {
    question: `How does your program number its ${noun}s? On this map, what it printed does not settle that.`,
    choices: conventions.map((answers) => ({ label: `Read as ${nameOf(answers)}`, answers })),
  };
}

const reasons: Record<Evidence, string> = {
  ends: ", since that fits the start and goal best",
  open: ", since only that keeps to open places on the map",
  axes: ", as the numbers are named",
  none: "",
};

const plain = (text: string): Remark => ({ text, choices: [] });

/** Each gives no remark where there is nothing to say. */
export const tell = {
  convention(chosen: Convention, evidence: Evidence, all: readonly Convention[]): Remark[] {
    if (all.length === 1) return [];
    const choices = all
      .filter(({ cells, countFrom }) => (cells === chosen.cells) !== (countFrom === chosen.countFrom))
      .sort((one, other) => Number(one.cells === chosen.cells) - Number(other.cells === chosen.cells))
      .map((answers) => ({
        label:
          answers.cells && answers.cells !== chosen.cells
            ? `Read as ${axes[answers.cells]}`
            : `Count from ${answers.countFrom}`,
        answers,
      }));
    const isShifted = chosen.countFrom !== all[0].countFrom;
    const note = isShifted ? ` The map itself counts from ${all[0].countFrom}.` : "";
    return [{ text: `Read as ${nameOf(chosen)}${reasons[evidence]}.${note}`, choices }];
  },

  lines({ mark, otherMarks, places }: Listed, noun: string): Remark[] {
    if (otherMarks.length === 0) return [];
    const text = `The order is ${counted(places.length, noun)}, from ${linesMarked(mark)}.`;
    return [{ text, choices: otherMarks.slice(0, 2).map(linesChoice) }];
  },

  moves: (count: number, mover = ""): Remark =>
    plain(`The path was read as ${counted(count, "move")}${mover} from the start, with north up.`),

  direction(isReversed: boolean, answer: boolean | undefined): Remark[] {
    if (!isReversed && answer === undefined) return [];
    const text = isReversed ? "The path was read from its end back." : "The path was read forwards.";
    return [
      {
        text,
        choices: [
          { label: `Read it ${isReversed ? "forwards" : "backwards"}`, answers: { reversed: !isReversed } },
        ],
      },
    ];
  },

  start: plain("The path leaves out the start, so that was added."),

  borrowed(hasPath: boolean, cost: number | undefined): Remark[] {
    const parts = [...(hasPath ? ["the path"] : []), ...(cost === undefined ? [] : [`the cost, ${cost}`])];
    return parts.length === 0 ? [] : [plain(`The text also gives ${listed(parts, "and")}.`)];
  },

  leftOut(field: "order" | "path", lines: readonly number[]): Remark[] {
    const sorted = [...new Set(lines)].sort((one, other) => one - other);
    if (sorted.length === 0) return [];
    const shown = sorted.slice(0, 3).map(String);
    const all = sorted.length > 3 ? [...shown, `${thousands(sorted.length - 3)} more`] : shown;
    return [
      plain(`Left out of the ${field}: ${sorted.length === 1 ? "line" : "lines"} ${listed(all, "and")}.`),
    ];
  },
};
