import type { NodeIndex } from "../../engine/contract.ts";
import type { Coordinates } from "../../explain/format.ts";
import type { Frame } from "../frame.ts";
import type { MapContents, MapEvents } from "../types.ts";
import type { Viewport } from "../viewport.ts";
import type { Editor } from "./editor.ts";
import type { ToolChoice } from "./gestures.ts";

/** The nodes that the user is attending to. -1 is none. */
export interface Attention {
  hovered: NodeIndex;
  /** Tapped, so that its card stays. */
  pinned: NodeIndex;
  cursor: NodeIndex;
  /** One of the cursor's edges. */
  edge: number;
  /** The cursor shows from a key press until the pointer is used or the focus leaves. */
  showsCursor: boolean;
}

/** The map as it is now. */
export interface ShownMap {
  contents: MapContents;
  frame: Frame;
  /** Its tool is `pick` while the map is locked, since that one never edits. */
  choice: ToolChoice;
  coordinates: Coordinates;
  isGuest: boolean;
}

/** What the pointer and the keyboard may see and do of a map view. */
export interface InputHost {
  readonly canvas: HTMLCanvasElement;
  readonly viewport: Viewport;
  readonly editor: Editor;
  readonly attention: Readonly<Attention>;
  /** `null` until there is a map and room to show it. */
  shown(): ShownMap | null;
  attend(change: Partial<Attention>): void;
  pick(node: NodeIndex): void;
  fit(): void;
  emit(type: Exclude<keyof MapEvents, "map-edit" | "map-camera">, node: NodeIndex): void;
  /** Tells a screen reader, once the map shows the result of what was just done. */
  say(words: (shown: ShownMap) => string): void;
}
