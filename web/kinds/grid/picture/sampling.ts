// Which cell each pixel of the raster shows, and in what colour.

import { type Bounds, clamp, type Frame } from "../../../canvas/frame.ts";
import { frontierLine, isWaiting, markColour, mixPixels, pixelOf } from "../../../canvas/paint/colour.ts";
import { colourTable, mostPixels, type Sampling } from "../../../canvas/paint/raster.ts";
import type { Palette } from "../../../canvas/palette.ts";
import { remember } from "../../../canvas/remember.ts";
import { Mark } from "../../../engine/contract.ts";
import type { Grid } from "../../../scene/types.ts";
import { grader, grades, groundColour, wallGrade } from "./terrain.ts";

/** A tone is a grade plus `grades` for each quarter of the pixel that is wall. */
const quarters = 4;
/** From this many pixels to a cell, cells have lines round them. */
export const outlinedScale = 6;

/** The cells in view. `right` and `bottom` are just past them. */
export function visibleCells({ rows }: Grid, { x, y, scale, width, height }: Frame): Bounds {
  return {
    left: clamp(Math.floor(-x / scale), 0, rows[0].length),
    right: clamp(Math.ceil((width - x) / scale), 0, rows[0].length),
    top: clamp(Math.floor(-y / scale), 0, rows.length),
    bottom: clamp(Math.ceil((height - y) / scale), 0, rows.length),
  };
}

/** Two cells for each of `pixels`, a quarter and three quarters of the way across it. */
function probes(first: number, cells: number, pixels: number): Int32Array {
  return new Int32Array(2 * pixels).map((_, at) => first + ((at + 0.5) * cells) / (2 * pixels));
}

const encoder = new TextEncoder();

/** Four probes to a pixel turn thin walls grey, where a single one would drop them. */
function sample(grid: Grid, xs: Int32Array, ys: Int32Array): Pick<Sampling, "nodes" | "tones"> {
  const width = grid.rows[0].length;
  const gradeAt = grader(grid);
  const nodes = new Int32Array((xs.length * ys.length) / 4);
  const tones = new Uint8Array(nodes.length);
  const codes = new Uint8Array(2 * width);
  for (let row = 0, at = 0; row < ys.length; row += 2) {
    encoder.encodeInto(grid.rows[ys[row]], codes);
    encoder.encodeInto(grid.rows[ys[row + 1]], codes.subarray(width));
    const rowStart = ys[row] * width;
    for (let column = 0; column < xs.length; column += 2, at++) {
      const x = xs[column];
      const next = xs[column + 1];
      const code = codes[x];
      if (code === codes[next] && code === codes[width + x] && code === codes[width + next]) {
        const grade = gradeAt(code, x, ys[row]);
        nodes[at] = rowStart + x;
        tones[at] = grade === wallGrade ? grades * quarters : grade;
        continue;
      }
      let walls = 0;
      for (let probe = 0; probe < quarters; probe++) {
        const across = xs[column + (probe & 1)];
        const down = ys[row + (probe >> 1)];
        const grade = gradeAt(codes[(probe >> 1) * width + across], across, down);
        if (grade === wallGrade) walls++;
        else {
          nodes[at] = down * width + across;
          tones[at] = grade;
        }
      }
      tones[at] += grades * walls;
    }
  }
  return { nodes, tones };
}

/** One pixel for each cell, or for each pixel of the screen where cells are smaller than that. */
export const samplingOf = remember((frame: Frame, grid: Grid): Sampling => {
  const { left, right, top, bottom } = visibleCells(grid, frame);
  const [across, down] = [right - left, bottom - top];
  const density = Math.min(1, frame.scale * frame.ratio, Math.sqrt(mostPixels(frame) / (across * down)));
  const [columns, rows] = [Math.ceil(across * density), Math.ceil(down * density)];
  const { x, y, scale } = frame;
  const box = { x: x + left * scale, y: y + top * scale, width: across * scale, height: down * scale };
  return { ...box, columns, rows, ...sample(grid, probes(left, across, columns), probes(top, down, rows)) };
});

function tableOf(palette: Palette, isOutlined: boolean): Uint32Array {
  const grounds = Array.from({ length: grades }, (_, grade) => pixelOf(groundColour(palette, grade)));
  const marks = Array.from({ length: 256 }, (_, mark) => {
    if (!isWaiting(mark)) return pixelOf(markColour(palette, mark));
    return pixelOf(isOutlined ? palette.floor : frontierLine(palette, mark));
  });
  const wall = pixelOf(palette.wall);
  const open = colourTable(grades, (grade, mark) => {
    // Terrain shows through the search, the more so where it cannot be hatched.
    const through = grade === 0 || isWaiting(mark) ? 0 : isOutlined ? 0.3 : 0.45;
    return mixPixels(marks[mark], grounds[grade], mark === Mark.unseen ? 1 : through);
  });
  const table = new Uint32Array(open.length * (quarters + 1)).fill(wall);
  table.set(open);
  for (let walled = 1; walled < quarters; walled++) {
    table.set(
      open.map((pixel) => mixPixels(pixel, wall, walled / quarters)),
      walled * open.length,
    );
  }
  return table;
}

const [plainTable, outlinedTable] = [remember(tableOf), remember(tableOf)];

export function gridColours(palette: Palette, frame: Frame): Uint32Array {
  return frame.scale >= outlinedScale ? outlinedTable(palette, true) : plainTable(palette, false);
}
