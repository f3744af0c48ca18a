// What the programs of both languages are made from.
import type { Plan } from "../engine/contract.ts";
import type { Scene } from "../scene/types.ts";

export type Language = "python" | "cpp";

/** Writes an algorithm's function `search`, over the names that the map's text defines. */
export type SearchWriter = (plan: Plan, scene: Scene) => string;

/** How an algorithm differs from the plain best-first search. */
export interface BestFirst {
  /** What orders the frontier, in terms of a node `m` and the cost `route` to it. */
  key: string;
  /** Functions that the two below need. */
  helpers?: string;
  /** No cheaper route to an expanded node can turn up, so the program needs no closed set. */
  neverImproves?: true;
  successors?: string;
  /** The code that picks the parent that `m` would get. */
  via?: string;
}

/** The part of a program that holds the map: START, GOALS, neighbours, cost and h. */
export interface MapText {
  text: string;
  /** The plan, changed to suit the stand-in if there is one. */
  plan: Plan;
  isStandIn: boolean;
  /** The settings of this kind of world that the program does not follow. */
  leftOut: (string | false)[];
}

/** The plan for a small map that stands in for a larger one. */
export function standInPlan(plan: Plan, start: number, goal: number): Plan {
  return { ...plan, start, goals: plan.goals.length > 0 ? [goal] : [], estimateScale: 1 };
}

/** Leaves out what is `false`, so that a line can depend on a setting. */
export function code(...lines: (string | false)[]): string {
  return lines.filter((line) => line !== false).join("\n");
}

/** A line that ends the search at a goal, if the plan tests for one at that time. */
export function goalTest(plan: Plan, when: Plan["goalTest"], line: string): string | false {
  return plan.goals.length > 0 && plan.goalTest === when && line;
}

/** What a program prints if its search returns nothing. */
export function failure({ depthLimit, algorithm, backtrack }: Plan): string {
  const givesUp = depthLimit !== null || algorithm === "beam" || (algorithm === "hill" && !backtrack);
  return givesUp ? "no path found" : "no path";
}

export function weighted({ weight }: Plan, estimate: string): string {
  return weight === 1 ? estimate : `${weight} * ${estimate}`;
}

/** The heuristic as an expression in `dx` and `dy`, which both languages write alike. */
export function distanceOf({ estimate }: Plan, diagonal: string): string | undefined {
  const distances: Partial<Record<Plan["estimate"], string>> = {
    manhattan: "dx + dy",
    octile: `max(dx, dy) + (${diagonal} - 1) * min(dx, dy)`,
    euclidean: "hypot(dx, dy)",
    chebyshev: "max(dx, dy)",
  };
  return distances[estimate];
}
