// The Table tab: the exam table, filled in as far as the cursor.
import { css, html, nothing, type TemplateResult } from "lit";
import { Printer } from "lucide";
import { counted, formatCount, type RecordedSearch } from "../../explain/index.ts";
import { reachedOnly, type TableRow, tableOf } from "../../explain/step-table.ts";
import { kindOf } from "../../kinds/index.ts";
import { icon } from "../kit/icon.ts";
import { define, Panel } from "../kit/panel.ts";
import { withTerms } from "../kit/sentence.ts";
import { sharedStyles } from "../kit/styles.ts";
import { nothingToExplain, subjectOf } from "../steps/subject.ts";
import { centreAcross } from "./centre.ts";
import { printTable } from "./print.ts";
import { tableKey, tableStyles, tableView, turnedTableKey, turnedTableView } from "./table-view.ts";
import { mostColumns, stepsInView } from "./window.ts";

/** A graph this small fits whole, as on an exam sheet, with ∞ for the nodes that are not reached. */
const mostNodesShownWhole = 8;

class TableTab extends Panel {
  static override styles = [
    sharedStyles,
    tableStyles,
    css`
      :host { display: block; }
      .sheet { max-height: min(65vh, 44em); border: 1px solid var(--border); border-radius: var(--radius); }
      .steps :is(th, td) { background: var(--surface); }
      thead th { position: sticky; top: 0; z-index: 2; }
      .steps th.node { color: var(--text); font-weight: 650; }
      .steps tr > :first-child, .steps:not(.turned) tr > :nth-child(2) { position: sticky; left: 0; z-index: 1; }
      .steps:not(.turned) tr > :first-child { min-width: var(--step-width); }
      .steps:not(.turned) tr > :nth-child(2) { left: var(--step-width); min-width: 4.9em; max-width: 9em; border-right: 1px solid var(--border); overflow: hidden; }
      .steps thead tr > :first-child, .steps:not(.turned) thead tr > :nth-child(2) { z-index: 3; }
      .steps { --step-width: 2.9em; }
      .late .steps { --step-width: 5.2em; }
      .steps:not(.turned) tbody tr:last-child > *, .steps.turned tr > :nth-last-child(2) { background: var(--highlight); }
      .steps:not(.turned) tbody th { padding: 0 0.2em; }
      .steps.turned tr > :first-child { width: 5.5em; padding-inline: 0.4em; border-right: 1px solid var(--border); text-align: start; }
      .steps.turned tr > :last-child { position: sticky; right: 0; border-left: 1px solid var(--border); }
      .steps.turned tr > :not(:first-child) { padding-inline: 0.15em; }
      .steps:not(.turned) :is(th.node, small) { white-space: nowrap; }
      .turned .label { padding: 0 0.1em; white-space: nowrap; }
      .turned thead th { vertical-align: top; }
      .turned thead th:is(:first-child, :last-child) { padding-top: 0.45em; }
      th button { min-width: var(--touch, 24px); min-height: var(--touch, 24px); padding: 0 0.35em; color: var(--accent); }
      iframe { position: absolute; width: 0; height: 0; border: 0; visibility: hidden; }
    `,
  ];

  protected override readonly topics = ["scene", "cursor", "view"] as const;
  #frame: HTMLIFrameElement | null = null;

  protected override render(): TemplateResult {
    const subject = subjectOf(this.session);
    if (!subject) return nothingToExplain(this.session);
    const { cursor, view, lane } = this.session;
    const { position } = subject.timeline.state;
    const { steps, cut } = stepsInView(
      subject,
      position,
      cursor.position === position ? cursor.stop?.eventCount : undefined,
    );
    const first = steps[0]?.step ?? 0;
    const stepButton = ({ step }: TableRow): unknown =>
      view.concealed
        ? step
        : html`<button type="button" aria-label="Go to step ${step}" @click=${() => this.session.seek(step)}>${step}</button>`;
    const part = `Steps ${formatCount(first)} to ${formatCount(position)}, and only what they changed.`;
    const whole = tableOf(subject, steps);
    const isSmall = subject.world.nodeCount <= mostNodesShownWhole;
    const table = isSmall ? whole : reachedOnly(whole);
    const isTurned = !isSmall && kindOf(subject.world.scene).hasNames;
    const [draw, key] = isTurned ? [turnedTableView, turnedTableKey] : [tableView, tableKey];
    const unreached = whole.columns.length - table.columns.length;
    return html`<div class="stack">
      <p class="muted small">${withTerms(key)} ${first > 0 ? part : nothing}
        ${cut ? `Only the first ${mostColumns} changes of this step are shown.` : nothing}</p>
      <div class="sheet scroll ${first > 0 ? "late" : ""}" tabindex="0" role="region" aria-label="Step table">
        ${draw(table, stepButton)}
      </div>
      ${unreached > 0 ? html`<p class="muted small">Not shown: ${counted(unreached, "node")} that the search has not reached.</p>` : nothing}
      ${
        view.concealed
          ? nothing
          : html`<div class="row wrap small">
        <button type="button" class="outlined" aria-disabled=${lane.finished} @click=${() => this.session.seek(Infinity)}>Fill in to the end</button>
        <button type="button" class="outlined" @click=${() => this.#print(subject, false)}>${icon(Printer)}Print</button>
        <button type="button" class="outlined" @click=${() => this.#print(subject, true)}>Print a blank worksheet</button>
      </div>`
      }
    </div>`;
  }

  /** Keeps the newest step, and what it changed, in view. Scrolls nothing but the table. */
  protected override updated(): void {
    const sheet = this.renderRoot.querySelector<HTMLElement>(".sheet");
    if (!sheet) return;
    const changed = ":is(.taken-node, .changed-node)";
    if (sheet.querySelector(".turned")) {
      const last = [...sheet.querySelectorAll<HTMLElement>(`${changed}:nth-last-child(2)`)].at(-1);
      sheet.scrollTo(sheet.scrollWidth, last ? last.offsetTop + last.offsetHeight - sheet.clientHeight : 0);
    } else {
      sheet.scrollTop = sheet.scrollHeight;
      centreAcross(sheet, `tr:last-child > ${changed}`, "th:nth-child(2)");
    }
  }

  #print(subject: RecordedSearch, blank: boolean): void {
    this.#frame?.remove();
    const frame = Object.assign(document.createElement("iframe"), { title: "Table to print" });
    this.#frame = this.renderRoot.appendChild(frame);
    this.session.attempt(() => printTable(subject, frame, blank));
  }
}

define("wayfront-step-table", TableTab);
