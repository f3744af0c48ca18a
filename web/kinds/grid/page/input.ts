// Drawing on a grid, by pointer and by keys.

import { clamp, type Point } from "../../../canvas/frame.ts";
import type { Gesture, Spot, ToolChoice } from "../../../canvas/input/gestures.ts";
import type { MapInput } from "../../../canvas/input/map-input.ts";
import type { BrushShape } from "../../../canvas/types.ts";
import type { NodeIndex } from "../../../engine/contract.ts";
import { goalsOf, isGoal, samePlace, toggleGoal } from "../../../scene/ends.ts";
import type { Cell, Grid, GridScene, Scene } from "../../../scene/types.ts";
import { isOpen } from "../cells.ts";
import { lineSpans, paint, rectangleSpans } from "../edits.ts";

function cellOf({ point }: Spot): Cell {
  return [Math.floor(point[0]), Math.floor(point[1])];
}

function brush(scene: GridScene, from: Spot, letter: string, shape: BrushShape): Gesture {
  let [painted, last] = [scene, cellOf(from)];
  const to = (spot: Spot): Scene => {
    const cell = cellOf(spot);
    if (shape !== "freehand") {
      if (painted === scene || !samePlace(cell, last)) {
        painted = paint(scene, (shape === "line" ? lineSpans : rectangleSpans)(cellOf(from), cell), letter);
      }
    } else painted = paint(painted, lineSpans(last, cell), letter);
    last = cell;
    return painted;
  };
  return { kind: "brush", from, to, isLive: true };
}

function letterOf({ tool, terrain }: Pick<ToolChoice, "tool" | "terrain">): string | undefined {
  return tool === "wall" ? "#" : tool === "terrain" ? terrain : tool === "erase" ? "." : undefined;
}

function cellTowards({ rows }: Grid, node: NodeIndex, [dx, dy]: Point, cells: number): NodeIndex {
  const width = rows[0].length;
  const y = clamp(Math.floor(node / width) + dy * cells, 0, rows.length - 1);
  return y * width + clamp((node % width) + dx * cells, 0, width - 1);
}

/** A spare goal goes before the ground under it. */
function erase(scene: GridScene, spot: Spot): Scene {
  const cell = cellOf(spot);
  if (isGoal(scene, cell) && goalsOf(scene).length > 1) return toggleGoal(scene, cell);
  return paint(scene, lineSpans(cell, cell), ".");
}

export function gridInput(scene: GridScene): MapInput {
  const { grid } = scene;
  return {
    // An end fills its cell. Much slack would steal the next cell from the brush.
    badgeReach: (radius, slack, end, pressed) =>
      end === pressed ? Infinity : Math.max(radius, Math.min(radius + slack, 14)),
    tappedNode: ({ node }) => node,
    endPlace: (spot) => (isOpen(grid, cellOf(spot)) ? cellOf(spot) : undefined),
    paints: (choice) => letterOf(choice) !== undefined,
    drag({ choice }, spot) {
      const letter = letterOf(choice);
      return letter === undefined ? null : brush(scene, spot, letter, choice.shape);
    },
    tap(choice, spot) {
      const letter = letterOf(choice);
      const [x, y] = cellOf(spot);
      const undoes = letter !== undefined && spot.end < 0 && grid.rows[y]?.[x] === letter;
      return choice.tool === "erase" || undoes ? { scene: erase(scene, spot) } : null;
    },

    pressArrow({ shown: { choice }, spot, editor, goTo, beginStroke }, direction, steps, isShifted) {
      const letter = letterOf(choice);
      if (isShifted && letter && !editor.running) beginStroke(brush(scene, spot, letter, choice.shape));
      goTo(cellTowards(grid, spot.node, direction, steps));
    },
    pressEnter({ shown: { choice }, spot, editor, goTo }) {
      const letter = letterOf(choice);
      if (!letter) return false;
      const stroke = brush(scene, spot, letter, choice.shape);
      if (choice.shape === "freehand")
        return editor.carryOut(editor.attempt(() => ({ scene: stroke.to(spot) })));
      editor.begin(stroke);
      goTo(spot.node, -1, `Move to the other end of the ${choice.shape}, and press Enter. `);
      return true;
    },
    pressToEdit({ spot, editor, goTo }, key) {
      if (key !== "delete") return false;
      goTo(spot.node);
      editor.commit(erase(scene, spot));
      return true;
    },
  };
}
