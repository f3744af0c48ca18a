import { expect, test } from "vitest";
import { firstParting } from "../../../web/engine/experiments.ts";
import { open } from "../../../web/engine/index.ts";
import { createWorld } from "../../../web/engine/world.ts";
import { lessonOf, lessons } from "../../../web/examples/lessons.ts";
import { encodeLink } from "../../../web/scene/link.ts";

/** Worked out by hand: the step at which the two part, and what each returns. */
const claims: Record<string, [parting: number, correct: number | string, faulty: number | string]> = {
  "max-heap": [2, 6, 10],
  "stale-loop": [4, 8, "limit"],
  "zero-distances": [1, 6, "no-path"],
  "visited-copy": [2, "no-path", "limit"],
  "manhattan-diagonals": [2, 7.656, 8.828],
  "early-goal-test": [2, 6, 10],
  "no-reopening": [4, 7, 9],
  "negative-costs": [1, 5, 6],
};

test.each(lessons)("$id goes wrong as it says, also through a link", async (lesson) => {
  const { scene } = await open(await encodeLink(lesson.scene, "https://example.edu/"));
  const world = await createWorld(scene);
  const [correct, faulty] = [0, 1].map((index) => world.record(world.optionsOf(index)));
  const outcomes = [correct, faulty]
    .map((timeline) => timeline.seek(Infinity))
    .map(({ cost, status }) => cost ?? status);
  expect([firstParting(world, correct, faulty), ...outcomes]).toEqual(claims[lesson.id]);
  expect(lessonOf([correct.plan, faulty.plan])).toEqual({ lesson, faultyIndex: 1 });
  expect(lessonOf([faulty.plan, correct.plan])).toEqual({ lesson, faultyIndex: 0 });
  expect(lessonOf([correct.plan, correct.plan])).toBeNull();
  expect(world.solve(world.optionsOf(1))).toEqual(faulty.result);
});

test("the captions' numbers are true", async () => {
  const mapOf = (id: string) => open(lessons.find((lesson) => lesson.id === id)?.scene ?? "");
  expect((await mapOf("visited-copy")).solve().expanded).toBe(15);
  expect((await mapOf("no-reopening")).audit()).toMatchObject({ admissible: true, consistent: false });
});

test("a mistake of another algorithm is refused", async () => {
  const map = await open(lessons[0].scene);
  expect(() => map.solve({ algorithm: "astar", mistake: "max-heap" })).toThrow(/plain Dijkstra/);
});
