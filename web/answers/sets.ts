// The maps of a set of worksheets: small, all different, and of the scene's own kind.
import type { Plan, World } from "../engine/contract.ts";
import { smallGraph } from "../engine/generate.ts";
import { problemFor } from "../engine/practice.ts";
import { descriptions } from "../explain/algorithms/index.ts";
import type { Work } from "../jobs/work.ts";
import { withHills } from "../kinds/graph/hills.ts";
import { hasNegativeCost, isKind, kindOf, mapOf } from "../kinds/index.ts";
import { inputError } from "../scene/input-error.ts";
import { personalSteps } from "../scene/practice.ts";
import type { Options, Scene } from "../scene/types.ts";
import { hasFrontier } from "./steps.ts";

export interface WorksheetSet {
  versions: number;
  seed: number;
  /** About how many expansions each search takes. For a search with no frontier, the nodes of each graph. */
  steps?: number;
}

export const usualSet = { versions: 30, seed: 1 };
export const usualSteps = (plan: Plan): number => (hasFrontier(plan) ? 7 : 5);
export const setRanges = {
  versions: { least: 1, most: 100 },
  seed: { least: 0, most: 2 ** 32 - 1 },
  steps: personalSteps,
};

/** Tries for each sheet at a map that no earlier one has, and on which the search changes its mind. */
const mostTries = 40;

/** A search with no frontier reads all of a graph, so its work goes by the number of nodes. */
function wholeGraph(world: World, plan: Plan, nodes: number, seed: number): Scene {
  const { scene } = world;
  const hasNegative = hasNegativeCost(scene);
  // Undirected, every sheet's answer would be a negative cycle.
  const isDirected = hasNegative || (isKind(scene, "graph") && scene.graph.directed === true);
  const plain = smallGraph(world, nodes, seed, isDirected);
  const { graph, start, goal } = hasNegative ? withHills(plain) : plain;
  return {
    version: 1,
    graph,
    ...(plan.start >= 0 && { start }),
    ...(plan.goals.length > 0 && { goal }),
  };
}

/** A search on a graph that could replace a route by a cheaper one, and never does, asks little. */
function isDull(model: World, plan: Plan, scene: Scene): boolean {
  const { finds, canBePractised, sweeps } = descriptions[plan.algorithm];
  const kind = kindOf(scene);
  const canImprove = sweeps === "edges" || (finds === "cheapest" && canBePractised && !plan.tree);
  if (!canImprove || !kind.hasNames) return false;
  const world = model.withScene(scene);
  const timeline = world.record();
  timeline.record(1000);
  const nodes = Array.from({ length: world.nodeCount }, (_, node) => node);
  const improves = nodes.some((node) => timeline.history(node).length > 1);
  timeline.dispose();
  world.dispose();
  return !improves;
}

/** Sheet n has the same map however many sheets follow it. */
export function* mapsOf(world: World, options: Options, set: WorksheetSet): Work<Scene[]> {
  const plan = world.plan(options);
  const { versions, seed, steps = usualSteps(plan) } = set;
  const { title: _ofThatMap, rules, ...scene } = world.scene;
  // A personal problem is sized by its expansions, so Dijkstra stands in for a search that has none.
  const sizing: Options = hasFrontier(plan) ? options : { ...options, algorithm: "dijkstra" };
  const model = world.withScene({
    ...scene,
    rules,
    searches: [sizing],
    practice: { version: 1, personal: { seed, steps } },
  });
  const make = (sheet: number, tried: number): Scene => ({
    ...(!hasFrontier(plan) && isKind(world.scene, "graph")
      ? wholeGraph(world, plan, steps, (Math.imul(seed, 1_000_003) + sheet * mostTries + tried) >>> 0)
      : problemFor(model, `sheet ${sheet}, try ${tried + 1}`)),
    rules,
    searches: [options],
  });
  const maps = new Map<string, Scene>();
  try {
    while (maps.size < versions) {
      let chosen: [string, Scene] | undefined;
      for (let tried = 0; tried < mostTries; tried++) {
        const made = make(maps.size + 1, tried);
        const key = JSON.stringify([mapOf(made), made.start, made.goal]);
        yield maps.size / versions;
        if (maps.has(key) || hasNegativeCost(made) !== hasNegativeCost(world.scene)) continue;
        chosen = [key, made];
        if (!isDull(model, plan, made)) break;
      }
      if (!chosen) throw inputError("too-few-maps", { found: maps.size });
      maps.set(...chosen);
    }
  } finally {
    model.dispose();
  }
  return [...maps.values()];
}
