// Where a graph's nodes lie, in flat arrays that are quick to draw from.

import { type Bounds, clamp, type Frame, toMap } from "../../../canvas/frame.ts";
import { remember } from "../../../canvas/remember.ts";
import { eachOf, kept, type Work } from "../../../jobs/work.ts";
import type { Graph, GraphScene, Place } from "../../../scene/types.ts";
import { type Wiring, wiringOf } from "../wiring.ts";
import { layOutInLayers } from "./layers.ts";
import { edgeLength, layOut, type Positions, placeAmong } from "./layout.ts";

export interface Geometry extends Positions, Wiring {
  bounds: Bounds;
  /** The usual distance from a node to its nearest neighbour. */
  spacing: number;
}

/** Within these, no sum or product of positions and scales overflows. */
const farthest = 1e15;
const closest = 1e-12;

const starts = new WeakMap<Graph, Place | undefined>();

/** The scene's graph, which hangs from its start if it is a tree. A graph is laid out once, so a later start moves nothing. */
export function rootedAtStart({ graph, start }: GraphScene): Graph {
  starts.set(graph, start);
  return graph;
}

function median(values: Float64Array): number | undefined {
  const sorted = values.filter((value) => value > closest && Number.isFinite(value)).sort();
  return sorted[(sorted.length - 1) >> 1];
}

/** Measured from an even sample of the nodes. NaN positions are passed over. */
function spacingOf({ xs, ys }: Positions): number {
  const count = xs.length;
  const samples = Math.min(count, count > 20_000 ? 15 : 101);
  const gaps = Float64Array.from({ length: samples }, (_, sample) => {
    const node = Math.floor(((sample + 0.5) * count) / samples);
    let least = Infinity;
    for (let other = 0; other < count; other++) {
      const squared = (xs[other] - xs[node]) ** 2 + (ys[other] - ys[node]) ** 2;
      if (squared > 0 && squared < least) least = squared;
    }
    return Math.sqrt(least);
  });
  return median(gaps) ?? edgeLength;
}

function* positionsOf(graph: Graph, wiring: Wiring): Work<Positions> {
  const { nodes, directed } = graph;
  const given = { xs: new Float64Array(nodes.length), ys: new Float64Array(nodes.length) };
  let placed = 0;
  yield* eachOf(nodes, ({ x, y, drawnAt }, node) => {
    given.xs[node] = clamp(x ?? drawnAt?.[0] ?? NaN, -farthest, farthest);
    given.ys[node] = clamp(y ?? drawnAt?.[1] ?? NaN, -farthest, farthest);
    if (!Number.isNaN(given.xs[node])) placed++;
  });
  if (placed === nodes.length) return given;
  if (placed > 0) return yield* placeAmong(given, wiring, spacingOf(given));
  const start = starts.get(graph);
  const root = Math.max(
    0,
    nodes.findIndex(({ id }) => (start === undefined ? /^(s|start|root)$/i.test(id) : id === start)),
  );
  const layered = yield* layOutInLayers(nodes.length, wiring, directed === true, root);
  return layered ?? (yield* layOut(nodes.length, wiring));
}

export const geometryOf = kept(function* (graph: Graph): Work<Geometry> {
  const wiring = yield* wiringOf.inSteps(graph);
  const { xs, ys } = yield* positionsOf(graph, wiring);
  yield;
  const [x = 0, y = 0] = [xs[0], ys[0]];
  const bounds = { left: x, top: y, right: x, bottom: y };
  for (let node = 1; node < xs.length; node++) {
    bounds.left = Math.min(bounds.left, xs[node]);
    bounds.right = Math.max(bounds.right, xs[node]);
    bounds.top = Math.min(bounds.top, ys[node]);
    bounds.bottom = Math.max(bounds.bottom, ys[node]);
  }
  return { ...wiring, xs, ys, bounds, spacing: spacingOf({ xs, ys }) };
});

/** For each node, a bit for each side of the frame that it is well beyond. An edge whose ends share one is out of view. */
export const sidesBeyond = remember((frame: Frame, graph: Graph): Uint8Array => {
  const { xs, ys } = geometryOf(graph);
  const margin = 40;
  const [left, top] = toMap(frame, [-margin, -margin]);
  const [right, bottom] = toMap(frame, [frame.width + margin, frame.height + margin]);
  const sides = new Uint8Array(xs.length);
  for (let node = 0; node < xs.length; node++) {
    const x = xs[node];
    const y = ys[node];
    sides[node] = (x < left ? 1 : x > right ? 2 : 0) | (y < top ? 4 : y > bottom ? 8 : 0);
  }
  return sides;
});

/** Road networks list each road twice in a row. Without arrows, the second need not be drawn. */
export function isWayBack({ from, to }: Wiring, edge: number): boolean {
  return edge > 0 && from[edge] === to[edge - 1] && to[edge] === from[edge - 1];
}
