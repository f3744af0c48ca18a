// A cursor that does by keys all that the pointer does. The keys are listed in ../keys.ts.

import type { NodeIndex } from "../../engine/contract.ts";
import { formatNumber } from "../../explain/format.ts";
import { addNode, moveNode, newNodeIndex, reverseEdge } from "../../kinds/graph/edits.ts";
import { geometryOf } from "../../kinds/graph/layout/geometry.ts";
import type { Graph, GraphScene, Grid } from "../../scene/types.ts";
import { boardOf } from "../board.ts";
import { edgeName, factsOf, spoken } from "../describe.ts";
import { clamp, type Point } from "../frame.ts";
import { endsOf } from "../paint/painting.ts";
import {
  brush,
  connect,
  eraseAt,
  freePointNear,
  letterOf,
  partAt,
  placeEnd,
  type Spot,
  tapAt,
} from "./gestures.ts";
import type { InputHost, ShownMap } from "./input-host.ts";
import { spotOn } from "./spots.ts";

const arrows: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const zooms: Record<string, number> = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 };

function cellTowards({ rows }: Grid, node: NodeIndex, [dx, dy]: Point, cells: number): NodeIndex {
  const width = rows[0].length;
  const y = clamp(Math.floor(node / width) + dy * cells, 0, rows.length - 1);
  return y * width + clamp((node % width) + dx * cells, 0, width - 1);
}

/** The nearest node in a direction, where lying off to the side counts as being further. */
function nodeTowards(graph: Graph, node: NodeIndex, [dx, dy]: Point): NodeIndex {
  const { xs, ys } = geometryOf(graph);
  let [best, least] = [node, Infinity];
  for (let other = 0; other < xs.length; other++) {
    const ahead = (xs[other] - xs[node]) * dx + (ys[other] - ys[node]) * dy;
    const aside = Math.abs((xs[other] - xs[node]) * dy - (ys[other] - ys[node]) * dx);
    const cost = ahead + 2 * aside + (aside > 2 * ahead ? 10 * aside : 0);
    if (ahead > 0 && cost < least) [best, least] = [other, cost];
  }
  return best;
}

/** The node's next edge after this one, or -1 for the node itself after the last. */
function nextEdge(graph: Graph, node: NodeIndex, after: number): number {
  const { from, to } = geometryOf(graph);
  return from.findIndex((source, edge) => edge > after && (source === node || to[edge] === node));
}

export class KeyboardInput {
  readonly #host: InputHost;
  /** Shift is held, and the arrows are drawing one stroke. */
  #isDrawing = false;

  constructor(host: InputHost) {
    this.#host = host;
    const { canvas } = host;
    canvas.addEventListener("keydown", (event) => {
      const shown = host.shown();
      if (!shown || event.altKey || !this.#press(shown, event)) return;
      event.preventDefault();
      event.stopPropagation();
    });
    canvas.addEventListener("keyup", ({ key }) => key === "Shift" && this.#endStroke());
    canvas.addEventListener("focus", () => {
      const shown = host.shown();
      if (shown && canvas.matches(":focus-visible"))
        this.#goTo(shown, this.#cursor(shown), host.attention.edge);
    });
    canvas.addEventListener("blur", () => {
      this.#endStroke();
      if (!host.attention.showsCursor) return;
      host.editor.cancel();
      host.emit("map-cursor", -1);
      host.attend({ showsCursor: false });
    });
  }

  /** It begins on the start. -1 only in a graph with no nodes. */
  #cursor({ contents }: ShownMap): NodeIndex {
    const { cursor } = this.#host.attention;
    return Math.min(cursor >= 0 ? cursor : Math.max(0, endsOf(contents).start), contents.world.nodeCount - 1);
  }

  #spot(shown: ShownMap): Spot {
    return spotOn(shown.contents, shown.frame, this.#cursor(shown), this.#host.attention.edge);
  }

  /** Moves the cursor, and says what is there once any edit has been made. */
  #goTo({ contents, frame }: ShownMap, cursor: NodeIndex, edge = -1, before = ""): void {
    const host = this.#host;
    if (cursor !== host.attention.cursor || !host.attention.showsCursor) host.emit("map-cursor", cursor);
    host.attend({ cursor, edge, showsCursor: true, pinned: -1 });
    if (cursor >= 0 && cursor < contents.world.nodeCount) {
      host.editor.move([spotOn(contents, frame, cursor, -1)]);
    }
    host.say((shown) => {
      const { world } = shown.contents;
      const node = this.#cursor(shown);
      if (node < 0) return `${before}The graph is empty. Press N to add a node.`;
      const stage = boardOf(world.scene).stage(shown.frame, shown.contents);
      host.viewport.reveal(stage.pointOf(node), stage.radius + 24);
      const { graph } = world.scene;
      if (!graph?.edges[edge]) return before + spoken(factsOf(shown.contents, node, shown.coordinates));
      return `${before}${edgeName(graph, edge)}, cost ${formatNumber(graph.edges[edge].cost ?? 1)}.`;
    });
  }

  #endStroke(): void {
    if (this.#isDrawing) this.#host.editor.finish();
    this.#isDrawing = false;
  }

  /** True if the key was the map's. */
  #press(shown: ShownMap, event: KeyboardEvent): boolean {
    const host = this.#host;
    const { editor } = host;
    const { key, shiftKey } = event;
    const spot = this.#spot(shown);
    const hasControl = event.ctrlKey || event.metaKey;
    if (key in arrows) {
      if (spot.node >= 0) this.#step(shown, spot, arrows[key], shiftKey, hasControl ? 10 : 1);
      return true;
    }
    if (hasControl) return false;
    if (key === "Escape") {
      const isBusy = editor.running !== null || host.attention.pinned >= 0 || spot.edge >= 0;
      editor.cancel();
      host.attend({ pinned: -1, edge: -1 });
      return isBusy;
    }
    if (key in zooms) {
      const { contents, frame } = shown;
      const isAimed = host.attention.showsCursor && spot.node >= 0;
      const pixel = isAimed
        ? boardOf(contents.world.scene).stage(frame, contents).pointOf(spot.node)
        : undefined;
      host.viewport.zoomBy(zooms[key], pixel);
    } else if (key === "0") host.fit();
    else if (key === "Enter") this.#use(shown, spot);
    else
      return (
        this.#browse(shown, spot, key.toLowerCase()) || this.#edit(shown, spot, key.toLowerCase(), shiftKey)
      );
    return true;
  }

  #step(shown: ShownMap, spot: Spot, direction: Point, isShifted: boolean, cells: number): void {
    const { editor } = this.#host;
    const { scene } = shown.contents.world;
    const letter = letterOf(shown.choice);
    if (scene.grid) {
      if (isShifted && letter && !editor.running) {
        editor.begin(brush(scene, spot, letter, shown.choice.shape));
        this.#isDrawing = true;
      }
      this.#goTo(shown, cellTowards(scene.grid, spot.node, direction, cells));
    } else if (isShifted && shown.choice.tool !== "pick" && !editor.running) {
      const reach = (16 * cells) / shown.frame.scale;
      const [x, y] = spot.point;
      this.#goTo(shown, spot.node, -1, "Moved. ");
      editor.commit(moveNode(scene, spot.node, [x + direction[0] * reach, y + direction[1] * reach]));
    } else this.#goTo(shown, nodeTowards(scene.graph, spot.node, direction));
  }

  /** Enter: what a click would do, or the next end of a line, rectangle or edge. */
  #use(shown: ShownMap, spot: Spot): void {
    const { editor } = this.#host;
    const { choice } = shown;
    const { scene } = choice.world;
    const letter = letterOf(choice);
    const wasRunning = editor.running !== null;
    this.#goTo(shown, spot.node, spot.edge);
    if (wasRunning) editor.finish();
    else if (scene.graph && choice.tool === "node") this.#addNode(shown, scene, spot);
    else if (scene.graph && choice.tool === "edge" && spot.edge < 0) this.#connect(shown, scene, spot);
    else if (scene.grid && letter && choice.shape !== "freehand") {
      editor.begin(brush(scene, spot, letter, choice.shape));
      this.#goTo(shown, spot.node, -1, `Move to the other end of the ${choice.shape}, and press Enter. `);
    } else {
      const stroke = () => scene.grid && letter && { scene: brush(scene, spot, letter, "freehand").to(spot) };
      const isDone =
        editor.carryOut(editor.attempt(stroke) || null) ||
        editor.carryOut(editor.attempt(() => tapAt(choice, spot)));
      if (!isDone) this.#host.pick(spot.node);
    }
  }

  #addNode(shown: ShownMap, scene: GraphScene, spot: Spot): void {
    const { editor } = this.#host;
    const next = editor.attempt(() => addNode(scene, freePointNear(scene, spot.node)));
    if (!next) return;
    this.#goTo(shown, newNodeIndex(scene), -1, "Added ");
    editor.commit(next);
  }

  #connect(shown: ShownMap, scene: GraphScene, spot: Spot): void {
    if (spot.node < 0) return;
    this.#host.editor.begin(connect(scene, spot));
    this.#goTo(shown, spot.node, -1, "Move to the other node, and press Enter. ");
  }

  /** The keys that only look, and so work on a locked map too. */
  #browse(shown: ShownMap, spot: Spot, key: string): boolean {
    const { world, overlay } = shown.contents;
    const { graph } = world.scene;
    if (spot.node < 0) return false;
    if (key === "j" && !overlay?.hideNumbers) this.#host.emit("map-jump", spot.node);
    else if (graph && key === "e") this.#goTo(shown, spot.node, nextEdge(graph, spot.node, spot.edge));
    else if (graph && (key === "pageup" || key === "pagedown")) {
      this.#goTo(shown, (spot.node + world.nodeCount + (key === "pageup" ? -1 : 1)) % world.nodeCount);
    } else return false;
    return true;
  }

  #edit(shown: ShownMap, spot: Spot, key: string, isShifted: boolean): boolean {
    const { editor } = this.#host;
    const { world, tool } = shown.choice;
    const { scene } = world;
    const part = partAt(spot);
    if (tool === "pick") return false;
    if (editor.running) {
      if (key === "c") this.#use(shown, spot);
      return key === "c";
    }
    if (scene.graph && key === "n") this.#addNode(shown, scene, spot);
    else if (!part) return false;
    else if (key === "s" || key === "g") {
      this.#goTo(shown, spot.node);
      editor.attempt(() =>
        editor.commit(placeEnd(world, spot.node, key === "s" ? "start" : isShifted ? "add-goal" : "goal")),
      );
    } else if (key === "delete" || key === "backspace") {
      this.#goTo(shown, spot.node, -1, scene.graph ? "Deleted. " : "");
      editor.commit(eraseAt(world, spot));
    } else if (!scene.graph) return false;
    else if (key === "c") this.#connect(shown, scene, spot);
    else if (key === "f2") editor.openForm(part);
    else if (key === "h") editor.openForm({ kind: "node", index: spot.node, field: "h" });
    else if (key === "r" && spot.edge >= 0) {
      this.#goTo(shown, spot.node, spot.edge);
      editor.attempt(() => editor.commit(reverseEdge(scene, spot.edge)));
    } else return false;
    return true;
  }
}
