// Practice, for the depth-first tree searches and beam search.
import { describe, expect, onTestFinished, test } from "vitest";
import type { World } from "../../../web/engine/contract.ts";
import { markCode, Practice, problemFor } from "../../../web/engine/practice.ts";
import { createWorld } from "../../../web/engine/world.ts";
import { trees } from "../../../web/examples/trees.ts";
import { tellPick } from "../../../web/explain/practice.ts";
import { boundRule } from "../../../web/explain/questions.ts";
import type { Assignment, Options, Scene } from "../../../web/scene/types.ts";
import { samples } from "./maps.ts";
import { outcomeOf, searches } from "./searches.ts";

const maps = await Promise.all(
  samples(30, 17).map(async (sample) => ({ ...sample, world: await createWorld(sample.scene) })),
);

function practise(
  world: World,
  assignment: Omit<Assignment, "version">,
  options?: Options,
  student = "",
): Practice {
  const practice = new Practice(world, { version: 1, ...assignment }, student, options);
  onTestFinished(() => practice.dispose());
  return practice;
}

/** Picks the nodes of an order, and answers each question of cost as the search does. */
function follow(practice: Practice, order: number[]): void {
  while (!practice.progress.finished) {
    const { position, neighbour } = practice.progress;
    const timeline = neighbour < 0 ? null : practice.record();
    const event = timeline && practice.offerIn(timeline)?.event;
    timeline?.dispose();
    const answer = event ? (event.kind === "discover" ? event.g : Number(event.before?.g)) : order[position];
    expect(practice.answer(answer)).toMatch(/^right/);
  }
}

describe.each(searches)("%j", (options, search) => {
  test("the reference's run gets full marks, and so does one with the neighbours reversed", () => {
    for (const { world, problem } of maps) {
      const reversed = { ...problem, moves: (node: number) => problem.moves(node).toReversed() };
      for (const each of options.algorithm === "beam" ? [problem] : [problem, reversed]) {
        const outcome = outcomeOf(search, each);
        if (!outcome || outcome.order.length > 40) continue;
        const practice = practise(
          world,
          each === problem ? { level: "costs", fixedTies: true } : {},
          options,
        );
        follow(practice, outcome.order);
        const { position, correct, questions } = practice.progress;
        expect([position, correct]).toEqual([outcome.order.length, questions]);
      }
    }
  });
});

test.each<Options>([{ algorithm: "ids" }, { algorithm: "beam" }, { algorithm: "dfbnb" }])(
  "%j sets a personal problem, whose code is marked",
  async (settings) => {
    const assignment = { version: 1, personal: { seed: 4, steps: 8 } } as const;
    const model = await createWorld({ ...trees[5].scene, searches: [settings], practice: assignment });
    const world = model.withScene(problemFor(model, "student 1"));
    const practice = practise(world, assignment, {}, "student 1");
    const { order = [] } = world.solve({ trace: true });
    follow(
      practice,
      order.map((place) => world.nodeOf(place)),
    );
    expect(markCode(model, "student 1", practice.code)).toEqual(practice.progress);
  },
);

test.each<[Options, string, string]>([
  [{}, "SC", "C was dropped, so it is not in the frontier."],
  [
    {},
    "SAD",
    "D has h = 2 in level 2, but B has h = 3 in level 1. Beam takes the lowest h in the earliest level.",
  ],
  [{ algorithm: "hill" }, "SC", "C has h = 4, but A has h = 3. Hill climbing takes the lowest h."],
  [
    { algorithm: "dfbnb" },
    "SAB",
    "B was queued in step 1, but D was queued in step 2. DFBnB takes from the nodes that were queued last.",
  ],
])("%j explains the last pick of %s", async (options, picks, words) => {
  const world = await createWorld(
    trees.find(({ scene }) => scene.title === "A beam too narrow")?.scene as Scene,
  );
  const practice = practise(world, {}, options);
  const markings = [...picks].map((id) => practice.answer(world.nodeOf(id)));
  const timeline = practice.record();
  timeline.seek(picks.length - 1);
  const node = world.nodeOf(picks[picks.length - 1]);
  expect(
    tellPick(markings[picks.length - 1], { node }, timeline, (at) => String(world.placeOf(at)), world.scene),
  ).toBe(words);
});

test.each([
  [{ algorithm: "ids" }, "SABAC", "01122"],
  [{ algorithm: "dfs", depthLimit: 1 }, "SAB", "111"],
  [{ algorithm: "dfbnb" }, "SACGBG", "----99"],
] as const)("each question of %j gives the limit that holds for it", async (search, picks, limits) => {
  const edges = ["SA1", "SB1", "AC1", "CG7", "BG2"].map(([from, to, cost]) => ({ from, to, cost: +cost }));
  const nodes = [..."SABCG"].map((id) => ({ id }));
  const graph = { directed: true, nodes, edges };
  const world = await createWorld({ version: 1, graph, start: "S", goal: "G", searches: [search] });
  const practice = practise(world, {});
  let shown = "";
  for (const id of picks) {
    const timeline = practice.record();
    timeline.seek(practice.progress.position);
    shown += boundRule(timeline).match(/\d+/)?.[0] ?? "-";
    timeline.dispose();
    expect(practice.answer(world.nodeOf(id))).toMatch(/^right/);
  }
  expect(shown).toBe(limits);
});
