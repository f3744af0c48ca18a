import type { Board } from "../canvas/board.ts";
import { recededPalette } from "../canvas/paint/colour.ts";
import { heatPalette } from "../canvas/paint/heat.ts";
import { hasEnded, type Painting } from "../canvas/paint/painting.ts";
import { sizeToFit, textWidth } from "../canvas/paint/surface.ts";
import { type Arranged, arrangeNodes } from "../canvas/tree/arrange.ts";
import { namedNodes } from "../canvas/tree/look.ts";
import type { TreePart } from "../engine/search-tree.ts";
import type { RecordedSearch } from "../explain/description.ts";
import { goalSet } from "../explain/tour.ts";
import type { WorldKind } from "../scene/table.ts";
import type { Scene } from "../scene/types.ts";
import { graphOutput } from "./graph/output.ts";
import { gridOutput } from "./grid/output.ts";
import { kindOf } from "./index.ts";
import type { SceneOf } from "./kind.ts";
import type { KindOutput } from "./output.ts";
import { puzzleOutput } from "./puzzle/output.ts";

const outputs: Readonly<Record<WorldKind, KindOutput>> = {
  grid: gridOutput,
  graph: graphOutput,
  puzzle: puzzleOutput,
} satisfies { [Name in WorldKind]: KindOutput<SceneOf<Name>> };

export function outputOf(scene: Scene): KindOutput {
  return outputs[kindOf(scene).name];
}

export function boardOf(scene: Scene): Board {
  return outputOf(scene).board(scene);
}

/** With the look that the search's kind gives its nodes. */
export function arrangeTree(search: RecordedSearch, part: TreePart, leastRoom?: number): Arranged {
  return arrangeNodes(search, part, outputOf(search.world.scene).treeNodes ?? namedNodes, leastRoom);
}

/** Whose map it is, and which of a search's states are on show. */
function paintCaption({ world, timeline, surface, frame, palette }: Painting): void {
  const left = timeline?.shownGoals;
  const states =
    left &&
    (left.length > 0
      ? `Showing the states with ${goalSet(world, timeline.plan, left)} left.`
      : "No goal is left. The numbers give the order of the visits.");
  const text = [states, world.scene.credit].filter(Boolean).join(" ").slice(0, 200);
  if (!text) return;
  const size = sizeToFit(text, frame.width - 12, left ? 13 : 11);
  const font = { size, colour: palette.ink, halo: palette.floor, align: "start" } as const;
  // An outline alone is hard to read on the walls round a maze.
  if (left)
    surface.fill(
      (pen) => pen.rect(0, frame.height - 2 * size, textWidth(text, size) + 12, 2 * size),
      palette.floor,
    );
  surface.text(text, 6, frame.height - size, font);
}

/** Paints one whole picture. The page and the exported files both come from here. */
export function paintMap(painting: Painting): void {
  let { palette } = painting;
  if (painting.overlay?.heat) palette = heatPalette(palette);
  else if (hasEnded(painting)) palette = recededPalette(palette);
  if (painting.timeline) painting.drawn?.add(hasEnded(painting) ? "ended" : "running");
  boardOf(painting.world.scene).paint({ ...painting, palette });
  paintCaption(painting);
}
