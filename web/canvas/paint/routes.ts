// Paths, and the moves of the present step.

import type { NodeIndex, StepEvent, Timeline } from "../../engine/contract.ts";
import { descriptions } from "../../explain/algorithms/index.ts";
import { clamp, distance, mayCross, type Point, towards } from "../frame.ts";
import type { Painting, Stage } from "./painting.ts";
import { arrowhead, type Pen, polyline, type Stroke } from "./surface.ts";
import { paintLanes } from "./tour.ts";

/** A route of more points than this is drawn thin, since wide lines are slow and would hide the map. */
const mostWidePoints = 3000;

export function moveLine(stage: Stage, from: NodeIndex, to: NodeIndex): readonly Point[] {
  return stage.track?.(from, to) ?? [stage.pointOf(from), stage.pointOf(to)];
}

/** The visible stretches of a route, without the points that are too close together to tell apart. */
function stretchesOf({ frame }: Painting, stage: Stage, route: ArrayLike<NodeIndex>): Point[][] {
  const stretches: Point[][] = [];
  const leastStep = stage.room < 1 ? 2 : 0;
  let last: Point | null = null;
  let open: Point[] | null = null;
  for (let at = 0; at < route.length; at++) {
    const curve = at > 0 ? (stage.track?.(route[at - 1], route[at]) ?? []) : [];
    for (const point of [...curve, stage.pointOf(route[at])]) {
      if (last && at < route.length - 1 && distance(last, point) < leastStep) continue;
      if (last && mayCross(frame, last[0], last[1], point[0], point[1])) {
        if (!open) {
          open = [last];
          stretches.push(open);
        }
        extend(open, point);
      } else open = null;
      last = point;
    }
  }
  return stretches;
}

/** Adds a point, or stretches the last segment if the point lies straight ahead. */
function extend(line: Point[], point: Point): void {
  if (line.length >= 2) {
    const [a, b] = [line[line.length - 2], line[line.length - 1]];
    const [ux, uy, vx, vy] = [b[0] - a[0], b[1] - a[1], point[0] - b[0], point[1] - b[1]];
    if (Math.abs(ux * vy - uy * vx) < 1e-6 && ux * vx + uy * vy > 0) line.pop();
  }
  line.push(point);
}

export function routeWidth({ room }: Stage): number {
  return clamp(room * 0.3, 2.5, 5.5);
}

export function dotted(width: number): Omit<Stroke, "colour"> {
  return { width, dash: [0, 2.2 * width] };
}

/** False if none of it is in view. */
export function paintRoute(
  painting: Painting,
  stage: Stage,
  route: ArrayLike<NodeIndex>,
  stroke: Stroke,
): boolean {
  const { surface, palette, frame } = painting;
  if (painting.timeline?.shownGoals && !stroke.alpha && stage.room >= 5 && route.length < mostWidePoints) {
    paintLanes(painting, stage, route, (from, to) => moveLine(stage, from, to), stroke);
    return route.length > 1;
  }
  const stretches = stretchesOf(painting, stage, route);
  const shape = (pen: Pen): void => stretches.forEach((stretch) => void polyline(pen, stretch));
  if (stretches.reduce((sum, { length }) => sum + length, 0) > mostWidePoints) {
    surface.stroke(shape, { colour: stroke.colour, alpha: stroke.dash && 0.5, width: 1 / frame.ratio });
    return true;
  }
  if (!stroke.alpha) surface.stroke(shape, { ...stroke, colour: palette.floor, width: stroke.width + 2.5 });
  surface.stroke(shape, stroke);
  return stretches.length > 0;
}

/** The route to the current node, or the path found. None once a search has ended without one. */
export function routeOf({ timeline, overlay }: Pick<Painting, "timeline" | "overlay">): Int32Array {
  const status = overlay?.paths ? undefined : timeline?.state.status;
  // A search with no frontier is on no route until it ends.
  const isOnRoute = status === "running" && timeline && !descriptions[timeline.plan.algorithm].sweeps;
  return timeline && (isOnRoute || status === "found") ? timeline.route() : new Int32Array();
}

export const pathColours = { best: "other-path", given: "path", wrong: "goal" } as const;

/** The negative cycle at which the search has ended, back to its first node. */
export function cycleOf({ timeline, world }: Painting): Int32Array {
  const cycle = timeline?.state.status === "negative-cycle" ? (timeline.result?.cycle ?? []) : [];
  return Int32Array.from([...cycle, ...cycle.slice(0, 1)], (place) => world.nodeOf(place));
}

export function paintRoutes(painting: Painting, stage: Stage, route: Int32Array): void {
  const { palette, timeline, otherPath, inspected, overlay } = painting;
  const width = routeWidth(stage);
  if (paintRoute(painting, stage, route, { colour: palette.path, width })) painting.drawn?.add("route");
  if (paintRoute(painting, stage, cycleOf(painting), { colour: palette.goal, width }))
    painting.drawn?.add("negative-cycle");
  for (const { stretches, kind } of overlay?.paths ?? []) {
    const style = kind === "best" ? { width } : { width: 0.8 * width, dash: [1.6 * width, 2 * width] };
    for (const nodes of stretches)
      paintRoute(painting, stage, nodes, { ...style, colour: palette[pathColours[kind]] });
  }
  if (otherPath) {
    const dash = [2 * width, 1.3 * width];
    paintRoute(painting, stage, otherPath, { colour: palette["other-path"], width: 0.8 * width, dash });
  }
  const [visit] = timeline && inspected >= 0 && !overlay?.hideNumbers ? timeline.shown([inspected]) : [];
  if (timeline && visit) {
    // Dashes would be lost on the edges of a graph's tree, which are blue too.
    const style = stage.track
      ? { width: 13, alpha: 0.28 }
      : { width: Math.max(2, 0.5 * width), dash: [width, 0.6 * width] };
    paintRoute(painting, stage, timeline.route(visit.id), { ...style, colour: palette.cursor });
  }
}

/** An arrow along a move, which stops short of the node that it points at. */
export function paintMove(
  painting: Painting,
  stage: Stage,
  from: NodeIndex,
  to: NodeIndex,
  stroke: Stroke,
): void {
  const [a, b] = [stage.pointOf(from), stage.pointOf(to)];
  const gap = Math.min(stage.radius * 0.5, distance(a, b) / 4);
  const line = stage.track?.(from, to) ?? [towards(a, b, gap), towards(b, a, gap)];
  const [before, tip] = line.slice(-2);
  const head = clamp(stage.room * 0.5, 5, 11);
  const shaft = [...line.slice(0, -1), towards(tip, before, Math.min(head / 2, distance(tip, before)))];
  painting.surface.stroke((pen) => polyline(pen, shaft), stroke);
  painting.surface.fill((pen) => arrowhead(pen, before, tip, head), stroke.colour);
}

/** The present expansion's events so far, if its search has any to draw. */
export function drawnEvents(timeline: Timeline | null, eventCount: number | null): StepEvent[] {
  if (!timeline) return [];
  const { strides, sweeps } = descriptions[timeline.plan.algorithm];
  if (!strides && sweeps !== "edges") return [];
  const { position, status } = timeline.state;
  return status === "running" ? timeline.events(position).slice(0, eventCount ?? Infinity) : [];
}

/** The scans of Jump Point Search and the sight lines of Theta*, and the move that is being looked at. */
export function paintEvents(painting: Painting, stage: Stage): void {
  const { surface, palette, events, activeEvent, timeline } = painting;
  const lines = (kind: "scan" | "sight" | "no-sight", stroke: Stroke): void =>
    surface.stroke((pen) => {
      for (const { from, node } of events.filter((event) => event.kind === kind)) {
        painting.drawn?.add(kind);
        polyline(pen, moveLine(stage, from, node));
      }
    }, stroke);
  const width = clamp(stage.room * 0.12, 1, 2);
  lines("scan", {
    colour: palette["frontier-line"],
    width,
    dash: stage.room < 3 ? undefined : [2 * width, 2 * width],
  });
  lines("sight", { colour: palette["other-path"], width });
  lines("no-sight", { colour: palette.goal, width, dash: [3 * width, 3 * width] });
  const triesEdges = timeline && descriptions[timeline.plan.algorithm].sweeps === "edges";
  const move = activeEvent ?? (triesEdges ? events.find(({ from }) => from >= 0) : null);
  if (move && move.kind !== "take" && move.from >= 0 && move.node >= 0) {
    if (triesEdges) painting.drawn?.add("tried");
    paintMove(painting, stage, move.from, move.node, { colour: palette.ink, width: triesEdges ? 3.5 : 2.5 });
  }
}
