// Problems on directed graphs, with nodes that are numbered from 0. None has a loop or a repeated edge.
import type { World } from "../../engine/contract.ts";
import type { GraphScene } from "../../scene/types.ts";
import { counted } from "../../scene/wording.ts";
import type { Dice } from "./dice.ts";
import type { Protocol } from "./protocol.ts";

type Edge = readonly [from: number, to: number, cost: number];

interface Sketch {
  /** One for each node. */
  h: readonly number[];
  edges: readonly Edge[];
  start: number;
  goal: number;
}

/** The number of nodes, the start and the goal. Then edges, with a digit each for from, to and cost. */
const edgeCases = [
  "201 011",
  "210 103",
  "201",
  "201 101",
  "302 011 101",
  "302 011 121",
  "430 321 212 103",
  "412 121",
  "403 011 121 201 321",
  "302 029 011 121",
  "302 021 011 121",
  "403 011 021 131 231",
  "403 014 021 211 135",
];

function edgeCaseOf(text: string): Sketch {
  const [[count, start, goal], ...edges] = text.split(" ").map((word) => [...word].map(Number));
  return { h: Array(count).fill(0), edges: edges.map(([from, to, cost]) => [from, to, cost]), start, goal };
}

function sketchOf(scene: GraphScene): Sketch {
  const { nodes, edges, directed } = scene.graph;
  const numberOf = (id: unknown): number => nodes.findIndex((node) => node.id === id);
  const ways = edges.flatMap(({ from, to, cost = 1 }): Edge[] => {
    const way: Edge = [numberOf(from), numberOf(to), Math.max(1, Math.round(cost))];
    return directed ? [way] : [way, [way[1], way[0], way[2]]];
  });
  return {
    h: nodes.map(({ h = 0 }) => Math.floor(h)),
    edges: tidied(ways),
    start: numberOf(scene.start),
    goal: numberOf(scene.goal),
  };
}

/** With no loops, and only the first edge from one node to another. */
function tidied(edges: readonly Edge[]): Edge[] {
  return edges.filter(
    ([from, to], at) => from !== to && edges.findIndex((edge) => edge[0] === from && edge[1] === to) === at,
  );
}

function randomSketch(dice: Dice, growth: number): Sketch {
  const count = 4 + dice.below(3) + Math.round(14 * growth ** 2);
  const dearest = dice.pick([3, 9, 20]);
  const edges = Array.from(
    { length: count * dice.pick([2, 3, 4]) },
    (): Edge => [...dice.pair(count), 1 + dice.below(dearest)],
  );
  const [start, goal] = dice.pair(count);
  const h = Array.from({ length: count }, () => dice.pick([0, dice.below(dearest), 3 * dearest]));
  return { h, edges: tidied(edges), start, goal };
}

/** The node goes. Its edges, and an end that is on it, pass to `heir` if there is one. */
function without({ h, edges, start, goal }: Sketch, node: number, heir = node): Sketch[] {
  const passed = (other: number): number => (other === node ? heir : other);
  const ends = [passed(start), passed(goal)];
  if (ends.includes(node) || ends[0] === ends[1]) return [];
  const renumbered = (other: number): number => passed(other) - Number(passed(other) > node);
  const kept = edges
    .filter(([from, to]) => passed(from) !== node && passed(to) !== node)
    .map(([from, to, cost]): Edge => [renumbered(from), renumbered(to), cost]);
  return [
    {
      h: h.filter((_, at) => at !== node),
      edges: tidied(kept),
      start: renumbered(start),
      goal: renumbered(goal),
    },
  ];
}

/** The node goes, and each route through it becomes an edge. */
function bypassing(sketch: Sketch, node: number): Sketch[] {
  const { edges } = sketch;
  const bypasses = edges
    .filter(([, to]) => to === node)
    .flatMap(([from, , before]) =>
      edges.filter((edge) => edge[0] === node).map(([, to, after]): Edge => [from, to, before + after]),
    );
  return without({ ...sketch, edges: [...edges, ...bypasses] }, node);
}

const lowered = (value: number, least: number): number[] =>
  [least, Math.floor(value / 2), value - 1].filter((lower) => lower >= least && lower < value);

function simplerSketches(sketch: Sketch): Sketch[] {
  const { h, edges, start, goal } = sketch;
  const replaced = <Item>(items: readonly Item[], at: number, item: Item): Item[] =>
    items.map((old, index) => (index === at ? item : old));
  return [
    ...h.flatMap((_, node) => without(sketch, node)),
    ...edges.map((edge) => ({ ...sketch, edges: edges.filter((other) => other !== edge) })),
    ...h.flatMap((_, node) => bypassing(sketch, node)),
    ...edges.flatMap(([from, to]) => [...without(sketch, from, to), ...without(sketch, to, from)]),
    ...h.flatMap((_, heir) => [...without(sketch, start, heir), ...without(sketch, goal, heir)]),
    ...edges.flatMap(([from, to, cost], at) =>
      lowered(cost, 1).map((lower) => ({ ...sketch, edges: replaced(edges, at, [from, to, lower]) })),
    ),
    ...h.flatMap((value, at) => lowered(value, 0).map((lower) => ({ ...sketch, h: replaced(h, at, lower) }))),
  ];
}

function sceneOf({ h, edges, start, goal }: Sketch, hasEstimates: boolean): GraphScene {
  return {
    version: 1,
    graph: {
      directed: true,
      nodes: h.map((value, node) => ({ id: String(node), ...(hasEstimates && { h: value }) })),
      edges: edges.map(([from, to, cost]) => ({ from: String(from), to: String(to), cost })),
    },
    start: String(start),
    goal: String(goal),
  };
}

/** Lowers each h to the true cost where it is above it, so that a correct A* finds a cheapest path. */
function admissible(sketch: Sketch, anyWorld: World): Sketch {
  const edges = sketch.edges.map(([from, to, cost]): Edge => [to, from, cost]);
  const backwards = anyWorld.withScene(sceneOf({ ...sketch, edges }, false));
  const { reached = [] } = backwards.solve({ algorithm: "dijkstra", start: String(sketch.goal), goal: null });
  backwards.dispose();
  const trueCosts = new Map(reached.map(({ node, cost }) => [Number(node), cost]));
  return { ...sketch, h: sketch.h.map((value, node) => Math.min(value, trueCosts.get(node) ?? value)) };
}

/** With `hasEstimates`, the input ends with an h for each node. Any world will do, since it only makes others. */
export function graphProtocol(
  hasCosts: boolean,
  hasEstimates: boolean,
  anyWorld: World,
): Protocol<GraphScene> {
  function allowed(sketch: Sketch): GraphScene {
    const edges = sketch.edges.map(([from, to, cost]): Edge => [from, to, hasCosts ? cost : 1]);
    const costed = { ...sketch, edges };
    return sceneOf(hasEstimates ? admissible(costed, anyWorld) : costed, hasEstimates);
  }
  return {
    noun: "graphs",
    inputOf(problem) {
      const { h, edges, start, goal } = sketchOf(problem);
      const lines = [[h.length, edges.length, start, goal], ...edges, ...(hasEstimates ? [h] : [])];
      return lines.map((numbers) => `${numbers.join(" ")}\n`).join("");
    },
    numbersInLine: 1,
    lineForm: "a node's number",
    placeOf: ([node]) => String(node),
    lineOf: String,

    edgeCases: edgeCases.map((text) => allowed(edgeCaseOf(text))),
    random: (dice, growth) => allowed(randomSketch(dice, growth)),
    adopt: (scene) => allowed(sketchOf(scene)),
    simpler: (problem) => simplerSketches(sketchOf(problem)).map(allowed),

    sizeOf: (problem) =>
      `with ${counted(problem.graph.nodes.length, "node")} and ${counted(problem.graph.edges.length, "edge")}`,
  };
}
