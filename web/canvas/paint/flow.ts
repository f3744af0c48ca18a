// The flow field: an arrow along each node's next step towards the goal.
import type { Flow, NodeIndex } from "../../engine/contract.ts";
import { clamp, type Point, towards } from "../frame.ts";
import type { MapContents } from "../types.ts";
import type { Painting, Stage } from "./painting.ts";
import { moveLine } from "./routes.ts";
import { arrowhead, polyline, type Surface } from "./surface.ts";

/** The least pixels between arrows. Where nodes are closer, only some have one. */
export const flowSpacing = 16;

export function flowOf({ world, timeline, layers }: MapContents): Flow | null {
  return layers.flow ? world.flow(timeline?.plan) : null;
}

export function paintArrows(surface: Surface, colour: string, arrows: [Point, Point][], head: number): void {
  surface.stroke(
    (pen) => arrows.forEach(([tail, tip]) => void polyline(pen, [tail, towards(tip, tail, head)])),
    {
      colour,
      width: 1.25,
    },
  );
  surface.fill((pen) => arrows.forEach(([tail, tip]) => void arrowhead(pen, tail, tip, head)), colour);
}

/** `nodes` is asked only if the layer is on. */
export function paintFlow(painting: Painting, stage: Stage, nodes: () => Iterable<NodeIndex>): void {
  const flow = flowOf(painting);
  if (!flow) return;
  const length = clamp(stage.room, 11, 20);
  // A large cell keeps its middle for a number, and a node's arrow begins at its rim.
  const inCell = stage.radius > 15 ? stage.radius - length / 2 : -length / 2;
  const from = stage.ring.isSquare ? inCell : stage.radius + 1;
  const arrows: [Point, Point][] = [];
  for (const node of nodes()) {
    const next = flow.next(node);
    if (next < 0) continue;
    const [centre, line] = [stage.pointOf(node), moveLine(stage, node, next)];
    const along = (reach: number): Point => towards(centre, line[Math.ceil(line.length / 4)], reach);
    arrows.push([along(from), along(from + length)]);
  }
  if (arrows.length > 0) painting.drawn?.add("flow");
  paintArrows(painting.surface, painting.palette.flow, arrows, length / 2);
}
