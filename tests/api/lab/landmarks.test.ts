// Landmarks and the flow field, against all-pairs costs from a plain triple loop.
import fc from "fast-check";
import { expect, test } from "vitest";
import { factsOf } from "../../../web/canvas/describe.ts";
import { pictureSvg } from "../../../web/canvas/picture-svg.ts";
import { Audit } from "../../../web/engine/audit.ts";
import { generate } from "../../../web/engine/generate.ts";
import { createWorld } from "../../../web/engine/world.ts";
import { finish } from "../../../web/jobs/work.ts";
import { mapInProgram } from "../../../web/kinds/programs.ts";
import { mapEnds } from "../../../web/scene/ends.ts";
import { decodeLink, encodeLink } from "../../../web/scene/link.ts";
import { shownLayers } from "../../../web/ui/session/ahead.ts";
import { graphScenes, gridScenes } from "../scenes.ts";
import { sessionOf, settle } from "../session/sessions.ts";

const heuristic = "landmarks";
const gridOf = (rows, rest = {}) => ({
  version: 1,
  grid: { rows },
  start: [0, 0],
  searches: [{ heuristic }],
  ...rest,
});
const openRows = (side) => Array(side).fill(".".repeat(side));
const withoutH = graphScenes.map(({ graph, ...rest }) => ({
  ...rest,
  graph: { ...graph, nodes: graph.nodes.map(({ id }) => ({ id })) },
}));
const scenes = fc.oneof(gridScenes, withoutH);
const nodesOf = (world) => Array.from({ length: world.nodeCount }, (_, node) => node);

function allPairs(world) {
  const nodes = nodesOf(world);
  const d = nodes.map((from) => nodes.map((to) => (from === to ? 0 : Infinity)));
  for (const from of nodes)
    for (const { node, cost } of world.moves(from)) d[from][node] = Math.min(d[from][node], cost);
  for (const k of nodes)
    for (const i of nodes) for (const j of nodes) d[i][j] = Math.min(d[i][j], d[i][k] + d[k][j]);
  return d;
}

function estimates(world, options) {
  const audit = finish(Audit.of(() => world, options));
  const values = nodesOf(world).map((node) => audit.inspect(node).h);
  const { admissible, consistent } = audit.report();
  audit.dispose();
  return { values, admissible, consistent };
}

function cardOf(world, place) {
  const contents = { world, timeline: world.record(), layers: {}, overlay: null };
  return factsOf(contents, world.nodeOf(place), "xy");
}

test("h is the largest bound, is admissible and consistent, and finds the cheapest cost", async () => {
  const property = fc.asyncProperty(scenes, fc.integer({ min: 1, max: 9 }), async (scene, landmarks) => {
    const world = await createWorld(scene);
    const options = { heuristic, landmarks };
    const d = allPairs(world);
    const { start, goals, landmarkNodes } = world.plan(options);
    const { values: h, admissible, consistent } = estimates(world, options);
    const auto = estimates(world, {}).values;
    const open = nodesOf(world).filter((node) => !Number.isNaN(h[node]));
    expect(new Set(landmarkNodes).size).toBe(Math.min(landmarks, open.length));
    expect([admissible, consistent, world.guarantee(options).factor]).toEqual([true, true, 1]);
    for (const node of open) {
      const boundTo = (goal) =>
        Math.max(
          0,
          ...landmarkNodes.flatMap((at) => [d[node][at] - d[goal][at] || 0, d[at][goal] - d[at][node] || 0]),
        );
      const bounds = goals.map(boundTo);
      if (bounds.every(Number.isFinite))
        expect(h[node]).toBeCloseTo(Math.max(auto[node], Math.min(...bounds)), 6);
      expect(h[node]).toBeGreaterThanOrEqual(auto[node]);
      expect(h[node]).toBeLessThanOrEqual(Math.min(...goals.map((goal) => d[node][goal])) + 1e-7);
      for (const move of world.moves(node))
        expect(h[node]).toBeLessThanOrEqual(move.cost + h[move.node] + 1e-7);
    }
    const cheapest = Math.min(...goals.map((goal) => d[start][goal]));
    for (const bidirectional of [false, true])
      expect(world.solve({ ...options, bidirectional }).cost ?? Infinity).toBeCloseTo(cheapest, 6);
    world.dispose();
  });
  await fc.assert(property, { seed: 18, numRuns: 100 });
});

test.each(["maze", "terrain", "scatter", "roads"])(
  "on %s, with many goals too, costs are Dijkstra's",
  async (kind) => {
    const world = await createWorld(await generate(kind, { nodes: 400 }));
    const { start } = world.plan();
    const reached = world.solve({ algorithm: "dijkstra", goal: null }).reached;
    const far = reached.slice(reached.length / 2).map(({ node }) => node);
    for (const goals of [far.slice(-1), far.slice(-5), far.slice(-100)]) {
      const options = { start: world.placeOf(start), goals };
      const { cost } = world.solve({ ...options, algorithm: "dijkstra" });
      for (const bidirectional of [false, true])
        expect(world.solve({ ...options, heuristic, bidirectional }).cost).toBeCloseTo(cost, 6);
      expect(estimates(world, { goals, heuristic })).toMatchObject({ admissible: true, consistent: true });
    }
  },
);

test("on roads, h is the straight line wherever that is above the bound", async () => {
  const world = await createWorld(await generate("roads", { nodes: 60 }));
  const d = allPairs(world);
  const winners = new Set();
  for (const goal of [0, 17, 42]) {
    const options = { goal: world.placeOf(goal), heuristic, landmarks: 1 };
    const [at] = world.plan(options).landmarkNodes;
    const line = estimates(world, { ...options, heuristic: "auto" }).values;
    for (const [node, h] of estimates(world, options).values.entries()) {
      const bound = Math.abs(d[node][at] - d[goal][at]);
      expect(h).toBeCloseTo(Math.max(line[node], bound), 6);
      winners.add(line[node] > bound);
    }
  }
  expect(winners.size).toBe(2);
});

test("parts get landmarks by their size, and a pocket gets none", async () => {
  const world = await createWorld(gridOf([".#......#...", "##......#..."], { goal: [2, 0] }));
  const columns = world.plan({ landmarks: 3 }).landmarkNodes.map((node) => world.placeOf(node)[0]);
  expect(columns.toSorted()).toEqual([2, 7, 11].toSorted());
});

test("a graph's own h is a floor, and the guarantee says when it is too high", async () => {
  const nodes = [
    { id: "S", h: 9 },
    { id: "G", h: 0 },
  ];
  const graph = { nodes, edges: [{ from: "S", to: "G", cost: 2 }] };
  const world = await createWorld({ version: 1, graph, start: "S", goal: "G", searches: [{ heuristic }] });
  expect(world.guarantee().doubts).toEqual(["overestimates"]);
  expect(cardOf(world, "S").notes[0]).toMatch(/= 2, but the given h gives more: h = 9\.$/);
});

test("the table is made in slices, once for a map and its rules", async () => {
  const scene = gridOf(openRows(60), { goal: [9, 9] });
  const world = await createWorld(scene);
  const shares = [...world.preparing()];
  expect(shares.length).toBeGreaterThan(50);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect([...world.withScene({ ...scene, goal: [3, 4] }).preparing({ bidirectional: true })]).toEqual([]);
  expect([...world.preparing({ moves: 8 })]).not.toEqual([]);
  expect([...world.preparing()]).toEqual([]);
  expect([...world.withScene({ ...scene, grid: { rows: openRows(60) } }).preparing()]).not.toEqual([]);
});

test("a table past the limit is refused, with the number that fits", async () => {
  const world = await createWorld(gridOf(openRows(2100), { goal: [9, 9] }));
  expect(() => world.plan()).toThrow("limit of 256 MB. This map has room for 7");
  world.dispose();
});

test("placed landmarks keep their places and numbers, in a link too", async () => {
  const scene = gridOf(["..#..", "....."], {
    goal: [4, 0],
    landmarksAt: [
      [1, 1],
      [2, 0],
      [3, 1],
    ],
  });
  const world = await createWorld((await decodeLink(await encodeLink(scene, "https://example.org/"))).scene);
  const [first, onWall, third, ...rest] = world.plan().landmarkNodes;
  expect([first, third, rest.length]).toEqual([6, 8, 5]);
  expect(onWall).not.toBe(2);
  expect(mapEnds(scene, ([x, y]) => (x < 3 ? [x, y] : undefined)).landmarksAt).toHaveLength(2);
  expect(() => world.withScene({ ...scene, landmarksAt: [[7, 7]] }).plan()).toThrow(/landmark.*\(7, 7\)/);
});

test("a card names the landmark and its sum, with the costs the right way round", async () => {
  const rest = { goal: [2, 0], searches: [{ heuristic, landmarks: 1 }] };
  const noteOf = async (row, at, cell) =>
    cardOf(await createWorld(gridOf([row], { ...rest, landmarksAt: [[at, 0]] })), [cell, 0]).notes[0];
  expect(await noteOf(".9.5", 3, 0)).toBe(
    "Landmark 1 gives h: 15 (here to landmark) − 5 (the goal to landmark) = 10.",
  );
  expect(await noteOf("..9.", 0, 1)).toBe(
    "Landmark 1 gives h: 10 (landmark to the goal) − 1 (landmark to here) = 9.",
  );
  expect(await noteOf("...#.", 0, 4)).toBe("Landmark 1 shows that no path leads from here to the goal.");
  expect(await noteOf("....", 1, 0)).toBe(
    "No landmark gives a bound above 0 here, so h is Manhattan distance.",
  );
});

test("a card does not give a graph's own h beside the landmarks' h", async () => {
  const graph = {
    nodes: [
      { id: "S", h: 1 },
      { id: "A", h: 2 },
      { id: "G", h: 0 },
    ],
    edges: [
      { from: "S", to: "A", cost: 3 },
      { from: "A", to: "G", cost: 7 },
    ],
  };
  const scene = { version: 1, graph, start: "S", goal: "G", landmarksAt: ["G"] };
  const card = cardOf(await createWorld({ ...scene, searches: [{ heuristic, landmarks: 1 }] }), "A");
  expect(card).toMatchObject({ traits: [], notes: [expect.stringMatching(/gives h: .* = 7\.$/)] });
});

test("a program says that it leaves the landmarks out", async () => {
  const world = await createWorld(gridOf(openRows(4), { goal: [3, 3] }));
  for (const language of ["python", "cpp"]) {
    const { text, leftOut } = mapInProgram(world, world.plan(), language);
    expect(text).toBe(mapInProgram(world, world.plan({ heuristic: "auto" }), language).text);
    expect(leftOut.join()).toContain("the landmarks");
  }
});

test("each step of the flow field begins a cheapest way to a goal", async () => {
  const property = fc.asyncProperty(scenes, async (scene) => {
    const world = await createWorld(scene);
    const [d, { goals }, flow] = [allPairs(world), world.plan(), world.flow()];
    const toGoal = (node) => Math.min(...goals.map((goal) => d[node][goal]));
    expect(flow.advance(world.nodeCount)).toBe(true);
    for (const node of nodesOf(world)) {
      const move = world.moves(node).find((each) => each.node === flow.next(node));
      if (goals.includes(node) || toGoal(node) === Infinity) expect(flow.next(node)).toBe(-1);
      else expect(move.cost + toGoal(move.node)).toBeCloseTo(toGoal(node), 6);
    }
    world.dispose();
  });
  await fc.assert(property, { seed: 18, numRuns: 100 });
});

test("a picture has the landmarks and the flow field, but an exercise has no flow field", async () => {
  const session = await sessionOf(gridOf(openRows(5), { goal: [4, 4] }));
  await settle();
  session.setView({ layers: { flow: true } });
  const picture = () => pictureSvg(session.world, session.timeline, { layers: shownLayers(session) });
  expect(picture()).toMatch(/>Landmark<.*>Next step to the goal</s);
  session.setView({ tab: "practice" });
  expect(picture()).not.toContain("Next step");
});
