// Bellman-Ford and Floyd-Warshall against plain references, and what the rest of the product makes of negative costs.
import { describe, expect, onTestFinished, test } from "vitest";
import { open, type Result } from "../../../web/engine/index.ts";
import { createWorld } from "../../../web/engine/world.ts";
import { descriptions, guaranteeLine, verdictOf } from "../../../web/explain/index.ts";
import { algorithms, type Graph, type Place, type Scene } from "../../../web/scene/types.ts";
import { writeScene } from "../../../web/scene/write.ts";
import { arcsOf, bellmanFord, costAlong, floyd, graphs, real } from "./reference.ts";

async function worldOf(graph: Graph, rest: object = {}) {
  const world = await createWorld({ version: 1, graph, ...rest });
  onTestFinished(() => world.dispose());
  return world;
}

const indices = ({ nodes }: Graph, places: Place[]) =>
  places.map((id) => nodes.findIndex((node) => node.id === id));

function expectCycle(graph: Graph, { status, cost, path, cycle = [] }: Result) {
  const lap = indices(graph, cycle);
  expect({ status, cost, path }).toEqual({ status: "negative-cycle", cost: null, path: [] });
  expect(new Set(lap).size).toBe(lap.length);
  expect(costAlong(arcsOf(graph), [...lap, lap[0]]), JSON.stringify(graph)).toBeLessThan(0);
}

function expectPath(graph: Graph, { status, cost, path }: Result, expected: number) {
  expect([status, cost]).toEqual(expected === Infinity ? ["no-path", null] : ["found", real(expected)]);
  if (cost === null) return;
  expect([path[0], path.at(-1)]).toEqual([graph.nodes[0].id, graph.nodes.at(-1)?.id]);
  expect(new Set(path).size).toBe(path.length);
  expect(costAlong(arcsOf(graph), indices(graph, path))).toBe(expected);
}

function ring(size: number, cost: (at: number) => number): Graph {
  const nodes = Array.from({ length: size }, (_, at) => ({ id: `n${at}` }));
  return {
    directed: true,
    nodes,
    edges: nodes.map(({ id }, at) => ({ from: id, to: `n${(at + 1) % size}`, cost: cost(at) })),
  };
}

describe("Bellman-Ford", () => {
  const algorithm = "bellman-ford";

  test("tries the edges that the reference does, with the same costs after each", async () => {
    const statuses = new Set<string>();
    for (const graph of graphs(250)) {
      const size = graph.nodes.length;
      const world = await worldOf(graph, { start: "A", goal: graph.nodes[size - 1].id });
      const { tries, g, hasCycle } = bellmanFord(size, arcsOf(graph), 0);
      const result = world.solve({ algorithm });
      const timeline = world.record({ algorithm });
      onTestFinished(() => timeline.dispose());
      const costs = tries.map((_, at) => {
        timeline.seek(at + 1);
        return timeline.shown([...g.keys()]).map((visit) => visit?.g ?? Infinity);
      });
      expect(costs).toEqual(tries.map(({ after }) => after.map(real)));
      expect([result.expanded, timeline.result]).toEqual([tries.length, result]);
      statuses.add(result.status);
      if (hasCycle) expectCycle(graph, result);
      else {
        expectPath(graph, result, g[size - 1]);
        const { reached = [] } = world.solve({ algorithm, goal: null });
        expect(
          g.map((_, node) => reached.find((each) => each.node === graph.nodes[node].id)?.cost ?? Infinity),
        ).toEqual(g.map(real));
      }
    }
    expect(statuses).toEqual(new Set(["found", "no-path", "negative-cycle"]));
  });

  test("agrees with Dijkstra on a grid, for the best of several goals", async () => {
    const grid = { rows: ["..9.#.", ".#3.#.", "...5..", "#.#..#"] };
    const goals = [
      [5, 0],
      [3, 0],
    ];
    const map = await open({ version: 1, grid, start: [0, 0], goals } as unknown as Scene);
    for (const moves of [4, 8] as const)
      expect(map.solve({ algorithm, moves }).cost).toBe(map.solve({ algorithm: "dijkstra", moves }).cost);
  });

  test("stops early at a cycle on a large graph, and where costs would overflow", async () => {
    for (const [graph, passes] of [
      [ring(5000, (at) => (at ? 0 : -1)), 1],
      [ring(90, () => -1.2e7), 3],
    ] as const) {
      const result = (await worldOf(graph, { start: "n0" })).solve({ algorithm });
      expect(result.cycle).toEqual(graph.nodes.map(({ id }) => id));
      expect(result.expanded).toBeLessThanOrEqual(passes * graph.edges.length);
    }
  });

  test("has a limit only where it could be met", async () => {
    const limitOn = async (size: number) =>
      (
        await worldOf(
          ring(size, () => 1),
          { start: "n0" },
        )
      ).plan({ algorithm }).limit;
    expect([await limitOn(100), await limitOn(23_000)]).toEqual([null, 1e9]);
  });
});

describe("Floyd-Warshall", () => {
  const algorithm = "floyd";

  test("has the reference's tables after every step, read in any order", async () => {
    // Long enough for the tables to be worked out again from one that was kept.
    const large = ring(120, (at) => (at % 3) - 0.75);
    for (const graph of [...graphs(150), ...graphs(15, 20), large]) {
      const size = graph.nodes.length;
      const arcs = arcsOf(graph);
      const world = await worldOf(graph);
      const { steps, d, hasCycle } = floyd(size, arcs);
      const timeline = world.record({ algorithm });
      onTestFinished(() => timeline.dispose());
      timeline.record(size);
      expect(timeline.recorded).toBe(steps.length - 1);
      const pairs = d.flatMap((row, i) => row.map((_, j) => [i, j])).slice(0, 500);
      for (const step of [...steps.keys()].filter((step) => size < 100 || step % 50 < 2).reverse()) {
        const { d, via, next, previous } = steps[step];
        const expected = pairs.map(([i, j]) => [
          real(d[i][j]),
          real(steps[Math.max(0, step - 1)].d[i][j]),
          ...[via, next, previous].map((table) => (d[i][j] === Infinity ? -1 : table[i][j])),
        ]);
        expect(String(timeline.pairs(step, pairs.flat()).map(Object.values))).toBe(String(expected));
      }

      const result = world.solve({ algorithm });
      expect(timeline.result).toEqual(result);
      if (hasCycle) expectCycle(graph, result);
      else {
        const distances = d.map((row) => row.map((cost) => (cost === Infinity ? null : real(cost))));
        expect(result).toEqual({ status: "complete", cost: null, path: [], expanded: size, distances });
        expectPath(
          graph,
          world.solve({ algorithm, start: graph.nodes[0].id, goal: graph.nodes[size - 1].id }),
          d[0][size - 1],
        );
        const along = ([i, j]: number[]) => {
          const path = [...timeline.pairPath(size, i, j)];
          return path[0] === i && path.at(-1) === j ? costAlong(arcs, path) : Infinity;
        };
        expect(pairs.map(along)).toEqual(pairs.map(([i, j]) => d[i][j]));
      }
    }
  });

  test("takes 600 nodes and refuses 601, and a grid", async () => {
    const { distances } = (await worldOf(ring(600, () => 1))).solve({ algorithm });
    expect(distances?.[1][0]).toBe(599);
    const larger = await worldOf(ring(601, () => 1));
    expect(() => larger.solve({ algorithm })).toThrow(/up to 600 nodes, and this one has 601/);
    const grid = await open("S.G");
    expect(() => grid.solve({ algorithm })).toThrow(/needs a graph/);
  });
});

describe("a negative cost", () => {
  const text = "from,to,cost\nS,G,2\nS,A,3\nA,G,-4.5\n";
  const ends = { start: "S", goal: "G" };
  const opened = () => open(text, { directed: true });

  test("is read from files, and survives links and exports", async () => {
    const map = await opened();
    const sources = [
      await map.toLink("https://example.edu/"),
      writeScene(map.scene, "scene").text,
      writeScene(map.scene, "dot").text,
      '{"S": {"G": 2, "A": 3}, "A": {"G": -4.5}}',
      ",S,A,G\nS,0,3,2\nA,inf,0,-4.5\nG,inf,inf,0\n",
      "S: G 2, A 3\nA: G -4.5\n",
      text.replace("-", "−"),
    ];
    for (const source of sources) {
      const isBare = !/^https|"version"|digraph/.test(source);
      const other = await open(source, isBare ? { directed: true } : {});
      expect(other.solve({ ...ends, algorithm: "bellman-ford" }).cost, source).toBe(-1.5);
    }
    const dimacs = await open("p sp 2 1\na 1 2 -4\n");
    expect(dimacs.solve({ start: "1", goal: "2", algorithm: "floyd" }).cost).toBe(-4);
  });

  test("is refused by name by every search with a frontier, the audit and the checker", async () => {
    const map = await opened();
    for (const algorithm of algorithms.filter((name) => !descriptions[name].sweeps))
      expect(() => map.solve({ ...ends, algorithm })).toThrow(
        /from "A" to "G" has a negative cost.*Bellman-Ford/,
      );
    expect(() => map.audit({ goal: "G" })).toThrow(/negative cost/);
    expect(() =>
      map.check({ cost: 2 }, { ...ends, algorithm: "dijkstra", mistake: "negative-costs" }),
    ).toThrow(/negative cost/);
  });

  test("misleads Dijkstra, and the verdict and the guarantee say so", async () => {
    const world = await worldOf((await opened()).scene.graph as Graph, ends);
    const options = { algorithm: "dijkstra", mistake: "negative-costs" } as const;
    const cheapest = world.solve(world.cheapestOptions(options));
    expect(verdictOf(world.solve(options), world.plan(options), cheapest.cost)).toMatchObject({
      text: "Cost 2, where the cheapest costs -1.5",
      beaten: true,
    });
    const right = { algorithm: "bellman-ford" } as const;
    expect(verdictOf(cheapest, world.plan(right), cheapest.cost).text).toBe("Cost -1.5, the cheapest");
    expect(guaranteeLine(world.guarantee(options), world.plan(options), world.scene).fix).toBe(
      "Use Bellman-Ford",
    );
  });

  test("of -1 is an edge in the matrix store", async () => {
    const world = await worldOf(
      ring(3, (at) => (at ? 2 : -1)),
      { start: "n0", goal: "n2" },
    );
    expect(world.solve({ algorithm: "dijkstra", mistake: "negative-costs", storage: "matrix" }).cost).toBe(1);
  });
});
