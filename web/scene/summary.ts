// Says how a file was read.
import { kindOf } from "../kinds/index.ts";
import type { Parsed } from "./readers/parsed.ts";
import type { Reading } from "./reading.ts";
import { formatNames } from "./wording.ts";

const zeroRemarks = {
  "no-edge": "0 means no edge",
  cost: "0 is a cost",
  open: "0 is open and 1 is a wall",
  wall: "0 is a wall and 1 is open",
};

export function readingOf(format: Reading["format"], parsed: Parsed): Reading {
  const { scene, warnings, zero, remarks = [], alternatives = [] } = parsed;
  const { counts, text: size } = kindOf(scene).measure(scene);
  const clauses = [size, ...(zero ? [zeroRemarks[zero]] : []), ...remarks];
  const summary = `Read as ${format === "link" ? "a link" : formatNames[format]}: ${clauses.join("; ")}.`;
  return { format, ...counts, ...(zero && { zero }), summary, warnings, alternatives };
}
