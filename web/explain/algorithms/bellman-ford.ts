import type { EventKind } from "../../engine/contract.ts";
import { algorithmTable } from "../../scene/table.ts";
import { g } from "../columns.ts";
import type { Description, Moment } from "../description.ts";
import { counted, digitsToTell, formatCount, formatNumber } from "../format.ts";
import { accepted, block, line, lines } from "../line.ts";
import { setParent, tellOffer, tellTest } from "../lines.ts";
import { isRoundingApart } from "../rounding.ts";
import { joined, type Sentence, say, strong } from "../sentence.ts";
import { endings, passAt, tellAnswer, tellCycle, tellStepLimit } from "../sweeps.ts";

const tried: readonly EventKind[] = ["unreached", "keep", ...accepted];

const passOf = ({ timeline, position }: Moment): number => passAt(timeline, position).pass;

function tellStart({ event, name }: Moment): Sentence {
  return say`The start, ${name(event.node)}, has g = 0, and every other g is ∞.`;
}

function tellPass(moment: Moment): Sentence {
  if (moment.event.kind === "limit") return tellStepLimit(moment);
  return say`${strong(`Pass ${formatCount(passOf(moment))}`)} begins.`;
}

function tellTry(moment: Moment): Sentence {
  const { event, name } = moment;
  if (event.kind !== "unreached") return tellTest(moment);
  return say`${name(event.from)} has no route yet, so its edge to ${name(event.node)} changes nothing.`;
}

function tellFall(moment: Moment): Sentence {
  const { g, before } = moment.event;
  const known = before?.g ?? Infinity;
  if (isRoundingApart(moment, g, known)) return tellTest(moment);
  const digits = digitsToTell(g, known);
  return say`${tellOffer(moment, digits)}, so its g falls from ${formatNumber(known, digits)}.`;
}

function tellProof(moment: Moment): Sentence {
  const nodes = moment.world.nodeCount;
  const proof =
    passOf(moment) === nodes
      ? `With ${counted(nodes, "node")}, only a negative cycle can change a g in pass ${formatCount(nodes)}.`
      : `The parents already form a cycle, so there is no need to wait for pass ${formatCount(nodes)}.`;
  return joined([proof, tellCycle(moment)]);
}

function tellEnd(moment: Moment): Sentence {
  const why =
    moment.position === 0 ? "There is no edge to try" : `Pass ${formatCount(passOf(moment))} changed nothing`;
  return joined([`${why}, so every g is final.`, tellAnswer(moment)]);
}

const whole: Partial<Record<EventKind, (moment: Moment) => Sentence>> = {
  start: tellStart,
  pass: tellPass,
  limit: tellPass,
  unreached: tellTry,
  keep: tellTry,
  discover: tellFall,
  improve: tellFall,
  "negative-cycle": tellProof,
};

export const bellmanFord: Description = {
  ...algorithmTable["bellman-ford"],
  habit: () => "tries every edge in turn, pass after pass, until no cost improves",
  frontier: "frontier",
  columns: [g],
  reason: () => [],
  pseudocode: (plan) =>
    lines(
      line("g[start] ← 0, every other g ← ∞", ["start"], tellStart),
      block(
        line("for pass ← 1 to V, the node count", ["pass", "limit"], tellPass),
        block(
          line(
            "for each edge n → m",
            tried,
            ({ event, name }) => say`The next edge is from ${name(event.from)} to ${name(event.node)}.`,
          ),
          block(
            line("if g[n] + cost(n, m) < g[m]", tried, tellTry),
            line("g[m] ← g[n] + cost(n, m)", accepted, tellFall, true),
            setParent(),
            line("if pass = V: negative cycle", ["negative-cycle"], tellProof),
          ),
        ),
        line(
          `if no g changed: return ${plan.goals.length > 0 ? "the path" : "every route"}`,
          endings,
          tellEnd,
        ),
      ),
    ),
  sweep: {
    steps: (count) => `${counted(count, "edge")} tried`,
    legend: ["Improved in this pass", "Has a route"],
    tell: (moment) => (whole[moment.event.kind] ?? tellEnd)(moment),
  },
};
