// The core heeds and refuses what the table says of each algorithm.
import { describe, expect, onTestFinished, test } from "vitest";
import type { Plan } from "../../../web/engine/contract.ts";
import { createWorld } from "../../../web/engine/world.ts";
import { descriptions } from "../../../web/explain/index.ts";
import { InputError } from "../../../web/scene/input-error.ts";
import { algorithms, type Options, type Scene } from "../../../web/scene/types.ts";

const grid: Scene = { version: 1, grid: { rows: ["...", "..."] }, start: [0, 0], goal: [2, 1] };
const graph: Scene = {
  version: 1,
  graph: { nodes: [{ id: "S" }, { id: "G" }], edges: [{ from: "S", to: "G" }] },
  start: "S",
  goal: "G",
};

/** `null` where the core refuses the options. */
async function planFor(scene: Scene, options: Options): Promise<Plan | null> {
  const world = await createWorld(scene);
  onTestFinished(() => world.dispose());
  try {
    return world.plan(options);
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

describe.each(algorithms)("the description of %s", (algorithm) => {
  const { uses, runsWithoutGoal = false, isTreeSearch = false, worlds } = descriptions[algorithm];

  test.each([
    ["bidirectional", true],
    ["heuristic", "chebyshev"],
    ["weight", 2],
    ["ties", "newest"],
    ["goalTest", "generate"],
    ["reopen", true],
    ["tree", true],
  ] as const)("offers %s only if the core heeds it", async (key, value) => {
    const plan = await planFor(grid, { algorithm, [key]: value });
    expect(uses.includes(key)).toBe(plan?.[key] === value);
  });

  test("says what the core needs and keeps", async () => {
    const map = worlds.includes("grid") ? grid : graph;
    expect(await planFor(map, { algorithm, goal: null })).toSatisfy((plan) => !!plan === runsWithoutGoal);
    expect(await planFor(graph, { algorithm })).toSatisfy((plan) => !!plan === worlds.includes("graph"));
    // Only a search that keeps no record has a limit by default.
    expect((await planFor(map, { algorithm }))?.limit !== null).toBe(isTreeSearch);
  });
});
