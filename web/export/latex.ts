// An answer as a whole LaTeX document.
import {
  type Block,
  type Box,
  type Cell,
  type Entry,
  splitTable,
  type Table,
  written,
} from "../answers/answer.ts";
import { counted, listed } from "../scene/wording.ts";
import { declaredLetters } from "./latex-letters.ts";

const columnsOnPage = 8;
/** Fewer fit where entries wrap. */
const rowsOnPage = 29;
const manyPages = 10;
const boxesOnLine = 5;
/** Millimetres for the columns of lists, beside Step and Taken. */
const roomForLists = 205;

const commands: Readonly<Record<string, string>> = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "∞": "$\\infty$",
  "→": "$\\to$",
  "`": "\\textasciigrave{}",
  "'": "\\textquotesingle{}",
};

function latexText(text: string): string {
  return text
    .normalize()
    .replace(/\p{Cs}/gu, "\ufffd")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/[\\^~∞→`'#$%&_{}]/g, (letter) => commands[letter] ?? `\\${letter}`)
    .replace(/([-<>,])(?=\1)/g, "$1{}"); // Doubled, these would join into a dash or a quotation mark.
}

function latexEntry({ text, strong, struck, was }: Entry): string {
  const command = struck ? "sout" : strong && "textbf";
  const value = command ? `\\${command}{${latexText(text)}}` : latexText(text);
  return was ? `\\sout{${latexText(was)}}\\newline ${value}` : value;
}

const latexCell = (cell: Cell): string => written(cell, latexEntry);
const line = (cells: readonly Cell[]): string => `${cells.map(latexCell).join(" & ")} \\\\ \\hline`;
const subheading = (text: string): string => `\\subsection*{${latexText(text)}}\n`;

function longTable({ heading, columns, rows, lists = 0 }: Table): string {
  const wrapped = (count: number, width: number): string =>
    count > 0 ? `*{${count}}{>{\\raggedright\\arraybackslash}p{${Math.floor(width)}mm}|}` : "";
  return [
    `${heading ? subheading(heading) : ""}\\begin{longtable}{|r|${wrapped(columns.length - 1 - lists, 23)}${wrapped(lists, roomForLists / lists)}}`,
    "\\hline",
    line(columns),
    "\\endhead",
    ...rows.map(line),
    "\\end{longtable}",
  ].join("\n");
}

function latexBox({ name, order, final, working }: Box): string {
  return (
    `\\begin{tabular}[t]{|p{20mm}|p{6mm}|p{9mm}|}\\hline ${line([{ text: name, strong: true }, order, final])} ` +
    `\\multicolumn{3}{|p{43mm}|}{${latexCell(working)}} \\\\ \\hline\\end{tabular}`
  );
}

function latexBlock(block: Block): string {
  if (block.kind === "table") return longTable(block);
  if (block.kind === "boxes")
    return block.boxes
      .map((box, index) => `${index % boxesOnLine ? "\\quad" : "\\par\\bigskip\\noindent"}${latexBox(box)}`)
      .join("\n");
  // TeX reads a line at a time, into a buffer of a fixed size.
  const entries = written(block.entries, (entry) => `\n${latexEntry(entry)}`);
  return `${subheading(block.heading)}\\noindent${entries || "\\hrulefill"}`;
}

function lengthWarning(parts: readonly Block[]): string[] {
  const rows = parts.reduce((sum, part) => sum + (part.kind === "table" ? part.rows.length + 1 : 0), 0);
  const pages = Math.ceil(rows / rowsOnPage);
  if (pages <= manyPages) return [];
  return [
    `The table fills at least ${counted(pages, "page")}. For a handout, use a smaller map, or set a limit on expansions.`,
  ];
}

function letterWarning(missing: readonly string[]): string[] {
  if (missing.length === 0) return [];
  const letters = listed(missing.length > 5 ? [...missing.slice(0, 4), "others"] : missing, "and");
  return [
    `pdfLaTeX prints a code in place of ${letters}. To see them, use LuaLaTeX with a font that has them.`,
  ];
}

export function latexDocument(blocks: readonly Block[], title: string): { content: string; lost: string[] } {
  const parts = blocks.flatMap((block): Block[] =>
    block.kind === "table" ? splitTable(block, columnsOnPage) : [block],
  );
  const body = `\\section*{${latexText(title)}}\n\\small\n${parts.map(latexBlock).join("\n\n")}`;
  const { lines, missing } = declaredLetters(body);
  const letters =
    lines.length > 0 ? ["\\usepackage{iftex}", "\\ifPDFTeX", ...lines, "\\fi", ""].join("\n") : "";
  const content = `\\documentclass{article}
\\usepackage[a4paper,landscape,margin=15mm]{geometry}
\\usepackage[T1]{fontenc}
\\usepackage{array,longtable}
\\usepackage[normalem]{ulem}
${letters}\\renewcommand{\\arraystretch}{1.5}
\\begin{document}
${body}
\\end{document}
`;
  return { content, lost: [...lengthWarning(parts), ...letterWarning(missing)] };
}
