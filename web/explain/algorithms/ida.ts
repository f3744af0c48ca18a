import type { Plan } from "../../engine/contract.ts";
import { algorithmTable } from "../../scene/table.ts";
import { f, g, h } from "../columns.ts";
import { weighted } from "../cpp/searches.ts";
import type { Description, Moment } from "../description.ts";
import { digitsToTell, formatNumber } from "../format.ts";
import { block, line, lines } from "../line.ts";
import { begin, eachNeighbour, lateGoalTest, passOver, put, take } from "../lines.ts";
import { whileWaiting } from "../loop.ts";
import { fSum } from "../phrases.ts";
import { isRoundingApart } from "../rounding.ts";
import { type Sentence, say, strong } from "../sentence.ts";

function search(plan: Plan): string {
  return `Path path = {START};
double bound, next_bound;

// One depth-first round. If it returns true, path ends at a goal.
bool visit(double g) {
  int n = path.back();
  double f = g + ${weighted(plan, "h(n)")};
  if (f > bound + 1e-9) {
    next_bound = min(next_bound, f);
    return false;
  }
  if (is_goal(n)) return true;
  for (int m : neighbours(n)) {
    if (contains(path, m)) continue;
    path.push_back(m);
    if (visit(g + cost(n, m))) return true;
    path.pop_back();
  }
  return false;
}

Path search() {
  for (bound = ${weighted(plan, "h(START)")}; bound < INF; bound = next_bound) {
    next_bound = INF;
    if (visit(0)) return path;
  }
  return {};
}`;
}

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
  frontier: "stack",
  columns: [g, h, f],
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
            passOver("if m is on n's path: skip it", "cycle", "on this path"),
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
  program: search,
};
