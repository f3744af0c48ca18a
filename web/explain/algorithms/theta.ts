import type { EventKind } from "../../engine/contract.ts";
import { algorithmTable } from "../../scene/table.ts";
import { f, g, h } from "../columns.ts";
import type { Description, Moment } from "../description.ts";
import { block, examined, line } from "../line.ts";
import { eachNeighbour, relax } from "../lines.ts";
import { bestFirst, fKey } from "../loop.ts";
import { lowestF } from "../phrases.ts";
import { type Sentence, say } from "../sentence.ts";

const looks: readonly EventKind[] = ["sight", "no-sight"];

/** A neighbour's first event is its look, if it has one. */
function beginsNeighbour({ previous }: Moment): boolean {
  return !previous || !looks.includes(previous.kind);
}

function tellLook(moment: Moment): Sentence | null {
  const { event, name } = moment;
  const [from, to] = [name(event.from), name(event.node)];
  if (event.kind === "sight")
    return say`The parent, ${from}, sees ${to}, so the route can go straight there.`;
  if (event.kind === "no-sight")
    return say`A wall hides ${to} from the parent, ${from}, so the route must turn here.`;
  return beginsNeighbour(moment)
    ? say`There is no corner to cut, so the route to ${to} goes through ${from}.`
    : null;
}

export const theta: Description = {
  ...algorithmTable.theta,
  habit: () => "is A* that cuts straight across open ground, at any angle",
  frontier: "frontier",
  columns: [g, h, f],
  pseudocode: (plan) =>
    bestFirst(
      theta,
      plan,
      fKey(plan),
      block(
        line(eachNeighbour.text, [...looks, ...examined], (moment) =>
          beginsNeighbour(moment) ? say`The next neighbour is ${moment.name(moment.event.node)}.` : null,
        ),
        line("p ← parent[n] if it sees m, else n", [...looks, ...examined], tellLook),
        relax(theta, plan, "p"),
      ),
    ),
  reason: lowestF,
};
