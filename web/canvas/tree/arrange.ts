// Where the nodes and folds of a search tree go, in pixels at a scale of 1.
import { hierarchy, tree } from "d3-hierarchy";
import type { Plan } from "../../engine/contract.ts";
import type { TreeNode, TreePart } from "../../engine/search-tree.ts";
import { descriptions } from "../../explain/algorithms/index.ts";
import type { Column, RecordedSearch } from "../../explain/description.ts";
import { columnFormat, formatCount } from "../../explain/format.ts";
import type { Bounds } from "../frame.ts";
import { type Box, textWidth } from "../paint/surface.ts";
import type { NodeLook, namedNodes } from "./look.ts";

/** A node, or a fold that hangs above or below it. */
export interface Placed {
  of: TreeNode;
  fold?: "above" | "below";
  /** A node's numbers, or a fold's count. */
  lines: string[];
  box: Box;
  parent?: Placed;
  children: Placed[];
}

export interface Arranged {
  placed: Placed[];
  bounds: Bounds;
  look: NodeLook;
  columns: readonly Column[];
  plan: Plan;
}

export const numberSize = 11;
export const lineHeight = 13;

/** The word that the search's sentences have for it, such as "cut off". */
export function stateWord({ algorithm }: Plan, { state }: TreeNode): string {
  return ((state === "pruned" || state === "dropped") && descriptions[algorithm][state]) || state;
}

/** `leastRoom` is the width to keep beside each node, for numbers that are written by hand. */
export function arrangeNodes(
  search: RecordedSearch,
  { nodes }: TreePart,
  lookOf: typeof namedNodes,
  leastRoom = 0,
): Arranged {
  const shown = nodes.map(({ node }) => node);
  const look = lookOf(search, shown);
  const { plan } = search.timeline;
  const { columns } = descriptions[plan.algorithm];
  const format = columnFormat(nodes.flatMap((node) => columns.map(({ key }) => node[key])));
  const placed: Placed[] = [];
  const add = (of: TreeNode, lines: string[], parent?: Placed, fold?: Placed["fold"]): Placed => {
    const size = fold ? { width: textWidth(lines[0], numberSize) + 14, height: 22 } : look;
    const box = { x: 0, y: 0, width: size.width, height: size.height };
    const item = { of, fold, lines, box, parent, children: [] };
    parent?.children.push(item);
    placed.push(item);
    return item;
  };
  const byId = new Map<number, Placed>();
  let room = leastRoom;
  for (const node of nodes) {
    const lines = columns.map(({ key, heading }) => `${heading} ${format(node[key])}`);
    for (const line of lines) room = Math.max(room, textWidth(line, numberSize) + 5);
    const parent = node.hiddenAbove
      ? add(node, [`${formatCount(node.hiddenAbove)} more`], undefined, "above")
      : byId.get(node.parent);
    byId.set(node.id, add(node, lines, parent));
  }
  for (const node of nodes)
    if (node.hiddenBelow) add(node, [`+${formatCount(node.hiddenBelow)}`], byId.get(node.id), "below");

  const tops = placed.filter(({ parent }) => !parent).sort((a, b) => +a.of.backward - +b.of.backward);
  const root = hierarchy<Placed | null>(null, (item) => item?.children ?? tops);
  const level = Math.max(look.height, columns.length * lineHeight) + 32;
  const layOut = tree<Placed | null>()
    .nodeSize([look.width + room + 20, level])
    .separation((a, b) => (a.parent === b.parent ? 1 : 1.1));
  const bounds = { left: 0, right: look.width, top: -16, bottom: look.height };
  layOut(root).each(({ data, x, y }) => {
    if (!data) return;
    const { box } = data;
    box.x = x - box.width / 2;
    box.y = y - level + (data.fold === "above" ? look.height - box.height : 0);
    bounds.left = Math.min(bounds.left, box.x - 16);
    bounds.right = Math.max(bounds.right, box.x + box.width + room);
    bounds.bottom = Math.max(bounds.bottom, box.y + box.height + 12);
  });
  return { placed, bounds, look, columns, plan };
}
