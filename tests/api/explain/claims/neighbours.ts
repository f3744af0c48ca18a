// Claims about what became of the neighbours.
import type { Visit } from "../../../../web/engine/contract.ts";
import {
  arrival,
  cellOf,
  distance,
  type Facts,
  known,
  moveCost,
  nameOf,
  obstacle,
  routeOf,
} from "./facts.ts";
import { addsUp, names, type Rule, rule, shows } from "./grammar.ts";
import {
  accepted,
  examined,
  forgets,
  hasNoPath,
  isGoal,
  isLevel,
  isSum,
  movesOf,
  ofNode,
  planOf,
  store,
  storeOf,
} from "./shared.ts";

const isExpanded = ({ taken, event }: Facts) =>
  taken.some(({ node, backward }) => node === event.node && backward === event.backward);

const isOnPath = (facts: Facts) => routeOf(facts, facts.current).includes(facts.event.node);

/** The cost of the route on offer to a neighbour, from its parent's entry and the map. */
function offerOf(facts: Facts): [sofar: number, move: number] {
  const { current, event } = facts;
  const parent = event.from === current?.node ? current : known(facts, event.from);
  return [parent?.g ?? Number.NaN, moveCost(facts, event.from, event.node)];
}

const knownG = (facts: Facts) => known(facts)?.g ?? Infinity;

const isRoundingOnly = (facts: Facts) =>
  facts.event.g !== knownG(facts) && isLevel(facts, facts.event.g, knownG(facts));

const isCheaper = (facts: Facts) => facts.event.g < knownG(facts) && !isRoundingOnly(facts);

function ofOffer(ending: string, holds: (facts: Facts, total: string, old: string) => boolean): Rule {
  const words = `Through @, @ costs # + * [=|≈] #${ending}`;
  return rule(examined, words, (facts, from, node, sofar, added, sign, total, old) => {
    const move = added.replace(/^\((-.*)\)$/, "$1");
    const [g, cost] = offerOf(facts);
    return (
      names(facts, from, facts.event.from) &&
      names(facts, node) &&
      shows(sofar, g) &&
      shows(move, cost) &&
      shows(total, g + cost) &&
      addsUp(Number(sofar) + Number(move), sign, total) &&
      (old === undefined || shows(old, knownG(facts))) &&
      holds(facts, total, old)
    );
  });
}

function hasKey(facts: Facts, key: string, value: string): boolean {
  const entry = arrival(facts);
  if (entry?.node !== facts.event.node) return false;
  if (key === "f") return isSum(facts, value, entry);
  return shows(value, key === "moves" ? movesOf(facts, entry) : entry[key as "g" | "h"]);
}

const withKey = "with [f|g|h|moves] = *";

const oldEntry = (facts: Facts, entries: Visit[]) => entries.find(({ id }) => id === known(facts)?.id);

const alone = ", so it is left alone";

export const neighbours: Rule[] = [
  rule(examined, "Next neighbour of @: the move [to|from] @ costs #", (facts, from, way, node, cost) => {
    const isRight = names(facts, from, facts.current?.node) && names(facts, node);
    return isRight && (way === "from") === facts.event.backward && shows(cost, offerOf(facts)[1]);
  }),
  ofOffer("", (facts) => !known(facts)),
  ofOffer(", which beats its #", (facts, total, old) => isCheaper(facts) && Number(total) < Number(old)),
  ofOffer(`, which only equals its #${alone}`, (facts) => facts.event.g === knownG(facts) && !arrival(facts)),
  ofOffer(`, which is more than its #${alone}`, (facts, total, old) => {
    return Number(total) > Number(old) && !isRoundingOnly(facts) && !arrival(facts);
  }),
  ofOffer(", which ties with its #", isRoundingOnly),
  rule(examined, "Rounding favours the new route", (facts) => facts.event.g < knownG(facts)),
  rule(examined, `Rounding favours the old route${alone}`, (facts) => {
    return facts.event.g > knownG(facts) && !arrival(facts);
  }),
  rule(examined, "It has no route yet, so its g counts as ∞", (facts) => !known(facts)),
  rule("keep", "Its g was wrongly set to 0, which no route can beat", (facts) => {
    return planOf(facts).mistake === "zero-distances" && !known(facts) && !arrival(facts);
  }),
  ofNode(accepted, "The g of @ falls from # to #", (facts, old, now) => {
    return isCheaper(facts) && old !== now && shows(old, knownG(facts)) && shows(now, arrival(facts)?.g);
  }),
  ofNode(accepted, "The g of @ stays #, apart from rounding", (facts, g) => {
    return isRoundingOnly(facts) && shows(g, arrival(facts)?.g);
  }),
  ofNode(accepted, "@ is now reached through @", (facts, from) => names(facts, from, arrival(facts)?.parent)),
  ofNode(accepted, "@ is now reached through @ in place of @", (facts, from, old) => {
    return (
      from !== old && names(facts, from, arrival(facts)?.parent) && names(facts, old, known(facts)?.parent)
    );
  }),
  ofNode(accepted, "@ is still reached through @", (facts, from) => {
    return names(facts, from, arrival(facts)?.parent) && names(facts, from, known(facts)?.parent);
  }),
  ofNode("discover", `@ joins the ${store} ${withKey}`, (facts, word, key, value) => {
    return word === storeOf(facts) && hasKey(facts, key, value);
  }),
  ofNode(
    accepted,
    `@ was expanded before, and is reopened: it waits again ${withKey}`,
    (facts, key, value) => {
      return isExpanded(facts) && hasKey(facts, key, value);
    },
  ),
  ofNode(accepted, `@ is pushed again ${withKey}`, (facts, key, value) => {
    return oldEntry(facts, facts.before) && hasKey(facts, key, value);
  }),
  rule(accepted, `Its old entry stays in the ${store}, stale`, (facts, word) => {
    return word === storeOf(facts) && oldEntry(facts, facts.after)?.stale;
  }),
  ofNode(accepted, "@ was waiting already", (facts) => oldEntry(facts, facts.before)?.stale === false),
  rule(accepted, `Its entry is replaced by one ${withKey}`, (facts, key, value) => {
    return !oldEntry(facts, facts.after) && hasKey(facts, key, value);
  }),
  ...Object.entries({
    expanded: isExpanded,
    "on this path": isOnPath,
    "kept or waiting": (facts: Facts) => planOf(facts).algorithm === "beam" && known(facts) !== undefined,
    "marked as seen": (facts: Facts) => !planOf(facts).mistake && known(facts) !== undefined,
  }).flatMap(([state, isSo]) => [
    ofNode(examined, `@ is ${state}${alone}`, (facts) => isSo(facts) && !arrival(facts)),
    ofNode(examined, `@ is not ${state}`, (facts) => !isSo(facts)),
  ]),
];

/** "A", "A and B" or "3 neighbours": all the events of the step of which something is so, and no others. */
export function ofAll(words: string, isSo: (facts: Facts) => unknown, withCosts = false): Rule {
  return rule("take", words, ({ step }, list) => {
    const all = step.filter((facts) => examined.split(" ").includes(facts.event.kind) && isSo(facts));
    const [, count] = /^(\d+) (?:neighbours|jump points)$/.exec(list) ?? [];
    if (count) return Number(count) === all.length;
    const isTold = (item: string, facts: Facts): boolean => {
      if (!withCosts) return names(facts, item);
      if (isRoundingOnly(facts)) return item === `${nameOf(facts, facts.event.node)} by rounding alone`;
      const [, node, old, now] = /^(.+) from (\S+) to (\S+)$/.exec(item) ?? [];
      return names(facts, node) && old !== now && shows(old, knownG(facts)) && shows(now, arrival(facts)?.g);
    };
    const items = list.split(" and ");
    return items.length === all.length && items.every((item, at) => isTold(item, all[at]));
  });
}

const isQueuedAgain = (facts: Facts) => arrival(facts) && !forgets(facts) && known(facts);

const wasWaiting = (facts: Facts) => oldEntry(facts, facts.before)?.stale === false;

const improves = (facts: Facts) => isQueuedAgain(facts) && facts.event.g < knownG(facts);

export function isOver(facts: Facts): boolean {
  const { event, current, bound, best } = facts;
  const { algorithm, backtrack, depthLimit } = planOf(facts);
  if (arrival(facts)) return false;
  if (algorithm === "hill") return !backtrack && event.h >= (current?.h ?? Number.NaN);
  return !isOnPath(facts) && (algorithm === "dfbnb" ? event.f >= best : event.f > (depthLimit ?? bound));
}

export const summaries: Rule[] = [
  ofAll("added *", (facts) => arrival(facts) && !isQueuedAgain(facts)),
  ofAll("pushed * again", (facts) => isQueuedAgain(facts) && wasWaiting(facts)),
  ofAll("improved *", (facts) => improves(facts) && wasWaiting(facts), true),
  ofAll("reopened and improved *", (facts) => improves(facts) && !wasWaiting(facts), true),
  ofAll("pruned *", isOver),
  ofAll("left * alone", (facts) => !arrival(facts) && !isOver(facts)),
  rule("take", "scanned # [line|lines]", ({ step }, count) => {
    return shows(count, step.filter(({ event }) => event.kind === "scan").length);
  }),
];

const isOverBound = (facts: Facts, bound: string, sum: string) =>
  isOver(facts) && shows(bound, facts.bound) && isSum(facts, sum, facts.event);

export const rounds: Rule[] = [
  ofNode(
    "prune",
    "@ is pruned, because [its f is|rounding puts its f] over the bound of #: *",
    (facts, why, bound, sum) => {
      const isByRounding = isLevel(facts, facts.event.f, facts.bound);
      return (
        isOverBound(facts, bound, sum) && !sum.endsWith(` ${bound}`) && isByRounding === (why !== "its f is")
      );
    },
  ),
  ofNode("discover", "@ is within the bound of #: *", (facts, bound, sum) => {
    return facts.event.f <= facts.bound && shows(bound, facts.bound) && isSum(facts, sum, arrival(facts));
  }),
  rule("bound", "A round begins with the bound #, the start's f", ({ step, pruned }, bound) => {
    return pruned.length === 1 && shows(bound, arrival(step[1])?.f);
  }),
  rule(
    "bound",
    "A round begins with the bound #, the lowest f that the last round pruned",
    ({ pruned }, bound) => shows(bound, Math.min(...(pruned.at(-2) ?? []))),
  ),
  rule("exhausted", "This round pruned nothing, so there is no path", (facts) => {
    return facts.pruned.at(-1)?.length === 0 && hasNoPath(facts);
  }),
];

const isAdjacent = (facts: Facts) => distance(facts, facts.current?.node ?? -1, facts.event.node) < 1.5;

export const strides: Rule[] = [
  rule("scan", "Scanned * from @ as far as @", (facts, way, from, to) => {
    const [[x, y], [toX, toY]] = [cellOf(facts, facts.event.from), cellOf(facts, facts.event.node)];
    const parts = [
      ["north", "", "south"][1 + Math.sign(toY - y)],
      ["west", "", "east"][1 + Math.sign(toX - x)],
    ];
    const isClear = obstacle(facts, facts.event.from, facts.event.node) !== "wall";
    return (
      way === parts.filter(Boolean).join("-") &&
      names(facts, from, facts.event.from) &&
      names(facts, to) &&
      isClear
    );
  }),
  ofNode(
    examined,
    "@ is a jump point, because [it is a goal|a cheapest path may have to turn there]",
    (facts, why) => {
      return isGoal(facts) === (why === "it is a goal");
    },
  ),
  rule(examined, "The jump costs #", (facts, cost) => shows(cost, offerOf(facts)[1])),
  ofNode(`sight no-sight ${examined}`, "The next neighbour is @", isAdjacent),
  rule("sight", "The parent, @, sees @, so the route can go straight there", (facts, from, to) => {
    const parent = facts.current?.parent ?? -1;
    return (
      names(facts, from, parent) && names(facts, to) && obstacle(facts, parent, facts.event.node) !== "wall"
    );
  }),
  ofNode("no-sight", "A wall hides @ from the parent, @, so the route must turn here", (facts, from) => {
    const parent = facts.current?.parent ?? -1;
    return names(facts, from, parent) && obstacle(facts, parent, facts.event.node) !== null;
  }),
  ofNode(examined, "There is no corner to cut, so the route to @ goes through @", (facts, from) => {
    return (
      names(facts, from, facts.current?.node) && [-1, facts.event.node].includes(facts.current?.parent ?? -2)
    );
  }),
];
