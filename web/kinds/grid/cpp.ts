// A grid in a C++ program.
import type { Plan } from "../../engine/contract.ts";
import { descriptions } from "../../explain/algorithms/index.ts";
import { braces, distanceText, ends, real } from "../../explain/cpp/map.ts";
import type { Grid } from "../../scene/types.ts";
import { costRows } from "./cells.ts";

function terrainText(grid: Grid): string {
  const { rows, costs = {} } = grid;
  if (grid.cellCosts) {
    return `const double COSTS[H][W] = {
${costRows(grid, 0)
  .map((row) => `  ${braces(row)},`)
  .join("\n")}
};
double terrain(int n) { return COSTS[n / W][n % W]; }`;
  }
  const letters = Object.entries(costs)
    .filter(([letter]) => rows.some((row) => row.includes(letter)))
    .map(([letter, cost]) => `\n  if (c == '${letter.replace(/['\\]/, "\\$&")}') return ${real(cost)};`);
  return `double terrain(int n) {
  char c = ROWS[n / W][n % W];${letters.join("")}
  return c == '.' ? 1 : c - '0';
}`;
}

function gridText(grid: Grid, steps: readonly number[][], plan: Plan): string {
  const { rows } = grid;
  const width = rows[0]?.length ?? 0;
  const diagonals = plan.moves === 8;
  const isAnyAngle = descriptions[plan.algorithm].strides === "any-angle";
  const sides = { never: "&&", "one-wall": "||", always: "" }[plan.corners];
  const corners =
    (diagonals || isAnyAngle) && sides
      ? `\n  if (dx && dy && !(is_open(x + dx, y) ${sides} is_open(x, y + dy))) return false;`
      : "";
  const length = isAnyAngle
    ? "hypot(dx, dy)"
    : `terrain(b) * max(dx, dy)${diagonals ? " * (dx && dy ? DIAGONAL : 1)" : ""}`;
  return `const vector<string> ROWS = {
${rows.map((row) => `  ${JSON.stringify(row)},`).join("\n")}
};
// A cell is y * W + x.
const int W = ${width}, H = ${rows.length};
const int N = W * H;
${ends(plan, (node) => `${Math.floor(node / width)} * W + ${node % width}`)}
const int STEPS[][2] = ${braces(steps.map(braces))};
const double DIAGONAL = ${plan.diagonalCost === Math.SQRT2 ? "sqrt(2)" : plan.diagonalCost};

string name(int n) { return "(" + to_string(n % W) + ", " + to_string(n / W) + ")"; }
bool is_open(int x, int y) { return x >= 0 && x < W && y >= 0 && y < H && ROWS[y][x] != '#'; }

bool can_step(int n, int dx, int dy) {
  int x = n % W, y = n / W;${corners}
  return is_open(x + dx, y + dy);
}

vector<int> neighbours(int n) {
  vector<int> found;
  for (auto [dx, dy] : STEPS)
    if (can_step(n, dx, dy)) found.push_back(n + dy * W + dx);
  return found;
}

${terrainText(grid)}

double cost(int a, int b) {
  int dx = abs(a % W - b % W), dy = abs(a / W - b / W);
  return ${length};
}`;
}

export function gridInCpp(
  grid: Grid,
  steps: readonly number[][],
  plan: Plan,
  withHeuristic: boolean,
): string {
  const map = gridText(grid, steps, plan);
  const heuristic = distanceText(plan, "dx = abs(n % W - t % W), dy = abs(n / W - t / W)", "DIAGONAL");
  return withHeuristic ? `${map}\n\n${heuristic}` : map;
}
