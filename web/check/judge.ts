// Reads someone's work and has the engine check it. The page and the command share this.
import { checking, type Findings } from "../engine/check.ts";
import type { World } from "../engine/contract.ts";
import type { Coordinates } from "../explain/format.ts";
import { asPart, type Work } from "../jobs/work.ts";
import { kindOf } from "../kinds/index.ts";
import type { Pasted } from "../scene/link-view.ts";
import type { Options, Scene } from "../scene/types.ts";
import type { Question } from "./account.ts";
import { type ReadWork, readingWork } from "./read.ts";

export interface Judged {
  read: ReadWork;
  findings: Findings;
}

/** It asks only where the answer could matter: work that is right however its cells are read is just right. */
export function* judging(
  world: World,
  pasted: Pasted,
  options: Options,
  coordinates?: Coordinates,
): Work<Judged | Question> {
  function* judge(read: ReadWork): Work<Judged> {
    return { read, findings: yield* checking(world, read.attempt, options, { label: read.label }) };
  }
  const read = yield* asPart(0, 0.5, readingWork(world, pasted, options, coordinates));
  if (!("question" in read)) return yield* asPart(0.5, 1, judge(read));

  let first: Judged | undefined;
  for (const { answers } of read.choices) {
    if (answers.lines !== undefined) return read;
    const chosen = yield* readingWork(world, { ...pasted, ...answers }, options, coordinates);
    const judged = "question" in chosen ? undefined : yield* judge(chosen);
    if (!judged?.findings.ok) return read;
    first ??= judged;
  }
  return first ?? read;
}

/** What was checked and found right, such as "The order and the path are right". */
export function approval({ read: { attempt }, findings }: Judged): string {
  if (findings.isUnconfirmed) return "No mistake found, but not confirmed";
  const parts = (["order", "path", "cost"] as const).filter((part) => attempt[part] !== undefined);
  if (attempt.path?.length === 0 && parts.length === 1) return "Right: this search finds no path";
  const [last] = parts.splice(-1);
  return parts.length > 0 ? `The ${parts.join(", ")} and ${last} are right` : `The ${last} is right`;
}

export function suspectsHeading({ findings, read }: Judged, scene: Scene): string {
  const count = findings.suspects.length;
  if (kindOf(scene).makesStates && !read.attempt.order) return "On a puzzle, only an order shows the mistake";
  if (count === 0) return "No known mistake gives exactly your run";
  const number = ["One", "Two", "Three", "Four", "Five", "Six"][count - 1] ?? count;
  return `${number} ${count === 1 ? "mistake gives" : "mistakes give"} exactly your run`;
}

/** With no suspect, this stands in for a guess. */
export function adviceFor({ findings, read }: Judged): string {
  if (findings.wrongStep)
    return `Stop your program at step ${findings.wrongStep.step}, and look at its frontier there.`;
  return read.attempt.order
    ? `The order ${findings.isUnconfirmed ? "may be" : "is"} right, so look at how the path and its cost are put together.`
    : "Print each node as it is taken from the frontier, and check that order to find the first wrong step.";
}
