// The heading of a check that found no problem.
import { expect, onTestFinished, test } from "vitest";
import { approval, judging } from "../../../web/check/judge.ts";
import { createWorld } from "../../../web/engine/world.ts";
import { finish } from "../../../web/jobs/work.ts";

test("work that cannot be confirmed is not called right", async () => {
  const grid = { rows: Array(12).fill(".".repeat(12)) };
  const world = await createWorld({ version: 1, grid, start: [0, 0], goal: [11, 11] });
  onTestFinished(() => world.dispose());
  const headingOf = (cost, algorithm) => {
    const judged = finish(judging(world, { cost }, { algorithm }));
    if ("question" in judged) throw new Error(judged.question);
    expect(judged.findings.ok).toBe(true);
    return approval(judged);
  };
  expect(headingOf("22", "astar")).toBe("The cost is right");
  // Every path between these corners has an even cost, but DFS has too many ways to try.
  expect(headingOf("41", "dfs")).toBe("No mistake found, but not confirmed");
});
