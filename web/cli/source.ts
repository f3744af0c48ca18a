// The FILE|LINK operand, and the flags that say how to read it.

import { existsSync } from "node:fs";
import path from "node:path";
import { type Opened, readScene } from "../engine/read.ts";
import { isAddress, isLink } from "../scene/link.ts";
import { asFlags } from "../scene/read-flags.ts";
import { rosImageOf } from "../scene/readers/pgm.ts";
import type { ReadChoice, Reading } from "../scene/reading.ts";
import type { Flags } from "./command.ts";
import { nameOf, readBytes } from "./files.ts";
import { readOptionsOf } from "./reading-flags.ts";

export { shellWord } from "../scene/read-flags.ts";
export { readingFlags } from "./reading-flags.ts";

function coordinatesFile(operand: string, flags: Flags): string | undefined {
  const given = flags.text("coordinates");
  if (given !== undefined) return given === "none" ? undefined : given;
  const beside = operand.replace(/\.gr$/i, ".co");
  return beside !== operand && existsSync(beside) ? beside : undefined;
}

/** Reads a FILE|LINK operand as `readingFlags` say. */
export async function openSource(operand: string, flags: Flags): Promise<Opened> {
  const isFile = existsSync(operand) || !(isAddress(operand) || isLink(operand));
  const coordinates = coordinatesFile(operand, flags);
  let source = isFile ? await readBytes(operand) : operand;
  const options = { name: isFile ? nameOf(operand) : undefined, ...(await readOptionsOf(flags)) };
  if (coordinates !== undefined) options.coordinates ??= await readBytes(coordinates);
  const image = isFile && rosImageOf(source);
  const yaml = operand.replace(/\.pgm$/i, ".yaml");
  if (image) {
    const picture = path.resolve(path.dirname(operand), image);
    [options.ros, options.name, source] = [source, nameOf(picture), await readBytes(picture)];
  } else if (yaml !== operand && existsSync(yaml)) options.ros ??= await readBytes(yaml);

  const opened = await readScene(source, options);
  if (coordinates === undefined) return opened;
  const summary = `${opened.reading.summary} The positions are from ${nameOf(coordinates)}.`;
  return { ...opened, reading: { ...opened.reading, summary } };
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
