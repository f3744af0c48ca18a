// The open list, and if wanted the closed list, after each step.
import type { Plan, Visit } from "../engine/contract.ts";
import { descriptions } from "../explain/algorithms/index.ts";
import { keyColumn } from "../explain/columns.ts";
import { digitsToTell, formatCount, formatNumber } from "../explain/format.ts";
import { entryName, nameOf } from "../explain/phrases.ts";
import { columnKey } from "../explain/step-table.ts";
import type { Answer, Asked, Cell, Entry, Table } from "./answer.ts";
import { answerLimits, eachStep, hasFrontier } from "./steps.ts";

/** A short search shows all its steps. A long one shows a few, which keeps play smooth. */
const inView = { steps: 40, fewSteps: 6, entries: 14 };
const longestPath = 12;

/** The number that is written beside each entry. A queue or a stack of moves has none. */
function keyOf({ algorithm }: Plan): ReturnType<typeof keyColumn> | null {
  const column = keyColumn(descriptions[algorithm]);
  return column.heading === "moves" ? null : column;
}

const hasClosedList = (plan: Plan): boolean => !plan.tree && !descriptions[plan.algorithm].isTreeSearch;
const showsClosed = ({ extra, timeline }: Asked): boolean => extra === true && hasClosedList(timeline.plan);
const side = ({ backward }: Pick<Visit, "backward">): string => (backward ? " (back)" : "");

function openList(asked: Asked, visits: readonly Visit[]): Entry[] {
  const column = keyOf(asked.timeline.plan);
  const digits = column ? digitsToTell(...visits.slice(0, 1000).map((visit) => visit[column.key])) : 0;
  const first = visits.find(({ stale }) => !stale);
  return visits.map((visit) => {
    const name = entryName(asked, visit, longestPath) + side(visit);
    // "A 4" is plain, but "3 4" is not.
    const value = column && formatNumber(visit[column.key], Math.min(digits, 6));
    const text = value ? (/\d$/.test(name) ? `${name} (${value})` : `${name} ${value}`) : name;
    return { text, strong: visit === first, struck: visit.stale };
  });
}

/** Follows the closed list through consecutive steps, and gives what each took. */
function follower(asked: Asked): { closed: Map<number, string>; take(step: number, to?: number): string } {
  const closed = new Map<number, string>();
  const take = (step: number, to?: number): string => {
    let taken = "";
    for (const event of asked.timeline.events(step, { kinds: ["take", "reopen"], to })) {
      const key = columnKey(event);
      closed.delete(key);
      if (event.kind !== "take") continue;
      closed.set(key, nameOf(asked, event.node) + side(event));
      taken = entryName(asked, { id: event.visit, node: event.node }, longestPath) + side(event);
    }
    return taken;
  };
  return { closed, take };
}

function tableOf(asked: Asked, rows: Cell[][], first: number): Table {
  const { plan } = asked.timeline;
  const key = keyOf(plan);
  const name = { frontier: "Open list", queue: "Queue, front first", stack: "Stack, top first" }[
    descriptions[plan.algorithm].frontier
  ];
  const lists = [key ? `${name}, with ${key.heading}` : name, ...(showsClosed(asked) ? ["Closed list"] : [])];
  const steps = rows.map((_, index) => first + index);
  return { kind: "table", columns: ["Step", "Taken", ...lists], rows, steps, lists: lists.length };
}

export const lists: Answer = {
  id: "lists",
  label: "Lists",
  suits: hasFrontier,
  extra: { flag: "closed", label: "Show the closed list", suits: hasClosedList },
  task: (asked) =>
    "For each step, write what is taken, and what then waits, in the order in which it would be taken." +
    (showsClosed(asked) ? " Write the closed list too, oldest first." : ""),
  key: ({ timeline: { plan } }) =>
    `What waits after each step. Bold: the first in line.${plan.duplicates === "push" ? " Crossed out: stale." : ""}`,
  atCursor(asked, eventCount) {
    const { timeline } = asked;
    const { position } = timeline.state;
    const first = position < inView.steps ? 0 : position - inView.fewSteps + 1;
    const from = showsClosed(asked) ? Math.max(0, first - inView.entries) : first;
    const { closed, take } = follower(asked);
    const rows: Cell[][] = [];
    let isCut = false;
    for (let step = from; step <= position; step++) {
      const isLast = step === position;
      const taken = take(step, isLast ? eventCount : undefined);
      if (step < first) continue;
      const most = inView.entries;
      const visits = isLast ? timeline.frontier(most + 1) : timeline.frontierAfter(step, most + 1);
      const [hasMore, hasOlder] = [visits.length > most, from > 1 || closed.size > most];
      const row: Cell[] = [String(step), taken];
      row.push([...openList(asked, visits.slice(0, most)), ...(hasMore ? ["…"] : [])]);
      if (showsClosed(asked)) row.push([...(hasOlder ? ["…"] : []), ...[...closed.values()].slice(-most)]);
      isCut ||= hasMore || (hasOlder && showsClosed(asked));
      rows.push(row);
    }
    const part = first > 0 ? `Steps ${formatCount(first)} to ${formatCount(position)}. ` : "";
    return {
      blocks: [tableOf(asked, rows, first)],
      note: part + (isCut ? "Long lists are cut short here." : ""),
    };
  },
  *whole(asked) {
    const { closed, take } = follower(asked);
    const steps: { taken: string; open: Visit[]; closed: string[] }[] = [];
    const add = (step: number): number => {
      const taken = take(step);
      const open = asked.timeline.frontierAfter(step, answerLimits.cells + 1);
      steps.push({ taken, open, closed: showsClosed(asked) ? [...closed.values()] : [] });
      return open.length + steps[step].closed.length;
    };
    // Wording the entries takes most of the time, so it waits until they are known to fit.
    yield* eachStep(asked, add, "a table of lists");
    const rows: Cell[][] = [];
    for (const [step, { taken, open, closed }] of steps.entries()) {
      rows.push([String(step), taken, openList(asked, open), ...(showsClosed(asked) ? [closed] : [])]);
      yield step / steps.length;
    }
    return [tableOf(asked, rows, 0)];
  },
};
