// One plain sentence on what a search does, with its present settings.
import type { Plan } from "../engine/contract.ts";
import { descriptions } from "./algorithms/index.ts";

/** What follows the search's title: " looks first where the whole trip seems cheapest." */
export function aboutOf(plan: Plan): string {
  if (plan.mistake === "negative-costs")
    return " runs here with no check for negative costs. It takes the lowest cost as final, and one of those can undercut it.";
  if (plan.mistake) return " is faulty here: one line of its pseudocode has a classic mistake.";
  const { habit, alias } = descriptions[plan.algorithm];
  if (plan.bidirectional) return ` searches from both ends in turn, and each side ${habit(plan)}.`;
  const named = alias ? `, also called ${alias},` : "";
  const states =
    plan.visit === "all"
      ? " It must visit every goal, so each node is a state: a place and the goals that are left."
      : "";
  return `${named} ${habit(plan)}${plan.tree ? ", and may come to one place by many routes" : ""}.${states}`;
}
