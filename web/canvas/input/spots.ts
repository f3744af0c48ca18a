// Finds what is at a pixel, from the same arrangement that was painted.

import type { NodeIndex } from "../../engine/contract.ts";
import { boardOf } from "../../kinds/outputs.ts";
import { inputOf } from "../../kinds/pages.ts";
import { distance, type Frame, type Point, toMap } from "../frame.ts";
import { landmarksOf, tagOf } from "../paint/landmarks.ts";
import { endsOf } from "../paint/painting.ts";
import type { MapContents } from "../types.ts";
import type { Spot } from "./gestures.ts";

/** `slack` is the extra reach, in pixels, that a finger gets. */
export function spotAt(contents: MapContents, frame: Frame, pixel: Point, slack: number): Spot {
  const { scene } = contents.world;
  const [board, input] = [boardOf(scene), inputOf(scene)];
  const stage = board.stage(frame, contents);
  const node = board.nodeAt(frame, contents, pixel);
  const { start, goals } = endsOf(contents);
  const ends = start >= 0 ? [start, ...goals] : goals;
  let [end, landmark, least] = [-1, -1, Infinity];
  for (const [index, candidate] of [...ends, ...landmarksOf(contents)].entries()) {
    const { at, radius } = index < ends.length ? stage.badge(candidate) : tagOf(contents, stage, candidate);
    const away = distance(at, pixel);
    if (away <= input.badgeReach(radius, slack, candidate, node) && away < least)
      [end, landmark, least] = [candidate, index - ends.length, away];
  }
  const edge = node < 0 && end < 0 ? (input.edgeAt?.(frame, contents, pixel, 7 + slack) ?? -1) : -1;
  return { point: toMap(frame, pixel), node, edge, end, landmark };
}

/** The keyboard's spot: a node, or one of its edges. It never drags an end. */
export function spotOn(contents: MapContents, frame: Frame, node: NodeIndex, edge: number): Spot {
  const point =
    node < 0
      ? ([0, 0] as const)
      : toMap(frame, boardOf(contents.world.scene).stage(frame, contents).pointOf(node));
  return { point, node, edge, end: -1 };
}
