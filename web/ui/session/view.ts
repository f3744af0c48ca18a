import type { BrushShape, Coordinates, Layers, Overlay, Tool } from "../../canvas/types.ts";
import type { NodeIndex } from "../../engine/contract.ts";
import { isKind } from "../../kinds/index.ts";
import { pageOf, suitsTool } from "../../kinds/pages.ts";
import type { Pasted } from "../../scene/link-view.ts";
import type { FileContent, Reading, ReadOptions } from "../../scene/reading.ts";
import type { Scenario } from "../../scene/scenarios.ts";
import { type Algorithm, algorithms, type Scene } from "../../scene/types.ts";

export type Theme = "auto" | "light" | "dark";

/** The file that the map came from, kept so that it can be read another way. */
export interface Origin {
  content: FileContent;
  options: ReadOptions;
  reading: Reading;
}

/** How the scene is shown and handled. None of it changes a trace. */
export interface View {
  /** Embedded in another's page, whose address, storage, keys and scrolling it leaves alone. */
  guest: boolean;
  /** The names of the panels to show. `null` is all on the full page, and a few in a guest. */
  panels: readonly string[] | null;
  /** The algorithms on offer. */
  algorithms: readonly Algorithm[];
  theme: Theme;
  dialog: "help" | "new" | "maps" | { file: Omit<Origin, "reading"> } | { picture: File } | null;
  origin: Origin | null;
  /** The rows of a `.scen` file opened beside the map. */
  scenarios: readonly Scenario[] | null;
  /** What is in the fields of Check my work. */
  work: Pasted;
  /** The id of the chosen view. */
  tab: string;
  /** What is in the map's place. */
  picture: "map" | "tree";
  /** On a phone, the view at which the sheet of tabs is down. Going to any other raises it. */
  sheetDownAt: string | null;
  /** Only the map and the sentence are on show, for a projector. */
  presenting: boolean;
  tool: Tool;
  shape: BrushShape;
  /** The letter that the terrain tool paints. */
  terrain: string;
  layers: Layers;
  coordinates: Coordinates;
  /** The map cannot be edited. */
  locked: boolean;
  /** Draws the cheapest path beside a dearer one. */
  showCheapest: boolean;
  /** Whoever sets these three also clears them. */
  overlay: Overlay | null;
  /** Takes every click, tap and Enter on the map, in place of the tool. */
  picker: ((node: NodeIndex) => void) | null;
  /** Hides the frontier's order, the verdict and the playback controls, which would give an answer away. */
  concealed: boolean;
}

export const firstView: View = {
  guest: true,
  panels: null,
  algorithms,
  theme: "auto",
  dialog: null,
  origin: null,
  scenarios: null,
  work: {},
  tab: "steps",
  picture: "map",
  sheetDownAt: "steps",
  presenting: false,
  tool: "wall",
  shape: "freehand",
  terrain: "5",
  layers: {},
  coordinates: "xy",
  locked: false,
  showCheapest: false,
  overlay: null,
  picker: null,
  concealed: false,
};

/** The tool and the terrain letter, changed where the scene has no use for them. */
export function toolsFor(scene: Scene, { tool, terrain }: View): Pick<View, "tool" | "terrain"> {
  const isDefined = isKind(scene, "grid") && scene.grid.costs?.[terrain] !== undefined;
  return {
    tool: suitsTool(scene, tool) ? tool : (pageOf(scene).tools[0]?.value ?? tool),
    terrain: /[1-9]/.test(terrain) || isDefined ? terrain : firstView.terrain,
  };
}

/** A message over the map. */
export interface Notice {
  text: string;
  /** A warning stays until it is dismissed, and the rest go with the next thing that the user does. The default is `muted`. */
  tone?: "good" | "warning" | "bad" | "muted";
  actions?: readonly { label: string; act(): void }[];
}
