// Lines of equal f through the expanded cells, by marching squares.

import { clamp, isInside, type Point, toScreen } from "../../../canvas/frame.ts";
import { bandOf, levelsOf } from "../../../canvas/paint/levels.ts";
import { brief, type Painting } from "../../../canvas/paint/painting.ts";
import type { Visit } from "../../../engine/contract.ts";
import type { Grid } from "../../../scene/types.ts";
import { visibleCells } from "./sampling.ts";

/** Twice as many as there should be, for values that the levels' sample missed. */
const mostBands = 30;
const corners: Point[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/** The f of the waiting cells among `visits` closes the outermost contour. */
export function paintContours(painting: Painting, grid: Grid, keys: Float32Array, visits: Visit[]): void {
  const { surface, frame, palette, overlay, layers } = painting;
  const levels = levelsOf(keys);
  if (!levels) return;
  const { interval } = levels;
  // Between whole numbers a contour runs half way, clear of the numbers in the cells.
  const lift = levels.isWhole ? 0.5 : 0;
  const lastBand = Math.floor(levels.most / interval + 1e-3);
  const waiting = new Map(visits.filter(({ takenAt }) => takenAt === null).map(({ node, f }) => [node, f]));
  const width = grid.rows[0].length;
  const stride = Math.ceil(4 / frame.scale);
  const { left, right, top, bottom } = visibleCells(grid, frame);
  const first = (edge: number): number => Math.max(0, Math.floor(edge / stride - 1) * stride);
  const [lastX, lastY] = [Math.min(right, width - stride), Math.min(bottom, grid.rows.length - stride)];
  const highest = new Map<number, Point>();
  const values = new Float64Array(4);

  /** Where the contour crosses the sides of the shape that the square's expanded corners make. */
  function crossings(x: number, y: number, band: number): Point[] {
    const known = [0, 1, 2, 3].filter((corner) => !Number.isNaN(values[corner]));
    return known.flatMap((a, index): Point[] => {
      const b = known[(index + 1) % known.length];
      if (bandOf(values[a], interval) <= band === bandOf(values[b], interval) <= band) return [];
      const share = clamp((band * interval + lift - values[a]) / (values[b] - values[a]), 0, 1);
      const along = (axis: number): number =>
        (corners[a][axis] * (1 - share) + corners[b][axis] * share) * stride;
      return [toScreen(frame, [x + 0.5 + along(0), y + 0.5 + along(1)])];
    });
  }

  surface.stroke(
    (pen) => {
      for (let y = first(top); y < lastY; y += stride) {
        for (let x = first(left); x < lastX; x += stride) {
          let least = Infinity;
          let most = -Infinity;
          let known = 0;
          for (let corner = 0; corner < 4; corner++) {
            const node = (y + corners[corner][1] * stride) * width + x + corners[corner][0] * stride;
            const value = waiting.size > 0 ? (waiting.get(node) ?? keys[node]) : keys[node];
            values[corner] = value;
            if (Number.isNaN(value)) continue;
            least = Math.min(least, value);
            most = Math.max(most, value);
            known++;
          }
          if (known < 3) continue;
          const [low, high] = [bandOf(least, interval), bandOf(most, interval)];
          // A leap between cells that are not neighbours is a wall that the stride stepped over.
          if (stride > 1 && high - low > 2) continue;
          for (let band = Math.max(low, lastBand - mostBands); band < high && band <= lastBand; band++) {
            for (const [index, point] of crossings(x, y, band).entries()) {
              if (index % 2 === 0) pen.moveTo(...point);
              else pen.lineTo(...point);
              const isHigher = point[1] < (highest.get(band)?.[1] ?? Infinity);
              if (isHigher && isInside(frame, ...point, -12)) highest.set(band, point);
            }
          }
        }
      }
    },
    { colour: palette.tree, width: frame.scale < 8 ? 1 : 1.75 },
  );

  const labelled: Point[] = [];
  for (const [band, [x, y]] of overlay?.hideNumbers || (layers.numbers && frame.scale >= 24) ? [] : highest) {
    if (labelled.some((other) => Math.abs(other[0] - x) < 34 && Math.abs(other[1] - y) < 13)) continue;
    labelled.push([x, y]);
    surface.text(brief(band * interval), x, y, {
      size: 11,
      colour: palette.tree,
      bold: true,
      halo: palette.floor,
    });
  }
}
