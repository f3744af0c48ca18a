// Positions in layers, for a graph that is a tree or whose arrows make no cycle.
import { hierarchy, tree } from "d3-hierarchy";
import { inRuns, type Work } from "../../../jobs/work.ts";
import type { Wiring } from "../wiring.ts";
import { adjacency } from "./hops.ts";
import type { Positions } from "./layout.ts";
import { untangle } from "./untangle.ts";

const across = 120;
const down = 100;
/** More roots than this would make one very long row. */
const mostTrees = 8;
/** A larger tree is placed row by row, which can be done a little at a time. */
const mostTidy = 5000;

interface Layers {
  /** Each node comes after those above it. */
  order: Int32Array;
  depths: Int32Array;
  /** In a tree. -1 for a root. */
  parents?: Int32Array;
}

type Neighbours = (node: number) => Int32Array;

/** `null` if there is a cycle, whichever way the edges point. Loops and repeated edges make none. */
function* treeLayers(count: number, neighboursOf: Neighbours, roots: Iterable<number>): Work<Layers | null> {
  const [order, depths] = [new Int32Array(count), new Int32Array(count)];
  const parents = new Int32Array(count).fill(-2);
  let [head, length, trees] = [0, 0, 0];
  for (const root of roots) {
    if (parents[root] !== -2) continue;
    if (++trees > mostTrees) return null;
    parents[root] = -1;
    order[length++] = root;
    for (; head < length; head++) {
      const node = order[head];
      if (head % 8192 === 0) yield;
      for (const next of neighboursOf(node)) {
        if (next === node || next === parents[node] || parents[next] === node) continue;
        if (parents[next] !== -2) return null;
        parents[next] = node;
        depths[next] = depths[node] + 1;
        order[length++] = next;
      }
    }
  }
  return { order, depths, parents };
}

/** Every arrow points down. `null` if they make a cycle. */
function* arrowLayers(count: number, neighboursOf: Neighbours, { from, to }: Wiring): Work<Layers | null> {
  const [order, depths, waits] = [new Int32Array(count), new Int32Array(count), new Int32Array(count)];
  for (let edge = 0; edge < to.length; edge++) if (from[edge] !== to[edge]) waits[to[edge]]++;
  let length = 0;
  for (let node = 0; node < count; node++) if (waits[node] === 0) order[length++] = node;
  const { first, neighbours } = adjacency(count, { from, to }, true);
  for (let head = 0; head < length; head++) {
    const node = order[head];
    if (head % 8192 === 0) yield;
    for (let at = first[node + 1] - 1; at >= first[node]; at--) {
      const next = neighbours[at];
      if (next === node) continue;
      depths[next] = Math.max(depths[next], depths[node] + 1);
      if (--waits[next] === 0) order[length++] = next;
    }
  }
  const lone = order.filter((node) => neighboursOf(node).length === 0).length;
  return length < count || lone > mostTrees ? null : { order, depths };
}

function tidy({ order }: Layers, parents: Int32Array): Float64Array {
  const children = Array.from({ length: order.length + 1 }, (): number[] => []);
  for (const node of order) children[parents[node] + 1].push(node);
  const xs = new Float64Array(order.length);
  const layOut = tree<number>()
    .nodeSize([across, 1])
    .separation(() => 1);
  layOut(hierarchy(-1, (node) => children[node + 1])).each(({ data, x }) => {
    if (data >= 0) xs[data] = x;
  });
  return xs;
}

/** Each row is centred, and ordered by where its nodes' neighbours above lie. */
function* inRows({ order, depths }: Layers, neighboursOf: Neighbours): Work<Float64Array> {
  const xs = new Float64Array(order.length);
  const rows: number[][] = [];
  yield* inRuns(order.length, (first, end) => {
    for (const node of order.subarray(first, end)) {
      rows[depths[node]] ??= [];
      rows[depths[node]].push(node);
    }
  });
  let done = 0;
  for (const row of rows) {
    for (const node of row) {
      let above = 0;
      for (const other of neighboursOf(node))
        if (depths[other] < depths[node]) xs[node] += (xs[other] - xs[node]) / ++above;
      if (++done % 8192 === 0) yield;
    }
    row.sort((a, b) => xs[a] - xs[b]);
    for (const [at, node] of row.entries()) xs[node] = (at - (row.length - 1) / 2) * across;
  }
  return xs;
}

/** `null` for a graph that layers do not suit. `root` goes at the top of a tree whose arrows name no other. */
export function* layOutInLayers(
  count: number,
  wiring: Wiring,
  isDirected: boolean,
  root: number,
): Work<Positions | null> {
  const { first, neighbours } = adjacency(count, wiring);
  const neighboursOf: Neighbours = (node) => neighbours.subarray(first[node], first[node + 1]);
  let branches = false;
  // Children go in the order of the graph's nodes.
  yield* inRuns(count, (from, end) => {
    for (let node = from; node < end; node++) {
      const others = neighboursOf(node).sort();
      branches ||= others.filter((other, at) => other !== node && other !== others[at - 1]).length > 2;
    }
  });
  const byArrows = isDirected ? yield* arrowLayers(count, neighboursOf, wiring) : null;
  const roots = function* (): Generator<number> {
    if (!byArrows) yield root;
    yield* byArrows?.order ?? new Int32Array(count).keys();
  };
  const asTree = yield* treeLayers(count, neighboursOf, roots());
  const isTree =
    asTree && (!byArrows || asTree.depths.every((depth, node) => depth === byArrows.depths[node]));
  const layers = isTree ? asTree : byArrows;
  // A plain chain reads better across the page than down it.
  const forks =
    isDirected && layers?.depths.some((depth, node) => depth === 0 && neighboursOf(node).length > 1);
  if (!layers || (asTree && !branches && !forks)) return null;

  const xs =
    layers.parents && count <= mostTidy ? tidy(layers, layers.parents) : yield* inRows(layers, neighboursOf);
  const width = xs.reduce((a, b) => Math.max(a, b)) - xs.reduce((a, b) => Math.min(a, b));
  const deepest = layers.depths.reduce((a, b) => Math.max(a, b), 1);
  const gap = Math.round(Math.max(down, width / 2.2 / deepest));
  const ys = Float64Array.from(layers.depths, (depth) => depth * gap);
  if (!isTree) yield* untangle({ xs, ys }, wiring, across);
  return { xs: xs.map(Math.round), ys };
}
