import { kindOf } from "../kinds/index.ts";
import { pageOf } from "../kinds/pages.ts";
import type { Scene } from "../scene/types.ts";

export interface MapKey {
  keys: readonly string[];
  action: string;
}

/** What the map does with keys while it has the focus. It calls `preventDefault` on those that it uses. */
export function mapKeysOf(scene: Scene): MapKey[] {
  const { moving, editing } = pageOf(scene).keys;
  if (kindOf(scene).makesStates) return [...moving, ...editing];
  return [
    { keys: ["←", "↑", "→", "↓"], action: "Move the cursor" },
    { keys: ["Enter"], action: "Use the tool at the cursor; begin or end a line, rectangle or edge" },
    ...moving,
    { keys: ["S", "G"], action: "Put the start or the goal here" },
    { keys: ["Shift + G"], action: "Add or remove a goal here" },
    { keys: ["Delete"], action: "Erase the cell, node or edge" },
    ...editing,
    { keys: ["Shift + L", "L"], action: "With landmarks: go to the next one; pick it up, until Enter" },
    { keys: ["J"], action: "Jump to the step that expanded this node" },
    { keys: ["+", "−", "0"], action: "Zoom in, zoom out, show the whole map" },
    { keys: ["Esc"], action: "Cancel the line, rectangle or edge" },
  ];
}
