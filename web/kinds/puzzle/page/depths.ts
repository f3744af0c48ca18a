// The plot and the table of what A* expands with each heuristic.
import { css, html, svg, type TemplateResult } from "lit";
import { formatCount } from "../../../explain/format.ts";
import { segmented } from "../../../ui/kit/controls.ts";
import { define, Panel } from "../../../ui/kit/panel.ts";
import { PanelJob } from "../../../ui/kit/panel-job.ts";
import { sharedStyles } from "../../../ui/kit/styles.ts";
import { plotStyles } from "../../../ui/lab/spectrum.ts";
import type { Topic } from "../../../ui/session.ts";
import { boardsPerDepth, type DepthRow, sweepDepths } from "../depths.ts";

type Measure = "expanded" | "branching";

export const heuristicNames = ["Misplaced", "Manhattan", "Conflicts"];
const measures = [
  { value: "expanded", label: "Expanded" },
  { value: "branching", label: "Branching factor" },
] as const;

/** By the puzzle and its goals. It outlasts the panel, since it takes seconds to work out. */
const known = new Map<string, DepthRow[]>();

class Depths extends Panel {
  static override styles = [
    sharedStyles,
    plotStyles,
    css`
      .plot g polyline { stroke: currentColor; stroke-width: 2; }
      .plot g { fill: currentColor; color: var(--text); }
      .plot .h1 { color: var(--accent); stroke-dasharray: 6 3; }
      .plot .h2 { stroke-dasharray: 2 2; }
      td { white-space: nowrap; }
    `,
  ];

  protected override readonly topics: readonly Topic[] = ["scene"];
  readonly #work = new PanelJob(this);
  #seen = "";
  #rows: DepthRow[] = [];
  #measure: Measure = "expanded";

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#seen = "";
  }

  protected override willUpdate(): void {
    const { session } = this;
    const { puzzle, goal, goals } = session.scene;
    const now = JSON.stringify([puzzle, goal, goals]);
    if (now === this.#seen) return;
    [this.#seen, this.#rows] = [now, known.get(now) ?? []];
    this.#work.stop();
    if (known.has(now)) return;
    // The audit above says why it fails.
    this.#work.start("Solving boards of each depth", {
      work: () => sweepDepths(() => session.world, session.options),
      done: (rows) => {
        known.set(now, rows);
        this.#rows = rows;
      },
      failed() {},
    });
  }

  protected override render(): TemplateResult | null {
    const rows = this.#rows;
    if (rows.length === 0) return this.#work.render();
    const choose = (measure: Measure): void => {
      this.#measure = measure;
      this.requestUpdate();
    };
    const line = ({ depth, expanded, branching }: DepthRow): TemplateResult =>
      html`<tr><td>${depth}</td>${expanded.map((count, at) => html`<td>${formatCount(Math.round(count))} <span class="muted">(${branching[at].toFixed(2)})</span></td>`)}</tr>`;
    return html`<div class="stack"><hr><h2>What A* expands, by depth</h2>
      ${segmented("Plot", measures, this.#measure, choose)}${this.#plot()}
      <table class="small"><tr>${["Depth", ...heuristicNames].map((name) => html`<th scope="col">${name}</th>`)}</tr>${rows.map(line)}</table>
      <p class="hint">Means of ${boardsPerDepth} random boards that need exactly d moves. In brackets is the effective branching factor: the b with 1 + b + … + b<sup>d</sup> = boards expanded.</p></div>`;
  }

  #plot(): TemplateResult {
    const [rows, measure] = [this.#rows, this.#measure];
    const most = Math.max(...rows.flatMap((row) => row[measure]));
    const ticks = measure === "expanded" ? [1, 10, 100, 1000, 10_000] : [1, 1.2, 1.4];
    const scaled = measure === "expanded" ? Math.log : (b: number): number => b - 1;
    const x = (index: number): number => 44 + (210 * (index + 1)) / rows.length;
    const y = (value: number): number => 116 - (104 * scaled(value)) / scaled(Math.max(most, ticks[1]));
    let labelAt = 0;
    return html`<svg class="plot" viewBox="0 0 320 150" role="img" aria-label="A plot of the table below">
      <polyline points="44,4 44,116 254,116"></polyline>
      <text x="150" y="146" text-anchor="middle">Depth</text>
      ${ticks.map((tick) => y(tick) > 4 && svg`<text x="39" y=${y(tick) + 4} text-anchor="end">${tick}</text>`).filter(Boolean)}
      ${rows.map(({ depth }, index) => svg`<text x=${x(index)} y="130" text-anchor="middle">${depth % 4 ? "" : depth}</text>`)}
      ${heuristicNames.map((name, at) => {
        const points = rows.map((row, index) => [x(index), y(row[measure][at])]);
        labelAt = Math.max(labelAt + 12, points[rows.length - 1][1] + 4);
        return svg`<g class="h${at}"><polyline points=${points.join(" ")}></polyline><text x="259" y=${labelAt}>${name}</text></g>`;
      })}</svg>`;
  }
}

define("wayfront-depths", Depths);
