// Reads a command line against what a subcommand declares.
import { parseArgs } from "node:util";
import type { Command, Flag, Flags } from "./command.ts";
import { inputError } from "./errors.ts";

const isTruth = (text: string | undefined): text is string => text === "true" || text === "false";

/** `Number` alone would take a blank as 0, and "0x10" as 16. */
export function numberOf(text: string): number | undefined {
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text.trim()) ? Number(text) : undefined;
}

export function parseArguments(command: Command, args: string[]): { operands: string[]; flags: Flags } {
  const known = new Map<string, Flag & { name: string }>();
  for (const [name, flag] of command.groups.flatMap(({ flags }) => Object.entries(flags))) {
    for (const spelling of [name, flag.alias ?? name]) known.set(spelling, { ...flag, name });
  }
  const valued = [...known].filter(([, flag]) => flag.value);
  const options = Object.fromEntries(valued.map(([name]) => [name, { type: "string" } as const]));
  // Strict parsing would refuse `--no-edge -1` and `--reopen=false`, and could not suggest a spelling.
  const { tokens } = parseArgs({ args, options, strict: false, allowPositionals: true, tokens: true });

  const operands: string[] = [];
  const given = new Map<string, string[]>();
  let valueIndex = -1;
  for (const token of tokens) {
    if (token.kind === "positional" && token.index !== valueIndex) operands.push(token.value);
    if (token.kind !== "option") continue;

    const negated = !known.has(token.name) && token.name.startsWith("no-");
    const flag = known.get(negated ? token.name.slice(3) : token.name);
    if (!flag || (negated && (flag.value || token.value !== undefined))) {
      const typed = args[token.index] ?? token.rawName;
      const spellings = [...known.keys()].map((name) => `--${name}`);

      throw inputError("unknown-flag", { found: typed, known: spellings });
    }

    let value = token.value;
    if (flag.value) {
      if (value === undefined || (!token.inlineValue && value.startsWith("--"))) {
        throw inputError("flag-needs-value", { flag: token.rawName, value: flag.value });
      }
    } else if (value === undefined && !negated && isTruth(args[token.index + 1])) {
      valueIndex = token.index + 1;
      value = args[valueIndex];
    } else {
      value ??= String(!negated);
      if (!isTruth(value)) throw inputError("flag-not-boolean", { flag: token.rawName, found: value });
    }
    const earlier = given.get(flag.name) ?? [];
    if (earlier.length > 0 && !flag.repeats) throw inputError("flag-repeated", { flag: `--${flag.name}` });
    given.set(flag.name, [...earlier, value]);
  }

  const wanted = command.operands;
  if (operands.length < wanted.length) {
    throw inputError("operands-missing", { operands: wanted.slice(operands.length) });
  }
  if (operands.length > wanted.length && !command.rest) {
    throw inputError("extra-operand", { found: operands[wanted.length] });
  }
  return { operands, flags: flagsFrom(given) };
}

function flagsFrom(given: Map<string, string[]>): Flags {
  const text = (name: string): string | undefined => given.get(name)?.[0];
  return {
    text,
    texts: (name) => given.get(name) ?? [],
    list: (name) =>
      text(name)
        ?.split(/[\s,]+/)
        .filter(Boolean),
    on: (name) => (given.has(name) ? text(name) === "true" : undefined),
    number(name) {
      const value = text(name);
      if (value === undefined) return undefined;
      const number = numberOf(value);
      if (number === undefined) throw inputError("flag-not-number", { flag: `--${name}`, found: value });
      return number;
    },
  };
}
