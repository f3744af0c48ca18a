// A grid on its way into and out of wasm.

import type { DraftHandle, MapHandle } from "#core";
import type { Core } from "../../engine/core.ts";
import type { Places } from "../../engine/places.ts";
import { inRuns, type Work } from "../../jobs/work.ts";
import { inputError, inputErrorAt } from "../../scene/input-error.ts";
import type { Cell, Grid, GridScene } from "../../scene/types.ts";
import { costAt } from "./cells.ts";

export function gridPlaces({ rows }: Grid): Places {
  const width = rows[0]?.length ?? 0;
  const height = rows.length;
  return {
    nodeCount: width * height,
    placeOf(node) {
      const y = (node / width) | 0;
      return [node - y * width, y];
    },
    nodeOf(place) {
      if (typeof place === "string" || place.length !== 2) return -1;
      const [x, y] = place;
      return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : -1;
    },
    whyMissing: (end, found) =>
      typeof found === "string" || found.length !== 2
        ? inputError("end-not-cell", { end, found })
        : inputErrorAt({ cell: found as Cell }, "end-off-map", { end, found, width, height }),
  };
}

function* cellCostsOf(grid: Grid, width: number): Work<Float64Array> {
  const costs = new Float64Array(width * grid.rows.length);
  for (let y = 0; y < grid.rows.length; y++) {
    for (let x = 0; x < width; x++) costs[y * width + x] = costAt(grid, x, y) ?? Infinity;
    if (y % 32 === 31) yield y / grid.rows.length;
  }
  return costs;
}

export function* makeGrid(core: Core, grid: Grid): Work<MapHandle> {
  const { rows, costs = {} } = grid;
  const width = rows[0]?.length ?? 0;
  if (grid.cellCosts) return core.makeGridOfCosts(yield* cellCostsOf(grid, width), width);
  const letters = new Uint8Array(width * rows.length);
  const encoder = new TextEncoder();
  yield* inRuns(
    rows.length,
    (first, end) => encoder.encodeInto(rows.slice(first, end).join(""), letters.subarray(first * width)),
    256,
  );
  yield;
  return core.makeGrid(letters, width, Object.keys(costs).join(""), Float64Array.from(Object.values(costs)));
}

export function gridOfDraft(draft: DraftHandle): GridScene {
  const { size, width, start, goal } = draft.header();
  const cells = draft.cells();
  const cell = (index: number): Cell => [index % width, Math.floor(index / width)];
  const rows = Array.from({ length: size / width }, (_, y) => cells.slice(y * width, (y + 1) * width));
  return { version: 1, grid: { rows }, start: cell(start), goal: cell(goal) };
}
