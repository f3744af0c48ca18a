import { algorithmTable } from "../../scene/table.ts";
import { g, moves } from "../columns.ts";
import type { Description } from "../description.ts";
import { counted } from "../format.ts";
import { block } from "../line.ts";
import { afterQueueing, eachNeighbour, passOver, put, setParent } from "../lines.ts";
import { searchLoop } from "../loop.ts";
import { say, strong } from "../sentence.ts";

export const bfs: Description = {
  ...algorithmTable.bfs,
  habit: () => "spreads out evenly, one move further at a time, whatever the moves cost",
  frontier: "queue",
  columns: [g, moves],
  pseudocode: (plan) =>
    searchLoop(bfs, plan, {
      start: "queue ← [start], mark start",
      take: "n ← front of queue",
      expand: block(
        eachNeighbour,
        passOver("if m is marked: skip it", "ignore", "marked as seen"),
        setParent(),
        put("mark m, add it to back of queue"),
        afterQueueing(plan),
      ),
      tree: { take: "p ← front of queue", put: "add p + m to back of queue" },
    }),
  reason({ taken }, { plan }) {
    const length = strong(counted(taken.f, "move"));
    // Only with marks is the first route to a node one of the fewest moves.
    return plan.tree || plan.mistake
      ? say`it has waited longest. Its route is ${length} long`
      : say`it has waited longest. It is ${length} from the ${taken.backward ? "goal" : "start"}`;
  },
};
