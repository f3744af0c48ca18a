// The public API, as the built package gives it.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { InputError, type Options, open, type Scene, type Source } from "wayfront";
import { createGrid } from "wayfront/grid";

const corridor = "S..G";
const triangle: Scene = {
  version: 1,
  graph: {
    directed: true,
    nodes: [
      { id: "S", h: 2 },
      { id: "A", h: 9 },
      { id: "G", h: 0 },
    ],
    edges: [
      { from: "S", to: "A", cost: 1 },
      { from: "A", to: "G", cost: 1 },
      { from: "S", to: "G", cost: 5 },
    ],
  },
  start: "S",
  goal: "G",
};

test("a search steps, seeks both ways and clamps", async () => {
  const search = (await open(corridor)).search();
  const running = { length: null, status: "running", cost: null };
  expect(search.state).toEqual({ ...running, position: 0, current: null, expanded: 0 });
  expect(search.step()).toEqual({ ...running, position: 1, current: [0, 0], expanded: 1 });
  const end = { position: 4, length: 4, status: "found", current: [3, 0], cost: 3, expanded: 4 };
  expect(search.seek(99)).toEqual(end);
  expect(search.step()).toEqual(end);
  expect(search.seek(2)).toEqual({ ...running, length: 4, position: 2, current: [1, 0], expanded: 2 });
  expect(search.seek(-1).position).toBe(0);
  expect(() => search.seek(Number.NaN)).toThrow(InputError);
});

test("options override the first search, which overrides the rules", async () => {
  const grid = { rows: ["..", ".."] };
  const map = await open({
    version: 1,
    grid,
    start: [0, 0],
    goal: [1, 1],
    rules: { moves: 8, diagonalCost: 1.5 },
    searches: [{ diagonalCost: 1.25 }],
  });
  expect(map.solve().cost).toBe(1.25);
  expect(map.solve({ diagonalCost: undefined }).cost).toBe(1.25);
  expect(map.solve({ diagonalCost: 1.75 }).cost).toBe(1.75);
  expect(map.solve({ moves: 4 }).cost).toBe(2);
  expect(
    map.solve({
      goals: [
        [1, 0],
        [1, 1],
      ],
    }).path,
  ).toEqual([
    [0, 0],
    [1, 0],
  ]);
});

test("auto trusts the nodes' h only for the scene's own goal", async () => {
  const map = await open(triangle);
  expect(map.solve().cost).toBe(5);
  expect(map.solve({ goal: "G" }).cost).toBe(5);
  expect(map.solve({ goal: "A" }).expanded).toBe(2);
  expect(map.solve({ goal: "A", heuristic: "given" }).expanded).toBe(3);
});

test("with no goal, the result is the shortest-path tree", async () => {
  expect((await open(triangle)).solve({ algorithm: "dijkstra", goal: null })).toEqual({
    status: "complete",
    cost: null,
    path: [],
    expanded: 3,
    reached: [
      { node: "S", cost: 0, parent: null },
      { node: "A", cost: 1, parent: "S" },
      { node: "G", cost: 2, parent: "A" },
    ],
  });
});

test("a DOT node answers to its id and to its label", async () => {
  const map = await open('graph { 0 [label="Troy"]; 1 [label="Utica"]; 0 -- 1 [label=96] }');
  expect(map.solve({ start: "Troy", goal: "1" }).cost).toBe(96);
});

test("a link opens the same scene", async () => {
  const link = await (await open(triangle)).toLink("https://example.edu/wayfront/");
  expect(link).toMatch(/^https:\/\/example\.edu\/wayfront\/#/);
  expect((await open(link)).scene).toEqual(triangle);
});

test.each<[Source, Options, RegExp]>([
  [corridor, { start: [4, 0] }, /start \(4, 0\) is outside the map/],
  [corridor, { goal: "G" }, /goal "G" is no cell/],
  [corridor, { algoritm: "bfs" } as Options, /algoritm/],
  [corridor, { heuristic: "manhatan" }, /"manhatan" is unknown/],
  [corridor, { neighbours: "name" }, /On a grid, neighbours/],
  [corridor, { moves: 8, neighbours: ["N", "E", "S", "W"] }, /neighbours must name each of the 8/],
  [corridor, { algorithm: "greedy", bidirectional: true }, /cannot be bidirectional/],
  [triangle, { start: "Z" }, /start "Z" is not a node/],
  [triangle, { heuristic: "euclidean" }, /needs a position/],
  [triangle, { algorithm: "jps" }, /needs a grid/],
])("bad options are an InputError that names the cause: %#", async (source, options, message) => {
  const map = await open(source);
  for (const call of [map.solve, map.search]) {
    expect(() => call(options)).toThrow(InputError);
    expect(() => call(options)).toThrow(message);
  }
  expect(map.solve().status).toBe("found");
});

test("the matrix refuses a graph past its limit, which the list takes", async () => {
  const nodes = Array.from({ length: 4097 }, (_, id) => ({ id: `n${id}` }));
  const map = await open({ version: 1, graph: { nodes, edges: [] }, start: "n0", goal: "n1" });
  expect(() => map.solve({ storage: "matrix" })).toThrow(/at most 4096 nodes/);
  expect(map.solve().status).toBe("no-path");
});

test("a disposed handle says so, and a search outlives its map", async () => {
  const map = await open(corridor);
  const search = map.search();
  map.dispose();
  map.dispose();
  expect(() => map.solve()).toThrow("This map has been disposed.");
  expect(search.seek(Number.POSITIVE_INFINITY).cost).toBe(3);
  search.dispose();
  search.dispose();
  expect(() => search.step()).toThrow("This search has been disposed.");
});

describe.each(["README.md", "docs/api.md"])("the examples in %s", (file) => {
  const blocks = [...readFileSync(file, "utf8").matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);

  test("give the values that their comments show", async () => {
    let checks = 0;
    const code = blocks
      .join("\n")
      .replace(/^import .*$/gm, "")
      .replace(/^(.+);\s+\/\/ → (.+)$/gm, "check($1, $2);");
    const AsyncFunction = (async () => {}).constructor as FunctionConstructor;
    await new AsyncFunction("open", "createGrid", "InputError", "check", code)(
      open,
      createGrid,
      InputError,
      (actual: unknown, shown: unknown) => {
        checks += 1;
        expect(actual).toEqual(shown);
      },
    );
    expect(checks).toBe(blocks.join("").split("// →").length - 1);
    expect(checks).toBeGreaterThan(0);
  });
});
