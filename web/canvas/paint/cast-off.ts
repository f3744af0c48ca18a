// Crosses on what a bound has pruned or a beam has dropped.
import { Mark } from "../../engine/contract.ts";
import { descriptions } from "../../explain/algorithms/index.ts";
import { clamp, isInside, type Point } from "../frame.ts";
import type { Palette } from "../palette.ts";
import { isWaiting } from "./colour.ts";
import { type Painting, type Stage, shownSearch } from "./painting.ts";
import type { Surface } from "./surface.ts";

export function paintCrosses(surface: Surface, { goal }: Palette, centres: Point[], reach: number): void {
  surface.stroke(
    (pen) => {
      for (const [x, y] of centres) {
        for (const slope of [reach, -reach]) {
          pen.moveTo(x - reach, y - slope);
          pen.lineTo(x + reach, y + slope);
        }
      }
    },
    { colour: goal, width: clamp(reach / 3, 1, 2), alpha: 0.6 },
  );
}

/** A node that was explored by another route has its cross only during the step that cast this one off. */
export function paintCastOff(painting: Painting, stage: Stage, isFirstHere: (point: Point) => boolean): void {
  const search = shownSearch(painting);
  if (!search || !descriptions[search.plan.algorithm].castOff?.(search.plan)) return;
  const { surface, palette, frame, activeEvent } = painting;
  const to = activeEvent ? activeEvent.index + 1 : undefined;
  const { position } = search.state;
  const [take] = search.events(position, { kinds: ["take"], most: 1 });
  const latest = new Set(search.eventNodes(position, { kinds: ["prune", "drop"], to }));
  for (const node of search.route(take?.visit)) latest.delete(node);
  const nodes = search.castOff().filter((node) => isInside(frame, ...stage.pointOf(node), stage.radius));
  const marks = search.picture(nodes);
  const centres = Array.from(
    nodes.filter((node) => marks[node] === Mark.unseen || (latest.has(node) && !isWaiting(marks[node]))),
    (node) => stage.pointOf(node),
  ).filter(isFirstHere);
  if (centres.length === 0) return;
  painting.drawn?.add("cast-off");
  paintCrosses(surface, palette, centres, Math.max(2, stage.radius * (stage.ring.isSquare ? 0.45 : 0.7)));
}
