// Every format's reader, and how a file in it is recognised. A file's name plays no part: extensions are often wrong.

import type { Core } from "../../engine/core.ts";
import { readDimacs, readMovingAi } from "../../engine/read-core.ts";
import type { Work } from "../../jobs/work.ts";
import { InputError } from "../input-error.ts";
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
import { looksLikeGml, readGml } from "./networks/gml.ts";
import { readGraphMl } from "./networks/graphml.ts";
import { looksLikePajek, readPajek } from "./networks/pajek.ts";
import { evenlySpelt, type Parsed } from "./parsed.ts";
import { looksLikePgm, readPgm } from "./pgm.ts";
import { readPuzzle, squaresIn } from "./puzzle.ts";
import { looksLikeDimacs, looksLikeMovingAi, looksLikeScene } from "./signatures.ts";
import { withoutSpacing } from "./spaced-maze.ts";
import { readOsm } from "./streets/osm.ts";
import { looksLikeThinWalls, readThinWalls } from "./thin-walls.ts";
import { readTmx } from "./tiled/read.ts";
import { rootName } from "./xml.ts";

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
  graphml: {
    recognises: (text) => rootName(text) === "graphml",
    read: readGraphMl,
    uses: ["directed", "costKey"],
  },
  gml: { recognises: looksLikeGml, read: readGml, uses: ["directed", "costKey"] },
  pajek: { recognises: looksLikePajek, read: readPajek, uses: ["directed", "costKey"] },
  osm: {
    recognises: (text) => rootName(text) === "osm",
    read: (text, options) => (rootName(text) ? readOsm(text, options) : readNested(text, options, "osm")),
    uses: ["travel"],
  },
  geojson: { read: (text, options) => readNested(text, options, "geojson"), uses: ["travel"] },
  tiled: {
    recognises: (text) => /^(map|tileset)$/.test(rootName(text) ?? ""),
    read: (text, options) => (rootName(text) ? readTmx(text, options) : readNested(text, options, "tiled")),
    uses: ["tileLayers", "tiles"],
  },
  pgm: { recognises: looksLikePgm, read: readPgm, uses: ["ros"] },
  puzzle: { read: readPuzzle },

  scene: { recognises: looksLikeScene, read: readJson },
  // Nested data of any shape comes this way, and `readNested` says which format it is.
  "node-link": {
    recognises: looksNested,
    read: (text, options) => readNested(text, options),
    uses: ["directed", "costKey"],
  },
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

/**
 * Tiles are also a table of numbers. One that opens as a matrix or a grid stays so, and so does a short list of edges.
 * Nine different numbers would be three edges that share no node, which nobody means.
 */
export function detect(text: string, options: ReadOptions): Detected {
  const { columns, directed, counts, noEdge, wall, letters } = options;
  const squares =
    (columns ?? directed ?? counts ?? noEdge ?? wall ?? letters) === undefined ? squaresIn(text) : 0;
  if (squares === 0) return detectMap(text, options);
  try {
    const usual = detectMap(text, options);
    const isKept = usual[0] === "matrix" || usual[0] === "grid" || (squares !== 9 && squares < 16);
    return isKept ? [...usual, "puzzle"] : ["puzzle", ...usual];
  } catch (error) {
    if (error instanceof InputError) return ["puzzle", "matrix", "grid"];
    throw error;
  }
}

function detectMap(text: string, options: ReadOptions): Detected {
  if (options.columns) return ["edges"];
  // The commonest file can be nothing else, and the tests below are slow the first time that they run.
  if (!/[^.#SG\n]/.test(text)) return ["grid"];
  const format = (Object.keys(readers) as Format[]).find((name) => readers[name].recognises?.(text));
  return format ? [format] : detectLines(text, options);
}
