import type { GridScene } from "../../scene/types.ts";
import type { Kind } from "../kind.ts";
import { formatCell } from "./cells.ts";
import { gridOfDraft, gridPlaces, makeGrid } from "./core.ts";
import { chooseStart, openCellFrom, readArgument, readLabel } from "./ends.ts";
import { packGrid, unpackGrid } from "./link.ts";
import { checkGrid, gridSchema } from "./schema.ts";

export const gridKind: Kind<GridScene> = {
  name: "grid",
  words: {
    place: "cell",
    costs: "terrain and diagonal cost",
    firstByName: "comes first in reading order",
    winnerByName: "the upper cell, and then to the left one",
    argument: "X,Y",
  },
  textFormat: "grid",
  hasNames: false,
  hasDirections: true,
  hasMoveRules: true,
  hasOneWayMoves: false,

  schema: gridSchema,
  check: ({ grid }) => checkGrid(grid),

  places: ({ grid }) => gridPlaces(grid),
  load: (core, { grid }) => makeGrid(core, grid),
  readDraft: gridOfDraft,

  measure({ grid: { rows } }) {
    const [width, height] = [rows[0].length, rows.length];
    return { counts: { width, height }, text: `${width} × ${height} cells` };
  },
  untitled: ({ grid: { rows } }) => `Grid of ${rows[0].length} × ${rows.length}`,
  entries: ({ grid: { rows } }) => rows.length * rows[0].length,

  pack: ({ grid }) => packGrid(grid),
  unpack: unpackGrid,

  anyPlace: ({ grid }) => openCellFrom(grid, [0, 0]),
  chooseStart,
  label: formatCell,
  readLabel,
  readArgument,
  longestRoute: 6,
};
