// Says how a file was read.
import { kindOf } from "../kinds/index.ts";
import { formatNames } from "./formats.ts";
import type { Parsed } from "./readers/parsed.ts";
import type { LeftOut, Reading } from "./reading.ts";
import { listed, thousands } from "./wording.ts";

const zeroRemarks = {
  "no-edge": "0 means no edge",
  cost: "0 is a cost",
  open: "0 is open and 1 is a wall",
  wall: "0 is a wall and 1 is open",
};

function leftOutWarning(parts: readonly LeftOut[]): string {
  const shown = parts.slice(0, 5).map(({ what, line }) => (line ? `${what} (line ${line})` : what));
  if (parts.length > 5) shown.push(`${thousands(parts.length - 5)} more`);
  return `Left out: ${listed(shown, "and")}.`;
}

export function readingOf(format: Reading["format"], parsed: Omit<Parsed, "format">): Reading {
  const { scene, warnings, zero, layout, survey, remarks = [], alternatives = [], leftOut = [] } = parsed;
  const { counts, text: size } = kindOf(scene).measure(scene);
  const clauses = [size, ...(zero ? [zeroRemarks[zero]] : []), ...remarks];
  const summary = `Read as ${format === "link" ? "a link" : formatNames[format]}: ${clauses.join("; ")}.`;
  const reading = {
    format,
    ...counts,
    ...(zero && { zero }),
    ...(layout && { layout }),
    ...(survey && { survey }),
    summary,
    warnings,
    alternatives,
  };
  return leftOut.length > 0
    ? { ...reading, leftOut, warnings: [...warnings, leftOutWarning(leftOut)] }
    : reading;
}
