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
import type { Feature, Layers, Overlay } from "./types.ts";

const swatchFrame = { width: swatchSize, height: swatchSize, ratio: 3 };

/** `<wayfront-legend>`: the key to a `<wayfront-map>` with the same properties. */
class LegendView extends LitElement {
  static override properties: PropertyDeclarations = Object.fromEntries(
    ["world", "timeline", "overlay", "layers", "otherPath", "marksNext", "drawn", "beside"].map((name) => [
      name,
      { attribute: false },
    ]),
  );

  static override styles: CSSResultGroup = [
    paletteStyles,
    css`
      :host { display: grid; }
      ul { grid-area: 1 / 1; display: flex; flex-wrap: wrap; align-content: flex-start; gap: 0.15em 0.95em; margin: 0; padding: 0; list-style: none; }
      li { display: flex; align-items: center; gap: 0.35em; }
      canvas { flex: none; width: 1.1em; height: 1.1em; }
      /* Keeps room for every entry, so that the map holds still as they come and go. */
      .room { visibility: hidden; }
      .room li::after { content: attr(data-label); padding-left: 1.45em; }
      @container (width < 30em) {
        ul { gap: 0 0.5em; line-height: 1.3; }
        .long { display: none; }
        .short::after, .room li::after { content: attr(data-short); }
      }
    `,
  ];

  declare world: World | null;
  declare timeline: Timeline | null;
  declare overlay: Overlay | null;
  declare layers: Layers;
  declare otherPath: ArrayLike<NodeIndex> | null;
  declare marksNext: boolean;
  /** What the maps have drawn. */
  declare drawn: ReadonlySet<Feature>;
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
      marksNext: false,
      drawn: new Set(),
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#palette.forget();
    this.#paint();
  }

  protected override render(): TemplateResult {
    const { world, timeline, overlay, layers, otherPath, marksNext } = this;
    const entriesFor = (drawn: ReadonlySet<Feature> | null): LegendEntry[] =>
      world ? legendOf({ world, timeline, overlay, layers, otherPath, marksNext }, drawn, this.beside) : [];
    this.#entries = entriesFor(this.drawn);
    return html`${this.#palette.probes}
      <ul aria-label="Legend">
        ${this.#entries.map(({ label, short = label }) => html`<li><canvas aria-hidden="true"></canvas><span class="long">${label}</span><span class="short" data-short=${short}></span></li>`)}
      </ul>
      <ul class="room">${entriesFor(null).map(({ label, short = label }) => html`<li data-label=${label} data-short=${short}></li>`)}</ul>`;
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
