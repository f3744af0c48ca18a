// The wheel, a drag that no tool wants, and a pinch. A guest leaves the wheel and one finger to its page.
import { between, clamp, distance, type Point } from "../frame.ts";
import type { InputHost } from "./input-host.ts";

type Panned = Pick<InputHost, "canvas" | "viewport"> & { shown(): { isGuest: boolean } | null };

/** `isFree` tells whether a single pointer's drag is the view's to take. */
export function listenForPanning({ canvas, viewport, shown }: Panned, isFree: () => boolean): void {
  const pressed = new Map<number, Point>();

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button > 1) return;
    if (event.isPrimary) pressed.clear();
    pressed.set(event.pointerId, viewport.pixelOf(event));
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("lostpointercapture", ({ pointerId }) => pressed.delete(pointerId));
  canvas.addEventListener("pointermove", (event) => {
    if (event.buttons === 0) pressed.delete(event.pointerId);
    const from = pressed.get(event.pointerId);
    if (!from) return;
    const to = viewport.pixelOf(event);
    const other = [...pressed.values()].find((pixel) => pixel !== from);
    if (other) {
      const factor = Math.max(1, distance(to, other)) / Math.max(1, distance(from, other));
      viewport.carry(between(from, other, 0.5), between(to, other, 0.5), factor);
    } else if (isFree() && !(event.pointerType === "touch" && shown()?.isGuest)) viewport.carry(from, to, 1);
    else return;
    pressed.set(event.pointerId, to);
  });

  // The middle button and two fingers would otherwise scroll the page.
  canvas.addEventListener("mousedown", (event) => event.button === 1 && event.preventDefault());
  for (const type of ["touchstart", "touchmove"] as const) {
    const keepPinch = (event: TouchEvent): unknown =>
      event.targetTouches.length > 1 && event.cancelable && event.preventDefault();
    canvas.addEventListener(type, keepPinch, { passive: false });
  }

  const turnWheel = (event: WheelEvent): void => {
    // A pinch on a trackpad comes as small turns of the wheel with Ctrl held.
    const isPinch = event.ctrlKey || event.metaKey;
    if (shown()?.isGuest && !isPinch) return;
    const rate = event.deltaMode ? 0.08 : isPinch ? 0.02 : 0.003;
    const before = viewport.frame?.scale;
    viewport.zoomBy(2 ** clamp(-event.deltaY * rate, -0.5, 0.5), viewport.pixelOf(event));
    if (isPinch || viewport.frame?.scale !== before) event.preventDefault();
  };
  canvas.addEventListener("wheel", turnWheel, { passive: false });
}
