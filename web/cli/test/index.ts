// wayfront test

import { type Command, exitCodes, type FlagGroup, type Flags } from "../command.ts";
import { inputError } from "../errors.ts";
import { baseOf } from "../link.ts";
import { note, print, progressBar, writeJson, writeText } from "../output.ts";
import { localAddress } from "../serve.ts";
import { problemCount, problemsOf } from "./problems.ts";
import { Program } from "./program.ts";
import { describeFailure, describeTask, reportOf } from "./report.ts";
import { shrink } from "./shrink.ts";
import { starters } from "./starters.ts";
import { suspectsOf } from "./suspects.ts";
import { benchOf, taskFlags, taskOf } from "./task.ts";
import { type Failure, Trials } from "./trial.ts";

const usualSeed = 1;
const largestSeed = 2 ** 32 - 1;
const usualSeconds = 5;
const mostSeconds = 3600;
/** A log gets a line after this many problems, where a terminal has a bar. */
const problemsInLine = 50;

const ownFlags: FlagGroup = {
  title: "Options",
  flags: {
    starter: { value: "NAME", about: "Print a program to start from: python, cpp or java." },
    seed: {
      value: "N",
      about: `Chooses the problems, so one seed repeats a run. The default is ${usualSeed}.`,
    },
    timeout: { value: "SECONDS", about: `The time for one problem. The default is ${usualSeconds}.` },
    base: { value: "URL", about: `Where the link's playground is. The default is ${localAddress()}.` },
    json: { about: "Print the result as JSON." },
  },
};

function choicesOf(flags: Flags): { seed: number; seconds: number; base: string | undefined } {
  const seed = flags.number("seed") ?? usualSeed;
  if (seed !== seed >>> 0) {
    throw inputError("flag-out-of-range", { flag: "--seed", least: 0, most: largestSeed, found: seed });
  }
  const seconds = flags.number("timeout") ?? usualSeconds;
  if (seconds <= 0 || seconds > mostSeconds) {
    throw inputError("bad-timeout", { found: seconds, most: mostSeconds });
  }
  return { seed, seconds, base: baseOf(flags) };
}

async function firstFailure(trials: Trials, seed: number): Promise<{ tried: number; first: Failure | null }> {
  const show = progressBar(problemCount);
  let tried = 0;
  try {
    for (const problem of problemsOf(trials.bench, seed)) {
      show(tried++);
      const first = await trials.run(problem);
      if (first) return { tried, first };
      if (!process.stderr.isTTY && tried % problemsInLine === 0) note(`${tried}/${problemCount} passed.`);
    }
    return { tried, first: null };
  } finally {
    show(problemCount);
  }
}

/** The same kind of failure on a smallest map, with its suspects. */
async function examined(first: Failure, trials: Trials): Promise<Failure> {
  const alike = (failure: Failure | null): Failure | null => (failure?.kind === first.kind ? failure : null);
  const hangs = first.kind === "timeout";
  let smallest = await shrink(first, trials.bench.protocol, async (problem) =>
    alike(await (hangs ? trials.runBriefly(problem) : trials.run(problem))),
  );
  // A brief wait proves nothing on a busy machine.
  if (hangs && smallest !== first) smallest = alike(await trials.run(smallest.problem)) ?? first;
  return { ...smallest, suspects: await suspectsOf(smallest, trials) };
}

export const test: Command = {
  summary: `Runs your own search on ${problemCount} problems, and shows a smallest one that it gets wrong.`,
  operands: [],
  rest: "COMMAND...",
  groups: [ownFlags, taskFlags],
  examples: [
    "test -- python3 astar.py",
    "test --starter python > astar.py",
    "test --algorithm bfs --cells row-column -- ./bfs",
    "test --graph --algorithm dijkstra --json -- java Main",
  ],

  async run(command, flags) {
    const task = taskOf(flags);
    const language = flags.text("starter");
    if (language !== undefined) {
      const starter = starters.get(language);
      if (!starter) throw inputError("unknown-starter", { found: language, known: [...starters.keys()] });
      if (command.length > 0) throw inputError("starter-with-program");
      await writeText(starter(task));
      return exitCodes.answered;
    }
    if (!command[0]) throw inputError("program-missing");
    const { seed, seconds, base } = choicesOf(flags);

    const bench = await benchOf(task);
    const program = new Program(command);
    const trials = new Trials(bench, program, seconds);
    note(`Testing ${describeTask(bench)}, with --seed ${seed}.`);
    const { tried, first } = await firstFailure(trials, seed);
    if (first) note(`Problem ${tried} of ${problemCount} failed. Looking for a smaller one…`);
    const failure = first && (await examined(first, trials));
    program.dispose();

    const report = failure && (await reportOf(failure, bench, base ?? localAddress()));
    if (flags.on("json")) await writeJson({ ok: !report, tried, seed, failure: report });
    else print(report ? describeFailure(report, bench, base === undefined) : `All ${tried} problems passed.`);
    return report ? exitCodes.failedCheck : exitCodes.answered;
  },
};
