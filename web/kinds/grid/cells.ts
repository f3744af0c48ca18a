import type { Coordinates } from "../../explain/format.ts";
import type { Cell, Grid } from "../../scene/types.ts";

export function isOpen({ rows }: Grid, [x, y]: Cell): boolean {
  return (rows[y]?.[x] ?? "#") !== "#";
}

/** The cost of entering a cell with this letter. `undefined` for a wall or an unknown letter. */
export function costOfLetter(grid: Grid, letter: string): number | undefined {
  if (letter === ".") return 1;
  return /^[1-9]$/.test(letter) ? Number(letter) : grid.costs?.[letter];
}

export function formatCell([x, y]: Cell, coordinates: Coordinates = "xy"): string {
  return coordinates === "xy" ? `(${x}, ${y})` : `(${y}, ${x})`;
}
