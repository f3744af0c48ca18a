// Sums of square roots that are equal on paper can differ in the engine's last decimals.
import { isKind, kindOf } from "../kinds/index.ts";
import type { Moment } from "./description.ts";

/** Those of the usual unit of cost. */
const decimals = 9;

/** Whether the search works with a number that its decimals cannot hold, such as √2 or a third. */
function rounds({ plan, description, world: { scene } }: Moment): boolean {
  const isEndless = (value: number): boolean => Number(value.toFixed(decimals)) !== value;
  return (
    description.strides === "any-angle" ||
    plan.floorEstimate === "euclidean" ||
    plan.estimate === "formula" ||
    plan.estimate === "octile" ||
    !Number.isInteger(plan.weight) ||
    (kindOf(scene).hasMoveRules && plan.moves === 8 && isEndless(plan.diagonalCost)) ||
    (isKind(scene, "graph") && scene.graph.edges.some(({ cost = 1 }) => isEndless(cost)))
  );
}

/** Whether two numbers differ, but by no more than the rounding of a hundred moves can add up to. */
export function isRoundingApart(moment: Moment, one: number, other: number): boolean {
  const gap = Math.abs(one - other);
  return gap > 0 && gap < 1e-7 * Math.min(1, Math.abs(one)) && rounds(moment);
}
