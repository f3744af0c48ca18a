// A heat map is painted as if it were a search: its values become shades of expanded nodes, in other colours.
import { Mark } from "../../engine/contract.ts";
import type { Palette } from "../palette.ts";
import { remember } from "../remember.ts";
import { mix } from "./colour.ts";

export interface Heat {
  marks: Uint8Array;
  /** The finite values' range. `least` is above `most` if there are none. */
  least: number;
  most: number;
}

export const heatOf = remember((values: Float32Array, diverging: boolean): Heat => {
  let least = Infinity;
  let most = -Infinity;
  // Plain loops, because there may be millions of values.
  for (let node = 0; node < values.length; node++) {
    const value = values[node];
    if (!Number.isFinite(value)) continue;
    if (value < least) least = value;
    if (value > most) most = value;
  }
  const zero = diverging ? 0 : least;
  const marks = new Uint8Array(values.length).fill(Mark.unseen);
  for (let node = 0; node < values.length; node++) {
    const value = values[node];
    if (!Number.isFinite(value)) continue;
    const share = ((Mark.shades - 1) * (value - zero)) / ((value < zero ? least : most) - zero || 1);
    marks[node] = (value < zero ? Mark.backwardExpanded : Mark.expanded) + Math.round(share);
  }
  return { marks, least, most };
});

export const heatPalette = remember(
  (palette: Palette): Palette => ({
    ...palette,
    "expanded-early": palette["heat-low"],
    expanded: palette["heat-high"],
    "backward-expanded-early": mix(palette["heat-low"], palette["heat-negative"], 0.35),
    "backward-expanded": palette["heat-negative"],
  }),
);
