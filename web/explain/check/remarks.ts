// What a check says about a run besides its problems.
import { kindOf } from "../../kinds/index.ts";
import { algorithmTable, optionTable, type Remark } from "../../scene/table.ts";
import type { Settings } from "../../scene/types.ts";
import { estimateName } from "../titles.ts";
import type { Checked } from "./verdict.ts";

const tellers: Record<Remark, (subject: Checked) => string> = {
  "goal-left-off": ({ plan }) =>
    plan.algorithm === "dfbnb"
      ? "The goal is left out of the order. Many programs log only what they expand."
      : "The goal is left off the end of the order. Many programs stop before they log it.",
  "stale-logged": () =>
    "The order lists stale entries as they come out of the frontier. They change nothing, and were passed over.",
  "goal-on-sight": () =>
    "The search stops as soon as it sees the goal, and does not wait to take it. In this search that is safe.",
  "other-heuristic": ({ plan, followed }) =>
    `The order is that of ${estimateName(followed)}, where Wayfront would use ${estimateName(plan)}.` +
    (algorithmTable[plan.algorithm].finds === "cheapest"
      ? " It never overestimates here, so it is as right."
      : ""),
  "other-reopening": ({ verdict }) =>
    verdict.reopens
      ? "The search expands a node again when it finds a cheaper route to it. Greedy search need not."
      : "The search never reopens an expanded node. With a consistent h, weighted A* keeps its bound without.",
  "runs-on": () =>
    "The search goes on past the goal until nothing is left. That is slower, but gives the same path.",
  "cost-unconfirmed": () =>
    "The cost depends on ties, and there are too many to try, so it is neither confirmed nor ruled out. Give the path too.",
  "pruned-logged": () =>
    "The order lists pruned entries as they come off the stack. They change nothing, and were passed over.",
  "path-unconfirmed": ({ attempt }) =>
    attempt.order
      ? "The path is legal, but it leads through a place that the order never expands."
      : "The path is legal, and breaks no promise of this search. But Wayfront's own search did not give it, with any tie rule or order of neighbours that it tried. Give the order of expansion too.",
  unconfirmed: ({ world, verdict }) =>
    kindOf(world.scene).makesStates && verdict.bestPath.length === 0
      ? "No shortest solution was found within the limit, so whether this answer is the best is neither confirmed nor ruled out."
      : "Part of this work depends on rounding, or on more ties than can be tried, so that part is neither confirmed nor ruled out.",
};

export function tellRemark(remark: Remark, subject: Checked): string {
  return tellers[remark](subject);
}

/** The label that the Settings tab gives to a value, as part of a sentence. */
function labelOf(option: string, value: unknown): string | undefined {
  const label = optionTable.find(({ id }) => id === option)?.values?.find(({ id }) => id === value)?.label;
  return label && label[0].toLowerCase() + label.slice(1);
}

export function tellSettings(settings: Settings, { world, attempt, followed }: Checked): string {
  const { ties, neighbours, heuristic, goalTest, reopen } = settings;
  const inOrder = kindOf(world.scene).hasDirections
    ? `in the order ${String(neighbours).replaceAll(",", ", ")}`
    : labelOf("neighbours", neighbours);
  const parts = [
    `tries neighbours ${inOrder}`,
    ties && `of two that tie takes ${labelOf("ties", ties)}`,
    heuristic && `uses ${estimateName(followed)}`,
    goalTest && `notices the goal ${labelOf("goalTest", goalTest)}`,
    reopen === false && "never reopens",
  ].filter(Boolean);
  const same = attempt.order ? "run" : attempt.path?.length ? "path" : attempt.path ? "answer" : "cost";
  return `Wayfront gives the same ${same} if it ${parts.join("; and ")}.`;
}
