// What to offer when a search cannot run. The engine judges each offer, so none repeats its rules.

import { html, type TemplateResult } from "lit";
import type { Plan, World } from "../../engine/contract.ts";
import { descriptions } from "../../explain/index.ts";
import { clearGrid } from "../../kinds/grid/edits.ts";
import { isKind, kindOf } from "../../kinds/index.ts";
import { goalsOf } from "../../scene/ends.ts";
import type { Scene, Settings } from "../../scene/types.ts";
import { withSettings } from "../session/searches.ts";
import { isReady } from "../session/waiting.ts";
import type { Session } from "../session.ts";

export interface WayOut {
  label: string;
  act(): void;
}

export function wayButtons(ways: readonly WayOut[] = []): TemplateResult[] {
  return ways.map(
    ({ label, act }) => html` <button type="button" class="link" @click=${act}>${label}</button>`,
  );
}

const repairs: readonly [label: string, patch: Settings][] = [
  ["Move in 8 directions", { moves: 8 }],
  ["Never cut corners", { corners: undefined }],
  ["Let a diagonal cost √2", { diagonalCost: undefined }],
  ["Choose the heuristic automatically", { heuristic: undefined }],
  ["Set the weight to 1", { weight: undefined }],
  ["Test the goal when it is taken", { goalTest: undefined }],
  ["Remember visited nodes", { tree: undefined }],
  ["Search from one end", { bidirectional: undefined }],
  ["Store it as a list", { storage: undefined }],
  ["Use the usual tie rule", { ties: undefined }],
  ["Break ties in the usual way", { ties: undefined }],
  ["Use the usual neighbour order", { neighbours: undefined }],
  [
    "Use the usual rules",
    { moves: 8, corners: undefined, diagonalCost: undefined, heuristic: undefined, weight: undefined },
  ],
];

const withoutFrontier: Settings = { tree: undefined, mistake: undefined };

function runs(session: Session, scene: Scene, index: number): boolean {
  let world: World | undefined;
  try {
    world = session.world.withScene(scene);
    if (!isReady(world, world.optionsOf(index))) return false;
    world.plan(world.optionsOf(index));
    return true;
  } catch {
    return false;
  } finally {
    world?.dispose();
  }
}

/** For a search through every goal that has stopped at its limit. */
export function tourAdvice(session: Session, plan: Plan, index: number): WayOut[] {
  const strong = { algorithm: "astar", heuristic: undefined, tree: undefined } as const;
  const isStrong = plan.algorithm === "astar" && plan.estimate === "spanning-tree" && !plan.tree;
  const offers: [label: string, patch: Settings][] = [
    isStrong
      ? ["Settle for a dearer path", { weight: Math.min(1000, Math.floor(plan.weight) + 1) }]
      : ["Use A* with the spanning tree", strong],
    ["Raise the limit", { limit: 4 * (plan.limit || 1) }],
  ];
  return offers
    .filter(([, { algorithm = plan.algorithm }]) => session.view.algorithms.includes(algorithm))
    .map(([label, patch]) => ({ label, act: () => session.edit(withSettings(session.scene, index, patch)) }));
}

export function waysOut(session: Session, index: number): WayOut[] {
  const { scene, view } = session;
  const firstOf = (candidates: typeof repairs, base = scene): WayOut[] => {
    const found = candidates.find(([, patch]) => runs(session, withSettings(base, index, patch), index));
    return found ? [{ label: found[0], act: () => session.edit(withSettings(base, index, found[1])) }] : [];
  };
  const others = (["astar", "dijkstra", "bellman-ford"] as const)
    .filter((algorithm) => view.algorithms.includes(algorithm))
    .map((algorithm): [string, Settings] => [
      `Use ${descriptions[algorithm].name}`,
      { algorithm, bidirectional: undefined, ...(algorithm === "bellman-ford" && withoutFrontier) },
    ]);
  const lacking = scene.start === undefined ? "start" : goalsOf(scene).length === 0 ? "goal" : null;
  const placing = lacking && !view.locked && session.world.nodeCount > 0 && !kindOf(scene).makesStates;
  return [
    ...(placing ? [{ label: `Place the ${lacking}`, act: () => session.setView({ tool: lacking }) }] : []),
    ...firstOf(repairs),
    ...(isKind(scene, "grid") && !view.locked
      ? firstOf([["Clear the terrain", {}]], clearGrid(scene, "terrain"))
      : []),
    ...firstOf(others),
    ...firstOf([["End at any one goal", { visit: undefined }]]),
  ];
}
