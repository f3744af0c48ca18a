// The numbered tags of the heuristic's landmarks.
import type { NodeIndex } from "../../engine/contract.ts";
import type { Point } from "../frame.ts";
import type { Palette } from "../palette.ts";
import type { MapContents } from "../types.ts";
import { endsOf, type Painting, type Stage } from "./painting.ts";
import type { Surface } from "./surface.ts";

export function landmarksOf({ timeline }: Pick<MapContents, "timeline">): readonly NodeIndex[] {
  return timeline?.plan.landmarkNodes ?? [];
}

/** It takes the place of an end's badge, and makes way for one that is there. */
export function tagOf(contents: MapContents, stage: Stage, node: NodeIndex): { at: Point; radius: number } {
  const { start, goals } = endsOf(contents);
  const { at, radius } = stage.badge(node);
  const shift = node === start || goals.includes(node) ? 0.85 * radius : 0;
  return { at: [at[0] + shift, at[1] - shift], radius: Math.max(6.5, radius * (shift ? 0.5 : 0.85)) };
}

export function paintTag(
  surface: Surface,
  palette: Palette,
  [x, y]: Point,
  radius: number,
  text: string,
): void {
  const square = (reach: number, colour: string): void =>
    surface.fill((pen) => pen.rect(x - reach, y - reach, 2 * reach, 2 * reach), colour);
  square(radius + 1, palette.floor);
  square(radius, palette.landmark);
  surface.text(text, x, y, { size: 1.4 * radius, colour: palette.floor, bold: true });
}

export function paintLandmarks(painting: Painting, stage: Stage): void {
  for (const [index, node] of landmarksOf(painting).entries()) {
    const { at, radius } = tagOf(painting, stage, node);
    paintTag(painting.surface, painting.palette, at, radius, String(index + 1));
  }
}
