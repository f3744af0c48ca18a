// How terrain looks. Dearer ground is darker and more closely hatched.

import { clamp } from "../../../canvas/frame.ts";
import { mix } from "../../../canvas/paint/colour.ts";
import type { Palette } from "../../../canvas/palette.ts";
import { remember } from "../../../canvas/remember.ts";
import type { Grid } from "../../../scene/types.ts";
import { costOfLetter, ownCost } from "../cells.ts";

/** Grade 0 is plain floor, 1 is cheaper than that, 2 to 9 are about that cost, and 10 is dearer still. */
export const grades = 11;
export const wallGrade = grades;

/** The cheapest and the dearest of `cellCosts`, which an edit leaves alone. */
const rangeOf = remember((cellCosts: readonly (readonly number[])[]): number[] => {
  let [low, high] = [Infinity, 0];
  for (const row of cellCosts) {
    for (const cost of row) {
      if (cost > 0 && cost < low) low = cost;
      if (cost > high) high = cost;
    }
  }
  return [low, high];
});

/** The costs over which the grades from 2 are spread, on a map with more costs than there are grades. */
export const spreadOf = remember(({ costs = {}, cellCosts }: Grid): number[] | undefined => {
  const named = Object.values(costs);
  const range = cellCosts
    ? rangeOf(cellCosts)
    : named.length > 9
      ? [Math.min(...named), Math.max(...named)]
      : [];
  return range[0] < range[1] ? range : undefined;
});

export function gradeOf(cost: number, spread?: readonly number[]): number {
  if (spread && (cost !== 1 || cost >= spread[0])) {
    const share = (cost - spread[0]) / (spread[1] - spread[0]);
    return clamp(2 + Math.round(share * (grades - 3)), 2, grades - 1);
  }
  if (cost <= 1) return cost === 1 ? 0 : 1;
  return clamp(Math.round(cost), 2, grades - 1);
}

const gradesOfCodes = remember((grid: Grid) =>
  new Uint8Array(128).map((_, code) => {
    const cost = costOfLetter(grid, String.fromCharCode(code));
    return cost === undefined ? wallGrade : gradeOf(cost, spreadOf(grid));
  }),
);

/** Gives the grade of a cell from its ASCII code and its place. */
export function grader(grid: Grid): (code: number, x: number, y: number) => number {
  const { cellCosts } = grid;
  const [gradeOfCode, spread] = [gradesOfCodes(grid), spreadOf(grid)];
  const ownCode = ownCost.charCodeAt(0);
  return (code, x, y) =>
    cellCosts && code === ownCode ? gradeOf(cellCosts[y][x], spread) : gradeOfCode[code];
}

export function groundColour(palette: Palette, grade: number): string {
  if (grade < 2) return grade === 0 ? palette.floor : palette["terrain-cheap"];
  if (grade <= 5) return mix(palette.floor, palette.terrain, grade / 5);
  return mix(palette.terrain, palette["terrain-dear"], (grade - 5) / 5);
}

/** The pixels between hatch lines, for grades from 2. */
export function hatchGap(grade: number): number {
  return [16, 13, 11, 9, 8, 7, 6, 5, 4][grade - 2];
}

/** Whether the grid has walls, and the costs of its terrain in rising order. Of `cellCosts`, only the extremes. */
export const groundsOf = remember((grid: Grid): { hasWalls: boolean; costs: number[] } => {
  const letters = [..."23456789", ...Object.keys(grid.costs ?? {})];
  const isUsed = (letter: string): boolean => grid.rows.some((row) => row.includes(letter));
  const costs = new Set(letters.filter(isUsed).map((letter) => costOfLetter(grid, letter) as number));
  costs.delete(1);
  for (const cost of grid.cellCosts ? rangeOf(grid.cellCosts) : [])
    if (cost > 0 && cost < Infinity) costs.add(cost);
  return { hasWalls: isUsed("#"), costs: [...costs].sort((a, b) => a - b) };
});
