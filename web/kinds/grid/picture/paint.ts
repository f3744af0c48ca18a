import { clamp, type Frame } from "../../../canvas/frame.ts";
import { nextNode, paintPreview } from "../../../canvas/paint/ahead.ts";
import { frontierLine, markColour } from "../../../canvas/paint/colour.ts";
import { flowSpacing, paintFlow } from "../../../canvas/paint/flow.ts";
import { landmarksOf } from "../../../canvas/paint/landmarks.ts";
import { currentNode, paintFlaggedMoves, paintMarkers } from "../../../canvas/paint/markers.ts";
import {
  endsOf,
  hasEnded,
  marksOf,
  noteMarks,
  type Painting,
  type Stage,
  shownSearch,
  visitsOf,
} from "../../../canvas/paint/painting.ts";
import { paintRaster, stampsOf } from "../../../canvas/paint/raster.ts";
import { paintEvents, paintRoutes, routeOf, routeWidth } from "../../../canvas/paint/routes.ts";
import { type Pen, polyline, type Shape } from "../../../canvas/paint/surface.ts";
import { remember } from "../../../canvas/remember.ts";
import { Mark, type NodeIndex, type Visit } from "../../../engine/contract.ts";
import { descriptions } from "../../../explain/algorithms/index.ts";
import { hasTimes } from "../../../explain/times.ts";
import type { Grid } from "../../../scene/types.ts";
import { paintContours } from "./contours.ts";
import {
  cellWriter,
  costScale,
  labelScale,
  paintGroundNumbers,
  paintNumbers,
  paintTree,
  treeScale,
} from "./labels.ts";
import { gridColours, outlinedScale, samplingOf, visibleCells } from "./sampling.ts";
import { grader, grades, hatchGap, wallGrade } from "./terrain.ts";

export function gridStage(grid: Grid, { x, y, scale }: Frame): Stage {
  const width = grid.rows[0].length;
  const pointOf: Stage["pointOf"] = (node) => [
    x + ((node % width) + 0.5) * scale,
    y + (Math.floor(node / width) + 0.5) * scale,
  ];
  const badgeRadius = clamp(scale * 0.41, 8, 26);
  return {
    radius: scale / 2,
    room: scale / 2,
    ring: { isSquare: true, gap: 0.5 },
    flagWidth: 1.5,
    pointOf,
    badge: (node) => ({ at: pointOf(node), radius: badgeRadius }),
  };
}

/** The sides of columns and rows, moved to whole device pixels as the raster's are. */
function sidesOf({ x, y, scale, ratio }: Frame): Record<"xOf" | "yOf", (line: number) => number> {
  return {
    xOf: (column) => Math.round((x + column * scale) * ratio) / ratio,
    yOf: (row) => Math.round((y + row * scale) * ratio) / ratio,
  };
}

/** The visible cells of each grade, as one rectangle for each run along a row. */
function groundShapes(grid: Grid, frame: Frame): (grade: number) => Shape | null {
  const { left, right, top, bottom } = visibleCells(grid, frame);
  const { xOf, yOf } = sidesOf(frame);
  const gradeOfCell = grader(grid);
  const runs = Array.from({ length: grades + 1 }, (): [number, number, number, number][] => []);
  for (let y = top; y < bottom; y++) {
    const gradeAt = (x: number): number => gradeOfCell(grid.rows[y].charCodeAt(x), x, y);
    for (let from = left, to = left; from < right; from = to) {
      while (to < right && gradeAt(to) === gradeAt(from)) to++;
      runs[gradeAt(from)].push([xOf(from), yOf(y), xOf(to) - xOf(from), yOf(y + 1) - yOf(y)]);
    }
  }
  return (grade) =>
    runs[grade].length > 0 ? (pen) => runs[grade].forEach((run) => void pen.rect(...run)) : null;
}

function paintLines({ surface, frame, palette }: Painting, grid: Grid): void {
  const { left, right, top, bottom } = visibleCells(grid, frame);
  const { xOf, yOf } = sidesOf(frame);
  const width = Math.max(1, Math.floor(frame.ratio * (frame.scale < 14 ? 0.5 : 1))) / frame.ratio;
  surface.fill((pen) => {
    for (let x = left; x <= right; x++) pen.rect(xOf(x) - width, yOf(top), width, yOf(bottom) - yOf(top));
    for (let y = top; y <= bottom; y++) pen.rect(xOf(left), yOf(y) - width, xOf(right) - xOf(left), width);
  }, palette["grid-line"]);
}

/** Squares for the search from the start, and discs for the one from the goal. */
function paintFrontier(
  { surface, frame, palette }: Painting,
  grid: Grid,
  mark: number,
  nodes: NodeIndex[],
  outline: { colour: string; width: number } = { colour: frontierLine(palette, mark), width: 1 },
): void {
  const { xOf, yOf } = sidesOf(frame);
  const columns = grid.rows[0].length;
  const line = Math.round(outline.width * clamp(frame.scale / 36, 1, 2) * frame.ratio) / frame.ratio;
  const gap = Math.floor(frame.ratio * (frame.scale < 14 ? 0.5 : 1)) / frame.ratio;
  const shape = (inset: number) => (pen: Pen) => {
    for (const node of nodes) {
      const [column, row] = [node % columns, Math.floor(node / columns)];
      const [x, y] = [xOf(column), yOf(row)];
      const [width, height] = [xOf(column + 1) - x - gap, yOf(row + 1) - y - gap];
      if (mark === Mark.frontier) pen.rect(x + inset, y + inset, width - 2 * inset, height - 2 * inset);
      else pen.circle(x + width / 2, y + height / 2, width / 2 - inset);
    }
  };
  // A wide stroke with round joins rounds the corners of tiles that are large enough to stand apart.
  const [space, corner] = frame.scale < costScale ? [0, 0] : [1, Math.round(frame.scale / 10)];
  const tile = (inset: number, radius: number, colour: string): void => {
    surface.fill(shape(inset), colour);
    if (radius > 0) surface.stroke(shape(inset), { colour, width: 2 * radius });
  };
  const inner = Math.max(0, corner - line);
  tile(space + corner, corner, outline.colour);
  tile(space + line + inner, inner, markColour(palette, mark));
}

/** Of every `stride`th row and column. They are the same cells wherever the view is panned. */
function spacedCells(frame: Frame, grid: Grid, stride: number): NodeIndex[] {
  const { left, right, top, bottom } = visibleCells(grid, frame);
  const cells = [];
  for (let y = top - (top % stride); y < bottom; y += stride)
    for (let x = left - (left % stride); x < right; x += stride) cells.push(y * grid.rows[0].length + x);
  return cells;
}

const cellsInView = remember((frame: Frame, grid: Grid): NodeIndex[] => spacedCells(frame, grid, 1));

/** Paints all that needs cells large enough to outline. Returns the cells in view, and those that were reached. */
function paintCells(
  painting: Painting,
  grid: Grid,
  marks: Uint8Array | null,
): Record<"cells" | "reached", NodeIndex[]> {
  const { surface, frame, palette } = painting;
  const cells = cellsInView(frame, grid);
  const reached = marks ? cells.filter((node) => marks[node] !== Mark.unseen) : [];
  noteMarks(
    painting,
    reached.map((node) => marks?.[node] ?? Mark.unseen),
  );
  const backward = new Set(reached.filter((node) => marks?.[node] === Mark.backwardFrontier));
  const waiting = reached.filter((node) => marks?.[node] === Mark.frontier);
  paintLines(painting, grid);
  // Under the frontier, whose numbers it would cross out.
  paintPreview(painting, gridStage(grid, frame));
  paintFrontier(painting, grid, Mark.frontier, waiting);
  paintFrontier(painting, grid, Mark.backwardFrontier, [...backward]);
  const next = nextNode(painting);
  if (backward.has(next) || waiting.includes(next)) {
    painting.drawn?.add("next");
    const mark = backward.has(next) ? Mark.backwardFrontier : Mark.frontier;
    paintFrontier(painting, grid, mark, [next], { colour: palette.ink, width: frame.scale < 14 ? 1.5 : 2.5 });
  }
  const shapeOf = groundShapes(grid, frame);
  const isHatched = frame.scale < costScale;
  if (!isHatched) painting.drawn?.add("costs");
  for (let grade = 2; isHatched && grade < grades; grade++) {
    const shape = shapeOf(grade);
    if (shape) surface.hatch(shape, palette["terrain-line"], hatchGap(grade));
  }
  const walls = shapeOf(wallGrade);
  if (walls) surface.fill(walls, palette.wall);
  return { cells, reached };
}

/** Jump points are few and far apart, so each gets a diamond. */
function paintJumpPoints({ surface, palette, drawn }: Painting, stage: Stage, nodes: NodeIndex[]): void {
  if (nodes.length > 0) drawn?.add("jump-points");
  const reach = clamp(stage.radius * 0.4, 3, 8);
  surface.fill((pen) => {
    for (const [x, y] of nodes.map(stage.pointOf)) {
      polyline(pen, [
        [x - reach, y],
        [x, y - reach],
        [x + reach, y],
        [x, y + reach],
      ]);
    }
  }, palette.tree);
}

function paintCurrent(painting: Painting, stage: Stage, node: NodeIndex): void {
  if (node < 0) return;
  const { surface, palette } = painting;
  const [x, y] = stage.pointOf(node);
  const radius = clamp(stage.radius * 0.68, 5, 18);
  // The start's own marker covers it.
  if (node !== endsOf(painting).start) painting.drawn?.add("current");
  surface.fill((pen) => pen.circle(x, y, radius), palette.path);
  surface.fill((pen) => pen.circle(x, y, radius - 0.6 * routeWidth(stage)), palette.floor);
}

export function paintGrid(painting: Painting, grid: Grid): void {
  const { surface, frame, palette, layers, overlay } = painting;
  const stage = gridStage(grid, frame);
  const search = shownSearch(painting);
  surface.fill((pen) => pen.rect(0, 0, frame.width, frame.height), palette.outside);
  const [across, down] = [grid.rows[0].length * frame.scale, grid.rows.length * frame.scale];
  surface.stroke((pen) => pen.rect(frame.x, frame.y, across, down), {
    colour: palette["grid-line"],
    width: 2,
  });

  const sampling = samplingOf(frame, grid);
  const isOutlined = frame.scale >= outlinedScale;
  const stamps = frame.scale < 2 ? stampsOf(painting, stage.pointOf) : [];
  const marks = marksOf(painting, isOutlined ? Int32Array.from(cellsInView(frame, grid)) : sampling.nodes);
  paintRaster(painting, sampling, marks, gridColours(palette, frame), stamps);
  const { cells, reached } = isOutlined ? paintCells(painting, grid, marks) : { cells: [], reached: [] };
  if (!isOutlined) {
    noteMarks(painting, null);
    paintPreview(painting, stage);
  }

  const strides = search && descriptions[search.plan.algorithm].strides;
  const isJumping = strides === "jumps";
  const visits =
    frame.scale >= (layers.arrows ? 12 : treeScale) || isJumping ? visitsOf(search, reached) : [];
  const route = routeOf(painting);
  // Where a parent may be far away, nothing else shows which it is.
  if (strides || layers.arrows) paintTree(painting, stage, visits, route);
  if (search && layers.contours) {
    if (search.state.expanded > 0) painting.drawn?.add("contours");
    paintContours(painting, grid, search.keys(), visits);
  }
  paintFlow(painting, stage, () => spacedCells(frame, grid, Math.ceil(flowSpacing / frame.scale)));
  paintFlaggedMoves(painting, stage);
  paintRoutes(painting, stage, route);
  paintEvents(painting, stage);
  if (isJumping && !layers.numbers && !layers.order) {
    paintJumpPoints(
      painting,
      stage,
      visits.filter(({ takenAt }) => takenAt !== null).map(({ node }) => node),
    );
  }

  const current = search ? currentNode(painting) : -1;
  paintCurrent(painting, stage, current);
  if (frame.scale >= labelScale) {
    const { start, goals } = endsOf(painting);
    const covered = new Set([start, ...goals, ...landmarksOf(painting)]);
    if (search && !layers.numbers && !layers.order) covered.add(current);
    const write = cellWriter(painting, stage, route, covered);
    const isTimed = search !== null && hasTimes(search.plan);
    const isWritten = ({ takenAt }: Visit): boolean =>
      layers.numbers || (takenAt === null ? !hasEnded(painting) : layers.order || isTimed) || false;
    const written = new Set(visits.filter(isWritten).map(({ node }) => node));
    paintGroundNumbers(painting, grid, cells, written, write);
    if (!overlay?.hideNumbers) paintNumbers(painting, visits, write);
  }
  paintMarkers(painting, stage);
}
