import { algorithmTable } from "../../scene/table.ts";
import { g, moves } from "../columns.ts";
import type { Description } from "../description.ts";
import { counted } from "../format.ts";
import { block } from "../line.ts";
import { afterQueueing, eachNeighbour, put, setParent, skipExpanded } from "../lines.ts";
import { searchLoop } from "../loop.ts";
import { say, strong } from "../sentence.ts";

export const dfs: Description = {
  ...algorithmTable.dfs,
  habit: () => "follows one route as far as it can, and backs up only when it is stuck",
  frontier: "stack",
  columns: [g, moves],
  pseudocode: (plan) =>
    searchLoop(dfs, plan, {
      start: "stack ← [start]",
      take: "n ← top of stack",
      expand: block(
        eachNeighbour,
        skipExpanded,
        setParent(),
        put("push m (the first m on top)"),
        afterQueueing(plan),
      ),
      tree: { take: "p ← top of stack", put: "push p + m (the first on top)" },
    }),
  reason: ({ taken }) => say`it is on top. Its route is ${strong(counted(taken.f, "move"))} long`,
};
