// Examples of negative costs and of all pairs.
import type { GraphScene } from "../scene/types.ts";
import type { Example } from "./index.ts";
import { roads } from "./shorthand.ts";

function oneWay(...map: Parameters<typeof roads>): GraphScene {
  const scene = roads(...map);
  return { ...scene, graph: { ...scene.graph, directed: true } };
}

export const negative: readonly Example[] = [
  {
    scene: {
      ...oneWay(
        [
          ["S", 0, 100],
          ["A", 130, 0],
          ["B", 130, 200],
          ["C", 280, 0],
          ["G", 380, 130],
        ],
        "C-G 2, A-C 3, B-A -4, B-G 4, S-A 3, S-B 5",
        "G",
      ),
      title: "Charging downhill",
      caption:
        "An electric car gains 4 units of charge from B to A. Why does each pass carry that news only one edge further?",
      searches: [{ algorithm: "bellman-ford" }],
    },
    tab: "passes",
  },
  {
    scene: {
      ...oneWay(
        [
          ["S", 0, 150],
          ["A", 120, 150],
          ["B", 200, 10],
          ["C", 280, 150],
          ["G", 400, 150],
        ],
        "S-A 2, A-B 1, B-C 2, C-A -4, C-G 3",
        "G",
      ),
      title: "A negative cycle",
      caption:
        "From pass to pass, the cost of G falls by 1. Why can no path be the cheapest, and when is that certain?",
      searches: [{ algorithm: "bellman-ford" }],
    },
    tab: "passes",
  },
  {
    scene: {
      ...oneWay(
        [
          ["A", 0, 0],
          ["B", 240, 0],
          ["C", 240, 200],
          ["D", 0, 200],
        ],
        "A-B 3, B-C 2, A-C 8, C-D 1, D-A 4, B-D 7",
        "D",
      ),
      title: "Every pair at once",
      caption: "Four steps give the distance between every two nodes. Why does A to D improve twice?",
      searches: [{ algorithm: "floyd" }],
    },
    tab: "pairs",
  },
];
