// Bellman-Ford's table: a row for each pass, a column for each node.
import type { NodeIndex, Visit } from "../engine/contract.ts";
import { formatCount, formatNumber } from "../explain/format.ts";
import { nameOf } from "../explain/phrases.ts";
import { isKind } from "../kinds/index.ts";
import { inputError } from "../scene/input-error.ts";
import { algorithmTable, triedOrder } from "../scene/table.ts";
import type { Answer, Asked, Cell, Table } from "./answer.ts";

const mostInView = { nodes: 40, passes: 50 };
/** So the whole table has at most 250,000 entries. */
const mostNodes = 500;

/** The first nodes, walls aside. */
function columnsOf({ world }: Asked, most: number): NodeIndex[] {
  const { scene, nodeCount } = world;
  const nodes: NodeIndex[] = [];
  if (!isKind(scene, "grid")) return Array.from({ length: Math.min(most, nodeCount) }, (_, node) => node);
  for (const [y, row] of scene.grid.rows.entries())
    for (const { index } of nodes.length < most ? row.matchAll(/[^#]/g) : [])
      if (nodes.length < most) nodes.push(y * row.length + index);
  return nodes;
}

/** The passes from `first` to the one that holds the step `last`. `latest` has each node's route at that moment. */
function tableOf(
  asked: Asked,
  nodes: NodeIndex[],
  first: number,
  last: number,
  latest?: (Visit | null)[],
): Table {
  const { timeline } = asked;
  // Pass p takes the steps after ends[p - 1], up to ends[p].
  const ends = [
    ...timeline
      .passStarts()
      .filter((start) => start <= last)
      .map((start) => start - 1),
    last,
  ];
  const columns = nodes.map((node, column) => {
    const history = timeline.history(node);
    let seen = 0;
    return ends.map((end, pass): Cell => {
      while (history[seen]?.queuedAt <= end) seen++;
      const visit = latest && end === last ? latest[column] : history[seen - 1];
      if (!visit || pass < first) return "∞";
      const changed = visit.queuedAt > ends[pass - 1];
      const via = visit.parent < 0 ? "" : ` via ${nameOf(asked, visit.parent)}`;
      return { text: formatNumber(visit.g) + via, strong: changed };
    });
  });
  return {
    kind: "table",
    columns: ["Pass", ...nodes.map((node) => nameOf(asked, node))],
    rows: ends.map((_, pass) => [String(pass), ...columns.map((cells) => cells[pass])]).slice(first),
    steps: ends.slice(first),
  };
}

function edgeOrder({ world: { scene }, timeline: { plan } }: Asked): string {
  if (!isKind(scene, "graph")) {
    const ways = [triedOrder(plan.neighbours, plan.moves)].flat();
    return `Take the cells row by row, and the moves from each in the order ${ways.join(", ")}.`;
  }
  const { directed, edges } = scene.graph;
  const order = edges.map(({ from, to }) => `${from}\u00a0→\u00a0${to}`).join(", ");
  return `Try the edges in this order${directed ? "" : ", each there and then back"}: ${order}.`;
}

export const passes: Answer = {
  id: "passes",
  label: "Passes",
  suits: ({ algorithm }) => algorithmTable[algorithm].sweeps === "edges",
  task: (asked) =>
    `Write each node's cost and parent after every pass. Use a new cost as soon as it is found. ${edgeOrder(asked)} ` +
    `Stop after a pass that changes nothing, or at the first change in pass ${asked.world.nodeCount}.`,
  key: () => "Each row has the costs at the end of a pass. Those that the pass improved are bold.",
  atCursor(asked) {
    const { timeline } = asked;
    const { position, status } = timeline.state;
    const starts = timeline.passStarts();
    const begun = starts.filter((start) => start <= position).length;
    const first = Math.max(0, begun - mostInView.passes);
    const nodes = columnsOf(asked, mostInView.nodes + 1);
    const shown = nodes.slice(0, mostInView.nodes);
    const isOver = position === 0 || starts.includes(position + 1) || /found|path|complete/.test(status);
    const notes = [
      !isOver &&
        `Pass ${formatCount(begun)} is shown as far as it ${status === "running" ? "has got" : "got"}.`,
      nodes.length > shown.length && `Only the first ${mostInView.nodes} columns are shown.`,
    ];
    return {
      blocks: [tableOf(asked, shown, first, position, timeline.shown(shown))],
      note: notes.filter(Boolean).join(" "),
    };
  },
  *whole(asked) {
    const { timeline } = asked;
    const nodes = columnsOf(asked, mostNodes + 1);
    if (nodes.length > mostNodes) throw inputError("too-many-columns", { most: mostNodes });
    while (!timeline.record(4096)) yield;
    return [tableOf(asked, nodes, 0, timeline.recorded)];
  },
};
