// One run of the program on one problem. The core says whether a path is right, and which mistakes give it.
import { checking, type Findings } from "../../engine/check.ts";
import type { ProblemKind } from "../../engine/check-report.ts";
import { finish } from "../../jobs/work.ts";
import { formatPlace } from "../../kinds/index.ts";
import type { Place, Scene } from "../../scene/types.ts";
import { counted } from "../../scene/wording.ts";
import { readAnswer } from "./answer.ts";
import { type Execution, outputLimit, type Program } from "./program.ts";
import type { Bench } from "./task.ts";

export interface Failure {
  problem: Scene;
  kind: ProblemKind | "crash" | "timeout" | "unreadable";
  message: string;
  execution: Execution;
  /** `null` if the program gave no answer. */
  answer: { path: Place[]; cost: number | null } | null;
  suspects: Findings["suspects"];
}

export class Trials {
  readonly bench: Bench;
  readonly #program: Program;
  readonly #seconds: number;
  #slowest: number | undefined;

  constructor(bench: Bench, program: Program, seconds: number) {
    this.bench = bench;
    this.#program = program;
    this.#seconds = seconds;
  }

  /** Whether any run so far has ended with an answer, right or wrong. */
  get hasAnswered(): boolean {
    return this.#slowest !== undefined;
  }

  /** `null` if the program is right. */
  run(problem: Scene): Promise<Failure | null> {
    return this.#run(problem, this.#seconds);
  }

  /** For a program that has failed already. It waits only several times as long as its slowest answer took. */
  runBriefly(problem: Scene): Promise<Failure | null> {
    return this.#run(problem, Math.min(this.#seconds, 0.2 + 4 * (this.#slowest ?? this.#seconds)));
  }

  async #run(problem: Scene, seconds: number): Promise<Failure | null> {
    const { protocol, task, within } = this.bench;
    const execution = await this.#program.run(protocol.inputOf(problem), seconds);
    const unanswered = (kind: Failure["kind"], message: string): Failure => {
      return { problem, kind, message, execution, answer: null, suspects: [] };
    };
    const { stoppedFor, signal, exitCode, output } = execution;
    if (stoppedFor === "time") {
      return unanswered("timeout", `The program had not ended after ${counted(seconds, "second")}.`);
    }
    if (stoppedFor === "output") {
      const amount = `${outputLimit / 1e6} million characters`;
      return unanswered("timeout", `The program printed more than ${amount}, and was stopped.`);
    }
    if (signal) return unanswered("crash", `The program crashed, with the signal ${signal}.`);
    if (exitCode !== 0) return unanswered("crash", `The program crashed, with the exit code ${exitCode}.`);

    const answer = readAnswer(output, problem, protocol);
    if ("unclear" in answer) {
      const faults = {
        empty: "The program printed nothing.",
        "no-answer": "No line of the output is part of an answer.",
        "two-answers": 'The output has both a path and "no path".',
      };
      const form = `Print the path with ${protocol.lineForm} on each line, or else "no path".`;
      return unanswered("unreadable", `${faults[answer.unclear]} ${form}`);
    }

    this.#slowest = Math.max(this.#slowest ?? 0, execution.seconds);
    const label = (place: Place): string => formatPlace(problem, place, task.cells);
    const { ok, problems, suspects, pathCost } = within(problem, (world) =>
      finish(checking(world, answer, {}, { label })),
    );
    if (ok) return null;
    const [{ kind, message }] = problems;
    return { problem, kind, message, execution, answer: { path: answer.path, cost: pathCost }, suspects };
  }
}
