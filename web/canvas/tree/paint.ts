// Paints an arranged search tree, on the screen or into a file.
import type { TreeNode } from "../../engine/search-tree.ts";
import { type Frame, mayCross } from "../frame.ts";
import { markColours } from "../paint/markers.ts";
import { type Box, polyline, type Shape, type Surface, textWidth } from "../paint/surface.ts";
import type { Colour, Palette } from "../palette.ts";
import type { Overlay } from "../types.ts";
import { type Arranged, lineHeight, numberSize, type Placed, stateWord } from "./arrange.ts";

/** Below this scale nothing could be read. */
const leastForText = 0.35;

function isGivenUp({ state }: TreeNode): boolean {
  return state !== "taken" && state !== "waiting";
}

function coloursOf({ of, fold }: Placed): [fill: Colour, line: Colour] {
  if (fold) return ["outside", "cursor"];
  if (isGivenUp(of)) return ["floor", "edge"];
  if (of.state === "waiting")
    return of.backward ? ["backward-frontier", "backward-frontier-line"] : ["frontier", "frontier-line"];
  return [of.backward ? "backward-expanded-early" : "expanded-early", "tree"];
}

export function boxIn({ x, y, scale }: Frame, box: Box): Box {
  return { x: x + box.x * scale, y: y + box.y * scale, width: box.width * scale, height: box.height * scale };
}

/** A blank tree has only its shape and its roots, to be filled in by hand. */
export function paintTree(
  surface: Surface,
  frame: Frame,
  { placed, look, columns, plan }: Arranged,
  palette: Palette,
  blank = false,
  pointed = -1,
  marks: Overlay["marks"] = [],
): void {
  const { scale } = frame;
  const thick = (width: number): number => Math.max(0.75, width * scale);
  for (const { of, fold, box, parent } of placed) {
    if (!parent) continue;
    const [from, to] = [boxIn(frame, parent.box), boxIn(frame, box)];
    const ends = [from.x + from.width / 2, from.y + from.height, to.x + to.width / 2, to.y] as const;
    if (!mayCross(frame, ...ends)) continue;
    const isPath = of.isOnPath && !fold && !blank;
    const isDashed = !blank && (fold || parent.fold || isGivenUp(of));
    surface.stroke(
      (pen) =>
        polyline(pen, [
          [ends[0], ends[1]],
          [ends[2], ends[3]],
        ]),
      {
        colour: isPath ? palette.path : palette.edge,
        width: thick(isPath ? 3.5 : 1.2),
        dash: isDashed ? [5 * scale, 5 * scale] : undefined,
      },
    );
  }

  for (const item of placed) {
    const { of, fold, lines, parent } = item;
    const box = boxIn(frame, item.box);
    const { x, y, width, height } = box;
    if (!mayCross(frame, x - 30 * scale, y - 12 * scale, x + width + 120 * scale, y + height + 12 * scale))
      continue;
    const [fill, line]: Colour[] = blank ? ["floor", "edge"] : coloursOf(item);
    const outline: Shape = (pen) => pen.rect(x, y, width, height);
    const isCurrent = of.isCurrent && !fold && !blank;
    const isLegible = scale >= leastForText;
    if (of.node === pointed && !fold)
      surface.stroke(outline, { colour: palette.cursor, width: thick(8), alpha: 0.45 });
    const mark = fold ? undefined : marks.find(({ node }) => node === of.node)?.kind;
    if (mark) {
      const colour = palette[markColours[mark]];
      surface.stroke(outline, { colour, width: thick(8) });
      const sign = { right: "✓", wrong: "✗", chosen: "→" }[mark];
      surface.text(sign, x - 13 * scale, y + height / 2, { size: 16 * scale, colour, bold: true });
    }
    surface.fill(outline, palette[fill]);
    if (isLegible && !fold && !(blank && parent)) look.paint(surface, of.node, box, palette);
    surface.stroke(outline, {
      colour: palette[isCurrent ? "ink" : line],
      width: thick(isCurrent ? 2.6 : 1.2),
    });
    if (!isLegible) continue;

    const size = numberSize * scale;
    if (fold) {
      surface.text(lines[0], x + width / 2, y + height / 2, { size, colour: palette.cursor, bold: true });
      continue;
    }
    // From the bottom up, so that no halo cuts the tail off a g.
    for (const [index, text] of [...lines.entries()].reverse()) {
      const isKey = index === lines.length - 1 && !blank;
      const middle = y + height / 2 + (index - (lines.length - 1) / 2) * lineHeight * scale;
      surface.text(blank ? columns[index].heading : text, x + width + 5 * scale, middle, {
        size,
        colour: palette[isKey ? "ink" : "faint-ink"],
        bold: isKey,
        halo: palette.floor,
        align: "start",
      });
    }
    if (!blank && isGivenUp(of)) {
      const font = { size: size * 0.9, colour: palette.goal, halo: palette.floor };
      surface.text(`× ${stateWord(plan, of)}`, x + width / 2, y + height + 11 * scale, font);
    }
    if (!blank && of.order === null) continue;
    const order = blank ? "" : String(of.order);
    const radius = 9 * scale;
    const reach = Math.max(0, textWidth(order, size) - (order.length > 2 ? 1 : 2) * radius);
    const [right, top] = [x - 2 * scale, y - (reach > 0 ? 6 : 2) * scale];
    const badge: Shape = (pen) => pen.circle(right, top, radius);
    surface.fill(badge, palette[blank ? "floor" : "cursor"]);
    if (blank) surface.stroke(badge, { colour: palette.edge, width: thick(1) });
    else {
      // A long number stretches its badge over the top of the box.
      if (reach > 0) {
        surface.fill((pen) => pen.rect(right, top - radius, reach, 2 * radius), palette.cursor);
        surface.fill((pen) => pen.circle(right + reach, top, radius), palette.cursor);
      }
      surface.text(order, right + reach / 2, top, { size, colour: palette.floor, bold: true });
    }
  }
}
