// The Storage tab: one graph as an adjacency list and as an adjacency matrix.

import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { ChevronLeft, ChevronRight } from "lucide";
import type { NodeIndex } from "../../engine/contract.ts";
import { counted, formatCount } from "../../explain/index.ts";
import {
  type EntriesInUse,
  entriesInUse,
  eventsRead,
  formatBytes,
  listEntriesFormula,
} from "../../explain/storage.ts";
import { parseCost, setCostBetween } from "../../kinds/graph/edits.ts";
import { gridToGraph } from "../../kinds/grid/to-graph.ts";
import { isKind } from "../../kinds/index.ts";
import { type AlgorithmRow, algorithmTable } from "../../scene/table.ts";
import type { Graph } from "../../scene/types.ts";
import { iconButton } from "../kit/controls.ts";
import { define, Panel } from "../kit/panel.ts";
import { withTerms } from "../kit/sentence.ts";
import { sharedStyles } from "../kit/styles.ts";
import type { Topic } from "../session.ts";
import { subjectOf } from "../steps/subject.ts";
import { centreAcross } from "../table/centre.ts";
import { listView, matrixView, type Stores, storeStyles } from "./stores.ts";

/** A graph with more nodes than this is shown a page of rows at a time. */
const mostRows = 24;
const pageRows = 10;

const sweepNotes = {
  edges: "Bellman-Ford reads neither: it goes through the edges in the order in which they were given.",
  pairs: "Floyd-Warshall copies the matrix once, and then works in its copy.",
};

class StorageTab extends Panel {
  static override properties: PropertyDeclarations = { page: { state: true } };
  static override styles = [
    sharedStyles,
    storeStyles,
    css`:host { display: block; } .pager { justify-content: space-between; }`,
  ];

  /** The page that the user turned to, until the cursor moves. `null` follows the search. */
  declare page: number | null;
  protected override readonly topics = ["scene", "cursor", "view"] as const;
  #position = 0;

  protected override sessionChanged(topic: Topic): void {
    const { position } = this.session.cursor;
    if (topic === "open" || position !== this.#position) this.page = null;
    this.#position = position;
    super.sessionChanged(topic);
  }

  protected override render(): TemplateResult {
    const { world, view, settings } = this.session;
    const { scene } = world;
    if (!isKind(scene, "graph")) return this.#offer();
    const { graph } = scene;
    if (world.nodeCount === 0) return html`<p class="muted">Add a node to see how the graph is stored.</p>`;
    const inUse = this.#inUse();
    const size = world.nodeCount <= mostRows ? mostRows : pageRows;
    const pages = Math.ceil(world.nodeCount / size);
    const page = Math.min(this.page ?? Math.floor((inUse?.node ?? 0) / size), pages - 1);
    const rows = Array.from(
      { length: Math.min(size, world.nodeCount - page * size) },
      (_, row) => page * size + row,
    );
    const name = (node: NodeIndex): string => graph.nodes[node]?.id ?? "";
    const order = Array.isArray(settings.neighbours) ? "nodes" : (settings.neighbours ?? "nodes");
    const stores: Stores = {
      rows: rows.map((node) => ({ node, moves: world.moves(node, { neighbours: order }) })),
      name,
      inUse,
      directed: !!graph.directed,
    };
    const edit = (from: NodeIndex, to: NodeIndex, text: string): void => {
      this.page = page;
      this.session.attempt(() => {
        const cost = /^\s*(|-|–|inf|∞)\s*$/i.test(text) ? null : parseCost(text);
        this.session.edit(setCostBetween(scene, name(from), name(to), cost));
      });
      this.requestUpdate(); // Puts the old value back if the new one was refused.
    };
    const sweeps = this.#sweeps();
    const editable = !view.locked && !view.concealed;
    return html`<div class="stack">
      ${this.#totals(graph)}
      ${sweeps ? html`<p class="muted small">${sweepNotes[sweeps]}</p>` : nothing}
      ${pages > 1 ? this.#pager(page, pages, rows) : nothing}
      <div class="spread wrap"><h2>${withTerms("Adjacency list")}</h2><span class="muted small">${sweeps ? nothing : "A step reads one node's edges"}</span></div>
      ${listView(stores)}
      <div class="spread wrap"><h2>${withTerms("Adjacency matrix")}</h2><span class="muted small">${sweeps ? nothing : "A step reads a whole row"}</span></div>
      ${matrixView(stores, editable ? edit : null)}
      <p class="muted small">${graph.directed ? "Rows are where edges begin." : "Both hold a two-way edge twice, once each way."}
        A list also has a row for each node, so its memory grows as V + E. A dot is no edge.
        ${editable ? "Type a cost to set an edge, or clear it to remove one." : nothing}
        ${pages > 1 ? `Only some of the ${formatCount(world.nodeCount)} columns are shown.` : nothing}</p>
    </div>`;
  }

  /** Brings the rows that are being read into view. Scrolls nothing but the two stores. */
  protected override updated(): void {
    if (this.page !== null && this.page !== undefined) return;
    for (const store of this.renderRoot.querySelectorAll<HTMLElement>(".store")) {
      const row = store.querySelector<HTMLElement>(".reading");
      if (row) store.scrollTop = row.offsetTop - store.clientHeight / 2;
      centreAcross(store, "td.read", "th");
    }
  }

  #sweeps(): AlgorithmRow["sweeps"] {
    const plan = this.session.timeline?.plan;
    return plan && algorithmTable[plan.algorithm].sweeps;
  }

  #eventsRead(): number {
    const { cursor, timeline } = this.session;
    return eventsRead(cursor.position === timeline?.state.position ? cursor.stop : null);
  }

  #inUse(): EntriesInUse | null {
    const timeline = subjectOf(this.session)?.timeline;
    return timeline ? entriesInUse(timeline, timeline.state.position, this.#eventsRead()) : null;
  }

  #totals(graph: Graph): TemplateResult {
    const { world, timeline } = this.session;
    const sizes = world.storage();
    const read =
      this.#sweeps() || timeline?.plan.visit === "all"
        ? null
        : (timeline?.entriesRead(this.#eventsRead()) ?? { list: 0, matrix: 0 });
    const inUse = { edges: null, pairs: "matrix", none: timeline?.plan.storage }[this.#sweeps() ?? "none"];
    const row = (store: "list" | "matrix", label: string, formula: string): TemplateResult =>
      html`<tr>
        <th scope="row"><b>${label}</b> <span class="muted">${inUse === store ? "in use" : ""}</span></th>
        <td><span class="muted">${formula}</span> ${formatCount(sizes[store].entries)}</td><td>${formatBytes(sizes[store].bytes)}</td>
        <td>${read ? formatCount(read[store]) : "–"}</td>
      </tr>`;
    return html`<table class="totals">
      <thead><tr>
        <th scope="col">V = ${counted(graph.nodes.length, "node")}, E = ${counted(graph.edges.length, "edge")}</th>
        <th scope="col">Entries</th><th scope="col">Memory</th><th scope="col">Examined so far</th>
      </tr></thead>
      <tbody>${row("list", "List", listEntriesFormula(graph, sizes.list.entries))}${row("matrix", "Matrix", "V² =")}</tbody>
    </table>`;
  }

  #pager(page: number, pages: number, rows: readonly NodeIndex[]): TemplateResult {
    const turn = (by: number) => (): void => {
      this.page = page + by;
    };
    const [first = 0, last = first] = [rows[0], rows.at(-1)];
    return html`<div class="row pager">
      ${iconButton("Earlier rows", ChevronLeft, turn(-1), page > 0)}
      <span class="small">Rows ${formatCount(first + 1)} to ${formatCount(last + 1)} of ${formatCount(this.session.world.nodeCount)}</span>
      ${iconButton("Later rows", ChevronRight, turn(1), page < pages - 1)}
    </div>`;
  }

  #offer(): TemplateResult {
    const { session } = this;
    const convert = (): void =>
      void session.attempt(() => session.open(gridToGraph(session.world, session.options)));
    return html`<div class="stack">
      <p>A grid is a graph in disguise: each open cell is a node, and each legal move is an edge. It needs no list or
        matrix, because a cell's neighbours follow from its position.</p>
      ${
        session.view.locked
          ? nothing
          : html`<p><button type="button" class="primary" @click=${convert}>Turn this grid into its graph</button></p>
            <p class="muted small">Undo brings the grid back.</p>`
      }
    </div>`;
  }
}

define("wayfront-storage", StorageTab);
