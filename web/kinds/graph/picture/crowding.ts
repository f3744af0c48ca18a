import { between, clamp, distance, type Frame, type Point, type Size } from "../../../canvas/frame.ts";
import type { Box } from "../../../canvas/paint/surface.ts";

const square = 3;
/** How many squares beyond the frame are told apart. */
const overhang = 100;
/** What it costs to cover each. Text may cross a line if it must, and other text only as a last resort. */
const weights = { line: 1, outside: 4, solid: 12 };

/** Records what has been drawn where, so that each label can take the emptiest of its possible places. */
export class Crowding {
  readonly #size: Size;
  readonly #columns: number;
  readonly #rows: number;
  readonly #weights: Uint8Array;
  /** The squares move with the map, so that labels stay put while it is panned. */
  readonly #origin: Point;

  constructor({ width, height, x, y }: Frame) {
    this.#size = { width, height };
    this.#columns = Math.ceil(width / square);
    this.#rows = Math.ceil(height / square);
    this.#weights = new Uint8Array(this.#columns * this.#rows);
    this.#origin = [x % square, y % square];
  }

  addLine(points: readonly Point[]): void {
    for (let at = 1; at < points.length; at++) {
      const steps = Math.min(1000, Math.ceil(distance(points[at - 1], points[at]) / square));
      for (let step = 0; step <= steps; step++) {
        const [x, y] = between(points[at - 1], points[at], step / (steps || 1));
        const index = this.#index(this.#column(x), this.#row(y));
        if (index >= 0 && this.#weights[index] < weights.solid) this.#weights[index] += weights.line;
      }
    }
  }

  addBox(box: Box): void {
    this.#each(box, (index) => {
      if (index >= 0) this.#weights[index] = weights.solid;
    });
  }

  /**
   * Takes the emptiest box that the frame does not cut, if any. Earlier ones are preferred.
   * `isClear` is false if it must cover much.
   */
  take(boxes: readonly Box[]): Box & { isClear: boolean } {
    const whole = boxes.filter(
      ({ x, y, width, height }) =>
        x >= 0 && y >= 0 && x + width <= this.#size.width && y + height <= this.#size.height,
    );
    let [best, least, share] = [boxes[0], Infinity, 0];
    for (const [rank, box] of (whole.length > 0 ? whole : boxes).entries()) {
      let [cost, squares] = [rank * 1.5, 0];
      this.#each(box, (index) => {
        cost += index < 0 ? weights.outside : this.#weights[index];
        squares++;
      });
      if (cost < least) [best, least, share] = [box, cost, cost / squares / weights.solid];
    }
    this.addBox(best);
    return { ...best, isClear: share < 0.25 };
  }

  #column(x: number): number {
    return clamp(Math.floor((x - this.#origin[0]) / square), -overhang, this.#columns + overhang);
  }

  #row(y: number): number {
    return clamp(Math.floor((y - this.#origin[1]) / square), -overhang, this.#rows + overhang);
  }

  #index(column: number, row: number): number {
    return column < 0 || row < 0 || column >= this.#columns || row >= this.#rows
      ? -1
      : row * this.#columns + column;
  }

  #each({ x, y, width, height }: Box, visit: (index: number) => void): void {
    const [left, right, bottom] = [this.#column(x), this.#column(x + width), this.#row(y + height)];
    for (let row = this.#row(y); row <= bottom; row++) {
      for (let column = left; column <= right; column++) visit(this.#index(column, row));
    }
  }
}
