import { algorithmTable } from "../../scene/table.ts";
import { g, h } from "../columns.ts";
import type { Description } from "../description.ts";
import { formatNumber } from "../format.ts";
import { block } from "../line.ts";
import { eachNeighbour, relax } from "../lines.ts";
import { bestFirst } from "../loop.ts";
import { digitsOf } from "../phrases.ts";
import { say, strong } from "../sentence.ts";

export const greedy: Description = {
  ...algorithmTable.greedy,
  habit: ({ estimate }) =>
    estimate === "zero"
      ? "would look first where the goal seems nearest, but with h = 0 every place looks alike"
      : "looks first where the goal seems nearest",
  frontier: "frontier",
  columns: [g, h],
  pseudocode: (plan) => bestFirst(greedy, plan, "h", block(eachNeighbour, relax(greedy, plan))),
  reason: (choice) =>
    say`it looks nearest to the goal: h = ${strong(formatNumber(choice.taken.h, digitsOf(choice)))} is the lowest`,
};
