import type { Command } from "./command.ts";

const width = 100;
const indent = 28;

/** A term, and its meaning wrapped in a column beside it. */
function entry(term: string, meaning: string): string {
  const lines = meaning.match(new RegExp(`\\S.{0,${width - indent - 1}}(?= |$)`, "g")) ?? [];
  const margin = `\n${" ".repeat(indent)}`;
  const head = term.length + 4 > indent ? `  ${term}${margin}` : `  ${term}`.padEnd(indent);
  return head + lines.join(margin);
}

function section(title: string, lines: string[]): string {
  return [`${title}:`, ...lines].join("\n");
}

function examples(lines: string[]): string {
  const commandLines = lines.map((line) => `  wayfront ${line}`);
  return section("Examples", commandLines);
}

const restOf = ({ rest }: Command): string[] => (rest ? ["--", rest] : []);

export function generalHelp(commands: Record<string, Command>): string {
  const all = Object.entries(commands);
  return [
    "Wayfront, a pathfinding playground.",
    "Usage: wayfront [COMMAND] [options]",
    section(
      "Commands",
      all.map(([name, command]) =>
        entry([name, ...command.operands, ...restOf(command)].join(" "), command.summary),
      ),
    ),
    section("Options", [
      entry("--help", "Shows this help. After a command, it shows that command's options."),
      entry("--version", "Prints the version."),
    ]),
    examples(all.flatMap(([, command]) => command.examples.slice(0, 1))),
    'Exit codes: 0 for an answer ("no path" is one), 1 for a failed check, 2 for bad input.',
  ].join("\n\n");
}

export function commandHelp(name: string, command: Command): string {
  const groups = command.groups.map(({ title, flags }) =>
    section(
      title,
      Object.entries(flags).map(([flag, { value, about }]) =>
        entry(`--${flag} ${value ?? ""}`.trim(), about),
      ),
    ),
  );
  return [
    command.summary,
    ["Usage: wayfront", name, ...command.operands, "[options]", ...restOf(command)].join(" "),
    ...groups,
    examples(command.examples),
  ].join("\n\n");
}
