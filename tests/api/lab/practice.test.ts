import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { generate } from "../../../web/engine/generate.ts";
import { markCode, Practice, problemFor } from "../../../web/engine/practice.ts";
import { createWorld } from "../../../web/engine/world.ts";
import { tellCost, tellPick } from "../../../web/explain/practice.ts";
import { InputError } from "../../../web/scene/input-error.ts";
import type { Assignment, Scene, Settings } from "../../../web/scene/types.ts";
import { handIn } from "./student.ts";

const personal: Assignment = { version: 1, level: "costs", personal: { seed: 7, steps: 8 } };
const muddy: Scene = { version: 1, grid: { rows: ["..3", "..."] }, start: [0, 0], goal: [2, 1] };
const exam: Scene = {
  version: 1,
  graph: {
    nodes: Object.entries({ S: 5, A: 4, B: 2, G: 0 }).map(([id, h]) => ({ id, h })),
    edges: ["SA1", "SB5", "AB2", "BG3"].map(([from, to, cost]) => ({ from, to, cost: Number(cost) })),
  },
  start: "S",
  goal: "G",
};

describe.each([
  ["grid", muddy],
  ["graph", exam],
])("on a %s", (_, map) => {
  test.each<Settings>([
    { algorithm: "bfs" },
    { algorithm: "dfs" },
    { algorithm: "greedy" },
    { algorithm: "dijkstra", goalTest: "generate" },
    { algorithm: "astar", moves: 8 },
  ])("%o gives a class different problems of one length, and marks their codes", async (settings) => {
    const world = await createWorld({ ...map, searches: [settings], practice: personal });
    const students = Array.from({ length: 12 }, (_, index) => `student ${index}`);
    const problems = students.map((student) => world.withScene(problemFor(world, student)));
    expect(new Set(problems.map(({ scene }) => JSON.stringify(scene))).size).toBe(students.length);
    expect(problems.map((problem) => problem.solve().expanded)).toEqual(students.map(() => 8));
    // After a reload, a student's own scene stands in for the teacher's.
    expect(problemFor(problems[0], students[1])).toEqual(problems[1].scene);

    const code = handIn(world, "Ada", [1, 4]);
    const { finished, correct, questions } = markCode(world, "Ada", code);
    expect([finished, questions - correct]).toEqual([true, 2]);
    expect(code.length).toBeLessThan(50);
  });
});

test("with no goal, a student's graph has one node for each step", async () => {
  const world = await createWorld({
    version: 1,
    graph: exam.graph,
    start: "S",
    searches: [{ algorithm: "dijkstra" }],
    practice: personal,
  } as Scene);
  expect(world.withScene(problemFor(world, "Ada")).solve()).toMatchObject({
    status: "complete",
    expanded: 8,
  });
});

test("a tree search can be practised", async () => {
  const world = await createWorld({
    ...exam,
    searches: [{ algorithm: "dijkstra", tree: true }],
    practice: { version: 1 },
  });
  expect(markCode(world, "Ada", handIn(world, "Ada")).correct).toBe(world.solve().expanded);
});

// Frozen: every later release must mark these alike.
test.each<[string, Scene, number]>([
  ["W1-C26X-A83Z-0", { ...exam, practice: { version: 1, fixedTies: true } }, 4],
  ["W1-86QW-WAZZ-46E1-9055", { ...exam, practice: personal }, 22],
  ["W1-R815-XXEC-C3Y7-SEXT-C5D1-96ZB-KWQ", { ...muddy, rules: { moves: 8 }, practice: personal }, 50],
])("the version 1 code %s keeps its mark", async (code, scene, questions) => {
  const world = await createWorld(scene);
  expect(markCode(world, "Zoë 17", code)).toMatchObject({
    finished: true,
    questions,
    correct: questions - 1,
  });
  expect(handIn(world, "Zoë 17", [1])).toBe(code);
});

test("a name and a code may be written in any usual way", async () => {
  const world = await createWorld({ ...exam, practice: personal });
  const code = handIn(world, "Zoë O’Neil");
  const retyped = ` ${code.toLowerCase().replaceAll("-", " – ").replaceAll("0", "o").replaceAll("1", "l")} `;
  expect(markCode(world, "  zoe\u0308\u00a0 o'neil", retyped).finished).toBe(true);
  expect(markCode(world, "4711", handIn(world, "004711")).finished).toBe(true);
  expect(() => markCode(world, "Zoe O'Neil", code)).toThrow(/another name/);
  expect(() => markCode(world, "Zoë O'Neil", code.replace("W1", "W2"))).toThrow(/newer version/);
});

test("any other text is refused as a code", async () => {
  const world = await createWorld({ ...exam, practice: { version: 1 } });
  const texts = fc.tuple(
    fc.constantFrom("", "W1-"),
    fc.string({ unit: fc.oneof(fc.constantFrom(..."0AZ-"), fc.string({ unit: "binary" })) }),
  );
  fc.assert(
    fc.property(texts, (parts) => {
      expect(() => markCode(world, "Ada", parts.join(""))).toThrow(InputError);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("wrong answers get their reasons in numbers", async () => {
  const world = await createWorld(exam);
  const practice = new Practice(world, { version: 1 });
  const name = (node: number) => String(world.placeOf(node));
  const pick = (id: string): string => {
    const timeline = practice.record();
    timeline.seek(practice.progress.position);
    return tellPick(
      practice.answer(world.nodeOf(id)),
      { node: world.nodeOf(id) },
      timeline,
      name,
      world.scene,
    );
  };
  expect([..."SBSGA"].map(pick)).toEqual([
    "Right: S has f = 0 + 5 = 5.",
    "B has f = 5 + 2 = 7, but A has f = 1 + 4 = 5. A* takes the lowest f = g + h.",
    "S was expanded in step 1, so it is not in the frontier.",
    "G has not been reached, so it is not in the frontier.",
    "Right: A has f = 1 + 4 = 5.",
  ]);
  const timeline = practice.record();
  timeline.seek(2);
  expect(tellCost(timeline.events(2)[2], timeline.plan, name)).toBe(
    "Through A, B costs 1 + 2 = 3, which replaces 5.",
  );
});

test("a cost with √2 in it may be typed to two decimals", async () => {
  const world = await createWorld({
    version: 1,
    grid: { rows: ["..", ".."] },
    start: [0, 0],
    goal: [1, 1],
    rules: { moves: 8 },
  });
  const practice = new Practice(world, { version: 1, level: "costs" });
  expect([0, 1, 1, 1.4, 1.41].map((value) => practice.answer(value))).toEqual([
    "right",
    "right",
    "right",
    "wrong-cost",
    "right",
  ]);
});

test("what cannot be practised is refused with the reason", async () => {
  const world = await createWorld(await generate("rooms"));
  for (const options of [
    { algorithm: "jps" },
    { bidirectional: true },
    { algorithm: "bfs", mistake: "visited-copy" },
  ] as const)
    expect(() => new Practice(world, { version: 1 }, "", options)).toThrow(/Practice is for BFS/);
  const large = await createWorld(await generate("rooms", { width: 101, height: 100 }));
  expect(() => new Practice(large, { version: 1 })).toThrow(/up to 10000/);
});
