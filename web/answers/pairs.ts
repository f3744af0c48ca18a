// Floyd-Warshall's distance and route tables.
import type { NodeIndex, PairEntry } from "../engine/contract.ts";
import { formatNumber, formatPair } from "../explain/format.ts";
import { nameOf } from "../explain/phrases.ts";
import { inputError } from "../scene/input-error.ts";
import { algorithmTable } from "../scene/table.ts";
import type { Answer, Asked, Entry, Table } from "./answer.ts";

/** On paper and in files. A larger graph gets the last tables alone. */
const mostNodes = { everyStep: 20, lastStep: 300 };

export interface Window {
  rows: NodeIndex[];
  columns: NodeIndex[];
}

export const allNodes = ({ world }: Asked): NodeIndex[] =>
  Array.from({ length: world.nodeCount }, (_, node) => node);

/** Inside a step, the pairs that it improves later are as they were before it. */
function entriesAt({ timeline }: Asked, step: number, ends: number[], eventCount?: number): PairEntry[] {
  const entries = timeline.pairs(step, ends);
  const later =
    eventCount === undefined ? [] : timeline.events(step, { kinds: ["shortcut"], from: eventCount });
  if (later.length === 0) return entries;
  const pending = new Set(later.map(({ from, node }) => `${from} ${node}`));
  const earlier = timeline.pairs(step - 1, ends);
  return entries.map((entry, at) =>
    pending.has(`${ends[2 * at]} ${ends[2 * at + 1]}`) ? { ...earlier[at], before: entry.before } : entry,
  );
}

export function pairTables(
  asked: Asked,
  step: number,
  { rows, columns }: Window,
  eventCount?: number,
): Table[] {
  const entries = entriesAt(
    asked,
    step,
    rows.flatMap((from) => columns.flatMap((to) => [from, to])),
    eventCount,
  );
  const name = (node: NodeIndex): string => (node < 0 ? "–" : nameOf(asked, node));
  const middle = step - 1;
  const table = (
    title: string,
    write: (entry: PairEntry, from: NodeIndex, to: NodeIndex) => Entry,
  ): Table => ({
    kind: "table",
    heading: `${title} ${step === 0 ? "at first" : `after ${name(middle)}`}`,
    columns: ["From \\ to", ...columns.map(name)],
    rows: rows.map((from, row) => [
      name(from),
      ...columns.map((to, column) => {
        const entry = entries[row * columns.length + column];
        const marks = { strong: entry.via === middle && step > 0, shaded: from === middle || to === middle };
        return { ...write(entry, from, to), ...marks };
      }),
    ]),
  });
  const neighbour = (key: "next" | "previous") => (entry: PairEntry, from: NodeIndex, to: NodeIndex) => ({
    text: name(from === to && entry.cost === 0 ? -1 : entry[key]),
  });
  return [
    table("Distances", ({ cost, before }) => {
      const [text, was] = formatPair(cost, before);
      return cost < before ? { text, was } : { text: formatNumber(cost) };
    }),
    table("Routes", ({ cost, via }, _, to) => ({ text: name(via < 0 && cost < Infinity ? to : via) })),
    ...(asked.extra
      ? [table("Next nodes", neighbour("next")), table("Previous nodes", neighbour("previous"))]
      : []),
  ];
}

const routeRule =
  "A route's entry is the node through which it last improved, or its column's node if it is still direct.";

export const pairs: Answer = {
  id: "pairs",
  label: "All pairs",
  suits: ({ algorithm }) => algorithmTable[algorithm].sweeps === "pairs",
  task: (asked) =>
    `Take the nodes in the order of the rows, and fill in the tables ${asked.world.nodeCount > mostNodes.everyStep ? "as they end" : "after each"}. ` +
    `Replace a distance only by a lower one, and stop if one on the diagonal is below 0. ${routeRule}`,
  key: () =>
    `The row and column of the step's node are shaded, and the entries that it improved are bold. ${routeRule}`,
  extra: { flag: "neighbour-tables", label: "Next and previous nodes", suits: () => true },
  *whole(asked) {
    const { timeline } = asked;
    const nodes = allNodes(asked);
    if (nodes.length > mostNodes.lastStep) throw inputError("too-many-columns", { most: mostNodes.lastStep });
    while (!timeline.record(8)) yield;
    const tables: Table[] = [];
    for (
      let step = nodes.length > mostNodes.everyStep ? timeline.recorded : 0;
      step <= timeline.recorded;
      step++
    ) {
      tables.push(...pairTables(asked, step, { rows: nodes, columns: nodes }));
      yield;
    }
    return tables;
  },
};
