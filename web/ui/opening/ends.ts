// Ends for a map that came without them.

import type { World } from "../../engine/contract.ts";
import { descriptions } from "../../explain/index.ts";
import type { Pace, Work } from "../../jobs/work.ts";
import { hasNegativeCost, kindOf } from "../../kinds/index.ts";
import type { Sweep } from "../../kinds/kind.ts";
import { defaults } from "../../scene/table.ts";
import type { Place, Scene, Settings } from "../../scene/types.ts";
import { searchesOf, settingsOf } from "../session/searches.ts";

/** Enough to cross most maps, and few enough not to keep the user waiting. */
const mostExpansions = 300_000;

function* farthest(world: World, from: Place): Work<Awaited<ReturnType<Sweep>>> {
  // BFS refuses negative costs. The faulty Dijkstra takes them, and still reaches each node once.
  const search: Settings = hasNegativeCost(world.scene)
    ? { algorithm: "dijkstra", mistake: "negative-costs", limit: mostExpansions }
    : { algorithm: "bfs" };
  const timeline = world.record({ ...search, start: from, goal: null });
  try {
    while (timeline.recorded < mostExpansions && !timeline.record(1024))
      yield timeline.recorded / mostExpansions;
    const { current, position } = timeline.seek(mostExpansions);
    return { place: current ?? from, reached: position, wasStopped: position === mostExpansions };
  } finally {
    timeline.dispose();
  }
}

function needsGoal(scene: Scene): boolean {
  return searchesOf(scene).some(
    (_, index) => !descriptions[settingsOf(scene, index).algorithm ?? defaults.algorithm].runsWithoutGoal,
  );
}

/** The start and the goal that the world's scene lacks: far apart, and joined by a path where the map has any. */
export async function missingEnds(world: World, pace: Pace): Promise<{ start?: Place; goal?: Place }> {
  const { scene } = world;
  const goal = scene.goal ?? scene.goals?.[0];
  const lacksGoal = goal === undefined && needsGoal(scene);
  if (scene.start !== undefined && !lacksGoal) return {};
  const { searches: _searches, rules: _rules, ...plain } = scene;
  const plainWorld = world.withScene(plain);
  try {
    const kind = kindOf(scene);
    const sweep: Sweep = (from) => pace.run(farthest(plainWorld, from), "Choosing the ends");
    const start = scene.start ?? (await kind.chooseStart(scene, goal, sweep));
    if (start === undefined) return {};
    return {
      ...(scene.start === undefined && { start }),
      ...(lacksGoal && { goal: kind.impliedGoal?.(scene, start) ?? (await sweep(start)).place }),
    };
  } finally {
    plainWorld.dispose();
  }
}
