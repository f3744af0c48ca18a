// The searches that save memory, and what that costs them.
import type { Example } from "./index.ts";
import { grid, roads } from "./shorthand.ts";

/** Every node has two children, and the last leaf is the goal. */
const ids = [..."SABCDEFHIJKLMNG"];
const binaryTree = roads(
  ids.map((id, at) => {
    const level = Math.floor(Math.log2(at + 1));
    return [id, ((at + 1.5 - 2 ** level) * 640) / 2 ** level, 110 * level];
  }),
  ids.map((id, at) => (at > 0 ? `${ids[(at - 1) >> 1]}-${id} 1` : "")).join(),
  "G",
);

const { goal: _goal, ...loops } = roads(
  [
    ["S", 0, 100],
    ["A", 120, 0],
    ["B", 260, 0],
    ["C", 190, 110],
    ["D", 380, 70],
    ["E", 120, 210],
    ["F", 260, 210],
  ],
  "S-A 1, A-B 1, B-C 1, A-C 1, B-D 1, S-E 1, E-F 1",
  "",
);

export const trees: readonly Example[] = [
  {
    scene: {
      ...loops,
      title: "Discovered and finished",
      caption:
        "With no goal, DFS notes when it comes to each node, and when it backs up from it. Why do the times of B, C and D all lie between those of A?",
      searches: [{ algorithm: "dfs" }],
    },
    tab: "times",
  },
  {
    scene: {
      ...binaryTree,
      title: "Just out of reach",
      caption: "G is 3 moves away, and the depth limit is 2. Why is the answer a cutoff, and not “no path”?",
      searches: [{ algorithm: "dfs", depthLimit: 2 }],
    },
  },
  {
    scene: {
      ...binaryTree,
      title: "Deeper each round",
      caption:
        "Iterative deepening takes 26 nodes where BFS takes 15, but it never has more than 4 waiting, and BFS has 8. Which of these gaps grows with the tree?",
      searches: [{ algorithm: "bfs" }, { algorithm: "ids" }],
    },
  },
  {
    scene: {
      ...grid(".........", ".....#...", ".S...#.G.", ".....#...", "........."),
      title: "Stuck at a wall",
      caption:
        "Plain hill climbing stops after 3 moves. What must a search be willing to do to get round the wall?",
      searches: [{ algorithm: "hill" }, { algorithm: "hill", backtrack: true }],
    },
  },
  {
    scene: {
      ...roads(
        [
          ["S", 0, 110, 5],
          ["A", 130, 0, 3],
          ["B", 130, 110, 3],
          ["C", 130, 220, 4],
          ["D", 260, 0, 2],
          ["E", 260, 110, 1],
          ["F", 260, 220, 2],
          ["G", 390, 110, 0],
        ],
        "S-A 2, S-B 2, S-C 2, A-D 2, B-E 2, C-F 2, F-G 2",
        "G",
      ),
      title: "A beam too narrow",
      caption:
        "A beam of width 3 finds G, and one of width 2 is stuck. At which step is the narrow one's fate sealed?",
      searches: [{ algorithm: "beam" }, { algorithm: "beam", beamWidth: 3 }],
    },
  },
  {
    scene: {
      ...roads(
        [
          ["S", 0, 110, 6],
          ["A", 190, 0, 5],
          ["B", 130, 110, 5],
          ["C", 260, 110, 3],
          ["D", 190, 220, 4],
          ["G", 390, 110, 0],
        ],
        "S-A 4, A-G 8, S-B 2, B-C 3, C-G 3, S-D 5, D-G 5",
        "G",
      ),
      title: "Better and better",
      caption: "Branch and bound finds a path of cost 12, and then one of 8. Why need it never take D?",
      searches: [{ algorithm: "dfbnb" }],
    },
  },
];
