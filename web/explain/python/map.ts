// The pieces from which each kind of world writes its map in Python.
import type { Plan } from "../../engine/contract.ts";
import { distanceOf } from "../listing.ts";

export function ends({ start, goals }: Plan, write: (node: number) => string): string {
  return `START = ${write(start)}\nGOALS = [${goals.map(write).join(", ")}]`;
}

/** The function `h`. `positions` gives those of the nodes `n` and `goal`, and may use what `tables` declares. */
export function distanceText(plan: Plan, positions: string, diagonal: string, tables = ""): string {
  const distance = distanceOf(plan, diagonal);
  if (!distance) return "def h(n):\n    return 0";
  return `${tables}def distance(n, goal):
    (x, y), (goal_x, goal_y) = ${positions}
    dx, dy = abs(x - goal_x), abs(y - goal_y)
    return ${plan.estimateScale === 1 ? distance : `${plan.estimateScale} * (${distance})`}


def h(n):
    return min(distance(n, goal) for goal in GOALS)`;
}
