// What is made from the table: refusals, defaults and guarantees, held against answers written out here.
import { expect, onTestFinished, test } from "vitest";
import { createWorld } from "../../web/engine/world.ts";
import { checkOptions } from "../../web/scene/schema.ts";
import { algorithmTable, optionTable, valuesOf } from "../../web/scene/table.ts";
import type { Scene } from "../../web/scene/types.ts";

const grid: Scene = { version: 1, grid: { rows: [".9.", "..."] }, start: [0, 0], goal: [2, 0] };
const graph: Scene = {
  version: 1,
  graph: { nodes: [{ id: "S" }, { id: "G" }], edges: [{ from: "S", to: "G" }] },
  start: "S",
  goal: "G",
};

async function worldOf(scene: Scene) {
  const world = await createWorld(scene);
  onTestFinished(() => world.dispose());
  return world;
}

test.each([
  [
    { goal: null },
    "A* needs a goal. Only BFS, DFS, Dijkstra, Bellman-Ford and Floyd-Warshall can run without one.",
  ],
  [
    { algorithm: "dfs", bidirectional: true },
    "DFS cannot be bidirectional. Only BFS, Dijkstra and A* have a rule for when the two halves may stop.",
  ],
  [{ algorithm: "theta" }, "Theta* needs a grid, where it can look along straight lines."],
  [{ weight: 1001 }, "weight must be from 0 to 1000."],
] as const)("the core refuses %j", async (options, message) => {
  const world = await worldOf(graph);
  expect(() => world.solve(options)).toThrow(message);
});

test("the defaults are those of the first release", async () => {
  expect((await worldOf(grid)).plan()).toMatchObject({
    algorithm: "astar",
    bidirectional: false,
    heuristic: "auto",
    weight: 1,
    moves: 4,
    corners: "never",
    diagonalCost: Math.SQRT2,
    ties: "deepest",
    neighbours: ["N", "E", "S", "W", "NE", "SE", "SW", "NW"],
    goalTest: "expand",
    reopen: true,
    tree: false,
    countGoal: true,
    limit: null,
    storage: "list",
    duplicates: "update",
    mistake: null,
  });
});

test.each(optionTable.filter(({ kind }) => kind !== "order" && kind !== "heuristic"))(
  "each value of $id passes the schema, and comes back from the core as it went",
  async (option) => {
    const world = await worldOf({ ...grid, grid: { rows: ["...", "..."] }, rules: { moves: 8 } });
    const user = Object.values(algorithmTable).find(({ uses }) => uses.includes(option.id))?.id;
    const numbers = [option.least, option.most ?? 2 ** 40];
    const values = { flag: [true, false], number: numbers, whole: numbers }[option.kind] ?? valuesOf(option);
    for (const value of values) {
      const algorithm = user ?? (value === "visited-copy" ? "bfs" : "dijkstra");
      const suited = value === "floyd" ? await worldOf(graph) : world;
      expect(suited.plan(checkOptions({ algorithm, [option.id]: value }))[option.id]).toBe(value);
    }
  },
);

test("a mistake and a limit in the scene's rules reach neither the cheapest search nor the remedy", async () => {
  const world = await worldOf({ ...grid, rules: { algorithm: "dijkstra", mistake: "max-heap", limit: 1 } });
  expect(world.solve(world.cheapestOptions()).cost).toBe(4);
  expect(world.plan(world.asPlainAstar()).mistake).toBeNull();
  expect(world.guarantee()).toStrictEqual({ factor: null, doubts: ["mistake"], fix: { mistake: undefined } });
});
