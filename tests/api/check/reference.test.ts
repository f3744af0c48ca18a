// `check` against searches that were written apart from it.
import { expect, test } from "vitest";
import { open } from "wayfront";
import { suspectNames } from "../../../web/scene/table.ts";
import { problemOf, randomGraph, randomGrid, seeded } from "./reference-maps.ts";
import { recursive, withList, withPaths, withTable } from "./reference-programs.ts";

const algorithms = ["bfs", "dfs", "greedy", "dijkstra", "astar"] as const;

function rightRun(scene, algorithm, random) {
  const flip = () => random.next() < 0.5;
  const admissible = ["octile", "euclidean", "chebyshev", ...(scene.rules?.moves === 4 ? ["manhattan"] : [])];
  const problem = problemOf(scene, random, { distance: flip() ? random.pick(admissible) : undefined });
  // A graph's h may be inconsistent, so that A* must reopen.
  const mayClose = algorithm !== "astar" || Boolean(scene.grid);
  const programs = {
    bfs: [withList, withPaths],
    dfs: [withList, withPaths, recursive],
  }[algorithm] ?? [withTable, mayClose ? withPaths : withTable];
  const style = {
    algorithm,
    logsStale: flip(),
    logsGoal: flip(),
    onSight: flip(),
    pushesAll: flip(),
    closes: mayClose && flip(),
  };
  const program = random.pick(programs);
  return { style: { ...style, program: program.name }, run: program(problem, random, style) };
}

test("10,000 right runs with random ties and orders of neighbours raise no alarm", async () => {
  const notes = new Set();
  for (let seed = 0; seed < 1000; seed++) {
    const random = seeded(seed);
    const scene = seed % 3 === 0 ? randomGraph(random) : randomGrid(random);
    const map = await open(scene);
    for (let turn = 0; turn < 10; turn++) {
      const algorithm = algorithms[turn % 5];
      const { style, run } = rightRun(scene, algorithm, random);
      const report = map.check(run, { algorithm });
      if (!report.ok) expect(report.problems, JSON.stringify({ seed, style, scene, run })).toEqual([]);
      for (const note of report.notes) notes.add(note.slice(0, 16));
    }
    map.dispose();
  }
  expect(notes.size).toBeGreaterThanOrEqual(4);
}, 120_000);

test("a right cost raises no alarm, alone or with its order", async () => {
  for (let seed = 0; seed < 100; seed++) {
    const random = seeded(seed);
    const scene = seed % 3 === 0 ? randomGraph(random) : randomGrid(random, { most: 4 });
    const map = await open(scene);
    for (const algorithm of algorithms) {
      const { style, run } = rightRun(scene, algorithm, random);
      const cost = run.cost ?? Infinity;
      for (const attempt of [{ cost }, { cost, order: run.order }])
        expect(map.check(attempt, { algorithm }).problems, JSON.stringify({ style, scene, run })).toEqual([]);
    }
    map.dispose();
  }
}, 120_000);

test("in Dijkstra's order, the step that is called wrong is the first to take a node too soon", async () => {
  let swaps = 0;
  for (let seed = 0; seed < 200; seed++) {
    const random = seeded(seed);
    const scene = randomGrid(random);
    const map = await open(scene);
    const { order } = withTable(problemOf(scene, random), random, { algorithm: "dijkstra", closes: true });
    const costs = new Map(
      map.solve({ algorithm: "dijkstra", goal: null }).reached.map(({ node, cost }) => [`${node}`, cost]),
    );
    const [early, late] = [random.below(order.length), random.below(order.length)].sort((a, b) => a - b);
    if (costs.get(`${order[late]}`) > costs.get(`${order[early]}`) + 1e-6) {
      swaps++;
      const swapped = order.with(early, order[late]).with(late, order[early]);
      const { problems } = map.check({ order: swapped }, { algorithm: "dijkstra" });
      expect(problems).toMatchObject([{ kind: "wrong-order", step: early + 1 }]);
    }
    map.dispose();
  }
  expect(swaps).toBeGreaterThan(80);
}, 60_000);

const anyMap = (random) => (random.next() < 0.5 ? randomGraph(random) : anyGrid(random));
const anyGrid = (random) => randomGrid(random, { most: 7 });
const diagonalGrid = (random) => randomGrid(random, { moves: 8, corners: "never", most: 7 });
const byCost = ["dijkstra", "astar"];

/** `silent`: it prints no wrong path, so that only its order can show it. */
const bugs: Record<string, { algorithms; map; distance?; closes?; silent? }> = {
  "max-heap": { algorithms: byCost, map: anyMap },
  "stale-loop": { algorithms: byCost, map: anyMap, silent: true },
  "zero-distances": { algorithms: byCost, map: anyMap },
  "visited-copy": { algorithms: ["bfs"], map: anyMap, silent: true },
  "manhattan-diagonals": { algorithms: ["astar"], map: diagonalGrid, distance: "manhattan" },
  "goal-on-generation": { algorithms: byCost, map: randomGraph },
  "never-reopened": { algorithms: ["astar"], map: randomGraph, closes: true },
  "squared-distance": { algorithms: ["astar"], map: anyGrid, distance: "squared" },
  "h-alone": { algorithms: ["astar"], map: anyMap },
  "g-not-summed": { algorithms: byCost, map: anyMap, closes: true },
  "never-improved": { algorithms: byCost, map: anyMap },
  "parent-overwritten": { algorithms: byCost, map: anyMap, closes: true },
  "terrain-ignored": { algorithms: byCost, map: anyMap },
  "unit-diagonals": { algorithms: byCost, map: diagonalGrid },
  "cut-corners": { algorithms, map: diagonalGrid },
  "swapped-xy": { algorithms, map: anyGrid },
  "negative-index": { algorithms, map: anyGrid },
  "stack-for-queue": { algorithms: ["bfs"], map: anyMap },
};

test.each(suspectNames)(
  "%s is named, from the whole run and from the path alone",
  async (bug) => {
    const { algorithms, map: makeMap, distance, closes, silent } = bugs[bug];
    const wanted = 15;
    const caught = { whole: 0, path: silent ? wanted : 0 };
    for (let seed = 0; seed < 5000 && Math.min(caught.whole, caught.path) < wanted; seed++) {
      const random = seeded(seed);
      const scene = makeMap(random);
      const algorithm = random.pick(algorithms);
      const program = algorithm === "bfs" || algorithm === "dfs" ? withList : withTable;
      const style = { algorithm, bug, closes: closes || algorithm === "greedy" };
      const run = program(problemOf(scene, random, { bug, distance }), random, style);
      const map = await open(scene);
      for (const [part, attempt] of Object.entries({ whole: run, path: { path: run.path } })) {
        if (caught[part] >= wanted || (part === "path" && !run.path)) continue;
        const { ok, suspects } = map.check(attempt, { algorithm });
        if (ok) continue;
        caught[part]++;
        expect(
          suspects.map(({ name }) => name),
          JSON.stringify({ algorithm, scene, attempt }),
        ).toContain(bug);
      }
      map.dispose();
    }
    expect(caught).toEqual({ whole: wanted, path: wanted });
  },
  60_000,
);
