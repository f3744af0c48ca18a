// The clauses of Bellman-Ford and Floyd-Warshall, held to the plain references and not to the recording.
import type { Graph } from "../../../../web/scene/types.ts";
import { type Arc, arcsOf, bellmanFord, costAlong, floyd, real } from "../../negative/reference.ts";
import type { Facts } from "./facts.ts";
import { addsUp, type Rule, rule, shows } from "./grammar.ts";

export function referenceOf(graph: Graph) {
  const [size, arcs] = [graph.nodes.length, arcsOf(graph)];
  return { size, arcs, edges: bellmanFord(size, arcs, 0), pairs: floyd(size, arcs) };
}

export type SweepFacts = Pick<Facts, "world" | "timeline" | "position" | "event"> &
  ReturnType<typeof referenceOf>;

const claim = (
  kinds: string,
  words: string,
  holds: (facts: SweepFacts, ...said: string[]) => boolean,
): Rule => rule(kinds, words, holds as unknown as Rule["holds"]);

const node = (name: string) => name.charCodeAt(0) - 65;
const is = (said: string, units: number | undefined) => shows(said, real(units ?? Number.NaN));
const isFloyd = ({ timeline }: SweepFacts) => timeline.plan.algorithm === "floyd";
const tried = ({ edges, position }: SweepFacts) => edges.tries[position - 1];
const isArc = ([from, to]: Arc, tail: string, head: string) => from === node(tail) && to === node(head);
const fromStart = (facts: SweepFacts) => (isFloyd(facts) ? facts.pairs.d[0] : facts.edges.g);
const hasCycle = (facts: SweepFacts) => (isFloyd(facts) ? facts.pairs : facts.edges).hasCycle;
const table = ({ pairs, position }: SweepFacts, back = 0) => pairs.steps[position - back].d;

function isSum(said: string, first: number, second: number): boolean {
  const [, a = "", b = "", sign, total = ""] = /^(\S+) \+ \(?(\S+?)\)? ([=≈]) (\S+)$/.exec(said) ?? [];
  return (
    sign !== undefined &&
    is(a, first) &&
    is(b, second) &&
    is(total, first + second) &&
    addsUp(Number(a) + Number(b), sign, total)
  );
}

/** A clause that begins with the edge's offer. `holds` gets the offer and what the edge's end had. */
const offer = (ending: string, holds: (offered: number, known: number, ...said: string[]) => boolean): Rule =>
  claim("discover improve keep", `Through @, @ costs *${ending}`, (facts, tail, head, sum, ...said) => {
    const { arc, before } = tried(facts);
    return (
      isArc(arc, tail, head) &&
      isSum(sum, before[arc[0]], arc[2]) &&
      holds(before[arc[0]] + arc[2], before[arc[1]], ...said)
    );
  });

function improved(facts: SweepFacts): string[] {
  const shown = (cost: number) => (cost === Infinity ? "∞" : real(cost));
  const name = (index: number) => facts.world.placeOf(index);
  return table(facts).flatMap((row, i) =>
    row.flatMap((cost, j) => {
      const was = table(facts, 1)[i][j];
      return cost < was ? `${name(i)} to ${name(j)} (${shown(cost)}, was ${shown(was)})` : [];
    }),
  );
}

const ends = "found exhausted";

export const sweepRules: Rule[] = [
  claim("start", "The start, @, has g = 0, and every other g is ∞", (_, start) => node(start) === 0),
  claim(
    "pass",
    "Pass # begins",
    (facts, pass) =>
      tried(facts).pass === Number(pass) && facts.edges.tries[facts.position - 2]?.pass !== Number(pass),
  ),
  claim("unreached keep discover improve", "The next edge is from @ to @", (facts, tail, head) =>
    isArc(tried(facts).arc, tail, head),
  ),
  claim(
    "unreached",
    "@ has no route yet, so its edge to @ changes nothing",
    (facts, tail, head) =>
      isArc(tried(facts).arc, tail, head) && tried(facts).before[node(tail)] === Infinity,
  ),
  offer("", (_, known) => known === Infinity),
  claim(
    "discover",
    "It has no route yet, so its g counts as ∞",
    (facts) => tried(facts).before[tried(facts).arc[1]] === Infinity,
  ),
  offer(", which beats its #", (offered, known, said) => offered < known && is(said, known)),
  offer(", so its g falls from #", (offered, known, said) => offered < known && is(said, known)),
  offer(
    ", which [only equals|is more than] its #, so it is left alone",
    (offered, known, how, said) =>
      (how === "only equals" ? offered === known : offered > known) && is(said, known),
  ),
  claim("discover improve", "@ is [now|still] reached through *", (facts, head, how, rest) => {
    const [tail, former] = rest.split(" in place of ");
    const earlier = facts.edges.tries.slice(0, facts.position - 1);
    const parent = earlier.findLast(({ arc, before, after }) => arc[1] === node(head) && before !== after)
      ?.arc[0];
    const said = how === "still" ? tail : former;
    return isArc(tried(facts).arc, tail, head) && parent === (said === undefined ? undefined : node(said));
  }),
  claim(
    ends,
    "Pass # changed nothing, so every g is final",
    ({ edges }, pass) =>
      edges.tries.at(-1)?.pass === Number(pass) &&
      edges.tries.every((each) => each.pass < Number(pass) || each.before === each.after),
  ),
  claim(ends, "There is no edge to try, so every g is final", ({ arcs }) => arcs.length === 0),
  claim(
    "negative-cycle",
    "With # [node|nodes], only a negative cycle can change a g in pass #",
    (facts, count, _, pass) =>
      [Number(count), Number(pass), tried(facts).pass].every((each) => each === facts.size),
  ),

  claim(
    "pass",
    "The distances begin as the adjacency matrix: each pair has its cheapest direct edge, if there is one",
    ({ position }) => position === 0,
  ),
  claim("start", "The map will show the costs from the start, @", (_, start) => node(start) === 0),
  claim("discover improve", "The map shows the start's row, in which @ has #", (facts, name, cost) =>
    is(cost, table(facts)[0][node(name)]),
  ),
  claim("through", "Routes may now go through @", ({ position }, name) => node(name) === position - 1),
  claim("through", "That improves no pair", (facts) => improved(facts).length === 0),
  claim("through", "That improves # pairs", (facts, count) => improved(facts).length === Number(count)),
  claim(
    "through",
    "That improves *",
    (facts, list) => list.replace(" and ", ", ") === improved(facts).join(", "),
  ),
  claim("shortcut", "Through @, @ to @ costs *, which beats #", (facts, middle, from, to, sum, was) => {
    const [d, k, i, j] = [table(facts, 1), node(middle), node(from), node(to)];
    return (
      k === facts.position - 1 &&
      isSum(sum, d[i]?.[k], d[k][j]) &&
      is(was, d[i][j]) &&
      d[i][k] + d[k][j] < d[i][j]
    );
  }),
  claim(
    "shortcut",
    "The route from @ to @ now goes through @",
    ({ pairs, position }, from, to, middle) =>
      pairs.steps[position].via[node(from)]?.[node(to)] === node(middle),
  ),
  claim("negative-cycle", "A node's distance to itself is below 0", (facts) =>
    table(facts).some((row, i) => row[i] < 0),
  ),
  claim(
    ends,
    "Routes may go through every node, so each distance is final",
    ({ position, size }) => position === size,
  ),

  claim(
    "found",
    "The cheapest path to the goal, @, costs #",
    (facts, goal, cost) =>
      !hasCycle(facts) &&
      facts.timeline.plan.goals[0] === node(goal) &&
      is(cost, fromStart(facts)[node(goal)]),
  ),
  claim(
    "exhausted",
    "No goal has a route, so there is no path",
    (facts) => fromStart(facts)[facts.timeline.plan.goals[0]] === Infinity,
  ),
  claim("exhausted", "Every node that can be reached has its cheapest route", (facts) => !hasCycle(facts)),
  claim(
    "negative-cycle",
    "& is a negative cycle: each lap costs #, so no route to these nodes is the cheapest",
    ({ arcs }, round, cost) => {
      const lap = round.split(" → ").map(node);
      return lap[0] === lap.at(-1) && Number(cost) < 0 && is(cost, costAlong(arcs, lap));
    },
  ),
  claim(
    "negative-cycle",
    "In an undirected graph any negative edge is such a cycle, there and back",
    ({ world }) => !world.scene.graph?.directed,
  ),
  claim(
    "limit",
    "The search stops at its limit of # [step|steps], with no answer",
    ({ position, timeline }, limit) => position === Number(limit) && timeline.plan.limit === position,
  ),
];
