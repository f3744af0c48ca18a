// Examples of sliding puzzles.
import type { Example } from "./index.ts";

const eight = { version: 1, puzzle: { width: 3, height: 3 }, goal: [1, 2, 3, 4, 5, 6, 7, 8, 0] } as const;

export const puzzles: readonly Example[] = [
  {
    scene: {
      ...eight,
      title: "The 8-puzzle",
      caption:
        "Each node is a whole board. Why does f stay at 6 all the way to the goal, and jump by 2 elsewhere?",
      start: [4, 1, 3, 7, 2, 6, 0, 5, 8],
      searches: [{ algorithm: "astar" }],
    },
  },
  {
    scene: {
      ...eight,
      title: "Two heuristics for tiles",
      caption: "Both searches find a solution of 14 moves. Why does one of them expand far fewer boards?",
      start: [8, 1, 3, 4, 0, 2, 7, 6, 5],
      searches: [
        { algorithm: "astar", heuristic: "misplaced" },
        { algorithm: "astar", heuristic: "manhattan" },
      ],
    },
  },
  {
    scene: {
      version: 1,
      grid: { rows: ["....#........", ".##.#.#####..", ".............", "....#...#...."] },
      start: [3, 2],
      goals: [0, 5, 12].map((x) => [x, 2]),
      rules: { visit: "all" },
      title: "The nearest goal first",
      caption:
        "Both paths visit every goal. Greedy always goes to the nearest that is left. Why does that cost more?",
      searches: [
        { algorithm: "greedy", heuristic: "goals-left", ties: "oldest" },
        { algorithm: "astar", ties: "oldest" },
      ],
    },
  },
];
