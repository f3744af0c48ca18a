// Ends for a map that came without them.

import type { World } from "../../engine/contract.ts";
import { descriptions } from "../../explain/index.ts";
import { defaults } from "../../scene/table.ts";
import type { Cell, Grid, Place, Scene } from "../../scene/types.ts";
import { searchesOf, settingsOf } from "../session/searches.ts";

/** Enough to cross most maps, and few enough not to hold up the page. */
const mostExpansions = 300_000;
const probes = [
  [0.5, 0.5],
  [0.25, 0.25],
  [0.75, 0.75],
  [0.75, 0.25],
  [0.25, 0.75],
] as const;

/** The place that a breadth-first search reaches last, and how many it reaches. */
async function farthest(world: World, from: Place): Promise<{ place: Place; reached: number }> {
  await new Promise((resume) => setTimeout(resume));
  const timeline = world.record({ algorithm: "bfs", start: from, goal: null });
  try {
    const { current, position } = timeline.seek(mostExpansions);
    return { place: current ?? from, reached: position };
  } finally {
    timeline.dispose();
  }
}

/** The first open cell in reading order from a point, given as shares of the width and height. */
function openCellFrom({ rows }: Grid, [across, down]: readonly [number, number]): Cell | undefined {
  for (let offset = 0; offset <= rows.length; offset++) {
    const y = (Math.floor(down * rows.length) + offset) % rows.length;
    const row = rows[y] ?? "";
    const from = offset === 0 ? Math.floor(across * row.length) : 0;
    const found = row.slice(from).search(/[^#]/);
    if (found >= 0) return [from + found, y];
  }
  return undefined;
}

async function chooseStart(world: World, goal: Place | undefined): Promise<Place | undefined> {
  const { grid, graph } = world.scene;
  if (graph) {
    const named = graph.nodes.find(({ id }) => /^(s|start|source)$/i.test(id));
    return named?.id ?? graph.edges.find(({ from }) => from !== goal)?.from ?? graph.nodes[0]?.id;
  }
  if (goal) return (await farthest(world, goal)).place;
  let best: { place: Place; reached: number } | undefined;
  for (const probe of probes) {
    const cell = openCellFrom(grid, probe);
    const sweep = cell && (await farthest(world, cell));
    if (sweep && sweep.reached > (best?.reached ?? 0)) best = sweep;
    if (best?.reached === mostExpansions) break;
  }
  return best?.place;
}

async function chooseGoal(world: World, start: Place): Promise<Place> {
  const others = world.scene.graph?.nodes.filter(({ id }) => id !== start) ?? [];
  // G and T are only letters in a graph that starts from A.
  const names = /^s$/i.test(String(start)) ? /^(g|t|goal|target)$/i : /^(goal|target)$/i;
  const meant = others.find(({ id }) => names.test(id)) ?? others.find(({ h }) => h === 0);
  return meant?.id ?? (await farthest(world, start)).place;
}

function needsGoal(scene: Scene): boolean {
  return searchesOf(scene).some(
    (_, index) => !descriptions[settingsOf(scene, index).algorithm ?? defaults.algorithm].runsWithoutGoal,
  );
}

/** The start and the goal that the world's scene lacks: far apart, and joined by a path where the map has any. */
export async function missingEnds(world: World): Promise<{ start?: Place; goal?: Place }> {
  const { scene } = world;
  const goal = scene.goal ?? scene.goals?.[0];
  const lacksGoal = goal === undefined && needsGoal(scene);
  if (scene.start !== undefined && !lacksGoal) return {};
  const { searches: _searches, rules: _rules, ...plain } = scene;
  const plainWorld = world.withScene(plain);
  try {
    const start = scene.start ?? (await chooseStart(plainWorld, goal));
    if (start === undefined) return {};
    return {
      ...(scene.start === undefined && { start }),
      ...(lacksGoal && { goal: await chooseGoal(plainWorld, start) }),
    };
  } finally {
    plainWorld.dispose();
  }
}
