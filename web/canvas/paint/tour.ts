// The path of a search that visits every goal, which may pass a place many times.
import type { NodeIndex } from "../../engine/contract.ts";
import { between, distance, type Point, towards } from "../frame.ts";
import type { Painting, Stage } from "./painting.ts";
import { arrowhead, polyline, type Stroke } from "./surface.ts";

/** Each move keeps to its right, and further right each time that it is made. Arrows show the way. */
export function paintLanes(
  { surface, palette }: Painting,
  { room }: Stage,
  route: ArrayLike<NodeIndex>,
  lineOf: (from: NodeIndex, to: NodeIndex) => readonly Point[],
  stroke: Stroke,
): void {
  const width = 0.7 * stroke.width;
  const made = new Map<string, number>();
  const moves: Point[][] = [];
  for (let at = 1; at < route.length; at++) {
    const key = `${route[at - 1]} ${route[at]}`;
    const lane = made.get(key) ?? 0;
    made.set(key, lane + 1);
    const line = [...lineOf(route[at - 1], route[at])];
    const last = line.length - 1;
    const [a, b] = [line[0], line[last]];
    const gap = (1.1 + 1.7 * lane) * width;
    // Cut short, so that lanes meet without a loop at a corner.
    const cut = Math.min(gap, room / 2, distance(a, line[1]) / 3);
    [line[0], line[last]] = [towards(a, line[1], cut), towards(b, line[last - 1], cut)];
    const shift = gap / (distance(a, b) || 1);
    moves.push(line.map(([x, y]) => [x - (b[1] - a[1]) * shift, y + (b[0] - a[0]) * shift]));
  }
  const draw = (style: Stroke): void => surface.stroke((pen) => polyline(pen, moves.flat()), style);
  draw({ ...stroke, colour: palette.floor, width: width + 2 });
  draw({ ...stroke, width });
  surface.fill((pen) => {
    for (const [at, line] of moves.entries()) {
      const middle = line.length >> 1;
      const [from, to] = [line[middle - 1], line[middle]];
      if (at % 2 === 0 || room > 16) arrowhead(pen, from, between(from, to, 0.7), 3 * width);
    }
  }, stroke.colour);
}
