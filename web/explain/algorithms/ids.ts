import { algorithmTable } from "../../scene/table.ts";
import { g, moves } from "../columns.ts";
import type { Description, Line } from "../description.ts";
import { counted, formatNumber } from "../format.ts";
import { block, line } from "../line.ts";
import { begin, eachNeighbour, lateGoalTest, put, skipOnPath, take } from "../lines.ts";
import { whileWaiting } from "../loop.ts";
import { say, strong } from "../sentence.ts";

/** The test of a neighbour against the plan's depth limit, or else the round's. */
export function depthTest(text: string): Line {
  return line(text, ["discover", "prune"], ({ event, plan, timeline, position, name }) => {
    const limit = strong(formatNumber(plan.depthLimit ?? timeline.choice(position)?.bound ?? 0));
    const length = counted(event.f, "move");
    return event.kind === "prune"
      ? say`${name(event.node)} is cut off: a route of ${length} is over the limit of ${limit}.`
      : say`${name(event.node)} is within the limit of ${limit}, with a route of ${length}.`;
  });
}

export const onTop: Description["reason"] = ({ taken }) =>
  say`it is on top. Its route is ${strong(counted(taken.f, "move"))} long`;

export const ids: Description = {
  ...algorithmTable.ids,
  habit: () => "follows each route only so far, and starts again one move deeper if that may help",
  frontier: "stack",
  columns: [g, moves],
  boundName: "depth limit",
  pruned: "cut off",
  castOff: () => "cut off",
  pseudocode: () =>
    block(
      line(
        "for limit ← 0, 1, 2, …",
        ["bound"],
        ({ event }) => say`A round begins with the depth limit ${strong(formatNumber(event.f))}.`,
      ),
      begin("stack ← [start]"),
      block(
        whileWaiting("stack"),
        take("n ← top of stack"),
        lateGoalTest,
        block(
          eachNeighbour,
          skipOnPath,
          depthTest("if n is at the limit: cut m off"),
          put("push m (the first m on top)"),
        ),
      ),
      line(
        "if none was cut off: return no path",
        ["exhausted"],
        () => say`This round cut nothing off, so there is ${strong("no path")}.`,
      ),
    ),
  reason: onTop,
};
