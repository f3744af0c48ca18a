// Mouse, pen and touch. A press that no tool claims is left to pan the view.

import { inputOf } from "../../kinds/pages.ts";
import { clamp, distance, type Point } from "../frame.ts";
import { dragAt, type Gesture, type Spot, tapAt } from "./gestures.ts";
import type { InputHost, ShownMap } from "./input-host.ts";
import { listenForPanning } from "./panning.ts";
import { spotAt } from "./spots.ts";

interface Press {
  id: number;
  pixel: Point;
  time: number;
  spot: Spot;
  gesture: Gesture | null;
  hasBegun: boolean;
  hasMoved: boolean;
}

/** A finger that rests this many milliseconds inspects a node, whatever the tool. */
const longPress = 500;

export class PointerInput {
  readonly #host: InputHost;
  #press: Press | null = null;
  #wasTap = false;

  constructor(host: InputHost) {
    this.#host = host;
    const { canvas } = host;
    canvas.addEventListener("pointerdown", (event) => this.#down(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("pointerup", (event) => this.#up(event));
    canvas.addEventListener("pointercancel", () => this.#abandon());
    canvas.addEventListener("lostpointercapture", (event) => this.#release(event));
    canvas.addEventListener("pointerleave", () => host.attend({ hovered: -1 }));
    canvas.addEventListener("contextmenu", (event) => this.#menu(event));
    canvas.addEventListener("touchstart", (event) => this.#holdPage(event), { passive: false });
    listenForPanning(host, () => this.#isFree);
    // The mouse events that follow a tap would take the focus from a form that it opened.
    canvas.addEventListener(
      "touchend",
      (event) => this.#wasTap && event.cancelable && event.preventDefault(),
    );
  }

  /** False while a press belongs to a tool, or may yet be a tap. */
  get #isFree(): boolean {
    return !this.#press || (this.#press.hasMoved && !this.#press.gesture);
  }

  #spotOf(shown: ShownMap, event: PointerEvent | MouseEvent, gesture?: Gesture): Spot {
    const { frame, contents } = shown;
    const [x, y] = this.#host.viewport.pixelOf(event);
    // What is carried stays in sight. A brush must not, or it would paint along the frame.
    const isCarried = gesture && gesture.kind !== "brush";
    const pixel: Point = isCarried ? [clamp(x, 1, frame.width - 1), clamp(y, 1, frame.height - 1)] : [x, y];
    return spotAt(contents, frame, pixel, "pointerType" in event && event.pointerType === "touch" ? 8 : 0);
  }

  /** The gesture that a press here would begin. */
  #gestureAt(shown: ShownMap, spot: Spot): Gesture | null {
    return dragAt(inputOf(shown.choice.world.scene), shown, spot);
  }

  #down(event: PointerEvent): void {
    const { editor, viewport, canvas } = this.#host;
    const shown = this.#host.shown();
    this.#wasTap = false;
    if (!event.isPrimary) this.#abandon();
    if (!shown || !event.isPrimary || event.button !== 0) return;
    this.#host.attend({ showsCursor: false });
    const spot = this.#spotOf(shown, event);
    const gesture = event.shiftKey || editor.running ? null : this.#gestureAt(shown, spot);
    const pixel = viewport.pixelOf(event);
    const press = { id: event.pointerId, pixel, time: event.timeStamp, spot, gesture, hasBegun: false };
    // A press on nothing that closes a form is no tap.
    this.#press = { ...press, hasMoved: editor.form !== null && spot.node < 0 && spot.edge < 0 };
    if (editor.form) canvas.focus({ preventScroll: true });
    // A finger may yet turn out to be half of a pinch, or to scroll the page.
    if (gesture?.kind === "brush" && event.pointerType !== "touch") this.#begin(this.#press);
  }

  #begin(press: Press): void {
    if (!press.gesture || press.hasBegun) return;
    // Made again, since a form that the press closed may have changed the scene.
    const shown = this.#host.shown();
    press.gesture = shown && this.#gestureAt(shown, press.spot);
    if (!press.gesture) return;
    press.hasBegun = true;
    this.#host.attend({ hovered: -1, pinned: -1 });
    this.#host.editor.begin(press.gesture);
    if (press.gesture.kind === "brush") this.#host.editor.move([press.spot]);
  }

  #move(event: PointerEvent): void {
    const { editor, viewport } = this.#host;
    const [shown, press] = [this.#host.shown(), this.#press];
    if (!shown) return;
    if (press?.id !== event.pointerId) {
      if (event.pointerType !== "touch" && event.buttons === 0) this.#hover(shown, event);
      return;
    }
    const isTouch = event.pointerType === "touch";
    if (!isTouch && event.buttons === 0) this.#release(event);
    if (!this.#press) return;
    const pixel = viewport.pixelOf(event);
    // A slip inside a node must not be taken for a loop.
    const slip = press.gesture?.kind === "edge" ? 24 : isTouch ? 10 : 4;
    if (!press.hasMoved && distance(pixel, press.pixel) > slip) {
      press.hasMoved = true;
      const isUpright = Math.abs(pixel[1] - press.pixel[1]) > Math.abs(pixel[0] - press.pixel[0]);
      if (isTouch && shown.isGuest && isUpright && press.gesture?.kind === "brush") press.gesture = null;
      this.#begin(press);
    }
    if (!press.gesture || !press.hasBegun) return;
    const { gesture } = press;
    const passed = gesture.kind === "brush" ? (event.getCoalescedEvents?.() ?? []) : [];
    editor.move([...passed, event].map((step) => this.#spotOf(shown, step, gesture)));
  }

  #hover(shown: ShownMap, event: PointerEvent): void {
    const { editor, canvas } = this.#host;
    const spot = this.#spotOf(shown, event);
    if (editor.running?.gesture.kind === "edge") editor.move([spot]);
    this.#host.attend({ hovered: spot.node, showsCursor: false });
    const kind = this.#gestureAt(shown, spot)?.kind;
    const { tool } = shown.choice;
    const isTarget = tool !== "pan" && (spot.node >= 0 || (spot.edge >= 0 && tool !== "pick"));
    if (kind === "end" || kind === "node") canvas.style.cursor = "move";
    else if (kind || (tool === "node" && !isTarget)) canvas.style.cursor = "crosshair";
    else canvas.style.cursor = isTarget ? "pointer" : "grab";
  }

  #up(event: PointerEvent): void {
    const { editor, canvas } = this.#host;
    const [shown, press] = [this.#host.shown(), this.#press];
    if (!shown || press?.id !== event.pointerId) return;
    this.#press = null;
    const { spot } = press;
    const wasCancelled = press.hasBegun && !editor.running;
    if (press.hasMoved || wasCancelled) {
      if (press.hasBegun) editor.finish();
      return;
    }
    this.#wasTap = true;
    canvas.focus({ preventScroll: true });
    this.#host.attend({
      cursor: spot.node >= 0 ? spot.node : this.#host.attention.cursor,
      edge: -1,
      showsCursor: false,
    });
    if (event.pointerType === "touch" && event.timeStamp - press.time > longPress) {
      this.#host.pick(spot.node);
      return;
    }
    const wasHeld = editor.running !== null && !press.hasBegun;
    // A second tap on the same node, as in a double click, lets go of an edge and makes no loop.
    if (wasHeld && editor.running?.gesture.kind === "edge" && editor.running.gesture.from.node === spot.node)
      editor.cancel();
    else if (wasHeld) editor.move([spot]);
    else if (press.gesture?.kind === "brush") this.#begin(press);
    if (editor.finish() || wasHeld) return;
    const input = inputOf(shown.choice.world.scene);
    if (!editor.carryOut(editor.attempt(() => tapAt(input, shown.choice, spot)))) this.#host.pick(spot.node);
  }

  /** Keeps what was drawn when the button went up where it could not be seen to. */
  #release({ pointerId }: PointerEvent): void {
    if (this.#press?.id !== pointerId) return;
    if (this.#press.hasBegun) this.#host.editor.finish();
    this.#press = null;
  }

  #abandon(): void {
    if (this.#press?.hasBegun) this.#host.editor.cancel();
    this.#press = null;
  }

  #menu(event: MouseEvent): void {
    const shown = this.#host.shown();
    const node = shown ? this.#spotOf(shown, event).node : -1;
    if (node < 0) return;
    event.preventDefault();
    if (!this.#press) this.#host.attend({ pinned: node });
  }

  /** In a guest, an upright swipe scrolls the page unless it starts on something to carry. */
  #holdPage(event: TouchEvent): void {
    const kind = this.#press?.gesture?.kind;
    if (kind && kind !== "brush" && event.cancelable) event.preventDefault();
  }
}
