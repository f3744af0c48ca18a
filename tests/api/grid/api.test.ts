// `wayfront/grid` as it ships: its refusals, its size, its memory and its manual.
import { readFileSync } from "node:fs";
import path from "node:path";
import { Worker } from "node:worker_threads";
import { gzipSync } from "node:zlib";
import PF from "pathfinding";
import { expect, test, vi } from "vitest";
import { InputError, open } from "wayfront";
import { createGrid } from "wayfront/grid";
import { cornerRules, optionRows } from "../../../web/scene/table.ts";
import { seeded } from "./reference.ts";

test("it is at most 50 KB gzipped, with its wasm and all that it imports", () => {
  const files = new Set(["lib/grid.js"]);
  let bytes = 0;
  for (const file of files) {
    const text = readFileSync(file, "utf8");
    bytes += gzipSync(text).length;
    for (const [, name] of text.matchAll(/^import [^"]*"(.+)";$/gm))
      files.add(path.join(path.dirname(file), name));
  }
  expect(files.size).toBeGreaterThan(1);
  expect(bytes).toBeLessThanOrEqual(50_000);
});

test("it runs in a worker, which can hand a path over", async () => {
  const script = `import("wayfront/grid").then(async ({ createGrid }) => {
    const { path } = (await createGrid({ width: 2, height: 1 })).route([0, 0], [1, 0]);
    require("node:worker_threads").parentPort.postMessage(path, [path.buffer]);
  })`;
  const worker = new Worker(script, { eval: true });
  const message = await new Promise((resolve, reject) => worker.on("message", resolve).on("error", reject));
  expect([...message]).toEqual([0, 0, 1, 0]);
});

test.each([
  [undefined, "The options must be an object"],
  [[[0, 1]], "The options must be an object"],
  [{}, "Give both width and height, or else walls or costs as a list of rows"],
  [{ width: 2, costs: [1, 1] }, "Give both width and height"],
  [{ width: 0, height: 2 }, "The width must be"],
  [{ width: 2.5, height: 2 }, "not 2.5"],
  [{ width: "2", height: 2 }, 'not "2"'],
  [{ width: 1e9, height: 1e9 }, "from 1 to 4096"],
  [{ width: 2, height: 2, costs: [1, 1, 1] }, "costs has a length of 3, and the grid needs 4"],
  [{ width: 2, height: 1, costs: [1, 0] }, "The cost of (1, 0) must be a number above 0"],
  [{ width: 2, height: 1, costs: "11" }, "costs must be a list"],
  [{ costs: [[1], [Number.NaN]] }, "The cost of (0, 1)"],
  [{ walls: [] }, "The height must be"],
  [{ walls: [0, 1] }, "walls must be a list of rows"],
  [{ width: 2, height: 1, walls: [0, 1] }, "For one flat list, use costs"],
  [{ walls: [[0, 0], [0]] }, "Row 1 of walls has a length of 1"],
  [{ walls: [[0, "0"]] }, "The entry for (1, 0) in walls"],
  [{ walls: [[0]], height: 2 }, "walls has a length of 1"],
  [{ walls: [[0]], moves: 6 }, "moves must be 4 or 8, not 6"],
  [{ walls: [[0]], corners: "sometimes" }, '"never" or "one-wall" or "always"'],
  [{ walls: [[0]], diagonalCost: 3 }, "from 1 to 2"],
  [{ walls: [[0]], allowDiagonal: true }, 'There is no option "allowDiagonal"'],
])("createGrid refuses %j", async (options, words) => {
  const error = await createGrid(options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain(words);
});

test("a bad call throws InputError, and changes nothing", async () => {
  const grid = await createGrid({
    costs: [
      [1, 2, 3],
      [4, Infinity, 6],
    ],
  });
  const calls = [
    ...[0, -1, -Infinity, Number.NaN, "2", null, undefined, 2n].map((cost) => () => grid.set(0, 0, cost)),
    ...[[-1, 0], [3, 0], [0, 2], [0.5, 0], [2 ** 32, 0], ["0", 0], [Number.NaN, 0], [0]].flatMap((cell) => [
      () => grid.set(cell[0], cell[1], 9),
      () => grid.get(cell[0], cell[1]),
      () => grid.route(cell, [0, 0]),
      () => grid.route([0, 0], cell),
      () => grid.field(cell),
    ]),
    ...[undefined, null, 3, "00", { x: 0, y: 0 }, [0, 0, 0]].map((end) => () => grid.route(end, [0, 0])),
    ...[true, null, { nearest: 1 }, { closest: true }].map(
      (options) => () => grid.route([0, 0], [1, 0], options),
    ),
  ];
  for (const call of calls) expect(call).toThrow(InputError);
  expect(() => grid.get(3, 0)).toThrow(
    "The cell (3, 0) is off the grid, where x goes from 0 to 2 and y from 0 to 1.",
  );
  expect([0, 1].map((y) => [0, 1, 2].map((x) => grid.get(x, y)))).toEqual([
    [1, 2, 3],
    [4, Infinity, 6],
  ]);

  grid.dispose();
  grid.dispose();
  for (const call of [() => grid.get(0, 0), () => grid.route([0, 0], [1, 0]), () => grid.prepare()]) {
    expect(call).toThrow("disposed");
  }
});

test("its rules of movement are those of scenes, with their defaults and range", async () => {
  const rows = ["..#.", ".#..", "...#", "#.#."];
  const map = await open({ version: 1, grid: { rows }, start: [0, 0], goal: [3, 0] });
  const walls = rows.map((row) => [...row].map((letter) => letter === "#"));
  const { least, most } = optionRows.find(({ id }) => id === "diagonalCost");
  const choices = [
    ...cornerRules.map((corners) => ({ corners })),
    { diagonalCost: least },
    { diagonalCost: most },
    {},
  ];
  for (const rules of [{}, ...choices.map((choice) => ({ moves: 8, ...choice }))]) {
    const grid = await createGrid({ walls, ...rules });
    expect(grid.route([0, 0], [3, 0]).cost).toBeCloseTo(map.solve(rules).cost, 12);
  }
  await expect(createGrid({ walls, diagonalCost: 0 })).rejects.toThrow(`from ${least} to ${most}`);
});

test("grids of all walls, of one cell and of the largest and least numbers work", async () => {
  const walled = await createGrid({ walls: [[1, 1]] });
  walled.prepare();
  expect(walled.route([0, 0], [1, 0], { nearest: true }).status).toBe("no-path");
  expect([...walled.field([0, 0]).next]).toEqual([-1, -1]);
  walled.set(0, 0, 2);
  expect(walled.route([0, 0], [0, 0])).toEqual({ status: "found", cost: 0, path: new Int32Array(2) });

  for (const cost of [Number.MIN_VALUE, Number.MAX_VALUE]) {
    const grid = await createGrid({ width: 20, height: 1, costs: [1, ...Array(19).fill(cost)] });
    for (let round = 0; round < 2; round++) {
      expect(grid.route([0, 0], [19, 0])).toMatchObject({ status: "found", cost: 19 * cost });
      expect(grid.field([19, 0]).next[0]).toBe(1);
      grid.prepare();
    }
  }
});

test("results are the caller's own, even when the memory grows", async () => {
  const grid = await createGrid({ width: 3, height: 1 });
  const { path } = grid.route([0, 0], [2, 0]);
  const { costs } = grid.field([2, 0]);
  (await createGrid({ width: 700, height: 700 })).dispose();
  grid.set(0, 0, 4);
  expect(grid.route([2, 0], [0, 0]).cost).toBe(5);
  grid.field([0, 0]);
  expect([[...path], [...costs]]).toEqual([
    [0, 0, 1, 0, 2, 0],
    [2, 1, 0],
  ]);
});

test.each([
  ["terrain", {}, (random) => 1 + random()],
  ["scattered walls", {}, (random) => (random() < 0.2 ? Infinity : 1)],
  [
    "a corner at nearly every cell",
    { corners: "always" },
    (_, x, y) => ((x + 2 * y) % 5 === 0 ? Infinity : 1),
  ],
  ["a region in every other cell", {}, (_, x, y) => ((x + y) % 2 === 0 ? Infinity : 1 + (x % 3))],
])("prepare takes at most 80 bytes a cell on %s", async (_, rules, costAt) => {
  // A fresh copy of the library has no freed memory to use again.
  vi.resetModules();
  const fresh = await import("../../../web/grid/index.ts");
  const { exports } = await (await import("../../../web/grid/wasm.ts")).loadWasm();
  const side = 256;
  const { random } = seeded(1);
  const costs = Float64Array.from({ length: side * side }, (_, at) =>
    costAt(random, at % side, Math.floor(at / side)),
  );
  const grid = await fresh.createGrid({ width: side, height: side, costs, moves: 8, ...rules });
  const before = exports.memory.buffer.byteLength;
  grid.prepare();
  grid.prepare();
  expect((exports.memory.buffer.byteLength - before) / costs.length).toBeLessThanOrEqual(80);
});

test.each(["docs/games.md", "docs/moving.md", "README.md"])(
  "the examples in %s give what they say",
  async (page) => {
    const examples = [...readFileSync(page, "utf8").matchAll(/^```js\n(.*?)^```/gms)]
      .map(([, code]) => code)
      .filter((code) => code.includes("wayfront/grid"));
    expect(examples).not.toEqual([]);
    for (const code of examples) {
      const checked = code
        .replace(/^import .*/gm, "")
        .replace(/^(.+); \/\/ → (.+)$/gm, "expect($1).toEqual($2);");
      expect(checked).toContain("expect(");
      await new Function("createGrid", "PF", "expect", `return (async () => {${checked}})()`)(
        createGrid,
        PF,
        expect,
      );
    }
  },
);
