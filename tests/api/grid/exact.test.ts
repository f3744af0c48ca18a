// Seeded runs of edits, routes and fields, against a plain Dijkstra.
import assert from "node:assert/strict";
import { describe, expect, test } from "vitest";
import { createGrid } from "../../../web/grid/index.ts";
import { isClose, plainGrid, seeded } from "./reference.ts";

const runs = Number(process.env.WAYFRONT_RUNS ?? 8);

const rules = [
  { moves: 4 },
  { moves: 8, corners: "never" },
  { moves: 8, corners: "one-wall" },
  { moves: 8, corners: "always" },
];

/** The costs that a grid starts with, and those that edits bring. */
const palettes = {
  "walls alone": [[1], [1]],
  "one cost that is not 1": [[0.3], [0.3]],
  "terrain that comes and goes": [[1], [1, 1, 1, 1, 1, 1, 1, 0.5, 4]],
  "whole costs, later lowered": [
    [3, 3, 5, 9],
    [1, 2, 3, 9],
  ],
  "fractional costs": [
    [0.1, 0.7, 1 / 3, Math.PI],
    [0.05, 0.1, 2.5],
  ],
  "extreme costs": [
    [1, 1, 1e-9, 1e15],
    [1e-200, 1e-9, 1, 2 ** 53, 1e200],
  ],
};

function checkRoute(grid, plain, start, goal, nearest) {
  const { width } = grid;
  const best = plain.distances(start);
  const { status, cost, path } = grid.route(start, goal, { nearest });
  const squared = (cell) => ((cell % width) - goal[0]) ** 2 + (Math.floor(cell / width) - goal[1]) ** 2;
  const reached = [...best.keys()].filter((cell) => best[cell] < Infinity);
  const gap = Math.min(...reached.map(squared));
  if (reached.length === 0 || (gap > 0 && !nearest)) {
    return assert.deepEqual([status, cost, path.length], ["no-path", null, 0]);
  }
  assert.equal(status, gap === 0 ? "found" : "nearest");
  assert.deepEqual([path[0], path[1], squared(path.at(-1) * width + path.at(-2))], [...start, gap]);
  const least = Math.min(...reached.filter((cell) => squared(cell) === gap).map((cell) => best[cell]));
  assert(isClose(cost, least), `it says ${cost}, and the least is ${least}`);
  assert(isClose(plain.pathCost(path), cost), `its path does not cost ${cost}`);
}

function checkField(grid, plain, goal) {
  const { width } = grid;
  const { costs, next } = grid.field(goal);
  const cellOf = (index) => [index % width, Math.floor(index / width)];
  for (const [cell, least] of plain.distances(goal, true).entries()) {
    assert(isClose(costs[cell], least), `the field says ${costs[cell]} at ${cellOf(cell)}, not ${least}`);
    if (least === 0 || least === Infinity) assert.equal(next[cell], -1);
    else assert(isClose(plain.moveCost(...cellOf(cell), ...cellOf(next[cell])) + costs[next[cell]], least));
  }
}

async function run(seed, rule, [first, later]) {
  const { random, below, pick } = seeded(seed);
  // Some grids are wider than a word of the jump table.
  const [width, height] = pick([
    [1 + below(9), 1 + below(9)],
    [12 + below(10), 12 + below(10)],
    [62 + below(8), 5],
    [5, 62 + below(8)],
  ]);
  const share = pick([0, 0.05, 0.2, 0.35, 0.45]);
  const costs = Array.from({ length: width * height }, () => (random() < share ? Infinity : pick(first)));
  const diagonalCost = pick([Math.SQRT2, Math.SQRT2, 1, 1.4, 2, 1 + random()]);
  const options = { width, height, costs, ...rule, diagonalCost };
  const plain = plainGrid(options);
  const grid = await createGrid(options);
  const anyCell = () => [below(width), below(height)];
  const undo = [];
  const set = (x, y, cost) => {
    costs[y * width + x] = cost;
    grid.set(x, y, cost);
    assert.equal(grid.get(x, y), cost);
  };
  for (let turn = 0; turn < 24; turn++) {
    if (turn === (seed % 3) * 6 || (turn > 12 && below(20) === 0)) grid.prepare();
    if (below(4) === 0) while (undo.length > 0) set(...undo.pop());
    for (let edits = below(30) === 0 ? 300 : pick([0, 1, 1, 2, 6]); edits > 0; edits--) {
      const [x, y] = anyCell();
      undo.push([x, y, costs[y * width + x]]);
      set(x, y, random() < Math.max(share, 0.3) ? Infinity : pick(later));
    }
    checkRoute(grid, plain, anyCell(), anyCell(), below(2) === 0);
    if (turn % 12 === 0) checkField(grid, plain, anyCell());
  }
  grid.dispose();
}

describe.each(rules)("%o", (rule) => {
  test.each(Object.keys(palettes))("%s", async (name) => {
    const offset = 1000 * (rules.indexOf(rule) * 10 + Object.keys(palettes).indexOf(name));
    for (let seed = offset; seed < offset + runs; seed++) {
      await expect(run(seed * 7919, rule, palettes[name]), `seed ${seed}`).resolves.toBeUndefined();
    }
  });
});

test.each([
  ["walls", 1],
  ["terrain", 7],
])("a short cut through a large prepared map of %s is used at once", async (_, dearest) => {
  // A serpent, so that the short cut changes more distances than one route mends.
  const [width, height] = [120, 81];
  const { pick, below } = seeded(5);
  const isWall = (x, y) => (y % 4 === 3 ? x !== (y % 8 === 3 ? width - 1 : 0) : y % 4 === 1 && x % 3 === 1);
  const costs = Array.from({ length: width * height }, (_, at) =>
    isWall(at % width, Math.floor(at / width)) ? Infinity : pick([1, dearest]),
  );
  const options = { width, height, costs, moves: 8 };
  const grid = await createGrid(options);
  grid.prepare();
  for (let y = 3; y < height; y += 4) {
    costs[y * width + 60] = 1;
    grid.set(60, y, 1);
  }
  for (let turn = 0; turn < 25; turn++) {
    checkRoute(grid, plainGrid(options), [below(width), 0], [below(width), height - 1], false);
  }
  grid.dispose();
});
