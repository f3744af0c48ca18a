// The Table tab: the exam table, filled in as far as the cursor.
import { css, html, nothing, type TemplateResult } from "lit";
import { counted, formatCount, type RecordedSearch } from "../../explain/index.ts";
import { reachedOnly, tableOf } from "../../explain/step-table.ts";
import { kindOf } from "../../kinds/index.ts";
import { stepButton } from "../answers/blocks.ts";
import { AnswerPanel } from "../answers/panel.ts";
import { define } from "../kit/panel.ts";
import { withTerms } from "../kit/sentence.ts";
import { centreAcross } from "./centre.ts";
import { tableKey, tableStyles, tableView, turnedTableKey, turnedTableView } from "./table-view.ts";
import { mostColumns, stepsInView } from "./window.ts";

/** A graph this small fits whole, as on an exam sheet, with ∞ for the nodes that are not reached. */
const mostNodesShownWhole = 8;

class TableTab extends AnswerPanel {
  static override styles = [
    AnswerPanel.styles,
    tableStyles,
    css`
      .steps :is(th, td) { background: var(--surface); }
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
    `,
  ];

  protected override shown(subject: RecordedSearch, eventCount: number | undefined): TemplateResult {
    const { position } = subject.timeline.state;
    const { steps, cut } = stepsInView(subject, position, eventCount);
    const first = steps[0]?.step ?? 0;
    const part = `Steps ${formatCount(first)} to ${formatCount(position)}, and only what they changed.`;
    const whole = tableOf(subject, steps);
    const isSmall = subject.world.nodeCount <= mostNodesShownWhole;
    const table = isSmall ? whole : reachedOnly(whole);
    const isTurned = !isSmall && kindOf(subject.world.scene).hasNames;
    const [draw, key] = isTurned ? [turnedTableView, turnedTableKey] : [tableView, tableKey];
    const unreached = whole.columns.length - table.columns.length;
    return html`<div class="sheet scroll ${first > 0 ? "late" : ""}" tabindex="0" role="region" aria-label="Step table">
        ${draw(table, ({ step }) => stepButton(this.session, step))}
      </div>
      <p class="muted small">${withTerms(key)} ${first > 0 ? part : nothing}
        ${cut ? `Only the first ${mostColumns} changes of this step are shown.` : nothing}
        ${unreached > 0 ? `Not shown: ${counted(unreached, "node")} that the search has not reached.` : nothing}</p>`;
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
}

define("wayfront-step-table", TableTab);
