// What all painters share.

import { Mark, type NodeIndex, type Timeline, type Visit } from "../../engine/contract.ts";
import { descriptions } from "../../explain/algorithms/index.ts";
import type { Column } from "../../explain/description.ts";
import { formatNumber } from "../../explain/format.ts";
import { goalsOf } from "../../scene/ends.ts";
import type { Frame, Point } from "../frame.ts";
import type { Palette } from "../palette.ts";
import type { Feature, MapContents } from "../types.ts";
import { heatOf } from "./heat.ts";
import type { Surface } from "./surface.ts";

export interface Painting extends MapContents {
  surface: Surface;
  frame: Frame;
  palette: Palette;
  /** Painters add what they draw. */
  drawn?: Set<Feature>;
  /** It has no room for names beside the nodes. */
  isThumbnail?: boolean;
}

/** Where a map's nodes and moves are in one frame, in pixels. */
export interface Stage {
  /** Half the width of a node. */
  radius: number;
  /** Half the distance between neighbouring nodes, or less. */
  room: number;
  /** The shape of a ring round a node, and its gap from the node. */
  ring: { isSquare: boolean; gap: number };
  /** The width of a move that breaks a rule. */
  flagWidth: number;
  pointOf(node: NodeIndex): Point;
  /** The line that a move is drawn along, where that is not from centre to centre. */
  track?(from: NodeIndex, to: NodeIndex): readonly Point[] | undefined;
  /** The disc that marks an end at this node. */
  badge(node: NodeIndex): { at: Point; radius: number };
}

/** Text smaller than this cannot be read, and is left out. */
export const smallestText = 7.5;

export function endsOf({ world, timeline }: Pick<MapContents, "world" | "timeline">): {
  start: NodeIndex;
  goals: NodeIndex[];
} {
  if (timeline) return timeline.plan;
  const { scene } = world;
  return {
    start: scene.start === undefined ? -1 : world.nodeOf(scene.start),
    goals: goalsOf(scene)
      .map((goal) => world.nodeOf(goal))
      .filter((node) => node >= 0),
  };
}

/** The search whose nodes are to be coloured and labelled: none under a heat map. */
export function shownSearch({
  timeline,
  overlay,
}: Pick<MapContents, "timeline" | "overlay">): Timeline | null {
  return overlay?.heat ? null : timeline;
}

/** A `Mark` for each node, or at least for `nodes`. Use it before the next call into the engine. */
export function marksOf({ timeline, overlay }: MapContents, nodes?: Int32Array): Uint8Array | null {
  if (overlay?.heat) return heatOf(overlay.heat, overlay.heatScale === "diverging").marks;
  return timeline?.picture(nodes) ?? null;
}

/** Notes the kinds of mark among those in view. With `null`, where nodes are too many to look at, the counts tell. */
export function noteMarks(painting: Painting, marks: Iterable<number> | null): void {
  const [search, { drawn }] = [shownSearch(painting), painting];
  if (!search || !drawn) return;
  for (const mark of marks ?? []) {
    if (mark >= Mark.expanded) drawn.add(mark < Mark.backwardExpanded ? "explored" : "backward-explored");
    else if (mark !== Mark.unseen) drawn.add(mark === Mark.frontier ? "waiting" : "backward-waiting");
  }
  if (marks) return;
  if (descriptions[search.plan.algorithm].sweeps) drawn.add("waiting");
  if (search.waiting > 0) drawn.add("waiting").add("backward-waiting");
  if (search.state.expanded > 0) drawn.add("explored").add("backward-explored");
}

/** Once a search has ended, what it left waiting recedes, so that the path is the picture. */
export function hasEnded({ timeline }: Pick<MapContents, "timeline">): boolean {
  return timeline !== null && timeline.state.status !== "running";
}

/** The numbers that mean something in this search. The last one orders its frontier. */
export function columnsOf({ plan }: Timeline): readonly Column[] {
  return descriptions[plan.algorithm].columns;
}

export function visitsOf(timeline: Timeline | null, nodes: NodeIndex[]): Visit[] {
  return timeline && nodes.length > 0 ? timeline.shown(nodes).filter((visit) => visit !== null) : [];
}

/** About three digits, which is what fits in a cell. */
export function brief(value: number): string {
  const size = Math.abs(value);
  if (size >= 1e6 && Number.isFinite(size)) return value.toExponential(1).replace("+", "");
  return size < 10 ? formatNumber(value) : formatNumber(value, size < 1000 ? 1 : 0);
}
