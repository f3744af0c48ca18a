import { nounOf } from "../kinds/index.ts";
import { pageOf } from "../kinds/pages.ts";
import type { Scene } from "../scene/types.ts";
import type { BrushShape, Tool } from "./types.ts";

/** One line that says what the pointer does. */
export function toolHint(scene: Scene, tool: Tool, shape: BrushShape, locked: boolean): string {
  const place = nounOf(scene);
  if (tool === "pick") return `Choose a ${place}.`;
  if (locked) return `Point at a ${place} to see its numbers.`;
  if (tool === "start") return `Click a ${place} to start there.`;
  if (tool === "goal") return `Click a ${place} to make it the goal.`;
  if (tool === "add-goal") return `Click a ${place} to add or remove a goal.`;
  return pageOf(scene).hint(tool, shape) ?? "Drag to pan. Drag S or a goal to move it.";
}
