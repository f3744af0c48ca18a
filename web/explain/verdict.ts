// What a finished search comes to.
import type { Plan } from "../engine/contract.ts";
import type { Result } from "../engine/results.ts";
import { descriptions } from "./algorithms/index.ts";
import { counted, formatNumber, formatPair } from "./format.ts";
import { stepsDone } from "./steps-done.ts";

export interface Verdict {
  tone: "good" | "warning" | "neutral";
  /** "Cost 31.2, which is 12% above the cheapest". */
  text: string;
  /** "24 moves, 25 cells, 127 expanded". */
  counts: string;
  /** A cheaper path exists, so it is worth offering to show it. */
  beaten: boolean;
}

function percent(difference: number, base: number): string {
  const share = (100 * difference) / base;
  return share < 0.01 ? "less than 0.01%" : `${formatNumber(share, share < 1 ? 2 : share < 10 ? 1 : 0)}%`;
}

function judgeCost(
  cost: number,
  cheapest: number | null,
  { algorithm }: Plan,
): Pick<Verdict, "tone" | "text"> {
  if (cheapest === null) return { tone: "neutral", text: `Cost ${formatNumber(cost)}` };
  const anyAngle = descriptions[algorithm].strides === "any-angle";
  const best = anyAngle ? "the cheapest grid path" : "the cheapest";
  // Fractions are rounded, so two equal routes can differ in their last digits.
  if (Math.abs(cost - cheapest) <= Math.min(Math.abs(cheapest) * 1e-9, 1e-3)) {
    return { tone: "good", text: `Cost ${formatNumber(cost)}, ${anyAngle ? "the same as " : ""}${best}` };
  }
  const [own, other] = formatPair(cost, cheapest);
  if (cheapest <= 0) return { tone: "warning", text: `Cost ${own}, where the cheapest costs ${other}` };
  const gap = `${percent(Math.abs(cost - cheapest), cheapest)} ${cost > cheapest ? "above" : "below"}`;
  const tone = cost > cheapest ? "warning" : anyAngle ? "good" : "neutral";
  return { tone, text: `Cost ${own}, which is ${gap} ${best} (${other})` };
}

/** `cheapest` is the cost of the search of `World.cheapestOptions`: `null` until that is known, or with no path. */
export function verdictOf(result: Result, plan: Plan, cheapest: number | null): Verdict {
  const { status, cost, path } = result;
  const expanded = stepsDone(plan, result.expanded);
  if (cost === null) {
    const texts = {
      complete: result.distances
        ? "Distances found between all pairs of nodes"
        : `Routes found to all ${counted(result.reached?.length ?? 0, "reachable place")}`,
      "negative-cycle": "Stopped at a negative cycle, with no answer",
      limit: "Stopped at the limit, with no answer",
      "no-path": cheapest === null ? "No path" : "No path found, although there is one",
      cutoff: `Cut off at the depth limit${cheapest === null ? "" : ", although there is a path"}`,
      stuck: cheapest === null ? "Stuck, with no path found" : "Stuck, although there is a path",
    };
    const beaten = status !== "complete" && !result.cycle && cheapest !== null;
    const tone = beaten || status === "limit" || result.cycle ? "warning" : "neutral";
    return { tone, text: texts[status === "found" ? "no-path" : status], counts: expanded, beaten };
  }
  const [move, stop] =
    descriptions[plan.algorithm].strides === "any-angle"
      ? ["straight line", "point"]
      : ["move", typeof path[0] === "string" ? "node" : path[0].length > 2 ? "board" : "cell"];
  const judged = judgeCost(cost, cheapest, plan);
  // A path through every goal may pass a place twice.
  const stops = plan.visit === "all" ? "" : `${counted(path.length, stop)}, `;
  const counts = `${counted(path.length - 1, move)}, ${stops}${expanded}`;
  return { ...judged, counts, beaten: judged.tone === "warning" };
}
