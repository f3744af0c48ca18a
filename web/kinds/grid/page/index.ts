import { html, type TemplateResult } from "lit";
import { BrickWall, Brush, Eraser, Mountain, RectangleHorizontal, Slash } from "lucide";
import type { BrushShape, Tool } from "../../../canvas/types.ts";
import type { Grid, GridScene } from "../../../scene/types.ts";
import { type Choice, selectField } from "../../../ui/kit/controls.ts";
import { menuItem } from "../../../ui/kit/menu.ts";
import type { Session } from "../../../ui/session.ts";
import type { KindPage } from "../../page.ts";
import { gridFields } from "./fields.ts";
import { gridInput } from "./input.ts";

const tools: readonly Choice<Tool>[] = [
  { value: "wall", label: "Wall", icon: BrickWall },
  { value: "terrain", label: "Terrain", icon: Mountain },
  { value: "erase", label: "Erase", icon: Eraser },
];
const shapes: readonly Choice<BrushShape>[] = [
  { value: "freehand", label: "Freehand", icon: Brush },
  { value: "line", label: "Line", icon: Slash },
  { value: "rectangle", label: "Rectangle", icon: RectangleHorizontal },
];
const strokes: Record<BrushShape, string> = { freehand: "", line: " a line", rectangle: " a rectangle" };

/** A grid this small is seldom zoomed. */
const snugCells = 2500;

function terrainChoices({ costs = {} }: Grid): Choice<string>[] {
  return [
    ...[..."23456789"].map((digit) => ({ value: digit, label: digit })),
    ...Object.entries(costs).map(([letter, cost]) => ({ value: letter, label: `${cost} (${letter})` })),
  ];
}

function brushOptions(session: Session, { grid }: GridScene): TemplateResult {
  const { shape, terrain, tool } = session.view;
  const brush = tools.some(({ value }) => value === tool) ? tool : "wall";
  return html`<hr><h3>Brush</h3>
    ${shapes.map((choice) =>
      menuItem({ ...choice, chosen: choice.value === shape }, () =>
        session.setView({ shape: choice.value, tool: brush }),
      ),
    )}
    ${selectField("Terrain cost", terrainChoices(grid), terrain, (letter) => session.setView({ terrain: letter, tool: "terrain" }))}`;
}

export const gridPage: KindPage<GridScene> = {
  tools,
  hint(tool, shape) {
    if (tool === "erase") return `Drag to erase${strokes[shape]}.`;
    return tool === "wall" || tool === "terrain"
      ? `Drag to draw${strokes[shape]}. Drag S or a goal to move it.`
      : undefined;
  },
  toolOptions: brushOptions,
  keys: {
    moving: [
      { keys: ["Shift + arrow"], action: "Draw while moving" },
      { keys: ["Ctrl + arrow"], action: "Move the cursor ten cells" },
    ],
    editing: [],
  },
  input: gridInput,
  mapFields: gridFields,
  isSnug: ({ nodeCount }) => nodeCount <= snugCells,
};
