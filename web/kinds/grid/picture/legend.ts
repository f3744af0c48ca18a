import { type LegendEntry, square } from "../../../canvas/swatches.ts";
import type { Column } from "../../../explain/description.ts";
import { formatNumber } from "../../../explain/format.ts";
import type { Grid } from "../../../scene/types.ts";
import { gradeOf, groundColour, groundsOf, hatchGap, spreadOf } from "./terrain.ts";

export function groundEntries(grid: Grid, isHatched: boolean): LegendEntry[] {
  const { hasWalls, costs } = groundsOf(grid);
  const spread = spreadOf(grid);
  const terrain = (label: string, cost: number): LegendEntry => ({
    label: `${label} to enter`,
    short: label,
    paint(surface, palette, x, y) {
      surface.fill(square(x, y), groundColour(palette, gradeOf(cost, spread)));
      if (gradeOf(cost, spread) > 1 && isHatched)
        surface.hatch(square(x, y), palette["terrain-line"], hatchGap(gradeOf(cost, spread)));
    },
  });
  const groups = [costs.filter((cost) => cost < 1), costs.filter((cost) => cost > 1)];
  // A scale is shown by its first, middle and last grades.
  const scale = ([low, high]: number[]): LegendEntry[] =>
    Object.entries({ under: 1 / 16, about: 1 / 2, over: 15 / 16 }).map(([word, share], index) =>
      terrain(
        `Costs ${word} ${formatNumber(Number((low + share * (high - low)).toPrecision(4)))}`,
        low + (index * (high - low)) / 2,
      ),
    );
  const entries =
    spread && costs.length > 0
      ? scale(spread)
      : groups.flatMap((group) => {
          const names = group.map((cost) => formatNumber(cost));
          if (group.length > 2)
            return [terrain(`Costs ${names[0]} to ${names.at(-1)}`, group[group.length >> 1])];
          return group.map((cost, index) => terrain(`Costs ${names[index]}`, cost));
        });
  if (hasWalls)
    entries.unshift({ label: "Wall", paint: (surface, { wall }, x, y) => surface.fill(square(x, y), wall) });
  return entries;
}

/** The last column is written in the middle of a cell, and the others in its corners. */
export function cornerEntries(columns: readonly Column[]): LegendEntry[] {
  const corners = columns.slice(0, -1).map(({ key }) => `${key} top ${key === "g" ? "left" : "right"}`);
  const paint: LegendEntry["paint"] = (surface, { edge }, x, y) =>
    surface.stroke(square(x, y, 1.5), { colour: edge, width: 1 });
  return corners.length > 0 ? [{ label: corners.join(", "), paint }] : [];
}
