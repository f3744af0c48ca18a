// A graph with no path may only have been read with the wrong direction.
import { atOnce, type Work } from "../jobs/work.ts";
import { isKind } from "../kinds/index.ts";
import { InputError } from "../scene/input-error.ts";
import type { Reading } from "../scene/reading.ts";
import type { Options, Scene } from "../scene/types.ts";
import type { Run } from "./contract.ts";
import { createWorld } from "./world.ts";

function* costOf(run: Run): Work<number | null> {
  try {
    for (; ; yield) {
      const result = run.advance(5000);
      if (result) return result.cost;
    }
  } finally {
    run.dispose();
  }
}

/** The lowest cost if the file were read as undirected. `null` if it cannot be, or if that is no help. */
export async function costBothWays(
  scene: Scene,
  reading: Reading,
  options: Options,
  pace = atOnce,
): Promise<number | null> {
  const isOffered = reading.alternatives.some((choice) => choice.options.directed === false);
  if (!isOffered || !isKind(scene, "graph") || !scene.graph.directed) return null;
  const costs: (number | null)[] = [];
  for (const directed of [true, false]) {
    const world = await createWorld({ ...scene, graph: { ...scene.graph, directed } }, pace);
    try {
      costs.push(await pace.run(costOf(world.run(world.cheapestOptions(options)))));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    } finally {
      world.dispose();
    }
    // A search may also miss a path that is there.
    if (costs[0] !== null) return null;
  }
  return costs[1] ?? null;
}
