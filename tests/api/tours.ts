// Scenes whose path must visit every goal.
import fc from "fast-check";
import type { Cell, Scene } from "../../web/scene/types.ts";

export const corridor: Scene = {
  version: 1,
  grid: { rows: ["............"] },
  start: [3, 0],
  goals: [0, 4, 11].map((x): Cell => [x, 0]),
  rules: { visit: "all" },
};

const ends = (places: number) => fc.array(fc.nat(places - 1), { minLength: 2, maxLength: 5 });

/** With terrain below 1. An end may be given twice. */
const grids = fc
  .tuple(
    fc.array(fc.constantFrom(..."....#3m"), { minLength: 16, maxLength: 16 }),
    ends(16),
    fc.constantFrom(4, 8),
  )
  .map(([letters, places, moves]): Scene => {
    const text = letters.map((letter, at) => (letter === "#" && places.includes(at) ? "." : letter)).join("");
    const [start, ...goals] = places.map((place): Cell => [place % 4, place >> 2]);
    const grid = { rows: text.match(/.{4}/g) as string[], costs: { m: 0.25 } };
    return { version: 1, grid, start, goals, rules: { visit: "all", moves } };
  });

const edge = fc.tuple(fc.nat(5), fc.nat(5), fc.constantFrom(0, 0.5, 1, 2, 3, 7));
const graphs = fc
  .tuple(fc.array(edge, { minLength: 6, maxLength: 14 }), ends(6), fc.nat(3), fc.boolean())
  .map(([edges, places, directed, hasHub]): Scene => {
    const ids = [..."ABCDEF"];
    const [start, ...goals] = places.map((place) => ids[place]);
    // A start that reaches every node leaves only goals that cannot reach each other.
    const all = hasHub ? [...edges.slice(3), ...ids.map((_, to) => [places[0], to, 5])] : edges;
    const graph = {
      directed: directed > 0,
      nodes: ids.map((id) => ({ id })),
      edges: all.map(([from, to, cost]) => ({ from: ids[from], to: ids[to], cost })),
    };
    return { version: 1, graph, start, goals, rules: { visit: "all" } };
  });

export const tourScenes = fc.oneof(grids, graphs);
