// A grid in a version 1 link. This layout is frozen: links are kept for years.

import * as v from "valibot";
import { inRuns, type Work } from "../../jobs/work.ts";
import { limits } from "../../scene/limits.ts";
import type { Grid } from "../../scene/types.ts";
import type { Bytes } from "../kind.ts";

const [wall, open] = ["#".charCodeAt(0), ".".charCodeAt(0)];
const side = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(limits.gridSide));

/** A bit for each cell, set for a wall. Then, if there is terrain, the letter of each other cell. */
function* packCells(rows: readonly string[]): Work<Bytes[]> {
  const cells = new TextEncoder().encode(rows.join(""));
  const bits = new Uint8Array(Math.ceil(cells.length / 8));
  let others = 0;
  let hasTerrain = false;
  yield* inRuns(cells.length, (first, end) => {
    for (let at = first; at < end; at++) {
      const letter = cells[at];
      if (letter === wall) bits[at >> 3] |= 1 << (at & 7);
      else cells[others++] = letter;
      hasTerrain ||= letter !== wall && letter !== open;
    }
  });
  return hasTerrain ? [bits, cells.subarray(0, others)] : [bits];
}

function* unpackCells(width: number, height: number, [bits, terrain]: readonly Bytes[]): Work<string[]> {
  if (bits?.length !== Math.ceil((width * height) / 8))
    throw new RangeError("The walls do not fit the size.");
  const cells = new Uint8Array(width * height);
  let others = 0;
  yield* inRuns(cells.length, (first, end) => {
    for (let at = first; at < end; at++) {
      if (bits[at >> 3] & (1 << (at & 7))) cells[at] = wall;
      else cells[at] = terrain ? terrain[others++] : open;
    }
  });
  if (terrain && terrain.length !== others) throw new RangeError("The terrain does not fit the walls.");
  const text = new TextDecoder().decode(cells);
  return Array.from({ length: height }, (_, y) => text.slice(y * width, (y + 1) * width));
}

export function* packGrid({ rows, costs, cellCosts }: Grid): Work<{ json: object; parts: Bytes[] }> {
  return {
    json: { width: rows[0].length, height: rows.length, costs, cellCosts },
    parts: yield* packCells(rows),
  };
}

export function* unpackGrid(json: unknown, parts: readonly Bytes[]): Work<unknown> {
  const { width, height, ...others } = v.parse(v.looseObject({ width: side, height: side }), json);
  return { rows: yield* unpackCells(width, height, parts), ...others };
}
