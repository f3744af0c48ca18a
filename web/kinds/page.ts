// How a kind of world is edited in the page.
import type { TemplateResult } from "lit";
import type { MapInput } from "../canvas/input/map-input.ts";
import type { MapKey } from "../canvas/keys.ts";
import type { BrushShape, Tool } from "../canvas/types.ts";
import type { World } from "../engine/contract.ts";
import type { Scene } from "../scene/types.ts";
import type { Choice } from "../ui/kit/controls.ts";
import type { Session } from "../ui/session.ts";

export interface KindPage<S extends Scene = Scene> {
  /** Its own tools, in the order of their number keys. The first is the one to begin with. */
  tools: readonly Choice<Tool>[];
  /** One line that says what one of those tools does. */
  hint(tool: Tool, shape: BrushShape): string | undefined;
  /** More entries for the menu of tools. */
  toolOptions?(session: Session, scene: S): TemplateResult;
  /** Its own keys, for the help sheet. */
  keys: { moving: readonly MapKey[]; editing: readonly MapKey[] };
  /** What the pointer and those keys do. */
  input(scene: S): MapInput;
  /** Its fields in the Map section of the settings. */
  mapFields(session: Session, scene: S): TemplateResult;
  /** True if the map's frame need be no taller than the map. */
  isSnug?(world: World): boolean;
}
