// An audit in words, for the page and the command alike.

import type { AuditReport, Inconsistency, Overestimate } from "../engine/audit-report.ts";
import { formatPlace } from "../kinds/index.ts";
import type { Scene } from "../scene/types.ts";
import { type Coordinates, counted, digitsToTell, formatNumber, formatPair } from "./format.ts";

export function tellFault(
  scene: Scene,
  fault: Overestimate | Inconsistency,
  coordinates?: Coordinates,
): string {
  if ("node" in fault) {
    const [h, trueCost] = formatPair(fault.h, fault.trueCost);
    return `${formatPlace(scene, fault.node, coordinates)}: h = ${h}, but the true cost is ${trueCost}.`;
  }
  const { from, to, cost, hFrom, hTo } = fault;
  const digits = digitsToTell(hFrom - hTo, cost);
  const [before, after, move] = [hFrom, hTo, cost].map((value) => formatNumber(value, digits));
  const route = `${formatPlace(scene, from, coordinates)} → ${formatPlace(scene, to, coordinates)}`;
  return `${route}: h falls from ${before} to ${after}, but the move costs ${move}.`;
}

/** `noun` is "cell" or "node". */
export function tellAdmissibility({ admissible, overestimateCount }: AuditReport, noun: string): string {
  return admissible
    ? "Admissible on this map: h is never above the true cost."
    : `Not admissible: h overestimates at ${counted(overestimateCount, noun)}.`;
}

export function tellConsistency({ consistent, inconsistencyCount }: AuditReport): string {
  if (consistent) return "Consistent on this map: h never falls by more than a move costs.";
  return inconsistencyCount === 0
    ? "Not consistent: h is above 0 at a goal."
    : `Not consistent: h falls too far on ${counted(inconsistencyCount, "move")}.`;
}

export function tellUnreachable({ unreachable }: AuditReport, noun: string): string {
  return unreachable === 0
    ? ""
    : `${counted(unreachable, noun)} cannot reach a goal, so no h is too high there.`;
}

export function tellCloseness(scene: Scene, { closeness }: AuditReport): string {
  if (!closeness) return "";
  const { boards, farthest, meanH, meanTrueCost, exact, worst } = closeness;
  return `${counted(boards, "board")} can reach a goal, in ${counted(farthest, "move")} at most. On average h is ${meanH.toFixed(1)} and the true cost ${meanTrueCost.toFixed(1)}, and h is exact on ${counted(exact, "board")}. It is nowhere further off than on ${formatPlace(scene, worst.node)}, where h = ${worst.h} and the true cost is ${worst.trueCost}.`;
}
