// A still picture of a whole map with its legend, for handouts.

import type { Timeline, World } from "../engine/contract.ts";
import type { Coordinates } from "../explain/format.ts";
import { hasTimes } from "../explain/times.ts";
import { boardOf, paintMap } from "../kinds/outputs.ts";
import { frameOf, type Size } from "./frame.ts";
import { footOf, layoutOf } from "./layout.ts";
import { legendOf } from "./legend.ts";
import { flowOf } from "./paint/flow.ts";
import { drawnEvents } from "./paint/routes.ts";
import { type Surface, textWidth } from "./paint/surface.ts";
import { paletteOf, type Theme } from "./palette.ts";
import { type LegendEntry, swatchSize } from "./swatches.ts";
import type { Feature, MapContents } from "./types.ts";

export interface PictureOptions extends Partial<Pick<MapContents, "layers" | "overlay" | "otherPath">> {
  /** The default is light. */
  theme?: Theme;
  /** The default is true. */
  legend?: boolean;
  /** For a worksheet: no larger than this, with lines that print, and a grid's rows and columns numbered. */
  paper?: Size & { coordinates: Coordinates };
}

export interface Picture extends Size {
  /** `ratio` is the device pixels in one of the picture's. */
  paint(surface: Surface, ratio: number): void;
}

const printedColours = { "grid-line": "#8d96a5", outside: "#ffffff" };
const legendFont = 13;
const legendLine = 22;

/** The picture at the timeline's cursor, or of the bare map. */
export function pictureOf(world: World, search: Timeline | null, options: PictureOptions): Picture {
  const timeline = search?.onMap() ?? null;
  const { theme = "light", legend = true, layers = {}, overlay = null, otherPath = null } = options;
  const events = drawnEvents(timeline, null);
  const contents: MapContents = {
    // A handout of an early step must not show the answer.
    ...{ world, timeline, layers: { ...layers, preview: false }, overlay, otherPath, events },
    ...{ activeEvent: null, highlighted: -1, inspected: -1 },
  };
  // The page works these out between frames, and a still picture has no later frame.
  flowOf(contents)?.advance(world.nodeCount);
  if (search && hasTimes(search.plan)) search.record(Number.POSITIVE_INFINITY);
  const board = boardOf(world.scene);
  const { paper } = options;
  const own = board.pictureSize();
  const share = paper ? Math.min(1, paper.width / own.width, paper.height / own.height) : 1;
  const foot = footOf(timeline);
  const size = { width: Math.round(share * own.width), height: Math.round(share * own.height) + foot };
  const layout = paper && board.rulers && layoutOf(board, size, true, foot);
  const fitted = board.fit({ ...size, height: size.height - foot });
  const whole = layout ? layout.whole : { ...fitted, y: fitted.y + foot / 2 / fitted.scale };
  const placed = (entries: LegendEntry[]): { entry: LegendEntry; x: number; y: number }[] => {
    let [left, top] = [8, size.height + 8];
    return entries.map((entry) => {
      const width = swatchSize + 5 + textWidth(entry.label, legendFont);
      if (left > 8 && left + width > size.width) [left, top] = [8, top + legendLine];
      left += width + 10;
      return { entry, x: left - width - 10, y: top };
    });
  };
  const last = legend ? placed(legendOf(contents, null)).at(-1) : undefined;
  const height = last ? last.y + legendLine : size.height;
  return {
    width: size.width,
    height,
    paint(surface, ratio) {
      const palette = { ...paletteOf(theme), ...(paper && printedColours) };
      const drawn = new Set<Feature>();
      const frame = frameOf(whole, size, ratio);
      const painting = { ...contents, drawn, surface, palette, frame };
      paintMap(painting);
      if (layout) board.rulers?.paint(painting, layout.rulers, paper.coordinates);
      surface.fill((pen) => pen.rect(0, size.height, size.width, height - size.height), palette.floor);
      for (const { entry, x, y } of legend ? placed(legendOf(contents, drawn)) : []) {
        entry.paint(surface, palette, x, y);
        const font = { size: legendFont, colour: palette["faint-ink"], align: "start" } as const;
        surface.text(entry.label, x + swatchSize + 5, y + swatchSize / 2, font);
      }
    },
  };
}
