// What is drawn only while editing: the edge being made, the thing being carried, and the chosen edge.
import { toScreen, towards } from "../../../canvas/frame.ts";
import type { Editor } from "../../../canvas/input/editor.ts";
import type { Painting } from "../../../canvas/paint/painting.ts";
import { arrowhead, polyline } from "../../../canvas/paint/surface.ts";
import type { Graph } from "../../../scene/types.ts";
import { drawingOf } from "../picture/drawing.ts";

export function paintAids(painting: Painting, graph: Graph, running: Editor["running"], edge: number): void {
  const { surface, frame, palette } = painting;
  const { tracks, pointOf, radius } = drawingOf(graph, frame, painting);
  const chosen = tracks.find((track) => track.edge === edge);
  if (chosen)
    surface.stroke((pen) => polyline(pen, chosen.points), { colour: palette.cursor, width: 10, alpha: 0.3 });
  if (!running) return;

  const { gesture, spot } = running;
  const stroke = { colour: palette.cursor, width: 2, dash: [6, 4] };
  const pointer = toScreen(frame, spot.point);
  if (gesture.kind === "edge") {
    const [from, to] = [pointOf(gesture.from.node), spot.node < 0 ? pointer : pointOf(spot.node)];
    for (const [x, y] of spot.node < 0 ? [from] : [from, to])
      surface.stroke((pen) => pen.circle(x, y, radius + 4), stroke);
    if (spot.node === gesture.from.node) return;
    const tip = towards(to, from, spot.node < 0 ? 0 : radius + 4);
    surface.stroke((pen) => polyline(pen, [towards(from, to, radius + 4), tip]), stroke);
    if (graph.directed) surface.fill((pen) => arrowhead(pen, from, tip, 11), palette.cursor);
  } else if (gesture.kind === "end" || !gesture.isLive) {
    surface.stroke((pen) => pen.circle(...pointer, gesture.kind === "end" ? 9 : radius), stroke);
  }
}
