// Work that visits every node comes in many short pieces, and gives the answer that it would give in one.
import { expect, test } from "vitest";
import { Audit } from "../../../web/engine/audit.ts";
import { createWorld } from "../../../web/engine/world.ts";
import type { Scene } from "../../../web/scene/types.ts";

const side = 100;
const rows = Array.from({ length: side }, () => ".".repeat(side));
const scene: Scene = { version: 1, grid: { rows }, start: [0, 0], goal: [side - 1, side - 1] };
/** Manhattan distance, in a form that bounds cannot prove to be a number. */
const unprovable = "dx + dy + sqrt(dx - dx)";

function run<T>(work: Generator<number, T>): { shares: number[]; result: T } {
  const shares: number[] = [];
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return { shares, result: step.value };
    shares.push(step.value);
  }
}

function expectRising(shares: number[], atLeast: number): void {
  expect(shares.length).toBeGreaterThanOrEqual(atLeast);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.every((share) => share >= 0 && share < 1)).toBe(true);
}

test("a formula is checked in pieces, and not again after an edit", async () => {
  const world = await createWorld(scene);
  expect(run(world.preparing({ heuristic: "sqrt(dx^2 + dy^2)" })).shares).toEqual([]);
  expectRising(run(world.preparing({ heuristic: unprovable })).shares, 10);

  const walled = [...rows.slice(0, 5), `#${".".repeat(side - 1)}`, ...rows.slice(6)];
  const edited = world.withScene({ ...scene, grid: { rows: walled }, goal: [50, 50] });
  world.dispose();
  expect(run(edited.preparing({ heuristic: unprovable })).shares).toEqual([]);
  expect(edited.solve({ heuristic: unprovable }).cost).toBe(100);
  edited.dispose();
});

test("a wall hides a bad value, and taking it away shows it", async () => {
  const heuristic = "1 / (dx + dy - 3)^2";
  const line: Scene = { version: 1, grid: { rows: ["...#."] }, start: [1, 0], goal: [0, 0] };
  const world = await createWorld(line);
  expect(world.solve({ heuristic }).cost).toBe(1);
  const edited = world.withScene({ ...line, grid: { rows: ["....."] } });
  run(edited.preparing({ heuristic }));
  expect(() => edited.plan({ heuristic })).toThrow("infinite at (3, 0)");
  world.dispose();
  edited.dispose();
});

test("the guarantee and its remedy are checked in pieces", async () => {
  const world = await createWorld(scene);
  const safe = run(world.checkingGuarantee({ heuristic: "dx + dy" }));
  expectRising(safe.shares, 50);
  expect(safe.result).toEqual({ factor: 1, doubts: [], fix: null });

  // Too high only in the corner that is farthest from the goal.
  const heuristic = "dx + dy + max(0, dx + dy - 197)";
  const greedy = run(world.checkingGuarantee({ heuristic, algorithm: "greedy" }));
  expect(greedy.shares.length).toBeGreaterThan(50);
  expect(greedy.result.fix).toEqual({ algorithm: "astar", heuristic: "auto" });
  world.dispose();
});

test("an audit is made in pieces, and so is its layer", async () => {
  const wide = rows.map((row) => row.repeat(3));
  const world = await createWorld({ ...scene, grid: { rows: wide }, goal: [0, 0] });
  const { shares, result: audit } = run(Audit.of(() => world, { heuristic: "2 * dx" }));
  expectRising(shares, 100);
  const cells = Array.from({ length: world.nodeCount }, (_, node) => [node % 300, Math.floor(node / 300)]);
  expect(audit.report().overestimateCount).toBe(cells.filter(([x, y]) => x > y).length);

  const gap = run(audit.heat("gap"));
  expectRising(gap.shares, 1);
  expect([...gap.result]).toEqual(cells.map(([x, y]) => y - x));
  audit.dispose();
  world.dispose();
});
