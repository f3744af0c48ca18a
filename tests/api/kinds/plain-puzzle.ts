// A plain breadth-first search over boards, to hold the core against.
import { swapped } from "../../../web/kinds/puzzle/tiles.ts";
import type { Tiles } from "../../../web/scene/types.ts";

export function movesFrom(tiles: Tiles, width: number): Tiles[] {
  const blank = tiles.indexOf(0);
  const x = blank % width;
  return [blank - width, x < width - 1 ? blank + 1 : -1, blank + width, x > 0 ? blank - 1 : -1]
    .filter((to) => to >= 0 && to < tiles.length)
    .map((to) => swapped(tiles, blank, to));
}

/** By the board as text. */
export function trueCosts(goal: Tiles, width: number, most = Infinity): Map<string, number> {
  const costs = new Map([[String(goal), 0]]);
  for (const [key, cost] of costs) {
    if (cost === most) break;
    for (const next of movesFrom(tilesOf(key), width))
      if (!costs.has(String(next))) costs.set(String(next), cost + 1);
  }
  return costs;
}

export const tilesOf = (key: string): Tiles => key.split(",").map(Number);
