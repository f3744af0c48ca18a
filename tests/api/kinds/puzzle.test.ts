// Sliding puzzles, against a plain breadth-first search over all boards.
import { describe, expect, onTestFinished, test } from "vitest";
import { answers } from "../../../web/answers/index.ts";
import { worksheets } from "../../../web/answers/worksheet.ts";
import { loadCore } from "../../../web/engine/core.ts";
import { open } from "../../../web/engine/index.ts";
import { createWorld } from "../../../web/engine/world.ts";
import { examples } from "../../../web/examples/index.ts";
import { writeAnswer } from "../../../web/export/answer.ts";
import { exportKinds } from "../../../web/export/kinds.ts";
import { finish } from "../../../web/jobs/work.ts";
import { kindOf } from "../../../web/kinds/index.ts";
import { boardsOf, sumOf } from "../../../web/kinds/puzzle/core.ts";
import { solvedBoard, swapped } from "../../../web/kinds/puzzle/tiles.ts";
import type { Options, Scene, Tiles } from "../../../web/scene/types.ts";
import { subjectFor } from "../explain/searches.ts";
import { movesFrom, tilesOf, trueCosts } from "./plain-puzzle.ts";

async function worldOf(width: number, height: number, goal = solvedBoard({ width, height })) {
  const world = await createWorld({ version: 1, puzzle: { width, height }, start: goal, goal });
  onTestFinished(() => world.dispose());
  return world;
}

async function opened(source, options?) {
  const map = await open(source, options);
  onTestFinished(() => map.dispose());
  return map;
}

const korf12 = {
  version: 1,
  puzzle: { width: 4, height: 4 },
  start: [14, 1, 9, 6, 4, 8, 12, 5, 7, 2, 3, 0, 10, 11, 13, 15],
  goal: [...Array(16).keys()],
} as const;

describe.each([
  [2, 2, [1, 2, 3, 0], Infinity],
  [3, 2, [4, 0, 2, 1, 5, 3], Infinity],
  [2, 3, [1, 2, 3, 4, 5, 0], Infinity],
  [4, 2, [0, 1, 2, 3, 4, 5, 6, 7], Infinity],
  [3, 3, [1, 2, 3, 8, 0, 4, 7, 6, 5], 13],
  [5, 5, solvedBoard({ width: 5, height: 5 }), 7],
])("%i × %i", (width, height, goal, most) => {
  const costs = trueCosts(goal, width, most);
  const sample = [...costs].filter((_, at) => at % Math.ceil(costs.size / 6) === 1);

  test("each heuristic is at least the last, never overestimates, and changes by at most 1 in a move", async () => {
    const world = await worldOf(width, height, goal);
    const goals = [world.nodeOf(goal)];
    const values = new Map<string, number[]>();
    for (const key of costs.keys()) {
      const node = world.nodeOf(tilesOf(key));
      const each = (["misplaced", "manhattan", "conflicts"] as const).map((estimate) =>
        sumOf(boardsOf(world).terms(node, { goals, estimate }).flat()),
      );
      values.set(key, each);
    }
    const faults = [...values].filter(([key, [misplaced, manhattan, conflicts]]) => {
      const near = movesFrom(tilesOf(key), width).flatMap((next) => [values.get(String(next)) ?? []]);
      const jumps = near.some((other) => other.some((h, at) => Math.abs(h - values.get(key)[at]) > 1));
      return jumps || misplaced > manhattan || manhattan > conflicts || conflicts > costs.get(key);
    });
    expect(faults).toEqual([]);

    for (const [key] of sample) {
      const used = ["misplaced", "manhattan", "conflicts"].map((heuristic) => {
        const timeline = world.record({ start: tilesOf(key), heuristic });
        const [{ h }] = timeline.events(0, { kinds: ["start"] });
        timeline.dispose();
        return h;
      });
      expect(used).toEqual(values.get(key));
    }
  });

  test("searches find legal paths, of the true cost where they promise it, recorded or not", async () => {
    const world = await worldOf(width, height, goal);
    const searches: Options[] = [
      ...(["bfs", "dijkstra", "astar", "ida", "ids", "dfbnb", "greedy", "dfs", "beam"] as const).map(
        (algorithm) => ({ algorithm }),
      ),
      { heuristic: "misplaced" },
      { heuristic: "conflicts" },
      { heuristic: "zero" },
      { heuristic: "conflicts", bidirectional: true },
      { heuristic: "conflicts", tree: true },
      { algorithm: "bfs", bidirectional: true, neighbours: ["W", "S", "E", "N"] },
      { algorithm: "hill", backtrack: true },
    ];
    let found = 0;
    for (const [key, cost] of sample)
      for (const search of searches) {
        const options = { ...search, start: tilesOf(key), limit: 3000 };
        const result = world.solve(options);
        const timeline = world.record(options);
        timeline.seek(Infinity);
        expect(timeline.result).toEqual(result);
        timeline.dispose();
        if (result.status !== "found") {
          expect(result.status).toBe(
            search.algorithm === "beam" && result.expanded < 3000 ? "stuck" : "limit",
          );
          continue;
        }
        found++;
        const path = result.path.map(String);
        expect([path[0], path.at(-1), path.length - 1]).toEqual([key, String(goal), result.cost]);
        expect(
          path.slice(1).every((next, at) => movesFrom(tilesOf(path[at]), width).map(String).includes(next)),
        ).toBe(true);
        if (world.guarantee(options).factor === 1) expect(result.cost).toBe(cost);
      }
    expect(found).toBeGreaterThan(6 * sample.length);
  });

  test("parity tells the boards that can be solved from those with two tiles swapped", async () => {
    const world = await worldOf(width, height, goal);
    const why = (start: Tiles) => kindOf(world.scene).whyHopeless?.(world, world.plan({ start }));
    for (const [key] of sample) {
      const tiles = tilesOf(key);
      const other = swapped(tiles, tiles.indexOf(1), tiles.indexOf(3));
      expect(why(tiles)).toBeUndefined();
      expect(costs.has(String(other))).toBe(false);
      expect(why(other)).toMatch(/^No solution/);
    }
  });

  test("a shuffle is as deep as was asked, and the same for the same seed", async () => {
    const boards = boardsOf(await worldOf(width, height, goal));
    const deepest = [...costs.values()].at(-1);
    for (const depth of [0, 1, 5, most === Infinity ? 1000 : most]) {
      const start = boards.shuffled(goal, depth, depth + 7);
      expect(boards.shuffled(goal, depth, depth + 7)).toEqual(start);
      if (width < 5) expect(costs.get(String(start))).toBe(Math.min(depth, deepest));
      else expect(costs.get(String(start))).toBeLessThanOrEqual(depth);
    }
  });
});

test("the heuristics give the textbook's figures, and a reversed row has two tiles to move aside", async () => {
  const world = await worldOf(3, 3, [0, 1, 2, 3, 4, 5, 6, 7, 8]);
  const { goals } = world.plan();
  const terms = (tiles, estimate) => boardsOf(world).terms(world.nodeOf(tiles), { goals, estimate });
  expect(sumOf(terms([7, 2, 4, 5, 0, 6, 8, 3, 1], "misplaced").flat())).toBe(8);
  expect(terms([7, 2, 4, 5, 0, 6, 8, 3, 1], "manhattan").map(([own]) => own)).toEqual([
    3, 1, 2, 2, 0, 3, 2, 2, 3,
  ]);
  // Its three reversed pairs would add 6.
  expect(sumOf(terms([0, 1, 2, 5, 4, 3, 6, 7, 8], "conflicts").map(([, extra]) => extra))).toBe(4);
});

test("the sentence on parity has the counts", async () => {
  const world = await worldOf(4, 4);
  const start = swapped(swapped(world.scene.goal as Tiles, 13, 14), 11, 15);
  expect(kindOf(world.scene).whyHopeless?.(world, world.plan({ start }))).toMatch(
    / 4 pairs of tiles .* blank is 1 row from/,
  );
});

test("IDA* keeps no boards, even in turns with other searches, and solve leaves none behind", async () => {
  const world = await createWorld(korf12);
  onTestFinished(() => world.dispose());
  const options = { algorithm: "ida", heuristic: "conflicts" } as const;
  const alone = world.solve(options);
  expect([alone.cost, world.nodeCount]).toEqual([45, 2]);
  const run = world.run(options);
  while (!run.advance(1000)) expect(world.nodeCount).toBeLessThan(200);
  run.dispose();

  const [runs, timeline] = [[world.run(options), world.run(options)], world.record({ limit: 2000 })];
  let results = [];
  while (!results[0]) {
    results = runs.map((each) => each.advance(137));
    timeline.record(10);
  }
  expect(results).toEqual([alone, alone]);
  expect(timeline.seek(Infinity).status).toBe("limit");
  for (const each of [...runs, timeline]) each.dispose();
});

test("a search outlives its map, and then all memory is given back", async () => {
  const core = await loadCore();
  const use = async () => {
    const map = await open(korf12);
    const search = map.search({ weight: 5 });
    map.dispose();
    expect(search.seek(Infinity).current).toEqual(korf12.goal);
    search.dispose();
    return core.memoryUse().heapBytes;
  };
  expect(await use()).toBeGreaterThanOrEqual((await use()) - 1000);
});

test("only a puzzle too large to list has a default limit", async () => {
  expect((await worldOf(3, 3)).plan().limit).toBeNull();
  expect((await worldOf(2, 5)).plan().limit).toBe(500_000);
});

test("every answer, worksheet and export that suits a puzzle names its boards", async () => {
  const scene = examples.find(({ title }) => title === "The 8-puzzle") as Scene;
  const subject = await subjectFor(scene);
  const { world, timeline } = subject;
  timeline.seek(Infinity);
  for (const answer of answers.filter((each) => each.suits(timeline.plan, scene))) {
    const { content } = finish(writeAnswer(answer, subject, "csv", false));
    const { body } = finish(worksheets(answer, subject, { options: {}, withAnswers: true }));
    for (const text of [content, body]) expect(text).toContain("413/_26/758");
    expect(body).toContain("A move takes the blank one square");
  }
  const job = { world, timeline: () => timeline, view: {}, picture: {}, blank: false, script: () => "" };
  expect(exportKinds.posthoc.write(job).content).toContain('"id":"123/456/78_"');
  expect((await opened(exportKinds.scene.write(job).content)).scene).toEqual(scene);
  const eights = String(exportKinds.svg.write(job).content).match(/>8<\/text>/g);
  expect(eights?.length).toBeGreaterThanOrEqual(timeline.tree({ most: 0 }).total);
});

test("a link holds the puzzle", async () => {
  const map = await opened(korf12);
  expect((await opened(await map.toLink("https://example.edu/"))).scene).toEqual(korf12);
});

test.each([
  [{ algorithm: "jps" }, "needs a grid"],
  [{ algorithm: "bellman-ford" }, "list of all the edges"],
  [{ algorithm: "floyd" }, "needs a graph"],
  [{ heuristic: "octile" }, "has no heuristic"],
  [{ ties: "name" }, "boards have none"],
  [{ mistake: "max-heap" }, "need a grid or a graph"],
  [{ start: [1, 2, 3, 0] }, "The start has 4 tiles, and needs 16"],
  [{ goal: korf12.goal.with(5, 4) }, "The goal has no 5"],
])("%j is refused with the reason", async (options, reason) => {
  const map = await opened(korf12);
  expect(() => map.solve(options as Options)).toThrow(reason);
});

test("a grid refuses tiles and their heuristics", async () => {
  const map = await opened("S.\n.G");
  expect(() => map.solve({ heuristic: "conflicts" })).toThrow("needs a sliding puzzle");
  expect(() => map.solve({ start: [0, 1, 2, 3] })).toThrow("is no cell");
});

describe("the format", () => {
  const start = [0, 1, 3, 4, 2, 5, 7, 8, 6];

  test.each([
    "3\n 0  1  3\n 4  2  5\n 7  8  6\n",
    "3 3\r\n0 1 3\r\n4 2 5\r\n\r\n7 8 6",
    "\ufeff0;1;3\n4;2;5\n7;8;6",
    "_\t1\t3\n4\t2\t5\n7\t8\t6",
    "My puzzle\n0,1,3\n4,2,5\n7,8,6",
    "start = [[0, 1, 3], [4, 2, 5], [7, 8, 6]]",
    "0 1 3 4 2 5 7 8 6",
    "_13/425/786",
    "013\n425\n786",
  ])("reads %j", async (text) => {
    const { scene } = await opened(text, { format: "puzzle" });
    expect(scene).toEqual({
      version: 1,
      puzzle: { width: 3, height: 3 },
      start,
      goal: [1, 2, 3, 4, 5, 6, 7, 8, 0],
    });
  });

  test("a second board is the goal", async () => {
    const { scene } = await opened("1 0\n3 2\n\n0 1\n3 2", { format: "puzzle" });
    expect(scene).toMatchObject({ puzzle: { width: 2, height: 2 }, start: [1, 0, 3, 2], goal: [0, 1, 3, 2] });
  });

  test.each([
    ["3\n0 1 3\n4 2 5\n7 8 6", "puzzle"],
    ["0 1 3\n4 2 5\n7 8 6", "puzzle"],
    ["14 1 9 6\n4 8 12 5\n7 2 3 0\n10 11 13 15", "puzzle"],
    ["0 1\n2 3", "edges"],
    ["0 1 4\n2 3 5", "edges"],
  ])("%j opens as %s", async (text, format) => {
    const { reading } = await opened(text);
    expect(reading.format).toBe(format);
    if (format !== "puzzle")
      expect(reading.alternatives).toContainEqual(expect.objectContaining({ options: { format: "puzzle" } }));
  });

  test.each([
    ["1 2 3\n4 5\n6 7 8", "Line 2: This row has 2 tiles"],
    ["1 2 3\n4 5 6\n7 8 9", "has no 0"],
    ["1 2\n? 0", 'Line 2: "?" is no tile'],
    ["4\n0 1 3\n4 2 5\n7 8 6", "another size"],
    ["0 1 2 3 4 5\n6 7 8 9 10 11", "2 to 5 rows"],
  ])("refuses %j", async (text, reason) => {
    await expect(open(text, { format: "puzzle" })).rejects.toThrow(reason);
  });
});
