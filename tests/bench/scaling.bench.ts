// How time and memory grow with the size of the map.
import assert from "node:assert/strict";
import { loadCore } from "../../web/engine/core.ts";
import { generate } from "../../web/engine/generate.ts";
import { open } from "../../web/engine/index.ts";
import { pathfindingJs } from "./speed/rivals.ts";
import { interleaved, millisecondsOf } from "./speed/timing.ts";

const core = await loadCore();
const table = {};

function report(name, small, large) {
  const round = (value) => Number(value.toPrecision(3));
  table[name] = { small: round(small), large: round(large), ratio: round(large / small) };
}

async function compare(name, small, large, rounds = 7) {
  const figures = await interleaved({ small, large }, rounds);
  report(name, figures.small, figures.large);
}

/** The JavaScript heap and the wasm heap together, after collecting garbage. */
function megabytesInUse() {
  globalThis.gc();
  return (process.memoryUsage().heapUsed + core.memoryUse().heapBytes) / 2 ** 20;
}

const openField = (side) => ({
  version: 1,
  grid: { rows: Array(side).fill(".".repeat(side)) },
  rules: { moves: 8 },
});

async function shortQueries(side) {
  const map = await open(openField(side));
  const count = 20000;
  return () =>
    (1000 / count) *
    millisecondsOf(() => {
      for (let query = 0; query < count; query++) {
        // All over the map, so that the large one cannot stay in the processor's cache.
        const [x, y] = [(query * 7919) % (side - 10), (query * 104729) % (side - 7)];
        assert.equal(map.solve({ start: [x, y], goal: [x + 10, y + 4] }).path.length, 11);
      }
    });
}

async function expansions(side, algorithm) {
  const map = await open(await generate("scatter", { width: side, height: side }));
  const options = { algorithm, moves: 8 };
  const { expanded } = map.solve(options);
  const repeats = Math.ceil(1e6 / expanded);
  return () =>
    (1e6 * millisecondsOf(() => Array.from({ length: repeats }, () => map.solve(options)))) /
    (repeats * expanded);
}

function dimacsText({ graph: { nodes, edges } }) {
  const arcs = edges.map(({ from, to, cost }) => `a ${from} ${to} ${cost}\na ${to} ${from} ${cost}`);
  return new TextEncoder().encode(`p sp ${nodes.length} ${2 * edges.length}\n${arcs.join("\n")}\n`);
}

async function roadNetwork(nodes) {
  const file = dimacsText(await generate("roads", { nodes }));
  const run = {};
  run.pass = async () => {
    const before = megabytesInUse();
    const began = performance.now();
    const map = await open(file, { name: "roads.gr" });
    const { reached } = map.solve({ algorithm: "dijkstra", start: "1" });
    const took = performance.now() - began;
    // Only the first time, because the core keeps its last answer until it gives the next.
    run.megabytes ??= megabytesInUse() - before;
    assert.equal(reached.length, nodes);
    map.dispose();
    return took;
  };
  return run;
}

/** What each library holds for one grid, after a search on it. */
async function gridMemory(side) {
  const scene = openField(side);
  const query = { start: [0, 0], goal: [side - 1, side - 1] };
  const empty = megabytesInUse();
  const map = await open(scene);
  map.solve(query);
  const ours = megabytesInUse();
  const rival = pathfindingJs(scene.grid.rows, "AStarFinder");
  rival([query]);
  report(
    `MB for a ${side}×${side} grid: Wayfront, then PathFinding.js`,
    ours - empty,
    megabytesInUse() - ours,
  );
  assert.equal(rival([query]).costs[0].toFixed(6), map.solve(query).cost.toFixed(6));
}

await gridMemory(512);
await compare(
  "µs for a ten-step query: 64×64, then 1024×1024",
  await shortQueries(64),
  await shortQueries(1024),
);
for (const algorithm of ["astar", "dijkstra"])
  await compare(
    `ns for each expansion of ${algorithm}: 324×324, then 1024×1024`,
    await expansions(324, algorithm),
    await expansions(1024, algorithm),
  );
const [town, country] = [await roadNetwork(100_000), await roadNetwork(1_000_000)];
await compare("ms to load and run Dijkstra: 100,000 nodes, then 1,000,000", town.pass, country.pass, 3);
report("MB for the same", town.megabytes, country.megabytes);
console.table(table);
