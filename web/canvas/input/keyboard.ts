// A cursor that does by keys all that the pointer does. `mapKeysOf` lists the keys.

import type { NodeIndex } from "../../engine/contract.ts";
import { boardOf } from "../../kinds/outputs.ts";
import { inputOf } from "../../kinds/pages.ts";
import { factsOf, spoken } from "../describe.ts";
import type { Point } from "../frame.ts";
import { landmarksOf } from "../paint/landmarks.ts";
import { endsOf } from "../paint/painting.ts";
import { dragLandmark, placeEnd, tapAt } from "./gestures.ts";
import type { InputHost, ShownMap } from "./input-host.ts";
import type { KeyCursor, MapInput } from "./map-input.ts";
import { spotOn } from "./spots.ts";

const arrows: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const zooms: Record<string, number> = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 };

export class KeyboardInput {
  readonly #host: InputHost;
  /** Shift is held, and the arrows are drawing one stroke. */
  #isDrawing = false;

  constructor(host: InputHost) {
    this.#host = host;
    const { canvas } = host;
    canvas.addEventListener("keydown", (event) => {
      const shown = host.shown();
      if (!shown || event.altKey || !this.#press(shown, event)) return;
      event.preventDefault();
      event.stopPropagation();
    });
    canvas.addEventListener("keyup", ({ key }) => key === "Shift" && this.#endStroke());
    canvas.addEventListener("focus", () => {
      const shown = host.shown();
      if (shown && canvas.matches(":focus-visible"))
        this.#goTo(shown, this.#node(shown), host.attention.edge);
    });
    canvas.addEventListener("blur", () => {
      this.#endStroke();
      if (!host.attention.showsCursor) return;
      host.editor.cancel();
      host.emit("map-cursor", -1);
      host.attend({ showsCursor: false });
    });
  }

  /** The cursor's node. It begins on the start. -1 only in a map with no nodes. */
  #node({ contents }: ShownMap): NodeIndex {
    const { cursor } = this.#host.attention;
    return Math.min(cursor >= 0 ? cursor : Math.max(0, endsOf(contents).start), contents.world.nodeCount - 1);
  }

  #keyCursor(shown: ShownMap): KeyCursor {
    const { editor, attention } = this.#host;
    return {
      shown,
      editor,
      spot: spotOn(shown.contents, shown.frame, this.#node(shown), attention.edge),
      goTo: (node, edge, before) => this.#goTo(shown, node, edge, before),
      beginStroke: (gesture) => {
        editor.begin(gesture);
        this.#isDrawing = true;
      },
    };
  }

  /** Moves the cursor, and says what is there once any edit has been made. */
  #goTo({ contents, frame }: ShownMap, cursor: NodeIndex, edge = -1, before = ""): void {
    const host = this.#host;
    if (cursor !== host.attention.cursor || !host.attention.showsCursor) host.emit("map-cursor", cursor);
    host.attend({ cursor, edge, showsCursor: true, pinned: -1 });
    if (cursor >= 0 && cursor < contents.world.nodeCount) {
      host.editor.move([spotOn(contents, frame, cursor, -1)]);
    }
    host.say((shown) => {
      const { world } = shown.contents;
      const node = this.#node(shown);
      if (node >= 0) {
        const stage = boardOf(world.scene).stage(shown.frame, shown.contents);
        host.viewport.reveal(stage.pointOf(node), stage.radius + 44);
      }
      const words = inputOf(world.scene).describeCursor?.(node, edge);
      return before + (words ?? spoken(factsOf(shown.contents, node, shown.coordinates)));
    });
  }

  #endStroke(): void {
    if (this.#isDrawing) this.#host.editor.finish();
    this.#isDrawing = false;
  }

  /** True if the key was the map's. */
  #press(shown: ShownMap, event: KeyboardEvent): boolean {
    const host = this.#host;
    const { editor } = host;
    const { key, shiftKey } = event;
    const input = inputOf(shown.choice.world.scene);
    const cursor = this.#keyCursor(shown);
    const { spot } = cursor;
    const hasControl = event.ctrlKey || event.metaKey;
    if (key in arrows) {
      if (spot.node >= 0) input.pressArrow(cursor, arrows[key], hasControl ? 10 : 1, shiftKey);
      return true;
    }
    if (hasControl) return false;
    if (key === "Escape") {
      const isBusy = editor.running !== null || host.attention.pinned >= 0 || spot.edge >= 0;
      editor.cancel();
      host.attend({ pinned: -1, edge: -1 });
      return isBusy;
    }
    if (key in zooms) {
      const { contents, frame } = shown;
      const isAimed = host.attention.showsCursor && spot.node >= 0;
      const pixel = isAimed
        ? boardOf(contents.world.scene).stage(frame, contents).pointOf(spot.node)
        : undefined;
      host.viewport.zoomBy(zooms[key], pixel);
    } else if (key === "0") host.fit();
    else if (key === "Enter") this.#use(input, cursor);
    else {
      const name = key === "Backspace" ? "delete" : key.toLowerCase();
      return this.#browse(input, cursor, name) || this.#edit(input, cursor, name, shiftKey);
    }
    return true;
  }

  /** Enter: what a click would do, or the end of the gesture under way. */
  #use(input: MapInput, cursor: KeyCursor): void {
    const { shown, spot, editor, goTo } = cursor;
    const wasRunning = editor.running !== null;
    goTo(spot.node, spot.edge);
    if (wasRunning) editor.finish();
    else if (
      !input.pressEnter(cursor) &&
      !editor.carryOut(editor.attempt(() => tapAt(input, shown.choice, spot)))
    ) {
      this.#host.pick(spot.node);
    }
  }

  /** The keys that only look, and so work on a locked map too. */
  #browse(input: MapInput, cursor: KeyCursor, key: string): boolean {
    const { shown, spot } = cursor;
    if (spot.node < 0) return false;
    if (key !== "j" || shown.contents.overlay?.hideNumbers)
      return input.pressToBrowse?.(cursor, key) ?? false;
    this.#host.emit("map-jump", spot.node);
    return true;
  }

  #edit(input: MapInput, cursor: KeyCursor, key: string, isShifted: boolean): boolean {
    const { shown, spot, editor, goTo } = cursor;
    const { world, tool } = shown.choice;
    if (tool === "pick") return false;
    if (editor.running) {
      if (key === "c") this.#use(input, cursor);
      return key === "c";
    }
    const landmarks = landmarksOf(shown.contents);
    if (key === "l" && landmarks.length > 0) {
      const index = landmarks.indexOf(spot.node);
      if (index < 0 || isShifted) goTo(landmarks[(index + 1) % landmarks.length]);
      else {
        editor.begin(dragLandmark(input, shown, spot, index));
        goTo(spot.node, -1, "Move the landmark, and press Enter. ");
      }
      return true;
    }
    if (spot.node < 0 || (key !== "s" && key !== "g")) return input.pressToEdit(cursor, key);
    goTo(spot.node);
    const end = key === "s" ? "start" : isShifted ? "add-goal" : "goal";
    editor.attempt(() => editor.commit(placeEnd(input, world.scene, spot, end)));
    return true;
  }
}
