import { inRuns, type Work } from "../../jobs/work.ts";
import { ownCost } from "../../kinds/grid/cells.ts";
import type { Grid } from "../types.ts";
import { terrainLetters } from "./drawing.ts";

/** A grid's `cellCosts`, from the costs of the cells that have their own, in reading order. */
export function* cellCostsOf(rows: readonly string[], costs: ArrayLike<number>): Work<number[][]> {
  const table: number[][] = [];
  let next = 0;
  const fill = (y: number) =>
    table.push(Array.from(rows[y], (letter) => (letter === ownCost ? costs[next++] : 0)));
  yield* inRuns(rows.length, fill, 1);
  return table;
}

/** From each cell's cost, row by row, with `Infinity` for a wall. Costs have letters while there are any left. */
export function* gridOfCosts(cells: Float64Array, width: number): Work<Grid> {
  const letters = new Map([...".23456789"].map((letter, index) => [index + 1, letter])).set(Infinity, "#");
  const free = terrainLetters.filter((letter) => letter !== ownCost);
  const costs: Record<string, number> = {};
  const own: number[] = [];
  const letterOf = (cost: number): string => {
    const letter = letters.get(cost) ?? free.shift() ?? ownCost;
    if (letter === ownCost) own.push(cost);
    else if (!letters.has(cost)) {
      letters.set(cost, letter);
      costs[letter] = cost;
    }
    return letter;
  };
  const rows: string[] = [];
  yield* inRuns(
    cells.length,
    (from, to) => rows.push(Array.from(cells.subarray(from, to), letterOf).join("")),
    width,
  );
  const grid = Object.keys(costs).length > 0 ? { rows, costs } : { rows };
  return own.length > 0 ? { ...grid, cellCosts: yield* cellCostsOf(rows, own) } : grid;
}
