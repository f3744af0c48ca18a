// Checks a grid that comes from outside.

import * as v from "valibot";
import type { Work } from "../../jobs/work.ts";
import { inputErrorAt } from "../../scene/input-error.ts";
import { limits } from "../../scene/limits.ts";
import { isRecord, keyed, listOf, mustBe, refusal, text } from "../../scene/shapes.ts";
import type { Grid } from "../../scene/types.ts";
import { ownCost } from "./cells.ts";

const terrainCost = v.custom<number>(
  (value) => Number.isFinite(value) && Number(value) > 0,
  mustBe("positive-number"),
);

const terrainLetter = v.pipe(
  v.string(),
  v.regex(/^(?![.#1-9])[!-~]$/, (issue) => refusal(issue, "reserved-letter", { letter: issue.input })),
);

export const gridSchema = keyed({
  rows: listOf(text, limits.gridSide),
  costs: v.optional(
    v.pipe(
      v.custom<Record<string, number>>(isRecord, mustBe("object")),
      v.record(terrainLetter, terrainCost),
    ),
  ),
  // The numbers are checked in `checkGrid`, which can rest.
  cellCosts: v.optional(listOf(v.custom<number[]>(Array.isArray, mustBe("list")), limits.gridSide)),
});

function checkCellCosts(row: string, y: number, costs: readonly number[] = []): void {
  for (let x = 0; x < Math.max(row.length, costs.length); x++) {
    const isUsed = row[x] === ownCost;
    if (Number.isFinite(costs[x]) ? !isUsed || costs[x] > 0 : !isUsed && x >= costs.length) continue;
    throw inputErrorAt({ path: ["grid", "cellCosts", y, x], cell: [x, y] }, "bad-cell-cost", { x, y });
  }
}

export function* checkGrid({ rows, costs = {}, cellCosts }: Grid): Work {
  const width = rows[0]?.length ?? 0;
  if (width === 0) throw inputErrorAt({ path: ["grid", "rows"] }, "no-cells");
  if (width > limits.gridSide) {
    throw inputErrorAt({ path: ["grid", "rows", 0] }, "scene-too-wide", { width, limit: limits.gridSide });
  }
  if (cellCosts && ownCost in costs) throw inputErrorAt({ path: ["grid", "costs"] }, "own-cost-defined");
  const defined = [...Object.keys(costs), ...(cellCosts ? ownCost : "")].map(
    (letter) => `\\x${letter.charCodeAt(0).toString(16)}`,
  );
  const unknownLetter = new RegExp(`[^.#1-9${defined.join("")}]`, "u");
  for (const [y, row] of rows.entries()) {
    if (y % 64 === 63) yield y / rows.length;
    const unknown = unknownLetter.exec(row);
    if (unknown) {
      const [letter, x] = [unknown[0], unknown.index];
      throw inputErrorAt({ path: ["grid", "rows", y], cell: [x, y] }, "unknown-letter", { letter, x, y });
    }
    if (row.length !== width) {
      throw inputErrorAt({ path: ["grid", "rows", y] }, "ragged-scene", { count: row.length, width });
    }
    if (cellCosts) checkCellCosts(row, y, cellCosts[y]);
  }
}
