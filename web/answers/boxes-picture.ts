// A graph with Dijkstra's box in the place of each node, as an exam paper prints it.
import { distance, type Point } from "../canvas/frame.ts";
import { arrowhead, polyline, sizeToFit, textWidth } from "../canvas/paint/surface.ts";
import { SvgSurface } from "../canvas/paint/svg-surface.ts";
import { svgFile } from "../canvas/picture-svg.ts";
import { formatNumber } from "../explain/format.ts";
import { shortDigits } from "../explain/questions.ts";
import { geometryOf } from "../kinds/graph/layout/geometry.ts";
import { isKind } from "../kinds/index.ts";
import type { Graph, Scene } from "../scene/types.ts";
import type { Asked, Box } from "./answer.ts";
import { answerTitle } from "./steps.ts";

const most = { nodes: 24, edges: 60 };
/** Smallest first. The last still leaves room to write on A4. */
const sizes = [660, 780, 900, 1020].flatMap((width) => [0.5, 0.7, 0.95].map((tall) => [width, width * tall]));
const [font, cell, row] = [14, 32, 24];

interface Road {
  /** Where it leaves one box and meets the other. */
  ends: [Point, Point];
  cost: string;
}

interface Placing {
  width: number;
  height: number;
  boxWidth: number;
  directed?: boolean;
  centres: Point[];
  roads: (Road & { label: Point })[];
}

const between = ([from, to]: [Point, Point], share: number): Point => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
];
const samples = (ends: [Point, Point]): Point[] =>
  Array.from({ length: 41 }, (_, at) => between(ends, at / 40));
const within = (one: Point, other: Point, across: number, down: number): boolean =>
  Math.abs(one[0] - other[0]) < across && Math.abs(one[1] - other[1]) < down;

/** `null` if a box would cover another or an edge that is not its own, or a cost could be taken for another edge's. */
function placeIn(graph: Graph, [width, height]: number[], boxWidth: number): Placing | null {
  const { xs, ys, from, to } = geometryOf(graph);
  const spread = (values: ArrayLike<number>, room: number, margin: number): number[] => {
    const all = Array.from(values);
    const [least, span] = [Math.min(...all), Math.max(...all) - Math.min(...all)];
    return all.map((value) => margin + (span ? (value - least) / span : 0.5) * (room - 2 * margin));
  };
  const half = boxWidth / 2;
  const down = spread(ys, height, row + 4);
  const centres = spread(xs, width, half + 4).map((x, node): Point => [x, down[node]]);
  const crowds = (centre: Point, node: number): boolean =>
    centres.slice(0, node).some((other) => within(centre, other, boxWidth + 10, 2 * row + 10));
  if (centres.some(crowds)) return null;

  const roads: Road[] = [];
  for (const [edge, { cost = 1 }] of graph.edges.entries()) {
    const [a, b] = [centres[from[edge]], centres[to[edge]]];
    // Edges between the same two nodes, and loops, would lie on one line.
    const isTwin = (other: number): boolean =>
      [from[other], to[other]].every((end) => end === from[edge] || end === to[edge]);
    if (a === b || roads.some((_, other) => isTwin(other))) return null;
    const share = Math.min((half + 2) / Math.abs(b[0] - a[0]), (row + 2) / Math.abs(b[1] - a[1]));
    const ends: Road["ends"] = [between([a, b], share), between([a, b], 1 - share)];
    const isCovered = (point: Point): boolean =>
      centres.some((centre) => centre !== a && centre !== b && within(point, centre, half + 6, row + 6));
    if (distance(...ends) < 36 || samples(ends).some(isCovered)) return null;
    roads.push({ ends, cost: formatNumber(cost, Math.abs(cost) < 0.1 ? undefined : shortDigits(cost)) });
  }

  const lines = roads.map(({ ends }) => samples(ends));
  const placed: Placing["roads"] = [];
  for (const [edge, road] of roads.entries()) {
    const reach = textWidth(road.cost, font) / 2 + 4;
    const isClear = (point: Point): boolean =>
      !centres.some((centre) => within(point, centre, half + reach, row + font / 2)) &&
      !lines.some((line, other) => other !== edge && line.some((on) => within(point, on, reach + 2, font)));
    const label = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8].map((share) => between(road.ends, share)).find(isClear);
    if (!label) return null;
    placed.push({ ...road, label });
  }
  return { width, height: Math.round(height), boxWidth, centres, roads: placed, directed: graph.directed };
}

const placings = new WeakMap<Graph, Placing | null>();

/** `null` where the boxes cannot be drawn clearly on one page. */
export function placeBoxes(scene: Scene): Placing | null {
  if (!isKind(scene, "graph")) return null;
  const { graph } = scene;
  if (graph.nodes.length > most.nodes || graph.edges.length > most.edges) return null;
  if (!placings.has(graph)) {
    const boxWidth = 2 * cell + Math.max(cell, ...graph.nodes.map(({ id }) => textWidth(id, font) + 8));
    const first = sizes.reduce<Placing | null>(
      (found, size) => found ?? placeIn(graph, size, boxWidth),
      null,
    );
    placings.set(graph, first);
  }
  return placings.get(graph) ?? null;
}

/** There is one box for each node, and `placeBoxes` has found room for them. */
export function boxesSvg(asked: Asked, boxes: readonly Box[], blank: boolean): string {
  const { width, height, boxWidth, centres, roads, directed } = placeBoxes(asked.world.scene) as Placing;
  const surface = new SvgSurface();
  const [ink, paper] = ["#000000", "#ffffff"];
  surface.fill((pen) => pen.rect(0, 0, width, height), paper);
  for (const { ends } of roads) {
    surface.stroke((pen) => polyline(pen, ends), { colour: ink, width: 1.2 });
    if (directed) surface.fill((pen) => arrowhead(pen, ...ends, 11), ink);
  }
  for (const { cost, label } of roads) {
    const across = textWidth(cost, font) + 4;
    surface.fill((pen) => pen.rect(label[0] - across / 2, label[1] - 8, across, 16), paper);
    surface.text(cost, ...label, { size: font, colour: ink });
  }
  for (const [node, { name, order, final, working }] of boxes.entries()) {
    const [x, y] = [centres[node][0] - boxWidth / 2, centres[node][1] - row];
    const named = boxWidth - 2 * cell;
    const part = (text: string, left: number, top: number, across: number, bold = false): void => {
      surface.stroke((pen) => pen.rect(left, top, across, row), { colour: ink, width: 1 });
      const size = sizeToFit(text, across - 3, font);
      if (text && (bold || !blank))
        surface.text(text, left + across / 2, top + row / 2, { size, colour: ink, bold });
    };
    part(name, x, y, named, true);
    part(order, x + named, y, cell);
    part(final, x + named + cell, y, cell);
    part(working.join(", "), x, y + row, boxWidth);
  }
  return svgFile({ width, height }, answerTitle(asked), surface);
}
