// What a frozen sample holds of a search. Each field is named, so that a new one changes no digest.
import { createHash } from "node:crypto";
import { InputError, open } from "wayfront";
import { createWorld } from "../../web/engine/world.ts";

export const digest = (value) =>
  createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);

const eventFacts = ({ kind, node, from, cost, g, h, f, before, backward }) => [
  [kind, node, from, cost, g, h, f, backward],
  before && [before.g, before.parent],
];
const visitFacts = (visit) =>
  visit && [
    [visit.id, visit.node, visit.parent, visit.g, visit.h, visit.f],
    [visit.backward, visit.queuedAt, visit.takenAt, visit.stale],
  ];
const choiceFacts = (choice) =>
  choice && [
    visitFacts(choice.taken),
    visitFacts(choice.runnerUp),
    choice.tied,
    choice.decidedBy,
    choice.bound,
  ];

function orRefused(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return "refused";
    throw error;
  }
}

/** Through the package, as a program sees it. */
async function published(scene, options) {
  const map = await open(scene);
  const answer = orRefused(() => {
    const { status, cost, path, expanded, reached } = map.solve(options);
    const search = map.search(options);
    const states = Array.from({ length: (search.seek(Infinity).length ?? 0) + 1 }, (_, at) => {
      const state = search.seek(at);
      return [state.position, state.status, state.current, state.cost, state.expanded];
    });
    search.dispose();
    return { status, cost, path, expanded, reached: digest(reached ?? null), states: digest(states) };
  });
  const audit = orRefused(() => {
    const { admissible, consistent, heuristic, scale, overestimates, inconsistencies } = map.audit(options);
    return { admissible, consistent, heuristic, scale, faults: digest([overestimates, inconsistencies]) };
  });
  map.dispose();
  return { answer, audit };
}

/** All that the page draws from the recording. */
async function recorded(scene, options) {
  const world = await createWorld(scene);
  const timeline = world.record(options);
  const nodes = Array.from({ length: world.nodeCount }, (_, node) => node);
  const parts = { events: [], choices: [], frontiers: [], cards: [], pictures: [], routes: [] };
  const length = timeline.seek(Infinity).position;
  for (let at = 0; at <= length; at++) {
    timeline.seek(at);
    parts.events.push(timeline.events(at).map(eventFacts));
    parts.choices.push(choiceFacts(timeline.choice(at)));
    parts.frontiers.push([timeline.waiting, timeline.frontier(1000).map(visitFacts)]);
    parts.cards.push(timeline.inspect(nodes).map(visitFacts));
    parts.pictures.push([[...timeline.picture()], [...timeline.keys()]]);
    parts.routes.push([...timeline.route()]);
  }
  const { factor, doubts, fix } = world.guarantee(options);
  const cheapest = world.solve(world.cheapestOptions(options)).cost;
  timeline.dispose();
  world.dispose();
  return {
    ...Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, digest(part)])),
    // JSON has no `undefined`, which in a fix removes its key.
    guarantee: { factor, doubts, fix: JSON.parse(JSON.stringify(fix, (_, value) => value ?? null)) },
    cheapest,
  };
}

export async function observe(scene, options) {
  const seen = await published(scene, options);
  return seen.answer === "refused" ? seen : { ...seen, ...(await recorded(scene, options)) };
}
