import {
  type CSSResultGroup,
  css,
  html,
  LitElement,
  type PropertyDeclarations,
  type TemplateResult,
} from "lit";
import type { NodeIndex, Timeline, World } from "../engine/contract.ts";
import { legendOf } from "./legend.ts";
import { LivePalette, paletteStyles } from "./live-palette.ts";
import { CanvasSurface } from "./paint/canvas-surface.ts";
import { type LegendEntry, swatchSize } from "./swatches.ts";
import type { Layers, Overlay } from "./types.ts";

const swatchFrame = { width: swatchSize, height: swatchSize, ratio: 3 };

/** `<wayfront-legend>`: the key to a `<wayfront-map>` with the same properties. */
class LegendView extends LitElement {
  static override properties: PropertyDeclarations = Object.fromEntries(
    ["world", "timeline", "overlay", "layers", "otherPath", "finished", "beside"].map((name) => [
      name,
      { attribute: false },
    ]),
  );

  static override styles: CSSResultGroup = [
    paletteStyles,
    css`
      :host { display: block; }
      ul { display: flex; flex-wrap: wrap; gap: 0.15em 0.95em; margin: 0; padding: 0; list-style: none; }
      li { display: flex; align-items: center; gap: 0.35em; white-space: nowrap; }
      canvas { width: 1.1em; height: 1.1em; }
    `,
  ];

  declare world: World | null;
  declare timeline: Timeline | null;
  declare overlay: Overlay | null;
  declare layers: Layers;
  declare otherPath: ArrayLike<NodeIndex> | null;
  declare finished: boolean;
  declare beside: readonly Timeline[] | undefined;

  readonly #palette = new LivePalette(() => this.#paint());
  #entries: LegendEntry[] = [];
  #isDue = false;

  constructor() {
    super();
    Object.assign(this, {
      world: null,
      timeline: null,
      overlay: null,
      layers: {},
      otherPath: null,
      finished: false,
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#palette.forget();
    this.#paint();
  }

  protected override render(): TemplateResult {
    const { world, timeline, overlay, layers, otherPath } = this;
    this.#entries = world
      ? legendOf({ world, timeline, overlay, layers, otherPath }, this.finished, this.beside)
      : [];
    return html`${this.#palette.probes}
      <ul aria-label="Legend">
        ${this.#entries.map(({ label }) => html`<li><canvas aria-hidden="true"></canvas>${label}</li>`)}
      </ul>`;
  }

  /** The first swatches come a frame after the map, which would otherwise wait for them. */
  protected override firstUpdated(): void {
    requestAnimationFrame(() =>
      requestAnimationFrame(() => {
        this.#isDue = true;
        this.#paint();
      }),
    );
  }

  protected override updated(): void {
    this.#paint();
  }

  #paint(): void {
    if (!this.#isDue || !this.isConnected) return;
    for (const [index, canvas] of this.renderRoot.querySelectorAll("canvas").entries()) {
      canvas.width = 0;
      const surface = new CanvasSurface(canvas);
      surface.begin(swatchFrame);
      this.#entries[index].paint(surface, this.#palette.colours, 0, 0);
    }
  }
}

if (!customElements.get("wayfront-legend")) customElements.define("wayfront-legend", LegendView);

declare global {
  interface HTMLElementTagNameMap {
    "wayfront-legend": LegendView;
  }
}
