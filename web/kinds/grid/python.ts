// A grid in a Python program.
import type { Plan } from "../../engine/contract.ts";
import { descriptions } from "../../explain/algorithms/index.ts";
import { code } from "../../explain/listing.ts";
import { distanceText, ends } from "../../explain/python/map.ts";
import type { Grid } from "../../scene/types.ts";
import { costOfLetter, costRows } from "./cells.ts";

export function gridInPython(
  grid: Grid,
  steps: readonly number[][],
  plan: Plan,
  withHeuristic: boolean,
): string {
  const { rows } = grid;
  const width = rows[0].length;
  const diagonals = plan.moves === 8;
  const isAnyAngle = descriptions[plan.algorithm].strides === "any-angle";
  const sides = (diagonals || isAnyAngle) && { never: "and", "one-wall": "or", always: "" }[plan.corners];
  const terrain = [...new Set(rows.join(""))]
    .filter((letter) => letter !== "#")
    .map((letter) => `${JSON.stringify(letter)}: ${costOfLetter(grid, letter)}`);
  const table = costRows(grid, 0).map((row) => `    [${row.join(", ")}],`);
  const pairs = steps.map(([dx, dy]) => `(${dx}, ${dy})`);
  const stepRows = [pairs.slice(0, 4), pairs.slice(4)].filter((row) => row.length > 0);
  return code(
    `# A cell is (x, y).
ROWS = [
${rows.map((row) => `    ${JSON.stringify(row)},`).join("\n")}
]`,
    ends(plan, (node) => `(${node % width}, ${Math.floor(node / width)})`),
    `STEPS = [${stepRows.map((row) => row.join(", ")).join(",\n         ")}]`,
    !isAnyAngle &&
      (grid.cellCosts ? `COSTS = [\n${table.join("\n")}\n]` : `TERRAIN = {${terrain.join(", ")}}`),
    ((diagonals && !isAnyAngle) || plan.estimate === "octile") &&
      `DIAGONAL = ${plan.diagonalCost === Math.SQRT2 ? "sqrt(2)" : plan.diagonalCost}`,
    `

def is_open(x, y):
    inside = 0 <= y < len(ROWS) and 0 <= x < len(ROWS[0])
    return inside and ROWS[y][x] != "#"


def can_step(x, y, dx, dy):`,
    !!sides &&
      `    if dx and dy:
        if not (is_open(x + dx, y) ${sides} is_open(x, y + dy)):
            return False`,
    `    return is_open(x + dx, y + dy)


def neighbours(n):
    x, y = n
    return [(x + dx, y + dy) for dx, dy in STEPS
            if can_step(x, y, dx, dy)]


def cost(a, b):
    dx, dy = abs(a[0] - b[0]), abs(a[1] - b[1])`,
    isAnyAngle
      ? "    return hypot(dx, dy)"
      : `    length = max(dx, dy)${diagonals ? " * (DIAGONAL if dx and dy else 1)" : ""}
    return length * ${grid.cellCosts ? "COSTS[b[1]][b[0]]" : "TERRAIN[ROWS[b[1]][b[0]]]"}`,
    withHeuristic && `\n\n${distanceText(plan, "n, goal", "DIAGONAL")}`,
  );
}
