import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { type Choice, type EventKind, Mark, type Timeline, type World } from "../../web/engine/contract.ts";
import { loadCore } from "../../web/engine/core.ts";
import { InputError } from "../../web/engine/index.ts";
import { createWorld } from "../../web/engine/world.ts";
import { eventKinds } from "../../web/scene/table.ts";
import { cornerRules, type Options, type Scene, tieRules } from "../../web/scene/types.ts";
import {
  anySettings,
  gridScenes,
  type RandomScene,
  type RandomSettings,
  scenes,
  textbookSettings,
} from "./scenes.ts";
import { textbookSearch } from "./textbook.ts";

interface Trial {
  world: World;
  options: RandomSettings;
  timeline: Timeline;
  scene: RandomScene;
}

const heuristicFor = (scene: Scene) => (scene.grid ? "manhattan" : "given");

/** Runs a check on the timelines of random scenes, passing over settings that are refused. */
async function forTimelines(
  settings: fc.Arbitrary<RandomSettings>,
  numRuns: number,
  check: (trial: Trial) => void,
) {
  const property = fc.asyncProperty(scenes, settings, async (scene, chosen) => {
    const world = await createWorld(scene);
    const options = { ...chosen, heuristic: heuristicFor(scene) };
    try {
      world.plan(options);
    } catch (error) {
      world.dispose();
      fc.pre(!(error instanceof InputError));
      throw error;
    }
    const timeline = world.record(options);
    check({ world, options, timeline, scene });
    timeline.dispose();
    world.dispose();
  });
  await fc.assert(property, { seed: 1, numRuns });
}

function look(world: World, timeline: Timeline): string {
  return JSON.stringify({
    state: { ...timeline.state, length: undefined },
    picture: [...timeline.picture()],
    keys: [...timeline.keys()],
    frontier: timeline.frontier(1000),
    nodes: timeline.inspect(Array.from({ length: world.nodeCount }, (_, node) => node)),
    route: [...timeline.route()],
    waiting: timeline.waiting,
    events: timeline.events(timeline.state.position),
    choice: timeline.choice(timeline.state.position),
  });
}

test("each search takes nodes, and keeps its frontier, in the textbook's order", () =>
  forTimelines(textbookSettings, 1500, ({ world, options, timeline, scene }) => {
    const { status, expanded, order, frontiers } = textbookSearch(scene, options);
    expect(world.solve(options)).toMatchObject({ status, expanded });
    const waiting = frontiers.map((_, position) => {
      timeline.seek(position);
      return timeline.frontier(1000).flatMap(({ node, stale }) => (stale ? [] : [world.placeOf(node)]));
    });
    expect(waiting).toEqual(frontiers);
    expect(order.map((_, step) => timeline.seek(step + 1).current)).toEqual(order);
    expect(timeline.seek(Number.POSITIVE_INFINITY)).toMatchObject({ status, expanded, length: order.length });
  }));

test("a position looks the same however it was reached", () =>
  forTimelines(anySettings, 200, ({ world, options, timeline }) => {
    const stepped = [look(world, timeline)];
    while (timeline.state.status === "running") {
      timeline.seek(timeline.state.position + 1);
      stepped.push(look(world, timeline));
    }
    const jumping = world.record(options);
    for (const position of fc.sample(fc.nat(stepped.length - 1), { seed: stepped.length, numRuns: 12 })) {
      jumping.seek(position + 1, 1);
      jumping.seek(position);
      expect(look(world, jumping)).toBe(stepped[position]);
    }
    jumping.dispose();
  }));

test("a filter gives those of an expansion's events that pass it", async () => {
  await forTimelines(anySettings, 60, ({ timeline }) => {
    const kinds: EventKind[] = ["take", "discover", "keep", "sight", "exhausted"];
    const last = timeline.seek(20).position;
    for (let position = 0; position <= last; position++) {
      const events = timeline.events(position);
      expect(events.map(({ index }) => index)).toEqual([...events.keys()]);
      const filter = { kinds, from: position % 2, to: 6, most: 3 };
      const passing = events
        .slice(filter.from, 6)
        .filter(({ kind }) => kinds.includes(kind))
        .slice(0, 3);
      expect(timeline.events(position, filter)).toEqual(passing);
      expect([...timeline.eventNodes(position, filter)]).toEqual(passing.map(({ node }) => node));
    }
  });
});

test("a part of the frontier is that part of the whole", async () => {
  await forTimelines(anySettings, 150, ({ timeline }) => {
    const last = timeline.seek(Infinity).position;
    for (const position of [last, last >> 1, last - (last >> 2)]) {
      timeline.seek(position, position % 3 === 0 ? 2 : undefined);
      const frontier = timeline.frontier(Infinity);
      expect(timeline.frontier(3)).toEqual(frontier.slice(0, 3));
      for (const side of [false, true]) {
        const waiting = frontier.filter(({ backward, stale }) => backward === side && !stale);
        expect([...timeline.waitingNodes(side)].sort()).toEqual(
          [...new Set(waiting.map(({ node }) => node))].sort(),
        );
      }
    }
  });
});

test.each<Options>([
  { algorithm: "dijkstra", bidirectional: true, moves: 8, duplicates: "push" },
  { algorithm: "astar", heuristic: "3 * (dx - dy) ^ 2", moves: 8 },
  { algorithm: "dfs" },
  { algorithm: "bfs", tree: true, limit: 600 },
  { algorithm: "ida", heuristic: "zero", limit: 2000 },
])("a node's mark is the same alone as in the whole picture: %j", async (options) => {
  const rows = Array.from({ length: 40 }, (_, y) => (y % 7 === 3 ? "..9#" : ".5..").repeat(10));
  const world = await createWorld({ version: 1, grid: { rows }, start: [8, 8], goal: [0, 39] });
  const timeline = world.record(options);
  const last = timeline.seek(Infinity).position;
  for (const [position, eventCount] of [[last], [last >> 1, 2], [last >> 2, 0]]) {
    timeline.seek(position, eventCount);
    const whole = [...timeline.picture()];
    // Over a picture of another moment.
    timeline.seek(0);
    timeline.picture();
    timeline.seek(position, eventCount);
    expect(whole.map((_, node) => timeline.picture(Int32Array.of(node))[node])).toEqual(whole);
  }
  timeline.dispose();
  world.dispose();
});

test("the frontier's peaks in a long search are those of its steps", async () => {
  const rows = Array.from({ length: 40 }, () => ".".repeat(40));
  const world = await createWorld({ version: 1, grid: { rows }, start: [9, 9], goal: [39, 39] });
  const timeline = world.record({ algorithm: "bfs" });
  const sizes = Array.from({ length: timeline.seek(Infinity).position + 1 }, (_, position) => {
    timeline.seek(position);
    return timeline.waiting;
  });
  const thirds = [0, 1, 2].map((third) =>
    Math.max(...sizes.slice((third * sizes.length) / 3, ((third + 1) * sizes.length) / 3)),
  );
  expect([...timeline.waitingByStep(3)]).toEqual(thirds);
  expect(timeline.peakWaiting).toBe(Math.max(...sizes));
  timeline.dispose();
  world.dispose();
});

test("solve, a run in slices and the timeline give one result", () =>
  forTimelines(anySettings, 400, ({ world, options, timeline }) => {
    const run = world.run(options);
    let sliced = null;
    while (!sliced) sliced = run.advance(3);
    run.dispose();
    timeline.seek(Number.POSITIVE_INFINITY);
    expect(sliced).toEqual(world.solve(options));
    expect(timeline.result).toEqual(sliced);
    expect([...timeline.route()].map((node) => world.placeOf(node))).toEqual(sliced.path);
  }));

test("the events, replayed one by one, give the frontier and the picture that the timeline shows", () =>
  forTimelines(anySettings, 200, ({ timeline }) => {
    timeline.record(30);
    const growth: Partial<Record<EventKind, number>> = { start: 1, discover: 1, reopen: 1, take: -1 };
    let waiting = 0;
    for (let position = 0; position <= timeline.recorded; position++) {
      for (const [index, event] of timeline.events(position).entries()) {
        timeline.seek(position, index);
        const queue = timeline.frontier(1000);
        const live = queue.filter(({ stale }) => !stale);
        expect([timeline.waiting, live.length]).toEqual([waiting, waiting]);
        const outlined = [...timeline.picture().entries()].filter(
          ([, mark]) => mark > 0 && mark < Mark.expanded,
        );
        expect(new Set(outlined.map(([node]) => node))).toEqual(new Set(live.map(({ node }) => node)));
        if (event.kind === "take" || event.kind === "skip")
          expect(queue[0]).toMatchObject({ node: event.node, g: event.g, stale: event.kind === "skip" });
        if (event.kind === "keep") expect(event.g).toBeGreaterThanOrEqual(event.before?.g ?? Number.NaN);
        if (event.kind === "reopen") expect(event.g).toBeLessThan(event.before?.g ?? Number.NaN);
        waiting += growth[event.kind] ?? 0;
      }
    }
  }));

test("a choice names the runner-up and the rule that decided", async () => {
  const world = await createWorld({
    version: 1,
    grid: { rows: ["...", "...", "..."] },
    start: [0, 0],
    goal: [2, 2],
  });
  const choices = (options: Options) => {
    const timeline = world.record(options);
    timeline.record(3);
    return [1, 2, 3].map((position) => {
      const { taken, runnerUp, tied, decidedBy } = timeline.choice(position) as Choice;
      return [taken.node, runnerUp?.node, tied, decidedBy];
    });
  };
  expect(choices({})).toEqual([
    [0, undefined, 0, "alone"],
    [1, 3, 1, "oldest"],
    [2, 4, 2, "oldest"],
  ]);
  expect(choices({ ties: "newest" })[1]).toEqual([3, 1, 1, "newest"]);
  expect(choices({ algorithm: "dijkstra" })[2]).toEqual([3, 2, 0, "f"]);
  expect(choices({ algorithm: "bfs" })[1]).toEqual([1, 3, 0, "queue"]);
});

test("the jumps find the next rise in f, the next reopening and a node's expansion", async () => {
  const world = await createWorld({
    version: 1,
    graph: {
      directed: true,
      nodes: [{ id: "S" }, { id: "A", h: 5 }, { id: "B" }, { id: "G" }],
      edges: [
        { from: "S", to: "A", cost: 1 },
        { from: "A", to: "B", cost: 1 },
        { from: "S", to: "B", cost: 4 },
        { from: "B", to: "G", cost: 4 },
      ],
    },
    start: "S",
    goal: "G",
  });
  // S (f 0), B (4), A (6), B again (2), G (6).
  const timeline = world.record();
  timeline.record(10);
  expect([timeline.next("rise"), timeline.next("reopening"), timeline.whenExpanded(2)]).toEqual([2, 3, 2]);
  timeline.seek(3);
  expect([timeline.next("rise"), timeline.next("reopening"), timeline.whenExpanded(2)]).toEqual([5, null, 4]);
  timeline.seek(5);
  expect(timeline.entriesRead()).toEqual({ list: 5, matrix: 16 });
  expect([...timeline.waitingByStep(100)]).toEqual([1, 2, 2, 2, 1, 0]);
  expect(world.guarantee({ reopen: false })).toEqual({
    factor: null,
    doubts: ["no-reopening"],
    fix: { reopen: true },
  });
});

test("a guarantee's fix makes the search optimal", () =>
  forTimelines(anySettings, 400, ({ world, options }) => {
    const unlimited = { ...options, limit: 20000 };
    const { factor, fix } = world.guarantee(unlimited);
    expect(fix === null).toBe(factor === 1);
    const fixed = world.solve({ ...unlimited, ...fix });
    if (fixed.status === "found")
      expect(fixed.cost).toBeCloseTo(world.solve(world.cheapestOptions(options)).cost ?? Number.NaN, 6);
  }));

test("the native build and the wasm give the same trace", async () => {
  const heuristics = fc.constantFrom("auto", "euclidean", "manhattan", "sqrt(dx^2+dy^2)^1.1");
  const input = [];
  const expected = [];
  for (const [scene, settings, heuristic] of fc.sample(fc.tuple(gridScenes, anySettings, heuristics), {
    seed: 1,
    numRuns: 200,
  })) {
    const { algorithm, weight, ties, bidirectional = false } = settings;
    const { moves, corners } = scene.rules;
    const { rows } = scene.grid;
    const world = await createWorld({ ...scene, goals: scene.goals.slice(0, 1), rules: { moves, corners } });
    const rules = [
      tieRules.indexOf(ties),
      Number(bidirectional),
      Number(moves === 8),
      cornerRules.indexOf(corners),
    ];
    const ends = [scene.start, scene.goals[0]].map((place) => world.nodeOf(place));
    input.push([algorithm, heuristic, weight, ...rules, ...ends, rows[0].length, rows.join("")].join(" "));
    try {
      const timeline = world.record({ algorithm, heuristic, weight, ties, bidirectional, limit: 200 });
      timeline.record(200);
      const events = Array.from({ length: timeline.recorded + 1 }, (_, position) =>
        timeline.events(position),
      ).flat();
      const units = (cost: number) => Math.round(cost * 1e9);
      expected.push(
        events
          .map(({ kind, node, g, f }) => `${eventKinds.indexOf(kind)} ${node} ${units(g)} ${units(f)};`)
          .join(""),
      );
    } catch (error) {
      expected.push((error as Error).message);
    }
  }
  const native = execFileSync("build/sanitize/native-trace", {
    input: input.join("\n"),
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  });
  expect(native.trimEnd().split("\n")).toEqual(expected);
  expect(expected.filter((line) => line.includes(";")).length).toBeGreaterThan(150);
});

test("disposing gives back all the memory", async () => {
  const core = await loadCore();
  const cycle = () =>
    forTimelines(anySettings, 100, ({ world, options, timeline }) => {
      timeline.seek(10);
      look(world, timeline);
      world.guarantee(options);
      world.solve(options);
    });
  await cycle();
  const before = core.memoryUse().heapBytes;
  await cycle();
  // The allocator may hand out a slightly larger block for the same request.
  expect(core.memoryUse().heapBytes - before).toBeLessThan(256);
});
