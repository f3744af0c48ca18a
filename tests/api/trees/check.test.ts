// Check my work, for the depth-first tree searches and beam search.
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { checking, replay } from "../../../web/engine/check.ts";
import { open } from "../../../web/engine/index.ts";
import { createWorld } from "../../../web/engine/world.ts";
import { trees } from "../../../web/examples/trees.ts";
import { finish } from "../../../web/jobs/work.ts";
import type { Options, Scene } from "../../../web/scene/types.ts";
import { samples } from "./maps.ts";
import type { Problem } from "./reference.ts";
import { outcomeOf, searches } from "./searches.ts";

const maps = await Promise.all(
  samples(60, 16).map(async (sample) => ({ ...sample, world: await createWorld(sample.scene) })),
);

const dice = fc.sample(fc.nat(5039), { seed: 3, numRuns: 1009, unbiased: true });
let thrown = 0;
const roll = (sides: number): number => dice[thrown++ % dice.length] % sides;

/** A program whose order of neighbours and whose ties are whatever `pick` says, afresh each time. */
function withChoices(problem: Problem, pick: (count: number) => number): Problem {
  const shuffled = <Item>(items: Item[]): Item[] => {
    const left = [...items];
    return items.map(() => left.splice(pick(left.length), 1)[0]);
  };
  return { ...problem, moves: (node) => shuffled(problem.moves(node)), settle: shuffled };
}

describe.each(searches)("%j", (options, search) => {
  test("a right run is accepted and replayed, whatever its ties and its order of neighbours", () => {
    for (const { world, scene, problem, placeOf } of maps) {
      const outcome = outcomeOf(search, withChoices(problem, roll));
      if (!outcome || outcome.order.length > 300) continue;
      const [order, path] = [outcome.order, outcome.route?.nodes ?? []].map((nodes) => nodes.map(placeOf));
      const cost = outcome.route?.g ?? Infinity;
      const about = JSON.stringify({ scene, order });
      const findings = finish(checking(world, { order, path, cost }, options));
      expect([findings.problems, findings.notes], about).toEqual([[], []]);
      const timeline = replay(world, findings);
      expect(
        order.map((_, at) => timeline.seek(at + 1).current),
        about,
      ).toEqual(order);
      expect(timeline.state.status, about).toBe(outcome.status);
      timeline.dispose();

      const parts = [{ path }, { order, cost }, ...(order.length < 8 ? [{ cost }] : [])];
      for (const attempt of parts)
        expect(finish(checking(world, attempt, options)).problems, about).toEqual([]);
    }
  });

  test("an order with one entry changed is accepted only if some choices give it", () => {
    let refused = 0;
    for (const { world, scene, problem, placeOf } of maps) {
      const outcome = outcomeOf(search, problem);
      if (!outcome || outcome.order.length > 7) continue;
      const at = roll(outcome.order.length);
      const changed = outcome.order.with(at, (outcome.order[at] + 1 + roll(6)) % 8);
      const heuristic = scene.grid ? "manhattan" : "given";
      const { ok, notes } = finish(
        checking(world, { order: changed.map(placeOf) }, { ...options, heuristic }),
      );
      refused += Number(!ok);
      if (!ok || notes.length > 0) continue;
      // A beam's level may come in any order.
      const form = (nodes: number[]) => String(options.algorithm === "beam" ? nodes.toSorted() : nodes);
      const others = Array.from({ length: 300 }, () => form(search(withChoices(problem, roll)).order));
      expect(others, JSON.stringify(scene)).toContain(form(changed));
    }
    expect(refused).toBeGreaterThan(5);
  });
});

async function check(title: string, options: Options, order?: string, more = {}) {
  const map = await open(trees.find(({ scene }) => scene.title === title)?.scene as Scene);
  onTestFinished(() => map.dispose());
  return map.check({ ...(order && { order: [...order] }), ...more }, options);
}

const [tree, beam, bound] = ["Just out of reach", "A beam too narrow", "Better and better"];

test.each<[string, Options, string, number, string]>([
  [tree, {}, "SACH", 4, "which was cut off at step 3. DFS takes D next"],
  [tree, {}, "SAB", 3, "which was pushed at step 1, while C lay above it from step 2"],
  [tree, { algorithm: "ids" }, "SAB", 2, "which was cut off at step 1. IDS takes S next"],
  [tree, { algorithm: "ids" }, "SSAB", 5, "stops before the search has ended: IDS takes S next"],
  [beam, {}, "SAC", 3, "which was dropped at step 1. Beam takes B next"],
  [beam, {}, "SAD", 3, "which belongs to the next level, while B still waited in this one"],
  [beam, {}, "SAF", 3, "which was not waiting to be taken"],
  [beam, { algorithm: "hill" }, "SC", 2, "whose h is 4, while A waited with h = 3"],
  [beam, { algorithm: "hill" }, "SADB", 4, "the search had ended, with nothing left to take"],
  [bound, {}, "SAG", 4, "DFBnB takes B or D next"],
  [bound, {}, "SBCGDG", 5, "the search had ended"],
])("%s, %j: %s is wrong at step %i", async (title, options, order, step, words) => {
  const { problems, suspects } = await check(title, { ...options, heuristic: "given" }, order);
  expect(problems).toEqual([{ kind: "wrong-order", step, message: expect.stringContaining(words) }]);
  expect(suspects).toEqual([]);
});

test.each<[string, Options, string, RegExp | undefined]>([
  [beam, { beamWidth: 3 }, "SCBAFEDG", undefined],
  [beam, { beamWidth: 3 }, "SABCEDF", /goal is left off/],
  [beam, { beamWidth: 3 }, "SABCFG", /as soon as it sees the goal/],
  [bound, {}, "SABC", /goal is left out/],
  [bound, {}, "SAGBCGD", /pruned entries/],
])("%s, %j: %s is right", async (title, options, order, note) => {
  expect(await check(title, options, order)).toMatchObject({
    ok: true,
    notes: note ? [expect.stringMatching(note)] : [],
  });
});

test.each<[string, Options, object, string[]]>([
  [tree, {}, { path: [] }, []],
  [tree, {}, { path: [..."SBFG"] }, ["not-cheapest"]],
  [tree, {}, { cost: 3 }, ["wrong-cost"]],
  [tree, { depthLimit: 3 }, { path: [] }, ["missed-path"]],
  [beam, {}, { path: [] }, []],
  [beam, {}, { cost: 6 }, ["wrong-cost"]],
  [beam, {}, { path: [], cost: 6 }, ["wrong-cost"]],
  [beam, { beamWidth: 3 }, { path: [] }, ["missed-path"]],
  [beam, { algorithm: "hill", backtrack: true }, { path: [] }, ["missed-path"]],
  [bound, {}, { path: [..."SAG"] }, ["not-cheapest"]],
  [bound, {}, { cost: 12 }, ["wrong-cost"]],
])("%s, %j: %j has the problems %j", async (title, options, attempt, kinds) => {
  const { problems } = await check(title, { ...options, heuristic: "given" }, undefined, attempt);
  expect(problems.map(({ kind }) => kind)).toEqual(kinds);
});

test("a prune that floating point would miss is left open", async () => {
  // In doubles, 0.1 + 0.2 is more than 0.3.
  const map = await open("S A 0.1\nA G 0.2\nS B 0.3\nB G 0");
  expect(map.check({ order: [..."SAGBG"] }, { algorithm: "dfbnb", start: "S", goal: "G" })).toMatchObject({
    ok: true,
    notes: [expect.stringContaining("rounding")],
  });
});
