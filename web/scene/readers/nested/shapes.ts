// Tells what nested data is from its shape.

import type { Work } from "../../../jobs/work.ts";
import { formatNames } from "../../formats.ts";
import { inputError } from "../../input-error.ts";
import type { Format, ReadOptions } from "../../reading.ts";
import { quote } from "../../wording.ts";
import { readGrid } from "../grid.ts";
import { readJson } from "../json.ts";
import { evenlySpelt, type Parsed } from "../parsed.ts";
import { isGeoJson, readGeoJson } from "../streets/geojson.ts";
import { isOsmData, readOsmData } from "../streets/osm.ts";
import { isTiled } from "../tiled/map.ts";
import { readTiled } from "../tiled/read.ts";
import { type Data, type Fields, isFields, keysOf, nameOf } from "./data.ts";
import { readDataGraph } from "./graph.ts";
import { type Nested, parseNested } from "./parse.ts";

interface Shape {
  format: Format;
  fits(value: Fields): boolean;
  read(nested: Nested, options: ReadOptions, text: string): Parsed | Work<Parsed>;
}

const isRow = (row: Data): boolean =>
  typeof row === "string" || (Array.isArray(row) && row.every((cell) => typeof cell !== "object"));

function rowsKey(fields: Fields): string | undefined {
  return ["grid", "maze"].find((key) => Array.isArray(fields[key]) && fields[key].every(isRow));
}

/** `{"maze": [[0, 1], [0, 0]]}`. Its ends are left out, since they may be x and y or row and column. */
function* readRows({ value }: Nested, options: ReadOptions): Work<Parsed> {
  const fields = value as Fields;
  const key = rowsKey(fields) as string;
  const cellsOf = (row: Data) => (Array.isArray(row) ? row.map(nameOf) : [...String(row)]);
  const rows = (fields[key] as Data[]).map(cellsOf);
  const format = rows.every((row) => row.every((cell) => /^[01SGE]$/i.test(cell))) ? "walls" : "grid";
  const { alternatives = [], ...parsed } = yield* readGrid(JSON.stringify(rows), format, options);
  return {
    ...parsed,
    format,
    leftOut: keysOf(fields).flatMap((other) => (other === key ? [] : [{ what: `the key ${quote(other)}` }])),
    alternatives: alternatives.map(({ label, options: { format: _, ...rest } }) => ({
      label,
      options: rest,
    })),
  };
}

/** The first that fits reads it. Any other data is searched for a graph. */
const shapes: Shape[] = [
  { format: "geojson", fits: isGeoJson, read: ({ value }, options) => readGeoJson(value as Fields, options) },
  { format: "osm", fits: isOsmData, read: ({ value }, options) => readOsmData(value as Fields, options) },
  { format: "tiled", fits: isTiled, read: ({ value }, options) => readTiled(value as Fields, options) },
  {
    format: "scene",
    fits: ({ version, grid, graph, searches, rules, ...rest }) =>
      isFields(grid) ||
      (version === 1 &&
        !graph &&
        !Object.values(rest).some(isFields) &&
        !rest.edges &&
        !rest.links &&
        !rest.maze) ||
      (isFields(graph) && (version ?? searches ?? rules) !== undefined && "nodes" in graph),
    read: (_, __, text) => readJson(text),
  },
  { format: "grid", fits: (fields) => rowsKey(fields) !== undefined, read: readRows },
];

/** With `only`, data of any other shape is refused. */
export function* readNested(text: string, options: ReadOptions, only?: Format): Work<Parsed> {
  const nested = yield* parseNested(evenlySpelt(text), options.format === "list");
  const { value } = nested;
  const shape = isFields(value) ? shapes.find(({ fits }) => fits(value)) : undefined;
  if (only && shape?.format !== only) throw inputError("not-that-format", { name: formatNames[only] });
  const reading = (shape?.read ?? readDataGraph)(nested, options, text);
  const parsed = "scene" in reading ? reading : yield* reading;
  return { format: shape?.format, ...parsed, leftOut: [...nested.leftOut, ...(parsed.leftOut ?? [])] };
}
