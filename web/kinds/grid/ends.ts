// Where a grid's start and goals go, when they are typed or not given at all.

import type { Coordinates } from "../../explain/format.ts";
import { inputError } from "../../scene/input-error.ts";
import type { Cell, Grid, GridScene, Place } from "../../scene/types.ts";
import type { Sweep, WorldOf } from "../kind.ts";
import { formatCell, isOpen } from "./cells.ts";

/** Shares of the width and the height. */
const probes = [
  [0.5, 0.5],
  [0.25, 0.25],
  [0.75, 0.75],
  [0.75, 0.25],
  [0.25, 0.75],
] as const;

/** The first open cell in reading order from a point, given as shares of the width and height. */
export function openCellFrom({ rows }: Grid, [across, down]: readonly [number, number]): Cell | undefined {
  for (let offset = 0; offset <= rows.length; offset++) {
    const y = (Math.floor(down * rows.length) + offset) % rows.length;
    const row = rows[y] ?? "";
    const from = offset === 0 ? Math.floor(across * row.length) : 0;
    const found = row.slice(from).search(/[^#]/);
    if (found >= 0) return [from + found, y];
  }
  return undefined;
}

/** Far from the goal, or with none at the edge of the largest region that a few probes find. */
export async function chooseStart(
  { grid }: GridScene,
  goal: Place | undefined,
  sweep: Sweep,
): Promise<Place | undefined> {
  if (goal) return (await sweep(goal)).place;
  let best: Awaited<ReturnType<Sweep>> | undefined;
  for (const probe of probes) {
    const cell = openCellFrom(grid, probe);
    const region = cell && (await sweep(cell));
    if (region && region.reached > (best?.reached ?? 0)) best = region;
    if (best?.wasStopped) break;
  }
  return best?.place;
}

export function readLabel(world: WorldOf<GridScene>, text: string, coordinates: Coordinates): Cell {
  const numbers = /^[\s([]*(\d+)[\s,;]+(\d+)[\s)\]]*$/.exec(text)?.slice(1).map(Number);
  if (!numbers) throw inputError("typed-not-cell", { found: text });
  const [x, y] = coordinates === "xy" ? numbers : numbers.reverse();
  if (isOpen(world.scene.grid, [x, y])) return [x, y];
  const fault = world.nodeOf([x, y]) < 0 ? "typed-off-map" : "typed-wall";
  throw inputError(fault, { cell: formatCell([x, y], coordinates) });
}

export function readArgument(text: string, flag: string): Cell {
  const cell = text.match(/^\s*[([]?\s*(-?\d+)\s*,\s*(-?\d+)\s*[)\]]?\s*$/);
  if (!cell) throw inputError("flag-not-cell", { flag, found: text });
  return [Number(cell[1]), Number(cell[2])];
}
