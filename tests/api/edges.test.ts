// Answers at the edges: costs of any size, scenes that a program changes, and an h that misleads.
import { setTimeout } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { open } from "wayfront";
import { loadCore } from "../../web/engine/core.ts";
import { open as openFromSource } from "../../web/engine/index.ts";
import { markCode } from "../../web/engine/practice.ts";
import { createWorld } from "../../web/engine/world.ts";
import { formatNumber, formatPair, sumSign } from "../../web/explain/format.ts";

const ends = { start: "S", goal: "G", algorithm: "dijkstra" };
const triangle = (direct, first, second, more = "") => `S,G,${direct}\nS,A,${first}\nA,G,${second}\n${more}`;

describe("the unit suits the costs", () => {
  test.for([
    ["9e-10", "1e-12", "1e-12", 2e-12],
    ["2.0000000003", "1.0000000001", "1.0000000001", 2.0000000002],
    ["3e-16", "1e-16", "1e-16", 2e-16],
  ])("%s is more than two short edges", async ([direct, first, second, cost]) => {
    const map = await open(triangle(direct, first, second));
    expect(map.solve(ends)).toMatchObject({ path: ["S", "A", "G"], cost });
    expect(map.solve({ ...ends, algorithm: "bfs" }).path).toEqual(["S", "G"]);
  });

  test("tiny costs are written with their digits", () => {
    expect(formatNumber(2e-12)).toBe("0.000000000002");
    expect(formatPair(2.0000000003, 2.0000000002)).toEqual(["2.0000000003", "2.0000000002"]);
    expect([sumSign("0.1", "0.2", "0.3"), sumSign("1e-12", "1e-12", "3e-12")]).toEqual(["=", "≈"]);
  });

  test("an answer code of the first release fits a map whose unit is now finer", async () => {
    const { scene } = await open("S,A,1.0000000001\nA,B,2.5000000003\nB,G,1");
    const assignment = await createWorld({ ...scene, start: "S", goal: "G", practice: { version: 1 } });
    expect(markCode(assignment, "Ada", "W1-G9GF-CF9Z")).toMatchObject({ finished: true, correct: 4 });
  });

  test("a range that cannot be held is refused, with the edge", async () => {
    for (const costs of [
      [0.009, 0.001, 0.001],
      [20.009, 10.001, 10.001],
    ]) {
      await expect(open(triangle(...costs, "X,Y,2e15"))).rejects.toMatchObject({
        code: "edge-too-fine",
        values: { from: "S", to: "G", decimals: 2 },
      });
    }
    expect((await open(triangle(9, 1, 1, "X,Y,2e15"))).solve(ends).cost).toBe(2);
  });

  test("on a grid too, diagonals included", async () => {
    const scene = (costs) => ({
      version: 1,
      grid: { rows: ["ab", "aa"], costs },
      start: [0, 0],
      goal: [1, 1],
    });
    const tiny = await open(scene({ a: 1e-9, b: 5e-9 }));
    expect(tiny.solve({ moves: 8 })).toMatchObject({ cost: Math.SQRT2 * 1e-9, expanded: 2 });
    const wide = await open(scene({ a: 1, b: 2e15 }));
    expect(wide.solve().cost).toBe(2);
    expect(() => wide.solve({ moves: 8 })).toThrow("A diagonal move has too many decimals");
    expect(wide.solve({ moves: 8, diagonalCost: 1 }).cost).toBe(1);
    await expect(open(scene({ a: 0.001, b: 2e15 }))).rejects.toThrow('terrain "a" has too many decimals');
  });

  test("scaling all costs by a power of ten changes no path", async () => {
    const digits = fc.integer({ min: 1, max: 999 });
    await fc.assert(
      fc.asyncProperty(digits, digits, digits, fc.integer({ min: -17, max: 11 }), async (a, b, c, power) => {
        const map = await open(triangle(...[a, b, c].map((cost) => `${cost}e${power}`)));
        const { path, cost } = map.solve(ends);
        expect(path).toHaveLength(b + c < a ? 3 : 2);
        expect(cost).toBe(Number(`${Math.min(a, b + c)}e${power}`));
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});

describe("a program that changes a scene", () => {
  test("changes no answer of the open map, and can open the changed one", async () => {
    const map = await open(triangle(9, 1, 1));
    const before = [map.solve(ends), await map.toLink("https://example.org/")];
    map.scene.graph.nodes.reverse();
    map.scene.graph.edges[0].cost = 1;
    map.scene.start = "A";
    expect([map.solve(ends), await map.toLink("https://example.org/")]).toEqual(before);
    expect((await open(map.scene)).solve(ends).path).toEqual(["S", "G"]);
  });

  test("may go on changing the object that it opened", async () => {
    const scenes = [
      (await open("S.G\n...")).scene,
      { ...(await open(triangle(9, 1, 1))).scene, start: "S", goal: "G" },
    ];
    const maps = await Promise.all(scenes.map((scene) => open(scene)));
    const observe = () =>
      Promise.all(maps.flatMap((map) => [map.solve(), map.toLink("https://example.org/")]));
    const before = await observe();
    scenes[0].grid.rows[0] = ".#.";
    scenes[0].goal[0] = 1;
    scenes[1].graph.nodes[0].id = "Z";
    scenes[1].graph.edges.pop();
    expect(await observe()).toEqual(before);
  });
});

test("a forgotten map or search is freed, and one whose method is kept is not", async () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const core = await loadCore();
  const { solve } = await openFromSource("S..G");
  const before = core.memoryUse().heapBytes;
  const grown = () => core.memoryUse().heapBytes - before;
  await (async () => {
    const grid = { rows: Array(600).fill(".".repeat(600)) };
    const map = await openFromSource({ version: 1, grid, start: [0, 0], goal: [599, 599] });
    map.search().seek(Infinity);
  })();
  expect(grown()).toBeGreaterThan(1e6);
  for (let round = 0; round < 50 && grown() > 1e5; round++) await setTimeout(10, collect());
  expect(grown()).toBeLessThan(1e5);
  expect(solve().cost).toBe(3);
});

describe("Jump Point Search with an h that overestimates", () => {
  test("leaves out the loop of its jumps", async () => {
    const map = await open("......#\n.....##\n..#....\n#......");
    const options = { algorithm: "jps", heuristic: "dx*10", moves: 4, start: [4, 2], goal: [2, 0] };
    const { path, cost } = map.solve(options);
    expect(path.map(String)).toEqual([...new Set(path.map(String))]);
    expect([path[0], path.at(-1), cost]).toEqual([[4, 2], [2, 0], path.length - 1]);
    path.slice(1).forEach(([x, y], at) => {
      expect(Math.abs(x - path[at][0]) + Math.abs(y - path[at][1])).toBe(1);
    });
    expect(map.search(options).seek(Infinity).cost).toBe(cost);
  });
});
