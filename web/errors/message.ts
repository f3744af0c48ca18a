// From a code, values and a place to words.

import { dotErrors } from "./dot.ts";
import { editErrors } from "./edits.ts";
import type { Catalogue, Cause, ErrorPlace, Fault } from "./fault.ts";
import { fileErrors } from "./files.ts";
import { gridErrors } from "./grids.ts";
import { nestedErrors } from "./nested.ts";
import { pageErrors } from "./page.ts";
import { pastedErrors } from "./pasted.ts";
import { puzzleErrors } from "./puzzles.ts";
import { programAdvice, type Question, questions } from "./questions.ts";
import { sceneErrors } from "./scenes.ts";
import { searchErrors } from "./searches.ts";
import { shapeErrors } from "./shapes.ts";
import { standardErrors } from "./standards.ts";
import { tableErrors } from "./tables.ts";

const sentences = {
  ...fileErrors,
  ...dotErrors,
  ...gridErrors,
  ...nestedErrors,
  ...sceneErrors,
  ...shapeErrors,
  ...standardErrors,
  ...tableErrors,
  ...searchErrors,
  ...editErrors,
  ...pageErrors,
  ...puzzleErrors,
  ...pastedErrors,
};

export type Sentences = typeof sentences;

/** For the command's own catalogues, which the page and the library need not carry. */
export function addSentences(catalogue: Catalogue): void {
  Object.assign(sentences, catalogue);
}

/** `Line 3: text`, `maze.txt, line 3: text` or `maze.txt: text`. */
function placed(text: string, { file, companion, line }: ErrorPlace, joint = ": "): string {
  const source = file || (companion && `The ${companion} file`);
  if (line === undefined) return source ? `${source}: ${text}` : text;
  return `${source ? `${source}, line` : "Line"} ${line}${joint}${text}`;
}

export type CellFormat = (cell: readonly [number, number]) => string;

function filled(pattern: string, { values, place }: Fault, formatCell: CellFormat): string {
  const gaps: Record<string, unknown> = {
    ...values,
    "@column": place.column,
    "@place": place.cell ? formatCell(place.cell) : `"${place.node}"`,
  };
  return pattern.replace(/\{(@?\w+)\}/g, (_, name) => String(gaps[name]));
}

export function isQuestion(code: string): boolean {
  return code in questions;
}

const plainCell: CellFormat = ([x, y]) => `(${x}, ${y})`;

function wordsOf(fault: Fault, formatCell: CellFormat): Question {
  const { code, values, place, pattern } = fault;
  if (pattern !== undefined) return { text: filled(pattern, fault, formatCell) };
  if (isQuestion(code)) return questions[code as keyof typeof questions](values as never);
  const word: Catalogue[string] = sentences[code as keyof Sentences];
  const cause = (values.cause ?? "") as Cause;
  const text = word(values as never, place, typeof cause === "string" ? cause : messageOf(cause));
  return { text, advice: programAdvice[code] };
}

/** The message without its advice to programs. `formatCell` words the cell that an error of the core is at. */
export function statementOf(fault: Fault, formatCell = plainCell): string {
  const { text, joint } = wordsOf(fault, formatCell);
  return placed(text, fault.place, joint);
}

/** A dialog names the file itself, so this leaves it out. */
export function questionOf(fault: Fault): string {
  return statementOf({ ...fault, place: { ...fault.place, file: undefined, companion: undefined } });
}

export function messageOf(fault: Fault, formatCell = plainCell): string {
  const answers = fault.choices?.map(({ options }) => JSON.stringify(options)).join(" or ");
  const { advice = answers && `Answer with the options ${answers}.` } = wordsOf(fault, formatCell);
  return statementOf(fault, formatCell) + (advice ? ` ${advice}` : "");
}
