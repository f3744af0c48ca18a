import { algorithmTable } from "../../scene/table.ts";
import { f, g, h } from "../columns.ts";
import type { Description, Moment } from "../description.ts";
import { digitsToTell, formatNumber } from "../format.ts";
import { block, line, lines } from "../line.ts";
import { begin, eachNeighbour, lateGoalTest, put, skipOnPath, take } from "../lines.ts";
import { whileWaiting } from "../loop.ts";
import { fSum } from "../phrases.ts";
import { isRoundingApart } from "../rounding.ts";
import { type Sentence, say, strong } from "../sentence.ts";

function boundOf({ event, timeline, position }: Moment): number {
  return timeline.choice(position)?.bound ?? event.f;
}

/** An entry's f as a sum, and the round's bound, with enough decimals to tell them apart. */
function againstBound(moment: Moment): [f: Sentence, bound: Sentence] {
  const { event, plan } = moment;
  const bound = boundOf(moment);
  const digits = digitsToTell(event.f, bound);
  return [fSum(event, plan.weight, digits), strong(formatNumber(bound, digits))];
}

function tellTest(moment: Moment): Sentence {
  const [sum, bound] = againstBound(moment);
  const node = moment.name(moment.event.node);
  if (moment.event.kind !== "prune") return say`${node} is within the bound of ${bound}: ${sum}.`;
  const cause = isRoundingApart(moment, moment.event.f, boundOf(moment)) ? "rounding puts its f" : "its f is";
  return say`${node} is pruned, because ${cause} over the bound of ${bound}: ${sum}.`;
}

function tellBound({ event }: Moment, source: string): Sentence {
  return say`A round begins with the bound ${strong(formatNumber(event.f))}, ${source}.`;
}

export const ida: Description = {
  ...algorithmTable.ida,
  habit: () =>
    "follows each route until its f is over a bound, and starts again with a higher bound if that may help",
  frontier: "stack",
  columns: [g, h, f],
  castOff: () => "pruned",
  pseudocode: (plan) =>
    lines(
      line("bound ← f of start", ["bound"], (moment) =>
        moment.position === 0 ? tellBound(moment, "the start's f") : null,
      ),
      block(
        line("repeat", [], () => null),
        begin("stack ← [start]"),
        block(
          whileWaiting("stack"),
          take("n ← top of stack"),
          lateGoalTest,
          block(
            eachNeighbour,
            skipOnPath,
            line(
              `if g + ${plan.weight === 1 ? "" : `${plan.weight} × `}h > bound: prune m`,
              ["discover", "prune"],
              tellTest,
            ),
            put("push m (the first m on top)"),
          ),
        ),
        line(
          "if none was pruned: return no path",
          ["exhausted"],
          () => say`This round pruned nothing, so there is ${strong("no path")}.`,
        ),
        line("bound ← lowest f that was pruned", ["bound"], (moment) =>
          moment.position > 0 ? tellBound(moment, "the lowest f that the last round pruned") : null,
        ),
      ),
    ),
  reason(_, moment) {
    const [sum, bound] = againstBound(moment);
    return say`it is on top. Its f is within the bound of ${bound}: ${sum}`;
  },
};
