// Every format's reader, and how a file in it is recognised. A file's name plays no part: extensions are often wrong.
import type { Core } from "../../engine/core.ts";
import { readDimacs, readMovingAi } from "../../engine/read-core.ts";
import type { Work } from "../../jobs/work.ts";
import type { Format, ReadOptions } from "../reading.ts";
import { type Detected, detectLines } from "./detect.ts";
import { readDot } from "./dot.ts";
import { looksLikeDot } from "./dot-syntax.ts";
import { readEdges } from "./edges.ts";
import { readGrid } from "./grid.ts";
import { readJson } from "./json.ts";
import { looksLikeList, readList } from "./list.ts";
import { readMatrix } from "./matrix.ts";
import { looksLikeEdgeLines, readEdgeLines } from "./nested/edge-lines.ts";
import { looksNested } from "./nested/parse.ts";
import { readNested } from "./nested/shapes.ts";
import { evenlySpelt, type Parsed } from "./parsed.ts";
import { looksLikeDimacs, looksLikeMovingAi, looksLikeScene } from "./signatures.ts";
import { withoutSpacing } from "./spaced-maze.ts";
import { looksLikeThinWalls, readThinWalls } from "./thin-walls.ts";

export interface Reader {
  /** A quick look at the text. Without it, the format is told by the shape of its lines, in detect.ts. */
  recognises?(text: string): boolean;
  /** Reads each part of the file, lists it in `leftOut`, or throws a `choiceError`. */
  read(text: string, options: ReadOptions, core: Core): Parsed | Work<Parsed>;
  /** The options that it heeds, beyond those for every format. The import dialog shows their controls. */
  uses?: readonly (keyof ReadOptions)[];
}

/** The first that recognises a text reads it. */
export const readers: Record<Format, Reader> = {
  scene: { recognises: looksLikeScene, read: readJson },
  // Nested data of any shape comes this way, and `readNested` says which format it is.
  "node-link": { recognises: looksNested, read: readNested, uses: ["directed", "costKey"] },
  movingai: { recognises: looksLikeMovingAi, read: (text, _, core) => readMovingAi(core, text) },
  dimacs: { recognises: looksLikeDimacs, read: (text, _, core) => readDimacs(core, text) },
  dot: { recognises: looksLikeDot, read: readDot, uses: ["costKey"] },

  "thin-walls": { recognises: looksLikeThinWalls, read: readThinWalls, uses: ["letters"] },
  grid: {
    recognises: (text) => withoutSpacing(text) !== undefined,
    read: (text, options) => readGrid(text, "grid", options),
    uses: ["letters"],
  },
  walls: { read: (text, options) => readGrid(text, "walls", options), uses: ["wall", "letters"] },
  edges: {
    recognises: looksLikeEdgeLines,
    read: (text, options) =>
      (looksLikeEdgeLines(text) && !options.columns ? readEdgeLines : readEdges)(evenlySpelt(text), options),
    uses: ["separator", "columns", "directed", "counts", "decimal", "costKey"],
  },
  list: {
    read(text, options) {
      const asRows = options.columns || options.separator || !(looksNested(text) || looksLikeList(text));
      return (asRows ? readEdges : looksNested(text) ? readNested : readList)(evenlySpelt(text), options);
    },
    uses: ["separator", "columns", "directed", "decimal", "costKey"],
  },
  matrix: {
    read: (text, options) => readMatrix(evenlySpelt(text), options),
    uses: ["separator", "directed", "noEdge", "decimal"],
  },
};

export function detect(text: string, options: ReadOptions): Detected {
  if (options.columns) return ["edges"];
  // The commonest file can be nothing else, and the tests below are slow the first time that they run.
  if (!/[^.#SG\n]/.test(text)) return ["grid"];
  const format = (Object.keys(readers) as Format[]).find((name) => readers[name].recognises?.(text));
  return format ? [format] : detectLines(text, options);
}
