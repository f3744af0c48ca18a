// The order of expansion, as one line.
import { formatCount } from "../explain/format.ts";
import { nameOf } from "../explain/phrases.ts";
import { whatAStateIs } from "../explain/tour.ts";
import type { Answer, Asked, Entry, Line } from "./answer.ts";
import { eachStep, hasFrontier, hasRounds } from "./steps.ts";

const mostInView = 150;
const mostSteps = 100_000;

/** The node that a step took, if it has taken one. */
function takenIn(asked: Asked, step: number, eventCount?: number): Entry[] {
  const events = asked.timeline.events(step, { kinds: ["bound", "take"], to: eventCount, most: 2 });
  const take = events.find(({ kind }) => kind === "take");
  return take ? [{ text: nameOf(asked, take.node), opens: events[0].kind === "bound" }] : [];
}

const lineOf = (entries: Entry[]): Line => ({ kind: "line", heading: "Order of expansion", entries });

export const order: Answer = {
  id: "order",
  label: "Order",
  suits: hasFrontier,
  task: () =>
    "Write the nodes in the order in which they are taken, as often as they are. A goal that is taken counts.",
  key: ({ world, timeline: { plan } }) =>
    [
      plan.visit === "all"
        ? whatAStateIs(world.scene)
        : plan.goals.length > 0 && "The goal is listed too, if it is taken.",
      hasRounds(plan) && "A semicolon marks a new round.",
      plan.bidirectional && "The two halves take turns.",
    ]
      .filter(Boolean)
      .join(" "),
  atCursor(asked, eventCount) {
    const { position } = asked.timeline.state;
    const first = Math.max(1, position - mostInView + 1);
    const entries: Entry[] = first > 1 ? [{ text: "…" }] : [];
    for (let step = first; step < position; step++) entries.push(...takenIn(asked, step));
    entries.push(...takenIn(asked, position, eventCount).map((entry) => ({ ...entry, strong: true })));
    const part = first > 1 ? `Steps ${formatCount(first)} to ${formatCount(position)}.` : "";
    return { blocks: [lineOf(entries)], note: entries.length > 0 ? part : "Nothing is taken yet." };
  },
  *whole(asked) {
    const entries: Entry[] = [];
    const add = (step: number): number => {
      entries.push(...takenIn(asked, step));
      return 0;
    };
    yield* eachStep(asked, add, "the order of expansion", { steps: mostSteps });
    return [lineOf(entries)];
  },
};
