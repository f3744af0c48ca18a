import { CirclePlus, Eraser, MousePointer2, MoveUpRight } from "lucide";
import type { Tool } from "../../../canvas/types.ts";
import type { GraphScene } from "../../../scene/types.ts";
import { checkbox } from "../../../ui/kit/controls.ts";
import type { KindPage } from "../../page.ts";
import { setDirected } from "../edits.ts";
import { graphInput } from "./input.ts";

const hints: Partial<Record<Tool, string>> = {
  move: "Drag a node. Click a node or a cost to change it.",
  node: "Click to add a node.",
  edge: "Drag from one node to another.",
  erase: "Click a node or an edge to delete it.",
};

export const graphPage: KindPage<GraphScene> = {
  tools: [
    { value: "move", label: "Move", icon: MousePointer2 },
    { value: "node", label: "Node", icon: CirclePlus },
    { value: "edge", label: "Edge", icon: MoveUpRight },
    { value: "erase", label: "Erase", icon: Eraser },
  ],
  hint: (tool) => hints[tool],
  keys: {
    moving: [
      { keys: ["Shift + arrow"], action: "Move the node" },
      { keys: ["Page Up", "Page Down"], action: "Go to the previous or next node" },
    ],
    editing: [
      { keys: ["N"], action: "Add a node" },
      { keys: ["C"], action: "Connect: press on one node, then on the other" },
      { keys: ["E"], action: "Go to the node's next edge" },
      { keys: ["F2"], action: "Type the node's name or the edge's cost" },
      { keys: ["H"], action: "Type the node's h" },
      { keys: ["R"], action: "Reverse the edge" },
    ],
  },
  input: graphInput,
  mapFields: (session, scene) =>
    checkbox("Edges go one way", scene.graph.directed ?? false, (on) =>
      session.attempt(() => session.edit(setDirected(scene, on))),
    ),
};
