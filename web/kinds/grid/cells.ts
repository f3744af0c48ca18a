import type { Coordinates } from "../../explain/format.ts";
import type { Cell, Grid } from "../../scene/types.ts";

export function isOpen({ rows }: Grid, [x, y]: Cell): boolean {
  return (rows[y]?.[x] ?? "#") !== "#";
}

/** The cost of entering a cell with this letter. `undefined` for a wall or an unknown letter. */
export function costOfLetter(grid: Grid, letter: string): number | undefined {
  if (letter === ".") return 1;
  return letter.length === 1 && letter >= "1" && letter <= "9" ? Number(letter) : grid.costs?.[letter];
}

/** The letter of a cell whose cost is in `cellCosts`. */
export const ownCost = "~";

/** The cost of entering a cell. `undefined` for a wall. */
export function costAt(grid: Grid, x: number, y: number): number | undefined {
  const letter = grid.rows[y][x];
  return letter === ownCost && grid.cellCosts ? grid.cellCosts[y][x] : costOfLetter(grid, letter);
}

/** Each cell's cost, row by row, with `wall` for a wall. */
export function costRows(grid: Grid, wall: number): number[][] {
  return grid.rows.map((row, y) => Array.from(row, (_, x) => costAt(grid, x, y) ?? wall));
}

export function formatCell([x, y]: Cell, coordinates: Coordinates = "xy"): string {
  return coordinates === "xy" ? `(${x}, ${y})` : `(${y}, ${x})`;
}
