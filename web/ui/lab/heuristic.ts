import { css, html, type TemplateResult } from "lit";
import type { Overlay } from "../../canvas/types.ts";
import { Audit, type AuditValue } from "../../engine/audit.ts";
import type { AuditReport, Inconsistency, Overestimate } from "../../engine/audit-report.ts";
import type { NodeIndex } from "../../engine/contract.ts";
import { visitsAll } from "../../engine/request.ts";
import {
  tellAdmissibility,
  tellCloseness,
  tellConsistency,
  tellFault,
  tellUnreachable,
} from "../../explain/audit.ts";
import { glossary } from "../../explain/glossary.ts";
import { formatNumber, formatPair, nounOf } from "../../explain/index.ts";
import { estimateName } from "../../explain/titles.ts";
import { pageOf } from "../../kinds/pages.ts";
import { type Choice, segmented, status } from "../kit/controls.ts";
import { define, Panel } from "../kit/panel.ts";
import { withTerms } from "../kit/sentence.ts";
import { sharedStyles } from "../kit/styles.ts";
import { problemText } from "../session/problems.ts";
import type { Topic } from "../session.ts";
import "./counterexample.ts";
import "./formula.ts";
import { PanelJob } from "../kit/panel-job.ts";
import type { FormulaState } from "./formula.ts";
import "./spectrum.ts";
import { Watch } from "./watch.ts";

const paints: readonly Choice<AuditValue | null>[] = [
  { value: null, label: "Search" },
  { value: "h", label: "h" },
  { value: "true", label: "True cost" },
  { value: "gap", label: "Gap", hint: "The true cost minus h. Below 0, h overestimates." },
];
const heatLabels: Record<AuditValue, string> = { h: "h", true: "True cost", gap: "True cost − h" };
const faultsListed = 2;

/** The Heuristic tab. */
class HeuristicLab extends Panel {
  static override styles = [
    sharedStyles,
    css`
      ul { margin: 0.15em 0 0 1.7em; padding: 0; list-style: none; font-variant-numeric: tabular-nums; }
      li button.link { min-height: var(--touch, 24px); color: var(--muted); font-weight: 400; text-decoration: none; }
      .verdicts { gap: 0.4em; }
    `,
  ];

  protected override readonly topics: readonly Topic[] = ["scene", "view"];
  readonly #watch = new Watch();
  #audit: Audit | null = null;
  #report: AuditReport | null = null;
  #problem = "";
  #paint: AuditValue | null = null;
  #heat: Float32Array | null = null;
  #formula: FormulaState = { isInUse: true, badValueAt: -1 };
  #overlay: Overlay | null = null;
  readonly #work = new PanelJob(this);

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#drop();
    this.#watch.forget();
  }

  protected override sessionChanged(topic: Topic): void {
    // At once, so that no frame shows the old marks on a new map.
    if (topic === "scene") this.willUpdate();
    super.sessionChanged(topic);
  }

  protected override willUpdate(): void {
    if (!this.#watch.hasChanged(this.session)) return;
    this.#drop();
    this.#work.start("Working out the true costs", {
      work: () => Audit.of(() => this.session.world, this.session.options),
      done: (audit) => {
        this.#audit = audit;
        this.#report = audit.report();
        this.#repaint();
      },
      failed: this.#fail,
    });
  }

  readonly #fail = (error: unknown): void => {
    this.#problem = problemText(error);
    this.requestUpdate();
  };

  protected override render(): TemplateResult {
    const { session } = this;
    const choose = (paint: AuditValue | null): void => {
      this.#paint = paint;
      this.#repaint();
    };
    if (visitsAll(session.scene, session.options))
      return html`<div class="stack">${this.#verdicts()}<hr><wayfront-spectrum .session=${session}></wayfront-spectrum></div>`;
    const verdicts = html`<div class="stack verdicts">${this.#verdicts()}</div>`;
    return (
      pageOf(session.scene).heuristicLab?.(session, verdicts) ??
      html`<div class="stack">
      <p>${withTerms("A heuristic guesses the cost from each place to the goal. Its guess is called h.")}</p>
      <wayfront-formula .session=${session} @formula-state=${this.#onFormula}></wayfront-formula>
      ${segmented("Paint the map with", paints, this.#paint, choose)}
      ${this.#report && this.#work.render()}
      ${verdicts}
      <hr>
      <wayfront-counterexample .session=${session}></wayfront-counterexample>
      <hr>
      <wayfront-spectrum .session=${session}></wayfront-spectrum>
    </div>`
    );
  }

  #verdicts(): TemplateResult | null {
    const report = this.#report;
    if (!this.#formula.isInUse) return status("muted", "No verdict until this formula is in use.");
    if (this.#problem) return status("muted", this.#problem);
    if (!report || !this.#audit) return this.#work.render();
    const noun = nounOf(this.session.scene);
    const { plan } = this.#audit;
    const notes = [
      plan.heuristic === "auto"
        ? `Here auto is ${estimateName(plan)}.`
        : plan.estimate in glossary && `Here h is ${estimateName(plan)}.`,
      tellCloseness(this.session.scene, report),
      tellUnreachable(report, noun),
    ];
    return html`<div>${status(report.admissible ? "good" : "bad", withTerms(tellAdmissibility(report, noun)))}${this.#faults(report.overestimates)}</div>
      <div>${status(report.consistent ? "good" : "warning", withTerms(tellConsistency(report)))}${this.#faults(report.inconsistencies)}</div>
      <p class="hint">${withTerms(notes.filter(Boolean).join(" "))}</p>`;
  }

  #faults(faults: readonly (Overestimate | Inconsistency)[]): TemplateResult | null {
    const { session } = this;
    const item = (fault: Overestimate | Inconsistency): TemplateResult => {
      const point = (): void =>
        session.hover(session.world.nodeOf("node" in fault ? fault.node : fault.from));
      return html`<li><button type="button" class="link" @pointerenter=${point} @focus=${point} @click=${point}
        @pointerleave=${() => session.hover(-1)}>${tellFault(session.scene, fault, session.view.coordinates)}</button></li>`;
    };
    return faults.length > 0
      ? html`<ul class="small" aria-label="The worst">${faults.slice(0, faultsListed).map(item)}</ul>`
      : null;
  }

  #onFormula({ detail }: CustomEvent<FormulaState>): void {
    const hasMoved = detail.badValueAt !== this.#formula.badValueAt;
    this.#formula = detail;
    this.requestUpdate();
    if (hasMoved) this.#show();
  }

  #describe(node: NodeIndex): string | null {
    if (!this.#audit || !this.#report) return null;
    const { h, trueCost, faults } = this.#audit.inspect(node);
    if (Number.isNaN(h)) return null;
    const overestimates = faults.some((fault) => "node" in fault);
    const [estimate, cost] = overestimates
      ? formatPair(h, trueCost)
      : [formatNumber(h), formatNumber(trueCost)];
    const truth = Number.isFinite(trueCost) ? `the true cost is ${cost}` : "no goal can be reached from here";
    const moves = faults.filter((fault) => "from" in fault).slice(0, 8);
    const told = moves.map((fault) => tellFault(this.session.scene, fault, this.session.view.coordinates));
    return [`h = ${estimate}, ${overestimates ? "but" : "and"} ${truth}.`, ...told].join(" ");
  }

  #repaint(): void {
    const audit = this.#audit;
    const paint = this.#paint;
    this.#heat = null;
    if (audit) this.#work.stop();
    this.#show();
    if (!audit || !paint) return;
    const show = (heat: Float32Array): void => {
      this.#heat = heat;
      this.#show();
    };
    this.#work.start("Painting the map", { work: () => audit.heat(paint), done: show, failed: this.#fail });
  }

  #show(): void {
    const audit = this.#audit;
    const paint = this.#paint;
    const marks = audit?.marks();
    const { badValueAt } = this.#formula;
    this.#overlay = {
      ...(paint && this.#heat && { heat: this.#heat, heatLabel: heatLabels[paint] }),
      heatScale: paint === "gap" ? "diverging" : "sequential",
      ...(marks &&
        marks.nodes.length + marks.moves.length > 0 && {
          flaggedNodes: marks.nodes,
          flaggedEdges: marks.moves,
          flagLabel: "h is too high, or falls too far",
        }),
      marks: badValueAt < 0 ? [] : [{ node: badValueAt, kind: "wrong" }],
      describe: (node) => this.#describe(node),
    };
    this.session.setView({ overlay: this.#overlay });
  }

  #drop(): void {
    this.#work.stop();
    this.#audit?.dispose();
    this.#audit = this.#report = this.#heat = null;
    this.#problem = "";
    const { session } = this;
    if (!session.disposed && this.#overlay && session.view.overlay === this.#overlay)
      session.setView({ overlay: null });
  }
}

define("wayfront-heuristic", HeuristicLab);
