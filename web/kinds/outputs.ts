import type { Board } from "../canvas/board.ts";
import { recededPalette } from "../canvas/paint/colour.ts";
import { heatPalette } from "../canvas/paint/heat.ts";
import { hasEnded, type Painting } from "../canvas/paint/painting.ts";
import type { WorldKind } from "../scene/table.ts";
import type { Scene } from "../scene/types.ts";
import { graphOutput } from "./graph/output.ts";
import { gridOutput } from "./grid/output.ts";
import { kindOf } from "./index.ts";
import type { SceneOf } from "./kind.ts";
import type { KindOutput } from "./output.ts";

const outputs: Readonly<Record<WorldKind, KindOutput>> = {
  grid: gridOutput,
  graph: graphOutput,
} satisfies { [Name in WorldKind]: KindOutput<SceneOf<Name>> };

export function outputOf(scene: Scene): KindOutput {
  return outputs[kindOf(scene).name];
}

export function boardOf(scene: Scene): Board {
  return outputOf(scene).board(scene);
}

/** Paints one whole picture. The page and the exported files both come from here. */
export function paintMap(painting: Painting): void {
  let { palette } = painting;
  if (painting.overlay?.heat) palette = heatPalette(palette);
  else if (hasEnded(painting)) palette = recededPalette(palette);
  if (painting.timeline) painting.drawn?.add(hasEnded(painting) ? "ended" : "running");
  boardOf(painting.world.scene).paint({ ...painting, palette });
}
