// Visiting every goal, against a plain Dijkstra over all states.
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { answersFor } from "../../web/answers/index.ts";
import { rulesOf } from "../../web/answers/question.ts";
import { Mark, type World } from "../../web/engine/contract.ts";
import { type Options, open, type Scene } from "../../web/engine/index.ts";
import { Practice } from "../../web/engine/practice.ts";
import { createWorld } from "../../web/engine/world.ts";
import { narrate, pseudocodeOf } from "../../web/explain/narrate.ts";
import { plain } from "../../web/explain/sentence.ts";
import { writePosthoc } from "../../web/export/posthoc.ts";
import { finish } from "../../web/jobs/work.ts";
import { checkScene } from "../../web/scene/schema.ts";
import { corridor, tourScenes } from "./tours.ts";

async function worldOf(scene: Scene): Promise<World> {
  const world = await createWorld(checkScene(scene));
  onTestFinished(() => world.dispose());
  return world;
}

/** The cheapest cost from a place through some goals, by Dijkstra with no heap. */
function reference(world: World, from: number, goals: readonly number[]): number | null {
  const state = (place: number, left: readonly number[], g: number) => {
    const rest = left.filter((goal) => goal !== place);
    return { place, left: rest, g, key: `${place} ${rest}` };
  };
  const waiting = [state(from, goals, 0)];
  const done = new Set<string>();
  for (let next = waiting.pop(); next; next = waiting.sort((a, b) => b.g - a.g).pop()) {
    const { place, left, g, key } = next;
    if (left.length === 0) return g;
    if (done.has(key)) continue;
    done.add(key);
    for (const { node, cost } of world.moves(place)) waiting.push(state(node, left, g + cost));
  }
  return null;
}

const heuristics = ["auto", "farthest", "goals-left", "zero"];
const searches: Options[] = [
  ...heuristics.map((heuristic) => ({ heuristic })),
  { reopen: false },
  { goalTest: "generate" },
  { weight: 2 },
  { tree: true },
  { storage: "matrix", ties: "newest" },
  { algorithm: "hill", backtrack: true },
  ...(["dijkstra", "bfs", "dfs", "greedy", "ida", "ids", "dfbnb", "beam", "hill"] as const).map(
    (algorithm) => ({ algorithm }),
  ),
] as Options[];

test("every search keeps its guarantee, and its path is legal and visits every goal", async () => {
  const seen = { possible: 0, unreachable: 0, apart: 0, missed: 0 };
  for (const scene of fc.sample(tourScenes, { seed: 17, numRuns: 150 })) {
    const world = await worldOf(scene);
    const { start, goals } = world.plan();
    const best = reference(world, start, goals);
    const cheapest = world.solve(world.cheapestOptions({ algorithm: "greedy" }));
    if (best === null) {
      const [from, goal] = Object.values(cheapest.unreachable ?? {}).map((place) => world.nodeOf(place));
      expect(reference(world, from, [goal])).toBeNull();
      if (from !== start) expect(reference(world, goal, [from])).toBeNull();
      seen[from === start ? "unreachable" : "apart"]++;
    } else {
      expect(cheapest.cost).toBeCloseTo(best, 6);
      seen.possible++;
    }
    for (const search of searches) {
      const options = { ...search, limit: 2000 } as Parameters<World["solve"]>[0];
      const { status, cost, path, expanded } = world.solve(options);
      const { factor, doubts } = world.guarantee(options);
      if (search.heuristic) expect(factor).toBe(1);
      const failure = search.algorithm === "hill" && !search.backtrack ? "stuck" : "no-path";
      if (best === null)
        expect({ status, path, expanded }).toEqual({ status: failure, path: [], expanded: 1 });
      else if (status !== "limit" && !doubts.includes("gives-up")) expect(status).toBe("found");
      if (cost === null || best === null) continue;
      const nodes = path.map((place) => world.nodeOf(place));
      const moves = nodes.slice(1).map((to, at) => world.moves(nodes[at]).find(({ node }) => node === to));
      expect(moves.reduce((sum, move) => sum + Number(move?.cost), 0)).toBeCloseTo(cost, 6);
      expect(nodes[0]).toBe(start);
      expect(Math.max(...goals.map((goal) => nodes.indexOf(goal) >>> 0))).toBe(nodes.length - 1);
      if (factor) expect(cost).toBeLessThanOrEqual(factor * best + 1e-6);
      else if (cost > best + 1e-6) seen.missed++;
    }
  }
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(2);
});

test("each heuristic is consistent on every move that is made", async () => {
  for (const scene of fc.sample(tourScenes, { seed: 18, numRuns: 80 })) {
    const world = await worldOf(scene);
    for (const heuristic of heuristics) {
      // With next to no weight, nearly every state is expanded.
      const timeline = world.record({ heuristic, weight: 0.001 });
      timeline.record(Infinity);
      let excess = 0;
      for (let step = 1; step <= timeline.recorded; step++) {
        const [take, ...offers] = timeline.events(step).filter(({ kind }) => !/found|exhausted/.test(kind));
        for (const { cost, h } of offers) excess = Math.max(excess, take.h - cost - h);
      }
      expect(excess).toBeLessThan(1e-9);
      timeline.dispose();
    }
  }
});

test("the heuristics have the values that their names say", async () => {
  const world = await worldOf(corridor);
  const atStart = (heuristic: string) => world.record({ heuristic }).events(0)[0].h;
  expect(heuristics.map(atStart)).toEqual([1 + 11, 8, 3, 0]);
});

test("sentences, answers and exports name states, and the map shows one set of goals", async () => {
  const world = await worldOf(corridor);
  const timeline = world.record({ algorithm: "bfs" });
  const subject = { world, timeline, coordinates: "xy" } as const;
  const said = (step: number) => plain(narrate(subject, step).sentence);
  timeline.record(Infinity);
  expect(said(0)).toContain("The start, (3, 0) {abc}, enters");
  expect(said(1)).toContain("added (4, 0) {ac} and (2, 0) {abc}");
  expect(said(timeline.recorded)).toContain("(11, 0) {} has no goal left");
  expect(pseudocodeOf(timeline.plan).map(({ text }) => text)).toContain(
    "if n has no goal left: return its path",
  );

  const drawn = (pointed?: number) =>
    [...timeline.onMap(pointed).picture()].map((mark) => (mark >= Mark.expanded ? "x" : ".o"[mark])).join("");
  timeline.seek(2);
  expect(timeline.state.current).toEqual([4, 0]);
  expect([drawn(), timeline.onMap().shownGoals]).toEqual(["...oxo......", [0, 11]]);
  expect(drawn(timeline.frontier(1)[0].node)).toBe("..ox........");
  expect([...timeline.onMap().picture(Int32Array.of(2, 3))].slice(2, 4)).toEqual([
    Mark.unseen,
    Mark.frontier,
  ]);

  const asked = subject as unknown as Parameters<typeof rulesOf>[0];
  expect(rulesOf(asked, {})).toContain("Among the goals, a is (0, 0), b is (4, 0) and c is (11, 0).");
  for (const answer of answersFor(subject))
    if (answer.whole) expect(JSON.stringify(finish(answer.whole(asked))), answer.id).toContain("(4, 0) {ac}");
  expect(JSON.parse(writePosthoc(subject)).events.at(-1)).toMatchObject({
    id: "(11, 0) {}",
    pId: "(10, 0) {c}",
    x: 11,
  });
  expect(world.solve({ algorithm: "bfs", trace: true }).order?.slice(0, 3).join(" ")).toBe("3,0 4,0 2,0");
});

test("a long run of goals is written as a range", async () => {
  const goals = Array.from({ length: 11 }, (_, x): [number, number] => [x + 1, 0]);
  const world = await worldOf({ ...corridor, goals } as Scene);
  const timeline = world.record();
  expect(plain(narrate({ world, timeline, coordinates: "xy" }, 0).sentence)).toContain("(3, 0) {ab d–k}");
});

test("what goes by places refuses, and says why", async () => {
  const map = await open(corridor);
  onTestFinished(() => map.dispose());
  const refused: Options[] = [
    ...(["jps", "theta", "bellman-ford"] as const).map((algorithm) => ({ algorithm, moves: 8 as const })),
    { bidirectional: true },
    { ties: "name" },
    { algorithm: "dijkstra", mistake: "max-heap" },
  ];
  for (const options of refused) expect(() => map.solve(options)).toThrow("cannot visit every goal");
  expect(() => map.solve({ heuristic: "manhattan" })).toThrow("aims at one goal");
  expect(() => map.solve({ heuristic: "farthest", visit: "any" })).toThrow("must visit every goal");
  expect(() => map.audit()).toThrow("goes by states");
  expect(() => map.check({ cost: 14 })).toThrow("goes by states");
  const world = await worldOf(corridor);
  expect(() => new Practice(world, { version: 1 })).toThrow("goes by states");
  expect(map.solve({ algorithm: "bfs", goal: null }).status).toBe("complete");
});

test("30 goals are solved, 31 are refused, and a hopeless search stops", async () => {
  const rows = Array(12).fill(".".repeat(31));
  const goals = Array.from({ length: 31 }, (_, x): [number, number] => [x, 5]);
  const map = await open({ ...corridor, grid: { rows }, start: [0, 0], goals: goals.slice(1) } as Scene);
  onTestFinished(() => map.dispose());
  expect(map.solve().cost).toBe(35);
  expect(() => map.solve({ goals })).toThrow("at most 30 goals");
  expect(map.solve({ algorithm: "bfs" })).toMatchObject({ status: "limit", expanded: 500_000 });
});
