// wayfront grade

import type { World } from "../engine/contract.ts";
import { markCode, Practice, studentKey } from "../engine/practice.ts";
import { createWorld } from "../engine/world.ts";
import { csvOf } from "../export/csv.ts";
import { textOf } from "../scene/decode.ts";
import { InputError, inputError } from "../scene/input-error.ts";
import { counted } from "../scene/wording.ts";
import { type AnswerSheet, readAnswerSheet } from "./answer-sheet.ts";
import { type Command, exitCodes } from "./command.ts";
import { readBytes } from "./files.ts";
import { note, progressBar, write } from "./output.ts";
import { openSource } from "./source.ts";

interface Mark {
  status: "finished" | "unfinished" | "missing" | "refused";
  /** From 0 to 100. A row that could not be marked has none, so that it is not taken for a 0. */
  score?: number;
  correct?: number;
  questions?: number;
  note?: string;
  /** The name that the code proved to belong to. */
  student?: string;
}

const markColumns = ["score", "correct", "questions", "status", "note"] as const;

function markRow(world: World, { names, code }: AnswerSheet["rows"][number]): Mark {
  if (!code) return { status: "missing", note: "There is no code." };
  // A form may ask for an id, an address and two halves of a name. The code tells which the student typed.
  const given = names.filter(Boolean);
  const pairs = given
    .slice(1)
    .flatMap((name, index) => [`${given[index]} ${name}`, `${name} ${given[index]}`]);
  let reason = "There is no name or id.";
  for (const student of [...given, ...pairs]) {
    try {
      const { finished, correct, questions, answered } = markCode(world, student, code);
      const score = questions === 0 ? 100 : Math.round((1000 * correct) / questions) / 10;
      const mark = { score, correct, questions, student: studentKey(student) };
      return finished
        ? { ...mark, status: "finished" }
        : { ...mark, status: "unfinished", note: `Answered ${answered}.` };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      reason = error.message;
    }
  }
  return { status: "refused", note: reason };
}

export const grade: Command = {
  summary: "Replays students' answer codes, and prints a gradebook as CSV.",
  operands: ["ASSIGNMENT", "ANSWERS.csv"],
  groups: [],
  examples: ['grade "https://example.edu/wayfront/#..." answers.csv > gradebook.csv'],

  async run([assignment, answers], flags) {
    const { scene } = await openSource(assignment, flags);
    if (!scene.practice) throw inputError("not-an-assignment");
    const world = await createWorld(scene);
    // A fault of the assignment is not one of each row.
    new Practice(world, scene.practice).dispose();
    const sheet = readAnswerSheet(textOf(await readBytes(answers)));
    note(sheet.summary);

    const showProgress = progressBar(sheet.rows.length);
    const seen = new Set<string>();
    let marked = 0;
    const lines = sheet.rows.map((row, index) => {
      const mark = markRow(world, row);
      if (mark.student !== undefined) {
        if (seen.has(mark.student))
          mark.note = `${mark.note ?? ""} This student has an earlier row too.`.trim();
        seen.add(mark.student);
        marked++;
      }
      showProgress(index + 1);
      return [...row.names, ...markColumns.map((column) => mark[column] ?? "")];
    });
    await write(csvOf([[...sheet.headings, ...markColumns], ...lines]));
    note(
      `Marked ${marked} of ${counted(lines.length, "row")}.${marked < lines.length ? " The note column says why not the rest." : ""}`,
    );
    return exitCodes.answered;
  },
};
