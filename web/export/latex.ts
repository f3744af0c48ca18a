// The step table as a whole LaTeX document.
import { labelText, type StepTable, splitColumns, type TableCell } from "../explain/step-table.ts";

import { counted, listed } from "../scene/wording.ts";
import { declaredLetters } from "./latex-letters.ts";

const columnsOnPage = 8;
/** Fewer fit where entries wrap. */
const rowsOnPage = 29;
const manyPages = 10;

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

function latexCell({ label, struck, state }: TableCell): string {
  const text = latexText(labelText(label));
  const value = state === "taken" ? `\\textbf{${text}}` : text;
  return struck ? `\\sout{${latexText(labelText(struck))}}\\newline ${value}` : value;
}

function longTable({ columns, rows }: StepTable): string {
  const line = (cells: readonly string[]): string => `${cells.join(" & ")} \\\\ \\hline`;
  return [
    `\\begin{longtable}{|r|*{${columns.length + 1}}{>{\\raggedright\\arraybackslash}p{23mm}|}}`,
    "\\hline",
    line(["Step", "Taken", ...columns.map(({ heading }) => latexText(heading))]),
    "\\endhead",
    ...rows.map(({ step, taken, cells }) => line([String(step), latexText(taken), ...cells.map(latexCell)])),
    "\\end{longtable}",
  ].join("\n");
}

function lengthWarning(parts: readonly StepTable[]): string[] {
  const pages = Math.ceil(parts.reduce((rows, part) => rows + part.rows.length + 1, 0) / rowsOnPage);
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

export function latexTable(table: StepTable, title: string): { content: string; lost: string[] } {
  const parts = splitColumns(table, columnsOnPage);
  const body = `\\section*{${latexText(title)}}\n\\small\n${parts.map(longTable).join("\n\n")}`;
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
