// The text of a graph: costs on its edges, and a name and numbers at each node.

import {
  brief,
  columnsOf,
  type Painting,
  shownSearch,
  smallestText,
} from "../../../canvas/paint/painting.ts";
import { type Font, sizeToFit } from "../../../canvas/paint/surface.ts";
import type { NodeIndex, Visit } from "../../../engine/contract.ts";
import { counted } from "../../../explain/format.ts";
import { timesWriter } from "../../../explain/times.ts";
import type { Graph } from "../../../scene/types.ts";
import { type Drawing, shortName, smallGraph } from "./drawing.ts";

export function paintCosts({ surface, palette }: Painting, graph: Graph, drawing: Drawing): void {
  const isSmall = graph.edges.length <= 2 * smallGraph;
  const labels = drawing.tracks
    .map(({ label }) => label)
    .filter(({ text, isClear }) => text && (isClear || isSmall));
  surface.fill(
    (pen) => labels.forEach(({ x, y, width, height }) => void pen.rect(x, y - 2, width, height + 4)),
    palette.floor,
  );
  for (const { text, x, y, width, height } of labels) {
    surface.text(text, x + width / 2, y + height / 2, {
      size: drawing.fontSize,
      colour: palette.ink,
    });
  }
}

/** The number that orders the frontier, or the heat, with its name. */
function keyOf(
  painting: Painting,
  node: NodeIndex,
  visit: Visit | undefined,
  hasRoom: boolean,
): { value: string; named: string } | null {
  const heat = painting.overlay?.heat?.[node] ?? NaN;
  if (!Number.isNaN(heat)) return { value: brief(heat), named: brief(heat) };
  const search = shownSearch(painting);
  if (!search || !visit) return null;
  const { key, heading } = columnsOf(search).at(-1) ?? { key: "f", heading: "f" };
  const value = brief(visit[key]);
  if (!hasRoom) return { value, named: heading === "moves" ? value : `${heading}=${value}` };
  const named = heading === "moves" ? counted(visit[key], "move") : `${heading}=${value}`;
  // A node that both halves have reached may have the colour of the other.
  return { value, named: visit.backward ? `${named} back` : named };
}

/** The lesser numbers: the order of expansion, g and h. */
function noteOf({ layers, timeline }: Painting, given: number | undefined, visit: Visit | undefined): string {
  const keys = timeline ? columnsOf(timeline).map(({ key }) => key) : [];
  const lesser = visit && layers.numbers ? keys.slice(0, -1) : [];
  const parts = lesser.map((key) => `${key}=${brief(visit?.[key] ?? 0)}`);
  const isShown = lesser.includes("h") || (visit && keys.at(-1) === "h");
  // The node's own h would contradict f if the search used another.
  const isOverruled = keys.includes("h") && timeline?.plan.estimate !== "given";
  if (given !== undefined && !isShown && !isOverruled) parts.push(`h=${brief(given)}`);
  if (layers.order && visit?.takenAt) parts.unshift(`#${visit.takenAt}`);
  return parts.join(" ");
}

export function paintNodeText(painting: Painting, graph: Graph, drawing: Drawing, visits: Visit[]): void {
  const { surface, palette, overlay } = painting;
  const { radius, fontSize, namesFit } = drawing;
  const visitOf = new Map(overlay?.hideNumbers ? [] : visits.map((visit) => [visit.node, visit]));
  const colour = palette.ink;
  const timesOf = timesWriter(painting.timeline);
  for (const [node, box] of drawing.captions) {
    const { id, h } = graph.nodes[node];
    const visit = visitOf.get(node);
    const times = visit && timesOf(visit);
    const key = times ? { value: times, named: times } : keyOf(painting, node, visit, drawing.room >= 24);
    const [x, y] = drawing.pointOf(node);
    const inside = namesFit ? id : (key?.value ?? "");
    const size = sizeToFit(inside, 1.75 * radius, Math.round(radius * (namesFit ? 0.5 : 0.4) + 5));
    if (inside && size >= smallestText - 1) surface.text(inside, x, y, { size, colour, bold: true });
    if (visit && key && (namesFit || size >= smallestText - 1)) painting.drawn?.add(times ? "times" : "keys");
    if (box.width === 0) continue;
    if (!box.isClear && (graph.nodes.length > smallGraph || (namesFit && drawing.room < 14))) continue;

    if (painting.layers.order && visit?.takenAt) painting.drawn?.add("order");
    const lines: [string, Font][] = [
      [namesFit ? (key?.named ?? "") : shortName(id), { size: fontSize, colour, bold: true }],
      [
        noteOf(painting, drawing.hasRoomForH ? h : undefined, visit),
        { size: fontSize - 1, colour: palette["faint-ink"] },
      ],
    ];
    const shown = lines.filter(([text]) => text !== "");
    // Text keeps to the side of its box that is nearest the node.
    const side = Math.sign(Math.round(box.x + box.width / 2 - x));
    const level = Math.sign(Math.round(box.y + box.height / 2 - y));
    const top = box.y + ((box.height - shown.length * (fontSize + 1)) * (1 - level)) / 2;
    const align = side === 0 ? undefined : side > 0 ? "start" : "end";
    for (const [line, [text, font]] of shown.entries()) {
      const at = [box.x + (box.width * (1 - side)) / 2, top + (line + 0.5) * (fontSize + 1)] as const;
      surface.text(text, ...at, { ...font, align, halo: palette.floor });
    }
  }
}
