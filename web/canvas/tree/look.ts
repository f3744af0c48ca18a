// How the nodes of a search tree look. A kind may have its own way; the usual one is a name in a box.
import type { NodeIndex } from "../../engine/contract.ts";
import type { RecordedSearch } from "../../explain/description.ts";
import { nameOf } from "../../explain/phrases.ts";
import type { Size } from "../frame.ts";
import { type Box, type Surface, textWidth } from "../paint/surface.ts";
import type { Palette } from "../palette.ts";

/** The size is that of every node's box, in pixels at a scale of 1. */
export interface NodeLook extends Size {
  /** Paints inside a box, which is filled already and is outlined afterwards. */
  paint(surface: Surface, node: NodeIndex, box: Box, palette: Palette): void;
}

const longestName = 18;
const nameSize = 13;

export function namedNodes(search: RecordedSearch, shown: readonly NodeIndex[]): NodeLook {
  const names = new Map<NodeIndex, string>();
  let width = 30;
  for (const node of shown) {
    const letters = [...nameOf(search, node).slice(0, 4 * longestName)];
    const name = letters.slice(0, longestName).join("") + (letters.length > longestName ? "…" : "");
    names.set(node, name);
    width = Math.max(width, textWidth(name, nameSize) + 14);
  }
  return {
    width,
    height: 28,
    paint(surface, node, box, { ink }) {
      const font = { size: (nameSize * box.width) / width, colour: ink, bold: true };
      surface.text(names.get(node) ?? "", box.x + box.width / 2, box.y + box.height / 2, font);
    },
  };
}
