// From a code, values and a place to words.
import { commandErrors } from "./command.ts";
import { dotErrors } from "./dot.ts";
import { editErrors } from "./edits.ts";
import type { Catalogue, Cause, ErrorPlace, Fault } from "./fault.ts";
import { fileErrors } from "./files.ts";
import { gridErrors } from "./grids.ts";
import { nestedErrors } from "./nested.ts";
import { pageErrors } from "./page.ts";
import { pastedErrors } from "./pasted.ts";
import { type Question, questions } from "./questions.ts";
import { sceneErrors } from "./scenes.ts";
import { searchErrors } from "./searches.ts";
import { shapeErrors } from "./shapes.ts";
import { tableErrors } from "./tables.ts";
import { testingErrors } from "./testing.ts";

const sentences = {
  ...fileErrors,
  ...commandErrors,
  ...testingErrors,
  ...dotErrors,
  ...gridErrors,
  ...nestedErrors,
  ...sceneErrors,
  ...shapeErrors,
  ...tableErrors,
  ...searchErrors,
  ...editErrors,
  ...pageErrors,
  ...pastedErrors,
};

export type Sentences = typeof sentences;

/** `Line 3: text`, `maze.txt, line 3: text` or `maze.txt: text`. */
function placed(text: string, { file, companion, line }: ErrorPlace, joint = ": "): string {
  const source = file || (companion && `The ${companion} file`);
  if (line === undefined) return source ? `${source}: ${text}` : text;
  return `${source ? `${source}, line` : "Line"} ${line}${joint}${text}`;
}

/** A dialog names the file itself, so `question` leaves it out. */
export function questionOf(fault: Fault): { question: string; message: string } {
  const { code, values, place, choices = [] } = fault;
  const answers = choices.map(({ options }) => JSON.stringify(options)).join(" or ");
  const question: Question = questions[code as keyof typeof questions](values as never);
  const { text, advice = `Answer with the options ${answers}.`, joint } = question;
  return {
    question: placed(text, { line: place.line }, joint),
    message: placed(`${text} ${advice}`, place, joint),
  };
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

/** `formatCell` words the cell that an error of the core is at. */
export function messageOf(fault: Fault, formatCell: CellFormat = ([x, y]) => `(${x}, ${y})`): string {
  const { code, values, place, pattern } = fault;
  if (pattern !== undefined) return placed(filled(pattern, fault, formatCell), place);
  if (code in questions) return questionOf(fault).message;
  const word: Catalogue[string] = sentences[code as keyof Sentences];
  const cause = (values.cause ?? "") as Cause;
  return placed(word(values as never, place, typeof cause === "string" ? cause : messageOf(cause)), place);
}
