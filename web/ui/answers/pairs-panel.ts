// Floyd-Warshall's tables at the cursor. A pair that is picked in them has its path drawn on the map.
import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import type { Asked, Table } from "../../answers/answer.ts";
import { allNodes, pairTables, type Window } from "../../answers/pairs.ts";
import type { Overlay } from "../../canvas/types.ts";
import type { NodeIndex, Timeline } from "../../engine/contract.ts";
import { formatNumber, formatRoute } from "../../explain/format.ts";
import { nameOf } from "../../explain/phrases.ts";
import { cellClass, cellHtml } from "../../export/paper.ts";
import type { Place } from "../../scene/types.ts";
import { select } from "../kit/controls.ts";
import { define } from "../kit/panel.ts";
import type { Topic } from "../session.ts";
import { AnswerPanel } from "./panel.ts";

/** A graph with more nodes shows only a few of them, round the picked pair. */
const mostShown = 20;
const fewShown = 8;

/** A graph has no cells. */
const noPlace: Place = [0, 0];

class PairsPanel extends AnswerPanel {
  static override properties: PropertyDeclarations = { picked: { state: true } };
  static override styles = [
    AnswerPanel.styles,
    css`
      .tables { display: flex; flex-wrap: wrap; gap: 0.6em 1em; }
      .tables > div { flex: 1 1 auto; min-width: 0; }
      h3 { margin-bottom: 0.3em; }
      .block td { cursor: pointer; height: var(--touch, auto); }
      .block thead th:first-child { color: var(--muted); font-weight: 400; }
      td.picked { outline: 2px solid var(--accent); outline-offset: -2px; }
      select { width: auto; max-width: 9em; }
    `,
  ];

  /** By name, so that the pair outlasts an edit. */
  declare picked: readonly (Place | undefined)[] | undefined;
  #drawn: { timeline: Timeline; label: string; overlay: Overlay } | null = null;
  #wanted: { timeline: Timeline; label: string; path: Int32Array } | null = null;

  protected override shown(asked: Asked, eventCount: number | undefined): TemplateResult {
    const { world, timeline } = asked;
    const { position } = timeline.state;
    const pair = [0, 1].map((end) => world.nodeOf(this.picked?.[end] ?? noPlace));
    const nodes = allNodes(asked);
    const isWhole = nodes.length <= mostShown;
    const [rows, columns] = pair.map((end) => {
      const first = Math.max(0, Math.min(end - fewShown / 2, nodes.length - fewShown));
      return nodes.filter(
        (node) => isWhole || node === position - 1 || (node >= first && node < first + fewShown),
      );
    });
    const window = { rows, columns };
    const choices = [
      { value: -1, label: "…" },
      ...nodes.map((value) => ({ value, label: nameOf(asked, value) })),
    ];
    const end = (which: number, label: string): TemplateResult =>
      select(label, choices, pair[which], (node) => this.#pick(pair.with(which, node)));
    return html`<div class="tables">
        ${pairTables(asked, position, window, eventCount).map((table) => this.#table(table, window, pair))}
      </div>
      <div class="row wrap">Draw the path from ${end(0, "From")} to ${end(1, "To")}</div>
      <p role="status">${this.#tellPath(asked, pair, eventCount)}</p>
      <p class="muted small">${this.answer.key?.(asked)}
        ${isWhole ? nothing : "Only the rows and columns near the chosen pair are shown, with those of the step's node."}</p>`;
  }

  #pick(pair: NodeIndex[]): void {
    this.picked = pair.map((node) => (node < 0 ? undefined : this.session.world.placeOf(node)));
  }

  /** The lists under the tables pick a pair by keyboard. */
  #table(table: Table, { rows, columns }: Window, [from, to]: NodeIndex[]): TemplateResult {
    const body = table.rows.map(
      ([name, ...cells], row) =>
        html`<tr><th scope="row">${name}</th>${cells.map((cell, column) => {
          const isPicked = rows[row] === from && columns[column] === to;
          const pick = (): void => this.#pick(isPicked ? [] : [rows[row], columns[column]]);
          return html`<td class="${cellClass(table, cell, column + 1)} ${isPicked ? "picked" : ""}" @click=${pick}>${unsafeHTML(cellHtml(cell))}</td>`;
        })}</tr>`,
    );
    return html`<div><h3>${table.heading}</h3>
      <div class="sheet scroll" tabindex="0" role="region" aria-label=${table.heading ?? ""}><table class="block">
        <thead><tr>${table.columns.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
        <tbody>${body}</tbody>
      </table></div></div>`;
  }

  #tellPath(asked: Asked, [from, to]: NodeIndex[], eventCount: number | undefined): string {
    const { timeline } = asked;
    const { position, status } = timeline.state;
    this.#wanted = null;
    if (from < 0 || to < 0) return "Or pick an entry of a table.";
    const later =
      eventCount === undefined ? [] : timeline.events(position, { kinds: ["shortcut"], from: eventCount });
    const step = position - Number(later.some((event) => event.from === from && event.node === to));
    const path = timeline.pairPath(step, from, to);
    const isFinal = /found|path|complete/.test(status);
    if (path.length === 0) return isFinal ? "There is no path." : "No route is known so far.";
    const name = (node: NodeIndex): string => nameOf(asked, node);
    const cost = formatNumber(timeline.pairs(step, [from, to])[0].cost);
    this.#wanted = { timeline, path, label: `${name(from)} to ${name(to)}: ${cost}` };
    return `${formatRoute(path, name, 12)} costs ${cost}, the ${isFinal ? "cheapest" : "best so far"}.`;
  }

  protected override sessionChanged(topic: Topic): void {
    if (topic === "open") this.picked = undefined;
    // Its nodes may be gone before the next render.
    if (topic === "scene") {
      this.#wanted = null;
      this.#erase();
    }
    super.sessionChanged(topic);
  }

  protected override updated(): void {
    const [wanted, drawn] = [this.#wanted, this.#drawn];
    if (wanted?.timeline === drawn?.timeline && wanted?.label === drawn?.label) return;
    this.#erase();
    if (!wanted) return;
    const overlay: Overlay = { paths: [{ stretches: [wanted.path], kind: "best", label: wanted.label }] };
    this.#drawn = { ...wanted, overlay };
    this.session.setView({ overlay });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#erase();
  }

  #erase(): void {
    const { session } = this;
    const overlay = this.#drawn?.overlay;
    this.#drawn = null;
    if (!session.disposed && overlay === session.view.overlay) session.setView({ overlay: null });
  }
}

define("wayfront-pairs", PairsPanel);
