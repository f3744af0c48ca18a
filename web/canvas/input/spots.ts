// Finds what is at a pixel, from the same arrangement that was painted.
import type { NodeIndex } from "../../engine/contract.ts";
import { type Drawing, drawingOf } from "../../kinds/graph/picture/drawing.ts";
import { distanceToSegment } from "../../kinds/graph/picture/tracks.ts";
import { boardOf } from "../board.ts";
import { distance, type Frame, type Point, toMap } from "../frame.ts";
import { endsOf } from "../paint/painting.ts";
import type { MapContents } from "../types.ts";
import type { Spot } from "./gestures.ts";

function edgeAt({ tracks }: Drawing, pixel: Point, reach: number): number {
  let [nearest, least] = [-1, reach];
  for (const { edge, points, label } of tracks) {
    const [x, y] = [pixel[0] - label.x, pixel[1] - label.y];
    if (x >= 0 && y >= 0 && x <= label.width && y <= label.height) return edge;
    for (let at = 1; at < points.length; at++) {
      const away = distanceToSegment(pixel, points[at - 1], points[at]);
      if (away < least) [nearest, least] = [edge, away];
    }
  }
  return nearest;
}

/** `slack` is the extra reach, in pixels, that a finger gets. */
export function spotAt(contents: MapContents, frame: Frame, pixel: Point, slack: number): Spot {
  const { scene } = contents.world;
  const board = boardOf(scene);
  const stage = board.stage(frame, contents);
  const node = board.nodeAt(frame, contents, pixel);
  const { start, goals } = endsOf(contents);
  let [end, least] = [-1, Infinity];
  for (const candidate of start >= 0 ? [start, ...goals] : goals) {
    const { at, radius } = stage.badge(candidate);
    const away = distance(at, pixel);
    // On a graph the badge overlaps its node, and on a grid slack would steal the next cell from the brush.
    const reach = scene.grid
      ? Math.max(radius, Math.min(radius + slack, 14))
      : radius + (node < 0 ? slack : 0);
    if ((away <= reach || (scene.grid && candidate === node)) && away < least)
      [end, least] = [candidate, away];
  }
  const isOnEdge = scene.graph && node < 0 && end < 0;
  const edge = isOnEdge ? edgeAt(drawingOf(scene.graph, frame, contents), pixel, 7 + slack) : -1;
  return { point: toMap(frame, pixel), node, edge, end };
}

/** The keyboard's spot: a node, or one of its edges. It never drags an end. */
export function spotOn(contents: MapContents, frame: Frame, node: NodeIndex, edge: number): Spot {
  const point =
    node < 0
      ? ([0, 0] as const)
      : toMap(frame, boardOf(contents.world.scene).stage(frame, contents).pointOf(node));
  return { point, node, edge, end: -1 };
}
