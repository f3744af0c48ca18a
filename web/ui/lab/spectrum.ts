import { css, html, svg, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { spectrum, sweepSpectrum } from "../../engine/experiments.ts";
import type { Result } from "../../engine/results.ts";
import { formatCount, formatNumber } from "../../explain/index.ts";
import type { Settings } from "../../scene/types.ts";
import { define, Panel } from "../kit/panel.ts";
import { PanelJob } from "../kit/panel-job.ts";
import { withTerms } from "../kit/sentence.ts";
import { sharedStyles } from "../kit/styles.ts";
import { term } from "../kit/term.ts";
import type { Topic } from "../session.ts";
import { Watch } from "./watch.ts";

const plot = { width: 320, height: 150, left: 44, right: 306, top: 30, bottom: 116 };

export const plotStyles = css`
  .plot { width: 100%; overflow: visible; font-size: 11px; fill: var(--muted); }
  .plot polyline { fill: none; stroke: var(--border); }
`;

/** The share of f that comes from h. */
function greed({ algorithm, weight = 1 }: Settings): number {
  if (algorithm === "dijkstra" || algorithm === "bfs") return 0;
  return algorithm === "greedy" ? 1 : weight / (1 + weight);
}

function nameOf({ algorithm, weight }: Settings): string {
  if (algorithm !== "astar") return algorithm === "greedy" ? "Greedy" : "Dijkstra";
  return weight === undefined ? "A*" : `f = g + ${weight} × h`;
}

function scale(values: number[], from: number, to: number) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const at = (value: number): number =>
    least === most ? (from + to) / 2 : from + ((value - least) / (most - least)) * (to - from);
  return { ticks: [...new Set([least, most])], at };
}

/** The slider from Dijkstra to greedy, and what each of its stops does on this map. */
class Spectrum extends Panel {
  static override styles = [
    sharedStyles,
    plotStyles,
    css`
      .ends { position: relative; }
      .ends :nth-child(2) { position: absolute; left: calc(8px + (100% - 16px) * 4 / 11); translate: -50%; }
      .plot .curve { stroke: var(--accent); stroke-opacity: 0.5; }
      .plot circle { fill: var(--accent); }
      .plot .chosen { fill: none; stroke: var(--text); stroke-width: 2; }
      .name { fill: var(--text); }
    `,
  ];

  protected override readonly topics: readonly Topic[] = ["scene"];
  readonly #watch = new Watch();
  #results: Result[] | null = null;
  #gesture = Symbol();
  readonly #work = new PanelJob(this);

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#watch.forget();
  }

  protected override willUpdate(): void {
    const { session } = this;
    if (!this.#watch.hasChanged(session)) return;
    this.#results = null;
    const show = (results: Result[]): void => {
      this.#results = results;
      this.requestUpdate();
    };
    // Settings that cannot run are explained beside the map.
    this.#work.start("Running each stop", {
      work: () => sweepSpectrum(() => session.world, session.options),
      done: show,
      failed: () => show([]),
    });
  }

  protected override render(): TemplateResult {
    const present = greed(this.session.settings);
    const distances = spectrum.map((stop) => Math.abs(greed(stop) - present));
    const index = distances.indexOf(Math.min(...distances));
    const results = this.#results;
    const isPlottable = results?.length && results.every(({ cost }) => cost !== null);
    const name = nameOf(spectrum[index]);
    const reading = isPlottable
      ? `${name}: ${formatCount(results[index].expanded)} expanded, cost ${formatNumber(results[index].cost ?? 0)}`
      : name;
    return html`<div class="field">
      <h2>How far to trust ${term("h")}</h2>
      <input type="range" min="0" max=${spectrum.length - 1} aria-label="From Dijkstra through A* to greedy" aria-valuetext=${reading}
        .value=${live(String(index))} @input=${this.#onSlide} @change=${() => (this.#gesture = Symbol())}>
      <div class="spread small muted ends" aria-hidden="true"><span>Dijkstra</span><span>A*</span><span>Greedy</span></div>
      <p>${withTerms(reading)}</p>
      ${isPlottable ? this.#plot(results, index) : (this.#work.render() ?? html`<p class="hint">The plot needs a path at every stop.</p>`)}
    </div>`;
  }

  #plot(results: Result[], chosen: number): TemplateResult {
    const { width, height, left, right, top, bottom } = plot;
    // Rounded, so that equal costs summed in another order stay level.
    const costs = results.map(({ cost }) => Number(cost?.toPrecision(10)));
    const across = scale(
      results.map(({ expanded }) => expanded),
      left + 14,
      right - 14,
    );
    const up = scale(costs, bottom - 8, top);
    const points = results.map(({ expanded }, index) => [across.at(expanded), up.at(costs[index])]);
    const labels: { x: number; y: number; text: string }[] = [];
    spectrum.forEach((stop, index) => {
      if (stop.weight !== undefined) return;
      const [x, y] = points[index];
      const near = labels.find((label) => Math.abs(label.x - x) < 44 && Math.abs(label.y - y) < 12);
      labels.push({ x, y: near ? Math.min(...labels.map((label) => label.y)) - 12 : y, text: nameOf(stop) });
    });
    return html`<svg class="plot" viewBox="0 0 ${width} ${height}" role="img" aria-label="Path cost against expansions. The slider reads out each point.">
      <polyline points="${left},${top - 12} ${left},${bottom} ${right},${bottom}"></polyline>
      <text transform="translate(${left - 8} ${(top + bottom) / 2 - 4}) rotate(-90)" dy=${up.ticks.length > 1 ? 0 : -30} text-anchor="middle">Cost</text>
      <text x=${(left + right) / 2} y=${height - 4} text-anchor="middle">Expanded</text>
      ${up.ticks.map((cost) => svg`<text x=${left - 5} y=${up.at(cost) + 4} text-anchor="end">${formatNumber(cost, cost < 1000 ? 2 : 0)}</text>`)}
      ${across.ticks.map((count) => svg`<text x=${across.at(count)} y=${bottom + 14} text-anchor="middle">${formatCount(count)}</text>`)}
      <polyline class="curve" points=${points.join(" ")}></polyline>
      ${points.map(([x, y]) => svg`<circle cx=${x} cy=${y} r="3"></circle>`)}
      <circle class="chosen" cx=${points[chosen][0]} cy=${points[chosen][1]} r="6"></circle>
      ${labels.map(({ x, y, text }) => svg`<text class="name" x=${x} y=${y - 10} text-anchor="middle">${text}</text>`)}
    </svg>`;
  }

  #onSlide(event: Event): void {
    const stop = spectrum[(event.target as HTMLInputElement).valueAsNumber];
    this.session.changeSettings(
      { ...stop, bidirectional: undefined, tree: undefined, mistake: undefined },
      this.#gesture,
    );
  }
}

define("wayfront-spectrum", Spectrum);
