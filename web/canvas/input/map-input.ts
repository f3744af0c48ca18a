// What the pointer and the keys do to one map. Each kind of world makes its own.
import type { TemplateResult } from "lit";
import type { NodeIndex } from "../../engine/contract.ts";
import type { Place, Scene } from "../../scene/types.ts";
import type { Frame, Point } from "../frame.ts";
import type { Painting } from "../paint/painting.ts";
import type { MapContents } from "../types.ts";
import type { Editor } from "./editor.ts";
import type { Gesture, NodeOrEdge, Outcome, Spot, ToolChoice } from "./gestures.ts";
import type { ShownMap } from "./input-host.ts";

/** The keyboard's cursor, as one key finds it. */
export interface KeyCursor {
  shown: ShownMap;
  spot: Spot;
  editor: Editor;
  /** Moves the cursor, and says `before` and what is there once any edit has been made. */
  goTo(node: NodeIndex, edge?: number, before?: string): void;
  /** Begins a gesture that ends when Shift is let go. */
  beginStroke(gesture: Gesture): void;
}

export interface FormHost {
  /** Takes the edited scene, or `null` to cancel, and whether the focus should go back to the map. */
  close(scene: Scene | null, returnsFocus: boolean): void;
  refuse(message: string): void;
}

/** The tools that pan, pick and place the ends are the same for all kinds, and do not come here. */
export interface MapInput {
  /** How far from the middle of an end's badge a press still takes hold of it. `slack` is a finger's extra reach. */
  badgeReach(radius: number, slack: number, end: NodeIndex, pressed: NodeIndex): number;
  /** The edge within `reach` of a pixel, or -1. */
  edgeAt?(frame: Frame, contents: MapContents, pixel: Point, reach: number): number;
  /** The node that a tap is meant for, or -1. */
  tappedNode(spot: Spot): NodeIndex;
  /** Where an end that is put on the spot's node goes. `undefined` on a wall. */
  endPlace(spot: Spot): Place | undefined;
  /** True if a drag with this tool paints, wherever it begins. */
  paints?(choice: Pick<ToolChoice, "tool" | "terrain">): boolean;
  /** For a drag that begins on a node. `null` leaves it to pan the view. */
  drag(shown: ShownMap, spot: Spot): Gesture | null;
  /** For a tap that no drag has made anything of. `null` leaves it to pick the node. */
  tap(choice: ToolChoice, spot: Spot): Outcome | null;

  /** An arrow key. `steps` is more than 1 with Ctrl. */
  pressArrow(cursor: KeyCursor, direction: Point, steps: number, isShifted: boolean): void;
  /** True if Enter did something other than what a tap does. */
  pressEnter(cursor: KeyCursor): boolean;
  /** True if the key, in lower case, is one that only looks, and so works on a locked map too. */
  pressToBrowse?(cursor: KeyCursor, key: string): boolean;
  /** True if the key, in lower case, is one that edits. */
  pressToEdit(cursor: KeyCursor, key: string): boolean;
  /** What to say where the cursor is not on a node. */
  describeCursor?(node: NodeIndex, edge: number): string | undefined;

  /** Paints what shows only while editing. `edge` is the chosen one, or -1. */
  paintAids?(painting: Painting, running: Editor["running"], edge: number): void;
  /** The form that an `Outcome` opened, and the pixel that it belongs beside. */
  form?(shown: ShownMap, target: NodeOrEdge, host: FormHost): { template: TemplateResult; anchor: Point };
}
