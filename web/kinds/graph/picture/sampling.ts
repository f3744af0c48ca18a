// A graph too large to draw edge by edge: each pixel on an edge shows the state of the nearer end.

import type { Frame } from "../../../canvas/frame.ts";
import {
  frontierLine,
  isWaiting,
  markColour,
  mix,
  mixPixels,
  pixelOf,
} from "../../../canvas/paint/colour.ts";
import { colourTable, mostPixels, type Sampling } from "../../../canvas/paint/raster.ts";
import type { Palette } from "../../../canvas/palette.ts";
import { remember } from "../../../canvas/remember.ts";
import { Mark } from "../../../engine/contract.ts";
import type { Graph } from "../../../scene/types.ts";
import { geometryOf, isWayBack, sidesBeyond } from "../layout/geometry.ts";

/** A tone counts the edges through a pixel, up to this. */
const darkest = 4;
/** Past this many pixels of line the picture is solid anyway, so long edges are drawn dotted. */
const mostInk = 2_000_000;

export const samplingOf = remember((frame: Frame, graph: Graph): Sampling => {
  const geometry = geometryOf(graph);
  const { xs, ys, from, to } = geometry;
  const density = Math.min(frame.ratio, Math.sqrt(mostPixels(frame) / (frame.width * frame.height)));
  const [columns, rows] = [Math.ceil(frame.width * density), Math.ceil(frame.height * density)];
  const [left, top, scale] = [frame.x * density, frame.y * density, frame.scale * density];
  const sides = sidesBeyond(frame, graph);
  const nodes = new Int32Array(columns * rows);
  const tones = new Uint8Array(columns * rows);
  const plot = (x: number, y: number, node: number): void => {
    if (x < 0 || y < 0 || x >= columns || y >= rows) return;
    const at = (y | 0) * columns + (x | 0);
    nodes[at] = node;
    if (tones[at] < darkest) tones[at]++;
  };
  const fewSteps = Math.ceil(mostInk / from.length);
  for (let edge = 0, ink = 0; edge < from.length; edge++) {
    const a = from[edge];
    const b = to[edge];
    if (sides[a] & sides[b] || isWayBack(geometry, edge)) continue;
    const dx = (xs[b] - xs[a]) * scale;
    const dy = (ys[b] - ys[a]) * scale;
    const length = Math.max(Math.abs(dx), Math.abs(dy));
    if (length <= 1) continue;
    const steps = Math.min(length + 1, ink < mostInk ? 4 * (columns + rows) : fewSteps) | 0;
    const x = left + xs[a] * scale;
    const y = top + ys[a] * scale;
    ink += steps;
    for (let step = 1, share = 1 / steps; step < steps; step++) {
      plot(x + dx * step * share, y + dy * step * share, 2 * step < steps ? a : b);
    }
  }
  for (let node = 0; node < xs.length; node++) {
    if (sides[node] === 0) plot(left + xs[node] * scale, top + ys[node] * scale, node);
  }
  return { x: 0, y: 0, width: columns / density, height: rows / density, columns, rows, nodes, tones };
});

/** A mark's colour on a thin line or a small dot, where the pale fill of a cell would vanish. */
export function inkColour(palette: Palette, mark: number): string {
  if (isWaiting(mark)) return frontierLine(palette, mark);
  if (mark === Mark.unseen) return mix(palette.edge, palette.floor, 0.35);
  const deep = mark < Mark.backwardExpanded ? "expanded" : "backward-expanded";
  const strong = mix(
    palette[deep],
    deep === "expanded" ? palette.tree : palette.path,
    deep === "expanded" ? 0.9 : 0.4,
  );
  return mix(markColour(palette, mark), strong, 0.5 + (mark % Mark.shades) / Mark.shades / 2);
}

export const graphColours = remember((palette: Palette) => {
  const floor = pixelOf(palette.floor);
  const inks = Array.from({ length: 256 }, (_, mark) => pixelOf(inkColour(palette, mark)));
  return colourTable(darkest + 1, (tone, mark) => {
    const faintest = mark === Mark.unseen ? 0.4 : 0.75;
    return tone === 0 ? floor : mixPixels(floor, inks[mark], faintest + ((1 - faintest) * tone) / darkest);
  });
});
