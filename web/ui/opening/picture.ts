// From a picture of a maze or a floor plan to rows of cells. No browser scales the picture, since each does so differently.
import { inRuns, type Work } from "../../jobs/work.ts";
import { inputError } from "../../scene/input-error.ts";
import { limits } from "../../scene/limits.ts";
import type { Cell } from "../../scene/types.ts";

/** A byte for each pixel, row by row. */
export interface Pixels {
  width: number;
  height: number;
  values: Uint8Array;
}

const usualSide = 200;
const stripRows = 128;

export function bitmapOf(file: File): Promise<ImageBitmap> {
  return createImageBitmap(file).catch(() => {
    throw inputError("bad-picture", { name: file.name });
  });
}

/** Lightness from 0 to 255. What is transparent counts as white paper. Closes the picture. */
export function* shadesOf(picture: ImageBitmap): Work<Pixels> {
  const { width, height } = picture;
  try {
    if (Math.max(width, height) > limits.pictureSide)
      throw inputError("picture-too-large", { limit: limits.pictureSide });
    const context = new OffscreenCanvas(width, stripRows).getContext("2d", { willReadFrequently: true });
    if (!context)
      throw Object.assign(new RangeError("Out of memory for the picture."), { code: "out-of-memory" });
    const values = new Uint8Array(width * height);
    const addStrip = (top: number, end: number): void => {
      context.fillStyle = "#fff";
      context.fillRect(0, 0, width, stripRows);
      context.drawImage(picture, 0, -top);
      const { data } = context.getImageData(0, 0, width, end - top);
      for (let at = 0; at < data.length; at += 4)
        values[top * width + at / 4] = 0.299 * data[at] + 0.587 * data[at + 1] + 0.114 * data[at + 2] + 0.5;
    };
    yield* inRuns(height, addStrip, stripRows);
    return { width, height, values };
  } finally {
    picture.close();
  }
}

/** 1 for each pixel that `isWall`. With `trims`, only the rectangle that holds all of those. */
export function* wallsOf(shades: Pixels, isWall: (shade: number) => boolean, trims: boolean): Work<Pixels> {
  const table = new Uint8Array(256).map((_, shade) => Number(isWall(shade)));
  const lines: Uint8Array[] = [];
  let [left, right, top, bottom] = [shades.width, 0, -1, 0];
  const addLine = (y: number): void => {
    const line = shades.values
      .subarray(y * shades.width, (y + 1) * shades.width)
      .map((shade) => table[shade]);
    lines.push(line);
    if (!line.includes(1)) return;
    [left, right] = [Math.min(left, line.indexOf(1)), Math.max(right, line.lastIndexOf(1) + 1)];
    [top, bottom] = [top < 0 ? y : top, y + 1];
  };
  yield* inRuns(shades.height, addLine, 1);
  if (!trims || top < 0) [left, right, top, bottom] = [0, shades.width, 0, shades.height];
  const [width, height] = [right - left, bottom - top];
  const values = new Uint8Array(width * height);
  for (let y = top; y < bottom; y++) values.set(lines[y].subarray(left, right), (y - top) * width);
  return { width, height, values };
}

/** Whether walls run round most of the edge, with floor inside. Scattered obstacles have no margin to trim. */
export function isFramed({ width, height, values }: Pixels): boolean {
  // A line that is drawn askew or with rounded corners is not all on the outermost pixels.
  const depth = Math.ceil(Math.min(width, height) / 100);
  const isWalled = (first: number, inwards: number): number =>
    Number(Array.from({ length: depth }, (_, step) => values[first + step * inwards]).includes(1));
  let walled = 0;
  for (let x = 0; x < width; x++) walled += isWalled(x, width) + isWalled((height - 1) * width + x, -width);
  for (let y = 0; y < height; y++) walled += isWalled(y * width, 1) + isWalled((y + 1) * width - 1, -1);
  return walled > width + height && values.includes(0);
}

/** Cells across: about 200 on the longer side, or as many more as keep the narrow passages open. */
export function usualWidth({ width, height, values }: Pixels): number {
  const gaps: number[] = [];
  for (let y = 0; y < height; y += Math.ceil(height / 97)) {
    for (let x = 0, wall = -1; x < width; x++) {
      if (!values[y * width + x]) continue;
      if (wall >= 0 && x - wall > 1) gaps.push(x - wall - 1);
      wall = x;
    }
  }
  // A tenth of the floor is in gaps no wider than this. Lettering has many gaps, but little floor.
  let floor = gaps.reduce((sum, gap) => sum + gap, 0) / 10;
  const narrow =
    gaps
      .sort((a, b) => a - b)
      .find((gap) => {
        floor -= gap;
        return floor <= 0;
      }) ?? Infinity;
  const longest = Math.max(width, height);
  const pixelsInCell = Math.max(1, longest / limits.gridSide, Math.min(longest / usualSide, narrow / 3));
  return Math.max(1, Math.floor(width / pixelsInCell + 1e-9));
}

/** A cell is a wall if any of it is, or without `keepsThin` if most of it is. */
export function* rowsOf(walls: Pixels, columns: number, count: number, keepsThin: boolean): Work<string[]> {
  const { width, height, values } = walls;
  const span = (cell: number, cells: number, pixels: number): number[] => {
    const first = Math.floor((cell * pixels) / cells);
    return [first, Math.max(first + 1, Math.floor(((cell + 1) * pixels) / cells))];
  };
  const spans = Array.from({ length: columns }, (_, column) => span(column, columns, width));
  const rows: string[] = [];
  const addRow = (row: number): void => {
    const [top, bottom] = span(row, count, height);
    const letters = spans.map(([left, right]) => {
      let dark = 0;
      for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) dark += values[y * width + x];
      return dark > (keepsThin ? 0 : ((bottom - top) * (right - left) - 1) / 2) ? "#" : ".";
    });
    rows.push(letters.join(""));
  };
  yield* inRuns(count, addRow, 1);
  return rows;
}

/** The middles of the two gaps in a maze's outer wall, if it has just two. */
export function gatesOf(rows: readonly string[]): { start: Cell; goal: Cell } | undefined {
  const [right, bottom] = [rows[0].length - 1, rows.length - 1];
  const column = (x: number): string => rows.map((row) => row[x]).join("");
  const middles = (side: string): number[] =>
    [...side.matchAll(/\.+/g)].map((gap) => gap.index + (gap[0].length >> 1));
  const gates = [
    ...middles(rows[0]).map((x): Cell => [x, 0]),
    ...middles(column(0)).map((y): Cell => [0, y]),
    ...middles(column(right)).map((y): Cell => [right, y]),
    ...middles(rows[bottom]).map((x): Cell => [x, bottom]),
  ];
  const hasCorners = [rows[0], rows[bottom]].every((row) => row[0] === "#" && row[right] === "#");
  return hasCorners && gates.length === 2 ? { start: gates[0], goal: gates[1] } : undefined;
}

/** The picture as a PGM file, which the reader of robots' maps takes. */
export function asPgm({ width, height, values }: Pixels): Promise<ArrayBuffer> {
  return new Blob([`P5 ${width} ${height} 255\n`, values as Uint8Array<ArrayBuffer>]).arrayBuffer();
}
