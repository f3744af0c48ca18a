// How far a search has got, in the unit that it counts.
import type { Plan, Timeline } from "../engine/contract.ts";
import { descriptions } from "./algorithms/index.ts";
import { formatCount } from "./format.ts";

/** "12 expanded", or for a search with no frontier its own words. */
export function stepsDone({ algorithm }: Plan, count: number): string {
  return descriptions[algorithm].sweep?.steps(count) ?? `${formatCount(count)} expanded`;
}

/** "3 waiting, 12 expanded". */
export function progressOf({ plan, waiting, state }: Timeline): string {
  const done = stepsDone(plan, state.expanded);
  return descriptions[plan.algorithm].sweeps ? done : `${formatCount(waiting)} waiting, ${done}`;
}
