#!/usr/bin/env node
// The wayfront command: picks the subcommand, and turns what goes wrong into a message and an exit code.
import { version } from "../../package.json";
import { isQuestion, statementOf } from "../errors/message.ts";
import { errorData, InputError } from "../scene/input-error.ts";
import { ChoiceError } from "../scene/reading.ts";
import { parseArguments } from "./arguments.ts";
import { type Command, exitCodes } from "./command.ts";
import { commands } from "./commands.ts";
import { inputError } from "./errors.ts";
import { commandHelp, generalHelp } from "./help.ts";
import { note, print } from "./output.ts";
import { describeChoices } from "./source.ts";

async function main(args: string[]): Promise<number> {
  if (args[0] === "help") return main([...args.slice(1), "--help"]);
  const isNamed = args.length > 0 && !args[0].startsWith("-");
  const name = isNamed ? args[0] : "serve";
  const names = Object.keys(commands);
  if (!names.includes(name)) {
    throw inputError("unknown-command", { found: name, known: names });
  }

  const own = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  if (own.includes("--help") || own.includes("-h")) {
    print(isNamed ? commandHelp(name, await commands[name]()) : generalHelp(await allCommands()));
  } else if (own.includes("--version") || own.includes("-v")) {
    print(version);
  } else {
    const command = await commands[name]();
    const { operands, flags } = parseArguments(command, args.slice(isNamed ? 1 : 0));
    return command.run(operands, flags);
  }
  return exitCodes.answered;
}

async function allCommands(): Promise<Record<string, Command>> {
  const loading = Object.entries(commands).map(async ([name, load]) => [name, await load()]);
  return Object.fromEntries(await Promise.all(loading));
}

function report(error: unknown): number {
  if (error instanceof ChoiceError) {
    const question = isQuestion(error.code) ? error.question : statementOf(errorData(error));
    note(`wayfront: ${question} Add one of these:\n${describeChoices(error.choices)}`);
    const preview = (error.values.preview ?? []) as string[];
    if (preview.length > 0) note(`With the first, the map begins:\n  ${preview.join("\n  ")}`);
  } else if (error instanceof InputError && errorData(error).code === "negative-cost") {
    note(`wayfront: ${error.message} To solve the graph, add --algorithm bellman-ford.`);
  } else {
    note(`wayfront: ${error instanceof Error ? error.message : error}`);
  }
  return error instanceof InputError ? exitCodes.badInput : exitCodes.fault;
}

// A reader such as `head` may leave early, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  process.exit(error.code === "EPIPE" ? process.exitCode : report(error));
});
process.stderr.on("error", () => {});

// The command is built as CommonJS, which has no `await` at the top level.
void main(process.argv.slice(2))
  .catch(report)
  .then((code) => {
    process.exitCode = code;
  });
