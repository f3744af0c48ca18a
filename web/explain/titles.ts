// How a search is named in headings.

import type { Plan } from "../engine/contract.ts";
import { kindOf } from "../kinds/index.ts";
import { defaults } from "../scene/table.ts";
import type { Scene, Settings } from "../scene/types.ts";
import { descriptions } from "./algorithms/index.ts";
import { formatNumber } from "./format.ts";

/** "A*", "Weighted A*", "Bidirectional BFS". */
export function titleOf({
  algorithm = defaults.algorithm,
  bidirectional,
  weight = defaults.weight,
  tree,
}: Settings | Plan): string {
  const { name, shortName, uses } = descriptions[algorithm];
  if (bidirectional && uses.includes("bidirectional")) return `Bidirectional ${shortName}`;
  const weighted = weight !== 1 && uses.includes("weight") ? "Weighted " : "";
  return tree && uses.includes("tree") ? `${weighted}${shortName} tree search` : weighted + name;
}

export function estimateName({ estimate, estimateScale, heuristic }: Plan): string {
  const names: Record<Plan["estimate"], string> = {
    manhattan: "Manhattan distance",
    octile: "octile distance",
    euclidean: "straight-line distance",
    chebyshev: "Chebyshev distance",
    zero: "h = 0",
    given: "the given h",
    formula: `h = ${heuristic}`,
  };
  return estimateScale === 1 || estimate === "zero"
    ? names[estimate]
    : `${names[estimate]} × ${formatNumber(estimateScale)}`;
}

/** "octile distance, 8 directions". */
export function subtitleOf(plan: Plan, scene: Scene): string {
  return [
    descriptions[plan.algorithm].uses.includes("heuristic") && estimateName(plan),
    plan.weight !== 1 && `weight ${plan.weight}`,
    kindOf(scene).hasMoveRules && `${plan.moves} directions`,
    plan.goals.length === 0 && "no goal",
  ]
    .filter(Boolean)
    .join(", ");
}
