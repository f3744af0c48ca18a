import { css, html, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { descriptions, formatCount, formatNumber } from "../../explain/index.ts";
import { define, Panel } from "../kit/panel.ts";
import { sharedStyles } from "../kit/styles.ts";
import type { Lane } from "../session/lane.ts";
import { laneTitle } from "./outcome.ts";

const samples = 120;
const endings = {
  "no-path": "no path",
  limit: "limit",
  complete: "no goal",
  "negative-cycle": "negative cycle",
  cutoff: "cutoff",
  stuck: "stuck",
  found: "",
};

/** The table and the chart of a comparison. Both cover whole searches, wherever the cursor is. */
class Results extends Panel {
  static override styles = [
    sharedStyles,
    css`
      :host { display: flex; flex-wrap: wrap; gap: 0.5em 1.5em; align-items: center; }
      .scroll { flex: 1 1 22em; }
      th, td { padding: 0.05em 0.3em; }
      th { white-space: normal; }
      thead th { width: 18%; vertical-align: bottom; white-space: var(--heading-wrap, normal); }
      thead th:first-child { width: auto; }
      figure { flex: 1 1 16em; margin: 0; font-size: 0.86em; }
      svg { overflow: visible; fill: none; stroke-width: 2; }
      svg * { vector-effect: non-scaling-stroke; }
      .chart { display: block; width: 100%; height: 4.3em; margin-top: 0.3em; border-bottom: 1px solid var(--border); }
      .sample { width: 1.6em; height: 0.7em; margin-inline-end: 0.5em; }
      .now { stroke: var(--muted); stroke-width: 1; }
      .lane-0 { stroke: var(--accent); }
      .lane-1 { stroke: var(--highlight-edge); stroke-dasharray: 6 3; }
      .lane-2 { stroke: var(--good); stroke-dasharray: 2 2; }
      .lane-3 { stroke: var(--bad); stroke-dasharray: 8 2 2 2; }
    `,
  ];

  readonly #curves = new WeakMap<Lane, { recorded: number; sizes: number[] }>();

  protected override render(): TemplateResult {
    const { lanes, cursor, player } = this.session;
    const steps = Math.max(1, player.lockstep.recorded);
    const peak = Math.max(1, ...lanes.map((lane) => lane.timeline?.peakWaiting ?? 0));
    return html`<div class="scroll">
        <table aria-label="Comparison">
          <thead><tr><th>Whole search</th><th>Cost</th><th>Expanded</th><th>Peak frontier</th></tr></thead>
          <tbody>${lanes.map((lane, index) => this.#row(lane, index))}</tbody>
        </table>
      </div>
      <figure>
        <figcaption class="spread muted">
          <span>Frontier size by step</span><span>up to ${formatCount(peak)}, over ${formatCount(steps)} steps</span>
        </figcaption>
        <svg class="chart" viewBox="0 ${-peak} ${steps} ${peak}" preserveAspectRatio="none" role="img"
          aria-label="A line for each search. The table gives their peaks.">
          <path class="now" d="M${cursor.position} 0V${-peak}"></path>
          ${lanes.map((lane, index) => this.#curve(lane, index))}
        </svg>
      </figure>`;
  }

  #row(lane: Lane, index: number): TemplateResult {
    const result = lane.verdict?.result;
    const pending = lane.timeline ? "…" : "–";
    const sweep = lane.timeline && descriptions[lane.timeline.plan.algorithm].sweep;
    const cost = result && (result.cost === null ? endings[result.status] : formatNumber(result.cost));
    return html`<tr>
      <th scope="row"><svg class="sample" viewBox="0 0 20 10" aria-hidden="true">
        <path class="lane-${index}" d="M0 5H20"></path></svg>${laneTitle(this.session, lane)}</th>
      <td>${cost ?? pending}</td>
      <td>${result ? (sweep?.steps ?? formatCount)(result.expanded) : pending}</td>
      <td>${sweep ? "none" : result ? formatCount(lane.timeline?.peakWaiting ?? 0) : pending}</td>
    </tr>`;
  }

  #curve(lane: Lane, index: number): SVGTemplateResult | null {
    const { timeline } = lane;
    if (!timeline) return null;
    const { recorded } = timeline;
    let curve = this.#curves.get(lane);
    if (curve?.recorded !== recorded) {
      curve = { recorded, sizes: [...timeline.waitingByStep(samples)] };
      this.#curves.set(lane, curve);
    }
    // The first size is that of step 0.
    const points = curve.sizes.map(
      (size, sample, all) => `${(sample * recorded) / (all.length - 1 || 1)},${-size}`,
    );
    return svg`<polyline class="lane-${index}" points=${points.join(" ")}></polyline>`;
  }
}

define("wayfront-results", Results);
