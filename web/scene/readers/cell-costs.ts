import { inRuns, type Work } from "../../jobs/work.ts";
import { ownCost } from "../../kinds/grid/cells.ts";

/** A grid's `cellCosts`, from the costs of the cells that have their own, in reading order. */
export function* cellCostsOf(rows: readonly string[], costs: ArrayLike<number>): Work<number[][]> {
  const table: number[][] = [];
  let next = 0;
  const fill = (y: number) =>
    table.push(Array.from(rows[y], (letter) => (letter === ownCost ? costs[next++] : 0)));
  yield* inRuns(rows.length, fill, 1);
  return table;
}
