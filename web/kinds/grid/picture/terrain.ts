// How terrain looks. Dearer ground is darker and more closely hatched.

import { clamp } from "../../../canvas/frame.ts";
import { mix } from "../../../canvas/paint/colour.ts";
import type { Palette } from "../../../canvas/palette.ts";
import { remember } from "../../../canvas/remember.ts";
import type { Grid } from "../../../scene/types.ts";
import { costOfLetter } from "../cells.ts";

/** Grade 0 is plain floor, 1 is cheaper than that, 2 to 9 are about that cost, and 10 is dearer still. */
export const grades = 11;
export const wallGrade = grades;

export function gradeOf(cost: number): number {
  if (cost <= 1) return cost === 1 ? 0 : 1;
  return clamp(Math.round(cost), 2, grades - 1);
}

/** The grade of each ASCII code. */
export const gradesOf = remember((grid: Grid) =>
  new Uint8Array(128).map((_, code) => {
    const cost = costOfLetter(grid, String.fromCharCode(code));
    return cost === undefined ? wallGrade : gradeOf(cost);
  }),
);

export function groundColour(palette: Palette, grade: number): string {
  if (grade < 2) return grade === 0 ? palette.floor : palette["terrain-cheap"];
  if (grade <= 5) return mix(palette.floor, palette.terrain, grade / 5);
  return mix(palette.terrain, palette["terrain-dear"], (grade - 5) / 5);
}

/** The pixels between hatch lines, for grades from 2. */
export function hatchGap(grade: number): number {
  return [16, 13, 11, 9, 8, 7, 6, 5, 4][grade - 2];
}

/** Whether the grid has walls, and the costs of its terrain in rising order. */
export const groundsOf = remember((grid: Grid): { hasWalls: boolean; costs: number[] } => {
  const letters = [..."23456789", ...Object.keys(grid.costs ?? {})];
  const isUsed = (letter: string): boolean => grid.rows.some((row) => row.includes(letter));
  const costs = new Set(letters.filter(isUsed).map((letter) => costOfLetter(grid, letter) as number));
  costs.delete(1);
  return { hasWalls: isUsed("#"), costs: [...costs].sort((a, b) => a - b) };
});
