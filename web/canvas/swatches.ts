// The samples of a legend.
import type { Pen, Surface } from "./paint/surface.ts";
import type { Palette } from "./palette.ts";

export const swatchSize = 14;

export interface LegendEntry {
  label: string;
  /** For a narrow page. */
  short?: string;
  /** Draws a square sample with its corner at `x`, `y`. */
  paint(surface: Surface, palette: Palette, x: number, y: number): void;
}

export function square(x: number, y: number, inset = 1): (pen: Pen) => void {
  return (pen) => pen.rect(x + inset, y + inset, swatchSize - 2 * inset, swatchSize - 2 * inset);
}
