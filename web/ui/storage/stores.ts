// Some rows of the adjacency list and of the adjacency matrix.
import { css, html, nothing, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { live } from "lit/directives/live.js";
import type { NodeIndex } from "../../engine/contract.ts";
import { exactDigits, formatCount, formatNumber } from "../../explain/format.ts";
import type { EntriesInUse } from "../../explain/storage.ts";

/** Of one row of the list, and of the matrix's columns beyond those of its rows. */
const mostEntries = 24;

export interface Stores {
  rows: { node: NodeIndex; moves: { node: NodeIndex; cost: number }[] }[];
  name(node: NodeIndex): string;
  inUse: EntriesInUse | null;
  directed: boolean;
}

export const storeStyles = css`
  .totals :is(thead th, tbody th) { white-space: normal; }
  .store { position: relative; max-height: 17em; border: 1px solid var(--border); border-radius: var(--radius); }
  .store tbody th { max-width: 9em; font-weight: 650; }
  .list td { width: 100%; text-align: start; white-space: normal; }
  .entry { display: inline-block; margin: 1px 0; padding: 0 0.45em; border: 1px solid var(--border); border-radius: 5px; overflow-wrap: anywhere; }
  .store.matrix { max-height: 22em; }
  .matrix table { width: auto; border-collapse: separate; border-spacing: 0; }
  .matrix th { position: sticky; background: var(--surface); }
  .matrix thead th { top: 0; z-index: 1; color: var(--text); font-weight: 650; text-align: center; }
  .matrix thead th:first-child { left: 0; z-index: 2; }
  .matrix thead span { display: inline-block; max-height: 7.5em; vertical-align: bottom; }
  .matrix thead .long { writing-mode: vertical-rl; rotate: 180deg; }
  .matrix tbody th { left: 0; }
  .matrix td { min-width: 2.8em; padding: 0; border: solid var(--border); border-width: 1px 0 0 1px; text-align: center; }
  .store.matrix td input { display: block; width: 100%; min-height: var(--touch, 24px); padding: 0; border: 0; border-radius: 0; background: none; text-align: center; text-overflow: ellipsis; outline-offset: -2px; }
  input::placeholder { color: var(--muted); }
  .store .reading, .matrix .reading th, .matrix td.scanned { background: var(--highlight); }
  .store .read { box-shadow: inset 0 0 0 2px var(--highlight-edge); background: var(--highlight); font-weight: 650; }
`;

/** How a step uses the entry for the edge from one node to another. An undirected edge is read from its own row. */
function useOf(
  { inUse, directed }: Stores,
  from: NodeIndex,
  to: NodeIndex,
): { scanned: boolean; read: boolean } {
  const [own, other] = inUse?.backward && directed ? [to, from] : [from, to];
  const scanned = own === inUse?.node;
  return { scanned, read: scanned && inUse.neighbours.includes(other) };
}

function rowClass({ inUse, directed }: Stores, node: NodeIndex): string {
  return node === inUse?.node && !(inUse.backward && directed) ? "reading" : "";
}

export function listView(stores: Stores): TemplateResult {
  const { rows, name } = stores;
  const entries = ({ node, moves }: Stores["rows"][number]): TemplateResult => html`
    ${moves
      .slice(0, mostEntries)
      .map(
        (move) =>
          html`<span class=${classMap({ entry: true, read: useOf(stores, node, move.node).read })}>${name(move.node)}: ${formatNumber(move.cost)}</span> `,
      )}
    ${moves.length > mostEntries ? `and ${formatCount(moves.length - mostEntries)} more` : nothing}
    ${moves.length === 0 ? html`<span class="muted">no edges</span>` : nothing}`;
  return html`<div class="store list scroll" tabindex="0" role="region" aria-label="Adjacency list"><table><tbody>${rows.map(
    (row) =>
      html`<tr class=${rowClass(stores, row.node)}><th scope="row" class="clip">${name(row.node)}</th><td>${entries(row)}</td></tr>`,
  )}</tbody></table></div>`;
}

const arrows: Readonly<Record<string, [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The matrix is one stop for the Tab key, and the arrows move within it. */
function moveFocus(event: KeyboardEvent): void {
  const input = event.target as HTMLInputElement;
  const cell = input.closest("td");
  const [down, across] = arrows[event.key] ?? [];
  if (!cell || down === undefined || across === undefined) return;
  const inText =
    across < 0 ? input.selectionStart !== 0 : across > 0 && input.selectionEnd !== input.value.length;
  if (inText) return;
  event.preventDefault();
  const row = cell.closest("table")?.rows[(cell.parentElement as HTMLTableRowElement).rowIndex + down];
  row?.cells[cell.cellIndex + across]?.querySelector("input")?.focus();
}

function selectCost(event: FocusEvent): void {
  if (event.target instanceof HTMLInputElement) event.target.select();
}

export function matrixView(
  stores: Stores,
  edit: ((from: NodeIndex, to: NodeIndex, text: string) => void) | null,
): TemplateResult {
  const { rows, name, inUse } = stores;
  const beyond = inUse ? inUse.neighbours.subarray(0, mostEntries) : [];
  const shown = new Set([...rows.map(({ node }) => node), ...beyond]);
  const columns = [...shown].sort((a, b) => a - b);
  const long = columns.some((node) => name(node).length > 3);
  const row = ({ node: from, moves }: Stores["rows"][number], rowIndex: number): TemplateResult => {
    const costs = new Map(moves.filter(({ node }) => shown.has(node)).map(({ node, cost }) => [node, cost]));
    const cell = (to: NodeIndex, columnIndex: number): TemplateResult => {
      const cost = costs.get(to);
      const text = cost === undefined ? "" : formatNumber(cost, edit ? exactDigits(cost) : undefined);
      const change = (event: Event): void => edit?.(from, to, (event.target as HTMLInputElement).value);
      return html`<td class=${classMap(useOf(stores, from, to))}>${
        edit
          ? html`<input type="text" size="2" placeholder="·" tabindex=${rowIndex + columnIndex === 0 ? 0 : -1}
              aria-label="Cost from ${name(from)} to ${name(to)}" .value=${live(text)} @change=${change}>`
          : text || "·"
      }</td>`;
    };
    return html`<tr class=${rowClass(stores, from)}><th scope="row" class="clip">${name(from)}</th>${columns.map(cell)}</tr>`;
  };
  return html`<div class="store matrix scroll" tabindex=${edit ? -1 : 0} role="region" aria-label="Adjacency matrix"><table>
    <thead><tr>
      <th scope="col"><span class="unseen">From</span></th>
      ${columns.map((node) => html`<th scope="col"><span class=${classMap({ clip: true, long })}>${name(node)}</span></th>`)}
    </tr></thead>
    <tbody @keydown=${moveFocus} @focusin=${selectCost}>${rows.map(row)}</tbody>
  </table></div>`;
}
