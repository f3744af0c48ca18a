import { expect, test } from "vitest";
import { loadCore } from "../../../web/engine/core.ts";
import { huntCounterexample, spectrum, sweepSpectrum } from "../../../web/engine/experiments.ts";
import { generate } from "../../../web/engine/generate.ts";
import { InputError, open, type Scene, type Settings } from "../../../web/engine/index.ts";
import { createWorld } from "../../../web/engine/world.ts";
import { finish } from "../../../web/jobs/work.ts";

const room: Scene = { version: 1, grid: { rows: ["...", "...", "..."] }, goal: [0, 0] };

test("an audit gives each fault with its numbers, and needs no start", async () => {
  const map = await open(room);
  expect(map.audit({ heuristic: "dx + dy" })).toMatchObject({ admissible: true, consistent: true });
  const report = map.audit({ heuristic: "dx + dy", moves: 8, diagonalCost: 1.5, algorithm: "bfs" });
  expect(report).toMatchObject({
    admissible: false,
    consistent: false,
    overestimateCount: 4,
    inconsistencyCount: 4,
  });
  expect(report.overestimates[0]).toEqual({ node: [2, 2], h: 4, trueCost: 3 });
  expect(report.inconsistencies[0]).toEqual({ from: [1, 1], to: [0, 0], cost: 1.5, hFrom: 2, hTo: 0 });
});

test("an audit follows arrows, and no h is too high where the goal cannot be reached", async () => {
  const nodes = Object.entries({ S: 4, A: 1, G: 0, X: 99 }).map(([id, h]) => ({ id, h }));
  const edges = [
    { from: "S", to: "A", cost: 1 },
    { from: "A", to: "G", cost: 3 },
    { from: "G", to: "X", cost: 1 },
    { from: "G", to: "S", cost: 1 },
  ];
  const map = await open({ version: 1, graph: { directed: true, nodes, edges }, goal: "G" });
  expect(map.audit()).toMatchObject({
    admissible: true,
    consistent: false,
    heuristic: "given",
    unreachable: 1,
    inconsistencies: [{ from: "S", to: "A", cost: 1, hFrom: 4, hTo: 1 }],
  });
});

test.each([
  [{ heuristic: "dx + * dy" }, /character 6/],
  [{ heuristic: "dx - dy" }, /negative at \(0, 1\)/],
  [{ heuristic: "1 / dx" }, /infinite at \(0, 0\)/],
  [{ goal: null }, /needs a goal/],
  [{ goal: [7, 7] as const }, /goal \(7, 7\)/],
  [{ goal: [1, 1] as const }, /goal \(1, 1\) is on a wall/],
])("an audit refuses %o", async (options, message) => {
  const map = await open({ ...room, grid: { rows: ["...", ".#.", "..."] } });
  expect(() => map.audit(options)).toThrow(InputError);
  expect(() => map.audit(options)).toThrow(message);
});

test.each<["scatter" | "graph", Settings]>([
  ["scatter", { heuristic: "manhattan", moves: 8 }],
  ["scatter", { heuristic: "dx + dy", moves: 8, diagonalCost: 1.4 }],
  ["scatter", { algorithm: "greedy" }],
  ["scatter", { weight: 2 }],
  ["graph", { algorithm: "greedy" }],
  ["graph", { algorithm: "dijkstra", goalTest: "generate" }],
  ["graph", { goalTest: "generate" }],
  ["graph", { algorithm: "dijkstra", mistake: "max-heap" }],
])("a counterexample on a %s for %o is real", async (kind, settings) => {
  for (const directed of [false, true]) {
    const world = await createWorld(await generate(kind, { directed }));
    const map = await open(finish(huntCounterexample(world, settings)).found as Scene);
    const { moves, diagonalCost } = settings;
    expect(map.solve(settings).cost).toBeGreaterThan(
      map.solve({ algorithm: "dijkstra", moves, diagonalCost }).cost as number,
    );
  }
});

test("a hunt that finds nothing counts its maps, and leaves no memory behind", async () => {
  const world = await createWorld(await generate("rooms"));
  const core = await loadCore();
  huntCounterexample(world).next();
  const before = core.memoryUse().heapBytes;
  const { found, tried } = finish(huntCounterexample(world));
  expect(found).toBeNull();
  expect(tried).toBeGreaterThan(3000);
  expect(core.memoryUse().heapBytes).toBe(before);
});

test("the slider's stops are Dijkstra, A* and greedy", async () => {
  const world = await createWorld({
    ...(await generate("terrain")),
    searches: [{ algorithm: "bfs", weight: 7 }],
  });
  const results = finish(sweepSpectrum(() => world, world.optionsOf(0)));
  expect(results).toHaveLength(spectrum.length);
  expect([results[0], results[4], results.at(-1)]).toEqual(
    (["dijkstra", "astar", "greedy"] as const).map((algorithm) => world.solve({ algorithm, weight: 1 })),
  );
});
