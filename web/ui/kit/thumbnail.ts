import { css, html, LitElement, type TemplateResult } from "lit";
import { frameOf } from "../../canvas/frame.ts";
import { LivePalette, paletteStyles } from "../../canvas/live-palette.ts";
import { CanvasSurface } from "../../canvas/paint/canvas-surface.ts";
import { createWorld } from "../../engine/world.ts";
import { Job } from "../../jobs/job.ts";
import { boardOf, outputOf, paintMap } from "../../kinds/outputs.ts";
import type { Scene } from "../../scene/types.ts";
import { define } from "./panel.ts";

/** It is painted at the size of a small map view, and shrunk. */
const size = { width: 320, height: 200 };

/** One at a time, so that a long list holds one map in memory. */
let painting = Promise.resolve();

/** A small picture of a bare map, painted once it is scrolled into view. For another map, make another element. */
export class Thumbnail extends LitElement {
  static override styles = [
    paletteStyles,
    css`
      :host { display: block; aspect-ratio: 8 / 5; overflow: hidden; border-radius: var(--radius); background: var(--sunken); }
      canvas { display: block; width: 100%; height: 100%; }
    `,
  ];

  /** The scene, or the way to get it. */
  declare source: Scene | ((job: Job) => Promise<Scene>);
  readonly #canvas = document.createElement("canvas");
  readonly #palette = new LivePalette(() => this.#sight.observe(this));
  readonly #sight: IntersectionObserver = new IntersectionObserver((entries) => {
    if (!entries.at(-1)?.isIntersecting) return;
    this.#sight.disconnect();
    // A map that cannot be drawn stays blank. Opening it says why.
    painting = painting.then(() => this.#paint(this.#job)).catch(() => {});
  });
  #job = new Job("Drawing");

  override connectedCallback(): void {
    super.connectedCallback();
    this.#job = new Job("Drawing");
    this.#sight.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#sight.disconnect();
    this.#job.cancel();
  }

  protected override render(): TemplateResult {
    return html`${this.#canvas}${this.#palette.probes}`;
  }

  async #paint(job: Job): Promise<void> {
    await job.rest();
    const scene = typeof this.source === "function" ? await this.source(job) : this.source;
    const { layout } = outputOf(scene);
    layout?.keep(scene, await job.run(layout.make(scene)));
    const world = await createWorld(scene, job);
    try {
      const surface = new CanvasSurface(this.#canvas);
      const ratio = (this.clientWidth * Math.max(2, devicePixelRatio)) / size.width;
      surface.begin({ ...size, ratio });
      paintMap({
        ...{ world, timeline: null, layers: {}, overlay: null, otherPath: null, events: [] },
        ...{ activeEvent: null, highlighted: -1, inspected: -1, isThumbnail: true },
        ...{ surface, palette: this.#palette.colours, frame: frameOf(boardOf(scene).fit(size), size, ratio) },
      });
    } finally {
      world.dispose();
    }
  }
}

define("wayfront-thumbnail", Thumbnail);
