// One example for each of the other algorithms.
import type { Example } from "./index.ts";
import { grid, roads } from "./shorthand.ts";

const hall = grid(
  "..............#.......",
  "..............#.......",
  "......#.......#.....G.",
  "......#.......#.......",
  "......#.......#.......",
  ".S....#.......#.......",
  "......#.......#.......",
  "......#.......#.......",
  "......#.......#.......",
  "......#...............",
  "......#...............",
  "......#...............",
);

export const advanced: readonly Example[] = [
  {
    scene: {
      ...grid("..........", "..........", "..........", "..........", "..........", "..G.S....."),
      title: "DFS takes the long way",
      caption: "G is two moves from S. Why does DFS return a path that is six times as long?",
      searches: [{ algorithm: "dfs" }],
    },
  },
  {
    scene: {
      ...roads(
        [
          ["S", 0, 100],
          ["M", 180, 0],
          ["A", 110, 190],
          ["B", 250, 190],
          ["G", 360, 100],
        ],
        "S-M 6, M-G 6, S-A 4, A-B 3, B-G 4",
        "G",
      ),
      title: "Meeting in the middle",
      caption:
        "The two halves of this search first meet at M, for a cost of 12. Why would it be wrong to stop there?",
      searches: [{ algorithm: "dijkstra", bidirectional: true }],
    },
  },
  {
    scene: {
      ...hall,
      title: "Jump points",
      caption:
        "Both paths cost the same, but Jump Point Search expands under a tenth as many cells. What is special about those?",
      rules: { moves: 8 },
      searches: [{ algorithm: "astar" }, { algorithm: "jps" }],
    },
  },
  {
    scene: {
      ...hall,
      title: "Any angle",
      caption: "A* finds the cheapest path on the grid. How can Theta* find a shorter one?",
      rules: { moves: 8 },
      searches: [{ algorithm: "astar" }, { algorithm: "theta" }],
    },
  },
  {
    scene: {
      ...grid(".......", "...#...", ".S.#.G.", "...#...", "...#..."),
      title: "IDA* starts again",
      caption:
        "IDA* keeps only its present path and the side branches still to try. It sets out from S three times. What changes from one round to the next?",
      searches: [{ algorithm: "ida" }],
    },
  },
  {
    scene: {
      ...grid(
        "S......#...........",
        ".#.#.#.#.#.#######.",
        ".#.#.#.#.#...#...#.",
        ".#.#.#.#.###.#.#.#.",
        "...#.........#.#...",
        ".#####.#######.###.",
        ".....#.......#.#...",
        "####.#####.#.#.#.##",
        ".....#.....#.#.#G..",
        ".#####.#####.#.#.#.",
        "...............#...",
      ),
      title: "Landmarks in a maze",
      caption:
        "Octile distance cannot see walls, but a landmark knows its true cost to every cell. Point at a cell to see its sum. Where does a landmark help most?",
      rules: { moves: 8 },
      searches: [
        { algorithm: "astar", heuristic: "octile" },
        { algorithm: "astar", heuristic: "landmarks", landmarks: 3 },
      ],
    },
  },
];
