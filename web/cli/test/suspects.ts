// Weighs the suspects of a failure by running the program on further maps. A smallest map fits many mistakes.
import { possibleSuspects, runOf } from "../../engine/check.ts";
import type { SuspectName } from "../../engine/check-report.ts";
import { tellSuspect } from "../../explain/check/suspects.ts";
import { finish } from "../../jobs/work.ts";
import type { Scene } from "../../scene/types.ts";
import { exposingProblem } from "./problems.ts";
import type { Bench } from "./task.ts";
import type { Failure, Trials } from "./trial.ts";

const seeds = [0, 1, 2];

/** A crash or a hang leaves no path to check, so there a mistake fits if it can end in the same way. */
function fits(suspect: SuspectName, failure: Failure, { within }: Bench): boolean {
  if (failure.kind !== "crash" && failure.kind !== "timeout") {
    return failure.suspects.some(({ name }) => name === suspect);
  }
  const { endings } = within(failure.problem, (world) => finish(runOf(world, suspect)));
  return endings.includes(failure.kind === "crash" ? "crash" : "endless");
}

async function failuresOn(problems: readonly (Scene | null)[], trials: Trials): Promise<Failure[]> {
  const { inputOf } = trials.bench.protocol;
  const distinct = new Map(problems.flatMap((problem) => (problem ? [[inputOf(problem), problem]] : [])));
  const failures: Failure[] = [];
  for (const problem of distinct.values()) {
    const failure = await trials.runBriefly(problem);
    if (failure) failures.push(failure);
  }
  return failures;
}

/** The one that fits most of the program's other failures comes first. */
export async function suspectsOf(failure: Failure, trials: Trials): Promise<Failure["suspects"]> {
  const { bench } = trials;
  const { within, protocol } = bench;
  let names = within(failure.problem, possibleSuspects).filter((name) => fits(name, failure, bench));
  if (names.length <= (failure.answer ? 1 : 0)) return failure.suspects;

  const exposed = names.flatMap((name) => seeds.map((seed) => exposingProblem(bench, name, seed)));
  const others = await failuresOn([...(failure.answer ? [] : protocol.edgeCases), ...exposed], trials);
  const fitting = (name: SuspectName): Failure[] => others.filter((other) => fits(name, other, bench));

  if (!failure.answer) {
    // Any slip can crash or hang a program, so the mistake must account for each time that it does.
    const alike = others.filter(({ kind }) => kind === failure.kind);
    // Many programs crash where there is no path, for that reason alone.
    const tells = ({ problem }: Failure): boolean =>
      failure.kind !== "crash" || within(problem, (world) => world.solve().status === "found");
    names = names.filter((name) => {
      const fitted = fitting(name);
      return trials.hasAnswered && alike.every((other) => fitted.includes(other)) && fitted.some(tells);
    });
  }
  const scored = names.map((name) => ({ name, score: fitting(name).length }));
  return within(failure.problem, (world) =>
    scored.sort((a, b) => b.score - a.score).map(({ name }) => tellSuspect(name, { world })),
  );
}
