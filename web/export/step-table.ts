// The step table as CSV, Markdown or LaTeX.

import type { RecordedSearch } from "../explain/description.ts";
import {
  blankTable,
  columnKey,
  labelText,
  readStep,
  type StepTable,
  type TableCell,
  type TableStep,
  tableOf,
} from "../explain/step-table.ts";
import { titleOf } from "../explain/titles.ts";
import { inputError } from "../scene/input-error.ts";
import { csvOf } from "./csv.ts";
import { latexTable } from "./latex.ts";

/** Steps times columns. */
export const mostTableCells = 250_000;
export const mostTableSteps = 10_000;

export type TableFormat = "csv" | "markdown" | "latex";

/** The table of a whole search. Records it to its end, and leaves the cursor alone. */
export function wholeTable(subject: RecordedSearch): StepTable {
  const { timeline } = subject;
  const steps: TableStep[] = [];
  const columns = new Set<number>();
  for (let step = 0; step <= timeline.recorded; step++) {
    const read = readStep(subject, step);
    steps.push(read);
    for (const event of read.changes) columns.add(columnKey(subject, event));
    if (step > mostTableSteps || steps.length * columns.size > mostTableCells) {
      throw inputError("too-large-for-table", {
        steps: mostTableSteps,
        cells: mostTableCells,
        fitting: Math.max(1, step - 1),
      });
    }
    if (step === timeline.recorded) timeline.record(1);
  }
  return tableOf(subject, steps);
}

export function tableTitle({ world, timeline }: RecordedSearch): string {
  return [world.scene.title, titleOf(timeline.plan)].filter(Boolean).join(": ");
}

function csvTable({ columns, rows }: StepTable): string {
  const cell = ({ label, struck }: TableCell): string =>
    labelText(label) + (struck ? ` (was ${labelText(struck)})` : "");
  const lines = [
    ["Step", "Taken", ...columns.map(({ heading }) => heading)],
    ...rows.map(({ step, taken, cells }) => [step, taken, ...cells.map(cell)]),
  ];
  return csvOf(lines);
}

/** Entities for HTML's characters, which not every dialect lets a backslash escape. */
function markdownText(text: string): string {
  return text
    .replace(/[&<>$~]/g, (letter) => `&#${letter.charCodeAt(0)};`)
    .replace(/[\\`*_[\]{}|]/g, "\\$&")
    .replace(/\s+/g, " ");
}

function markdownTable({ columns, rows }: StepTable, title: string): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(" | ")} |\n`;
  const cell = ({ label, struck, state }: TableCell): string => {
    const text = markdownText(labelText(label)).trim();
    const value = state === "taken" ? `**${text}**` : text;
    return struck ? `~~${markdownText(labelText(struck)).trim()}~~ ${value}` : value;
  };
  const headings = ["Step", "Taken", ...columns.map(({ heading }) => markdownText(heading))];
  return [
    `## ${markdownText(title)}\n\n`,
    line(headings),
    line(headings.map(() => "---")),
    ...rows.map(({ step, taken, cells }) => line([String(step), markdownText(taken), ...cells.map(cell)])),
  ].join("");
}

/** Throws `InputError` past the limits above. With `blank`, a worksheet: only headings and step numbers. */
export function writeStepTable(
  subject: RecordedSearch,
  format: TableFormat,
  { blank = false } = {},
): { content: string; lost?: string[] } {
  const whole = wholeTable(subject);
  const table = blank ? blankTable(whole) : whole;
  if (format === "latex") return latexTable(table, tableTitle(subject));
  return { content: format === "csv" ? csvTable(table) : markdownTable(table, tableTitle(subject)) };
}
