// Checks a grid that comes from outside.

import * as v from "valibot";
import type { Work } from "../../jobs/work.ts";
import { inputErrorAt } from "../../scene/input-error.ts";
import { limits } from "../../scene/limits.ts";
import { isRecord, keyed, listOf, mustBe, refusal, text } from "../../scene/shapes.ts";
import type { Grid } from "../../scene/types.ts";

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
});

export function* checkGrid({ rows, costs = {} }: Grid): Work {
  const width = rows[0]?.length ?? 0;
  if (width === 0) throw inputErrorAt({ path: ["grid", "rows"] }, "no-cells");
  if (width > limits.gridSide) {
    throw inputErrorAt({ path: ["grid", "rows", 0] }, "scene-too-wide", { width, limit: limits.gridSide });
  }
  const defined = Object.keys(costs).map((letter) => `\\x${letter.charCodeAt(0).toString(16)}`);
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
  }
}
