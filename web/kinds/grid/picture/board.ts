import type { Board } from "../../../canvas/board.ts";
import { clamp, fitView, toMap } from "../../../canvas/frame.ts";
import { formatNumber } from "../../../explain/format.ts";
import type { Grid } from "../../../scene/types.ts";
import { costAt } from "../cells.ts";
import { cornerEntries, groundEntries } from "./legend.ts";
import { gridStage, paintGrid } from "./paint.ts";
import { gridRulers } from "./rulers.ts";

/** The legend of a still picture needs this width. */
const narrowest = 240;

export function gridBoard(grid: Grid): Board {
  const bounds = { left: 0, top: 0, right: grid.rows[0].length, bottom: grid.rows.length };
  return {
    label: `Grid of ${bounds.right} by ${bounds.bottom} cells`,
    bounds,
    spacing: 1,
    isBounded: true,
    widestSpacing: 130,
    aspect: bounds.right / bounds.bottom,
    pictureSize() {
      const longest = Math.max(bounds.right, bounds.bottom);
      const cell = clamp(Math.floor(1440 / longest), Math.min(1, 1200 / longest), 56);
      return {
        width: Math.max(narrowest, Math.ceil(bounds.right * cell)),
        height: Math.ceil(bounds.bottom * cell),
      };
    },
    fit: (size) => fitView(bounds, size, [0, 0], 110),
    stage: (frame) => gridStage(grid, frame),
    nodeAt(frame, _, pixel) {
      const [x, y] = toMap(frame, pixel).map(Math.floor);
      return x >= 0 && y >= 0 && x < bounds.right && y < bounds.bottom ? y * bounds.right + x : -1;
    },
    paint: (painting) => paintGrid(painting, grid),
    rulers: gridRulers(grid),

    traitsOf(node) {
      const cost = costAt(grid, node % bounds.right, Math.floor(node / bounds.right));
      return cost === undefined ? ["wall"] : cost === 1 ? [] : [`cost ${formatNumber(cost)}`];
    },
    longestRoute: 4,
    hasRoundNodes: false,
    numbersLegend: cornerEntries,
    groundLegend: (isHatched) => groundEntries(grid, isHatched),
  };
}
