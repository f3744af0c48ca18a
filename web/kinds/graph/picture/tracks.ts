// The lines that edges are drawn along. Edges that would hide each other, or a node, bend apart.

import { between, distance, type Point, towards } from "../../../canvas/frame.ts";
import type { NodeIndex } from "../../../engine/contract.ts";
import type { Wiring } from "../wiring.ts";

/** An edge's line, from the rim of its `from` node to the rim of its `to` node. */
export interface Track {
  edge: number;
  points: Point[];
}

const curveSteps = 20;

export function distanceToSegment(point: Point, a: Point, b: Point): number {
  const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
  const share = ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy || 1);
  return distance(point, between(a, b, Math.min(1, Math.max(0, share))));
}

/** The point at a share of the way along a line of even steps. */
export function along(points: readonly Point[], share: number): Point {
  const at = share * (points.length - 1);
  const step = Math.min(points.length - 2, Math.floor(at));
  return between(points[step], points[step + 1], at - step);
}

/** `bend` is how far the middle lies to the right of the straight line. */
function arc(a: Point, b: Point, bend: number, radius: number): Point[] {
  const length = distance(a, b) || 1;
  const rim = Math.min(radius, length / 2);
  if (bend === 0) return [towards(a, b, rim), towards(b, a, rim)];
  const [x, y] = between(a, b, 0.5);
  const control: Point = [x - (2 * bend * (b[1] - a[1])) / length, y + (2 * bend * (b[0] - a[0])) / length];
  const [first, last] = [towards(a, control, rim), towards(b, control, rim)];
  const steps = Math.min(curveSteps, Math.ceil(2 + 1.6 * Math.sqrt(Math.abs(bend))));
  return Array.from({ length: steps + 1 }, (_, step) => {
    const share = step / steps;
    return between(between(first, control, share), between(control, last, share), share);
  });
}

/** The nth loop of a node, as a circle that stands on its rim in the given direction. */
function loop([x, y]: Point, angle: number, nth: number, radius: number): Point[] {
  const size = radius * 0.7 + 4 + nth * 11;
  const reach = radius + size * 0.55;
  // The angle, at the loop's centre, between the node's centre and where the two circles cut.
  const hidden = Math.acos((reach ** 2 + size ** 2 - radius ** 2) / (2 * reach * size)) || 0;
  return Array.from({ length: curveSteps + 1 }, (_, step) => {
    const turn = angle + Math.PI + hidden + (2 * (Math.PI - hidden) * step) / curveSteps;
    return [
      x + reach * Math.cos(angle) + size * Math.cos(turn),
      y + reach * Math.sin(angle) + size * Math.sin(turn),
    ];
  });
}

/** The middle of the widest gap between the angles. Straight up if there are none. */
function widestGap(angles: number[]): number {
  const sorted = angles.toSorted((a, b) => a - b);
  let [best, widest] = [-Math.PI / 2, 0];
  for (const [index, angle] of sorted.entries()) {
    const gap = (sorted[index + 1] ?? sorted[0] + 2 * Math.PI) - angle;
    if (gap > widest) [best, widest] = [angle + gap / 2, gap];
  }
  return best;
}

/** The bend that takes a line round the nodes in its way, on the side where they leave more room. */
function detour(a: Point, b: Point, obstacles: readonly Point[], radius: number): number {
  const length = distance(a, b);
  let [left, right] = [0, 0];
  for (const point of obstacles) {
    if (distanceToSegment(point, a, b) > radius + 2) continue;
    const [dx, dy] = [point[0] - a[0], point[1] - a[1]];
    const share = (dx * (b[0] - a[0]) + dy * (b[1] - a[1])) / length ** 2;
    if (!(Math.min(share, 1 - share) * length > 2 * radius)) continue;
    const offset = (dy * (b[0] - a[0]) - dx * (b[1] - a[1])) / length;
    const height = Math.max(0.4, 4 * share * (1 - share));
    right = Math.max(right, (offset + radius + 14) / height);
    left = Math.min(left, (offset - radius - 14) / height);
  }
  return right < -left ? right : left;
}

export function tracksOf(
  edges: readonly number[],
  { from, to }: Wiring,
  pointOf: (node: NodeIndex) => Point,
  obstacles: readonly Point[],
  radius: number,
): Track[] {
  const bundles = new Map<string, number[]>();
  const angles = new Map<NodeIndex, number[]>();
  for (const edge of edges) {
    const key = `${Math.min(from[edge], to[edge])} ${Math.max(from[edge], to[edge])}`;
    bundles.get(key)?.push(edge) ?? bundles.set(key, [edge]);
    if (from[edge] === to[edge]) angles.set(from[edge], []);
  }
  for (const edge of angles.size > 0 ? edges : []) {
    if (from[edge] === to[edge]) continue;
    const [a, b] = [pointOf(from[edge]), pointOf(to[edge])];
    angles.get(from[edge])?.push(Math.atan2(b[1] - a[1], b[0] - a[0]));
    angles.get(to[edge])?.push(Math.atan2(a[1] - b[1], a[0] - b[0]));
  }
  return [...bundles.values()].flatMap((bundle) => {
    const [low, high] = [Math.min(from[bundle[0]], to[bundle[0]]), Math.max(from[bundle[0]], to[bundle[0]])];
    const [a, b] = [pointOf(low), pointOf(high)];
    if (low === high) {
      const angle = widestGap(angles.get(low) ?? []);
      return bundle.map((edge, nth) => ({ edge, points: loop(a, angle, nth, radius) }));
    }
    const round = detour(a, b, obstacles, radius);
    const gap = Math.min(24, distance(a, b) / 4);
    // Those that leave the higher node come first, so that a two-way pair always keeps to the right.
    bundle.sort((one, other) => from[other] - from[one]);
    return bundle.map((edge, nth) => {
      const place = round === 0 ? nth - (bundle.length - 1) / 2 : nth * Math.sign(round);
      const points = arc(a, b, round + place * gap, radius);
      return { edge, points: from[edge] === low ? points : points.reverse() };
    });
  });
}
