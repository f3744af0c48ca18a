// `map.check` on cases that were worked by hand, and what the page and the command ask of the engine besides.
import { describe, expect, test } from "vitest";
import { type Attempt, type Cell, type Options, open } from "wayfront";
import {
  checking,
  exposing,
  possibleSuspects,
  replay,
  runOf,
  tellingApart,
} from "../../../web/engine/check.ts";
import { readScene } from "../../../web/engine/read.ts";
import { createWorld } from "../../../web/engine/world.ts";
import { finish } from "../../../web/jobs/work.ts";
import { problemOf, randomGraph, randomGrid, seeded } from "./reference-maps.ts";
import { withList, withTable } from "./reference-programs.ts";

/** "02 12" is [[0, 2], [1, 2]]. */
const cells = (text: string) => text.split(" ").map(([x, y]): Cell => [Number(x), Number(y)]);
const mud = ".........\n..5555...\nS.5555..G\n..5555...\n.........";
const throughMud = cells("02 12 22 32 42 52 62 72 82");
const room = "S..\n.#.\n..G";

const check = async (source, attempt: Attempt, options?: Options) =>
  (await open(source)).check(attempt, options);
const worldOf = async (source) => createWorld((await readScene(source)).scene);
const namesOf = ({ suspects }) => suspects.map(({ name }) => name);

test("a wrong run gets its first wrong step with the numbers, and its suspects", async () => {
  const report = await check(mud, { order: throughMud, path: throughMud, cost: 24 });
  expect(report.problems).toEqual([
    {
      kind: "wrong-order",
      step: 3,
      message:
        "Steps 1 and 2 are right. At step 3 you took (2, 2), whose f is 6 + 6 = 12, while (1, 1) waited with 2 + 8 = 10.",
    },
    { kind: "not-cheapest", step: null, message: "Your path costs 24, and the cheapest costs 12." },
  ]);
  expect(namesOf(report)).toEqual(expect.arrayContaining(["squared-distance", "h-alone"]));
  expect(report).toMatchObject({ ok: false, notes: [], settings: null });
});

test.each<[string, Attempt, Options, number | null, string]>([
  ["wrong-order", { order: cells("10") }, {}, 1, "a search takes the start, (0, 0), first"],
  ["wrong-order", { order: cells("00 11") }, {}, 2, "(1, 1), which is a wall"],
  ["wrong-order", { order: cells("00 20") }, {}, 2, "no move from an expanded cell"],
  ["wrong-order", { order: cells("00 10 00 20 21 22") }, {}, 3, "expanded at step 1"],
  ["wrong-order", { order: cells("00 10 20 21 22 01") }, {}, 6, "ended at the goal"],
  ["wrong-order", { order: cells("00 10") }, {}, 3, "stops before the search has ended"],
  ["wrong-order", { order: cells("00 10 01 02") }, { algorithm: "bfs" }, 4, "(2, 0) had waited since step 2"],
  ["wrong-order", { order: cells("00 10 01") }, { algorithm: "dfs" }, 3, "(2, 0) lay above it from step 2"],
  [
    "wrong-order",
    { order: cells("00 10 20") },
    { algorithm: "dijkstra" },
    3,
    "g is 2, while (0, 1) waited with g = 1",
  ],
  [
    "wrong-order",
    { order: cells("00 10 01") },
    { algorithm: "greedy" },
    3,
    "h is 3, while (2, 0) waited with h = 2",
  ],
  ["illegal-move", { path: cells("00 10 11 12 22") }, {}, 2, "which is a wall"],
  ["illegal-move", { path: cells("00 20 21 22") }, {}, 1, "not its neighbour"],
  ["illegal-move", { path: cells("00 10 21 22") }, {}, 2, "diagonal move"],
  ["illegal-move", { path: cells("00 10 21 22") }, { moves: 8 }, 2, "cuts the corner"],
  [
    "illegal-move",
    {
      path: [
        [0, 0],
        [2 ** 40, 0],
        [2, 2],
      ],
    },
    {},
    1,
    "off the map",
  ],
  ["wrong-ends", { path: cells("10 20 21 22") }, {}, 1, "the start is (0, 0)"],
  ["wrong-ends", { path: cells("00 10 20 21") }, {}, 3, "the goal is (2, 2)"],
  ["not-cheapest", { path: cells("00 01 00 10 20 21 22") }, { algorithm: "bfs" }, null, "6 moves"],
  ["wrong-cost", { path: cells("00 10 20 21 22"), cost: 5 }, {}, null, "your path costs 4"],
  ["wrong-cost", { cost: 5 }, {}, null, "the cheapest path costs 4"],
  ["wrong-cost", { cost: 6 }, { algorithm: "dfs" }, null, "no choice among ties"],
  ["missed-path", { path: [] }, {}, null, "4 moves"],
])("%s: %j %j", async (kind, attempt, options, step, words) => {
  expect((await check(room, attempt, options)).problems).toEqual([
    { kind, step, message: expect.stringContaining(words) },
  ]);
});

test("a path is held only to what the search promises", async () => {
  for (const options of [
    { algorithm: "bfs" },
    { algorithm: "dfs" },
    { algorithm: "greedy" },
    { weight: 2 },
  ] as const)
    expect((await check(mud, { path: throughMud }, options)).ok).toBe(true);
  expect((await check(mud, { path: throughMud }, { weight: 1.9 })).ok).toBe(false);
});

test("a cost may be rounded, but not be off", async () => {
  const isOk = async (cost) => (await check("S.\n.G", { cost }, { moves: 8 })).ok;
  expect(await Promise.all([Math.SQRT2, 1.4, 1.41, 1.42, 1, 1.5].map(isOk))).toEqual([
    true,
    true,
    true,
    false,
    false,
    false,
  ]);
});

test.each<[string, string, Attempt, Options]>([
  ["left off", room, { order: cells("00 10 20 21") }, {}],
  ["stale", "S..\n..G", { order: cells("00 10 01 20 11 11 21") }, { algorithm: "bfs" }],
  ["sees the goal", "..S.G", { order: cells("20 30 40") }, { algorithm: "bfs" }],
  ["h = 0", "..S.G", { order: cells("20 30 10 40") }, {}],
  ["past the goal", "...SG", { order: cells("30 40 20 10 00") }, { algorithm: "dijkstra" }],
])("a right run's note says %j", async (words, map, attempt, options) => {
  const report = await check(map, attempt, options);
  expect(report).toMatchObject({ ok: true, suspects: [], notes: [expect.stringContaining(words)] });
});

test("another heuristic is wrong where the options name one", async () => {
  expect((await check("..S.G", { order: cells("20 30 10 40") }, { heuristic: "manhattan" })).ok).toBe(false);
});

test("where no mistake fits, none is named", async () => {
  const path = cells("02 01 00 10 11 12 13 14 24 34 44 54 64 74 84 83 82");
  for (const algorithm of ["astar", "dijkstra"] as const)
    expect(await check(mud, { path }, { algorithm })).toMatchObject({ ok: false, suspects: [] });
});

test("bad input is refused with what and where", async () => {
  const map = await open(room);
  expect(() => map.check({})).toThrow("nothing to check");
  expect(() => map.check({ path: [[0, 0], [1]] } as never)).toThrow("path[1]");
  expect(() => map.check({ cost: 4 }, { algorithm: "ida" })).toThrow("Work can be checked for");
  expect(() => map.check({ cost: 4 }, { algorithm: "bfs", goal: null })).toThrow("only with a goal");
});

test("the settings that it gives make the engine repeat the run", async () => {
  for (let seed = 0; seed < 150; seed++) {
    const random = seeded(seed);
    const scene = seed % 2 ? randomGraph(random) : randomGrid(random, { moves: 4 });
    const map = await open(scene);
    const algorithm = random.pick(["bfs", "dfs", "greedy", "dijkstra", "astar"]);
    const runUnder = (settings) => {
      const search = map.search({ algorithm, ...settings });
      const { position } = search.seek(Infinity);
      const order = Array.from({ length: position }, (_, at) => search.seek(at + 1).current);
      return { order, path: map.solve({ algorithm, ...settings }).path };
    };
    const run = runUnder({
      ties: random.pick(["deepest", "oldest", "newest", "name"]),
      neighbours: seed % 2 ? random.pick(["nodes", "name-reversed"]) : random.shuffled([..."NESW"]),
    });
    const { settings, notes } = map.check(run, { algorithm });
    expect([settings, notes]).toEqual([expect.any(Object), []]);
    expect(runUnder(settings)).toEqual(run);
  }
});

describe("the replay", () => {
  test("stops where the wrong step had its choice", async () => {
    const world = await worldOf(mud);
    const findings = finish(checking(world, { order: throughMud }));
    const { position, taken, allowed } = findings.wrongStep;
    const places = (nodes) => Array.from(nodes, (node: number) => `${world.placeOf(node)}`).sort();
    expect([position, world.placeOf(taken), places(allowed)]).toEqual([
      2,
      [2, 2],
      ["0,1", "0,3", "1,1", "1,3"],
    ]);
    const timeline = replay(world, findings);
    timeline.seek(position);
    expect(places(timeline.waitingNodes(false))).toEqual(places([...allowed, taken]));
  });

  test("takes a right order as it was given", async () => {
    for (let seed = 0; seed < 100; seed++) {
      const random = seeded(seed);
      const scene = seed % 2 ? randomGraph(random) : randomGrid(random);
      const algorithm = random.pick(["bfs", "dfs", "dijkstra"]);
      const program = algorithm === "dijkstra" ? withTable : withList;
      const { order } = program(problemOf(scene, random), random, { algorithm, closes: true });
      const world = await worldOf(scene);
      const timeline = replay(world, finish(checking(world, { order }, { algorithm })));
      expect(order.map((_, at) => timeline.seek(at + 1).current)).toEqual(order);
    }
  });
});

describe("small maps", () => {
  const graph = {
    version: 1,
    graph: {
      directed: true,
      nodes: [
        { id: "S", h: 1 },
        { id: "G", h: 0 },
      ],
      edges: [{ from: "S", to: "G" }],
    },
    start: "S",
    goal: "G",
  };
  const onlyGraphs = ["goal-on-generation", "never-reopened"];

  test.each<[string, unknown, Options]>([
    ["a grid", "SG", { moves: 8 }],
    ["a grid", "SG", { algorithm: "bfs" }],
    ["a graph", graph, {}],
  ])(
    "each mistake is exposed on %s (%#)",
    async (kind, source, options) => {
      const world = await worldOf(source);
      for (const suspect of possibleSuspects(world, options)) {
        if (kind === "a grid" && onlyGraphs.includes(suspect)) continue;
        const scene = finish(exposing(world, suspect, options));
        expect(scene, suspect).not.toBeNull();
        const small = await worldOf(scene);
        expect(small.nodeCount).toBeLessThanOrEqual(kind === "a grid" ? 36 : 8);
        const { path, endings } = finish(runOf(small, suspect, options));
        if (path) expect(namesOf(finish(checking(small, { path }, options)))).toContain(suspect);
        else expect(endings).toContain("endless");
      }
    },
    60_000,
  );

  test("one tells two suspects apart", async () => {
    const suspects = ["squared-distance", "h-alone"] as const;
    const scene = finish(tellingApart(await worldOf(mud), suspects));
    const map = await open(scene);
    for (const bug of suspects) {
      for (let seed = 0; seed < 20; seed++) {
        const random = seeded(seed);
        const problem = problemOf(scene, random, { distance: bug === "h-alone" ? undefined : "squared" });
        const run = withTable(problem, random, { algorithm: "astar", bug, closes: true });
        const named = namesOf(map.check(run));
        expect(
          suspects.filter((name) => named.includes(name)),
          JSON.stringify({ scene, run }),
        ).toEqual([bug]);
      }
    }
  }, 60_000);
});
