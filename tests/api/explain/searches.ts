// Seeded small searches that cover every algorithm and setting.
import fc from "fast-check";
import { onTestFinished } from "vitest";
import { createWorld } from "../../../web/engine/world.ts";
import { type LineStop, type RecordedSearch, stopBeside } from "../../../web/explain/index.ts";
import { InputError } from "../../../web/scene/input-error.ts";
import {
  type Algorithm,
  cornerRules,
  nodeOrders,
  type Scene,
  type Settings,
  tieRules,
} from "../../../web/scene/types.ts";

const rarely = fc.constantFrom(false, false, false, true);

function grids(letters: string): fc.Arbitrary<Scene> {
  const cells = fc.array(fc.constantFrom(...letters), { minLength: 30, maxLength: 30 });
  const rules = fc.record({ moves: fc.constantFrom(4, 8), corners: fc.constantFrom(...cornerRules) });
  return fc.tuple(cells, fc.nat(29), fc.nat(29), rules).map(([cells, start, goal, rules]): Scene => {
    const text = cells.map((cell, at) => (at === start || at === goal ? "." : cell)).join("");
    const grid = { rows: text.match(/.{6}/g) ?? [], costs: { r: 0.5 } };
    return {
      version: 1,
      grid,
      start: [start % 6, Math.floor(start / 6)],
      goal: [goal % 6, Math.floor(goal / 6)],
      rules,
    };
  });
}

const ids = ["S", "D", "B", "A", "É", "C", "G"];
const id = fc.constantFrom(...ids);
const graphs: fc.Arbitrary<Scene> = fc
  .record({
    directed: fc.boolean(),
    estimates: fc.array(fc.nat(9), { minLength: 6, maxLength: 6 }),
    edges: fc.array(fc.record({ from: id, to: id, cost: fc.constantFrom(0, 1, 2, 3, 5, 8, 13, 2.5) }), {
      minLength: 9,
      maxLength: 16,
    }),
    neighbours: fc.constantFrom(...nodeOrders),
  })
  .map(({ directed, estimates, edges, neighbours }) => {
    const nodes = ids.map((id, at) => ({ id, h: estimates[at] ?? 0, x: at % 3, y: Math.floor(at / 3) }));
    return { version: 1, graph: { directed, nodes, edges }, start: "S", goal: "G", rules: { neighbours } };
  });

const settings: fc.Arbitrary<Settings> = fc.record({
  bidirectional: rarely,
  tree: rarely,
  heuristic: fc.constantFrom("auto", "auto", "auto", "manhattan", "octile", "euclidean", "chebyshev", "zero"),
  weight: fc.constantFrom(1, 1, 1.5, 3),
  ties: fc.constantFrom(...tieRules),
  goalTest: fc.constantFrom("expand", "expand", "generate"),
  reopen: fc.boolean(),
  duplicates: fc.constantFrom("update", "push"),
});

/** Drawn in turn, apart from the seeded settings. */
const ownSettings: Partial<Record<Algorithm, Settings[]>> = {
  dfs: [{}, { depthLimit: 2 }, {}, { depthLimit: 4 }],
  hill: [{}, { backtrack: true }],
  beam: [{}, { beamWidth: 1 }, { beamWidth: 3 }],
};

/** Records a scene's search to its end. It is disposed with the test. */
export async function subjectFor(scene: Scene): Promise<RecordedSearch> {
  const world = await createWorld(scene);
  onTestFinished(() => world.dispose());
  const timeline = world.record();
  onTestFinished(() => timeline.dispose());
  timeline.record(1_000_000);
  return { world, timeline, coordinates: "xy" };
}

/** `count` searches that the engine accepts, a few with no goal or with two. */
export async function searchesOf(
  algorithm: Algorithm,
  count: number,
  limit: number,
): Promise<RecordedSearch[]> {
  const scenes = fc.tuple(fc.oneof(grids("...#"), grids("....#39r"), graphs), settings, fc.nat(7));
  const subjects: RecordedSearch[] = [];
  for (const [map, search, ends] of fc.sample(scenes, { seed: 7, numRuns: 20 * count, unbiased: true })) {
    const { goal, ...rest } = map;
    const goals = ends === 0 ? {} : ends === 1 && map.graph ? { goals: ["G", "C"] } : { goal };
    const own = ownSettings[algorithm]?.[subjects.length % ownSettings[algorithm].length];
    try {
      subjects.push(
        await subjectFor({ ...rest, ...goals, searches: [{ ...search, ...own, algorithm, limit }] }),
      );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
    if (subjects.length === count) return subjects;
  }
  throw new Error(`Only ${subjects.length} of the searches with ${algorithm} can run.`);
}

/** As Next line or Previous line goes through an expansion. */
export function stopsOf(subject: RecordedSearch, position: number, by: 1 | -1 = 1): LineStop[] {
  const stops: LineStop[] = [];
  for (
    let stop = stopBeside(subject, position, null, by);
    stop;
    stop = stopBeside(subject, position, stop, by)
  )
    stops.push(stop);
  return stops;
}
