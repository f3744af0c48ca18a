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

/** What the program does on each problem, by its input. `null` where it is right. */
async function outcomesOn(problems: readonly Scene[], trials: Trials): Promise<Map<string, Failure | null>> {
  const outcomes = new Map<string, Failure | null>();
  for (const problem of problems) {
    const input = trials.bench.protocol.inputOf(problem);
    if (!outcomes.has(input)) outcomes.set(input, await trials.runBriefly(problem));
  }
  return outcomes;
}

/** Any slip can crash or hang a program, so a mistake must account for each time that it does. */
async function accountingFor(
  alike: readonly Failure[],
  names: readonly SuspectName[],
  trials: Trials,
): Promise<SuspectName[]> {
  const { bench } = trials;
  let left = [...names];
  for (const failure of alike) {
    const fitting = left.filter((name) => fits(name, failure, bench));
    if (fitting.length === left.length) continue;
    // A brief wait proves nothing on a busy machine.
    if (failure.kind === "crash" || (await trials.run(failure.problem))?.kind === "timeout") left = fitting;
  }
  // Many programs crash where there is no path, for that reason alone.
  const tells = ({ kind, problem }: Failure): boolean =>
    kind !== "crash" || bench.within(problem, (world) => world.solve().status === "found");
  return trials.hasAnswered && alike.some(tells) ? left : [];
}

/** The one that agrees best with what the program does on further maps comes first. */
export async function suspectsOf(failure: Failure, trials: Trials): Promise<Failure["suspects"]> {
  const { bench } = trials;
  const { within, protocol } = bench;
  let names = within(failure.problem, possibleSuspects).filter((name) => fits(name, failure, bench));
  if (names.length <= (failure.answer ? 1 : 0)) return failure.suspects;

  const exposed = new Map(
    names.map((name) => [name, seeds.flatMap((seed) => exposingProblem(bench, name, seed) ?? [])]),
  );
  const further = [...(failure.answer ? [] : protocol.edgeCases), ...[...exposed.values()].flat()];
  const outcomes = await outcomesOn(further, trials);
  const others = [...outcomes.values()].filter((other) => other !== null);
  if (!failure.answer) {
    const alike = others.filter(({ kind }) => kind === failure.kind);
    names = await accountingFor(alike, names, trials);
  }

  // A failure that it fits speaks for a mistake, and a pass on a map that was made to expose it speaks against.
  const wrongPaths = others.filter(({ answer }) => answer);
  const scored = names.flatMap((name) => {
    const fitted = others.filter((other) => fits(name, other, bench));
    // One that leaves most of the wrong paths unexplained fits the smallest map only by chance.
    const explained = fitted.filter(({ answer }) => answer).length;
    if (failure.answer && 2 * explained < wrongPaths.length) return [];
    const passed = exposed.get(name)?.filter((problem) => !outcomes.get(protocol.inputOf(problem))) ?? [];
    if (failure.answer && passed.length === seeds.length) return [];
    return { name, score: fitted.length - passed.length };
  });
  return within(failure.problem, (world) =>
    scored.sort((a, b) => b.score - a.score).map(({ name }) => tellSuspect(name, { world })),
  );
}
