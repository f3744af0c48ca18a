import { algorithmTable } from "../../scene/table.ts";
import { f, g, h } from "../columns.ts";
import type { Description } from "../description.ts";
import { block } from "../line.ts";
import { eachNeighbour, relax } from "../lines.ts";
import { bestFirst, fKey } from "../loop.ts";
import { lowestF } from "../phrases.ts";

export const astar: Description = {
  ...algorithmTable.astar,
  habit: ({ estimate, weight }) => {
    if (estimate === "zero" || weight === 0)
      return "looks first where the cost so far is lowest, since h counts for nothing here";
    const trust = weight === 1 ? "" : `, counting the part still to go ${weight} times`;
    return `looks first where the whole trip seems cheapest${trust}`;
  },
  frontier: "frontier",
  columns: [g, h, f],
  pseudocode: (plan) => bestFirst(astar, plan, fKey(plan), block(eachNeighbour, relax(astar, plan))),
  reason: lowestF,
};
