// What can keep `wayfront test` from testing. A fault of the tested program is a finding, and no error.
import { listed, quote, suggestion } from "../scene/wording.ts";
import type { Unknown } from "./command.ts";
import type { Catalogue } from "./fault.ts";

function whyNotStarted(program: string, reason: string): string {
  if (reason === "EACCES") return "it is not executable. Name what runs it, as in -- python3 astar.py.";
  if (reason !== "ENOENT") return `the system refused (${reason}).`;
  return /\s/.test(program)
    ? "there is no such program. No shell is used, so leave out the quotes round the command."
    : "there is no such program. Write the command as you would run it, as in -- python3 astar.py or -- ./astar.";
}

export const testingErrors = {
  "program-missing": () =>
    "Missing the command that runs your program, as in: wayfront test -- python3 astar.py. For a program to start from, use --starter python.",
  "cannot-start": ({ program, reason }: { program: string; reason: string }) =>
    `Cannot start ${JSON.stringify(program)}: ${whyNotStarted(program, reason)}`,
  "unknown-starter": ({ found, known }: Unknown) =>
    `There is no starter for ${quote(found)}.${suggestion(found, known) || ` Use ${listed(known, "or")}.`}`,
  "starter-with-program": () => "--starter prints a program and tests none, so leave out the command.",
  "untestable-algorithm": ({ found, known }: Unknown) =>
    `--algorithm must be ${listed(known, "or")}, not ${quote(found)}.${suggestion(found, known)}`,
  "flag-needs-grids": ({ flag }: { flag: string }) => `${flag} is for grids, so it cannot go with --graph.`,
  "corners-need-diagonals": () => "--corners needs --moves 8.",
  "estimates-need-graph": () => "--estimates needs --graph, and the algorithm astar or greedy.",
  "bad-timeout": ({ found, most }: { found: number; most: number }) =>
    `--timeout must be more than 0 and at most ${most} seconds, not ${found}.`,
} satisfies Catalogue;
