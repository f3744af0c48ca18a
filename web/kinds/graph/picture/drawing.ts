// Where each part of a graph goes in one frame. Painting and pointing both read it, so they cannot disagree.

import { clamp, distance, type Frame, type Point } from "../../../canvas/frame.ts";
import { landmarksOf } from "../../../canvas/paint/landmarks.ts";
import { brief, endsOf, type Stage } from "../../../canvas/paint/painting.ts";
import { type Box, sizeToFit, textWidth } from "../../../canvas/paint/surface.ts";
import { remember } from "../../../canvas/remember.ts";
import type { MapContents } from "../../../canvas/types.ts";
import type { NodeIndex } from "../../../engine/contract.ts";
import { formatNumber } from "../../../explain/format.ts";
import type { Graph } from "../../../scene/types.ts";
import { geometryOf, sidesBeyond } from "../layout/geometry.ts";
import { Crowding } from "./crowding.ts";
import { inCells, openSidesOf } from "./maze.ts";
import { along, type Track, tracksOf } from "./tracks.ts";

export interface Drawing extends Stage {
  /** `labelled` has names, costs and arrows, `plain` has dots and lines, and `raster` only pixels. */
  detail: "labelled" | "plain" | "raster";
  /** Those in view. None for a raster. */
  nodes: NodeIndex[];
  edges: number[];
  tracks: (Track & { label: Box & { text: string; isClear: boolean } })[];
  /** The room beside each node for two lines of text. */
  captions: Map<NodeIndex, Box & { isClear: boolean }>;
  /** If all names fit inside their nodes, the search's number goes beside them. Otherwise it is the reverse. */
  namesFit: boolean;
  fontSize: number;
  hasRoomForH: boolean;
}

/** A graph this small is always drawn with all its labels. */
export const smallGraph = 60;
const most = { labelledEdges: 1500, labelledNodes: 500, plainEdges: 10_000, plainNodes: 5000 };
const longestName = 24;

export function shortName(id: string): string {
  return id.length > longestName
    ? `${[...id.slice(0, 2 * longestName)].slice(0, longestName - 1).join("")}…`
    : id;
}

/** The nodes and edges in view, or `null` if they are too many to draw one by one. */
function inView(graph: Graph, frame: Frame): Pick<Drawing, "nodes" | "edges"> | null {
  const { from, to } = geometryOf(graph);
  const sides = sidesBeyond(frame, graph);
  const [nodes, edges]: number[][] = [[], []];
  // A street map draws few of its nodes, and its edges are short.
  const share = graph.streets ? 3 : 1;
  for (let node = sides.indexOf(0); node >= 0; node = sides.indexOf(0, node + 1)) {
    if (nodes.push(node) > share * most.plainNodes) return null;
  }
  // The edges of a small graph may bend into view.
  const isSmall = from.length <= 4 * smallGraph;
  for (let edge = 0; edge < from.length; edge++) {
    const isSeen = isSmall || (sides[from[edge]] & sides[to[edge]]) === 0;
    if (isSeen && edges.push(edge) > share * most.plainEdges) return null;
  }
  return { nodes, edges };
}

function centred([x, y]: Point, width: number, height: number): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** Boxes that touch a circle: below, above, right, left, and at the corners. */
function around([x, y]: Point, reach: number, width: number, height: number): Box[] {
  return [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
    [1, 1],
    [-1, 1],
    [1, -1],
    [-1, -1],
  ].map(([dx, dy]) => {
    const out = dx && dy ? reach * 0.75 : reach;
    return centred([x + dx * (out + width / 2), y + dy * (out + height / 2)], width, height);
  });
}

/** Adds the tracks, the badges of the ends and the places of all labels. */
function label(plain: Drawing, graph: Graph, frame: Frame, ends: NodeIndex[], noteLetters: number): Drawing {
  const { nodes, edges, pointOf, room } = plain;
  const geometry = geometryOf(graph);
  const wide = clamp(room * 0.46, 9, 22);
  const namesFit = nodes.every((node) => sizeToFit(graph.nodes[node].id, 1.75 * wide, 99) >= 8);
  const radius = namesFit ? wide : clamp(room * 0.42, 7, 17);
  const fontSize = Math.round(clamp(room * 0.33, room < 24 ? 9 : 10, 13));
  const hasRoomForH = namesFit || room >= 24;
  const centres = nodes.map(pointOf);
  const lines = tracksOf(edges, geometry, pointOf, nodes.length <= 2 * smallGraph ? centres : [], radius + 1);

  const crowding = new Crowding(frame);
  for (const { points } of lines) crowding.addLine(points);
  for (const centre of centres) crowding.addBox(centred(centre, 1.7 * radius, 1.7 * radius));
  const badgeRadius = clamp(radius * 0.5, 7, 9);
  const badges = new Map<NodeIndex, Point>();
  for (const node of nodes.filter((node) => ends.includes(node))) {
    const [x, y] = pointOf(node);
    // A badge may lie on the rim only where that hides no letter.
    const isFull = radius < 14 || graph.nodes[node].id.length > 2;
    const places = [-3, -1, 3, 1, -2, 4, 0, 2].map((eighths) => {
      const [angle, reach] = [(eighths * Math.PI) / 4, radius + badgeRadius * (isFull ? 1 : 0.55)];
      return centred(
        [x + reach * Math.cos(angle), y + reach * Math.sin(angle)],
        2 * badgeRadius,
        2 * badgeRadius,
      );
    });
    // Inside a loop would look empty too.
    const loops = lines.filter(({ edge }) => geometry.from[edge] === node && geometry.to[edge] === node);
    const away = (box: Box): boolean =>
      loops.every(
        ({ points }) =>
          distance(along(points, 0.5), [box.x + badgeRadius, box.y + badgeRadius]) > 2.2 * radius,
      );
    const box = crowding.take(places.some(away) ? places.filter(away) : places);
    badges.set(node, [box.x + badgeRadius, box.y + badgeRadius]);
  }

  const hasCosts = graph.edges.some(({ cost }) => cost !== undefined);
  const tracks = lines.map((track) => {
    const cost = graph.edges[track.edge].cost ?? 1;
    const text = hasCosts ? formatNumber(cost, cost < 0.1 ? undefined : 3) : "";
    const [width, height] = [text ? textWidth(text, fontSize) + 4 : 0, fontSize + 1];
    const onLine = [0.5, 0.4, 0.6, 0.3, 0.7, 0.22].map((share) =>
      centred(along(track.points, share), width, height),
    );
    // An edge too short to hold its cost has it alongside.
    const isShort =
      distance(along(track.points, 0), along(track.points, 1)) < width + 4 && track.points.length === 2;
    // A badge is drawn last, and a cost with a digit covered would be read as another.
    const isClearOfBadges = (box: Box): boolean =>
      [...badges.values()].every(
        ([x, y]) =>
          Math.abs(box.x + width / 2 - x) >= width / 2 + badgeRadius ||
          Math.abs(box.y + height / 2 - y) >= height / 2 + badgeRadius,
      );
    const beside = around(along(track.points, 0.5), 2, width, height);
    const places =
      [isShort ? [] : onLine, beside, around(along(track.points, 0.5), 2 * badgeRadius, width, height)]
        .map((boxes) => boxes.filter(isClearOfBadges))
        .find(({ length }) => length > 0) ?? beside;
    return { ...track, label: { ...crowding.take(places), text } };
  });
  const captions: Drawing["captions"] = new Map();
  for (const node of nodes) {
    const { id, h } = graph.nodes[node];
    const note = `${h === undefined || !hasRoomForH ? "" : `h=${brief(h)}`}${"0".repeat(noteLetters)}`;
    const width = Math.max(
      textWidth(namesFit ? "f=00.0" : shortName(id), fontSize),
      textWidth(note, fontSize - 1),
    );
    captions.set(
      node,
      crowding.take(around(pointOf(node), radius + 4, width, (note ? 2 : 1) * (fontSize + 1))),
    );
  }

  // A move is made along the cheapest of the edges that allow it.
  const moves = new Map<number, readonly Point[]>();
  const costOf = ({ edge }: Track): number => graph.edges[edge].cost ?? 1;
  const key = (from: NodeIndex, to: NodeIndex): number => from * graph.nodes.length + to;
  for (const { edge, points } of lines.toSorted((a, b) => costOf(b) - costOf(a))) {
    moves.set(key(geometry.from[edge], geometry.to[edge]), points);
    if (!graph.directed) moves.set(key(geometry.to[edge], geometry.from[edge]), points.toReversed());
  }
  return {
    ...plain,
    ...{ detail: "labelled", radius, tracks, captions, namesFit, fontSize, hasRoomForH },
    // The backward half of a search walks directed edges against their arrows.
    track: (from, to) => moves.get(key(from, to)) ?? moves.get(key(to, from))?.toReversed(),
    badge: (node) => ({ at: badges.get(node) ?? pointOf(node), radius: badgeRadius }),
  };
}

const arrange = remember((frame: Frame, graph: Graph, ends: string, noteLetters: number): Drawing => {
  const { xs, ys, spacing } = geometryOf(graph);
  const pointOf = (node: NodeIndex): Point => [
    frame.x + xs[node] * frame.scale,
    frame.y + ys[node] * frame.scale,
  ];
  const room = (spacing * frame.scale) / 2;
  const seen = inView(graph, frame);
  const plain: Drawing = {
    ...(seen ?? { nodes: [], edges: [] }),
    detail: seen ? "plain" : "raster",
    ...{ tracks: [], captions: new Map(), namesFit: false, fontSize: 0, hasRoomForH: false },
    radius: clamp(room * 0.4, 1.25, 7),
    room,
    ring: { isSquare: false, gap: 4 },
    flagWidth: 3,
    pointOf,
    badge: (node) => ({ at: pointOf(node), radius: 9 }),
  };
  const isLegible = room >= 22 || xs.length <= smallGraph;
  const isFew = seen && seen.nodes.length <= most.labelledNodes && seen.edges.length <= most.labelledEdges;
  if (!isLegible || !isFew) return plain;
  const labelled = label(plain, graph, frame, JSON.parse(ends), noteLetters);
  return openSidesOf(graph) ? inCells(labelled) : labelled;
});

export function drawingOf(graph: Graph, frame: Frame, contents: MapContents): Drawing {
  const { start, goals } = endsOf(contents);
  const ends = [...new Set([start, ...goals, ...landmarksOf(contents)])].filter((node) => node >= 0);
  const { numbers, order } = contents.layers;
  return arrange(frame, graph, JSON.stringify(ends), (numbers ? 7 : 0) + (order ? 3 : 0));
}
