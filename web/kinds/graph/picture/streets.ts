// A graph as a street map: wide roads, thin paths and names, with the search spreading along them.

import { between, clamp, distance, isInside, type Point } from "../../../canvas/frame.ts";
import { isWaiting, mix } from "../../../canvas/paint/colour.ts";
import type { Painting } from "../../../canvas/paint/painting.ts";
import { arrowhead, type Pen, polyline, textWidth } from "../../../canvas/paint/surface.ts";
import { remember } from "../../../canvas/remember.ts";
import { Mark } from "../../../engine/contract.ts";
import type { Graph, Street } from "../../../scene/types.ts";
import { geometryOf, isWayBack } from "../layout/geometry.ts";
import { Crowding } from "./crowding.ts";
import { type Drawing, shortName } from "./drawing.ts";
import { inkColour } from "./sampling.ts";

/** In metres, and then the fewest and the most pixels. The last is drawn on top. */
const widths = { path: [2, 0.8, 3], street: [7, 2, 12], main: [13, 3.5, 18] } as const;
const sizes = Object.keys(widths) as Street["size"][];
const nameSize = 11;

/** The street that each edge lies on, if any. */
export const streetsOf = remember(({ streets = [], edges }: Graph): (Street | undefined)[] => {
  const onward = new Map<string, [next: string, street: Street][]>();
  for (const street of streets) {
    for (let at = 1; at < street.nodes.length; at++) {
      const [from, to] = [street.nodes[at - 1], street.nodes[at]];
      const known = onward.get(from);
      if (!known) onward.set(from, [[to, street]]);
      // No junction is busier, and looking through more would be slow.
      else if (known.length < 16) known.push([to, street]);
    }
  }
  const along = (from: string, to: string) => onward.get(from)?.find(([next]) => next === to)?.[1];
  return edges.map(({ from, to }) => along(from, to) ?? along(to, from));
});

interface Name {
  text: string;
  at: Point;
  angle: number;
}

/** Each name once, along the longest edge in view that has room for it. Main roads choose first. */
const namesOf = remember((drawing: Drawing, graph: Graph, frame: Painting["frame"]): Name[] => {
  const [{ from, to }, streets] = [geometryOf(graph), streetsOf(graph)];
  const stretches = new Map<string, { rank: number; length: number; lines: [Point, Point][] }>();
  for (const edge of drawing.edges) {
    const { name, size } = streets[edge] ?? {};
    if (!name || !size) continue;
    const [a, b] = [drawing.pointOf(from[edge]), drawing.pointOf(to[edge])];
    if (!isInside(frame, ...between(a, b, 0.5), 0)) continue;
    const stretch = stretches.get(name) ?? { rank: sizes.indexOf(size), length: 0, lines: [] };
    stretches.set(name, stretch);
    stretch.length += distance(a, b);
    stretch.lines.push([a, b]);
  }
  const crowding = new Crowding(frame);
  return [...stretches]
    .filter(([name, { length }]) => length > 1.5 * textWidth(name, nameSize))
    .sort(([, a], [, b]) => b.rank - a.rank || b.length - a.length)
    .slice(0, (frame.width * frame.height) / 25_000)
    .flatMap(([name, { lines }]) => {
      const text = shortName(name);
      const length = textWidth(text, nameSize);
      const places = lines
        .sort((one, other) => distance(...other) - distance(...one))
        .slice(0, 12)
        .map(([a, b]) => {
          const [at, angle] = [between(a, b, 0.5), Math.atan((b[1] - a[1]) / (b[0] - a[0])) || 0];
          const [width, height] = [Math.cos(angle), Math.sin(angle)].map(
            (share) => Math.abs(share) * length + nameSize,
          );
          return { text, at, angle, x: at[0] - width / 2, y: at[1] - height / 2, width, height };
        });
      const { x, y, isClear } = crowding.take(places);
      return isClear ? places.filter((place) => place.x === x && place.y === y).slice(0, 1) : [];
    });
});

export function paintStreets(
  painting: Painting,
  graph: Graph,
  drawing: Drawing,
  marks: Uint8Array | null,
): void {
  const { surface, palette, frame } = painting;
  const [geometry, streets] = [geometryOf(graph), streetsOf(graph)];
  const { from, to } = geometry;
  const { pointOf } = drawing;
  const edges = drawing.edges.filter((edge) => !isWayBack(geometry, edge));
  const lines = (some: number[]) => (pen: Pen) =>
    some.forEach((edge) => void polyline(pen, [pointOf(from[edge]), pointOf(to[edge])]));
  const groups = sizes.map((size) => {
    const [metres, least, most] = widths[size];
    const some = edges.filter((edge) => (streets[edge]?.size ?? "street") === size);
    return { size, some, width: clamp(metres * frame.scale, least, most) };
  });

  surface.fill((pen) => pen.rect(0, 0, frame.width, frame.height), mix(palette.floor, palette.edge, 0.16));
  const kerb = mix(palette.floor, palette.edge, 0.55);
  for (const { size, some, width } of groups)
    surface.stroke(lines(some), { colour: kerb, width: size === "path" ? width : width + 1.5 });
  for (const { some, width } of groups.slice(1))
    surface.stroke(lines(some), { colour: palette.floor, width });
  for (const { size, some, width } of marks ? groups : []) {
    const byMark = new Map<number, number[]>();
    for (const edge of some) {
      const mark = Math.min(marks?.[from[edge]] ?? 0, marks?.[to[edge]] ?? 0);
      if (mark >= Mark.expanded) byMark.get(mark)?.push(edge) ?? byMark.set(mark, [edge]);
    }
    for (const [mark, reached] of byMark)
      surface.stroke(lines(reached), {
        colour: inkColour(palette, mark),
        width: size === "path" ? width + 0.5 : width,
      });
  }

  const oneWay = graph.directed ? edges.filter((edge) => !isWayBack(geometry, edge + 1)) : [];
  surface.fill((pen) => {
    for (const edge of oneWay) {
      const [a, b] = [pointOf(from[edge]), pointOf(to[edge])];
      if (distance(a, b) > 28) arrowhead(pen, a, between(a, b, 0.6), 7);
    }
  }, palette["faint-ink"]);
  for (const node of drawing.nodes) {
    const mark = marks?.[node] ?? Mark.unseen;
    if (!isWaiting(mark)) continue;
    const [x, y] = pointOf(node);
    const reach = Math.max(2.5, drawing.radius);
    const shape = (pen: Pen) =>
      mark === Mark.frontier ? pen.rect(x - reach, y - reach, 2 * reach, 2 * reach) : pen.circle(x, y, reach);
    surface.fill(shape, inkColour(palette, mark));
  }
  for (const { text, at, angle } of namesOf(drawing, graph, frame))
    surface.text(text, ...at, { angle, size: nameSize, colour: palette["faint-ink"], halo: palette.floor });
}
