// Questions that take many searches to answer. Each generator yields the share that is done, and often.
import { inputError } from "../scene/input-error.ts";
import type { Options, Scene, Settings } from "../scene/types.ts";
import type { Timeline, World } from "./contract.ts";
import { takeDraftLike } from "./draft.ts";
import { nodesAtOnce, nullIfNegative } from "./handles.ts";
import type { Result } from "./results.ts";
import type { CoreTimeline } from "./timeline.ts";
import { inCore, requireMap } from "./world.ts";

/** `solve`, a little at a time. It yields `share`, since a search cannot tell how far it has to go. */
export function* solving(world: World, options: Options, share = 0): Generator<number, Result> {
  const run = world.run(options);
  try {
    for (;;) {
      const result = run.advance(nodesAtOnce);
      if (result) return result;
      yield share;
    }
  } finally {
    run.dispose();
  }
}

export interface Hunt {
  /** On how many small maps the search found a path. */
  tried: number;
  /** A shrunk map and its ends, on which that path is dearer than the cheapest. `null` proves nothing. */
  found: Scene | null;
}

/** The world must stay alive until the end. */
export function* huntCounterexample(world: World, options: Options = {}): Generator<number, Hunt> {
  const { core } = inCore(world);
  requireMap(world, options);
  const batch = 10;
  let tried = 0;
  yield* world.preparing(options);
  for (let seed = 0; seed < core.counterexampleSeeds(); seed += batch) {
    const { plan, handle } = inCore(world).planned(options);
    if (plan.goals.length === 0) throw inputError("counterexample-needs-goal");
    const draft = core.huntCounterexample(handle, seed, batch);
    const { size, tried: count } = draft.header();
    tried += count;
    if (size > 0) return { tried, found: takeDraftLike(world.scene, draft, core) };
    draft.delete();
    yield seed / core.counterexampleSeeds();
  }
  return { tried, found: null };
}

/** From Dijkstra, which gives h no weight, through A* to greedy, which gives g none. */
export const spectrum: readonly Settings[] = [
  { algorithm: "dijkstra", weight: undefined },
  ...[0.25, 0.5, 0.75, undefined, 1.25, 1.5, 2, 3, 5, 10].map(
    (weight): Settings => ({ algorithm: "astar", weight }),
  ),
  { algorithm: "greedy", weight: undefined },
];

/** The result at each point of `spectrum`. `world` gives a live world of the same map each time. */
export function* sweepSpectrum(world: () => World, options: Options): Generator<number, Result[]> {
  const results: Result[] = [];
  for (const settings of spectrum) {
    const stop = { ...world().asPlainAstar(options), ...settings, weight: settings.weight ?? 1 };
    for (const _ of world().preparing(stop)) yield results.length / spectrum.length;
    results.push(yield* solving(world(), stop, results.length / spectrum.length));
    yield results.length / spectrum.length;
  }
  return results;
}

/** Two searches are compared for this many steps. */
export const partingHorizon = 50_000;

/** The first position at which two searches of a world differ in a node or a cost. */
export function firstParting(world: World, one: Timeline, other: Timeline): number | null {
  const handleOf = (timeline: Timeline) => (timeline as CoreTimeline).handle;
  return nullIfNegative(inCore(world).core.firstParting(handleOf(one), handleOf(other), partingHorizon));
}
