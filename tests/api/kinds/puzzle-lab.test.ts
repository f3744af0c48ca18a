// The audit, practice and Check my work on sliding puzzles.
import { describe, expect, onTestFinished, test } from "vitest";
import { judging } from "../../../web/check/judge.ts";
import { open } from "../../../web/engine/index.ts";
import { markCode, Practice, problemFor } from "../../../web/engine/practice.ts";
import { createWorld } from "../../../web/engine/world.ts";
import { finish } from "../../../web/jobs/work.ts";
import { branchingFactor, sweepDepths } from "../../../web/kinds/puzzle/depths.ts";
import { rowsOf, solvedBoard, swapped } from "../../../web/kinds/puzzle/tiles.ts";
import type { Tiles } from "../../../web/scene/types.ts";
import { movesFrom, tilesOf, trueCosts } from "./plain-puzzle.ts";

function sceneOf(width: number, height: number, start = solvedBoard({ width, height }), more = {}) {
  return {
    version: 1 as const,
    puzzle: { width, height },
    start,
    goal: solvedBoard({ width, height }),
    ...more,
  };
}

async function worldOf(...parts: Parameters<typeof sceneOf>) {
  const world = await createWorld(sceneOf(...parts));
  onTestFinished(() => world.dispose());
  return world;
}

const misplaced = (tiles: Tiles) => tiles.filter((tile, at) => tile !== 0 && tile !== at + 1).length;
const start = [4, 1, 3, 7, 2, 6, 0, 5, 8];

/** A student's search, with its own order of moves. The oldest wins a tie. */
function plainSearch(keyOf: (tiles: Tiles, g: number) => number) {
  const waiting = [[start]];
  const order: Tiles[] = [];
  for (;;) {
    waiting.sort((a, b) => keyOf(a[a.length - 1], a.length) - keyOf(b[b.length - 1], b.length));
    const path = waiting.shift() as Tiles[];
    const board = path[path.length - 1];
    order.push(board);
    if (misplaced(board) === 0) return { order, path, cost: path.length - 1 };
    for (const next of movesFrom(board, 3).reverse())
      if (![...order, ...waiting.map((each) => each.at(-1))].some((seen) => String(seen) === String(next)))
        waiting.push([...path, next]);
  }
}

describe("the audit", () => {
  test("finds the published figures of the 8-puzzle", async () => {
    expect((await open(sceneOf(3, 3))).audit()).toMatchObject({
      admissible: true,
      consistent: true,
      heuristic: "manhattan",
      unreachable: 181_440,
      closeness: { boards: 181_440, farthest: 31, meanH: 14, meanTrueCost: expect.closeTo(21.97, 2) },
    });
  });

  test.each([2, 3])("agrees with a plain search on %i × 2", async (width) => {
    const scene = sceneOf(width, 2);
    const costs = trueCosts(scene.goal, width);
    const gaps = [...costs].map(([key, cost]) => cost - misplaced(tilesOf(key)));
    const { closeness, unreachable } = (await open(scene)).audit({ heuristic: "misplaced" });
    if (!closeness) throw new Error("A puzzle's audit has a closeness.");
    expect([closeness.boards, unreachable]).toEqual([costs.size, costs.size]);
    expect(closeness.exact).toBe(gaps.filter((gap) => gap === 0).length);
    const { node, h, trueCost } = closeness.worst;
    expect([trueCost, trueCost - h]).toEqual([costs.get(String(node)), Math.max(...gaps)]);
  });

  test("refuses a larger puzzle", async () => {
    const map = await open(sceneOf(5, 2));
    expect(() => map.audit()).toThrow(/over nine squares/);
  });

  test("by depth, a better heuristic expands less, and none less than the path", async () => {
    // Russell and Norvig's example: 52 nodes besides the root, at depth 5.
    expect(branchingFactor(53, 5)).toBeCloseTo(1.92, 2);
    const world = await worldOf(3, 2);
    const rows = finish(sweepDepths(() => world, {}));
    expect(rows.map(({ depth }) => depth)).toEqual([2, 4, 6, 8, 10, 12, 14, 16, 18, 20]);
    for (const count of rows[0].expanded) expect(count).toBeCloseTo(3);
    const [most, middle, least] = rows[9].expanded;
    expect(most > middle && middle > least && least > 21).toBe(true);
  });
});

describe("practice", () => {
  test.each(["astar", "ids", "bfs"])("a code of %s holds whatever was searched before", async (algorithm) => {
    const more = { searches: [{ algorithm }], practice: { version: 1 } };
    const world = await worldOf(3, 3, start, more);
    world.record({ algorithm: "bfs", start: [7, 2, 4, 5, 0, 6, 8, 1, 3], limit: 20_000 }).record(Infinity);
    const { order = [] } = world.solve({ trace: true });
    const practice = new Practice(world, { version: 1 }, "ada");
    onTestFinished(() => practice.dispose());
    expect(practice.answer(world.nodeOf(world.scene.goal as Tiles))).toBe("not-waiting");
    while (!practice.progress.finished)
      expect(practice.answer(world.nodeOf(order[practice.progress.position]))).toMatch(/^right/);
    const { questions } = practice.progress;
    expect(markCode(await worldOf(3, 3, start, more), "Ada", practice.code)).toMatchObject({
      finished: true,
      correct: questions - 1,
    });
  });

  test("personal problems are refused", async () => {
    const world = await worldOf(3, 3, start, { practice: { version: 1, personal: { seed: 1, steps: 8 } } });
    expect(() => problemFor(world, "ada")).toThrow(/cannot be made on a puzzle/);
  });
});

describe("Check my work", () => {
  const run = plainSearch((tiles, g) => g + misplaced(tiles));
  const judged = async (pasted: object, world = worldOf(3, 3, start)) => {
    const result = finish(judging(await world, pasted, {}));
    if ("question" in result) throw new Error(result.question);
    return result;
  };

  test("takes right runs, and finds the step of a wrong one", async () => {
    const map = await open(sceneOf(3, 3, start));
    const wide = plainSearch((_, g) => g);
    expect(map.check(run).problems).toEqual([]);
    expect(map.check(wide, { algorithm: "bfs" })).toMatchObject({
      ok: true,
      settings: { neighbours: ["W", "S", "E", "N"] },
    });
    expect(map.check(wide, { heuristic: "manhattan" }).problems).toMatchObject([
      { kind: "wrong-order", step: 2 },
    ]);
    expect(map.check({ cost: 8 }).problems).toMatchObject([{ kind: "wrong-cost" }]);
  });

  test.each(["astar", "greedy", "dijkstra", "bfs", "ids", "hill", "beam"] as const)(
    "takes its own %s",
    async (algorithm) => {
      const map = await open(sceneOf(3, 3, start));
      const { order, path, cost } = map.solve({ algorithm, trace: true });
      expect(map.check({ order, path, cost: cost ?? undefined }, { algorithm }).problems).toEqual([]);
    },
  );

  test("takes an A* that keeps no closed set, and only avoids stepping back", async () => {
    const far = [8, 1, 3, 4, 0, 2, 7, 6, 5];
    const keyOf = (path: Tiles[]) => path.length + misplaced(path[0]);
    const waiting = [[far]];
    const order: Tiles[] = [];
    while (misplaced(order.at(-1) ?? far) > 0) {
      const path = waiting.sort((a, b) => keyOf(a) - keyOf(b)).shift() as Tiles[];
      order.push(path[0]);
      for (const next of movesFrom(path[0], 3))
        if (String(next) !== String(path[1])) waiting.push([next, ...path]);
    }
    expect(new Set(order.map(String)).size).toBeLessThan(order.length);
    expect((await open(sceneOf(3, 3, far))).check({ order }).problems).toEqual([]);
  });

  const rows = (board: Tiles, gap: string, blank = "0") =>
    rowsOf(board, 3).map((row) => row.join(gap).replace("0", blank));
  test.each<[string, (board: Tiles, at: number) => string]>([
    ["a tuple", (board) => `(${board.join(", ")})`],
    ["digits", (board) => board.join("")],
    ["Wayfront's way", (board) => rows(board, "", "_").join("/")],
    ["a log", (board, at) => `Step ${at}: expanding ${JSON.stringify(rowsOf(board, 3))} f=7\npush 123456780`],
    ["a queue's entry", (board) => `(7, (${board.join(", ")}))`],
    ["rows", (board, at) => `Step ${at}\r\n${rows(board, " ", "-").join("\r\n")}\r\n`],
    ["rows with a size", (board) => `3\n ${rows(board, "  ").join(" \n ")}\n`],
    ["NumPy", (board) => `[[${rows(board, " ").join("]\n [")}]]`],
    ["lists", (board) => `[${rows(board, ", ", "None").join("]\n[")}]\n-----`],
    ["borders", (board) => `+---+---+\n| ${rows(board, " | ").join(" |\n+---+---+\n| ")} |`],
    ["headings", (board) => `Current:\n${rows(board, " ").join("\n")}\nChildren:\n1 2 3\n4 5 6\n7 8 0\n`],
  ])("reads boards as %s", async (_, print) => {
    const { read, findings } = await judged({ order: run.order.map(print).join("\n") });
    expect([read.attempt.order, findings.ok]).toEqual([run.order, true]);
  });

  test.each([
    "UURDDR",
    "['Up', 'Up', 'Right', 'Down', 'Down', 'Right']",
    "DDLUUL",
    "RDDRUU",
    JSON.stringify(run.path),
    run.path.map((board) => board.join(" ")).join(" -> "),
  ])("reads the path %s", async (path) => {
    const { read, findings } = await judged({ path, cost: "6" });
    expect([read.attempt.path, findings.ok]).toEqual([run.path, true]);
  });

  test.each([0, 2])("reads JSON with an indent of %i", async (indent) => {
    expect((await judged({ order: JSON.stringify(run, null, indent) })).read.attempt).toEqual(run);
  });

  test("names a bad board's line, a move off the edge and a detour", async () => {
    await expect(judged({ order: "4 1 3\n7 2 6\n0 5 8\n\n4 1 3\n0 2 6\n7 5 5" })).rejects.toMatchObject({
      code: "work-not-board",
      place: { line: 5 },
    });
    expect((await judged({ path: "UUU" })).findings.problems[0]).toMatchObject({
      kind: "illegal-move",
      step: 3,
    });
    expect((await judged({ path: "RLUURDDR" })).findings.problems).toMatchObject([{ kind: "not-cheapest" }]);
  });

  test("on the 15-puzzle, reads two digits and knows parity", async () => {
    const goal = solvedBoard({ width: 4, height: 4 });
    const near = swapped(goal, 14, 15);
    const path = [near, goal]
      .map((board) =>
        rowsOf(board, 4)
          .map((row) => row.join("\t"))
          .join("\n"),
      )
      .join("\n\n");
    expect((await judged({ path }, worldOf(4, 4, near))).findings).toMatchObject({ ok: true, pathCost: 1 });
    expect((await judged({ path: "[]" }, worldOf(4, 4, swapped(goal, 0, 1)))).findings).toMatchObject({
      ok: true,
      notes: [],
    });
  });
});
