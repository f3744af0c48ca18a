// What the views of the Answers tab share.
import type { Plan } from "../engine/contract.ts";
import { descriptions } from "../explain/algorithms/index.ts";
import type { RecordedSearch } from "../explain/description.ts";
import { titleOf } from "../explain/titles.ts";
import type { Work } from "../jobs/work.ts";
import { inputError } from "../scene/input-error.ts";

export const answerLimits = { steps: 10_000, cells: 250_000 };

/** It takes nodes one by one from those that wait. */
export function hasFrontier({ algorithm }: Plan): boolean {
  return !("sweeps" in descriptions[algorithm] && descriptions[algorithm].sweeps);
}

/** It starts afresh under ever larger bounds. */
export function hasRounds({ algorithm }: Plan): boolean {
  return ["ida", "ids"].includes(algorithm);
}

export function answerTitle({ world, timeline }: RecordedSearch): string {
  return [world.scene.title, titleOf(timeline.plan)].filter(Boolean).join(": ");
}

/**
 * Visits each step from 0 to the end, recording as it goes. `visit` returns how many cells it added, and `what`
 * names the answer in the refusal of one that is too large.
 */
export function* eachStep(
  { timeline }: RecordedSearch,
  visit: (step: number) => number,
  what = "this answer",
  limits: { steps: number; cells?: number } = answerLimits,
): Work {
  let cells = 0;
  for (let step = 0; step <= timeline.recorded; step++) {
    cells += visit(step);
    if (step > limits.steps || cells > (limits.cells ?? Infinity))
      throw inputError("too-large-for-table", { what, ...limits, fitting: Math.max(1, step - 1) });
    if (step === timeline.recorded) timeline.record(1);
    yield;
  }
}
