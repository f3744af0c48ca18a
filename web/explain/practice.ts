// Why a student's answer was right or wrong, in the search's own numbers.

import type { NodeIndex, Plan, StepEvent, Timeline, Visit } from "../engine/contract.ts";
import type { Marking } from "../engine/practice.ts";
import { kindOf } from "../kinds/index.ts";
import type { Scene } from "../scene/types.ts";
import { descriptions } from "./algorithms/index.ts";
import { keyColumn } from "./columns.ts";
import { digitsToTell, formatNumber, sumSign } from "./format.ts";
import { fKey } from "./loop.ts";

type Namer = (node: NodeIndex) => string;

/** What a student must know to pick the next node. */
function pickingRule(plan: Plan): string {
  const description = descriptions[plan.algorithm];
  const key = keyColumn(description).heading;
  const rules = {
    queue: "the node that was queued first",
    stack: "from the nodes that were queued last",
    frontier: `the lowest ${key === "f" ? fKey(plan) : key}`,
  };
  return `${description.shortName} takes ${rules[description.frontier]}.`;
}

export function tieRule({ algorithm, ties, neighbours }: Plan, scene: Scene): string {
  if (!descriptions[algorithm].uses.includes("ties")) {
    const orders = {
      nodes: "the order of the graph's nodes",
      name: "order of name",
      "name-reversed": "reverse order of name",
    };
    return `Neighbours go in ${typeof neighbours === "string" ? orders[neighbours] : `the order ${neighbours.join(", ")}`}.`;
  }
  const winners = {
    deepest: "the larger g, and then to the node queued first",
    oldest: "the node queued first",
    newest: "the node queued last",
    name: kindOf(scene).words.winnerByName,
  };
  return `A tie goes to ${winners[ties]}.`;
}

/** Finishes a sentence that begins with the node's name. */
function standing({ algorithm, weight }: Plan, visit: Visit, digits: number): string {
  const [g, h, f] = [visit.g, visit.h, visit.f].map((value) => formatNumber(value, digits));
  const key = keyColumn(descriptions[algorithm]).heading;
  if (key === "moves") return `was queued in step ${visit.queuedAt}`;
  if (key !== "f") return `has ${key} = ${key === "g" ? g : h}`;
  return `has f = ${g} + ${weight === 1 ? "" : `${weight} × `}${h} ${sumSign(g, h, f, weight)} ${f}`;
}

/** The timeline must stand at the moment of the pick. */
export function tellPick(
  marking: Marking,
  node: NodeIndex,
  timeline: Timeline,
  name: Namer,
  scene: Scene,
): string {
  const { plan } = timeline;
  const frontier = timeline.frontier(timeline.waiting);
  const [first] = frontier;
  const picked = frontier.find((visit) => visit.node === node);
  if (!picked) {
    const takenAt = timeline.inspect([node])[0]?.takenAt;
    const why = takenAt ? `was expanded in step ${takenAt}` : "has not been reached";
    return `${name(node)} ${why}, so it is not in the frontier.`;
  }
  const digits = marking === "worse-key" ? digitsToTell(picked.f, first.f) : digitsToTell(picked.f);
  const about = (visit: Visit): string => `${name(visit.node)} ${standing(plan, visit, digits)}`;
  if (marking === "right") return `Right: ${about(picked)}.`;
  if (marking === "right-among-ties")
    return `Right: ${about(picked)}. It was a tie, and the search follows your choice.`;
  if (marking !== "against-tie-rule") return `${about(picked)}, but ${about(first)}. ${pickingRule(plan)}`;
  const facts = (visit: Visit): string =>
    `${name(visit.node)} (g = ${formatNumber(visit.g)}, queued in step ${visit.queuedAt})`;
  return `${facts(picked)} ties with ${facts(first)}, which comes first. ${tieRule(plan, scene)}`;
}

/** What one neighbour's event does to its g. */
export function tellCost({ kind, node, from, cost, g, before }: StepEvent, plan: Plan, name: Namer): string {
  const digits = digitsToTell(g, before?.g ?? g);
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
