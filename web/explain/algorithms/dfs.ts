import { algorithmTable } from "../../scene/table.ts";
import { g, moves } from "../columns.ts";
import type { Description } from "../description.ts";
import { counted } from "../format.ts";
import { block, line } from "../line.ts";
import { afterQueueing, eachNeighbour, put, setParent, skipExpanded } from "../lines.ts";
import { searchLoop } from "../loop.ts";
import { tellExhausted } from "../phrases.ts";
import { depthTest, onTop } from "./ids.ts";

export const dfs: Description = {
  ...algorithmTable.dfs,
  habit: ({ depthLimit }) =>
    depthLimit === null
      ? "follows one route as far as it can, and backs up only when it is stuck"
      : `follows one route at a time, for at most ${counted(depthLimit, "move")}`,
  frontier: "stack",
  columns: [g, moves],
  pruned: "cut off",
  castOff: ({ depthLimit }) => depthLimit !== null && "cut off",
  pseudocode(plan) {
    const { depthLimit, goals } = plan;
    const otherwise = goals.length > 0 ? "no path" : "every route";
    return searchLoop(dfs, plan, {
      start: "stack ← [start]",
      take: "n ← top of stack",
      expand: block(
        eachNeighbour,
        skipExpanded,
        setParent(),
        put("push m (the first m on top)"),
        afterQueueing(plan),
      ),
      tree: {
        take: "p ← top of stack",
        put: "push p + m (the first on top)",
        ...(depthLimit !== null && { test: depthTest(`if p has ${counted(depthLimit, "move")}: cut m off`) }),
      },
      ...(depthLimit !== null && {
        end: line(`return cutoff if any was, else ${otherwise}`, ["exhausted"], tellExhausted),
      }),
    });
  },
  reason: onTop,
};
