// Where the heuristic `landmarks` gets a node's h from, in words.
import type { LandmarkBound, Plan } from "../engine/contract.ts";
import { formatNumber } from "./format.ts";
import { estimateName } from "./titles.ts";

export function tellBound(bound: LandmarkBound, plan: Plan, backward: boolean): string {
  const { h, landmark, isFrom, here, atEnd, value } = bound;
  const end = backward ? "the start" : plan.goals.length > 1 ? "one of the goals" : "the goal";
  const floor = estimateName({ ...plan, estimate: plan.floorEstimate });
  if (value <= 0) return `No landmark gives a bound above 0 here${h > 0 ? `, so h is ${floor}` : ""}.`;
  const name = `Landmark ${landmark + 1}`;
  if (here + atEnd === Infinity)
    return `${name} shows that no path leads from ${backward ? `${end} to here` : `here to ${end}`}.`;
  const legs = [here, atEnd].map((cost, at) => {
    const place = at === 0 ? "here" : end;
    return `${formatNumber(cost)} (${isFrom ? `landmark to ${place}` : `${place} to landmark`})`;
  });
  if (here < atEnd) legs.reverse();
  const shown = (cost: number): number => Math.round(100 * cost);
  const equals = Math.abs(shown(here) - shown(atEnd)) === shown(value) ? "=" : "≈";
  const sum = `${legs.join(" − ")} ${equals} ${formatNumber(value)}`;
  return value < h
    ? `${name} gives ${sum}, but ${floor} gives more: h = ${formatNumber(h)}.`
    : `${name} gives h: ${sum}.`;
}
