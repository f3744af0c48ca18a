// One board as elements, whose tiles slide to their squares.
import { css, html, nothing, type TemplateResult, unsafeCSS } from "lit";
import type { Puzzle, Tiles } from "../../../scene/types.ts";
import { formatBoard } from "../tiles.ts";

/** Classes, because a strict policy blocks `style` attributes. */
const positions = [0, 1, 2, 3, 4, 5].map((at) =>
  ["x", "y", "w", "h"].map((name) => `.${name}${at}{--${name}:${at}}`).join(""),
);

export const boardStyles = css`
  ${unsafeCSS(positions.join(""))}
  .board { position: relative; box-sizing: content-box; flex: none; width: calc(var(--w) * var(--tile)); height: calc(var(--h) * var(--tile)); border: 2px solid transparent; border-radius: 8px; background: var(--map-expanded); }
  .board > * {
    position: absolute; display: grid; place-content: center; gap: 0; width: var(--tile); height: var(--tile); min-height: 0; padding: 0;
    border: 1px solid transparent; border-radius: 6px; background: var(--map-floor) padding-box; color: var(--map-ink); opacity: 1 !important;
    font-size: calc(var(--tile) * 0.5); line-height: 1; text-align: center; translate: calc(var(--x) * 100%) calc(var(--y) * 100%);
  }
  .board small { font-size: 0.72em; font-weight: 650; color: var(--map-path); }
  @media not (prefers-reduced-motion) { .slides > * { transition: translate 0.22s; } }
`;

/** `face` makes a tile's element, which must have the classes given. They keep their order, so a move is a transition. */
export function boardView(
  { width, height }: Puzzle,
  tiles: Tiles,
  slides: boolean,
  face = (tile: number, classes: string, _square: number): TemplateResult =>
    html`<span class=${classes}>${tile}</span>`,
): TemplateResult {
  return html`<div class="board w${width} h${height} ${slides ? "slides" : ""}" role="group" aria-label=${formatBoard(tiles, { width, height })}>
    ${tiles.map((_, tile) => {
      const square = tiles.indexOf(tile);
      return tile === 0 ? nothing : face(tile, `x${square % width} y${Math.floor(square / width)}`, square);
    })}</div>`;
}
