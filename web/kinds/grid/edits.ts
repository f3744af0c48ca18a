// Edits of a grid. None leaves an end on a wall or off the map.

import { clamp } from "../../canvas/frame.ts";
import { goalsOf, mapEnds } from "../../scene/ends.ts";
import { inputError } from "../../scene/input-error.ts";
import { limits } from "../../scene/limits.ts";
import type { Cell, Grid, GridScene } from "../../scene/types.ts";
import { costOfLetter, isOpen, ownCost } from "./cells.ts";

/** The cells of row `y` from `left` to `right`, both included. */
export type Span = readonly [y: number, left: number, right: number];

/** A line whose cells share sides, so that no diagonal move can slip through it. */
export function lineSpans([x0, y0]: Cell, [x1, y1]: Cell): Span[] {
  const rows = Math.abs(y1 - y0);
  const spans: Span[] = [];
  let enter = x0;
  for (let row = 0; row <= rows; row++) {
    const leave = row === rows ? x1 : Math.round(x0 + ((x1 - x0) * (row + 0.5)) / rows);
    spans.push([y0 + row * Math.sign(y1 - y0), Math.min(enter, leave), Math.max(enter, leave)]);
    enter = leave;
  }
  return spans;
}

export function rectangleSpans([x0, y0]: Cell, [x1, y1]: Cell): Span[] {
  const [top, left, right] = [Math.min(y0, y1), Math.min(x0, x1), Math.max(x0, x1)];
  return Array.from({ length: Math.abs(y1 - y0) + 1 }, (_, row) => [top + row, left, right]);
}

function overwrite(row: string, left: number, text: string): string {
  return row.slice(0, left) + text + row.slice(left + text.length);
}

function endsOf(scene: GridScene): Cell[] {
  return [...(scene.start ? [scene.start] : []), ...goalsOf(scene)] as Cell[];
}

function withRows(scene: GridScene, rows: readonly string[]): GridScene {
  const before = scene.grid.rows;
  if (rows.length === before.length && rows.every((row, y) => row === before[y])) return scene;
  const { cellCosts, ...lettered } = scene.grid;
  const kept = cellCosts && rows.some((row) => row.includes(ownCost)) ? scene.grid : lettered;
  return { ...scene, grid: { ...kept, rows } };
}

/** Writes a letter over the spans, as far as they are on the grid. Walls go round the ends. */
export function paint(scene: GridScene, spans: readonly Span[], letter: string): GridScene {
  const { grid } = scene;
  if (letter !== "#" && costOfLetter(grid, letter) === undefined) {
    throw inputError("unknown-terrain", { letter });
  }
  const rows = [...grid.rows];
  for (const [y, from, to] of spans) {
    const [left, right] = [Math.max(from, 0), Math.min(to, rows[0].length - 1)];
    if (y in rows && left <= right) rows[y] = overwrite(rows[y], left, letter.repeat(right - left + 1));
  }
  for (const [x, y] of letter === "#" ? endsOf(scene) : []) {
    if (isOpen(grid, [x, y])) rows[y] = overwrite(rows[y], x, grid.rows[y][x]);
  }
  return withRows(scene, rows);
}

function checkSize(width: number, height: number): void {
  for (const [name, side] of Object.entries({ width, height })) {
    if (Number.isInteger(side) && side >= 1 && side <= limits.gridSide) continue;
    throw inputError("bad-side", { side: name, limit: limits.gridSide, found: side });
  }
}

/** An open field, with the start on the left and the goal on the right. */
export function blankGrid(width: number, height: number): GridScene {
  checkSize(width, height);
  const [inset, y] = [Math.floor(width / 6), Math.floor(height / 2)];
  const rows = new Array<string>(height).fill(".".repeat(width));
  return { version: 1, grid: { rows }, start: [inset, y], goal: [width - 1 - inset, y] };
}

/** The free cell on the smallest square ring round a cell. */
function nearestFree(grid: Grid, [x, y]: Cell, isFree: (cell: Cell) => boolean): Cell | undefined {
  const farthest = Math.max(grid.rows.length, grid.rows[0].length);
  for (let ring = 0; ring < farthest; ring++) {
    for (let aside = 0; aside <= ring; aside++) {
      for (const along of [aside, -aside]) {
        for (const out of [-ring, ring]) {
          if (isFree([x + out, y + along])) return [x + out, y + along];
          if (isFree([x + along, y + out])) return [x + along, y + out];
        }
      }
    }
  }
  return undefined;
}

/** Puts another grid under the ends. One that lands on a wall or off the map goes to an open cell nearby. */
export function withGrid(scene: GridScene, grid: Grid): GridScene {
  const taken = new Set(endsOf(scene).map(String));
  const isFree = (cell: Cell): boolean => isOpen(grid, cell) && !taken.has(String(cell));
  return mapEnds({ ...scene, grid }, (place) => {
    const [x, y] = place as Cell;
    if (isOpen(grid, [x, y])) return place;
    const inside: Cell = [clamp(x, 0, grid.rows[0].length - 1), clamp(y, 0, grid.rows.length - 1)];
    const cell = nearestFree(grid, inside, isFree);
    taken.add(String(cell));
    return cell;
  });
}

/** Crops or extends at the right and the bottom. */
export function resizeGrid(scene: GridScene, width: number, height: number): GridScene {
  checkSize(width, height);
  const rows = Array.from({ length: height }, (_, y) =>
    (scene.grid.rows[y] ?? "").slice(0, width).padEnd(width, "."),
  );
  const resized = withRows(scene, rows);
  return resized === scene ? scene : withGrid(scene, resized.grid);
}

export function clearGrid(scene: GridScene, what: "all" | "walls" | "terrain" = "all"): GridScene {
  const cleared = { all: /[^.]+/g, walls: /#+/g, terrain: /[^.#]+/g }[what];
  return withRows(
    scene,
    scene.grid.rows.map((row) => row.replace(cleared, (run) => ".".repeat(run.length))),
  );
}

/** Defines a letter, or changes its cost. */
export function setTerrainCost(scene: GridScene, letter: string, cost: number): GridScene {
  if (!/^(?![.#1-9])[!-~]$/.test(letter) || (letter === ownCost && scene.grid.cellCosts)) {
    throw inputError("bad-terrain-letter", { letter });
  }
  if (!(Number.isFinite(cost) && cost > 0)) {
    throw inputError("bad-terrain-cost", { found: cost });
  }
  if (scene.grid.costs?.[letter] === cost) return scene;
  return { ...scene, grid: { ...scene.grid, costs: { ...scene.grid.costs, [letter]: cost } } };
}
