// The table that exams ask for: a row for each step, a column for each node.

import type { NodeIndex, StepEvent } from "../engine/contract.ts";
import { kindOf } from "../kinds/index.ts";
import { descriptions } from "./algorithms/index.ts";
import type { RecordedSearch } from "./description.ts";
import { digitsToTell, formatNumber } from "./format.ts";
import { accepted } from "./line.ts";
import { entryName, nameOf } from "./phrases.ts";

/** A graph with up to this many nodes gets a column for each, reached or not. */
export const mostIdleColumns = 40;

/** What is known of a node. A part that does not apply is empty. */
export interface Label {
  /** "7" or "∞". */
  cost: string;
  /** "via A". */
  via: string;
  /** "f 12", where a heuristic orders the frontier. */
  key: string;
}

export interface TableCell {
  label: Label;
  /** What this step replaced. */
  struck?: Label;
  state: "unseen" | "changed" | "waiting" | "taken" | "expanded";
}

const noRoute: Label = { cost: "∞", via: "", key: "" };
const emptyCell: TableCell = { label: { cost: "", via: "", key: "" }, state: "unseen" };

/** "7 via A, f 12". */
export function labelText({ cost, via, key }: Label): string {
  return cost + (via && ` ${via}`) + (key && `, ${key}`);
}

export interface TableRow {
  step: number;
  /** The node or path that the step took. Nothing for step 0. */
  taken: string;
  cells: TableCell[];
}

export interface TableColumn {
  node: NodeIndex;
  backward: boolean;
  heading: string;
}

export interface StepTable {
  columns: TableColumn[];
  rows: TableRow[];
}

/** One recorded step, cut down to what the table shows. */
export interface TableStep {
  step: number;
  taken: string;
  /** The take, and each route that a node accepted or a beam dropped. */
  changes: StepEvent[];
}

/** The first `eventCount` events of a step, and of their changes the first `most`. */
export function readStep(
  subject: RecordedSearch,
  step: number,
  eventCount?: number,
  most?: number,
): TableStep {
  const changes = subject.timeline.events(step, {
    kinds: ["start", "take", ...accepted, ...(keepsRoutes(subject) ? ["drop" as const] : [])],
    to: eventCount,
    most,
  });
  const take = changes.find(({ kind }) => kind === "take");
  return { step, taken: take ? entryName(subject, { id: take.visit, node: take.node }, 12) : "", changes };
}

/** Above every node. The world's own count will not do, since that may grow between two calls. */
const backwardKeys = 2 ** 28;

/** Each half of a bidirectional search has its own columns. Those of the backward half sort last. */
export function columnKey({ node, backward }: Pick<StepEvent, "node" | "backward">): number {
  return backward ? backwardKeys + node : node;
}

function columnsOf(subject: RecordedSearch, steps: readonly TableStep[]): TableColumn[] {
  const { scene, nodeCount } = subject.world;
  const keys = new Set(steps.flatMap(({ changes }) => changes.map((event) => columnKey(event))));
  const listsAll = kindOf(scene).hasNames && subject.timeline.plan.visit === "any";
  if (listsAll && nodeCount <= mostIdleColumns && steps[0]?.step === 0) {
    for (let node = 0; node < nodeCount; node++) keys.add(node);
  }
  return [...keys]
    .sort((a, b) => (kindOf(scene).makesStates ? +(a >= backwardKeys) - +(b >= backwardKeys) : a - b))
    .map((key) => {
      const [node, backward] = [key % backwardKeys, key >= backwardKeys];
      return { node, backward, heading: nameOf(subject, node) + (backward ? " from the goal" : "") };
    });
}

/** In a tree search many paths can end at one node, so a cell shows only what its own step did. */
function keepsRoutes({ timeline: { plan } }: RecordedSearch): boolean {
  return !plan.tree && !descriptions[plan.algorithm].isTreeSearch;
}

function labelOf(subject: RecordedSearch, g: number, parent: NodeIndex, digits?: number): Label {
  return { cost: formatNumber(g, digits), via: parent < 0 ? "" : `via ${nameOf(subject, parent)}`, key: "" };
}

function cellAfter(subject: RecordedSearch, event: StepEvent): TableCell {
  const { before } = event;
  if (event.kind === "drop")
    return { label: noRoute, state: "changed", struck: labelOf(subject, event.g, event.from) };
  const replaced = event.kind !== "take" && keepsRoutes(subject) && before;
  const digits = replaced ? digitsToTell(event.g, before.g) : undefined;
  const { columns, uses } = descriptions[subject.timeline.plan.algorithm];
  const order = uses.includes("heuristic") && columns.at(-1);
  const key = order ? `${order.heading} ${formatNumber(event[order.key])}` : "";
  return {
    label: { ...labelOf(subject, event.g, event.from, digits), key },
    state: event.kind === "take" ? "taken" : "changed",
    ...(replaced && { struck: labelOf(subject, before.g, before.parent, digits) }),
  };
}

/** What a node held before its first change in the table, which need not begin at step 0. */
function cellBefore(subject: RecordedSearch, first: StepEvent | undefined): TableCell {
  if (first?.kind === "take" || first?.kind === "drop")
    return { ...cellAfter(subject, { ...first, kind: "take" }), state: "waiting" };
  if (!first?.before) return { label: noRoute, state: "unseen" };
  const label = labelOf(subject, first.before.g, first.before.parent);
  return { label, state: first.kind === "reopen" ? "expanded" : "waiting" };
}

function carried({ label, state }: TableCell): TableCell {
  if (label === noRoute) return { label, state: "unseen" };
  return { label, state: state === "taken" ? "expanded" : state === "changed" ? "waiting" : state };
}

/** The table of some consecutive steps, with a column for each node that they take or change. */
export function tableOf(subject: RecordedSearch, steps: readonly TableStep[]): StepTable {
  const columns = columnsOf(subject, steps);
  const indices = new Map(columns.map((column, index) => [columnKey(column), index]));
  const indexOf = (event: StepEvent): number => indices.get(columnKey(event)) ?? 0;
  const firsts: StepEvent[] = [];
  for (const event of steps.flatMap(({ changes }) => changes)) firsts[indexOf(event)] ??= event;

  let cells = columns.map((_, index) => cellBefore(subject, firsts[index]));
  const rows = steps.map(({ step, taken, changes }) => {
    cells = cells.map((cell) => (keepsRoutes(subject) ? carried(cell) : emptyCell));
    for (const event of changes) cells[indexOf(event)] = cellAfter(subject, event);
    return { step, taken, cells };
  });
  return { columns, rows };
}

/** Only the columns of the nodes that were reached, in the order in which they were. */
export function reachedOnly({ columns, rows }: StepTable): StepTable {
  const reachedAt = columns.map((_, index) => rows.findIndex(({ cells }) => cells[index].state !== "unseen"));
  const kept = [...columns.keys()]
    .filter((index) => reachedAt[index] >= 0)
    .sort((a, b) => reachedAt[a] - reachedAt[b]);
  const pick = <Item>(items: Item[]): Item[] => kept.map((index) => items[index]);
  return { columns: pick(columns), rows: rows.map((row) => ({ ...row, cells: pick(row.cells) })) };
}
