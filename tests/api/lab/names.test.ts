// The built-in heuristics by any spelling, and inside formulas.
import { expect, onTestFinished, test } from "vitest";
import { open, type Scene } from "../../../web/engine/index.ts";
import { createWorld } from "../../../web/engine/world.ts";

const grid: Scene = { version: 1, grid: { rows: Array(5).fill("....") }, start: [3, 4], goal: [0, 0] };
const nodes = [
  { id: "S", x: 3, y: 4 },
  { id: "G", x: 0, y: 0 },
];
const graph: Scene = { version: 1, graph: { nodes, edges: [{ from: "S", to: "G" }] }, start: "S", goal: "G" };

test.each([
  ["Manhattan", 7],
  ["2*manhattan", 14],
  ["1 * OCTILE", 5.5],
  ["euclidean^2", 25],
  ["max(Chebyshev, zero) - zero", 4],
])("h = %s is %d at 3 across and 4 down", async (heuristic, h) => {
  for (const scene of [grid, graph]) {
    const world = await createWorld(scene);
    const timeline = world.record({ heuristic, moves: 8, diagonalCost: 1.5 });
    expect(timeline.frontier(1)[0].h).toBe(h);
    timeline.dispose();
    world.dispose();
  }
});

test("a name alone is the built-in heuristic, however it is spelt", async () => {
  const world = await createWorld(grid);
  onTestFinished(() => world.dispose());
  expect(world.plan({ heuristic: " Euclidean " })).toMatchObject({ estimate: "euclidean" });
  expect(world.plan({ heuristic: "AUTO" })).toMatchObject({ heuristic: "auto", estimate: "manhattan" });
});

test("the API takes names in formulas, but not those that are no distance", async () => {
  const map = await open(grid);
  onTestFinished(() => map.dispose());
  expect(map.solve({ heuristic: "2*manhattan" })).toEqual(map.solve({ heuristic: "2*(dx + dy)" }));
  expect(() => map.solve({ heuristic: "2*given" })).toThrow("must stand alone");
});
