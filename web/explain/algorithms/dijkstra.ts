import { algorithmTable } from "../../scene/table.ts";
import { g } from "../columns.ts";
import type { Description } from "../description.ts";
import { formatNumber } from "../format.ts";
import { block } from "../line.ts";
import { eachNeighbour, relax } from "../lines.ts";
import { bestFirst } from "../loop.ts";
import { digitsOf } from "../phrases.ts";
import { say, strong } from "../sentence.ts";

export const dijkstra: Description = {
  ...algorithmTable.dijkstra,
  habit: () => "looks first where the cost so far is lowest",
  alias: "uniform-cost search",
  frontier: "frontier",
  columns: [g],
  pseudocode: (plan) => bestFirst(dijkstra, plan, "g", block(eachNeighbour, relax(dijkstra, plan))),
  reason: (choice) =>
    say`its cost so far is the lowest: g = ${strong(formatNumber(choice.taken.g, digitsOf(choice)))}`,
};
