import { algorithmTable } from "../../scene/table.ts";
import { f, g, h } from "../columns.ts";
import type { Description, Moment } from "../description.ts";
import { digitsToTell, formatNumber, formatPair } from "../format.ts";
import { block, line, lines } from "../line.ts";
import { begin, eachNeighbour, put, skipOnPath, take } from "../lines.ts";
import { whileWaiting } from "../loop.ts";
import { boundAfter, fSum, goalVerdict, tellExhausted } from "../phrases.ts";
import { isRoundingApart } from "../rounding.ts";
import { type Sentence, say, strong } from "../sentence.ts";

/** For a neighbour, or for a waiting entry once there is a new best. */
function tellTest(moment: Moment): Sentence {
  const { event, timeline, position } = moment;
  const node = moment.name(event.node);
  const best = boundAfter(timeline, position);
  if (best === null) return say`No path is known yet, so ${node} cannot be pruned.`;
  const digits = digitsToTell(event.f, best);
  const [sum, bound] = [fSum(event, 1, digits), strong(formatNumber(best, digits))];
  if (event.kind !== "discover")
    return say`${node} is pruned, because its f is not below the best cost of ${bound}: ${sum}.`;
  const how = isRoundingApart(moment, event.f, best) ? "rounding puts its f" : "its f is";
  return say`${node} stays, because ${how} below the best cost of ${bound}: ${sum}.`;
}

function tellBest(moment: Moment): Sentence {
  const { event, timeline, position } = moment;
  const former = timeline.choice(position)?.bound ?? Number.POSITIVE_INFINITY;
  const reached = say`${moment.name(event.node)} ${goalVerdict(moment.plan, true)}, so the best cost`;
  if (isRoundingApart(moment, event.g, former))
    return say`${reached} stays ${strong(formatNumber(event.g))}, apart from rounding.`;
  const [now, old] = formatPair(event.g, former);
  return say`${reached} falls from ${old} to ${strong(now)}.`;
}

function tellEnd(moment: Moment): Sentence {
  const { event, timeline } = moment;
  if (event.kind === "exhausted") return tellExhausted(moment);
  const cost = strong(formatNumber(timeline.result?.cost ?? event.g));
  return say`Nothing is left to take, so the answer is the best path found, of cost ${cost}.`;
}

export const dfbnb: Description = {
  ...algorithmTable.dfbnb,
  habit: () =>
    "follows one route at a time, goes on after it finds a path, and gives up each route that seems no better",
  frontier: "stack",
  columns: [g, h, f],
  boundName: "best",
  dropped: "pruned",
  castOff: () => "pruned",
  pseudocode: () =>
    lines(
      begin("stack ← [start], best ← ∞"),
      block(
        whileWaiting("stack"),
        take("n ← top of stack"),
        block(
          line("if n is goal", ["take"], (moment) =>
            moment.next?.kind === "best"
              ? null
              : say`${moment.name(moment.event.node)} ${goalVerdict(moment.plan, false)}.`,
          ),
          line("best ← g, and keep n's path", ["best"], tellBest),
          line("prune what waits with g + h ≥ best", ["drop"], tellTest),
        ),
        block(
          { ...eachNeighbour, text: `else ${eachNeighbour.text}` },
          skipOnPath,
          line("if g + h ≥ best: prune m", ["discover", "prune"], tellTest),
          put("push m (the first m on top)"),
        ),
      ),
      line("return the best path, if any", ["found", "exhausted"], tellEnd),
    ),
  reason: ({ taken }) => say`it is on top. Its f is ${fSum(taken, 1)}`,
};
