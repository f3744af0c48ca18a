import { algorithmTable } from "../../scene/table.ts";
import { f, g, h } from "../columns.ts";
import { bestFirstSearch, bidirectionalSearch, weighted } from "../cpp/searches.ts";
import type { Description } from "../description.ts";
import { block } from "../line.ts";
import { eachNeighbour, relax } from "../lines.ts";
import { bestFirst, fKey } from "../loop.ts";
import { lowestF } from "../phrases.ts";

export const astar: Description = {
  ...algorithmTable.astar,
  frontier: "frontier",
  columns: [g, h, f],
  pseudocode: (plan) => bestFirst(astar, plan, fKey(plan), block(eachNeighbour, relax(astar, plan))),
  reason: lowestF,
  program(plan, scene) {
    if (!plan.bidirectional)
      return bestFirstSearch(plan, scene, { key: `route + ${weighted(plan, "h(m)")}` });
    const back = ["given", "zero", "formula"].includes(plan.estimate) ? "0" : "h(m, {START})";
    return bidirectionalSearch(plan, scene, `route + ${weighted(plan, `(side ? ${back} : h(m))`)}`, f);
  },
};
