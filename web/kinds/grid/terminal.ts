// A grid and a path as text that fits a terminal.
import type { Cell, Grid } from "../../scene/types.ts";

/** Inclusive. */
type Span = [first: number, last: number];

const margin = 4;

/** The cells of a path, with the straight lines between Theta*'s turning points filled in. */
function* cellsAlong(path: readonly Cell[]): Generator<Cell> {
  for (const [index, [x, y]] of path.entries()) {
    const [fromX, fromY] = path[index - 1] ?? [x, y];
    const steps = Math.max(1, Math.abs(x - fromX), Math.abs(y - fromY));
    for (let step = 1; step <= steps; step++) {
      const share = step / steps;
      yield [Math.round(fromX + (x - fromX) * share), Math.round(fromY + (y - fromY) * share)];
    }
  }
}

function spanAround(cells: readonly Cell[], axis: 0 | 1, size: number): Span {
  const least = cells.reduce((value, cell) => Math.min(value, cell[axis]), size);
  const most = cells.reduce((value, cell) => Math.max(value, cell[axis]), 0);
  return [Math.max(0, least - margin), Math.min(size - 1, most + margin)];
}

/** A map that is too large is cut down to the part around the path, and then shrunk if it must be. */
export function drawGrid(
  { rows }: Grid,
  { start, goals, path }: { start: Cell; goals: readonly Cell[]; path: readonly Cell[] },
  room: { columns: number; lines: number },
): string {
  const [width, height] = [rows[0].length, rows.length];
  const fits = width <= room.columns && height <= room.lines;
  const shown = [start, ...(path.length > 0 ? path : goals)];
  const [left, right]: Span = fits ? [0, width - 1] : spanAround(shown, 0, width);
  const [top, bottom]: Span = fits ? [0, height - 1] : spanAround(shown, 1, height);

  const [across, down] = [(right - left + 1) / room.columns, (bottom - top + 1) / room.lines];
  // A letter is about twice as high as it is wide.
  const blockWidth = Math.ceil(Math.max(across, down / 2));
  const blockHeight = across <= 1 && down <= 1 ? 1 : 2 * blockWidth;

  function letterOf(x: number, y: number): string {
    if (blockHeight === 1) return rows[y][x];
    const block = rows.slice(y, y + blockHeight).map((row) => row.slice(x, x + blockWidth));
    const cells = block.join("");
    return cells.replaceAll("#", "").length * 2 < cells.length ? "#" : ".";
  }

  const picture: string[][] = [];
  for (let y = top; y <= bottom; y += blockHeight) {
    const line: string[] = [];
    for (let x = left; x <= right; x += blockWidth) line.push(letterOf(x, y));
    picture.push(line);
  }
  function mark([x, y]: Cell, letter: string): void {
    if (x < left || x > right || y < top || y > bottom) return;
    picture[Math.floor((y - top) / blockHeight)][Math.floor((x - left) / blockWidth)] = letter;
  }
  for (const cell of cellsAlong(path)) mark(cell, "*");
  for (const goal of goals) mark(goal, "G");
  mark(start, "S");

  const key = ["S start", goals.length > 0 && "G goal", path.length > 0 && "* path", "# wall"];
  return [
    ...picture.map((line) => line.join("")),
    key.filter(Boolean).join("   "),
    ...(fits ? [] : [`Cells (${left}, ${top}) to (${right}, ${bottom}).`]),
  ]
    .join("\n")
    .concat(blockHeight > 1 ? ` Each letter is ${blockWidth}×${blockHeight} cells.` : "");
}
