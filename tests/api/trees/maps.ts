// Seeded small maps, each as a scene and as a problem that is worked out here from the same numbers.
import fc from "fast-check";
import { type Place, type Scene, tieRules } from "../../../web/scene/types.ts";
import type { Problem, Route } from "./reference.ts";

export interface Sample {
  scene: Scene;
  problem: Problem;
  placeOf(node: number): Place;
}

type Ties = (typeof tieRules)[number];

function settling(ties: Ties, rank: (node: number) => number) {
  return (routes: Route[]): Route[] =>
    ({
      oldest: [...routes],
      newest: routes.toReversed(),
      deepest: routes.toSorted((a, b) => b.g - a.g),
      name: routes.toSorted((a, b) => rank(a.last) - rank(b.last)),
    })[ties];
}

const ties = fc.constantFrom(...tieRules);
const [width, height] = [5, 4];
const cell = fc.nat(width * height - 1);

const grids = fc
  .tuple(fc.array(fc.constantFrom(..."....##3"), { minLength: 20, maxLength: 20 }), cell, cell, ties)
  .map(([letters, start, goal, ties]): Sample => {
    const cells = letters.map((letter, at) => (at === start || at === goal ? "." : letter));
    const placeOf = (node: number) => [node % width, Math.floor(node / width)] as const;
    const moves = (from: number) =>
      [from - width, (from + 1) % width ? from + 1 : -1, from + width, from % width ? from - 1 : -1]
        .filter((node) => (cells[node] ?? "#") !== "#")
        .map((node) => ({ node, cost: Number(cells[node]) || 1 }));
    const h = (node: number) =>
      placeOf(node).reduce((sum, at, axis) => sum + Math.abs(at - placeOf(goal)[axis]), 0);
    return {
      scene: {
        version: 1,
        grid: { rows: cells.join("").match(/.{5}/g) ?? [] },
        start: placeOf(start),
        goal: placeOf(goal),
        rules: { ties, heuristic: "manhattan" },
      },
      problem: { start, isGoal: (node) => node === goal, moves, h, settle: settling(ties, (node) => node) },
      placeOf,
    };
  });

const ids = [..."SDBAECHG"];
const node = fc.nat(ids.length - 1);

const graphs = fc
  .record({
    directed: fc.boolean(),
    hasTwoGoals: fc.constantFrom(false, false, true),
    estimates: fc.array(fc.nat(5), { minLength: 7, maxLength: 7 }),
    edges: fc.array(fc.tuple(node, node, fc.constantFrom(0, 1, 2, 3, 5, 8)), { minLength: 9, maxLength: 18 }),
    ties,
  })
  .map(({ directed, hasTwoGoals, estimates, edges, ties }): Sample => {
    const goals = hasTwoGoals ? [7, 5] : [7];
    const h = (node: number) => (goals.includes(node) ? 0 : estimates[node]);
    const costOf = (from: number, to: number) =>
      Math.min(
        ...edges.flatMap(([a, b, cost]) =>
          (a === from && b === to) || (!directed && a === to && b === from) ? cost : [],
        ),
      );
    const moves = (from: number) =>
      ids.map((_, node) => ({ node, cost: costOf(from, node) })).filter(({ cost }) => cost < Infinity);
    return {
      scene: {
        version: 1,
        graph: {
          directed,
          nodes: ids.map((id, node) => ({ id, h: h(node) })),
          edges: edges.map(([from, to, cost]) => ({ from: ids[from], to: ids[to], cost })),
        },
        start: "S",
        goals: goals.map((goal) => ids[goal]),
        rules: { ties },
      },
      problem: {
        start: 0,
        isGoal: (node) => goals.includes(node),
        moves,
        h,
        settle: settling(ties, (node) => ids[node].charCodeAt(0)),
      },
      placeOf: (node) => ids[node],
    };
  });

export const samples = (count: number, seed = 15): Sample[] =>
  fc.sample(fc.oneof(grids, graphs), { seed, numRuns: count, unbiased: true });
