// What the colours and lines of one picture mean.

import { Mark, type Timeline } from "../engine/contract.ts";
import { descriptions } from "../explain/algorithms/index.ts";
import type { Column } from "../explain/description.ts";
import { capitalised, formatNumber } from "../explain/format.ts";
import { hasTimes } from "../explain/times.ts";
import { boardOf } from "../kinds/outputs.ts";
import { listed } from "../scene/wording.ts";
import { paintCrosses } from "./paint/cast-off.ts";
import { frontierLine, markColour, recededPalette } from "./paint/colour.ts";
import { paintArrows } from "./paint/flow.ts";
import { heatOf, heatPalette } from "./paint/heat.ts";
import { paintTag } from "./paint/landmarks.ts";
import { markColours } from "./paint/markers.ts";
import { columnsOf, shownSearch } from "./paint/painting.ts";
import { dotted, pathColours } from "./paint/routes.ts";
import { arrowhead, type Pen, polyline, type Stroke } from "./paint/surface.ts";
import type { Colour } from "./palette.ts";
import { type LegendEntry, square } from "./swatches.ts";
import type { Feature, MapContents } from "./types.ts";

function nodeShape(isRound: boolean, x: number, y: number, inset: number): (pen: Pen) => void {
  return isRound ? (pen) => pen.circle(x + 7, y + 7, 7.5 - inset) : square(x, y, inset);
}

function waiting(label: string, mark: number, isRound: boolean, isReceded: boolean): LegendEntry {
  return {
    label,
    paint(surface, usual, x, y) {
      const palette = isReceded ? recededPalette(usual) : usual;
      surface.fill(nodeShape(isRound, x, y, 1), frontierLine(palette, mark));
      surface.fill(nodeShape(isRound, x, y, 2.5), markColour(palette, mark));
    },
  };
}

function next(isRound: boolean): LegendEntry {
  return {
    label: "Next",
    paint(surface, { ink, frontier }, x, y) {
      surface.fill(nodeShape(isRound, x, y, 1), ink);
      surface.fill(nodeShape(isRound, x, y, 3), frontier);
    },
  };
}

const current: LegendEntry = {
  label: "Current",
  paint(surface, { path, floor }, x, y) {
    surface.fill(nodeShape(true, x, y, 1), path);
    surface.fill(nodeShape(true, x, y, 3.5), floor);
  },
};

const order: LegendEntry = {
  label: "Order explored",
  paint: (surface, { ink }, x, y) => surface.text("#", x + 7, y + 7, { size: 12, colour: ink }),
};

const times: LegendEntry = {
  label: "Time discovered / time finished",
  short: "Discovered / finished",
  paint: (surface, { ink }, x, y) => surface.text("1/2", x + 7, y + 7, { size: 9, colour: ink }),
};

function crossed(label: string): LegendEntry {
  return { label, paint: (surface, palette, x, y) => paintCrosses(surface, palette, [[x + 7, y + 7]], 5) };
}

const arrow: LegendEntry = {
  label: "Points to where it came from",
  paint: (surface, { tree }, x, y) =>
    surface.fill((pen) => arrowhead(pen, [x, y + 7], [x + 12, y + 7], 10), tree),
};

const flow: LegendEntry = {
  label: "Next step to the goal",
  paint: (surface, palette, x, y) =>
    paintArrows(
      surface,
      palette.flow,
      [
        [
          [x + 1, y + 7],
          [x + 13, y + 7],
        ],
      ],
      6,
    ),
};

const landmark: LegendEntry = {
  label: "Landmark",
  paint: (surface, palette, x, y) => paintTag(surface, palette, [x + 7, y + 7], 6.5, "1"),
};

const jumpPoint: LegendEntry = {
  label: "Jump point",
  paint(surface, { tree }, x, y) {
    const corners = [
      [2, 7],
      [7, 2],
      [12, 7],
      [7, 12],
    ];
    surface.fill(
      (pen) =>
        polyline(
          pen,
          corners.map(([dx, dy]) => [x + dx, y + dy]),
        ),
      tree,
    );
  },
};

/** The number that orders a frontier, for someone who has not met its letter. */
const meanings: Record<Column["heading"], Record<"label" | "short", string>> = {
  f: { label: "estimated total cost (f)", short: "total estimate" },
  g: { label: "cost so far (g)", short: "cost so far" },
  h: { label: "estimated cost to go (h)", short: "estimate to go" },
  moves: { label: "moves so far", short: "moves" },
};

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

type Keyed = Pick<MapContents, "world" | "timeline" | "overlay" | "layers" | "otherPath" | "marksNext">;

/**
 * The entries for what is `drawn`, or with `null` for all that some step may draw, which is the room to keep.
 * `beside` has the searches of a comparison, whose maps share the legend. Only their plans are read, since an edit
 * may have disposed of them by the time a legend is rendered.
 */
export function legendOf(
  contents: Keyed,
  drawn: ReadonlySet<Feature> | null,
  beside: readonly Timeline[] = [],
): LegendEntry[] {
  const { world, timeline, overlay, layers, otherPath, marksNext } = contents;
  const board = boardOf(world.scene);
  const search = shownSearch(contents);
  const has = (feature: Feature): boolean => drawn?.has(feature) ?? true;
  const entries = [...(board.groundLegend?.(!has("costs")) ?? []), ...overlayEntries(contents)];
  const add = (feature: Feature, ...more: LegendEntry[]): void => {
    if (has(feature)) entries.push(...more);
  };
  const searches = timeline ? [...beside, timeline] : [];
  const isOver = has("ended") && !has("running");
  const strides = searches.map(({ plan }) => descriptions[plan.algorithm].strides);
  const keys = [...new Set(searches.flatMap((each) => columnsOf(each).slice(-1)))];
  if (search) {
    const isRound = board.hasRoundNodes;
    const sweeps = searches.map(({ plan }) => descriptions[plan.algorithm].sweep?.legend);
    /** In a comparison, one colour can mean one thing on one map and another on the next. */
    const meaning = (colour: 0 | 1, usual: string): string =>
      [...new Set(sweeps.map((words) => words?.[colour] ?? usual))].join(" / ");
    const name = meaning(0, isOver ? "Left waiting" : "Waiting");
    const hasKeys = has("keys") && !sweeps.some(Boolean) && !overlay?.hideNumbers;
    const named = (length: "label" | "short"): string =>
      hasKeys
        ? `${name}, with ${listed(
            keys.map(({ heading }) => meanings[heading][length]),
            "or",
          )}`
        : name;
    add("waiting", { ...waiting(named("label"), Mark.frontier, isRound, isOver), short: named("short") });
    if (marksNext && !sweeps.every(Boolean)) add("next", next(isRound));
    // Floyd-Warshall's current node is the one that its step goes through.
    if (searches.some(({ plan }) => descriptions[plan.algorithm].sweeps !== "pairs")) add("current", current);
    const explored = shades(meaning(1, "Explored (bluer is later)"), Mark.expanded);
    add("explored", { ...explored, short: meaning(1, "Explored") });
    if (searches.some(({ plan }) => descriptions[plan.algorithm].sweeps === "edges"))
      add("tried", line("Edge being tried", "ink", { width: 3 }));
    if (sweeps.some(Boolean)) add("negative-cycle", line("Negative cycle", "goal", { width: 4 }));
    const fates = new Set(searches.flatMap(({ plan }) => descriptions[plan.algorithm].castOff?.(plan) || []));
    if (fates.size > 0) add("cast-off", crossed(capitalised(listed([...fates], "or"))));
    if (searches.some(({ plan }) => hasTimes(plan))) add("times", times);
    if (searches.some(({ plan }) => plan.bidirectional)) {
      add("backward-waiting", waiting(`${name}, from G`, Mark.backwardFrontier, true, isOver));
      add("backward-explored", shades("Explored from G", Mark.backwardExpanded));
    }
  }
  if (timeline) {
    const route = line(isOver ? "Path" : "Route so far", "path", { width: 4 });
    add("route", { ...route, short: isOver ? "Path" : "Route" });
  }
  if (search) {
    if (layers.preview)
      add("preview", { ...line("Where it will end up", "path", dotted(2.25)), short: "Final path" });
    if (board.hasRoundNodes || strides.some(Boolean)) add("tree", line("Came from", "tree", { width: 2 }));
    if (layers.arrows) add("arrows", arrow);
    if (layers.order) add("order", order);
    if (layers.numbers) add("corners", ...(board.numbersLegend?.(columnsOf(search)) ?? []));
    const key = listed(
      keys.map(({ heading }) => heading),
      "or",
    );
    if (layers.contours) add("contours", line(`Equal ${key}`, "tree", { width: 1.75 }));
    if (strides.includes("jumps")) {
      add("jump-points", jumpPoint);
      add("scan", line("Scan", "frontier-line", { width: 2, dash: [4, 2] }));
    }
    if (strides.includes("any-angle")) {
      add("sight", line("In sight", "other-path", { width: 2 }));
      add("no-sight", line("Blocked", "goal", { width: 2, dash: [4, 2] }));
    }
  }
  if (searches.some(({ plan }) => plan.estimate === "landmarks")) entries.push(landmark);
  if (layers.flow) add("flow", flow);
  if (otherPath) entries.push(line("Cheapest path", "other-path", { width: 3.5, dash: [4, 2] }));
  return entries;
}
