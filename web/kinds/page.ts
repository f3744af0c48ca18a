// How a kind of world is edited in the page.
import type { TemplateResult } from "lit";
import type { MapInput } from "../canvas/input/map-input.ts";
import type { MapKey } from "../canvas/keys.ts";
import type { BrushShape, Tool } from "../canvas/types.ts";
import type { Plan, Timeline, World } from "../engine/contract.ts";
import type { Scene } from "../scene/types.ts";
import type { WayOut } from "../ui/frame/ways-out.ts";
import type { Choice } from "../ui/kit/controls.ts";
import type { Session } from "../ui/session.ts";

export interface KindPage<S extends Scene = Scene> {
  /** Its own tools, in the order of their number keys. The first is the one to begin with. */
  tools: readonly Choice<Tool>[];
  /** One line that says what one of those tools does. */
  hint(tool: Tool, shape: BrushShape): string | undefined;
  /** More entries for the menu of tools. */
  toolOptions?(session: Session, scene: S): TemplateResult;
  /** For a kind with no tools: what the toolbar has in their place. */
  toolbar?(session: Session): TemplateResult;
  /** In place of the usual fields for the start and the goals. */
  endFields?(session: Session): unknown;
  /** What lies over the search tree. */
  treeCard?(session: Session, timeline: Timeline): unknown;
  /** In place of the Heuristic tab's formula, paints and experiments, round the audit's verdicts. */
  heuristicLab?(session: Session, verdicts: TemplateResult): TemplateResult;
  /** What to try once a search has stopped at its limit. */
  limitAdvice?(session: Session, plan: Plan, index: number): WayOut[];
  /** Edits that would end what `whyHopeless` tells. */
  hopeAdvice?(session: Session): WayOut[];
  /** Its own keys, for the help sheet. */
  keys: { moving: readonly MapKey[]; editing: readonly MapKey[] };
  /** What the pointer and those keys do. */
  input(scene: S): MapInput;
  /** Its fields in the Map section of the settings. */
  mapFields(session: Session, scene: S): unknown;
  /** True if the map's frame need be no taller than the map. */
  isSnug?(world: World): boolean;
}
