import { hexOfPixel } from "./colour.ts";
import type { Font, Raster, Shape, Stroke, Surface } from "./surface.ts";

/** Text as XML can hold it: markup is escaped, and characters that XML forbids become U+FFFD. */
export function escapeXml(text: string): string {
  return text
    .replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "\ufffd")
    .replace(/[&<>"']/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

function short(value: number): number {
  return Math.round(value * 100) / 100;
}

function pathData(shape: Shape): string {
  let data = "";
  shape({
    moveTo: (x, y) => (data += `M${short(x)} ${short(y)}`),
    lineTo: (x, y) => (data += `L${short(x)} ${short(y)}`),
    rect: (x, y, width, height) =>
      (data += `M${short(x)} ${short(y)}h${short(width)}v${short(height)}h${short(-width)}z`),
    circle(x, y, radius) {
      const half = `a${short(radius)} ${short(radius)} 0 1 0`;
      data += `M${short(x - radius)} ${short(y)}${half} ${2 * short(radius)} 0${half} ${-2 * short(radius)} 0`;
    },
  });
  return data;
}

export class SvgSurface implements Surface {
  readonly paysForShades = true;
  readonly #parts: string[] = [];
  readonly #patterns = new Set<string>();

  get markup(): string {
    return this.#parts.join("\n");
  }

  fill(shape: Shape, colour: string): void {
    this.#path(shape, `fill="${colour}"`);
  }

  stroke(shape: Shape, { colour, width, alpha = 1, dash }: Stroke): void {
    const dashes = dash ? ` stroke-dasharray="${dash.map(short).join(" ")}"` : "";
    const ends = `${dashes}${dash?.[0] ? "" : ' stroke-linecap="round"'}`;
    const opacity = alpha < 1 ? ` opacity="${alpha}"` : "";
    this.#path(shape, `fill="none" stroke="${colour}" stroke-width="${short(width)}"${ends}${opacity}`);
  }

  hatch(shape: Shape, colour: string, gap: number): void {
    // The id tells the whole pattern, so that pictures set in one page cannot clash.
    const id = `hatch-${colour.slice(1)}-${gap}`;
    if (!this.#patterns.has(id)) {
      const side = short(gap / Math.SQRT2);
      this.#parts.push(
        `<pattern id="${id}" width="${side}" height="${side}" patternUnits="userSpaceOnUse" ` +
          `patternTransform="rotate(45)"><path d="M1 0v${side}" stroke="${colour}" stroke-width="0.7"/></pattern>`,
      );
      this.#patterns.add(id);
    }
    this.fill(shape, `url(#${id})`);
  }

  text(text: string, x: number, y: number, { size, colour, bold, halo, align, angle }: Font): void {
    const place = `x="${short(x)}" y="${short(y + 0.36 * size)}" font-size="${short(size)}"`;
    const style = `${bold ? ' font-weight="600"' : ""}${align ? ` text-anchor="${align}"` : ""}`;
    const outline = halo ? ` stroke="${halo}" stroke-width="3.5" paint-order="stroke"` : "";
    const turn = angle
      ? ` transform="rotate(${short((angle * 180) / Math.PI)} ${short(x)} ${short(y)})"`
      : "";
    this.#parts.push(`<text ${place}${turn} fill="${colour}"${style}${outline}>${escapeXml(text)}</text>`);
  }

  /** One path for each colour, made of the runs along each row. The commonest colour is a backdrop instead. */
  raster({ pixels, columns, rows, x, y, width, height }: Raster): void {
    const paths = new Map<number, { data: string; x: number; y: number }>();
    for (let row = 0; row < rows; row++) {
      for (let from = 0, to = 0; from < columns; from = to) {
        const pixel = pixels[row * columns + from];
        while (to < columns && pixels[row * columns + to] === pixel) to++;
        const path = paths.get(pixel) ?? { data: "M0 0", x: 0, y: 0 };
        const data = `${path.data}m${from - path.x} ${row - path.y}h${to - from}v1h${from - to}z`;
        paths.set(pixel, { data, x: from, y: row });
      }
    }
    const [[backdrop], ...rest] = [...paths].sort(([, a], [, b]) => b.data.length - a.data.length);
    this.#parts.push(
      `<g transform="matrix(${width / columns} 0 0 ${height / rows} ${short(x)} ${short(y)})" shape-rendering="crispEdges">`,
      `<rect width="${columns}" height="${rows}" fill="${hexOfPixel(backdrop)}"/>`,
      ...rest.map(([pixel, { data }]) => `<path fill="${hexOfPixel(pixel)}" d="${data}"/>`),
      "</g>",
    );
  }

  #path(shape: Shape, attributes: string): void {
    const data = pathData(shape);
    if (data) this.#parts.push(`<path ${attributes} d="${data}"/>`);
  }
}
