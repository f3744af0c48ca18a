// What claims of several kinds ask of the facts.
import type { Visit } from "../../../../web/engine/contract.ts";
import { type Facts, routeOf } from "./facts.ts";
import { addsUp, names, type Rule, rule, shows } from "./grammar.ts";

export const accepted = "discover improve reopen";

export const examined = `${accepted} keep ignore cycle prune`;

export const store = "[frontier|queue|stack]";

export const planOf = ({ timeline }: Facts) => timeline.plan;

export const isGoal = (facts: Facts) => planOf(facts).goals.includes(facts.event.node);

export const storeOf = (facts: Facts): string =>
  ({ bfs: "queue", dfs: "stack", ida: "stack", ids: "stack", dfbnb: "stack" })[
    planOf(facts).algorithm as string
  ] ?? "frontier";

export const sideOf = ({ event }: Facts) => (event.backward ? "goal" : "start");

export function isSum(facts: Facts, said: string, entry: Pick<Visit, "g" | "h" | "f"> | undefined): boolean {
  const parts = /^(\S+) travelled \+ (?:(\S+) × )?(\S+) estimated ([=≈]) (\S+)$/.exec(said);
  if (!parts || !entry) return false;
  const [, g, weight = "1", h, sign, f] = parts;
  return (
    Number(weight) === planOf(facts).weight &&
    shows(g, entry.g) &&
    shows(h, entry.h) &&
    shows(f, entry.f) &&
    addsUp(Number(g) + Number(weight) * Number(h), sign, f)
  );
}

const hasThirds = ({ world }: Facts) => !!world.scene.graph?.edges.some(({ cost }) => cost === 1 / 3);

/** On these small maps, sums of square roots or thirds that differ on paper differ by far more than 10⁻⁷. */
export const isLevel = (facts: Facts, one: number, other: number): boolean =>
  one === other ||
  (Math.abs(one - other) < 1e-7 && (facts.world.scene.grid !== undefined || hasThirds(facts)));

export const movesOf = (facts: Facts, entry: Visit) => routeOf(facts, entry).length - 1;

/** Breadth first over the map's own moves. */
export function movesFrom({ world }: Facts, start: number): Map<number, number> {
  const reached = new Map([[start, 0]]);
  for (const [from, moves] of reached)
    for (const { node } of world.moves(from, world.optionsOf(0)))
      if (!reached.has(node)) reached.set(node, moves + 1);
  return reached;
}

export function hasNoPath(facts: Facts): boolean {
  const reached = movesFrom(facts, planOf(facts).start);
  return !planOf(facts).goals.some((goal) => reached.has(goal));
}

/** A claim about the event's own node. */
export const ofNode = (kinds: string, words: string, holds: Rule["holds"]): Rule =>
  rule(kinds, words, (facts, node, ...rest) => names(facts, node) && holds(facts, ...rest));

/** A search that keeps no record of nodes, or fails to, meets each as new. */
export const forgets = (facts: Facts) =>
  planOf(facts).tree ||
  ["ida", "ids", "hill", "dfbnb"].includes(planOf(facts).algorithm) ||
  planOf(facts).mistake === "visited-copy";
