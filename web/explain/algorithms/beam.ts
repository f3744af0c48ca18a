import { algorithmTable } from "../../scene/table.ts";
import { g, h } from "../columns.ts";
import type { Description, Moment } from "../description.ts";
import { formatNumber } from "../format.ts";
import { block, line } from "../line.ts";
import { eachNeighbour, passOver, put } from "../lines.ts";
import { searchLoop } from "../loop.ts";
import { digitsOf, mentionEntry, tellExhausted } from "../phrases.ts";
import { type Sentence, say, strong } from "../sentence.ts";

function tellDrop(moment: Moment): Sentence {
  const { event, plan } = moment;
  const entry = strong(mentionEntry(moment, { id: event.visit, node: event.node }));
  return say`${entry} is dropped: with h = ${formatNumber(event.h)}, it is not among the first ${String(plan.beamWidth)} of its level.`;
}

function tellEnd(moment: Moment): Sentence {
  return moment.timeline.result?.status === "stuck"
    ? say`Nothing is left to take, and what the beam dropped is lost, so the search is ${strong("stuck")}.`
    : tellExhausted(moment);
}

export const beam: Description = {
  ...algorithmTable.beam,
  habit: ({ beamWidth }) =>
    `goes one move further at a time, but keeps only the ${beamWidth === 1 ? "route that looks" : `${beamWidth} routes that look`} nearest to the goal`,
  frontier: "frontier",
  columns: [g, h],
  castOff: () => "dropped",
  takes: () => "the lowest h in the earliest level",
  pseudocode: (plan) =>
    searchLoop(beam, plan, {
      start: "frontier ← {start}",
      take: "n ← lowest h in the earliest level",
      expand: block(
        eachNeighbour,
        passOver("if m is kept or waiting: skip it", "ignore", "kept or waiting"),
        put("put m in the next level"),
      ),
      tree: { take: "p ← lowest h in the earliest level", put: "put p + m in the next level" },
      after: line(`if the level is done: cut the next to ${plan.beamWidth}`, ["drop"], tellDrop),
      end: line("return stuck if any was cut, else no path", ["exhausted"], tellEnd),
    }),
  reason(choice, { timeline }) {
    const { id, h } = choice.taken;
    const level = String(timeline.route(id).length - 1);
    return say`it has the lowest h that is left in level ${level}: h = ${strong(formatNumber(h, digitsOf(choice)))}`;
  },
};
