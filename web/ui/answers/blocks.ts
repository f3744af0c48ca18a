// The blocks of an answer, on the screen.
import { css, html, nothing, type TemplateResult, unsafeCSS } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import type { Block, Cell, Table } from "../../answers/answer.ts";
import { answerStyles, boxesHtml, cellClass, cellHtml } from "../../export/paper.ts";
import type { Session } from "../session.ts";

export const blockStyles = css`
  .sheet { position: relative; max-height: min(62vh, 44em); border: 1px solid var(--border); border-radius: var(--radius); }
  .sheet:has(.boxes) { padding: 0.7em; }
  .line { padding: 0.5em 0.7em; line-height: 1.6; overflow-wrap: anywhere; }
  thead th { position: sticky; top: 0; z-index: 2; background: var(--surface); }
  th button { min-width: var(--touch, 24px); min-height: var(--touch, 24px); padding: 0 0.35em; color: var(--accent); }
  .block { border-collapse: separate; border-spacing: 0; }
  .block :is(th, td) { padding: 0.2em 0.45em; border-bottom: 1px solid var(--border); text-align: center; }
  .block tbody th { position: sticky; left: 0; background: var(--surface); }
  .block.lists :is(th, td) { text-align: start; white-space: normal; }
  .block.lists tr > :first-child { width: 3em; }
  .block tbody .latest > * { background: var(--highlight); }
  .block .whole { display: inline; white-space: nowrap; }
  .block s { color: var(--muted); }
  ${unsafeCSS(answerStyles)}
`;

export function stepButton(
  session: Session,
  step: number,
  face: unknown = step,
  label = `step ${step}`,
): TemplateResult {
  return html`<button type="button" aria-label="Go to ${label}" @click=${() => session.seek(step)}>${face}</button>`;
}

function tableView(table: Table, session: Session): TemplateResult {
  const { columns, rows, steps, lists } = table;
  const row = ([first, ...cells]: readonly Cell[], index: number): TemplateResult => {
    const name = unsafeHTML(cellHtml(first));
    return html`<tr class=${steps && index === rows.length - 1 ? "latest" : ""}>
      <th scope="row">${steps ? stepButton(session, steps[index], name, columns[0] === "Pass" ? `pass ${first}` : undefined) : name}</th>
      ${cells.map((cell, at) => html`<td class=${cellClass(table, cell, at + 1)}>${unsafeHTML(cellHtml(cell))}</td>`)}
    </tr>`;
  };
  return html`<table class="block ${lists ? "lists" : ""}">
    <thead><tr>${columns.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${rows.map(row)}</tbody>
  </table>`;
}

/** Each block scrolls by itself, and `label` names those that have no heading. */
export function blocksView(blocks: readonly Block[], session: Session, label: string): TemplateResult[] {
  return blocks.map((block) => {
    const heading = block.kind === "boxes" ? undefined : block.heading;
    const content =
      block.kind === "table"
        ? tableView(block, session)
        : block.kind === "boxes"
          ? unsafeHTML(boxesHtml(block.boxes))
          : html`<p class="line">${unsafeHTML(cellHtml(block.entries) || "–")}</p>`;
    return html`${heading ? html`<h3>${heading}</h3>` : nothing}
      <div class="sheet scroll" tabindex="0" role="region" aria-label=${heading ?? label}>${content}</div>`;
  });
}
