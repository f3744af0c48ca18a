// The classic mistakes. Each scene runs the correct search beside the faulty one.
import type { Plan } from "../engine/contract.ts";
import type { GraphScene, Mistake, Scene, Settings } from "../scene/types.ts";

export interface Lesson {
  id: string;
  /** What goes wrong, and why. */
  point: string;
  /** The lines of C++ that differ. */
  faulty: string;
  fixed: string;
  /** Has a title, and a caption that asks a question. */
  scene: Scene;
  /** Whether the first of two searches makes this mistake and the second does not. */
  isMadeBy(faulty: Plan, correct: Plan): boolean;
}

type NodeRow = readonly [id: string, x: number, y: number, h?: number];

/** Edges are written as "SA2": from S to A at cost 2. */
function graph(nodes: readonly NodeRow[], edges: string, directed = false): GraphScene {
  return {
    version: 1,
    graph: {
      directed,
      nodes: nodes.map(([id, x, y, h]) => ({ id, x, y, ...(h !== undefined && { h }) })),
      edges: edges.split(" ").map((edge) => ({ from: edge[0], to: edge[1], cost: Number(edge.slice(2)) })),
    },
    start: "S",
    goal: "G",
  };
}

function pair(map: Scene, title: string, caption: string, correct: Settings, fault: Settings): Scene {
  return { ...map, title, caption, searches: [correct, { ...correct, ...fault }] };
}

/** Beside another algorithm, the two would part for a reason that is no mistake. */
function makes(mistake: Mistake): Lesson["isMadeBy"] {
  return (faulty, correct) =>
    faulty.mistake === mistake && !correct.mistake && faulty.algorithm === correct.algorithm;
}

const twoRoads = graph(
  [
    ["S", 0, 100],
    ["A", 100, 0],
    ["B", 150, 200],
    ["C", 200, 0],
    ["G", 300, 100],
  ],
  "SA2 SB7 AC2 CG2 BG3",
);
const kite = (h: readonly number[] = []): NodeRow[] => [
  ["S", 0, 100, h[0]],
  ["A", 100, 0, h[1]],
  ["B", 100, 200, h[2]],
  ["C", 200, 100, h[3]],
  ["G", 320, 100, h[4]],
];
const dijkstra: Settings = { algorithm: "dijkstra" };

export const lessons: readonly Lesson[] = [
  {
    id: "max-heap",
    point:
      "std::priority_queue gives the largest entry first, so the farthest node is expanded before the nearest.",
    faulty: "priority_queue<Entry> queue;",
    fixed: "priority_queue<Entry, vector<Entry>,\n               greater<Entry>> queue;",
    scene: pair(
      twoRoads,
      "The farthest node first",
      "A waits at 2 and B at 7. Which does each queue give first?",
      dijkstra,
      { mistake: "max-heap" },
    ),
    isMadeBy: makes("max-heap"),
  },
  {
    id: "stale-loop",
    point: "The stale entry is skipped but stays on top of the queue, so the loop meets it again for ever.",
    faulty: "auto [d, u] = queue.top();\nif (d > dist[u]) continue;\nqueue.pop();",
    fixed: "auto [d, u] = queue.top();\nqueue.pop();\nif (d > dist[u]) continue;",
    scene: pair(
      graph(kite(), "SA4 SB1 BA1 AC4 BC7 CG2"),
      "The entry that never leaves",
      "A is queued at 4 and again at 2. What becomes of the older entry?",
      { ...dijkstra, duplicates: "push" },
      { mistake: "stale-loop", limit: 20 },
    ),
    isMadeBy: makes("stale-loop"),
  },
  {
    id: "zero-distances",
    point: "The braces set only dist[0]. All other distances start at 0, and no route is cheaper than that.",
    faulty: "int dist[V] = {INF};",
    fixed: "vector<int> dist(V, INF);",
    scene: pair(
      twoRoads,
      "Distances that start at 0",
      "Why does the faulty search queue none of the neighbours of S?",
      dijkstra,
      { mistake: "zero-distances" },
    ),
    isMadeBy: makes("zero-distances"),
  },
  {
    id: "visited-copy",
    point:
      "Without the &, the mark goes on a copy. The map's own cell stays unvisited and is queued again and again.",
    faulty: "Cell next = grid[y][x];\nif (next.visited) continue;\nnext.visited = true;",
    fixed: "Cell& next = grid[y][x];\nif (next.visited) continue;\nnext.visited = true;",
    scene: pair(
      { version: 1, grid: { rows: ["....#.", ".#..#.", "....#.", "....#."] }, start: [0, 0], goal: [5, 2] },
      "Marking a copy",
      "Only 15 cells can be reached. Why does the faulty queue never run empty?",
      { algorithm: "bfs" },
      { mistake: "visited-copy", limit: 200 },
    ),
    isMadeBy: makes("visited-copy"),
  },
  {
    id: "manhattan-diagonals",
    point:
      "Manhattan distance counts 2 for a diagonal move that costs less. It can overestimate, so A* may pass over the cheapest path.",
    faulty: "return dx + dy;",
    fixed: "return max(dx, dy)\n     + 0.414 * min(dx, dy);",
    scene: pair(
      {
        version: 1,
        grid: { rows: [".......", ".......", ".......", ".#.....", "......."] },
        start: [0, 4],
        goal: [6, 0],
        // biome-ignore lint/suspicious/noApproximativeNumericConstant: tutorials use this very number.
        rules: { moves: 8, diagonalCost: 1.414 },
      },
      "Manhattan with diagonals",
      "A diagonal move costs 1.414. What does Manhattan distance think it costs?",
      { algorithm: "astar", heuristic: "octile" },
      { heuristic: "manhattan" },
    ),
    isMadeBy: (faulty, correct) =>
      [faulty, correct].every(({ algorithm, moves }) => algorithm === "astar" && moves === 8) &&
      faulty.diagonalCost < 2 &&
      faulty.estimate === "manhattan" &&
      correct.estimate === "octile",
  },
  {
    id: "early-goal-test",
    point:
      "The first route that reaches the goal need not be the cheapest. Only when the goal is taken from the queue is its cost final.",
    faulty: "for (auto [v, cost] : edges[u])\n  if (v == goal) return path(v);",
    fixed: "auto [d, u] = queue.top();\nif (u == goal) return path(u);",
    scene: pair(
      graph(
        [
          ["S", 0, 100],
          ["A", 120, 0],
          ["B", 120, 200],
          ["C", 220, 200],
          ["G", 320, 100],
        ],
        "SA1 AG9 SB2 BC2 CG2",
      ),
      "Stopping at first sight",
      "A is the first node to see G. Is the route through A the cheapest?",
      dijkstra,
      { goalTest: "generate" },
    ),
    isMadeBy: (faulty, correct) =>
      [faulty, correct].every(({ algorithm }) => algorithm === "dijkstra" || algorithm === "astar") &&
      faulty.goalTest === "generate" &&
      correct.goalTest === "expand",
  },
  {
    id: "no-reopening",
    point:
      "With an inconsistent h, a node can be expanded before its cheapest route is known. It must then be opened again.",
    faulty: "if (closed[v] || g >= dist[v])\n  continue;",
    fixed: "if (g >= dist[v])\n  continue;",
    scene: pair(
      graph(kite([3, 5, 2, 1, 0]), "SA2 SB1 AC1 BC4 CG4", true),
      "Closed too soon",
      "This h never overestimates. Why must C still be expanded twice?",
      { algorithm: "astar" },
      { reopen: false },
    ),
    isMadeBy: (faulty, correct) =>
      [faulty, correct].every(({ algorithm }) => algorithm === "astar") && !faulty.reopen && correct.reopen,
  },
  {
    id: "negative-costs",
    point:
      "Dijkstra takes a node's cost as final once it is the lowest. A negative edge further on can undercut it, when it is too late.",
    faulty: "dist = dijkstra(graph, start);",
    fixed: "dist = bellman_ford(graph, start);",
    scene: pair(
      graph(kite(), "SA2 SB5 BA-4 AC2 CG2", true),
      "Dijkstra on a negative cost",
      "A is expanded at 2, and only then does B offer it 1. Why does Dijkstra end at 6, when a path costs 5?",
      { algorithm: "bellman-ford" },
      { algorithm: "dijkstra", mistake: "negative-costs" },
    ),
    isMadeBy: (faulty, correct) =>
      faulty.mistake === "negative-costs" && correct.algorithm === "bellman-ford",
  },
];

/** The lesson that two searches teach, on any map and in either order. */
export function lessonOf(plans: readonly Plan[]): { lesson: Lesson; faultyIndex: number } | null {
  if (plans.length !== 2) return null;
  for (const lesson of lessons) {
    const faultyIndex = plans.findIndex((plan, index) => lesson.isMadeBy(plan, plans[1 - index]));
    if (faultyIndex >= 0) return { lesson, faultyIndex };
  }
  return null;
}
