// The numbers of the columns and rows. They keep to the grid's edges, or to the frame's once it is zoomed.
import type { Rulers } from "../../../canvas/board.ts";
import { textWidth } from "../../../canvas/paint/surface.ts";
import type { Grid } from "../../../scene/types.ts";
import { visibleCells } from "./sampling.ts";

const size = 11;
const gap = 5;
/** A lower frame needs all its room for the map. */
const leastHeight = 100;

/** Every 1, 2, 5, 10, 20… cells, whichever first gives each number the pixels that it needs. */
function strideOf(pixels: number, scale: number): number {
  const cells = Math.max(1, pixels / scale);
  const power = 10 ** Math.floor(Math.log10(cells));
  return power * ([1, 2, 5].find((step) => step * power >= cells) ?? 10);
}

function multiples(stride: number, from: number, to: number): number[] {
  const first = Math.ceil(from / stride);
  return Array.from({ length: Math.ceil(to / stride) - first }, (_, at) => (first + at) * stride);
}

export function gridRulers(grid: Grid): Rulers {
  const [columns, rows] = [grid.rows[0].length, grid.rows.length];
  const widthOf = (count: number): number => textWidth(String(Math.max(10, count - 1)), size);
  return {
    roomIn: ({ height }) =>
      height < leastHeight ? [0, 0] : [Math.ceil(widthOf(rows)) + 2 * gap, size + 2 * gap],

    paint({ surface, frame, palette, highlighted, inspected }, room, coordinates) {
      const { width, height, scale } = frame;
      const [left, top] = [Math.max(frame.x, room[0]), Math.max(frame.y, room[1])];
      if (room[0] === 0) return;
      // A map that runs on under them is covered. Any other may overhang, with a badge at its edge.
      surface.fill((pen) => {
        if (frame.y < top - 0.5) pen.rect(0, 0, width, top);
        if (frame.x < left - 0.5) pen.rect(0, 0, left, height);
      }, palette.floor);

      const font = { size, colour: palette["faint-ink"] };
      const marked = inspected >= 0 ? inspected : highlighted;
      const fontOf = (isMarked: boolean) =>
        marked >= 0 && isMarked ? { size, colour: palette.cursor, bold: true } : font;
      const seen = visibleCells(grid, frame);
      const across = widthOf(columns);
      for (const column of multiples(strideOf(across + gap, scale), seen.left, seen.right)) {
        const [x, reach] = [frame.x + (column + 0.5) * scale, textWidth(String(column), size) / 2];
        if (x < left || x + reach > width) continue;
        // The first keeps clear of the corner's label.
        surface.text(
          String(column),
          column === 0 ? Math.max(x, left + reach) : x,
          top - gap - size / 2,
          fontOf(column === marked % columns),
        );
      }
      for (const row of multiples(strideOf(size + gap, scale), seen.top, seen.bottom)) {
        const y = frame.y + (row + 0.5) * scale;
        if (y < top || y + size / 2 > height) continue;
        const rowFont = fontOf(row === Math.floor(marked / columns));
        surface.text(String(row), left - gap, y, { ...rowFont, align: "end" });
      }
      // As in the corner of a table: what runs down, then what runs across.
      const corner = coordinates === "xy" ? "y\\x" : "r\\c";
      surface.text(corner, left - gap, top - gap - size / 2, { ...font, size: size - 1, align: "end" });
    },
  };
}
