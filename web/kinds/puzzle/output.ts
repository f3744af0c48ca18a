// A puzzle has no map to draw. Its picture is the search tree of boards, or with no search its start and goal.
import type { Board } from "../../canvas/board.ts";
import { type Bounds, type Frame, fitView, frameOf } from "../../canvas/frame.ts";
import type { Painting } from "../../canvas/paint/painting.ts";
import { arrowhead, type Box, type Surface } from "../../canvas/paint/surface.ts";
import type { Palette } from "../../canvas/palette.ts";
import { arrangeNodes } from "../../canvas/tree/arrange.ts";
import type { NodeLook } from "../../canvas/tree/look.ts";
import { boxIn, paintTree } from "../../canvas/tree/paint.ts";
import type { RecordedSearch } from "../../explain/description.ts";
import { goalsOf } from "../../scene/ends.ts";
import type { Puzzle, PuzzleScene, Tiles } from "../../scene/types.ts";
import type { KindOutput } from "../output.ts";

const tileSize = 20;
const rim = 2;

/** The blank shows what is under the tiles. */
function paintTiles(surface: Surface, tiles: Tiles, columns: number, box: Box, palette: Palette): void {
  const scale = box.width / (columns * tileSize + 2 * rim);
  const side = tileSize * scale;
  const corners = tiles.flatMap((tile, square) => {
    const [x, y] = [square % columns, Math.floor(square / columns)].map((at) => rim * scale + at * side);
    return tile === 0 ? [] : { tile, x: box.x + x, y: box.y + y };
  });
  surface.fill((pen) => {
    for (const { x, y } of corners) pen.rect(x + side / 20, y + side / 20, 0.9 * side, 0.9 * side);
  }, palette.floor);
  const font = { size: 0.6 * side, colour: palette.ink };
  for (const { tile, x, y } of corners) surface.text(String(tile), x + side / 2, y + side / 2, font);
}

function sizeOf({ width, height }: Puzzle): Pick<Box, "width" | "height"> {
  return { width: width * tileSize + 2 * rim, height: height * tileSize + 2 * rim };
}

function boardNodes({ world }: RecordedSearch): NodeLook {
  const { puzzle } = world.scene as PuzzleScene;
  return {
    ...sizeOf(puzzle),
    paint: (surface, node, box, palette) =>
      paintTiles(surface, world.placeOf(node) as Tiles, puzzle.width, box, palette),
  };
}

function paintEnds({ surface, frame, palette }: Painting, scene: PuzzleScene): void {
  const size = sizeOf(scene.puzzle);
  const ends = [scene.start, goalsOf(scene)[0]] as (Tiles | undefined)[];
  for (const [index, tiles] of ends.entries()) {
    if (!tiles) continue;
    const box = boxIn(frame, { x: index * (size.width + 30), y: 0, ...size });
    const { x, y, width, height } = box;
    surface.fill((pen) => pen.rect(x, y, width, height), palette.expanded);
    paintTiles(surface, tiles, scene.puzzle.width, box, palette);
    const font = { size: 9 * frame.scale, colour: palette.ink, bold: true };
    surface.text(index === 0 ? "Start" : "Goal", x + width / 2, y - font.size, font);
    if (index === 0) continue;
    const tip = [x - 10 * frame.scale, y + height / 2] as const;
    surface.fill((pen) => arrowhead(pen, [tip[0] - 1, tip[1]], tip, 10 * frame.scale), palette.edge);
  }
}

function fitted(bounds: Bounds, frame: Frame): Frame {
  return frameOf(fitView(bounds, frame, [10, 10], 1.5), frame, frame.ratio);
}

function boardOf(scene: PuzzleScene): Board {
  const { width, height } = sizeOf(scene.puzzle);
  const bounds = { left: -8, top: -20, right: 2 * width + 38, bottom: height + 8 };
  const corner = [0, 0] as const;
  return {
    label: `Sliding puzzle of ${scene.puzzle.width} by ${scene.puzzle.height} squares`,
    bounds,
    spacing: tileSize,
    isBounded: true,
    widestSpacing: 90,
    aspect: 1.5,
    pictureSize: () => ({ width: 1440, height: 900 }),
    fit: (size) => fitView(bounds, size, [0, 0], 3),
    stage: () => ({
      ...{ radius: 0, room: 0, ring: { isSquare: true, gap: 0 }, flagWidth: 0 },
      pointOf: () => corner,
      badge: () => ({ at: corner, radius: 0 }),
    }),
    nodeAt: () => -1,
    paint(painting) {
      const { world, timeline, surface, frame, palette, drawn } = painting;
      surface.fill((pen) => pen.rect(0, 0, frame.width, frame.height), palette.floor);
      if (!timeline) return paintEnds(painting, scene);
      const part = timeline.tree({ most: 24, above: 4 });
      const arranged = arrangeNodes({ world, timeline, coordinates: "xy" }, part, boardNodes);
      paintTree(surface, fitted(arranged.bounds, frame), arranged, palette);
      if (part.nodes.some(({ state }) => state === "waiting")) drawn?.add("waiting");
      if (part.nodes.some(({ isOnPath, parent }) => isOnPath && parent >= 0)) drawn?.add("route");
    },
    traitsOf: () => [],
    longestRoute: 2,
    hasRoundNodes: false,
  };
}

export const puzzleOutput: KindOutput<PuzzleScene> = {
  board: boardOf,
  treeNodes: boardNodes,
  tracePosition: () => undefined,
  traceShape: () => undefined,
};
