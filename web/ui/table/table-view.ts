// The step table's markup and look, for the tab and for paper.
import { css, html, nothing, type TemplateResult } from "lit";
import type { Label, StepTable, TableCell, TableRow } from "../../explain/step-table.ts";

export const tableStyles = css`
  table.steps { border-collapse: separate; border-spacing: 0; }
  .steps :is(th, td) { padding: 0.2em 0.3em; border-bottom: 1px solid var(--border); text-align: center; white-space: normal; }
  .steps .label { display: block; padding: 0 0.25em; line-height: 1.2; }
  .steps small { display: block; font-size: 0.85em; font-weight: 400; }
  .steps s { font-weight: 400; }
  .steps :is(s, .unseen-node, .expanded-node) { color: var(--muted); }
  .steps :is(.changed-node, .taken-node) { font-weight: 650; }
  .steps .taken-node > span { outline: 1.5px solid; border-radius: 4px; }
`;

export const tableKey =
  "Each entry gives g, the cost so far, and the parent that it came by. Boxed: taken in this step. Crossed out: replaced.";

/** Stacked, so that a column is hardly wider than a name. */
function labelView({ cost, via, key }: Label): TemplateResult {
  return html`${cost} <small>${via}</small> <small>${key}</small>`;
}

function cellView({ label, struck, state }: TableCell): TemplateResult {
  return html`<td class="${state}-node">${struck ? html`<s class="label">${labelView(struck)}</s>` : nothing}
    <span class="label">${labelView(label)}</span></td>`;
}

export function tableView(
  { columns, rows }: StepTable,
  stepLabel = (row: TableRow): unknown => row.step,
): TemplateResult {
  return html`<table class="steps">
    <thead><tr>
      <th scope="col">Step</th><th scope="col">Taken</th>
      ${columns.map(({ heading }) => html`<th scope="col"  class="node">${heading}</th>`)}
    </tr></thead>
    <tbody>${rows.map(
      (row) =>
        html`<tr><th scope="row">${stepLabel(row)}</th><td>${row.taken}</td>${row.cells.map(cellView)}</tr>`,
    )}</tbody>
  </table>`;
}
