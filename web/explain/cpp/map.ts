// The part of a C++ program that holds the map: N, START, GOALS, name, neighbours, cost and h.
// Each kind of world writes its own, from these pieces.
import type { Plan } from "../../engine/contract.ts";
import { distanceOf } from "../listing.ts";

export function braces(items: readonly unknown[]): string {
  return `{${items.join(", ")}}`;
}

/** With a point, so that a large whole number is a `double` too. */
export function real(value: number): string {
  return Number.isInteger(value) && Math.abs(value) >= 2 ** 31 ? value.toExponential() : String(value);
}

export function ends({ start, goals }: Plan, write: (node: number) => string | number): string {
  return `const int START = ${write(start)};\nconst vector<int> GOALS = ${braces(goals.map(write))};`;
}

/**
 * The function `h`, for a map whose places have positions. `offsets` sets `dx` and `dy` for the nodes `n` and `t`,
 * and may use what `tables` declares.
 */
export function distanceText(plan: Plan, offsets: string, diagonal: string, tables = ""): string {
  const distance = distanceOf(plan, diagonal);
  if (!distance) return "double h(int) { return 0; }";
  return `${tables}double h(int n, const vector<int>& targets = GOALS) {
  double least = INF;
  for (int t : targets) {
    double ${offsets};
    least = min(least, ${distance});
  }
  return ${plan.estimateScale === 1 ? "" : `${real(plan.estimateScale)} * `}least;
}`;
}
