// The mistakes that a check can name, in words.
import type { Suspect } from "../../engine/check-report.ts";
import { kindOf } from "../../kinds/index.ts";
import type { SuspectName } from "../../scene/table.ts";
import type { Checked } from "./verdict.ts";

export const suspectWords: Record<SuspectName, { title: string; about: string }> = {
  "max-heap": {
    title: "The frontier is a max-heap",
    about: "It gives out the highest key first, where the search needs the lowest.",
  },
  "stale-loop": {
    title: "A stale entry is skipped before it is popped",
    about: "It stays on top of the frontier, so the loop never ends.",
  },
  "zero-distances": {
    title: "Distances start at 0",
    about: "They must start at infinity, or no route ever seems cheaper.",
  },
  "visited-copy": {
    title: "A copy is marked as visited",
    about: "The mark is lost, so the same places join the queue again and again.",
  },
  "manhattan-diagonals": {
    title: "Manhattan distance with diagonals",
    about: "It counts a diagonal move as two, and so overestimates. Use octile distance.",
  },
  "goal-on-generation": {
    title: "The goal is tested when it is generated",
    about: "The first route to it need not be the cheapest. Test it when it is taken from the frontier.",
  },
  "never-reopened": {
    title: "Closed nodes are never reopened",
    about: "With an inconsistent h, a cheaper route can turn up after a node has been expanded.",
  },
  "squared-distance": {
    title: "Squared distance as h",
    about: "dx² + dy² overestimates by far. Take its square root.",
  },
  "h-alone": {
    title: "Ordering by h alone",
    about: "That is greedy search. A* orders its frontier by g + h.",
  },
  "g-not-summed": {
    title: "g is not added up along the path",
    about: "Only the last move is counted. A neighbour's g is the current g plus the move.",
  },
  "never-improved": {
    title: "A waiting node is never improved",
    about: "A cheaper route must replace the first one, and move the node up in the frontier.",
  },
  "parent-overwritten": {
    title: "A parent is overwritten by a worse route",
    about: "Set the parent only when the new route is better than the one that is known.",
  },
  "terrain-ignored": {
    title: "Terrain is ignored",
    about: "Every move is counted as if over open ground. Add what the move really costs.",
  },
  "unit-diagonals": {
    title: "Diagonals cost 1",
    about: "A diagonal move is counted like a straight one, but it costs more.",
  },
  "cut-corners": {
    title: "Corners are cut",
    about: "A diagonal move must look at the two cells beside it, as well as the one that it enters.",
  },
  "swapped-xy": {
    title: "x and y are swapped",
    about:
      "The row is y and the column is x, so a cell is grid[y][x], with x below the width and y below the height.",
  },
  "negative-index": {
    title: "Negative indexes wrap round",
    about: "Index -1 reads the far side of the map. Test that x and y are at least 0.",
  },
  "stack-for-queue": {
    title: "A stack where BFS needs a queue",
    about: "Taking the newest entry makes it a depth-first search. Take the oldest.",
  },
};

const edgeCostsIgnored = {
  title: "Edge costs are ignored",
  about: "Every edge is counted as 1. Add what it really costs.",
};

export function tellSuspect(
  name: SuspectName,
  { world }: Pick<Checked, "world">,
): Suspect & { title: string } {
  const { title, about } =
    name === "terrain-ignored" && kindOf(world.scene).hasNames ? edgeCostsIgnored : suspectWords[name];
  return { name, title, message: `${title}. ${about}` };
}
