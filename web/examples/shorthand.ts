// Short ways to write the examples' maps.
import type { Cell, GraphScene, GridScene } from "../scene/types.ts";

/** Rows of a text grid, with S and G on open cells. */
export function grid(...rows: string[]): GridScene {
  const cellOf = (letter: string): Cell => {
    const y = rows.findIndex((row) => row.includes(letter));
    return [rows[y].indexOf(letter), y];
  };
  return {
    version: 1,
    grid: { rows: rows.map((row) => row.replace(/[SG]/g, ".")) },
    start: cellOf("S"),
    goal: cellOf("G"),
  };
}

type Town = readonly [id: string, x: number, y: number, h?: number];

/**
 * An undirected graph from its first node to the goal. The positions only say where to draw.
 * Roads are written as "S-A 2", and the start of an id is enough.
 */
export function roads(towns: readonly Town[], edges: string, goal: string): GraphScene {
  const idOf = (prefix: string): string => towns.find(([id]) => id.startsWith(prefix))?.[0] ?? prefix;
  return {
    version: 1,
    graph: {
      directed: false,
      nodes: towns.map(([id, x, y, h]) => ({ id, ...(h !== undefined && { h }), drawnAt: [x, y] })),
      edges: [...edges.matchAll(/(\w+)-(\w+) (-?\d+)/g)].map(([, from, to, cost]) => ({
        from: idOf(from),
        to: idOf(to),
        cost: Number(cost),
      })),
    },
    start: towns[0][0],
    goal,
  };
}
