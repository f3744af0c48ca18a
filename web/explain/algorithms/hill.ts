import { algorithmTable } from "../../scene/table.ts";
import { g, h } from "../columns.ts";
import type { Description, Moment } from "../description.ts";
import { formatNumber, formatPair } from "../format.ts";
import { block, line, lines } from "../line.ts";
import { eachNeighbour, put, skipOnPath } from "../lines.ts";
import { searchLoop } from "../loop.ts";
import { digitsOf } from "../phrases.ts";
import { type Sentence, say, strong } from "../sentence.ts";
import { greedy } from "./greedy.ts";

const takenIn = ({ timeline, position }: Moment) => timeline.events(position, { kinds: ["take"] })[0];

function tellTest(moment: Moment): Sentence {
  const { event, name } = moment;
  const [own, here] = formatPair(event.h, takenIn(moment).h);
  const has = say`${name(event.node)} has h = ${strong(own)}`;
  return event.kind === "prune"
    ? say`${has}, which is not below ${here}, so it is ruled out.`
    : say`${has}, which is below ${here}.`;
}

function tellStuck(moment: Moment): Sentence {
  const { node, h } = takenIn(moment);
  return say`No neighbour of ${moment.name(node)} has an h below its ${formatNumber(h)}, so the search is ${strong("stuck")}.`;
}

export const hill: Description = {
  ...algorithmTable.hill,
  habit: ({ backtrack }) =>
    backtrack
      ? "follows one route, tries the neighbour that looks nearest to the goal first, and backs up from dead ends"
      : "moves to the neighbour that looks nearest to the goal, and stops when none looks nearer than where it is",
  frontier: "frontier",
  columns: [g, h],
  pruned: "ruled out",
  castOff: ({ backtrack }) => !backtrack && "dropped or ruled out",
  takes: ({ backtrack }) => `the lowest h${backtrack ? " of the nodes that were queued last" : ""}`,
  pseudocode: (plan) =>
    searchLoop(
      hill,
      plan,
      plan.backtrack
        ? {
            start: "frontier ← {start}",
            take: "n ← lowest h of those added last",
            expand: block(eachNeighbour, skipOnPath, put("put m in frontier")),
          }
        : {
            start: "frontier ← {start}",
            take: "n ← node with lowest h",
            expand: lines(
              line(
                "drop the others",
                ["drop"],
                ({ event, name }) => say`${name(event.node)} is dropped, since the search never backs up.`,
              ),
              block(
                eachNeighbour,
                line("if h(m) ≥ h(n): rule m out", ["discover", "prune"], tellTest),
                put("put m in frontier"),
              ),
            ),
            end: line("return stuck", ["exhausted"], tellStuck),
          },
    ),
  reason: (choice, moment) =>
    moment.plan.backtrack
      ? say`it has the lowest h of the waiting entries that were added last: h = ${strong(formatNumber(choice.taken.h, digitsOf(choice)))}`
      : greedy.reason(choice, moment),
};
