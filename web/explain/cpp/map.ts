// The part of a C++ program that holds the map: N, START, GOALS, name, neighbours, cost and h.
// Each kind of world writes its own, from these pieces.
import type { Plan } from "../../engine/contract.ts";

export interface MapText {
  text: string;
  /** The plan, changed to suit the stand-in if there is one. */
  plan: Plan;
  isStandIn: boolean;
  /** The settings of this kind of world that the program does not follow. */
  leftOut: (string | false)[];
}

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

/** The plan for a small map that stands in for a larger one. */
export function standInPlan(plan: Plan, start: number, goal: number): Plan {
  return { ...plan, start, goals: plan.goals.length > 0 ? [goal] : [], estimateScale: 1 };
}

/**
 * The function `h`, for a map whose places have positions. `offsets` sets `dx` and `dy` for the nodes `n` and `t`,
 * and may use what `tables` declares.
 */
export function distanceText(plan: Plan, offsets: string, diagonal: string, tables = ""): string {
  const distances: Partial<Record<Plan["estimate"], string>> = {
    manhattan: "dx + dy",
    octile: `max(dx, dy) + (${diagonal} - 1) * min(dx, dy)`,
    euclidean: "hypot(dx, dy)",
    chebyshev: "max(dx, dy)",
  };
  const distance = distances[plan.estimate];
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
