// A view of the Answers tab as text, CSV, Markdown, LaTeX or SVG.
import {
  type Answer,
  type Asked,
  type Block,
  type Box,
  blanked,
  type Cell,
  type Entry,
  pictureFor,
  type Table,
  written,
} from "../answers/answer.ts";
import { answerTitle } from "../answers/steps.ts";
import type { Work } from "../jobs/work.ts";
import { inputError } from "../scene/input-error.ts";
import { csvOf, tabbed } from "./csv.ts";
import { latexDocument } from "./latex.ts";

export type AnswerFormat = "text" | "csv" | "markdown" | "latex" | "svg";

export function formatsOf(answer: Answer, asked: Asked): AnswerFormat[] {
  return [
    ...(answer.whole ? (["text", "csv", "markdown", "latex"] as const) : []),
    ...(pictureFor(answer, asked) ? (["svg"] as const) : []),
  ];
}

function boxTable(boxes: readonly Box[]): Table {
  return {
    kind: "table",
    columns: ["Node", "Order of labelling", "Final value", "Working values"],
    rows: boxes.map(({ name, order, final, working }) => [name, order, final, working]),
  };
}

function plainText(cell: Cell): string {
  return written(
    cell,
    ({ text, was, struck }) => text + (was ? ` (was ${was})` : struck ? " (crossed out)" : ""),
  );
}

function rowsOf(block: Block): string[][] {
  if (block.kind === "boxes") return rowsOf(boxTable(block.boxes));
  if (block.kind === "table") {
    const rows = [block.columns, ...block.rows].map((row) => row.map(plainText));
    return block.heading ? [[block.heading], ...rows] : rows;
  }
  // Down the sheet, which has far more rows than columns.
  return [["Step", "Taken"], ...block.entries.map((entry, index) => [String(index + 1), plainText(entry)])];
}

/** Entities for HTML's characters, which not every dialect lets a backslash escape. */
function markdownText(text: string): string {
  return text
    .replace(/[&<>$~]/g, (letter) => `&#${letter.charCodeAt(0)};`)
    .replace(/[\\`*_[\]{}|]/g, "\\$&")
    .replace(/\s+/g, " ");
}

function markdownEntry({ text, strong, struck, was }: Entry): string {
  const mark = text && (struck ? "~~" : strong ? "**" : "");
  return (was ? `~~${markdownText(was).trim()}~~ ` : "") + mark + markdownText(text).trim() + mark;
}

function markdown(block: Block): string {
  if (block.kind === "line") return `**${block.heading}:** ${written(block.entries, markdownEntry)}\n`;
  const { heading, columns, rows } = block.kind === "boxes" ? boxTable(block.boxes) : block;
  const line = (cells: readonly Cell[]): string =>
    `| ${cells.map((cell) => written(cell, markdownEntry)).join(" | ")} |\n`;
  const table = [columns, columns.map(() => "---"), ...rows].map(line).join("");
  return heading ? `### ${markdownText(heading)}\n\n${table}` : table;
}

/** Of the whole search. With `blank`, only what a student is given. Throws `InputError` past the view's limit. */
export function* writeAnswer(
  answer: Answer,
  asked: Asked,
  format: AnswerFormat,
  blank = false,
): Work<{ content: string; lost?: string[] }> {
  const picture = pictureFor(answer, asked);
  if (format === "svg" && picture) return { content: yield* picture.draw(asked, blank) };
  if (format === "svg" || !answer.whole)
    throw inputError("view-lacks-format", {
      view: answer.id,
      found: format,
      known: formatsOf(answer, asked),
    });
  const whole = yield* answer.whole(asked);
  const blocks = blank ? whole.map(blanked) : whole;
  const title = answerTitle(asked);
  const text = (block: Block): string =>
    tabbed(block.kind === "line" ? [[plainText(block.entries)]] : rowsOf(block));
  switch (format) {
    case "text":
      return { content: blocks.map(text).join("\n") };
    case "csv":
      return {
        content: csvOf(
          blocks.flatMap((block, index) => (index > 0 ? [[], ...rowsOf(block)] : rowsOf(block))),
        ),
      };
    case "markdown":
      return { content: `## ${markdownText(title)}\n\n${blocks.map(markdown).join("\n")}` };
    case "latex":
      return latexDocument(blocks, title);
  }
}
