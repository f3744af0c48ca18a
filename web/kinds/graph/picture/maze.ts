// A graph that is a maze with thin walls is drawn as one: its cells, and a wall wherever no edge joins two.
// Nothing but the graph says so, which keeps the walls true after an edit and in any link.
import { markColour } from "../../../canvas/paint/colour.ts";
import type { Painting } from "../../../canvas/paint/painting.ts";
import { polyline } from "../../../canvas/paint/surface.ts";
import { remember } from "../../../canvas/remember.ts";
import { Mark, type NodeIndex } from "../../../engine/contract.ts";
import type { Graph } from "../../../scene/types.ts";
import { geometryOf } from "../layout/geometry.ts";
import type { Drawing } from "./drawing.ts";

/** Right, down, left and up, by their bits. */
const sides = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** The open sides of each cell, if the nodes are a rectangle's cells named "x,y", with a wall between some. */
export const openSidesOf = remember((graph: Graph): Uint8Array | null => {
  const { nodes } = graph;
  const width = (nodes.at(-1)?.x ?? Number.NaN) + 1;
  const height = nodes.length / width;
  const isCell = ({ id, x, y }: Graph["nodes"][number], at: number) =>
    x === at % width && y === Math.floor(at / width) && id === `${x},${y}`;
  if (!(height >= 1) || !nodes.every(isCell)) return null;
  const { xs, ys, from, to } = geometryOf(graph);
  const open = new Uint8Array(nodes.length);
  let passages = 0;
  for (const [edge, a] of from.entries()) {
    const b = to[edge];
    const side = sides.findIndex(([dx, dy]) => xs[b] - xs[a] === dx && ys[b] - ys[a] === dy);
    if (side === -1) return null;
    if (!(open[a] & (1 << side))) passages++;
    open[a] |= 1 << side;
    open[b] |= 1 << (side ^ 2);
  }
  return passages < 2 * nodes.length - width - height ? open : null;
});

/** A cell has its number in the middle, and its name below that where there is room. */
export function inCells(drawing: Drawing): Drawing {
  const { room, pointOf, nodes, fontSize } = drawing;
  const radius = Math.min(15, room * 0.62);
  const width = room - radius > fontSize + 6 ? 2 * room : 0;
  const captions = nodes.map((node) => {
    const [x, y] = pointOf(node);
    return [node, { x: x - room, y: y + radius + 2, width, height: room - radius, isClear: true }] as const;
  });
  const badge = (node: NodeIndex) => {
    const [x, y] = pointOf(node);
    const out = Math.min(radius, room * 0.5);
    return { at: [x - out, y - out] as const, radius: Math.min(9, room * 0.35) };
  };
  return { ...drawing, radius, badge, namesFit: false, captions: new Map(captions) };
}

export function paintCells(
  { surface, palette }: Painting,
  { pointOf, room }: Drawing,
  groups: Map<number, NodeIndex[]>,
): void {
  for (const [mark, nodes] of groups) {
    if (mark === Mark.unseen) continue;
    surface.fill(
      (pen) => {
        for (const [x, y] of nodes.map(pointOf)) pen.rect(x - room, y - room, 2 * room, 2 * room);
      },
      markColour(palette, mark),
    );
  }
}

export function paintWalls(
  { surface, palette }: Painting,
  { pointOf, room, nodes }: Drawing,
  open: Uint8Array,
): void {
  const width = Math.max(1, Math.min(6, room / 4));
  surface.stroke(
    (pen) => {
      for (const node of nodes) {
        const [x, y] = pointOf(node);
        for (const [side, [dx, dy]] of sides.entries()) {
          if (open[node] & (1 << side)) continue;
          polyline(
            pen,
            [-room, room].map((run) => [x + dx * room + dy * run, y + dy * room + dx * run]),
          );
        }
      }
    },
    { colour: palette.wall, width },
  );
}
