import type { Frame } from "../frame.ts";
import { type Font, fontFamily, type Raster, type Shape, type Stroke, type Surface } from "./surface.ts";

/** Without a GPU, one path of thousands of pieces is many times slower than the same pieces in small batches. */
const piecesInBatch = 16;

function contextOf(canvas: HTMLCanvasElement, alpha = true): CanvasRenderingContext2D {
  return canvas.getContext("2d", { alpha }) as CanvasRenderingContext2D;
}

export class CanvasSurface implements Surface {
  readonly #context: CanvasRenderingContext2D;
  readonly #buffer = contextOf(document.createElement("canvas"), false);
  readonly #patterns = new Map<string, CanvasPattern>();
  #ratio = 1;
  #font = "";

  constructor(canvas: HTMLCanvasElement) {
    this.#context = contextOf(canvas);
  }

  /** Call before each picture. */
  begin({ width, height, ratio }: Pick<Frame, "width" | "height" | "ratio">): void {
    const context = this.#context;
    resize(context.canvas, Math.round(width * ratio), Math.round(height * ratio));
    // A frame may end part of the way through a pixel, where one picture would show through the next.
    context.resetTransform();
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    context.lineJoin = "round";
    context.textBaseline = "alphabetic";
    this.#ratio = ratio;
    this.#font = "";
  }

  fill(shape: Shape, colour: string | CanvasPattern): void {
    const context = this.#context;
    context.fillStyle = colour;
    this.#trace(shape, piecesInBatch, () => context.fill(), context.fillRect.bind(context));
  }

  stroke(shape: Shape, { colour, width, alpha = 1, dash = [] }: Stroke): void {
    const context = this.#context;
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.lineCap = !dash[0] && width > 1 ? "round" : "butt";
    context.globalAlpha = alpha;
    context.setLineDash(dash);
    // Wide translucent pieces would darken where batches overlap.
    const batch = alpha < 1 && width > 2 ? Infinity : piecesInBatch;
    this.#trace(shape, batch, () => context.stroke(), context.strokeRect.bind(context));
    context.globalAlpha = 1;
    context.setLineDash([]);
  }

  hatch(shape: Shape, colour: string, gap: number): void {
    const side = Math.round(gap * this.#ratio);
    const key = `${colour} ${side} ${this.#ratio}`;
    let pattern = this.#patterns.get(key);
    if (!pattern) {
      const tile = contextOf(document.createElement("canvas"));
      resize(tile.canvas, side, side);
      for (const shift of [0, side, 2 * side]) {
        tile.moveTo(shift + side, -side);
        tile.lineTo(shift - 2 * side, 2 * side);
      }
      tile.strokeStyle = colour;
      tile.lineWidth = 0.7 * this.#ratio;
      tile.stroke();
      pattern = this.#context.createPattern(tile.canvas, "repeat") as CanvasPattern;
      pattern.setTransform(new DOMMatrix().scale(1 / this.#ratio));
      this.#patterns.set(key, pattern);
    }
    this.fill(shape, pattern);
  }

  text(text: string, x: number, y: number, { size, colour, bold, halo, align, angle }: Font): void {
    const context = this.#context;
    const font = `${bold ? 600 : 400} ${size}px ${fontFamily}`;
    if (font !== this.#font) context.font = this.#font = font;
    context.textAlign = align === "start" ? "left" : align === "end" ? "right" : "center";
    const baseline = y + 0.36 * size;
    if (angle) {
      context.save();
      context.translate(x, y);
      context.rotate(angle);
      context.translate(-x, -y);
    }
    if (halo) {
      context.strokeStyle = halo;
      context.lineWidth = 3.5;
      context.strokeText(text, x, baseline);
    }
    context.fillStyle = colour;
    context.fillText(text, x, baseline);
    if (angle) context.restore();
  }

  raster({ pixels, columns, rows, x, y, width, height }: Raster): void {
    const bytes = new Uint8ClampedArray(pixels.buffer, 0, 4 * columns * rows);
    resize(this.#buffer.canvas, columns, rows);
    this.#buffer.putImageData(new ImageData(bytes, columns, rows), 0, 0);
    // Cells of one pixel beside cells of two would show as stripes.
    const stretch = (width * this.#ratio) / columns;
    this.#context.imageSmoothingEnabled = stretch > 1.01 && stretch < 1.9;
    this.#context.drawImage(this.#buffer.canvas, x, y, width, height);
  }

  #trace(shape: Shape, batch: number, draw: () => void, rect: CanvasRect["fillRect"]): void {
    const context = this.#context;
    let pieces = 0;
    const moveTo = (x: number, y: number): void => {
      if (++pieces % batch === 0) {
        draw();
        context.beginPath();
      }
      context.moveTo(x, y);
    };
    context.beginPath();
    shape({
      moveTo,
      rect,
      lineTo: (x, y) => context.lineTo(x, y),
      circle(x, y, radius) {
        moveTo(x + radius, y);
        context.arc(x, y, radius, 0, 2 * Math.PI);
      },
    });
    draw();
  }
}

/** Setting a canvas's size clears it and takes new memory, even if the size is the same. */
function resize(canvas: HTMLCanvasElement, width: number, height: number): void {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}
