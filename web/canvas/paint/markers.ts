// What sits on top of single nodes: the ends, rings, flags and the marks of an exercise.

import type { NodeIndex } from "../../engine/contract.ts";
import { goalLetter, inOrderOfVisits } from "../../explain/tour.ts";
import { kindOf } from "../../kinds/index.ts";
import { clamp, isInside, mayCross, type Point } from "../frame.ts";
import { paintCastOff } from "./cast-off.ts";
import { paintLandmarks } from "./landmarks.ts";
import { endsOf, type Painting, type Stage } from "./painting.ts";
import { moveLine, paintMove, routeOf } from "./routes.ts";
import { type Pen, polyline } from "./surface.ts";

function paintDisc({ surface, palette }: Painting, [x, y]: Point, radius: number, colour: string): void {
  surface.fill((pen) => pen.circle(x, y, radius + 1.25), palette.floor);
  surface.fill((pen) => pen.circle(x, y, radius), colour);
}

function paintEnds(painting: Painting, stage: Stage): void {
  const { surface, palette, frame, timeline, world } = painting;
  const { start, goals } = endsOf(painting);
  const left = timeline?.shownGoals;
  const visited = left ? inOrderOfVisits(timeline.plan, routeOf(painting)) : [];
  const paintEnd = (node: NodeIndex, name: "start" | "goal", shift: number): void => {
    const { at, radius } = stage.badge(node);
    const [x, y] = [at[0] + shift * radius, at[1]];
    if (!isInside(frame, x, y, radius)) return;
    let [label, colour] = [name[0].toUpperCase(), palette[name]];
    if (left && name === "goal") {
      if (!left.includes(node)) [label, colour] = [String(visited.indexOf(node) + 1 || "✓"), palette.ink];
      else if (!kindOf(world.scene).hasNames) label = goalLetter(timeline.plan, node);
    }
    paintDisc(painting, [x, y], radius, colour);
    surface.text(label, x, y, { size: 1.15 * radius, colour: palette.floor, bold: true });
  };
  for (const goal of goals) paintEnd(goal, "goal", goal === start ? 0.6 : 0);
  if (start >= 0) paintEnd(start, "start", goals.includes(start) ? -0.6 : 0);
}

/** The node that the last expansion took, while the search goes on. */
export function currentNode({ world, timeline }: Painting): NodeIndex {
  const state = timeline?.state;
  return state?.status === "running" && state.current !== null ? world.nodeOf(state.current) : -1;
}

export function paintRing(painting: Painting, stage: Stage, node: NodeIndex, colour: string): void {
  if (node < 0) return;
  const { surface, palette } = painting;
  const [x, y] = stage.pointOf(node);
  const reach = Math.max(5, stage.radius + stage.ring.gap);
  const shape = (pen: Pen): void =>
    stage.ring.isSquare ? pen.rect(x - reach, y - reach, 2 * reach, 2 * reach) : pen.circle(x, y, reach);
  surface.stroke(shape, { colour: palette.floor, width: 5 });
  surface.stroke(shape, { colour, width: 2.5 });
}

/** Only one flag is drawn in each small square of the frame, so that a million cost no more than fit. */
export function thinned({ frame }: Painting, side = 6): (point: Point) => boolean {
  const columns = Math.ceil(frame.width / side) + 1;
  const taken = new Uint8Array(columns * (Math.ceil(frame.height / side) + 1));
  return ([x, y]) => {
    const square =
      Math.floor(clamp(y, 0, frame.height) / side) * columns + Math.floor(clamp(x, 0, frame.width) / side);
    if (taken[square]) return false;
    taken[square] = 1;
    return true;
  };
}

export function paintFlaggedMoves(painting: Painting, stage: Stage): void {
  const { surface, palette, frame, overlay } = painting;
  const pairs = overlay?.flaggedEdges ?? [];
  const isFirstHere = thinned(painting);
  const shown: [NodeIndex, NodeIndex][] = [];
  let lastInFrame = -1;
  for (let at = 0; at + 1 < pairs.length; at += 2) {
    // A node's moves come together, and where flags are thinned only its first can show.
    if (stage.room < 8 && pairs[at] === lastInFrame) continue;
    const a = stage.pointOf(pairs[at]);
    const b = stage.pointOf(pairs[at + 1]);
    if (!mayCross(frame, a[0], a[1], b[0], b[1])) continue;
    lastInFrame = pairs[at];
    if (stage.room >= 8 || isFirstHere(a)) shown.push([pairs[at], pairs[at + 1]]);
  }
  if (stage.room >= 8) {
    const width = stage.flagWidth;
    for (const [from, to] of shown) paintMove(painting, stage, from, to, { colour: palette.goal, width });
    return;
  }
  surface.stroke((pen) => shown.forEach(([from, to]) => void polyline(pen, moveLine(stage, from, to))), {
    colour: palette.goal,
    width: 1,
  });
}

export const markColours = { right: "start", wrong: "goal", chosen: "cursor" } as const;

const tick: Point[][] = [
  [
    [-0.45, 0],
    [-0.12, 0.35],
    [0.45, -0.35],
  ],
];
const cross: Point[][] = [
  [
    [-0.35, -0.35],
    [0.35, 0.35],
  ],
  [
    [-0.35, 0.35],
    [0.35, -0.35],
  ],
];

function paintFlagsAndMarks(painting: Painting, stage: Stage): void {
  const { surface, palette, frame, overlay } = painting;
  const isFirstHere = thinned(painting);
  const side = clamp(stage.radius * 0.6, 3, 13);
  const flagged = overlay?.flaggedNodes ?? [];
  surface.fill((pen) => {
    for (let at = 0; at < flagged.length; at++) {
      const [x, y] = stage.pointOf(flagged[at]);
      if (!isInside(frame, x, y, stage.radius) || !isFirstHere([x, y])) continue;
      const [right, top] = [x + stage.radius, y - stage.radius];
      polyline(pen, [
        [right - side, top],
        [right, top],
        [right, top + side],
      ]);
    }
  }, palette.goal);

  for (const { node, kind } of overlay?.marks ?? []) {
    const colour = palette[markColours[kind]];
    paintRing(painting, stage, node, colour);
    if (kind === "chosen") continue;
    const radius = clamp(stage.radius * 0.45, 6, 9);
    const [x, y] = stage.pointOf(node);
    const at: Point = [x + stage.radius * 0.72, y - stage.radius * 0.72];
    paintDisc(painting, at, radius, colour);
    const strokes = (kind === "right" ? tick : cross).map((line) =>
      line.map(([dx, dy]): Point => [at[0] + dx * radius, at[1] + dy * radius]),
    );
    surface.stroke((pen) => strokes.forEach((line) => void polyline(pen, line)), {
      colour: palette.floor,
      width: 1.8,
    });
  }
}

export function paintMarkers(painting: Painting, stage: Stage): void {
  const { palette, activeEvent, highlighted, inspected } = painting;
  paintCastOff(painting, stage, thinned(painting));
  if (activeEvent && activeEvent.kind !== "take") paintRing(painting, stage, activeEvent.node, palette.ink);
  paintRing(painting, stage, highlighted, palette.cursor);
  paintRing(painting, stage, inspected, palette.cursor);
  paintEnds(painting, stage);
  paintLandmarks(painting, stage);
  paintFlagsAndMarks(painting, stage);
}
