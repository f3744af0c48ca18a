// The numbers and arrows inside cells.

import { clamp, isInside, towards } from "../../../canvas/frame.ts";
import {
  brief,
  columnsOf,
  hasEnded,
  type Painting,
  type Stage,
  smallestText,
} from "../../../canvas/paint/painting.ts";
import { arrowhead, polyline, sizeToFit } from "../../../canvas/paint/surface.ts";
import type { NodeIndex, Visit } from "../../../engine/contract.ts";
import { timesWriter } from "../../../explain/times.ts";
import type { Grid } from "../../../scene/types.ts";
import { costAt } from "../cells.ts";
import { groundsOf } from "./terrain.ts";

/** The least pixels to a cell at which each is drawn. */
export const treeScale = 16;
export const labelScale = 17;
/** From here each cell of terrain has its cost, in place of hatching. */
export const costScale = 22;
const cornerScale = 44;
/** The least at which a cost fits beside a number of the search. */
const sharedScale = 30;

export function paintTree(
  { surface, palette, frame, layers, drawn }: Painting,
  stage: Stage,
  visits: Visit[],
  route: Int32Array,
): void {
  const children = visits.filter((visit) => visit.parent >= 0 && (layers.arrows || visit.takenAt !== null));
  const lines = children.map(({ node, parent }) => [stage.pointOf(node), stage.pointOf(parent)]);
  if (lines.length === 0) return;
  if (!layers.contours || layers.arrows) {
    // The route covers its own part of the tree.
    const onRoute = new Set(route);
    if (children.some(({ node }) => !onRoute.has(node))) drawn?.add("tree");
    const faint = { colour: palette.tree, width: 1, alpha: 0.4 };
    surface.stroke((pen) => lines.forEach((line) => void polyline(pen, line)), faint);
  }
  if (!layers.arrows) return;
  drawn?.add("arrows");
  // Arrows straddle the cell's side, which leaves its middle to the number.
  const arrows = lines.map(([from, to]) => {
    const side =
      frame.scale / 2 / Math.max(...[0, 1].map((axis) => Math.abs(towards(from, to, 1)[axis] - from[axis])));
    return [towards(from, to, side - 0.13 * frame.scale), towards(from, to, side + 0.15 * frame.scale)];
  });
  const head = clamp(frame.scale * 0.18, 4.5, 10);
  const shafts = arrows.map(([tail, tip]) => [tail, towards(tip, tail, head / 2)]);
  const width = clamp(frame.scale / 24, 1, 2);
  surface.stroke((pen) => shafts.forEach((line) => void polyline(pen, line)), {
    colour: palette.tree,
    width,
  });
  surface.fill((pen) => arrows.forEach(([tail, tip]) => void arrowhead(pen, tail, tip, head)), palette.tree);
}

/** Where in a cell text goes: across and down from -1 to 1, and the share of the width that it may take. */
const slots = {
  middle: [0, 0, 0.84],
  ground: [0, 0, 0.84],
  g: [-0.8, -0.62, 0.42],
  h: [0.8, -0.62, 0.42],
  order: [-0.8, 0.64, 0.56],
  cost: [0.8, 0.64, 0.36],
} as const;

type Write = (node: NodeIndex, text: string, slot: keyof typeof slots, bold?: boolean) => boolean;

/** Text on the route gets a halo, to be read against the line. The writer says whether the text had room. */
export function cellWriter(
  painting: Painting,
  stage: Stage,
  route: Int32Array,
  covered: Set<NodeIndex>,
): Write {
  const { surface, frame, palette, layers } = painting;
  const hasCorners = layers.numbers && frame.scale >= cornerScale;
  const main = {
    size: Math.round(clamp(frame.scale * (hasCorners ? 0.26 : 0.36), 9, 22)),
    colour: palette.ink,
  };
  const small = { size: Math.round(clamp(frame.scale * 0.17, 8, 14)), colour: palette["faint-ink"] };
  const ground = { ...small, size: Math.round(clamp(frame.scale * 0.3, 9, 18)) };
  const onRoute = new Set(route.filter((node) => isInside(frame, ...stage.pointOf(node), frame.scale)));
  return (node, text, slot, bold) => {
    const [across, down, room] = slots[slot];
    const font = slot === "middle" ? main : slot === "ground" ? ground : small;
    const size = sizeToFit(text, frame.scale * room, font.size);
    if (size < smallestText || covered.has(node)) return false;
    const [x, y] = stage.pointOf(node);
    const align = across === 0 ? undefined : across < 0 ? "start" : "end";
    const halo = onRoute.has(node) ? palette.floor : undefined;
    surface.text(text, x + across * stage.radius, y + down * stage.radius, {
      ...font,
      size,
      align,
      bold,
      halo,
    });
    return true;
  };
}

export function paintNumbers(painting: Painting, visits: Visit[], write: Write): void {
  const { timeline, layers, frame, drawn } = painting;
  if (!timeline) return;
  const columns = columnsOf(timeline);
  const hasCorners = layers.numbers && frame.scale >= cornerScale;
  const keyOf = (visit: Visit): string => brief(visit[columns[columns.length - 1].key]);
  const isOver = hasEnded(painting);
  const isNumbered = ({ takenAt }: Visit): boolean =>
    (takenAt === null && !isOver) || layers.numbers === true;
  // All or none: if only the short numbers fitted, their cells would look special.
  const fits = (text: string): boolean =>
    sizeToFit(text, frame.scale * slots.middle[2], smallestText) >= smallestText;
  const allFit = visits.every((visit) => !isNumbered(visit) || fits(keyOf(visit)));
  const timesOf = timesWriter(timeline);
  const allTimesFit = visits.every((visit) => fits(timesOf(visit) || "0"));
  for (const visit of visits) {
    const { node, takenAt } = visit;
    if (takenAt !== null && layers.order && !hasCorners) {
      if (write(node, String(takenAt), "middle")) drawn?.add("order");
    } else if (allTimesFit && !layers.numbers && timesOf(visit)) {
      if (write(node, timesOf(visit), "middle")) drawn?.add("times");
    } else if (
      allFit &&
      isNumbered(visit) &&
      write(node, keyOf(visit), "middle", takenAt === null && !isOver)
    )
      drawn?.add("keys");
  }
  // A second pass, since changing fonts is slow.
  for (const visit of hasCorners ? visits : []) {
    for (const { key } of columns.slice(0, -1))
      if (write(visit.node, brief(visit[key]), key === "g" ? "g" : "h")) drawn?.add("corners");
    if (layers.order && visit.takenAt !== null && write(visit.node, `#${visit.takenAt}`, "order"))
      drawn?.add("order");
  }
}

/** A heat map's values, and the cost of terrain: in a corner where the middle is `taken`. */
export function paintGroundNumbers(
  { overlay, frame }: Painting,
  grid: Grid,
  cells: NodeIndex[],
  taken: ReadonlySet<NodeIndex>,
  write: Write,
): void {
  const width = grid.rows[0].length;
  const heat = overlay?.heat;
  if (heat) for (const node of cells) if (!Number.isNaN(heat[node])) write(node, brief(heat[node]), "middle");
  for (const node of frame.scale >= costScale && groundsOf(grid).costs.length > 0 ? cells : []) {
    const cost = costAt(grid, node % width, Math.floor(node / width)) ?? 1;
    if (cost === 1) continue;
    if (!heat && !taken.has(node)) write(node, brief(cost), "ground");
    else if (frame.scale >= sharedScale) write(node, brief(cost), "cost");
  }
}
