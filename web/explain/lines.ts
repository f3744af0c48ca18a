// Lines of pseudocode that several algorithms share. Each says what it does for an event.
import type { EventKind, Plan } from "../engine/contract.ts";
import { meet } from "./bidirectional.ts";
import { keyColumn } from "./columns.ts";
import type { Description, Line, Moment } from "./description.ts";
import { digitsToTell, formatNumber, formatPair, formatSum } from "./format.ts";
import { accepted, block, examined, line } from "./line.ts";
import { fSum, goalVerdict, tellChoice, tellFound, tellStart } from "./phrases.ts";
import { isRoundingApart } from "./rounding.ts";
import { type Sentence, say, strong } from "./sentence.ts";

export function take(text: string): Line {
  return line(text, ["take"], tellChoice, true);
}

export const eachNeighbour = line("for each neighbour m of n", [...examined, "prune"], ({ event, name }) => {
  const way = event.backward ? "from" : "to";
  return say`Next neighbour of ${name(event.from)}: the move ${way} ${name(event.node)} costs ${formatNumber(event.cost)}.`;
});

/** "Through A, B costs 4 + 2 = 6". */
export function tellOffer({ event, name }: Moment, digits: number): Sentence {
  const [sum, total] = formatSum(event.g - event.cost, event.cost, event.g, digits);
  return say`Through ${name(event.from)}, ${name(event.node)} costs ${sum} ${strong(total)}`;
}

/** The route on offer, as a sum, against the one that the neighbour has. */
export function tellTest(moment: Moment): Sentence {
  const { event } = moment;
  const known = event.before?.g ?? Number.POSITIVE_INFINITY;
  const isLevel = isRoundingApart(moment, event.g, known);
  const digits = isLevel ? digitsToTell(event.g) : digitsToTell(event.g, known);
  const show = (value: number): string => formatNumber(value, digits);
  const offer = tellOffer(moment, digits);
  if (!event.before && event.kind === "keep")
    return say`${offer}. Its g was wrongly set to 0, which no route can beat.`;
  if (!event.before) return say`${offer}. It has no route yet, so its g counts as ∞.`;
  if (isLevel) {
    const outcome = event.g < known ? "favours the new route" : "favours the old route, so it is left alone";
    return say`${offer}, which ties with its ${show(known)}. Rounding ${outcome}.`;
  }
  if (event.g < known) return say`${offer}, which beats its ${show(known)}.`;
  return say`${offer}, which ${event.g === known ? "only equals" : "is more than"} its ${show(known)}, so it is left alone.`;
}

export function setParent(parent = "n"): Line {
  return line(`parent[m] ← ${parent}`, accepted, ({ event, name }) => {
    const former = event.before?.parent ?? -1;
    if (former === event.from) return say`${name(event.node)} is still reached through ${name(former)}.`;
    const old = former >= 0 ? say` in place of ${name(former)}` : "";
    return say`${name(event.node)} is now reached through ${name(event.from)}${old}.`;
  });
}

function tellQueued({ event, name, plan, description }: Moment): Sentence {
  const column = keyColumn(description);
  const value = column.heading === "f" ? fSum(event, plan.weight) : strong(formatNumber(event[column.key]));
  const key = say` with ${column.heading} = ${value}`;
  const node = name(event.node);
  if (event.kind === "reopen")
    return say`${node} was expanded before, and is reopened: it waits again${key}.`;
  if (event.kind === "discover") return say`${node} joins the ${description.frontier}${key}.`;
  return plan.duplicates === "push"
    ? say`${node} is pushed again${key}. Its old entry stays in the ${description.frontier}, stale.`
    : say`${node} was waiting already. Its entry is replaced by one${key}.`;
}

export function put(text: string): Line {
  return line(text, accepted, tellQueued, true);
}

/** The textbook's relaxation of the move from `from` to m. */
export function relax(description: Description, plan: Plan, from = "n"): Line[] {
  const offer = `g[${from}] + cost(${from}, m)`;
  return block(
    line(`if ${offer} < g[m]`, [...accepted, "keep", "ignore"], tellTest),
    // A search in order of g finds a cheaper route to a node that it has expanded only by a negative cost.
    !plan.reopen &&
      (keyColumn(description).heading !== "g" || plan.mistake === "negative-costs") && {
        ...skipExpanded,
        on: [...accepted, "ignore"],
      },
    line(`g[m] ← ${offer}`, accepted, (moment) => {
      const { event, name } = moment;
      const known = event.before?.g ?? Number.POSITIVE_INFINITY;
      if (isRoundingApart(moment, event.g, known))
        return say`The g of ${name(event.node)} stays ${strong(formatNumber(event.g))}, apart from rounding.`;
      const [now, old] = formatPair(event.g, known);
      return say`The g of ${name(event.node)} falls from ${old} to ${strong(now)}.`;
    }),
    setParent(from),
    put(plan.duplicates === "push" ? "push a new entry for m" : "put m in frontier"),
    afterQueueing(plan),
  );
}

/** A line that passes over a neighbour for which `state` holds. */
export function passOver(text: string, kind: "ignore" | "cycle", state: string): Line {
  return line(text, [...examined, "prune"], ({ event, name }) =>
    event.kind === kind
      ? say`${name(event.node)} is ${state}, so it is left alone.`
      : say`${name(event.node)} is not ${state}.`,
  );
}

export const skipOnPath = passOver("if m is on n's path: skip it", "cycle", "on this path");

export const skipExpanded = passOver("if m is expanded: skip it", "ignore", "expanded");

function goalTest(text: string, on: readonly EventKind[]): Line {
  return line(text, [...on, "found"], (moment) => {
    const { event, next, plan, position, name } = moment;
    if (event.kind === "found") return position > 0 ? tellFound(moment) : null;
    if (next?.kind === "found") return null;
    return say`${name(event.node)} ${goalVerdict(plan, false)}.`;
  });
}

export const lateGoalTest = goalTest("if n is goal: return its path", ["take"]);

/** What follows when a neighbour has been queued. */
export function afterQueueing(plan: Plan): Line | false {
  if (plan.bidirectional) return meet;
  return (
    plan.goals.length > 0 &&
    plan.goalTest === "generate" &&
    goalTest("if m is goal: return its path", accepted)
  );
}

export function begin(text: string): Line {
  return line(text, ["start"], tellStart);
}
