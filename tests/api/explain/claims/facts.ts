// What is so at each event of a search: the frontier on either side of it, and a record kept here of all else.
import type { StepEvent, Visit } from "../../../../web/engine/contract.ts";
import type { RecordedSearch } from "../../../../web/explain/index.ts";

export interface Facts extends RecordedSearch {
  position: number;
  event: StepEvent;
  /** The facts of all the events of its step. */
  step: Facts[];
  /** The frontier, stale entries included. */
  before: Visit[];
  after: Visit[];
  /** Before the event, in this round: every entry that has been queued and not dropped, and those taken. Oldest first. */
  queued: Visit[];
  taken: Visit[];
  /** The entry that the step takes. */
  current: Visit | undefined;
  /** IDA*: the round's bound, and the f of what each round has pruned. */
  bound: number;
  pruned: number[][];
  /** The least g of a goal that has been taken, this step's included. */
  best: number;
}

export function factsOf(subject: RecordedSearch): Facts[][] {
  const { timeline } = subject;
  const steps: Facts[][] = [];
  let [before, queued, taken]: Visit[][] = [[], [], []];
  let [bound, pruned]: [number, number[][]] = [Number.NaN, []];
  let best = Infinity;
  for (let position = 0; position <= timeline.recorded; position++) {
    const step: Facts[] = [];
    let current: Visit | undefined;
    for (const event of timeline.events(position)) {
      timeline.seek(position, event.index + 1);
      const after = timeline.frontier(100_000);
      if (event.kind === "bound") [queued, taken, bound, pruned] = [[], [], event.f, [...pruned, []]];
      if (event.kind === "prune") pruned.at(-1)?.push(event.f);
      if (event.kind === "take") current = before.find(({ id }) => !after.some((other) => other.id === id));
      if (event.kind === "take" && timeline.plan.goals.includes(event.node)) best = Math.min(best, event.g);
      step.push({
        ...subject,
        position,
        event,
        step,
        before,
        after,
        queued,
        taken,
        current,
        bound,
        pruned,
        best,
      });
      if (event.kind === "drop") queued = queued.filter(({ id }) => id !== event.visit);
      const newest = queued.at(-1)?.id ?? -1;
      queued = [...queued, ...after.filter(({ id }) => id > newest)];
      if (event.kind === "take" && current) taken = [...taken, current];
      before = after;
    }
    steps.push(step);
  }
  return steps;
}

export const live = (entries: Visit[], backward: boolean): Visit[] =>
  entries.filter((entry) => !entry.stale && entry.backward === backward);

/** The entry that the event put in the frontier. */
export const arrival = ({ before, after }: Facts): Visit | undefined =>
  after.find(({ id }) => !before.some((other) => other.id === id));

/** The route that the event's node had until then. */
export const known = ({ queued, event }: Facts, node = event.node, backward = event.backward) =>
  queued.findLast((entry) => entry.node === node && entry.backward === backward);

export const routeOf = ({ timeline }: Facts, entry: Visit | undefined): number[] =>
  entry ? [...timeline.route(entry.id)] : [];

export function nameOf({ world }: RecordedSearch, node: number): string {
  const place = world.placeOf(node);
  if (typeof place === "string") return place;
  if (place.length === 2) return `(${place.join(", ")})`;
  // The boards of these tests are three tiles wide.
  return place
    .join("")
    .replace("0", "_")
    .replace(/...(?!$)/g, "$&/");
}

export const cellOf = ({ world }: Facts, node: number) => world.placeOf(node) as readonly number[];

export function distance(facts: Facts, from: number, to: number): number {
  const [[x, y], [toX, toY]] = [cellOf(facts, from), cellOf(facts, to)];
  return Math.hypot(toX - x, toY - y);
}

/** From the map. A jump or a line of sight is no single move. */
export function moveCost(facts: Facts, from: number, to: number): number {
  const { world, timeline, event } = facts;
  if (["jps", "theta"].includes(timeline.plan.algorithm)) return distance(facts, from, to);
  const [tail, head] = event.backward ? [to, from] : [from, to];
  return world.moves(tail, world.optionsOf(0)).find(({ node }) => node === head)?.cost ?? Number.NaN;
}

/** Whether a line between two centres passes through the inside of a wall, or touches one at a corner. */
export function obstacle(facts: Facts, from: number, to: number): "wall" | "corner" | null {
  const [[x, y], [toX, toY]] = [cellOf(facts, from), cellOf(facts, to)];
  const [dx, dy] = [toX - x, toY - y];
  const clearances = (facts.world.scene.grid?.rows ?? []).flatMap((row, wallY) =>
    [...row].flatMap((letter, wallX) =>
      letter === "#" && (wallX - x) * (wallX - toX) <= 0 && (wallY - y) * (wallY - toY) <= 0
        ? [2 * Math.abs(dx * (wallY - y) - dy * (wallX - x)) - Math.abs(dx) - Math.abs(dy)]
        : [],
    ),
  );
  const least = Math.min(...clearances);
  return least < 0 ? "wall" : least === 0 ? "corner" : null;
}
