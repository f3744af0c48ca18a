// What painters draw on: a canvas or an SVG file. All lengths are in CSS pixels.
import type { Point } from "../frame.ts";

export interface Pen {
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  rect(x: number, y: number, width: number, height: number): void;
  circle(x: number, y: number, radius: number): void;
}

export type Shape = (pen: Pen) => void;

export interface Stroke {
  colour: string;
  width: number;
  alpha?: number;
  /** Dashes of no length are round dots. */
  dash?: readonly number[];
}

export interface Font {
  size: number;
  colour: string;
  bold?: boolean;
  /** The colour of an outline that keeps the text clear of lines. */
  halo?: string;
  /** The default is the middle. Text is always centred on its y. */
  align?: "start" | "end";
  /** Clockwise about its x and y, in radians. */
  angle?: number;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Opaque pixels, stretched over the box. Each is 0xAABBGGRR, which in memory is the RGBA of ImageData. */
export interface Raster extends Box {
  columns: number;
  rows: number;
  pixels: Uint32Array<ArrayBuffer>;
}

export interface Surface {
  /** Each change of colour along a raster's row adds to the size of what is made. */
  readonly paysForShades?: boolean;
  fill(shape: Shape, colour: string): void;
  stroke(shape: Shape, stroke: Stroke): void;
  /** Fills with rising diagonal lines, `gap` apart. */
  hatch(shape: Shape, colour: string, gap: number): void;
  text(text: string, x: number, y: number, font: Font): void;
  raster(raster: Raster): void;
}

export const fontFamily = 'Inter, system-ui, -apple-system, "Segoe UI", Roboto, sans-serif';

/** An estimate, since an SVG file is written with no fonts at hand. */
export function textWidth(text: string, size: number): number {
  let ems = 0;
  for (const letter of text) {
    if (".,:;' iljtfr".includes(letter)) ems += 0.36;
    else ems += letter >= "\u2e80" || "mwMW".includes(letter) ? 1 : 0.66;
  }
  return ems * size;
}

/** The font size, up to `size`, at which the text fits the width. */
export function sizeToFit(text: string, width: number, size: number): number {
  return Math.min(size, Math.floor((2 * width) / textWidth(text, 1)) / 2);
}

export function polyline(pen: Pen, points: readonly Point[]): void {
  for (const [index, [x, y]] of points.entries()) {
    if (index === 0) pen.moveTo(x, y);
    else pen.lineTo(x, y);
  }
}

/** A triangle with its point at `tip`, on a line that comes from `from`. */
export function arrowhead(pen: Pen, from: Point, [x, y]: Point, length: number): void {
  const scale = length / (Math.hypot(x - from[0], y - from[1]) || 1);
  const [dx, dy] = [(x - from[0]) * scale, (y - from[1]) * scale];
  pen.moveTo(x, y);
  pen.lineTo(x - dx - dy * 0.45, y - dy + dx * 0.45);
  pen.lineTo(x - dx + dy * 0.45, y - dy - dx * 0.45);
  pen.lineTo(x, y);
}
