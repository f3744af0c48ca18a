// Moving AI's older maps with heights: a digit for each corner, and then a letter for each cell.
import { limits } from "../limits.ts";
import { counted } from "../wording.ts";
import { errorAt } from "./parsed.ts";

/**
 * The same map as `type octile`, with each row on its own line still. A small letter is a ramp. Any other cell whose
 * corners differ in height is a cliff, and becomes a wall. The last row and column only fill the table.
 */
export function withoutHeights(text: string): { text: string; remarks: string[] } {
  const type = /^(\s*type[ \t]+octile)-corner\b/i;
  if (!type.test(text)) return { text, remarks: [] };
  const lines = text
    .replace(type, "$1")
    .split("\n", 8 * limits.gridSide)
    .map((line) => line.trim());
  const top = lines.findIndex((line) => /^map$/i.test(line));
  const filled = [...lines.keys()].filter((at) => at > top && lines[at]);
  // Some files have the type and no heights.
  if (top < 0 || !/^\d/.test(lines[filled[0]] ?? "")) return { text: text.replace(type, "$1"), remarks: [] };

  const size = { height: 0, width: 0 };
  for (let at = 0; at < top; at++) {
    lines[at] = lines[at].replace(/^(height|width)\s+(\d+)$/i, (_, side: string, count) => {
      size[side.toLowerCase() as keyof typeof size] = Number(count);
      return `${side} ${count - 1}`;
    });
  }
  const rows = filled.map((at) => lines[at]);
  const wrong = rows.findIndex((row) => row.length !== size.width);
  if (wrong >= 0 || rows.length !== 2 * size.height)
    throw errorAt(1 + (filled[wrong] ?? filled.at(-1)), "corner-rows", size);
  let cliffs = 0;
  for (const [index, at] of filled.entries()) {
    const y = index - size.height;
    const [upper, lower] = [rows[y], rows[y + 1]];
    const cellOf = (letter: string, x: number): string => {
      if (upper[x] === upper[x + 1] && upper[x] === lower[x] && upper[x] === lower[x + 1]) return letter;
      cliffs++;
      return "@";
    };
    lines[at] =
      y >= 0 && y < size.height - 1 ? rows[index].slice(0, -1).replace(/[.GS]/g, cellOf).toUpperCase() : "";
  }
  return { text: lines.join("\n"), remarks: [`its heights make walls of ${counted(cliffs, "cliff cell")}`] };
}
