// Why a student's answer was right or wrong, in the search's own numbers.

import type { NodeIndex, Plan, StepEvent, Timeline, Visit } from "../engine/contract.ts";
import type { Marking } from "../engine/practice.ts";
import type { Scene } from "../scene/types.ts";
import { descriptions } from "./algorithms/index.ts";
import { keyColumn } from "./columns.ts";
import { digitsToTell, formatNumber, sumSign } from "./format.ts";
import { fKey } from "./loop.ts";
import { arrivalOf, costDigits, entryName, type Namer, shortDigits, tieRule } from "./questions.ts";

/** What a student must know to pick the next node. */
function pickingRule(plan: Plan): string {
  const description = descriptions[plan.algorithm];
  const key = keyColumn(description).heading;
  const rules = {
    queue: "the node that was queued first",
    stack: "from the nodes that were queued last",
    frontier: `the lowest ${key === "f" ? fKey(plan) : key}`,
  };
  return `${description.shortName} takes ${description.takes?.(plan) ?? rules[description.frontier]}.`;
}

/** Finishes a sentence that begins with the node's name. */
function standing(timeline: Timeline, visit: Visit, digits: number): string {
  const { algorithm, weight, backtrack } = timeline.plan;
  const [g, h, f] = [visit.g, visit.h, visit.f].map((value) => formatNumber(value, digits));
  const key = keyColumn(descriptions[algorithm]).heading;
  const queued = `was queued in step ${visit.queuedAt}`;
  if (descriptions[algorithm].frontier !== "frontier") return queued;
  if (backtrack) return `${queued} with h = ${h}`;
  if (algorithm === "beam") return `has h = ${h} in level ${timeline.route(visit.id).length - 1}`;
  if (key !== "f") return `has ${key} = ${key === "g" ? g : h}`;
  return `has f = ${g} + ${weight === 1 ? "" : `${weight} × `}${h} ${sumSign(g, h, f, weight)} ${f}`;
}

/** For a node, or for one entry of the frontier. The timeline must stand at the moment of the pick. */
export function tellPick(
  marking: Marking,
  { node, id }: { node: NodeIndex; id?: number },
  timeline: Timeline,
  name: Namer,
  scene: Scene,
): string {
  const { plan } = timeline;
  const frontier = timeline.frontier(timeline.waiting);
  const [first] = frontier;
  const picked = frontier.find((visit) => (id === undefined ? visit.node === node : visit.id === id));
  if (!picked) {
    if (plan.tree) return `No path in the frontier ends at ${name(node)}.`;
    const { castOff, isTreeSearch } = descriptions[plan.algorithm];
    const [shown] = timeline.shown([node]);
    if (!shown && timeline.castOff().includes(node))
      return `${name(node)} was ${castOff?.(plan)}, so it is not in the frontier.`;
    if (isTreeSearch) return `${name(node)} is not in the frontier.`;
    const takenAt = shown?.takenAt;
    const why = takenAt ? `was expanded in step ${takenAt}` : "has not been reached";
    return `${name(node)} ${why}, so it is not in the frontier.`;
  }
  const shown = marking === "worse-key" ? [picked, first] : [picked];
  const digits = Math.max(
    digitsToTell(...shown.map(({ f }) => f)),
    shortDigits(...shown.flatMap(({ g, h }) => [g, h])),
  );
  const label = (visit: Visit): string => entryName(visit, timeline, name);
  const about = (visit: Visit): string => `${label(visit)} ${standing(timeline, visit, digits)}`;
  if (marking === "right") return `Right: ${about(picked)}.`;
  if (marking === "right-among-ties")
    return `Right: ${about(picked)}. It was a tie, and the search follows your choice.`;
  if (marking !== "against-tie-rule") return `${about(picked)}, but ${about(first)}. ${pickingRule(plan)}`;
  const facts = (visit: Visit): string =>
    `${label(visit)} (g = ${formatNumber(visit.g, digits)}, queued ${arrivalOf(visit, timeline)})`;
  return `${facts(picked)} ties with ${facts(first)}, which comes first. ${tieRule(plan, scene)}`;
}

/** What one neighbour's event does to its g. */
export function tellCost(event: StepEvent, plan: Plan, name: Namer): string {
  const { kind, node, from, cost, g, before } = event;
  const digits = costDigits(event);
  const [parent, move, total, former] = [g - cost, cost, g, before?.g ?? 0].map((value) =>
    formatNumber(value, digits),
  );
  const route = `Through ${name(from)}, ${name(node)} costs ${parent} + ${move} ${sumSign(parent, move, total)} ${total}`;
  const { shortName, frontier } = descriptions[plan.algorithm];
  if (kind === "discover") return `${route}.`;
  if (kind === "ignore") return `${route}, but ${shortName} keeps the first route, so g stays ${former}.`;
  if (kind === "keep") return `${route}, which is no cheaper, so g stays ${former}.`;
  return `${route}, which replaces ${former}${frontier === "stack" ? `, since ${shortName} keeps the latest route` : ""}.`;
}
