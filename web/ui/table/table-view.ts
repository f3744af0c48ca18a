// The step table's markup and look.
import { css, html, nothing, type TemplateResult } from "lit";
import type { Label, StepTable, TableCell, TableColumn, TableRow } from "../../explain/step-table.ts";
import { term } from "../kit/term.ts";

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
  "Each entry gives g, the cost so far, and the parent that it came by. Boxed: taken in this step. Crossed out: replaced or dropped.";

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
  stepLabel: (row: TableRow) => unknown,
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

export const turnedTableKey =
  "Each entry gives g, the cost so far. Boxed: taken in this step. Bold: new in this step. Crossed out: replaced or dropped.";

/** With nodes down the side, where long names fit. Only each node's latest parent is named. */
export function turnedTableView(
  { columns, rows }: StepTable,
  stepLabel: (row: TableRow) => unknown,
): TemplateResult {
  const entry = ({ label, struck, state }: TableCell): TemplateResult =>
    cellView({ state, label: { ...label, via: "" }, struck: struck && { ...struck, via: "" } });
  const nodeRow = ({ heading }: TableColumn, index: number): TemplateResult => {
    const cells = rows.map((row) => row.cells[index]);
    const via = cells.findLast(({ state }) => state !== "unseen")?.label.via;
    return html`<tr><th scope="row" class="node">${heading}</th>${cells.map(entry)}<td><small>${via}</small></td></tr>`;
  };
  return html`<table class="steps turned">
    <thead><tr>
      <th scope="col">Step <small>Taken</small></th>
      ${rows.map((row) => html`<th scope="col">${stepLabel(row)} <small>${row.taken || "–"}</small></th>`)}
      <th scope="col">${term("parent", "Parent")}</th>
    </tr></thead>
    <tbody>${columns.map(nodeRow)}</tbody>
  </table>`;
}
