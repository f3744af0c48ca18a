// wayfront grade

import { isFurther, Practice, studentKey } from "../engine/practice.ts";
import { createWorld } from "../engine/world.ts";
import { csvOf } from "../export/csv.ts";
import { textOf } from "../scene/decode.ts";
import { counted, listed, quote } from "../scene/wording.ts";
import { type AnswerSheet, readAnswerSheet } from "./answer-sheet.ts";
import { type Command, exitCodes, type Flags } from "./command.ts";
import { inputError } from "./errors.ts";
import { readBytes } from "./files.ts";
import { isMarked, type Mark, type Marked, marksOf, shareRight } from "./marks.ts";
import { note, progressBar, writeText } from "./output.ts";
import { Roster } from "./roster.ts";
import { openSource } from "./source.ts";
import { spellingsOf } from "./spellings.ts";

export const grade: Command = {
  summary: "Replays students' answer codes, and prints a gradebook as CSV.",
  operands: ["ASSIGNMENT", "ANSWERS.csv"],
  groups: [
    {
      title: "Options",
      flags: {
        roster: {
          value: "FILE",
          about: "Print this export from Canvas or Moodle, with the scores filled in.",
        },
        column: { value: "NAME", about: "The roster's column to fill. For Canvas it may be a new one." },
        points: { value: "N", about: "What a full score is worth. The default is the roster's, or 100." },
      },
    },
  ],
  examples: [
    'grade "https://example.edu/wayfront/#..." answers.csv > gradebook.csv',
    'grade homework.json answers.csv --roster canvas.csv --column "Homework 3" > import.csv',
  ],

  async run([assignment, answers], flags) {
    const { scene } = await openSource(assignment, flags);
    if (!scene.practice) throw inputError("not-an-assignment");
    const world = await createWorld(scene);
    // A fault of the assignment is not one of each row.
    new Practice(world, scene.practice).dispose();
    const sheet = readAnswerSheet(textOf(await readBytes(answers)));
    const roster = await openRoster(flags, scene.title ?? "Wayfront");

    const showProgress = progressBar(sheet.rows.length);
    const marks: Mark[] = [];
    for (const mark of marksOf(world, sheet)) showProgress(marks.push(mark));

    const marked = marks.filter(isMarked);
    const proven = marked.flatMap(({ student }) => student.columns);
    const columns = [...new Set([...sheet.nameColumns, ...proven])].sort((a, b) => a - b);
    const describe = (some: number[]): string =>
      listed(
        some.map((at) => (sheet.header[at] ? quote(sheet.header[at]) : `column ${at + 1}`)),
        "or",
      );
    note(`Read students from ${describe(columns)}, and codes from ${describe(sheet.codeColumns)}.`);
    await writeText(roster ? filledRoster(roster, sheet, marks) : gradebook(sheet, columns, marks));
    const rest = marked.length < marks.length && !roster ? " The note column says why not the rest." : "";
    note(`Marked ${marked.length} of ${counted(marks.length, "row")}.${rest}`);
    if (marked.length === 0 && marks.some(({ status }) => status === "refused"))
      note(
        "Check that this is the very link that the class got, and that a column holds the names or ids that they typed.",
      );
    return exitCodes.answered;
  },
};

async function openRoster(flags: Flags, title: string): Promise<Roster | null> {
  const [file, column, points] = [flags.text("roster"), flags.text("column"), flags.number("points")];
  if (points !== undefined && !(points > 0 && Number.isFinite(points)))
    throw inputError("bad-points", { found: points });
  if (file !== undefined) return new Roster(textOf(await readBytes(file)), { column, points, title });
  if (column !== undefined || points !== undefined) throw inputError("roster-missing");
  return null;
}

function gradebook({ header, rows, nameColumns }: AnswerSheet, columns: number[], marks: Mark[]): string {
  const marked = marks.filter(isMarked);
  const isUsual = (at: number): boolean =>
    nameColumns.includes(at) ||
    2 * marked.filter(({ student }) => student.columns.includes(at)).length >= marked.length;
  const unusual = columns.filter((at) => !isUsual(at));
  const seen = new Set<string>();
  const cellsFor = (mark: Mark): (string | number)[] => {
    if (!isMarked(mark)) return ["", "", "", mark.status, mark.reason];
    const { progress, student } = mark;
    const notes = [
      !progress.finished && `Answered ${progress.answered}.`,
      seen.has(studentKey(student.text)) && "This student has an earlier row too.",
      student.columns.some((at) => unusual.includes(at)) &&
        `The code was made with the name ${quote(student.text)}.`,
    ];
    seen.add(studentKey(student.text));
    const score = Math.round(1000 * shareRight(progress)) / 10;
    return [score, progress.correct, progress.questions, mark.status, notes.filter(Boolean).join(" ")];
  };
  const headings = columns.map((at, index) => header[at] || (index === 0 ? "student" : `column ${at + 1}`));
  return csvOf([
    [...headings, "score", "correct", "questions", "status", "note"],
    ...rows.map((row, index) => [...columns.map((at) => row[at] ?? ""), ...cellsFor(marks[index])]),
  ]);
}

/** Says which rows of the answers it leaves out, since a roster has no column for that. */
function filledRoster(roster: Roster, sheet: AnswerSheet, marks: Mark[]): string {
  const filled = new Map<string[], Marked>();
  for (const [index, mark] of marks.entries()) {
    const row = sheet.rows[index];
    const who = quote(
      sheet.nameColumns
        .map((at) => row[at])
        .filter(Boolean)
        .join(", "),
    );
    if (!isMarked(mark)) {
      note(`Left out ${who}. ${mark.reason}`);
      continue;
    }
    const names = spellingsOf(row, { ...sheet, otherColumns: [] }).map(({ text }) => text);
    const student = roster.find([mark.student.text, ...names]);
    if (typeof student === "string") {
      const reason =
        student === "none"
          ? "Nobody on the roster has this name or id."
          : "The row fits more than one student on the roster.";
      note(`Left out ${who}, with ${mark.progress.correct} of ${mark.progress.questions} right. ${reason}`);
      continue;
    }
    const earlier = filled.get(student);
    if (earlier) note(`${who} has an earlier row too. The first that got furthest counts.`);
    if (!earlier || isFurther(mark.progress, earlier.progress)) filled.set(student, mark);
  }
  for (const [student, { progress }] of filled) roster.fill(student, shareRight(progress));
  const column = `${roster.isNewColumn ? "the new column " : ""}${quote(roster.heading)}`;
  const [first] = roster.students;
  const scale = first ? `, out of ${roster.pointsFor(first)}` : "";
  note(`Filled in ${column}${scale}, for ${filled.size} of ${counted(roster.students.length, "student")}.`);
  return roster.csv;
}
