// Slides the nodes of a small layered graph along their rows, so that few edges cross or pass behind a node.
import type { Point } from "../../../canvas/frame.ts";
import type { Work } from "../../../jobs/work.ts";
import { distanceToSegment } from "../picture/tracks.ts";
import type { Wiring } from "../wiring.ts";
import type { Positions } from "./layout.ts";

/** The work is cubic. A larger graph keeps its rows as they are. */
const most = { nodes: 60, edges: 150 };
const rounds = 6;
const shifts = [-3, -2, -1.5, -1, -0.5, 0.5, 1, 1.5, 2, 3];

/** `gap` is the least distance between two nodes of a row. */
export function* untangle({ xs, ys }: Positions, { from, to }: Wiring, gap: number): Work {
  if (xs.length > most.nodes || from.length > most.edges) return;
  const at = (node: number): Point => [xs[node], ys[node]];
  const turn = (a: number, b: number, c: number): number =>
    (xs[b] - xs[a]) * (ys[c] - ys[a]) - (ys[b] - ys[a]) * (xs[c] - xs[a]);
  const hides = (node: number, a: number, b: number): boolean =>
    ys[a] < ys[node] && ys[node] < ys[b] && distanceToSegment(at(node), at(a), at(b)) < 0.3 * gap;

  /** All that depends on where two nodes are, which may be one. */
  function costAt(one: number, other: number): number {
    let cost = 0;
    for (const [edge, a] of from.entries()) {
      const b = to[edge];
      if (![one, other].some((node) => node === a || node === b)) {
        cost += 4 * (+hides(one, a, b) + +(other !== one && hides(other, a, b)));
        continue;
      }
      cost += 0.03 * ((xs[a] - xs[b]) / gap) ** 2;
      for (let node = 0; node < xs.length; node++) cost += 4 * +hides(node, a, b);
      for (let next = 0; next < from.length; next++) {
        const [c, d] = [from[next], to[next]];
        cost += +(turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0);
      }
    }
    return cost;
  }

  for (let round = 0, hasMoved = true; hasMoved && round < rounds; round++) {
    hasMoved = false;
    for (const node of xs.keys()) {
      yield;
      for (const shift of shifts) {
        const [was, wanted] = [xs[node], xs[node] + shift * gap];
        const [other = node, ...more] = [...xs.keys()].filter(
          (each) => each !== node && ys[each] === ys[node] && Math.abs(xs[each] - wanted) < gap,
        );
        if (more.length > 0) continue;
        // It changes places with a node that is in the way.
        const [before, otherWas] = [costAt(node, other), xs[other]];
        xs[other] = was;
        xs[node] = other === node ? wanted : otherWas;
        if (costAt(node, other) < before - 1e-9) hasMoved = true;
        else [xs[other], xs[node]] = [otherWas, was];
      }
    }
  }
}
