// What each example's caption claims, checked on the real engine.
import { describe, expect, test } from "vitest";
import { judging } from "../../web/check/judge.ts";
import type { EventKind, StepEvent, Timeline, World } from "../../web/engine/contract.ts";
import type { Result } from "../../web/engine/results.ts";
import { createWorld } from "../../web/engine/world.ts";
import { checkedRun } from "../../web/examples/checked-run.ts";
import { firstExamples } from "../../web/examples/first.ts";
import { examples } from "../../web/examples/index.ts";
import { lessons } from "../../web/examples/lessons.ts";
import { summaries } from "../../web/examples/summaries.ts";
import { finish } from "../../web/jobs/work.ts";
import { checkScene } from "../../web/scene/schema.ts";
import { algorithms, type Cell, type GridScene, type Place } from "../../web/scene/types.ts";
import cases from "./cases.json" with { type: "json" };

interface Ran extends Result {
  timeline: Timeline;
  order: Place[];
  moves: number;
  events(kind: EventKind): StepEvent[];
}

function run(world: World, index: number): Ran {
  const timeline = world.record(world.optionsOf(index));
  const { position } = timeline.seek(Number.POSITIVE_INFINITY);
  const all = Array.from({ length: position + 1 }, (_, step) => timeline.events(step)).flat();
  const events = (kind: EventKind): StepEvent[] => all.filter((event) => event.kind === kind);
  const result = world.solve(world.optionsOf(index));
  const order = events("take").map(({ node }) => world.placeOf(node));
  return { ...result, timeline, events, order, moves: result.path.length - 1 };
}

const xOf = (place: Place): number => (place as Cell)[0];
const yOf = (place: Place): number => (place as Cell)[1];

/** By title: the figures that the caption states, and the check of them. */
const claims: Record<string, [stated: RegExp, check: (runs: Ran[], world: World) => void]> = {
  "Ripples in a room": [
    /one move away, then two.*diamond/,
    ([bfs], { nodeCount }) => {
      const rings = bfs.order.map((cell) => Math.abs(xOf(cell) - 4) + Math.abs(yOf(cell) - 4));
      expect(nodeCount).toBe(81);
      expect(rings).toEqual([...rings].sort());
      expect([1, 2, 3].map((ring) => rings.filter((other) => other === ring).length)).toEqual([4, 8, 12]);
    },
  ],
  "The 8-puzzle": [
    /f stay at 6.*jump by 2/,
    ([astar]) => {
      expect(new Set(astar.events("take").map(({ f }) => f))).toEqual(new Set([6]));
      expect(new Set(astar.events("discover").map(({ f }) => f))).toEqual(new Set([6, 8]));
    },
  ],
  "Two heuristics for tiles": [
    /14 moves.*far fewer/,
    ([misplaced, manhattan]) => {
      expect([misplaced.cost, manhattan.cost]).toEqual([14, 14]);
      expect(manhattan.expanded).toBeLessThan(misplaced.expanded / 2);
    },
  ],
  "Landmarks in a maze": [
    /cannot see walls.*true cost/,
    ([octile, landmarks]) => {
      expect(landmarks.cost).toBe(octile.cost);
      expect(landmarks.expanded).toBeLessThan(octile.expanded / 2);
    },
  ],
  "Mud that BFS ignores": [
    /costs 5.*10 moves.*16/,
    ([bfs, dijkstra]) =>
      expect([bfs, dijkstra]).toMatchObject([
        { moves: 10, cost: 30 },
        { moves: 16, cost: 16 },
      ]),
  ],
  "The nearest goal first": [
    /every goal.*nearest.*cost more/,
    ([greedy, astar]) => {
      const visits = ({ path }: Ran) => [...new Set(path.map(xOf).filter((x) => [0, 5, 12].includes(x)))];
      expect([visits(greedy), greedy.cost]).toEqual([[5, 0, 12], 19]);
      expect([visits(astar), astar.cost]).toEqual([[0, 5, 12], 15]);
    },
  ],
  "Greedy in a corner": [
    /corner nearest G.*too long/,
    ([greedy, astar]) => {
      expect(greedy.order).toContainEqual([11, 3]);
      expect(greedy.cost).toBeGreaterThan(Number(astar.cost) + 3);
    },
  ],
  "A* against Dijkstra": [
    /Both find a cheapest.*less than a fifth/,
    ([dijkstra, astar]) => {
      expect(astar.cost).toBe(dijkstra.cost);
      expect(astar.expanded * 5).toBeLessThan(dijkstra.expanded);
    },
  ],
  "The trap": [
    /nearer the top.*bottom/,
    ([astar], world) => {
      const rowAtWall = ({ path }: Result): number[] => path.filter((cell) => xOf(cell) === 15).map(yOf);
      const scene = world.scene as GridScene;
      const dry = { ...scene, grid: { rows: scene.grid.rows.map((row) => row.replaceAll("5", ".")) } };
      expect(rowAtWall(astar)).toEqual([12]);
      expect(rowAtWall(world.withScene(dry).solve())).toEqual([1]);
    },
  ],
  "Ties on an open field": [
    /f = 17.*84 cells.*18/,
    ([oldest, deepest]) => {
      expect(new Set(oldest.events("take").map(({ f }) => f))).toEqual(new Set([17]));
      expect([oldest.expanded, deepest.expanded]).toEqual([12 * 7, 18]);
    },
  ],
  "No path": [
    /every cell that it can reach/,
    ([astar], world) => {
      expect(astar.status).toBe("no-path");
      expect(astar.expanded).toBe(world.solve({ algorithm: "bfs", goal: null }).reached?.length);
    },
  ],
  "Dijkstra is not greedy best-first": [
    /B first and pay 7.*A and pay 11/,
    (runs) =>
      expect(runs.map(({ order, cost }) => [order[1], cost])).toEqual([
        ["B", 7],
        ["A", 11],
      ]),
  ],
  Romania: [
    /at 450.*418.*Russell and Norvig/,
    ([astar], world) => {
      const published = cases.find(({ name }) => name === "Romania, A*");
      expect(world.scene.graph).toMatchObject(published?.scene.graph ?? { missing: true });
      expect(astar).toMatchObject({ cost: 418, order: published?.expect.order });
      expect(astar.events("discover").find(({ node }) => world.placeOf(node) === "Bucharest")?.f).toBe(450);
    },
  ],
  "List against matrix": [
    /Ten edges fill 20.*64.*the same.*more reading/,
    ([list], world) => {
      const matrix = run(world.withScene({ ...world.scene, rules: { storage: "matrix" } }), 0);
      expect(world.scene.graph?.edges).toHaveLength(10);
      expect(world.storage()).toMatchObject({ list: { entries: 20 }, matrix: { entries: 64 } });
      expect([matrix.timeline.plan.storage, matrix.order]).toEqual(["matrix", list.order]);
      expect(list.timeline.entriesRead().matrix).toBeGreaterThan(list.timeline.entriesRead().list);
    },
  ],
  "DFS takes the long way": [
    /two moves.*six times/,
    ([dfs], world) => expect([world.solve({ algorithm: "bfs" }).cost, dfs.moves]).toEqual([2, 12]),
  ],
  "Meeting in the middle": [
    /first meet at M.*12/,
    ([both], world) => {
      expect(both.events("meet")[0]).toMatchObject({ node: world.nodeOf("M"), g: 12 });
      expect(both.cost).toBe(11);
    },
  ],
  "Jump points": [
    /cost the same.*under a tenth/,
    ([astar, jps]) => {
      expect(jps.cost).toBe(astar.cost);
      expect(jps.expanded * 10).toBeLessThan(astar.expanded);
    },
  ],
  "Any angle": [/a shorter one/, ([astar, theta]) => expect(theta.cost).toBeLessThan(Number(astar.cost) - 1)],
  "Charging downhill": [
    /gains 4 units of charge from B to A.*one edge further/,
    ([search], world) => {
      const falls = search.events("improve").map(({ node, g }) => `${world.placeOf(node)} ${g}`);
      // Passes 2, 3, 3 and 4: the news reaches A, then C, then G.
      expect(falls).toEqual(["A 1", "G 8", "C 4", "G 6"]);
      expect(search).toMatchObject({ cost: 6, path: [..."SBACG"], expanded: 5 * 6 });
    },
  ],
  "A negative cycle": [
    /cost of G falls by 1/,
    ([search], world) => {
      const ofGoal = search.events("improve").filter(({ node }) => world.placeOf(node) === "G");
      expect(ofGoal.map(({ g, before }) => [before?.g, g])).toEqual([8, 7, 6].map((g) => [g, g - 1]));
      expect(search.cycle).toEqual([..."ABC"]);
    },
  ],
  "Every pair at once": [
    /Four steps.*A to D improve twice/,
    ([{ timeline, expanded }]) => {
      const costs = [0, 1, 2, 3, 4].map((step) => timeline.pairs(step, [0, 3])[0].cost);
      expect([expanded, costs]).toEqual([4, [Infinity, Infinity, 10, 6, 6]]);
    },
  ],
  "Find the bug in a program": [
    /pays 24, not 12/,
    (_, world) =>
      expect(finish(judging(world, checkedRun.work, {}))).toMatchObject({
        findings: { pathCost: 24, best: { cost: 12 }, wrongStep: { step: 3 } },
      }),
  ],
  "Discovered and finished": [
    /B, C and D all lie between those of A/,
    ([{ reached = [] }]) => {
      const [, outer] = reached;
      const inner = reached.filter(
        (it) =>
          Number(it.discovered) > Number(outer.discovered) && Number(it.finished) < Number(outer.finished),
      );
      expect([outer, ...inner].map(({ node }) => node)).toEqual([..."ABCD"]);
    },
  ],
  "Just out of reach": [
    /3 moves away, and the depth limit is 2/,
    ([{ status }], world) => expect([status, world.solve({ depthLimit: 3 }).cost]).toEqual(["cutoff", 3]),
  ],
  "Deeper each round": [
    /takes 26 nodes where BFS takes 15.*more than 4 waiting, and BFS has 8/,
    (runs) =>
      expect(runs.flatMap(({ expanded, timeline }) => [expanded, timeline.peakWaiting])).toEqual([
        15, 8, 26, 4,
      ]),
  ],
  "Stuck at a wall": [
    /stops after 3 moves/,
    ([plain, backing]) =>
      expect([plain.status, plain.order.length - 1, backing.status]).toEqual(["stuck", 3, "found"]),
  ],
  "A beam too narrow": [
    /width 3 finds G, and one of width 2 is stuck/,
    (runs) =>
      expect(runs.flatMap(({ timeline, status }) => [timeline.plan.beamWidth, status])).toEqual([
        2,
        "stuck",
        3,
        "found",
      ]),
  ],
  "Better and better": [
    /cost 12, and then one of 8.*never take D/,
    ([search]) => {
      expect(search.events("best").map(({ g }) => g)).toEqual([12, 8]);
      expect(search.order).not.toContain("D");
    },
  ],
  "IDA* starts again": [
    /three times/,
    ([ida]) => expect(ida.events("bound").map(({ f }) => f)).toEqual([4, 6, 8]),
  ],
};

// The lessons have tests of their own.
describe.each(examples.slice(1).filter((scene) => !lessons.some((lesson) => lesson.scene === scene)))(
  "$title",
  (scene) => {
    test("is a valid scene whose caption asks a question and tells the truth", async () => {
      expect(checkScene(scene)).toEqual(scene);
      const [stated, check] = claims[scene.title ?? ""];
      expect(scene.caption).toContain("?");
      expect(scene.caption).toMatch(stated);
      const world = await createWorld(scene);
      check(scene.searches?.map((_, index) => run(world, index)) ?? [], world);
    });
  },
);

test.each([
  ["wide", [9, 4]],
  ["tall", [4, 6]],
] as const)("the %s first example has four directions, whole numbers and a dead end", async (shape, end) => {
  const scene = firstExamples[shape] as GridScene;
  expect(checkScene(scene)).toEqual(scene);
  expect(scene.grid.rows.length > scene.grid.rows[0].length).toBe(shape === "tall");
  const astar = run(await createWorld(scene), 0);
  expect(astar.timeline.plan.moves).toBe(4);
  expect(astar.events("discover").filter(({ g, h }) => g % 1 || h % 1)).toEqual([]);
  expect(astar.order).toContainEqual(end);
  expect(astar.path).not.toContainEqual(end);
});

test("the gallery has a line for each example, and for no other", () => {
  expect(Object.keys(summaries).sort()).toEqual(examples.map(({ title }) => title).sort());
});

test("every algorithm has an example", () => {
  const shown = examples.flatMap(({ searches = [] }) => searches.map(({ algorithm }) => algorithm));
  expect(new Set(shown)).toEqual(new Set(algorithms));
});
