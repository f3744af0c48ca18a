// The FILE|LINK operand, and the flags that say how to read it.
import { existsSync } from "node:fs";
import { type Opened, readScene } from "../engine/read.ts";
import { inputError } from "../scene/input-error.ts";
import { isAddress, isLink } from "../scene/link.ts";
import { formats, type ReadChoice, type Reading, type ReadOptions } from "../scene/reading.ts";
import { listed } from "../scene/wording.ts";
import { numberOf } from "./arguments.ts";
import type { FlagGroup, Flags } from "./command.ts";
import { nameOf, readBytes } from "./files.ts";

export const readingFlags: FlagGroup = {
  title: 'Reading the file ("-" is standard input)',
  flags: {
    format: { value: "NAME", about: `${listed(formats, "or")}. By default the content decides.` },
    directed: { about: "Edges go one way. --no-directed makes them go both ways." },
    counts: {
      about: 'An edge list begins with its counts, as "n m s". With --no-counts that line is an edge.',
    },
    "no-edge": { value: "VALUE", about: "A matrix's value for no edge, such as 0, -1 or inf." },
    wall: { value: "0|1", about: "Which number is a wall in a table of 0 and 1. The default is 1." },
    letters: {
      value: "X=wall,r=0.5",
      about: "What letters of a text grid are: wall, open, start, goal or a cost.",
      repeats: true,
    },
    coordinates: {
      value: "FILE|none",
      about: "A DIMACS .co file of positions. The default for NAME.gr is NAME.co, if that exists.",
    },
    heuristics: { value: "FILE", about: "A table of node and h." },
    labels: { about: "Name the nodes of a DOT file by their labels." },
  },
};

function lettersOf(flags: Flags): Record<string, string | number> | undefined {
  const entries = flags
    .texts("letters")
    .flatMap((text) => text.split(/,(?=.=)/u))
    .map((text) => {
      const [, letter, meaning] = text.match(/^(.)=(.+)$/u) ?? [];
      if (!letter) throw inputError("bad-letters", { found: text });
      return [letter, numberOf(meaning) ?? meaning];
    });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function coordinatesFile(operand: string, flags: Flags): string | undefined {
  const given = flags.text("coordinates");
  if (given !== undefined) return given === "none" ? undefined : given;
  const beside = operand.replace(/\.gr$/i, ".co");
  return beside !== operand && existsSync(beside) ? beside : undefined;
}

/** Reads a FILE|LINK operand as `readingFlags` say. */
export async function openSource(operand: string, flags: Flags): Promise<Opened> {
  const isFile = existsSync(operand) || !(isAddress(operand) || isLink(operand));
  const noEdge = flags.text("no-edge");
  const coordinates = coordinatesFile(operand, flags);
  const hTable = flags.text("heuristics");
  const source = isFile ? await readBytes(operand) : operand;
  // readScene checks these values.
  const options = {
    name: isFile ? nameOf(operand) : undefined,
    format: flags.text("format"),
    directed: flags.on("directed"),
    counts: flags.on("counts"),
    noEdge: noEdge === undefined ? undefined : (numberOf(noEdge) ?? noEdge),
    wall: flags.number("wall"),
    labels: flags.on("labels"),
    letters: lettersOf(flags),
    coordinates: coordinates === undefined ? undefined : await readBytes(coordinates),
    heuristics: hTable === undefined ? undefined : await readBytes(hTable),
  } as ReadOptions;

  const opened = await readScene(source, options);
  if (coordinates === undefined) return opened;
  const summary = `${opened.reading.summary} The positions are from ${nameOf(coordinates)}.`;
  return { ...opened, reading: { ...opened.reading, summary } };
}

export function shellWord(text: string): string {
  return /^[\w.=-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

function asFlags({ format, directed, counts, noEdge, wall, labels, letters = {} }: ReadOptions): string {
  return [
    format !== undefined && `--format ${format}`,
    directed !== undefined && (directed ? "--directed" : "--no-directed"),
    counts !== undefined && (counts ? "--counts" : "--no-counts"),
    noEdge !== undefined && `--no-edge ${shellWord(String(noEdge))}`,
    wall !== undefined && `--wall ${wall}`,
    labels !== undefined && (labels ? "--labels" : "--no-labels"),
    ...Object.entries(letters).map((entry) => `--letters ${shellWord(entry.join("="))}`),
  ]
    .filter(Boolean)
    .join(" ");
}

/** A line for each way to read a file, with the flags that choose it. */
export function describeChoices(choices: readonly ReadChoice[]): string {
  const width = Math.max(...choices.map(({ options }) => asFlags(options).length));
  return choices.map(({ options, label }) => `  ${asFlags(options).padEnd(width)}   ${label}`).join("\n");
}

/** How a file was read. Every subcommand shows this: with `note`, where standard output is data. */
export function describeReading({ summary, warnings, alternatives }: Reading): string {
  const others = alternatives.length > 0 ? [`To read it another way:\n${describeChoices(alternatives)}`] : [];
  return [summary, ...warnings.map((warning) => `Warning: ${warning}`), ...others].join("\n");
}
