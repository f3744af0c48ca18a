import type { MapInput } from "../canvas/input/map-input.ts";
import type { Tool } from "../canvas/types.ts";
import type { WorldKind } from "../scene/table.ts";
import type { Scene } from "../scene/types.ts";
import { graphPage } from "./graph/page/index.ts";
import { gridPage } from "./grid/page/index.ts";
import { kindOf } from "./index.ts";
import type { SceneOf } from "./kind.ts";
import type { KindPage } from "./page.ts";
import { puzzlePage } from "./puzzle/page/index.ts";

const pages: Readonly<Record<WorldKind, KindPage>> = {
  grid: gridPage,
  graph: graphPage,
  puzzle: puzzlePage,
} satisfies { [Name in WorldKind]: KindPage<SceneOf<Name>> };

export function pageOf(scene: Scene): KindPage {
  return pages[kindOf(scene).name];
}

export function inputOf(scene: Scene): MapInput {
  return pageOf(scene).input(scene);
}

/** False for a tool that belongs only to other kinds. */
export function suitsTool(scene: Scene, tool: Tool): boolean {
  const has = ({ tools }: KindPage): boolean => tools.some(({ value }) => value === tool);
  return has(pageOf(scene)) || !Object.values(pages).some(has);
}
