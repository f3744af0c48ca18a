// Positions for nodes that have none. They depend on the graph's shape alone, and are only ever drawn.

import { forceCollide, forceLink, type SimulationNodeDatum } from "d3-force";
import { clamp } from "../../../canvas/frame.ts";
import type { Work } from "../../../jobs/work.ts";
import type { Wiring } from "../wiring.ts";
import { crossingsOf } from "./crossings.ts";
import { type Component, componentsOf, sketch } from "./hops.ts";

export interface Positions {
  xs: Float64Array;
  ys: Float64Array;
}

interface Body extends SimulationNodeDatum {
  x: number;
  y: number;
  isFixed?: boolean;
}

interface Spring {
  source: number;
  target: number;
  hops: number;
}

export const edgeLength = 100;
/** How many springs a layout may move in all. A count, unlike a time, gives the same result everywhere. */
const workLimit = 2_000_000;
const goldenAngle = Math.PI * (3 - Math.sqrt(5));

function ticksFor(springs: number): number {
  const ticks = Math.min(200, Math.floor(workLimit / springs));
  return ticks < 15 ? 0 : ticks;
}

/** Steps the forces directly, since d3's own simulation brings a timer and events that a layout has no use for. */
function* relax(points: Body[], springs: Spring[], ticks: number): Work {
  const bodies = points.map((point, index) => Object.assign(point, { index, vx: 0, vy: 0 }));
  const links = forceLink<Body, Spring>(springs)
    .distance(({ hops }) => hops * edgeLength)
    .strength(({ hops }) => 0.4 / (hops * hops));
  const forces = bodies.length <= 300 ? [links, forceCollide(edgeLength * 0.4)] : [links];
  let draws = 0;
  for (const force of forces) force.initialize(bodies, () => (++draws * goldenAngle) % 1);
  for (let tick = 1; tick <= ticks; tick++) {
    yield;
    for (const force of forces) force(0.01 ** (tick / ticks));
    for (const body of bodies) {
      const kept = body.isFixed ? 0 : 0.6;
      body.vx *= kept;
      body.vy *= kept;
      body.x += body.vx;
      body.y += body.vy;
    }
  }
}

/** A spring for each edge, and from each pivot to every member. */
function springsOf(part: Component): Spring[] {
  const springs = new Map<number, Spring>();
  const join = (a: number, b: number, hops: number): void => {
    if (a !== b)
      springs.set(Math.min(a, b) * part.members.length + Math.max(a, b), { source: a, target: b, hops });
  };
  part.eachEdge((a, b) => join(a, b, 1));
  for (const { member, hops } of part.pivots) hops.forEach((count, at) => void join(member, at, count));
  return [...springs.values()];
}

/** Parts nodes that are equally far from every pivot. Each attempt shakes them differently. */
function nudge(member: number, attempt: number): [x: number, y: number] {
  const reach = edgeLength * (attempt === 0 ? 0.3 : 1.2) * Math.sqrt((member * 0.755) % 1);
  const angle = member * goldenAngle * (attempt + 1);
  return [reach * Math.cos(angle), reach * Math.sin(angle)];
}

/** The part's drawing, with its first node on the left and its corner at the origin. */
function* drawPart(
  part: Component,
  ticks: number,
  attempts: number,
): Work<Positions & { width: number; height: number }> {
  const [xs, ys] = yield* sketch(part);
  let [edges, total] = [0, 0];
  part.eachEdge((a, b) => {
    edges++;
    total += Math.sqrt((xs[a] - xs[b]) ** 2 + (ys[a] - ys[b]) ** 2);
  });
  const scale = ((xs[0] > 0 ? -1 : 1) * edgeLength * edges) / (total || 1);
  let [best, fewest] = [[{ x: 0, y: 0 }], Infinity];
  for (let attempt = 0; attempt < attempts && fewest > 0; attempt++) {
    yield;
    const bodies = Array.from(xs, (x, at) => {
      const [dx, dy] = nudge(at, attempt);
      return { x: x * scale + dx, y: ys[at] * scale + dy };
    });
    if (ticks > 0 && xs.length > 1) yield* relax(bodies, springsOf(part), ticks);
    const crossings = attempts > 1 ? crossingsOf(part, bodies) : 0;
    if (crossings < fewest) [best, fewest] = [bodies, crossings];
  }
  yield;
  best.forEach(({ x, y }, at) => {
    xs[at] = x;
    ys[at] = y;
  });
  const [width, height] = [xs, ys].map((values) => {
    const least = values.reduce((a, b) => Math.min(a, b));
    for (let at = 0; at < values.length; at++) values[at] = Math.round(values[at] - least);
    return values.reduce((a, b) => Math.max(a, b)) + edgeLength;
  });
  return { xs, ys, width, height };
}

/** Draws each connected part by itself, and sets the parts in rows, the tallest first. */
export function* layOut(count: number, wiring: Wiring): Work<Positions> {
  const pivots = clamp(Math.floor(workLimit / 20 / count), 5, count <= 100 ? 100 : 24);
  const ticks = ticksFor(count * Math.min(count, pivots) + wiring.from.length);
  // A small graph is read closely, so it gets a few tries at having no edges cross.
  const attempts = count <= 40 && wiring.from.length <= 120 ? 5 : 1;
  const drawings = [];
  for (const part of componentsOf(count, wiring, pivots)) {
    if (part) drawings.push({ members: part.members, ...(yield* drawPart(part, ticks, attempts)) });
    yield;
  }
  drawings.sort((a, b) => b.height - a.height);
  const area = drawings.reduce((sum, { width, height }) => sum + width * height, 0);
  const rowWidth = Math.sqrt(2 * area);
  const all = { xs: new Float64Array(count), ys: new Float64Array(count) };
  let [left, top, bottom] = [0, 0, 0];
  for (const { members, xs, ys, width, height } of drawings) {
    if (left >= rowWidth) [left, top] = [0, bottom];
    members.forEach((node, at) => {
      all.xs[node] = left + xs[at];
      all.ys[node] = top + ys[at];
    });
    left += width;
    bottom = Math.max(bottom, top + height);
  }
  return all;
}

/** Fills in the positions that are NaN, near their neighbours, and moves no other. */
export function* placeAmong({ xs, ys }: Positions, { from, to }: Wiring, spacing: number): Work<Positions> {
  const unit = spacing / edgeLength;
  const anchor = xs.findIndex((x) => !Number.isNaN(x));
  let loose = 0;
  const bodies = Array.from(xs, (x, node) => {
    if (!Number.isNaN(x)) return { x: x / unit, y: ys[node] / unit, isFixed: true };
    const [angle, reach] = [loose * goldenAngle, edgeLength * Math.sqrt(++loose)];
    return { x: xs[anchor] / unit + reach * Math.cos(angle), y: ys[anchor] / unit + reach * Math.sin(angle) };
  });
  const ticks = ticksFor(xs.length + from.length);
  if (ticks > 0) {
    const springs = Array.from(from, (source, edge) => ({ source, target: to[edge], hops: 1 }));
    yield* relax(
      bodies,
      springs.filter(({ source, target }) => source !== target),
      ticks,
    );
  }
  return {
    xs: xs.map((x, node) => (Number.isNaN(x) ? Math.round(bodies[node].x) * unit : x)),
    ys: ys.map((y, node) => (Number.isNaN(y) ? Math.round(bodies[node].y) * unit : y)),
  };
}
