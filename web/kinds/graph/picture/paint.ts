import { clamp, type Point } from "../../../canvas/frame.ts";
import { nextNode, paintPreview } from "../../../canvas/paint/ahead.ts";
import { frontierLine, isWaiting, markColour } from "../../../canvas/paint/colour.ts";
import { flowSpacing, paintFlow } from "../../../canvas/paint/flow.ts";
import { bandOf, levelsOf } from "../../../canvas/paint/levels.ts";
import {
  currentNode,
  paintFlaggedMoves,
  paintMarkers,
  paintRing,
  thinned,
} from "../../../canvas/paint/markers.ts";
import { marksOf, noteMarks, type Painting, shownSearch, visitsOf } from "../../../canvas/paint/painting.ts";
import { paintRaster, stampsOf } from "../../../canvas/paint/raster.ts";
import {
  cycleOf,
  moveLine,
  paintEvents,
  paintMove,
  paintRoutes,
  routeOf,
} from "../../../canvas/paint/routes.ts";
import { arrowhead, type Pen, polyline } from "../../../canvas/paint/surface.ts";
import { Mark, type NodeIndex, type Visit } from "../../../engine/contract.ts";
import type { Graph } from "../../../scene/types.ts";
import { geometryOf, isWayBack } from "../layout/geometry.ts";
import { type Drawing, drawingOf } from "./drawing.ts";
import { paintCosts, paintNodeText } from "./labels.ts";
import { openSidesOf, paintCells, paintWalls } from "./maze.ts";
import { graphColours, inkColour, samplingOf } from "./sampling.ts";
import { paintStreets } from "./streets.ts";
import { along } from "./tracks.ts";

/** The marks, with expanded nodes in alternate pale and deep bands of f. */
function bandedMarks(marks: Uint8Array, keys: Float32Array): Uint8Array {
  const interval = levelsOf(keys)?.interval ?? 1;
  for (let node = 0; node < marks.length; node++) {
    if (marks[node] < Mark.expanded) continue;
    marks[node] += (bandOf(keys[node], interval) % 2) * (Mark.shades - 1) - (marks[node] % Mark.shades);
  }
  return marks;
}

function byMark(nodes: NodeIndex[], marks: Uint8Array | null): Map<number, NodeIndex[]> {
  const groups = new Map<number, NodeIndex[]>();
  for (const node of nodes) {
    const mark = marks?.[node] ?? Mark.unseen;
    groups.get(mark)?.push(node) ?? groups.set(mark, [node]);
  }
  return groups;
}

function paintPlain(painting: Painting, graph: Graph, drawing: Drawing, marks: Uint8Array | null): void {
  const { surface, palette, frame } = painting;
  const geometry = geometryOf(graph);
  const { from, to } = geometry;
  const { pointOf, radius } = drawing;
  const isReached = (edge: number): boolean =>
    marks !== null && marks[from[edge]] >= Mark.expanded && marks[to[edge]] >= Mark.expanded;
  for (const reached of [false, true]) {
    const edges = drawing.edges.filter((edge) => isReached(edge) === reached && !isWayBack(geometry, edge));
    const colour = inkColour(palette, reached ? Mark.expanded + Mark.shades / 2 : Mark.unseen);
    surface.stroke(
      (pen) => edges.forEach((edge) => void polyline(pen, moveLine(drawing, from[edge], to[edge]))),
      {
        colour,
        width: edges.length > 2000 ? 1 / frame.ratio : 1,
      },
    );
  }
  const groups = [...byMark(drawing.nodes, marks)].sort(
    ([a], [b]) => Number(isWaiting(a)) - Number(isWaiting(b)),
  );
  for (const [mark, nodes] of groups) {
    const reach = isWaiting(mark) ? radius + 1.25 : radius;
    // Squares are quicker to draw, and at this size look the same.
    const isSquare = mark === Mark.frontier || reach < 2;
    surface.fill(
      (pen) => {
        for (const [x, y] of nodes.map(pointOf)) {
          if (isSquare) pen.rect(x - reach, y - reach, 2 * reach, 2 * reach);
          else pen.circle(x, y, reach);
        }
      },
      inkColour(palette, mark),
    );
  }
}

/** Nested patches, each over the expanded nodes up to one level of f and the moves that reached them. */
function paintPatches(
  { surface, palette }: Painting,
  drawing: Drawing,
  visits: Visit[],
  interval: number,
): void {
  const expanded = visits.filter(({ takenAt }) => takenAt !== null);
  const bands = [...new Set(expanded.map(({ f }) => bandOf(f, interval)))].sort((a, b) => a - b);
  for (const [rank, band] of bands.entries()) {
    const inside = expanded.filter(({ f }) => bandOf(f, interval) <= band);
    const nodes = new Set(inside.map(({ node }) => node));
    const shape = (pen: Pen): void => {
      for (const { node, parent } of inside) {
        const [x, y] = drawing.pointOf(node);
        polyline(pen, [[x, y], nodes.has(parent) ? drawing.pointOf(parent) : [x + 0.1, y]]);
      }
    };
    surface.stroke(shape, { colour: palette.tree, alpha: 0.12, width: 2 * drawing.radius + 14 + rank * 9 });
  }
}

function paintEdges(
  painting: Painting,
  graph: Graph,
  drawing: Drawing,
  visits: Visit[],
  route: Int32Array,
): void {
  const { surface, palette, layers } = painting;
  const lines = (tracks: readonly (readonly Point[])[]) => (pen: Pen) =>
    tracks.forEach((line) => void polyline(pen, line));
  const all = drawing.tracks.map(({ points }) => points);
  const children = visits.filter(({ parent }) => parent >= 0);
  const tree = children.map(({ node, parent, backward }) =>
    backward ? moveLine(drawing, node, parent) : moveLine(drawing, parent, node),
  );
  surface.stroke(lines(all), { colour: palette.edge, width: all.length > 300 ? 1 : 1.4 });
  surface.stroke(lines(tree), { colour: palette.tree, width: 2.6 });
  // The route covers its own part of the tree.
  const onRoute = new Set(route);
  if (children.some(({ node }) => !onRoute.has(node))) painting.drawn?.add("tree");
  if (tree.length > 0 && layers.arrows) painting.drawn?.add("arrows");
  paintPreview(painting, drawing);
  paintRoutes(painting, drawing, route);

  const size = clamp(drawing.radius * 0.58, 6, 11.5);
  const heads = (tracks: readonly (readonly Point[])[], length: number) => (pen: Pen) => {
    for (const points of tracks) {
      arrowhead(
        pen,
        points[Math.max(0, points.length - (points.length > 16 ? 4 : 2))],
        points[points.length - 1],
        length,
      );
    }
  };
  if (graph.directed) {
    const cycle = cycleOf(painting);
    const walk = cycle.length > 0 ? cycle : route;
    const moves = Array.from(walk.subarray(1), (to, at) => drawing.track?.(walk[at], to));
    const own = new Set<unknown>(all);
    surface.fill(heads(all, size), palette.edge);
    surface.fill(
      heads(
        tree.filter((line) => own.has(line)),
        size + 1.5,
      ),
      palette.tree,
    );
    surface.fill(
      heads(
        moves.filter((line) => line !== undefined).filter((line) => own.has(line)),
        size * 1.45,
      ),
      walk === cycle ? palette.goal : palette.path,
    );
  }
  // Parent arrows sit near the child, where they cannot be taken for an edge's own arrow.
  for (const { node, parent } of layers.arrows ? children : []) {
    const line = drawing.track?.(parent, node)?.toReversed() ?? moveLine(drawing, node, parent);
    const track = (): Point[] => [along(line, 0.2), along(line, 0.3)];
    paintMove(painting, { ...drawing, track }, node, parent, { colour: palette.ink, width: 1.5 });
  }
}

function paintNodes(
  { surface, palette }: Painting,
  drawing: Drawing,
  groups: Map<number, NodeIndex[]>,
): void {
  for (const [mark, nodes] of groups) {
    const shape = (pen: Pen): void =>
      nodes.forEach((node) => void pen.circle(...drawing.pointOf(node), drawing.radius));
    surface.fill(shape, markColour(palette, mark));
    if (isWaiting(mark)) {
      const dash = mark === Mark.frontier ? undefined : [5, 2.5];
      surface.stroke(shape, { colour: frontierLine(palette, mark), width: 3.25, dash });
    } else {
      const dash = mark >= Mark.backwardExpanded ? [4, 2] : undefined;
      surface.stroke(shape, { colour: mark === Mark.unseen ? palette.edge : palette.tree, width: 1.4, dash });
    }
  }
}

/** A double ring inside the node's own rim, which leaves the arrows that point at it in sight. */
function paintCurrent({ surface, palette }: Painting, { pointOf, radius }: Drawing, node: NodeIndex): void {
  if (node < 0) return;
  surface.stroke((pen) => pen.circle(...pointOf(node), radius - 2), { colour: palette.floor, width: 2 });
  surface.stroke((pen) => pen.circle(...pointOf(node), radius + 0.5), { colour: palette.path, width: 3.25 });
}

function paintNext(painting: Painting, { pointOf, radius, nodes }: Drawing): void {
  const node = nextNode(painting);
  if (!nodes.includes(node)) return;
  painting.drawn?.add("next");
  painting.surface.stroke((pen) => pen.circle(...pointOf(node), radius), {
    colour: painting.palette.ink,
    width: 3.5,
  });
}

/** The edges are the gaps in the walls, so they are drawn only where they have arrows or costs. */
function paintMaze(
  painting: Painting,
  graph: Graph,
  drawing: Drawing,
  open: Uint8Array,
  marks: Uint8Array | null,
): void {
  const isLabelled = drawing.detail === "labelled";
  const groups = byMark(drawing.nodes, marks);
  const visits = isLabelled ? visitsOf(shownSearch(painting), drawing.nodes) : [];
  noteMarks(painting, groups.keys());
  paintCells(painting, drawing, groups);
  paintWalls(painting, drawing, open);
  const tracks = graph.directed ? drawing.tracks : [];
  paintEdges(painting, graph, { ...drawing, tracks }, visits, routeOf(painting));
  paintFlaggedMoves(painting, drawing);
  paintEvents(painting, drawing);
  if (!isLabelled) {
    paintRing(painting, drawing, currentNode(painting), painting.palette.path);
    return;
  }
  groups.delete(Mark.unseen);
  paintNodes(painting, drawing, groups);
  paintCurrent(painting, drawing, currentNode(painting));
  paintNext(painting, drawing);
  paintNodeText(painting, graph, drawing, visits);
  paintCosts(painting, graph, drawing);
}

export function paintGraph(painting: Painting, graph: Graph): void {
  const { surface, frame, palette, layers } = painting;
  const drawing = drawingOf(graph, frame, painting);
  const search = shownSearch(painting);
  const route = routeOf(painting);
  const hasBands = search && layers.contours && (drawing.detail !== "labelled" || openSidesOf(graph));
  const stamps = drawing.detail === "raster" ? stampsOf(painting, drawing.pointOf) : [];
  const marks = hasBands ? bandedMarks(search.picture().slice(), search.keys()) : marksOf(painting);
  if (search && layers.contours && search.state.expanded > 0) painting.drawn?.add("contours");

  if (drawing.detail === "raster") {
    paintRaster(painting, samplingOf(frame, graph), marks, graphColours(palette), stamps);
  } else surface.fill((pen) => pen.rect(0, 0, frame.width, frame.height), palette.floor);
  const open = drawing.detail === "raster" ? null : openSidesOf(graph);
  if (drawing.detail === "plain" && !open)
    (graph.streets ? paintStreets : paintPlain)(painting, graph, drawing, marks);

  if (open) paintMaze(painting, graph, drawing, open, marks);
  else if (drawing.detail === "labelled") {
    const groups = byMark(drawing.nodes, marks);
    noteMarks(painting, groups.keys());
    const visits = visitsOf(search, drawing.nodes);
    const levels = search && layers.contours ? levelsOf(search.keys()) : null;
    if (levels) paintPatches(painting, drawing, visits, levels.interval);
    paintEdges(painting, graph, drawing, visits, route);
    paintFlaggedMoves(painting, drawing);
    paintEvents(painting, drawing);

    paintNodes(painting, drawing, groups);
    paintCurrent(painting, drawing, currentNode(painting));
    paintNext(painting, drawing);
    if (!painting.isThumbnail || drawing.namesFit) {
      paintNodeText(painting, graph, drawing, visits);
      // Last, because a cost with a digit covered would be read as another.
      paintCosts(painting, graph, drawing);
    }
  } else {
    noteMarks(painting, null);
    paintFlaggedMoves(painting, drawing);
    paintPreview(painting, drawing);
    paintRoutes(painting, drawing, route);
    paintEvents(painting, drawing);
    paintRing(painting, drawing, currentNode(painting), palette.path);
  }
  if (currentNode(painting) >= 0) painting.drawn?.add("current");
  paintFlow(painting, drawing, () => {
    const isFirstHere = thinned(painting, flowSpacing);
    return drawing.nodes.filter(
      (node) => drawing.detail === "labelled" || isFirstHere(drawing.pointOf(node)),
    );
  });
  paintMarkers(painting, drawing);
}
