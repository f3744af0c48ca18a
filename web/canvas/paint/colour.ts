// Colours as `#rrggbb`, and as the pixels of a raster.
import { Mark } from "../../engine/contract.ts";
import type { Palette } from "../palette.ts";
import { remember } from "../remember.ts";

function swapRedAndBlue(value: number): number {
  return ((value & 0xff) << 16) | (value & 0xff00) | ((value >> 16) & 0xff);
}

export function pixelOf(hex: string): number {
  return (0xff000000 | swapRedAndBlue(Number.parseInt(hex.slice(1), 16))) >>> 0;
}

export function hexOfPixel(pixel: number): string {
  return `#${swapRedAndBlue(pixel).toString(16).padStart(6, "0")}`;
}

export function mixPixels(a: number, b: number, share: number): number {
  let mixed = 0xff000000;
  for (let shift = 0; shift < 24; shift += 8) {
    mixed |= Math.round(((a >> shift) & 0xff) * (1 - share) + ((b >> shift) & 0xff) * share) << shift;
  }
  return mixed >>> 0;
}

export function mix(a: string, b: string, share: number): string {
  return hexOfPixel(mixPixels(pixelOf(a), pixelOf(b), share));
}

/** The colours of a search that has ended. */
export const recededPalette = remember((palette: Palette): Palette => {
  const faded = { ...palette };
  for (const name of ["frontier", "backward-frontier"] as const) {
    faded[name] = mix(palette[name], palette.floor, 0.68);
    faded[`${name}-line`] = mix(palette[`${name}-line`], palette.floor, 0.68);
  }
  return faded;
});

export function isWaiting(mark: number): boolean {
  return mark === Mark.frontier || mark === Mark.backwardFrontier;
}

export function frontierLine(palette: Palette, mark: number): string {
  return mark === Mark.frontier ? palette["frontier-line"] : palette["backward-frontier-line"];
}

export function markColour(palette: Palette, mark: number): string {
  if (mark === Mark.frontier) return palette.frontier;
  if (mark === Mark.backwardFrontier) return palette["backward-frontier"];
  if (mark < Mark.expanded) return palette.floor;
  const name = mark < Mark.backwardExpanded ? "expanded" : "backward-expanded";
  return mix(palette[`${name}-early`], palette[name], (mark % Mark.shades) / (Mark.shades - 1));
}
