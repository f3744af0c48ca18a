// One map as something to look at. Each kind of world makes its own.

import type { NodeIndex } from "../engine/contract.ts";
import type { Column } from "../explain/description.ts";
import type { View } from "./camera.ts";
import type { Bounds, Frame, Point, Size } from "./frame.ts";
import type { Painting, Stage } from "./paint/painting.ts";
import type { LegendEntry } from "./swatches.ts";
import type { Coordinates, MapContents } from "./types.ts";

/** Numbers along a map's edges. */
export interface Rulers {
  /** The pixels that they take at the left and at the top of a frame. */
  roomIn(size: Size): Point;
  /** Call after the map is painted. */
  paint(painting: Painting, room: Point, coordinates: Coordinates): void;
}

export interface Board {
  /** What it is and how large, for screen readers. */
  label: string;
  bounds: Bounds;
  /** The usual distance between neighbouring nodes, in the map's units. */
  spacing: number;
  /** There is nothing to see or draw outside its bounds, and no edit but a new size moves them. */
  isBounded: boolean;
  /** How far one can zoom in, in pixels between neighbouring nodes. */
  widestSpacing: number;
  /** The width over the height that suits its frame. */
  aspect: number;
  /** The size of a still picture: large enough for the numbers of a small map, and for every node of a large one. */
  pictureSize(): Size;
  /** The view of the whole map. */
  fit(size: Size): View;
  stage(frame: Frame, contents: MapContents): Stage;
  /** The node at a pixel, or -1. */
  nodeAt(frame: Frame, contents: MapContents, pixel: Point): NodeIndex;
  paint(painting: Painting): void;
  rulers?: Rulers;

  /** What the map itself says of a node, such as "wall". `showsH` is true if the search's h is given beside it. */
  traitsOf(node: NodeIndex, showsH: boolean): string[];
  /** The most stops of a route that fit on a node's card. */
  longestRoute: number;
  hasRoundNodes: boolean;
  /** The legend's entry for where a search's numbers are written, if that is not plain to see. */
  numbersLegend?(columns: readonly Column[]): LegendEntry[];
  /** The legend's entries for the map itself. */
  groundLegend?(isHatched: boolean): LegendEntry[];
}
