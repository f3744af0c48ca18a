// What a first visit shows: four directions and whole numbers, in a shape for each kind of screen.
// It has no caption, since the page's own introduction stands there.
import type { Scene } from "../scene/types.ts";
import { grid } from "./shorthand.ts";

const shared = {
  title: "Round the wall",
  searches: [{ algorithm: "astar" }],
} satisfies Partial<Scene>;

export const firstExamples: Readonly<Record<"wide" | "tall", Scene>> = {
  wide: {
    ...grid(
      "...................",
      "...................",
      "......#####...55...",
      "..........#...555..",
      "..........#...555G.",
      "...S......#...555..",
      "..........#........",
      "..........#........",
      "......#####........",
      "...................",
    ),
    ...shared,
  },
  tall: {
    ...grid(
      ".........",
      "....G....",
      "5555.....",
      "5555.....",
      ".........",
      ".#######.",
      ".#.....#.",
      ".#.....#.",
      ".........",
      "....S....",
    ),
    ...shared,
  },
};

/** The one that suits the window. */
export function firstExample(): Scene {
  return firstExamples[innerHeight > innerWidth ? "tall" : "wide"];
}
