// The canvas's size, and the part of the map that it shows.
import type { Camera, View } from "./camera.ts";
import { clamp, type Frame, frameOf, type Point, type Size, toMap } from "./frame.ts";
import { buttonDepth, type Layout, layoutOf, rim, type Viewable } from "./layout.ts";

interface Owner {
  camera(): Camera;
  board(): Viewable | null;
  isForFingers(): boolean;
  /** Room to keep under the whole map. */
  foot?(): number;
  resized(): void;
  /** The frame has changed, though its size has not. */
  changed(): void;
  moved(): void;
}

const restMilliseconds = 150;

export class Viewport {
  readonly #canvas: HTMLCanvasElement;
  readonly #owner: Owner;
  #size: Size = { width: 0, height: 0 };
  #frame: Frame | null = null;
  #isMoving = false;
  #restTimer = 0;

  constructor(canvas: HTMLCanvasElement, owner: Owner) {
    this.#canvas = canvas;
    this.#owner = owner;
  }

  /** Follows the camera, the canvas's size and the screen's density until the signal. */
  watch(signal: AbortSignal): void {
    this.#owner.camera().addEventListener("change", () => this.#follow(), { signal });
    const observer = new ResizeObserver(([{ contentRect }]) => {
      this.#size = { width: contentRect.width, height: contentRect.height };
      this.#owner.resized();
    });
    observer.observe(this.#canvas);
    signal.addEventListener("abort", () => observer.disconnect());
    const watchDensity = (): void => {
      const changed = (): void => {
        watchDensity();
        this.#owner.resized();
      };
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, {
        once: true,
        signal,
      });
    };
    watchDensity();
  }

  layoutOf(board: Viewable): Layout {
    return layoutOf(board, this.#size, this.#owner.isForFingers(), this.#owner.foot?.());
  }

  /** `null` with no map or no room. The same object for as long as the view is the same. */
  get frame(): Frame | null {
    const board = this.#owner.board();
    if (!board || this.#size.width < 1 || this.#size.height < 1) return null;
    const view = this.#owner.camera().view ?? this.layoutOf(board).whole;
    const next = { ...frameOf(view, this.#size, devicePixelRatio), isMoving: this.#isMoving };
    const isSame = Object.entries(next).every(([key, value]) => this.#frame?.[key as keyof Frame] === value);
    if (!isSame) this.#frame = next;
    return this.#frame;
  }

  /** Also right where the page is scaled by a CSS transform, as slides are. */
  pixelOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    return [((clientX - left) * this.#size.width) / width, ((clientY - top) * this.#size.height) / height];
  }

  /** Zooms about a pixel, or else the middle. */
  zoomBy(factor: number, pixel: Point = [this.#size.width / 2, this.#size.height / 2]): void {
    this.carry(pixel, pixel, factor);
  }

  /** Brings what is at one pixel to another and zooms there, as far as the map stays in sight. */
  carry(from: Point, to: Point, factor: number): void {
    const [frame, board] = [this.frame, this.#owner.board()];
    if (!frame || !board) return;
    const { bounds, isBounded, spacing, widestSpacing } = board;
    const { whole: wholeView, rulers, buttons } = this.layoutOf(board);
    const whole = wholeView.scale;
    const smallest = Math.min(frame.scale, isBounded ? whole : whole / 4);
    const largest = Math.max(frame.scale, 2 * whole, widestSpacing / spacing);
    const scale = clamp(frame.scale * factor, smallest, largest);
    const held = toMap(frame, from);
    const depth = buttonDepth(this.#owner.isForFingers());
    const reserved = buttons === "beside" ? [depth, rim] : [rim, depth];
    // A bounded map stays against the frame's sides, and can be brought clear of the rulers and the buttons.
    // Where it fits, it stays in the middle. Any other map stays within reach of the frame.
    const middle = (axis: 0 | 1, side: number, least: number, most: number): number => {
      const wanted = held[axis] + (side / 2 - to[axis]) / scale;
      if (!isBounded) return clamp(wanted, least - (0.4 * side) / scale, most + (0.4 * side) / scale);
      const first = least + (side / 2 - Math.max(rulers[axis], rim)) / scale;
      const last = most - (side / 2 - reserved[axis]) / scale;
      if (scale <= whole) return axis === 0 ? wholeView.x : wholeView.y;
      return last < first ? (first + last) / 2 : clamp(wanted, first, last);
    };
    const x = middle(0, frame.width, bounds.left, bounds.right);
    this.#look({ x, y: middle(1, frame.height, bounds.top, bounds.bottom), scale });
  }

  /** Pans just far enough to bring a pixel well into view. */
  reveal([x, y]: Point, margin: number): void {
    const within = (at: number, side: number): number =>
      clamp(at, Math.min(margin, side / 2), Math.max(side - margin, side / 2));
    const to: Point = [within(x, this.#size.width), within(y, this.#size.height)];
    if (this.#owner.camera().view && (to[0] !== x || to[1] !== y)) this.carry([x, y], to, 1);
  }

  /** Stops following the map's bounds, so that an edit which changes them does not move the view. */
  hold(): void {
    const board = this.#owner.board();
    if (board && this.frame) this.#owner.camera().view ??= this.layoutOf(board).whole;
  }

  /** A view that changes again before it has come to rest is moving. */
  #follow(): void {
    this.#isMoving = this.#restTimer !== 0 && this.#owner.camera().view !== null;
    clearTimeout(this.#restTimer);
    this.#restTimer = window.setTimeout(() => {
      this.#restTimer = 0;
      if (this.#isMoving) this.#owner.changed();
      this.#isMoving = false;
    }, restMilliseconds);
    this.#owner.changed();
  }

  #look(view: View): void {
    const board = this.#owner.board();
    if (!board) return;
    const { whole } = this.layoutOf(board);
    const offset = Math.hypot(view.x - whole.x, view.y - whole.y) * view.scale;
    this.#owner.camera().view = offset < 0.5 && Math.abs(view.scale / whole.scale - 1) < 1e-6 ? null : view;
    this.#owner.moved();
  }
}
