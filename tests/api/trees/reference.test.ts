// Depth-limited search, iterative deepening, hill climbing, beam search and branch and bound.
import { expect, test } from "vitest";
import { open, type Scene } from "../../../web/engine/index.ts";
import { samples } from "./maps.ts";
import { timedDepthFirst } from "./reference.ts";
import { outcomeOf, searches } from "./searches.ts";

const maps = await Promise.all(
  samples(200).map(async (sample) => ({ ...sample, map: await open(sample.scene) })),
);

test.each(searches)(
  "%j takes the same nodes as its reference, and gives the same answer",
  (options, search) => {
    const statuses = new Set<string>();
    for (const { map, scene, problem, placeOf } of maps) {
      const outcome = outcomeOf(search, problem);
      if (!outcome) continue;
      const { status, order, route } = outcome;
      statuses.add(status);
      const expected = { status, cost: route?.g ?? null, expanded: order.length };
      expect(map.solve({ ...options, trace: true }), JSON.stringify(scene)).toEqual({
        ...expected,
        path: route?.nodes.map(placeOf) ?? [],
        order: order.map(placeOf),
      });
      const stepped = map.search(options);
      expect(stepped.seek(Infinity)).toMatchObject(expected);
      stepped.dispose();
    }
    expect(statuses.size).toBeGreaterThan(1);
  },
);

test("DFS with no goal gives the times of a recursive one", () => {
  for (const { map, problem, placeOf } of maps) {
    const { status, reached = [] } = map.solve({ algorithm: "dfs", goal: null });
    expect(status).toBe("complete");
    expect(reached.map(({ node, discovered, finished }) => [node, discovered, finished])).toEqual(
      timedDepthFirst(problem).map(([node, ...times]) => [placeOf(node), ...times]),
    );
  }
});

const field = (side: number): Scene => ({
  version: 1,
  grid: { rows: Array(side).fill(".".repeat(side)) },
  start: [0, 0],
  goal: [side - 1, side - 1],
});

test("with no goal, a depth limit reaches what lies within it, and gives no times", async () => {
  const map = await open(field(3));
  const within = (depthLimit: number) => map.solve({ algorithm: "dfs", goal: null, depthLimit });
  expect(within(1)).toMatchObject({ status: "cutoff", reached: [{ cost: 0 }, { cost: 1 }, { cost: 1 }] });
  expect(within(2 ** 53 - 1).status).toBe("complete");
  expect(within(8).reached?.map(({ finished }) => finished)).toEqual(Array(9).fill(undefined));
});

test("a depth limit keeps the goal test on sight, and other algorithms ignore it", async () => {
  const map = await open(field(2));
  expect(map.solve({ algorithm: "dfs", depthLimit: 2, goalTest: "generate" })).toMatchObject({
    cost: 2,
    expanded: 2,
  });
  expect(map.solve({ algorithm: "dfs", depthLimit: 1, goalTest: "generate" }).status).toBe("cutoff");
  expect(map.solve({ algorithm: "bfs", depthLimit: 1 })).toEqual(map.solve({ algorithm: "bfs" }));
});

test("countGoal leaves out each goal that branch and bound takes", async () => {
  const map = await open("S A 1\nA G 5\nS G 2");
  const options = { algorithm: "dfbnb", start: "S", goal: "G", trace: true } as const;
  expect(map.solve(options)).toMatchObject({ order: ["S", "A", "G", "G"], expanded: 4, cost: 2 });
  expect(map.solve({ ...options, countGoal: false }).expanded).toBe(2);
});

test.each(["ids", "dfbnb"] as const)("%s stops at a million expansions", async (algorithm) => {
  const map = await open(field(200));
  expect(map.solve({ algorithm, heuristic: "zero" })).toMatchObject({ status: "limit", expanded: 1_000_000 });
});

test("ucs is Dijkstra, in options and in scenes", async () => {
  const map = await open(JSON.stringify({ ...field(4), searches: [{ algorithm: "ucs" }] }));
  expect(map.scene.searches).toEqual([{ algorithm: "dijkstra" }]);
  expect(map.solve({ algorithm: "ucs" })).toEqual(map.solve({ algorithm: "dijkstra" }));
});
