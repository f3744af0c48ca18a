// What differs between a grid and a graph, for all that looks at a map without caring which it is.
import type { NodeIndex } from "../engine/contract.ts";
import { geometryOf } from "../kinds/graph/layout/geometry.ts";
import { drawingOf, smallGraph } from "../kinds/graph/picture/drawing.ts";
import { paintGraph } from "../kinds/graph/picture/paint.ts";
import { gridStage, paintGrid } from "../kinds/grid/picture/paint.ts";
import type { Graph, Grid, Scene } from "../scene/types.ts";
import type { View } from "./camera.ts";
import {
  type Bounds,
  clamp,
  distance,
  type Frame,
  fitView,
  type Point,
  type Size,
  toMap,
  toScreen,
} from "./frame.ts";
import { heatPalette } from "./paint/heat.ts";
import type { Painting, Stage } from "./paint/painting.ts";
import type { MapContents } from "./types.ts";

export interface Board {
  bounds: Bounds;
  /** The usual distance between neighbouring nodes, in the map's units. */
  spacing: number;
  /** True for a grid, outside which there is nothing to see or draw. */
  isBounded: boolean;
  /** The view of the whole map. */
  fit(size: Size): View;
  stage(frame: Frame, contents: MapContents): Stage;
  /** The node at a pixel, or -1. */
  nodeAt(frame: Frame, contents: MapContents, pixel: Point): NodeIndex;
  paint(painting: Painting): void;
}

function gridBoard(grid: Grid): Board {
  const bounds = { left: 0, top: 0, right: grid.rows[0].length, bottom: grid.rows.length };
  return {
    bounds,
    spacing: 1,
    isBounded: true,
    fit: (size) => fitView(bounds, size, [0, 0], 110),
    stage: (frame) => gridStage(grid, frame),
    nodeAt(frame, _, pixel) {
      const [x, y] = toMap(frame, pixel).map(Math.floor);
      return x >= 0 && y >= 0 && x < bounds.right && y < bounds.bottom ? y * bounds.right + x : -1;
    },
    paint: (painting) => paintGrid(painting, grid),
  };
}

function graphBoard(graph: Graph): Board {
  const { xs, ys, bounds, spacing } = geometryOf(graph);
  return {
    bounds,
    spacing,
    isBounded: false,
    fit(size) {
      if (xs.length > smallGraph) return fitView(bounds, size, [16, 16], 200 / spacing);
      const padding: Point = [clamp(size.width * 0.09, 34, 80), clamp(size.height * 0.11, 36, 64)];
      // A few nodes far apart are left room to draw between; a lone one, room all round.
      return fitView(bounds, size, padding, (xs.length < 2 ? 140 : xs.length < 3 ? 560 : 220) / spacing);
    },
    stage: (frame, contents) => drawingOf(graph, frame, contents),
    nodeAt(frame, contents, pixel) {
      const [x, y] = toMap(frame, pixel);
      let [nearest, least] = [-1, Infinity];
      for (let node = 0; node < xs.length; node++) {
        const squared = (xs[node] - x) ** 2 + (ys[node] - y) ** 2;
        if (squared <= least) [nearest, least] = [node, squared];
      }
      const { pointOf, radius } = drawingOf(graph, frame, contents);
      return nearest >= 0 && distance(pointOf(nearest), pixel) <= Math.max(radius + 3, 12) ? nearest : -1;
    },
    paint: (painting) => paintGraph(painting, graph),
  };
}

export function boardOf({ grid, graph }: Scene): Board {
  return grid ? gridBoard(grid) : graphBoard(graph);
}

/** Paints one whole picture. The page and the exported files both come from here. */
export function paintMap(painting: Painting): void {
  const palette = painting.overlay?.heat ? heatPalette(painting.palette) : painting.palette;
  boardOf(painting.world.scene).paint({ ...painting, palette });
}

/** The frame's pixels that lie outside a grid: above, right, below and left of it. A graph has no outside. */
export function marginsOf({ bounds, isBounded }: Board, frame: Frame): number[] {
  if (!isBounded) return [0, 0, 0, 0];
  const [right, bottom] = toScreen(frame, [bounds.right, bounds.bottom]);
  return [frame.y, frame.width - right, frame.height - bottom, frame.x].map((margin) =>
    Math.max(0, Math.round(margin)),
  );
}

/** The width over the height that suits a map's frame. */
export function aspectOf({ grid, graph }: Scene): number {
  if (grid) return grid.rows[0].length / grid.rows.length;
  const { bounds, spacing } = geometryOf(graph);
  return clamp((bounds.right - bounds.left + spacing) / (bounds.bottom - bounds.top + spacing), 1, 2.2);
}
