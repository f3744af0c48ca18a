// Claims about how a search begins, goes on and ends.
import type { Visit } from "../../../../web/engine/contract.ts";
import { arrival, type Facts, known, live, moveCost, routeOf } from "./facts.ts";
import { addsUp, names, type Rule, rule, shows } from "./grammar.ts";
import {
  accepted,
  forgets,
  hasNoPath,
  isGoal,
  movesFrom,
  movesOf,
  ofNode,
  planOf,
  sideOf,
  store,
  storeOf,
} from "./shared.ts";

const waits = (entries: Visit[]) => entries.some(({ stale }) => !stale);

/** Of the nodes that both sides have reached: the least cost through one, or for BFS the fewest moves. */
function bestMeeting(facts: Facts): number {
  const measure = (entry: Visit | undefined) =>
    !entry ? Infinity : planOf(facts).algorithm === "bfs" ? movesOf(facts, entry) : entry.g;
  const through = (node: number) => measure(known(facts, node, false)) + measure(known(facts, node, true));
  return Math.min(...facts.queued.map(({ node }) => through(node)));
}

const lowest = ({ before }: Facts): number[] =>
  [false, true].map((side) => Math.min(...live(before, side).map(({ f }) => f)));

function leastUnseen(facts: Facts): number {
  const [start, goal] = lowest(facts);
  return planOf(facts).algorithm === "astar" ? Math.max(start, goal) : start + goal;
}

const costThrough = (facts: Facts) =>
  (known(facts, facts.event.node, false)?.g ?? Number.NaN) +
  (known(facts, facts.event.node, true)?.g ?? Number.NaN);

const stops = (facts: Facts, best: string) =>
  shows(best, bestMeeting(facts)) && leastUnseen(facts) >= bestMeeting(facts) - 1e-12;

const ends = "[|, so the loop ends]";

const notBelow = `#, which is not below the best meeting's #${ends}`;

export const bothEnds: Rule[] = [
  rule("take", "A better meeting may still turn up, so the loop goes on", (facts) => {
    return leastUnseen(facts) < bestMeeting(facts);
  }),
  rule("take", "It is the turn of the side that began at the [start|goal]", ({ current }, side) => {
    return current?.backward === (side === "goal");
  }),
  ofNode(
    "meet",
    "The two sides meet at @: the [best route|route of fewest moves] so far costs #",
    (facts, which, cost) => {
      const halves = [false, true].map(
        (side) => routeOf(facts, known(facts, facts.event.node, side)).length - 1,
      );
      const measure = which === "best route" ? costThrough(facts) : halves[0] + halves[1];
      return shows(cost, costThrough(facts)) && Math.abs(measure - bestMeeting(facts)) < 1e-12;
    },
  ),
  rule("found", `The lowest f on the [start|goal]'s side is ${notBelow}`, (facts, side, f, best) => {
    return (
      shows(f, lowest(facts)[Number(side === "goal")]) && Number(f) >= Number(best) && stops(facts, best)
    );
  }),
  rule(
    "found",
    `The two sides' lowest g add up to # + # [=|≈] ${notBelow}`,
    (facts, one, other, sign, sum, best) => {
      const [start, goal] = lowest(facts);
      const isSummed = shows(sum, start + goal) && addsUp(Number(one) + Number(other), sign, sum);
      return shows(one, start) && shows(other, goal) && isSummed && stops(facts, best);
    },
  ),
  rule(
    "found",
    `The two queues begin # and # moves out, which together cannot beat the best meeting's # [move|moves]${ends}`,
    (facts, one, other, best) =>
      shows(one, lowest(facts)[0]) && shows(other, lowest(facts)[1]) && stops(facts, best),
  ),
  rule(
    "found",
    `Neither side can offer a better meeting${ends}`,
    (facts) => leastUnseen(facts) >= bestMeeting(facts) - 1e-12,
  ),
  ofNode("found", "The path through @ costs #", (facts, cost) => shows(cost, costThrough(facts))),
  rule(
    "exhausted",
    "One side has nothing left to take, so the loop ends",
    (facts) => leastUnseen(facts) === Infinity,
  ),
  rule("exhausted", "One side ran out before the two met, so there is no path", (facts) => {
    return leastUnseen(facts) === Infinity && bestMeeting(facts) === Infinity && hasNoPath(facts);
  }),
];

const nothingLeft = (words: string, holds: Rule["holds"]): Rule =>
  rule("exhausted", words, (facts, ...said) => !waits(facts.before) && holds(facts, ...said));

export const loop: Rule[] = [
  rule("start", `The [start|goal], @, enters [the|its own] ${store}`, (facts, side, node, _, word) => {
    const { start, goals } = planOf(facts);
    const isEnd = (side === "goal" ? goals : [start]).includes(facts.event.node);
    return (
      isEnd && side === sideOf(facts) && names(facts, node, arrival(facts)?.node) && word === storeOf(facts)
    );
  }),
  rule("take", `The ${store} is not empty, so the loop goes on`, (facts, word) => {
    return waits(facts.before) && word === storeOf(facts);
  }),
  rule("skip", "Entries remain, so the loop goes on", ({ before }) => before.length > 0),
  ofNode(`take ${accepted}`, "@ is not [a|the] goal", (facts, article) => {
    return !isGoal(facts) && planOf(facts).goals.length > 1 === (article === "a");
  }),
  ofNode("found", "@ is [a|the] goal, so the search ends with a path of cost #", (facts, article, cost) => {
    const entry = planOf(facts).goalTest === "expand" ? facts.current : known(facts);
    return (
      isGoal(facts) &&
      planOf(facts).goals.length > 1 === (article === "a") &&
      shows(cost, pathCost(facts, entry))
    );
  }),
  nothingLeft(
    `Nothing is waiting in the ${store}, so the loop ends`,
    (facts, word) => word === storeOf(facts),
  ),
  nothingLeft("Nothing is left to take, so there is no path", hasNoPath),
  nothingLeft("Nothing is left to take, so the faulty program stops", (facts) => !!planOf(facts).mistake),
  nothingLeft("Nothing is left to take: every [cell|node] that can be reached has its route", (facts) =>
    [...movesFrom(facts, planOf(facts).start).keys()].every((node) => known(facts, node, false)),
  ),
  rule(
    "limit",
    "The search stops at its limit of # [expansion|expansions], with no answer",
    (facts, count) => {
      return shows(count, facts.position) && facts.position === planOf(facts).limit;
    },
  ),
];

/** Along each node's latest parent, which after a reopening can cost less than the entry's own route. */
function pathCost(facts: Facts, entry: Visit | undefined): number | undefined {
  if (!entry || entry.parent < 0 || forgets(facts) || planOf(facts).mistake) return entry?.g;
  return (
    moveCost(facts, entry.parent, entry.node) + (pathCost(facts, known(facts, entry.parent)) ?? Number.NaN)
  );
}
