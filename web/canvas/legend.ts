// What the colours and lines of one picture mean.

import { Mark, type Timeline } from "../engine/contract.ts";
import { descriptions } from "../explain/algorithms/index.ts";
import { capitalised, formatNumber } from "../explain/format.ts";
import { boardOf } from "../kinds/outputs.ts";
import { listed } from "../scene/wording.ts";
import { frontierLine, markColour } from "./paint/colour.ts";
import { heatOf, heatPalette } from "./paint/heat.ts";
import { markColours } from "./paint/markers.ts";
import { columnsOf, shownSearch } from "./paint/painting.ts";
import { pathColours } from "./paint/routes.ts";
import { type Pen, polyline, type Stroke } from "./paint/surface.ts";
import type { Colour } from "./palette.ts";
import { type LegendEntry, square } from "./swatches.ts";
import type { MapContents } from "./types.ts";

function waiting(label: string, mark: number, isRound: boolean): LegendEntry {
  const shape = (x: number, y: number, inset: number): ((pen: Pen) => void) =>
    isRound ? (pen) => pen.circle(x + 7, y + 7, 7.5 - inset) : square(x, y, inset);
  return {
    label,
    paint(surface, palette, x, y) {
      surface.fill(shape(x, y, 1), frontierLine(palette, mark));
      surface.fill(shape(x, y, 3), markColour(palette, mark));
    },
  };
}

/** Stripes, from the palest shade to the deepest. */
function shades(label: string, first: number, isHeat = false): LegendEntry {
  return {
    label,
    paint(surface, palette, x, y) {
      for (const stripe of [0, 1, 2]) {
        const colour = markColour(isHeat ? heatPalette(palette) : palette, first + 13 + 25 * stripe);
        surface.fill((pen) => pen.rect(x + 1 + 4 * stripe, y + 1, 4, 12), colour);
      }
    },
  };
}

function line(label: string, colour: Colour, stroke: Omit<Stroke, "colour">): LegendEntry {
  return {
    label,
    paint: (surface, palette, x, y) =>
      surface.stroke(
        (pen) =>
          polyline(pen, [
            [x + 2, y + 7],
            [x + 12, y + 7],
          ]),
        { ...stroke, colour: palette[colour] },
      ),
  };
}

function overlayEntries({ overlay }: Pick<MapContents, "overlay">): LegendEntry[] {
  const entries: LegendEntry[] = [];
  for (const { kind, label } of overlay?.paths ?? [])
    entries.push(line(label, pathColours[kind], { width: 3.5, dash: kind === "best" ? undefined : [4, 4] }));
  for (const { kind, label } of overlay?.marks ?? []) {
    if (!label) continue;
    entries.push({
      label,
      paint: (surface, palette, x, y) =>
        surface.stroke(square(x, y, 2), { colour: palette[markColours[kind]], width: 2 }),
    });
  }
  if (overlay?.heat) {
    const diverging = overlay.heatScale === "diverging";
    const { least, most } = heatOf(overlay.heat, diverging);
    const range = (from: number, to: number): string =>
      `${overlay.heatLabel ?? "Value"}: ${formatNumber(from)}${from === to ? "" : ` to ${formatNumber(to)}`}`;
    if (diverging && least < 0) entries.push(shades(range(least, 0), Mark.backwardExpanded, true));
    if (most >= (diverging ? 0 : least))
      entries.push(shades(range(diverging ? 0 : least, most), Mark.expanded, true));
  }
  if (overlay?.flaggedNodes?.length || overlay?.flaggedEdges?.length) {
    entries.push({
      label: overlay.flagLabel ?? "Breaks the rule",
      paint: (surface, { goal }, x, y) =>
        surface.fill(
          (pen) =>
            polyline(pen, [
              [x + 2, y + 2],
              [x + 12, y + 2],
              [x + 12, y + 12],
            ]),
          goal,
        ),
    });
  }
  return entries;
}

/** `beside` has the searches of a comparison, whose maps share the legend. */
export function legendOf(
  contents: Pick<MapContents, "world" | "timeline" | "overlay" | "layers" | "otherPath">,
  isFinished: boolean,
  beside: readonly Timeline[] = [],
): LegendEntry[] {
  const { world, timeline, overlay, layers, otherPath } = contents;
  const board = boardOf(world.scene);
  const search = shownSearch(contents);
  const entries = overlayEntries(contents);
  if (search) {
    const searches = [...beside, search];
    const each = <Value>(of: (search: Timeline) => Value): Value[] => [...new Set(searches.map(of))];
    const strides = each(({ plan }) => descriptions[plan.algorithm].strides);
    const frontiers = each(({ plan }) => descriptions[plan.algorithm].frontier);
    const name = frontiers.length > 1 ? "Frontier" : capitalised(frontiers[0]);
    const key = listed(
      each((search) => String(columnsOf(search).at(-1)?.heading)),
      "or",
    );
    entries.push(
      waiting(overlay?.hideNumbers ? name : `${name}, with ${key}`, Mark.frontier, board.hasRoundNodes),
    );
    entries.push(shades("Expanded", Mark.expanded));
    if (searches.some(({ plan }) => plan.bidirectional)) {
      entries.push(waiting(`${name} from the goal`, Mark.backwardFrontier, true));
      entries.push(shades("Expanded from the goal", Mark.backwardExpanded));
    }
    if (layers.numbers) entries.push(...(board.numbersLegend?.(columnsOf(search)) ?? []));
    if (layers.contours) entries.push(line(`Equal ${key}`, "tree", { width: 1.75 }));
    if (strides.includes("jumps")) entries.push(line("Scan", "frontier-line", { width: 2, dash: [4, 2] }));
    if (strides.includes("any-angle")) {
      entries.push(
        line("In sight", "other-path", { width: 2 }),
        line("Blocked", "goal", { width: 2, dash: [4, 2] }),
      );
    }
  }
  if (timeline && !overlay?.paths)
    entries.push(line(isFinished ? "Path" : "Route so far", "path", { width: 4 }));
  if (otherPath) entries.push(line("Cheapest path", "other-path", { width: 3.5, dash: [4, 2] }));
  return [...entries, ...(board.groundLegend?.() ?? [])];
}
