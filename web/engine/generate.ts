// Seeded maps as scenes. One kind, size and seed give the same scene everywhere.

import { graphOfDraft } from "../kinds/graph/core.ts";
import { gridOfDraft } from "../kinds/grid/core.ts";
import { inputError } from "../scene/input-error.ts";
import { graphKinds, gridKinds } from "../scene/table.ts";
import type { GraphScene, Scene } from "../scene/types.ts";
import type { World } from "./contract.ts";
import { loadCore } from "./core.ts";
import { takeDraft } from "./draft.ts";
import { inCore } from "./world.ts";

export { graphKinds, gridKinds };
export type GeneratorKind = (typeof gridKinds)[number] | (typeof graphKinds)[number];

export const generatorLabels: Record<GeneratorKind, string> = {
  maze: "Perfect maze",
  braided: "Braided maze",
  rooms: "Rooms",
  caves: "Caves",
  scatter: "Scattered walls",
  terrain: "Rolling terrain",
  graph: "Random graph",
  roads: "Road network",
};

export interface GeneratorOptions {
  width?: number;
  height?: number;
  nodes?: number;
  /** Only for `graph`. */
  directed?: boolean;
  seed?: number;
}

/** A map with a start and a goal that are joined. */
export async function generate(kind: GeneratorKind, options: GeneratorOptions = {}): Promise<Scene> {
  const { width = 41, height = 25, nodes = kind === "roads" ? 1000 : 12, seed = 1 } = options;
  for (const [name, value] of Object.entries({ width, height, nodes, seed })) {
    if (value !== value >>> 0) throw inputError("bad-generator-number", { option: name, found: value });
  }
  const kinds: readonly string[] = kind === "graph" || kind === "roads" ? graphKinds : gridKinds;
  const index = kinds.indexOf(kind);
  if (index < 0) throw inputError("unknown-generator", { found: kind });
  const core = await loadCore();
  const name = kind === "roads" ? (node: number) => String(node + 1) : core.letterName;
  const directed = kind === "graph" && options.directed === true;
  const map =
    kinds === graphKinds
      ? takeDraft(core.generateGraph(index, nodes, seed), (draft) => graphOfDraft(draft, name, directed))
      : takeDraft(core.generateGrid(index, width, height, seed), gridOfDraft);
  return { ...map, title: `${generatorLabels[kind]} ${seed}` };
}

/** As `generate("graph")`, for a caller whose world shows that the core is loaded. */
export function smallGraph(world: World, nodes: number, seed: number, directed: boolean): GraphScene {
  const { core } = inCore(world);
  const draft = core.generateGraph(graphKinds.indexOf("graph"), nodes, seed);
  return takeDraft(draft, () => graphOfDraft(draft, core.letterName, directed)) as GraphScene;
}
