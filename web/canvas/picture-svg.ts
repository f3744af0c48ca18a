import type { Timeline, World } from "../engine/contract.ts";
import type { Size } from "./frame.ts";
import { fontFamily } from "./paint/surface.ts";
import { escapeXml, SvgSurface } from "./paint/svg-surface.ts";
import { type PictureOptions, pictureOf } from "./picture.ts";

/** The text of an SVG file of the map at the timeline's cursor. It needs no DOM. */
export function pictureSvg(world: World, timeline: Timeline | null, options: PictureOptions = {}): string {
  const { width, height, paint } = pictureOf(world, timeline, options);
  const surface = new SvgSurface();
  paint(surface, 1);
  const step = timeline ? `, step ${timeline.state.position}` : "";
  return svgFile({ width, height }, `${world.scene.title ?? "Map"}${step}`, surface);
}

export function svgFile({ width, height }: Size, title: string, surface: SvgSurface): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" ` +
      `role="img" font-family='${fontFamily}' text-anchor="middle" stroke-linejoin="round">`,
    `<title>${escapeXml(title)}</title>`,
    surface.markup,
    "</svg>\n",
  ].join("\n");
}
