// Large maps are painted pixel by pixel, so that a frame costs the same however many nodes are in view.
import { Mark } from "../../engine/contract.ts";
import type { Frame, Point } from "../frame.ts";
import { frontierLine, pixelOf } from "./colour.ts";
import { type Painting, shownSearch } from "./painting.ts";
import type { Box } from "./surface.ts";

/** What lies under each pixel. It depends on the map and the view, but not on the search. */
export interface Sampling extends Box {
  columns: number;
  rows: number;
  nodes: Int32Array;
  /** What kind of ground it is: a row of the colour table. */
  tones: Uint8Array;
}

/** More pixels than this are too slow to fill in each frame. A moving view must also sample them anew. */
export function mostPixels({ isMoving }: Frame): number {
  return isMoving ? 170_000 : 1_600_000;
}

let scratch = new Uint32Array(0);

/** The pixel for each tone and mark. */
export function colourTable(tones: number, pixel: (tone: number, mark: number) => number): Uint32Array {
  return new Uint32Array(tones * 256).map((_, index) => pixel(index >> 8, index & 0xff));
}

/** Eight shades of age in place of 64. */
function withFewShades(table: Uint32Array): Uint32Array {
  return table.map((pixel, index) => ((index & 0xff) < Mark.expanded ? pixel : table[(index & ~7) + 4]));
}

/** Where the nodes of the frontier are, for each of its marks. */
type Stamps = readonly { mark: number; points: Point[] }[];

/** It calls into the engine, so ask before the marks. */
export function stampsOf(painting: Painting, pointOf: (node: number) => Point): Stamps {
  return [Mark.frontier, Mark.backwardFrontier].map((mark) => ({
    mark,
    points: Array.from(shownSearch(painting)?.waitingNodes(mark === Mark.backwardFrontier) ?? [], (node) =>
      pointOf(node),
    ),
  }));
}

/** The frontier is stamped on top, since it may be too thin to be under any pixel. */
export function paintRaster(
  { surface, palette }: Painting,
  sampling: Sampling,
  marks: Uint8Array | null,
  colours: Uint32Array,
  stamps: Stamps,
): void {
  const { nodes, tones } = sampling;
  if (tones.length === 0) return;
  if (scratch.length < tones.length) scratch = new Uint32Array(tones.length);
  const pixels = scratch;
  const table = surface.paysForShades && tones.length > 20_000 ? withFewShades(colours) : colours;
  if (marks)
    for (let at = 0; at < tones.length; at++) pixels[at] = table[(tones[at] << 8) | marks[nodes[at]]];
  else for (let at = 0; at < tones.length; at++) pixels[at] = table[tones[at] << 8];
  for (const { mark, points } of stamps) {
    const pixel = pixelOf(frontierLine(palette, mark));
    for (const point of points) stamp(sampling, point, pixel);
  }
  surface.raster({ ...sampling, pixels });
}

/** A dot two CSS pixels wide. */
function stamp({ x, y, width, columns, rows }: Sampling, point: Point, pixel: number): void {
  const density = columns / width;
  const side = Math.max(1, Math.round(2 * density));
  const left = Math.round((point[0] - x) * density - side / 2);
  const top = Math.round((point[1] - y) * density - side / 2);
  for (let row = Math.max(0, top); row < Math.min(rows, top + side); row++) {
    for (let column = Math.max(0, left); column < Math.min(columns, left + side); column++) {
      scratch[row * columns + column] = pixel;
    }
  }
}
