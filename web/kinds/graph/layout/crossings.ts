import type { Component } from "./hops.ts";

/** How many pairs of a part's edges cross, when drawn straight. Takes time quadratic in the edges. */
export function crossingsOf(part: Component, points: readonly { x: number; y: number }[]): number {
  const edges: [number, number][] = [];
  part.eachEdge((a, b) => edges.push([a, b]));
  const turn = (a: number, b: number, c: number): number =>
    (points[b].x - points[a].x) * (points[c].y - points[a].y) -
    (points[b].y - points[a].y) * (points[c].x - points[a].x);
  let crossings = 0;
  for (const [index, [a, b]] of edges.entries()) {
    for (const [c, d] of edges.slice(0, index)) {
      if (turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0) crossings++;
    }
  }
  return crossings;
}
