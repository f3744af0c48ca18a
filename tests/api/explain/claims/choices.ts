// Claims about which entry came out of the frontier, and why.
import type { Visit } from "../../../../web/engine/contract.ts";
import { distance, type Facts, live, nameOf, routeOf } from "./facts.ts";
import { names, type Rule, rule, shows } from "./grammar.ts";
import { isLevel, isSum, movesFrom, movesOf, planOf, sideOf, store, storeOf } from "./shared.ts";

/** A node, or in a tree search a path, perhaps with its middle left out. */
export function namesEntry(facts: Facts, said: string, entry: Visit | undefined): boolean {
  if (!entry || !planOf(facts).tree) return names(facts, said, entry?.node);
  const route = routeOf(facts, entry).map((node) => nameOf(facts, node));
  const [head, tail] = said.split("…");
  const whole = route.join(" → ");
  return tail === undefined ? said === whole : whole.startsWith(head) && whole.endsWith(tail);
}

/** Theta*'s lengths, added up again with true square roots. */
const length = (facts: Facts, route: number[]): number =>
  route.slice(1).reduce((sum, node, at) => sum + distance(facts, route[at], node), 0);

function tiesOnPaper(facts: Facts, one: Visit, other: Visit): boolean {
  const { algorithm, estimate, goals } = planOf(facts);
  if (algorithm !== "theta" || estimate !== "euclidean") return isLevel(facts, one.f, other.f);
  const f = (entry: Visit) => length(facts, [...routeOf(facts, entry), goals[0]]);
  return Math.abs(f(one) - f(other)) < 1e-12;
}

/** Hill climbing weighs only siblings against each other, and beam search those of one level. */
function isRival(facts: Facts, entry: Visit): boolean {
  const { algorithm, backtrack } = planOf(facts);
  if (backtrack) return entry.queuedAt === facts.current?.queuedAt;
  return algorithm !== "beam" || movesOf(facts, entry) === routeOf(facts, facts.current).length - 1;
}

/** A claim about the entry taken and the others that waited on its side. */
export function ofChoice(
  words: string,
  holds: (facts: Facts, own: Visit, others: Visit[], ...said: string[]) => boolean | undefined,
): Rule {
  return rule("take", words, (facts, ...said) => {
    const { current, before, event } = facts;
    const others = live(before, event.backward).filter((entry) => entry !== current && isRival(facts, entry));
    return current && holds(facts, current, others, ...said);
  });
}

/** How a tie was won, against the rival that is named and all the tied entries. */
function wonTie(facts: Facts, why: string, own: Visit, rival: Visit, tied: Visit[]): boolean {
  const rank = ({ node }: Visit) => (facts.world.scene.grid ? node : nameOf(facts, node));
  const [, further, against] = /^has travelled further \((\S+) against (\S+)\)$/.exec(why) ?? [];
  const [, first, than] = /^(.+), and has waited longer than (.+)$/.exec(why) ?? [];
  if (than && !(namesEntry(facts, than, rival) && own.id < rival.id)) return false;
  const { ties } = planOf(facts);
  if (further)
    return ties === "deepest" && shows(further, own.g) && shows(against, rival.g) && further !== against
      ? tied.every(({ g }) => own.g > g)
      : false;
  const beats: Record<string, (other: Visit) => boolean> = {
    "has waited longer": ({ id }) => own.id < id,
    "has travelled as far and has waited longer": ({ g, id }) => own.g === g && own.id < id,
    "has travelled at least as far": ({ g }) => own.g >= g,
    "is no later by the tie rule": (other) => ties === "name" && rank(own) <= rank(other),
    "is newer": ({ id }) => own.id > id,
    "comes first by name": (other) => !facts.world.scene.grid && rank(own) < rank(other),
    "comes first in reading order": (other) => !!facts.world.scene.grid && rank(own) < rank(other),
  };
  return tied.every(beats[first ?? why] ?? (() => false));
}

function isTie(facts: Facts, own: Visit, others: Visit[], rival: string, more: string, why: string) {
  const tied = others.filter(({ f }) => f === own.f);
  return (
    tied.length === 1 + Number(more) &&
    namesEntry(facts, rival, tied[0]) &&
    wonTie(facts, why, own, tied[0], tied)
  );
}

const isLowest = (own: Visit, others: Visit[], key: "g" | "h" | "f") =>
  others.every((other) => own[key] <= other[key]);

export const choices: Rule[] = [
  ofChoice(`Took & from the [|start's |goal's ]${store}`, (facts, own, _, entry, side, word) => {
    const next = facts.before.find(({ stale }) => !stale);
    const expected = planOf(facts).bidirectional ? `${sideOf(facts)}'s ` : "";
    return own === next && namesEntry(facts, entry, own) && side === expected && word === storeOf(facts);
  }),
  ofChoice("its f is the lowest: *", (facts, own, others, sum) => {
    return isLowest(own, others, "f") && isSum(facts, sum, own);
  }),
  ofChoice("its cost so far is the lowest: g = #", (_, own, others, g) => {
    return isLowest(own, others, "g") && shows(g, own.g);
  }),
  ofChoice("it looks nearest to the goal: h = # is the lowest", (_, own, others, h) => {
    return isLowest(own, others, "h") && shows(h, own.h);
  }),
  ofChoice("the comparator puts the highest cost first: g = #", (_, own, others, g) => {
    return others.every((other) => own.g >= other.g) && shows(g, own.g);
  }),
  ofChoice("it has waited longest", (_, own, others) => others.every(({ id }) => own.id < id)),
  ofChoice("it is on top", (_, own, others) =>
    others.every(({ id, queuedAt }) => queuedAt < own.queuedAt || (queuedAt === own.queuedAt && own.id < id)),
  ),
  ofChoice("Its route is # [move|moves] long", (facts, own, _, moves) => shows(moves, movesOf(facts, own))),
  ofChoice("It is # [move|moves] from the [start|goal]", (facts, own, _, moves, _noun, side) => {
    const { start, goals } = planOf(facts);
    const fewest = own.backward
      ? Math.min(...goals.map((goal) => movesFrom(facts, own.node).get(goal) ?? Infinity))
      : movesFrom(facts, start).get(own.node);
    return side === sideOf(facts) && shows(moves, fewest);
  }),
  ofChoice("Its f is within the bound of #: *", (facts, own, _, bound, sum) => {
    return own.f <= facts.bound && shows(bound, facts.bound) && isSum(facts, sum, own);
  }),
  ofChoice("It tied with &, but *", (facts, own, others, rival, why) => {
    return isTie(facts, own, others, rival, "0", why);
  }),
  ofChoice("It tied with & and # [other|others], but *", (facts, own, others, rival, more, _, why) => {
    return isTie(facts, own, others, rival, more, why);
  }),
  ofChoice("It tied with &, and rounding decided between them", (facts, own, [next], rival) => {
    return namesEntry(facts, rival, next) && own.f < next.f && tiesOnPaper(facts, own, next);
  }),
  ofChoice("& is behind it by less than a millionth", (facts, own, [next], rival) => {
    return namesEntry(facts, rival, next) && next.f - own.f < 1e-6 && !tiesOnPaper(facts, own, next);
  }),
  ofChoice("The path ends at @", (facts, own, _, node) => names(facts, node, own.node)),
];

/** A claim about a stale entry and the one that replaced it. */
function ofStale(words: string, holds: (stale: Visit, newer: Visit, facts: Facts) => boolean): Rule {
  return rule("skip", words, (facts, node, g) => {
    const [front] = facts.before.filter(({ backward }) => backward === facts.event.backward);
    const newer = facts.queued.find(
      ({ id, node, backward }) => id > front.id && node === front.node && backward === front.backward,
    );
    return front.stale && names(facts, node, front.node) && shows(g, front.g) && newer
      ? holds(front, newer, facts)
      : false;
  });
}

const skipped = "Skipped a stale entry for @ with g = #: a";

export const staleEntries: Rule[] = [
  ofStale(`${skipped} cheaper route has replaced it`, (stale, newer) => newer.g < stale.g),
  ofStale(`${skipped} newer entry has replaced it`, (stale, newer) => newer.id > stale.id),
  ofStale("The front entry, @ with g = #, is stale", (stale, newer) => newer.g < stale.g),
  rule("skip", "It is skipped but never removed, so it stays at the front", ({ before, after }) => {
    return before[0].stale && after[0].id === before[0].id;
  }),
  rule("take", "Skipped # stale entries", ({ step, before }, count) =>
    shows(
      count,
      step[0].before.filter(({ id, stale }) => stale && !before.some((it) => it.id === id)).length,
    ),
  ),
];

/** Words that the page once used, which were sometimes false. */
export const formerRules: Rule[] = [
  ofStale(`${skipped} better entry has replaced it`, (stale, newer) => newer.g < stale.g),
  rule("take", "put @ on top again", (facts, node) => names(facts, node, facts.step.at(-1)?.after[0].node)),
];
