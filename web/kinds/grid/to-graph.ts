import type { World } from "../../engine/contract.ts";
import { mapEnds } from "../../scene/ends.ts";
import { inputError } from "../../scene/input-error.ts";
import { limits } from "../../scene/limits.ts";
import { algorithmTable, defaults } from "../../scene/table.ts";
import type { Cell, GraphEdge, GraphScene, GridScene, Options, Scene, Settings } from "../../scene/types.ts";
import { isOpen } from "./cells.ts";

/** True for a grid small enough for its graph to have a matrix. */
export function canBecomeGraph({ grid }: Scene): boolean {
  return grid !== undefined && grid.rows.length * grid.rows[0].length <= limits.matrixNodes;
}

/** The rules of movement are in the edges now, and the searches that need a grid become A*. */
function forGraph({ moves, corners, diagonalCost, neighbours, ...settings }: Settings): Settings {
  const needsGrid = settings.algorithm && !algorithmTable[settings.algorithm].worlds.includes("graph");
  return needsGrid ? { ...settings, algorithm: defaults.algorithm } : settings;
}

/** A node named "x,y" for each open cell, and an edge for each legal move. Undirected if all moves allow it. */
export function gridToGraph(world: World, options?: Options): GraphScene {
  const { grid, rules, searches, ...rest } = world.scene as GridScene;
  if (!grid || !canBecomeGraph(world.scene)) {
    throw inputError("too-large-for-graph", { limit: limits.matrixNodes });
  }
  const cells = Array.from({ length: world.nodeCount }, (_, node) => world.placeOf(node) as Cell);
  const open = cells.filter((cell) => isOpen(grid, cell));
  const arcs = open.flatMap((cell) =>
    world.moves(world.nodeOf(cell), options).map(({ node, cost }) => ({
      edge: { from: String(cell), to: String(cells[node]), cost } satisfies GraphEdge,
      isForward: node > world.nodeOf(cell),
    })),
  );
  const costs = new Map(arcs.map(({ edge }) => [`${edge.from} ${edge.to}`, edge.cost]));
  const directed = arcs.some(({ edge }) => costs.get(`${edge.to} ${edge.from}`) !== edge.cost);
  const scene: GraphScene = {
    ...rest,
    graph: {
      directed,
      nodes: open.map(([x, y]) => ({ id: `${x},${y}`, x, y })),
      edges: arcs.filter(({ isForward }) => directed || isForward).map(({ edge }) => edge),
    },
    ...(rules && { rules: forGraph(rules) }),
    ...(searches && { searches: searches.map(forGraph) }),
  };
  return mapEnds(scene, String);
}
