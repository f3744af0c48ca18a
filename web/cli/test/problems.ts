// The problems of one run, in order: edge cases, maps that expose each known mistake, and random maps.
import { exposing, possibleSuspects } from "../../engine/check.ts";
import type { SuspectName } from "../../engine/check-report.ts";
import { finish } from "../../jobs/work.ts";
import type { Scene } from "../../scene/types.ts";
import { diceOf } from "./dice.ts";
import type { Bench } from "./task.ts";

export const problemCount = 200;
/** A program's ties may save it on one map, so each mistake gets several. */
const mapsForEachMistake = 5;

/** `null` if the mistake does not seem to show in this task. */
export function exposingProblem(
  { task, protocol, within }: Bench,
  suspect: SuspectName,
  seed: number,
): Scene | null {
  const wish = { seed, terrain: task.hasTerrain };
  const scene = within(protocol.edgeCases[0], (world) => finish(exposing(world, suspect, {}, wish)));
  return scene && protocol.adopt(scene);
}

function* candidates(bench: Bench, seed: number, done: () => number): Generator<Scene> {
  const { protocol, within } = bench;
  yield* protocol.edgeCases;

  const dice = diceOf(seed);
  // The core takes seeds in a row for the different ways to make a mistake.
  const firstSeed = dice.below(2 ** 20);
  const suspects = new Set(within(protocol.edgeCases[0], possibleSuspects));
  for (let round = 0; round < mapsForEachMistake; round++) {
    for (const suspect of suspects) {
      const problem = exposingProblem(bench, suspect, firstSeed + round);
      if (problem) yield problem;
      else suspects.delete(suspect);
    }
  }

  const first = done();
  for (;;) yield protocol.random(dice, (done() - first) / (problemCount - first));
}

/** No two are the same. Each is made only when it is wanted, since most faults show early. */
export function* problemsOf(bench: Bench, seed: number): Generator<Scene> {
  const inputs = new Set<string>();
  for (const problem of candidates(bench, seed, () => inputs.size)) {
    const input = bench.protocol.inputOf(problem);
    if (inputs.has(input)) continue;
    inputs.add(input);
    yield problem;
    if (inputs.size === problemCount) return;
  }
}
