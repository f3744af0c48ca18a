// Editing a graph by pointer.

import { between, type Point } from "../../../canvas/frame.ts";
import type { NodeOrEdge, Spot } from "../../../canvas/input/gestures.ts";
import type { ShownMap } from "../../../canvas/input/input-host.ts";
import type { MapInput } from "../../../canvas/input/map-input.ts";
import type { NodeIndex } from "../../../engine/contract.ts";
import type { Graph, GraphScene } from "../../../scene/types.ts";
import { addNode } from "../edits.ts";
import { geometryOf } from "../layout/geometry.ts";
import { type Drawing, drawingOf } from "../picture/drawing.ts";
import { distanceToSegment } from "../picture/tracks.ts";
import { paintAids } from "./aids.ts";
import { formTemplate } from "./form.ts";
import { connect, dragNode, removeNodeOrEdge, targetAt } from "./gestures.ts";
import { graphKeys } from "./keys.ts";

/** Nodes that are closer together than twice this, in pixels, are too small to tell apart and are not dragged. */
const leastRoom = 8;

function edgeAt({ tracks }: Drawing, pixel: Point, reach: number): number {
  let [nearest, least] = [-1, reach];
  for (const { edge, points, label } of tracks) {
    const [x, y] = [pixel[0] - label.x, pixel[1] - label.y];
    if (x >= 0 && y >= 0 && x <= label.width && y <= label.height) return edge;
    for (let at = 1; at < points.length; at++) {
      const away = distanceToSegment(pixel, points[at - 1], points[at]);
      if (away < least) [nearest, least] = [edge, away];
    }
  }
  return nearest;
}

function anchorOf({ contents, frame }: ShownMap, graph: Graph, { kind, index }: NodeOrEdge): Point {
  const { pointOf, tracks } = drawingOf(graph, frame, contents);
  if (kind === "node") return pointOf(index);
  const label = tracks.find(({ edge }) => edge === index)?.label;
  const { from, to } = geometryOf(graph);
  return label
    ? [label.x + label.width / 2, label.y + label.height / 2]
    : between(pointOf(from[index]), pointOf(to[index]), 0.5);
}

/** An end's badge sits beside its node, and counts as part of it. */
function tappedNode({ node, end }: Spot): NodeIndex {
  return end >= 0 ? end : node;
}

export function graphInput(scene: GraphScene): MapInput {
  const { graph } = scene;
  return {
    ...graphKeys(scene),
    // A badge overlaps its node, so slack there would steal the node.
    badgeReach: (radius, slack, _, pressed) => radius + (pressed < 0 ? slack : 0),
    edgeAt: (frame, contents, pixel, reach) => edgeAt(drawingOf(graph, frame, contents), pixel, reach),
    tappedNode,
    endPlace: ({ node }) => graph.nodes[node].id,
    drag({ choice: { tool }, frame, contents }, spot) {
      if (drawingOf(graph, frame, contents).room < leastRoom) return null;
      if (tool === "edge") return connect(scene, spot);
      return tool === "move" || tool === "node" ? dragNode(scene, spot) : null;
    },
    tap({ tool }, spot) {
      if (tool === "erase") {
        const target = targetAt(spot);
        return { scene: target ? removeNodeOrEdge(scene, target) : scene };
      }
      if (tool !== "move" && tool !== "node" && tool !== "edge") return null;
      const node = tappedNode(spot);
      if (tool === "edge" && node >= 0) return { hold: connect(scene, { ...spot, node }) };
      const target = targetAt({ ...spot, node });
      if (target) return { open: target };
      return tool === "node" ? { scene: addNode(scene, spot.point) } : null;
    },
    paintAids: (painting, running, edge) => paintAids(painting, graph, running, edge),
    form: (shown, target, host) => ({
      template: formTemplate(scene, target, host),
      anchor: anchorOf(shown, graph, target),
    }),
  };
}
