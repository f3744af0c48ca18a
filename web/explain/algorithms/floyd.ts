import type { EventKind, NodeIndex } from "../../engine/contract.ts";
import { algorithmTable } from "../../scene/table.ts";
import { g } from "../columns.ts";
import type { Description, Moment } from "../description.ts";
import { counted, digitsToTell, formatNumber, formatPair, formatSum } from "../format.ts";
import { block, line, lines } from "../line.ts";
import { mention } from "../phrases.ts";
import { joined, listed, type Sentence, say, strong } from "../sentence.ts";
import { endings, tellAnswer, tellCycle, tellStepLimit } from "../sweeps.ts";

/** More improved pairs than this are counted, not named. */
const mostNamed = 3;

/** The events by which the map follows the start's row. */
const labelled: readonly EventKind[] = ["start", "discover", "improve"];

const pairName = (moment: Moment, from: NodeIndex, to: NodeIndex): Sentence =>
  say`${mention(moment, from)} to ${mention(moment, to)}`;

const tellMatrix = (): Sentence =>
  say`The distances begin as the adjacency matrix: each pair has its cheapest direct edge, if there is one.`;

function tellThrough(moment: Moment): Sentence {
  if (moment.event.kind === "limit") return tellStepLimit(moment);
  return say`Routes may now go through ${moment.name(moment.event.node)}.`;
}

function tellImproved(moment: Moment): Sentence {
  const { timeline, position } = moment;
  const ends = timeline.improvedPairs(position);
  const count = ends.length / 2;
  if (count === 0) return say`That improves no pair.`;
  if (count > mostNamed) return say`That improves ${strong(counted(count, "pair"))}.`;
  const changes = timeline.pairs(position, ends).map(({ cost, before }, at) => {
    const [now, was] = formatPair(cost, before);
    return say`${pairName(moment, ends[2 * at], ends[2 * at + 1])} (${strong(now)}, was ${was})`;
  });
  return say`That improves ${listed(changes)}.`;
}

function tellShortcut(moment: Moment): Sentence {
  const { timeline, position, name } = moment;
  const { from, node } = moment.event;
  const middle = position - 1;
  const [{ cost, before }, first, second] = timeline.pairs(position, [
    from,
    node,
    from,
    middle,
    middle,
    node,
  ]);
  const digits = digitsToTell(cost, before);
  const [sum, total] = formatSum(first.cost, second.cost, cost, digits);
  return say`Through ${name(middle)}, ${pairName(moment, from, node)} costs ${sum} ${strong(total)}, which beats ${formatNumber(before, digits)}.`;
}

function tellLabel({ event, name }: Moment): Sentence {
  if (event.kind === "start") return say`The map will show the costs from the start, ${name(event.node)}.`;
  return say`The map shows the start's row, in which ${name(event.node)} has ${strong(formatNumber(event.g))}.`;
}

function tellRoute(moment: Moment): Sentence | null {
  const { event, position, name } = moment;
  if (event.kind !== "shortcut") return position > 0 ? tellLabel(moment) : null;
  return say`The route from ${pairName(moment, event.from, event.node)} now goes through ${name(position - 1)}.`;
}

function tellDiagonal(moment: Moment): Sentence {
  return joined(["A node's distance to itself is below 0.", tellCycle(moment)]);
}

function tellEnd(moment: Moment): Sentence {
  return joined(["Routes may go through every node, so each distance is final.", tellAnswer(moment)]);
}

const whole: Partial<Record<EventKind, (moment: Moment) => Sentence>> = {
  pass: tellMatrix,
  through: (moment) => joined([tellThrough(moment), tellImproved(moment)]),
  limit: tellStepLimit,
  "negative-cycle": tellDiagonal,
  found: tellEnd,
  exhausted: tellEnd,
};

export const floyd: Description = {
  ...algorithmTable.floyd,
  habit: () =>
    "finds the distance between every two nodes, by letting routes go through one more node at each step",
  frontier: "frontier",
  columns: [g],
  reason: () => [],
  pseudocode: () =>
    lines(
      line("d ← the adjacency matrix", ["pass", ...labelled], (moment) => {
        if (moment.event.kind === "pass") return tellMatrix();
        return moment.position === 0 ? tellLabel(moment) : null;
      }),
      block(
        line("for each node k", ["through", "limit"], tellThrough),
        block(
          line("for each pair of nodes i, j", ["through"], tellImproved, true),
          block(
            line("if d[i, k] + d[k, j] < d[i, j]", ["shortcut"], tellShortcut),
            line("d[i, j] ← that sum, via k", ["shortcut", ...labelled], tellRoute),
          ),
        ),
        line("if any d[i, i] < 0: negative cycle", ["negative-cycle"], tellDiagonal),
      ),
      line("return d", endings, tellEnd),
    ),
  sweep: {
    steps: (count) => `${counted(count, "node")} gone through`,
    legend: ["This step goes through it", "Routes may go through it"],
    headlines: Object.keys(whole) as EventKind[],
    tell: (moment) => whole[moment.event.kind]?.(moment) ?? [],
  },
};
