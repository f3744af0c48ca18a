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

test("a legal path is not called right unless the search would give it", async () => {
  const nodes = [3, 1, 2, 0].map((h, at) => ({ id: "SABG"[at], h }));
  const edges = [
    ["S", "A", 1],
    ["A", "G", 9],
    ["S", "B", 1],
    ["B", "G", 2],
  ].map(([from, to, cost]) => ({ from, to, cost }));
  const world = await createWorld({
    version: 1,
    graph: { directed: true, nodes, edges },
    start: "S",
    goal: "G",
  });
  onTestFinished(() => world.dispose());
  const headingOf = (work, options) => approval(finish(judging(world, work, options)));
  for (const options of [
    { algorithm: "greedy" },
    { algorithm: "hill" },
    { algorithm: "beam", beamWidth: 1 },
  ]) {
    expect(headingOf({ path: "S A G" }, options)).toBe("The path is right");
    expect(headingOf({ path: "S B G" }, options)).toBe("No mistake found, but not confirmed");
    expect(headingOf({ order: "S A G", path: "S B G" }, options)).toBe("No mistake found, but not confirmed");
  }
  expect(headingOf({ path: "S B G" }, { algorithm: "astar" })).toBe("The path is right");
  expect(headingOf({ path: "[]" }, { algorithm: "dfs", depthLimit: 1 })).toBe(
    "Right: this search finds no path",
  );
});
