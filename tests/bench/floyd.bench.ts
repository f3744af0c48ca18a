// Floyd-Warshall through the API, against the same triple loop in JavaScript.
import assert from "node:assert/strict";
import { open } from "../../web/engine/index.ts";
import { median, millisecondsOf } from "./speed/timing.ts";

const size = 500;
const rounds = 7;

/** Seeded, and with negative costs but no negative cycle, since each cost is shifted by its ends' heights. */
function graphOf(edgesEach) {
  let state = 1;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const heights = Array.from({ length: size }, () => below(50));
  const edges = heights.flatMap((height, from) =>
    Array.from({ length: edgesEach }, () => {
      const to = below(size);
      return { from: String(from), to: String(to), cost: 1 + below(100) + height - heights[to] };
    }),
  );
  return { directed: true, nodes: heights.map((_, id) => ({ id: String(id) })), edges };
}

/** As quick as plain JavaScript gets: typed rows, hoisted, with unreachable rows skipped and no route table. */
function tripleLoop({ edges }) {
  const d = Array.from({ length: size }, (_, i) => new Float64Array(size).fill(Infinity).fill(0, i, i + 1));
  for (const { from, to, cost } of edges) d[from][to] = Math.min(d[from][to], cost);
  for (let k = 0; k < size; k++) {
    const onward = d[k];
    for (const row of d) {
      const toMiddle = row[k];
      if (toMiddle === Infinity) continue;
      for (let j = 0; j < size; j++) if (toMiddle + onward[j] < row[j]) row[j] = toMiddle + onward[j];
    }
  }
  return d;
}

const table = {};
for (const edgesEach of [4, 250]) {
  const graph = graphOf(edgesEach);
  const map = await open({ version: 1, graph });
  const solve = () => map.solve({ algorithm: "floyd" }).distances;
  assert.deepEqual(
    solve(),
    tripleLoop(graph).map((row) => Array.from(row, (cost) => (cost === Infinity ? null : cost))),
  );
  const times = Array.from({ length: rounds }, () => [solve, () => tripleLoop(graph)].map(millisecondsOf));
  const ratios = times.map(([ours, theirs]) => theirs / ours);
  table[`${graph.edges.length} edges`] = {
    "Wayfront, ms": Math.round(median(times.map(([ours]) => ours))),
    "JavaScript, ms": Math.round(median(times.map(([, theirs]) => theirs))),
    "times as fast": median(ratios).toFixed(2),
    range: `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`,
  };
}
console.table(table);
