// Seeded graphs with negative costs, and plain references. These count in quarters or tenths, so their sums are exact.
import fc from "fast-check";
import type { Graph } from "../../../web/scene/types.ts";

const scale = 20;
export const exact = (cost: number): number => Math.round(cost * scale);
export const real = (units: number): number => units / scale;

/** With loops, parallel edges and fractions. Half are shifted by potentials, so they have zero cycles but no negative one. */
export function graphs(count: number, mostNodes = 7, seed = 15): Graph[] {
  const costs = fc.constantFrom(0, 0, 0.1, 0.2, 0.25, 1, 2, 3, 5, 8, 13);
  const one = fc.record({
    size: fc.integer({ min: 1, max: mostNodes }),
    form: fc.constantFrom("shifted", "shifted", "shifted", "any", "any", "undirected"),
    potentials: fc.array(fc.constantFrom(0, 0.3, 1, 4, 9), { minLength: mostNodes, maxLength: mostNodes }),
    edges: fc.array(fc.tuple(fc.nat(), fc.nat(), costs, fc.nat(6)), {
      maxLength: 3 * mostNodes,
      size: "max",
    }),
  });
  return fc.sample(one, { seed, numRuns: count, unbiased: true }).map(({ size, form, potentials, edges }) => {
    const nodes = Array.from({ length: size }, (_, at) => ({
      id: at < 26 ? String.fromCharCode(65 + at) : `n${at}`,
    }));
    return {
      directed: form !== "undirected",
      nodes,
      edges: edges.map(([tail, head, cost, sign]) => {
        const [from, to] = [tail % size, head % size];
        const signed = form === "shifted" ? cost + potentials[from] - potentials[to] : sign ? cost : -cost;
        return { from: nodes[from].id, to: nodes[to].id, cost: real(exact(signed)) + 0 || 0 };
      }),
    };
  });
}

export type Arc = [from: number, to: number, cost: number];

export function arcsOf({ directed, nodes, edges }: Graph): Arc[] {
  const index = (id: string) => nodes.findIndex((node) => node.id === id);
  return edges.flatMap(({ from, to, cost = 1 }): Arc[] => {
    const there: Arc = [index(from), index(to), exact(cost)];
    return directed || from === to ? [there] : [there, [there[1], there[0], there[2]]];
  });
}

/** What a walk costs by its cheapest edges. Infinite if it has no such edge. */
export function costAlong(arcs: Arc[], walk: number[]): number {
  const move = (from: number, to: number) =>
    Math.min(...arcs.filter((arc) => arc[0] === from && arc[1] === to).map((arc) => arc[2]));
  return walk.slice(1).reduce((sum, to, at) => sum + move(walk[at], to), 0);
}

/** Every edge that is tried, with the costs before it. It stops at the first change in pass V. */
export function bellmanFord(size: number, arcs: Arc[], start: number) {
  let g = Array.from({ length: size }, (_, node) => (node === start ? 0 : Infinity));
  const tries: { pass: number; arc: Arc; before: number[]; after: number[] }[] = [];
  for (let pass = 1, changed = true; changed; pass++) {
    changed = false;
    for (const arc of arcs) {
      const [from, to, cost] = arc;
      const before = g;
      if (g[from] + cost < g[to]) [g, changed] = [g.with(to, g[from] + cost), true];
      tries.push({ pass, arc, before, after: g });
      if (changed && pass === size) return { tries, g, hasCycle: true };
    }
  }
  return { tries, g, hasCycle: false };
}

/** The tables after each step, as far as the first with a negative diagonal. */
export function floyd(size: number, arcs: Arc[]) {
  const square = (value: (i: number, j: number) => number) =>
    Array.from({ length: size }, (_, i) => Array.from({ length: size }, (_, j) => value(i, j)));
  const first = square((i, j) => (i === j ? 0 : Infinity));
  for (const [from, to, cost] of arcs) first[from][to] = Math.min(first[from][to], cost);
  const steps = [{ d: first, via: square(() => -1), next: square((_, j) => j), previous: square((i) => i) }];
  const hasCycle = () => steps[steps.length - 1].d.some((row, i) => row[i] < 0);
  for (let k = 0; k < size && !hasCycle(); k++) {
    const { d, via, next, previous } = steps[k];
    const improves = (i: number, j: number) => d[i][k] + d[k][j] < d[i][j];
    steps.push({
      d: square((i, j) => Math.min(d[i][j], d[i][k] + d[k][j])),
      via: square((i, j) => (improves(i, j) ? k : via[i][j])),
      next: square((i, j) => next[i][improves(i, j) ? k : j]),
      previous: square((i, j) => previous[improves(i, j) ? k : i][j]),
    });
  }
  return { steps, d: steps[steps.length - 1].d, hasCycle: hasCycle() };
}
