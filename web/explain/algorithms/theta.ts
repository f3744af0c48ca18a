import type { EventKind } from "../../engine/contract.ts";
import { algorithmTable } from "../../scene/table.ts";
import { f, g, h } from "../columns.ts";
import { bestFirstSearch } from "../cpp/searches.ts";
import type { Description, Moment } from "../description.ts";
import { block, examined, line } from "../line.ts";
import { eachNeighbour, relax } from "../lines.ts";
import { bestFirst, fKey } from "../loop.ts";
import { lowestF } from "../phrases.ts";
import { type Sentence, say } from "../sentence.ts";

const sees = `// Walks the cells on the line between two centres. At a corner, the corner rule decides.
bool sees(int a, int b) {
  int dx = abs(b % W - a % W), dy = abs(b / W - a / W);
  int sx = b % W > a % W ? 1 : -1, sy = b / W > a / W ? 1 : -1;
  for (int lean = dx - dy; a != b;) {
    int x = lean >= 0 ? sx : 0, y = lean <= 0 ? sy : 0;
    if (!can_step(a, x, y)) return false;
    a += y * W + x;
    lean += 2 * (abs(y) * dx - abs(x) * dy);
  }
  return true;
}
`;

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
  program: (plan, scene) =>
    bestFirstSearch(plan, scene, {
      key: "route + h(m)",
      helpers: sees,
      via: "parent[n] != -1 && sees(parent[n], m) ? parent[n] : n",
    }),
};
