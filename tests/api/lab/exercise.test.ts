// Practice as the page runs it: what is asked, what is marked, and what is kept.
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { generate } from "../../../web/engine/generate.ts";
import { markCode, Practice } from "../../../web/engine/practice.ts";
import { createWorld } from "../../../web/engine/world.ts";
import { costQuestion, frontierList, nodeQuestion } from "../../../web/explain/questions.ts";
import type { Assignment, Scene, Settings } from "../../../web/scene/types.ts";
import { Exercise } from "../../../web/ui/lab/exercise.ts";
import type { SavedData } from "../../../web/ui/session/storage.ts";
import { Session } from "../../../web/ui/session.ts";

function graphOf(edges: string[], settings: Settings, practice: Assignment = { version: 1 }): Scene {
  const ids = new Set(edges.flatMap((edge) => [edge[0], edge[1]]));
  return {
    version: 1,
    graph: {
      directed: true,
      nodes: [...ids].map((id) => ({ id })),
      edges: edges.map((edge) => ({ from: edge[0], to: edge[1], cost: Number(edge.slice(2)) })),
    },
    start: "S",
    goal: "G",
    searches: [settings],
    practice,
  };
}

function browser(): SavedData {
  const values = new Map();
  return { lasting: true, get: (key) => values.get(key), set: (key, value) => void values.set(key, value) };
}

async function tabOf(scene: Scene, storage = browser()) {
  const page = {};
  vi.stubGlobal("window", Object.assign(page, { parent: page }));
  vi.stubGlobal("requestAnimationFrame", () => 0);
  const session = new Session(await createWorld(scene), storage);
  const exercise = new Exercise(session);
  const disconnect = exercise.connect();
  onTestFinished(() => {
    disconnect();
    session.dispose();
  });
  await Promise.resolve();
  if (!exercise.attempt) exercise.begin(scene.practice ?? { version: 1 }, "Ada");
  const attempt = () => exercise.attempt ?? expect.unreachable();
  const pick = (ids: string) => {
    for (const id of ids) exercise.pick(session.world.nodeOf(id));
  };
  return { exercise, attempt, pick, world: session.world };
}

const twoWays = ["SA1", "SC9", "AC1", "CG1"];

test("an older tab takes up further work, and never writes over it", async () => {
  const [scene, storage] = [graphOf(twoWays, { algorithm: "dijkstra" }), browser()];
  const [first, older] = [await tabOf(scene, storage), await tabOf(scene, storage)];
  first.pick("SACG");
  const { code } = first.attempt().practice;
  older.pick("S");
  for (const tab of [older, await tabOf(scene, storage)]) {
    expect([tab.attempt().progress.finished, tab.attempt().practice.code]).toEqual([true, code]);
  }
});

test("a second tab does not wipe out a wrong try", async () => {
  const [scene, storage] = [graphOf(twoWays, { algorithm: "dijkstra" }), browser()];
  const [first, second] = [await tabOf(scene, storage), await tabOf(scene, storage)];
  first.pick("G");
  second.pick("SS");
  expect(second.attempt().progress).toMatchObject({ answered: 1, correct: 0 });
});

test("in a tree search the path is marked, and not its last node", async () => {
  const { exercise, attempt, pick, world } = await tabOf(
    graphOf(twoWays, { algorithm: "dijkstra", tree: true }),
  );
  const pickPath = (label: string) => {
    const { rows } = frontierList(attempt().timeline, { version: 1 }, exercise.name);
    const { visit } = rows.find((row) => row.label === label) ?? expect.unreachable();
    exercise.pick(visit.node, visit.id);
  };
  pick("SAC");
  expect([exercise.feedback?.text, attempt().progress.missed]).toEqual([
    expect.stringContaining("2 paths to C"),
    false,
  ]);
  pickPath("S → C");
  expect(exercise.feedback?.text).toContain("S → C has g = 9, but S → A → C has g = 2.");
  pickPath("S → A → C");
  pick("G");
  expect(markCode(world, "Ada", attempt().practice.code)).toMatchObject({
    finished: true,
    correct: 3,
    questions: 4,
  });
});

test("a click on a wall costs no mark", async () => {
  const { exercise, attempt } = await tabOf({
    version: 1,
    grid: { rows: [".#", ".."] },
    start: [0, 0],
    goal: [1, 1],
    practice: { version: 1 },
  });
  exercise.pick(1);
  expect(exercise.feedback?.text).toBe("(1, 0) is a wall. No mark is lost.");
  exercise.pick(0);
  expect(attempt().progress).toMatchObject({ answered: 1, correct: 1 });
});

test("a tie that only rounding breaks costs no mark", async () => {
  const edges = ["SA1.00000001", "SB1", "AG1"];
  const scene = graphOf(
    edges,
    { algorithm: "astar", heuristic: "euclidean" },
    { version: 1, fixedTies: true },
  );
  for (const node of "graph" in scene ? scene.graph.nodes : [])
    Object.assign(node, { x: 0, y: node.id === "G" ? 1 : 0 });
  const { exercise, attempt, pick } = await tabOf(scene);
  pick("SA");
  expect(exercise.feedback?.text).toContain("rounding");
  pick("B");
  expect(attempt().progress).toMatchObject({ answered: 2, correct: 2 });
});

test.each([
  [0.125, "good"],
  [0.13, "good"],
  [0.14, "bad"],
])("for an edge of 0.125, %d is %s", async (typed, tone) => {
  const { exercise, pick } = await tabOf(
    graphOf(["SG0.125"], { algorithm: "dijkstra" }, { version: 1, level: "costs" }),
  );
  pick("S");
  exercise.giveCost(typed);
  expect(exercise.feedback).toMatchObject({ tone, text: expect.stringContaining("0 + 0.125 = 0.125") });
});

test("the step that queues the goal can be finished", async () => {
  const scene = graphOf(
    ["SA1", "AG1", "SB2", "AB5"],
    { algorithm: "dijkstra", goalTest: "generate" },
    { version: 1, level: "costs" },
  );
  const { exercise, attempt, pick } = await tabOf(scene);
  pick("S");
  for (const g of [1, 2]) exercise.giveCost(g);
  pick("A");
  for (const g of [2, 2]) exercise.giveCost(g);
  expect(exercise.feedback?.text).toBe(
    "Right. Through A, B costs 1 + 5 = 6, which is no cheaper, so g stays 2.",
  );
  expect(attempt().progress).toMatchObject({ finished: true, correct: 6 });
});

test("the question names the order of neighbours and the goal test", async () => {
  const world = await createWorld({
    version: 1,
    grid: { rows: ["...", "..."] },
    start: [0, 0],
    goal: [2, 1],
  });
  const hint = (settings: Settings) =>
    nodeQuestion(world.plan(settings), { version: 1, fixedTies: true }, world.scene).hint;
  expect(hint({ algorithm: "dijkstra", neighbours: ["W", "S", "E", "N"] })).toMatch(
    /order left, down, right, up\. .* ends when it is taken/,
  );
  expect(hint({ algorithm: "bfs", goalTest: "generate" })).toContain("as soon as a goal is queued");
});

/** A student who reads only the list and the words. */
function pickFromScreen(
  algorithm: string,
  hint: string,
  { headings, rows }: ReturnType<typeof frontierList>,
) {
  const weight = Number(hint.match(/g \+ (\S+) × h/)?.[1] ?? 1);
  const ranked = rows.map(({ visit, cells }) => {
    const [g, h] = ["g", "h"].map((heading) => Number(cells[headings.indexOf(heading)]));
    const [place, step] = (cells[headings.indexOf("Queued")].match(/\d+/g) ?? []).map(Number);
    const key = { bfs: step, dfs: -step, dijkstra: g, greedy: h, astar: g + weight * h }[algorithm] ?? NaN;
    const arrival = (hint.includes("queued last") ? -1 : 1) * (1000 * step + place);
    return { visit, rank: [Math.round(key * 1e10), hint.includes("larger g") ? -g : 0, arrival] };
  });
  ranked.sort((a, b) => a.rank.map((value, at) => value - b.rank[at]).find(Boolean) ?? 0);
  return ranked[0].visit;
}

function costFromScreen(hint: string): number {
  const [parent, move, former] = [...hint.matchAll(/(?:g =|costs) (\d+(?:\.\d+)?)/g)].map((match) =>
    Number(match[1]),
  );
  if (hint.includes("first route")) return former;
  return hint.includes("cheaper route") ? Math.min(former, parent + move) : parent + move;
}

test("every question can be answered from the screen", async () => {
  const cost = fc.oneof(
    fc.constantFrom(1, 2, 0.125, 0.13, 1 / 3, 0.0625, 1.005),
    fc.integer({ min: 1, max: 99999 }).map((n) => n / 1e4),
  );
  const edge = fc
    .tuple(fc.constantFrom(..."SDCBA"), fc.constantFrom(..."DCBAG"), cost)
    .map((parts) => parts.join(""));
  const graphs = fc
    .array(edge, { minLength: 8, maxLength: 16 })
    .map(async (edges) => graphOf(["SD1", "AG3", ...edges], {}));
  const grids = fc.tuple(fc.nat(999), fc.constantFrom(4, 8)).map(async ([seed, moves]) => ({
    ...(await generate("rooms", { width: 12, height: 9, seed })),
    rules: { moves },
  }));
  const settings = fc.record({
    algorithm: fc.constantFrom("bfs", "dfs", "greedy", "dijkstra", "astar"),
    ties: fc.constantFrom("deepest", "oldest", "newest"),
    goalTest: fc.constantFrom("expand", "generate"),
    weight: fc.constantFrom(1, 2),
    tree: fc.boolean(),
  });
  const assignment: Assignment = { version: 1, level: "costs", fixedTies: true };
  await fc.assert(
    fc.asyncProperty(fc.oneof(graphs, grids), settings, async (scene, options) => {
      const world = await createWorld(await scene);
      const practice = new Practice(world, assignment, "", options);
      while (!practice.progress.finished && practice.progress.position < 15) {
        const { position, neighbour } = practice.progress;
        const timeline = practice.record();
        timeline.seek(position);
        const { plan } = timeline;
        if (neighbour < 0) {
          const { hint } = nodeQuestion(plan, assignment, world.scene);
          const { id } = pickFromScreen(plan.algorithm, hint, frontierList(timeline, assignment, String));
          expect(practice.pickEntry(id)).toBe("right");
        } else {
          const { event } = practice.offerIn(timeline) ?? expect.unreachable();
          const { hint } = costQuestion(event, plan, String);
          expect(practice.answer(costFromScreen(hint)), hint).toBe("right");
        }
        timeline.dispose();
      }
      practice.dispose();
      world.dispose();
    }),
    { seed: 1, numRuns: 150 },
  );
});
