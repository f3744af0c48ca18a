// How much A* expands with each heuristic, by the length of the solution.
import { Audit } from "../../engine/audit.ts";
import type { World } from "../../engine/contract.ts";
import { asPart, finish, type Work } from "../../jobs/work.ts";
import type { Options } from "../../scene/types.ts";

export const compared = ["misplaced", "manhattan", "conflicts"] as const;
export const boardsPerDepth = 100;
const deepest = 24;

/** Means over the boards of one depth, for each of `compared`. */
export interface DepthRow {
  depth: number;
  expanded: number[];
  branching: number[];
}

/** The b with 1 + b + … + b^depth = count. */
export function branchingFactor(count: number, depth: number): number {
  let [low, high] = [1, count];
  while (high - low > 1e-9) {
    const b = (low + high) / 2;
    if ((b ** (depth + 1) - 1) / (b - 1) < count) low = b;
    else high = b;
  }
  return low;
}

/** A row for each even depth. `world` gives a live world of the same puzzle each time. */
export function* sweepDepths(world: () => World, options: Options): Work<DepthRow[]> {
  const audit = yield* asPart(0, 0, Audit.of(world, { ...options, heuristic: "zero" }));
  try {
    const levels: number[][] = [];
    for (const [node, cost] of finish(audit.heat("true")).entries()) {
      if (cost > deepest) continue;
      levels[cost] ??= [];
      levels[cost].push(node);
    }
    const rows: DepthRow[] = [];
    let seed = 1;
    for (let depth = 2; levels[depth]; depth += 2) {
      const row = { depth, expanded: [0, 0, 0], branching: [0, 0, 0] };
      for (let count = 0; count < boardsPerDepth; count++) {
        seed = (seed * 48_271) % 2_147_483_647;
        const start = audit.world.placeOf(levels[depth][seed % levels[depth].length]);
        for (const [at, heuristic] of compared.entries()) {
          const { expanded } = audit.world.solve({ start, heuristic });
          row.expanded[at] += expanded / boardsPerDepth;
          row.branching[at] += branchingFactor(expanded, depth) / boardsPerDepth;
        }
        // Each row takes about twice as long as the last.
        yield 2 ** ((depth + (2 * count) / boardsPerDepth - levels.length - 1) / 2);
      }
      rows.push(row);
    }
    return rows;
  } finally {
    audit.dispose();
  }
}
