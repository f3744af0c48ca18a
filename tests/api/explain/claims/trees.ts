// Claims of depth-limited search, iterative deepening, hill climbing, beam search, and branch and bound.
import type { Visit } from "../../../../web/engine/contract.ts";
import { namesEntry, ofChoice } from "./choices.ts";
import { arrival, type Facts, routeOf } from "./facts.ts";
import { names, type Rule, rule, shows } from "./grammar.ts";
import { isOver, ofAll } from "./neighbours.ts";
import { hasNoPath, isGoal, isLevel, isSum, movesOf, ofNode, planOf } from "./shared.ts";

const runs = (facts: Facts, algorithm: string) => planOf(facts).algorithm === algorithm;

/** The entry that the event takes out of the frontier unexpanded. */
const loss = ({ before, after, event }: Facts): Visit | undefined =>
  event.kind === "take" ? undefined : before.find(({ id }) => !after.some((other) => other.id === id));

const everHas = ({ timeline, position }: Facts, kind: "prune" | "drop") =>
  Array.from({ length: position + 1 }, (_, at) => timeline.events(at))
    .flat()
    .some((event) => event.kind === kind);

const limitOf = (facts: Facts) => planOf(facts).depthLimit ?? facts.pruned.length - 1;

const movesOffered = (facts: Facts) => routeOf(facts, facts.current).length;

const depths: Rule[] = [
  ofAll("cut off *", (facts) => isOver(facts) && movesOffered(facts) > limitOf(facts)),
  ofNode(
    "prune",
    "@ is cut off: a route of # [move|moves] is over the limit of #",
    (facts, moves, _, limit) => {
      return (
        isOver(facts) && shows(moves, movesOffered(facts)) && shows(limit, limitOf(facts)) && +moves > +limit
      );
    },
  ),
  ofNode("discover", "@ is within the limit of #, with a route of # [move|moves]", (facts, limit, moves) => {
    return shows(moves, movesOffered(facts)) && shows(limit, limitOf(facts)) && +moves <= +limit;
  }),
  rule("bound", "A round begins with the depth limit #", (facts, limit) => shows(limit, limitOf(facts))),
  rule("exhausted", "This round cut nothing off, so there is no path", (facts) => {
    return facts.pruned.at(-1)?.length === 0 && hasNoPath(facts);
  }),
  rule(
    "exhausted",
    "Nothing is left to take, but the limit hid a move, so the search ends with a cutoff",
    (facts) => {
      return facts.before.length === 0 && everHas(facts, "prune");
    },
  ),
];

const looksNearest = (own: Visit, others: Visit[], h: string) =>
  shows(h, own.h) && others.every((other) => own.h <= other.h);

const hasHs = ({ event, current }: Facts, own: string, here: string) =>
  shows(own, event.h) && shows(here, current?.h);

const climbs: Rule[] = [
  ofAll("ruled out *", (facts) => runs(facts, "hill") && isOver(facts)),
  ofNode("prune", "@ has h = #, which is not below #, so it is ruled out", (facts, own, here) => {
    return hasHs(facts, own, here) && isOver(facts) && +own >= +here;
  }),
  ofNode(
    "discover",
    "@ has h = #, which is below #",
    (facts, own, here) => hasHs(facts, own, here) && +own < +here,
  ),
  ofNode("drop", "@ is dropped, since the search never backs up", (facts) => {
    return runs(facts, "hill") && loss(facts)?.node === facts.event.node;
  }),
  rule("exhausted", "No neighbour of @ has an h below its #, so the search is stuck", (facts, node, h) => {
    const { current, step, world } = facts;
    const isNoLower = (move: { node: number }) =>
      step.some(
        ({ event }) => event.kind === "prune" && event.node === move.node && event.h >= (current?.h ?? 0),
      );
    return (
      current &&
      names(facts, node, current.node) &&
      shows(h, current.h) &&
      world.moves(current.node, world.optionsOf(0)).every(isNoLower)
    );
  }),
  ofChoice(
    "it has the lowest h of the waiting entries that were added last: h = #",
    (facts, own, others, h) => {
      return facts.before.every(({ queuedAt }) => queuedAt <= own.queuedAt) && looksNearest(own, others, h);
    },
  ),
];

/** "A", "A and B" or "3 entries": all that the step gave up. */
function ofLosses(words: string, algorithms: string[]): Rule {
  return rule("take", words, (facts, list) => {
    const lost = facts.step.flatMap((each) => loss(each) ?? []);
    const items = list.split(" and ");
    const isListed =
      items.length === lost.length && items.every((item, at) => namesEntry(facts, item, lost[at]));
    return algorithms.some((name) => runs(facts, name)) && (isListed || list === `${lost.length} entries`);
  });
}

const beams: Rule[] = [
  ofLosses("dropped *", ["hill", "beam"]),
  ofChoice("it has the lowest h that is left in level #: h = #", (facts, own, others, level, h) => {
    const isEarliest = facts.before.every((entry) => movesOf(facts, entry) >= movesOf(facts, own));
    return isEarliest && shows(level, movesOf(facts, own)) && looksNearest(own, others, h);
  }),
  rule(
    "drop",
    "& is dropped: with h = #, it is not among the first # of its level",
    (facts, entry, h, width) => {
      const lost = loss(facts);
      const kept = facts.step[facts.step.length - 1].after;
      return (
        lost &&
        namesEntry(facts, entry, lost) &&
        shows(h, lost.h) &&
        shows(width, kept.length) &&
        kept.every((other) => other.h <= lost.h && movesOf(facts, other) === movesOf(facts, lost))
      );
    },
  ),
  rule(
    "exhausted",
    "Nothing is left to take, and what the beam dropped is lost, so the search is stuck",
    (facts) => {
      return facts.before.length === 0 && everHas(facts, "drop");
    },
  ),
];

const formerBest = ({ taken, current, timeline }: Facts) =>
  Math.min(
    ...taken
      .filter((entry) => entry !== current && timeline.plan.goals.includes(entry.node))
      .map(({ g }) => g),
  );

function ofBetterGoal(ending: string, holds: Rule["holds"]): Rule {
  return ofNode("best", `@ is [a|the] goal, so the best cost ${ending}`, (facts, article, ...said) => {
    const isBetter = facts.best === facts.current?.g && facts.best < formerBest(facts);
    return (
      isGoal(facts) &&
      planOf(facts).goals.length > 1 === (article === "a") &&
      isBetter &&
      holds(facts, ...said)
    );
  });
}

const bounds: Rule[] = [
  ofLosses("pruned *", ["dfbnb"]),
  ofChoice("Its f is # travelled *", (facts, own, _, g, rest) => isSum(facts, `${g} travelled ${rest}`, own)),
  ofNode("discover", "No path is known yet, so @ cannot be pruned", ({ best }) => best === Infinity),
  ofNode(
    "prune drop",
    "@ is pruned, because its f is not below the best cost of #: *",
    (facts, best, sum) => {
      const isOut = facts.event.kind === "drop" ? loss(facts)?.node === facts.event.node : isOver(facts);
      return (
        isOut && facts.event.f >= facts.best && shows(best, facts.best) && isSum(facts, sum, facts.event)
      );
    },
  ),
  ofNode(
    "discover",
    "@ stays, because [its f is|rounding puts its f] below the best cost of #: *",
    (facts, why, best, sum) => {
      const isByRounding = isLevel(facts, facts.event.f, facts.best);
      return (
        facts.event.f < facts.best &&
        shows(best, facts.best) &&
        isSum(facts, sum, arrival(facts)) &&
        isByRounding === (why !== "its f is")
      );
    },
  ),
  ofBetterGoal("falls from # to #", (facts, old, now) => {
    return old !== now && shows(old, formerBest(facts)) && shows(now, facts.best);
  }),
  ofBetterGoal("stays #, apart from rounding", (facts, now) => {
    return isLevel(facts, facts.best, formerBest(facts)) && shows(now, facts.best);
  }),
  rule("found", "Nothing is left to take, so the answer is the best path found, of cost #", (facts, cost) => {
    return facts.before.length === 0 && shows(cost, facts.best);
  }),
];

export const treeSearches: Rule[] = [...depths, ...climbs, ...beams, ...bounds];
