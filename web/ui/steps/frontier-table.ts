// The frontier in the order in which it will be taken. A row and its cell on the map point at each other.

import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import type { Visit } from "../../engine/contract.ts";
import type { Column } from "../../explain/description.ts";
import { capitalised, columnFormat } from "../../explain/format.ts";
import { descriptions, formatCount, formatNumber, type RecordedSearch } from "../../explain/index.ts";
import { boundAfter, entryName, nameOf } from "../../explain/phrases.ts";
import { kindOf } from "../../kinds/index.ts";
import { define, Panel } from "../kit/panel.ts";
import { withTerms } from "../kit/sentence.ts";
import { sharedStyles } from "../kit/styles.ts";
import type { Topic } from "../session.ts";
import { subjectOf } from "./subject.ts";

const headings: Record<Column["heading"], string> = {
  g: "g so far",
  h: "h to go",
  f: "f total",
  moves: "Moves",
};

const fewRows = 12;
const manyRows = 200;

class FrontierTable extends Panel {
  static override properties: PropertyDeclarations = { most: { state: true } };
  static override styles = [
    sharedStyles,
    css`
      section { gap: 0.4em; }
      th, td { padding: 0.1em 0.3em; }
      tbody tr + tr { border-top: 1px solid color-mix(in srgb, var(--border) 45%, transparent); }
      tbody th { font-weight: inherit; white-space: normal; }
      .large { font-size: 0.85em; }
      tbody button { display: inline-block; min-width: var(--touch, 24px); min-height: var(--touch, 24px); padding: 0; border: 0; font-weight: inherit; text-align: start; }
      .names button { white-space: normal; overflow-wrap: anywhere; }
      tbody button:hover { background-image: none !important; }
      .name { color: var(--muted); font-weight: 400; }
      .names .name { white-space: normal; }
      tr.current .name { color: inherit; }
      .tag { margin-inline-start: 0.2em; font-size: 0.88em; }
      tr.pointed { outline: 2px solid var(--accent); outline-offset: -2px; }
      tr.stale { color: var(--muted); }
      tr.stale :is(td, button) { text-decoration: line-through; }
      tr.further { border-top: 1px dashed var(--muted); }
    `,
  ];

  declare most: number;
  protected override readonly topics = ["scene", "cursor", "view", "hover"] as const;
  /** Kept while only the pointer moves. One more than is shown, to learn whether there are more. */
  #entries: Visit[] | null = null;

  constructor() {
    super();
    this.most = fewRows;
  }

  protected override sessionChanged(topic: Topic): void {
    if (topic === "scene" || topic === "cursor") this.#entries = null;
    super.sessionChanged(topic);
  }

  override connectedCallback(): void {
    this.#entries = null;
    super.connectedCallback();
  }

  protected override render(): TemplateResult | typeof nothing {
    const subject = subjectOf(this.session);
    if (!subject || descriptions[subject.timeline.plan.algorithm].sweeps) return nothing;
    const { waiting, state, plan } = subject.timeline;
    const { isTreeSearch, boundName = "bound" } = descriptions[plan.algorithm];
    const bound = isTreeSearch ? boundAfter(subject.timeline, state.position) : null;
    const limit = bound !== null ? `${boundName} ${formatNumber(bound)}, ` : "";
    return html`<section class="stack">
      <div class="spread">
        <h2>${withTerms(capitalised(descriptions[plan.algorithm].frontier))}</h2>
        <span class="muted small">${withTerms(`${limit}${formatCount(waiting)} waiting, ${formatCount(state.expanded)} expanded`)}</span>
      </div>
      ${this.session.view.concealed ? html`<p class="muted small">Its order is hidden while you practise.</p>` : this.#table(subject)}
    </section>`;
  }

  #table(subject: RecordedSearch): TemplateResult {
    const { timeline, world } = subject;
    const { plan } = timeline;
    const { hovered } = this.session;
    this.#entries ??= timeline.frontier(this.most + 1);
    const shown = this.#entries.slice(0, this.most);
    if (shown.length === 0) return html`<p class="muted small">Nothing is waiting.</p>`;

    const [pointed] =
      hovered < 0 || shown.some(({ node }) => node === hovered) ? [] : timeline.shown([hovered]);
    const further = pointed?.takenAt === null && !pointed.stale ? pointed : null;
    const next = timeline.state.status === "running" ? shown.find(({ stale }) => !stale) : null;
    const columns = descriptions[plan.algorithm].columns.map((column) => ({
      ...column,
      format: columnFormat(shown.map((visit) => visit[column.key])),
    }));
    const { hasNames, makesStates } = kindOf(world.scene);
    // A state's name is long, and its parent is in the picture.
    const showsParent = !plan.tree && !makesStates;
    const row = (visit: Visit): TemplateResult => {
      const point = (): void => this.session.hover(visit.node);
      const tags = [visit === next && "next", visit.stale && "stale", visit.backward && "back"];
      const classes = {
        current: visit === next,
        pointed: visit.node === hovered || timeline.placeAt(visit.node) === hovered,
        stale: visit.stale,
        further: visit === further,
      };
      return html`<tr class=${classMap(classes)} @pointerenter=${point} @focusin=${point} @click=${point}>
        <th scope="row"><button type="button">${entryName(subject, visit)}</button>
          <span class="tag">${tags.filter(Boolean).join(", ")}</span></th>
        ${columns.map(({ key, format }) => html`<td>${format(visit[key])}</td>`)}
        ${showsParent ? html`<td class="name">${visit.parent < 0 ? "–" : nameOf(subject, timeline.placeAt(visit.parent))}</td>` : nothing}
      </tr>`;
    };
    const leave = (): void => this.session.hover(-1);
    return html`<div class="scroll"><table class=${classMap({ names: !showsParent || plan.visit === "all" || hasNames, large: !makesStates && world.nodeCount > 10_000 })}>
        <thead><tr>
          <th scope="col">${plan.tree ? "Path" : capitalised(kindOf(world.scene).words.place)}${plan.visit === "all" ? " {goals left}" : ""}</th>
          ${columns.map(({ heading }) => html`<th scope="col">${withTerms(headings[heading])}</th>`)}
          ${showsParent ? html`<th scope="col">From</th>` : nothing}
        </tr></thead>
        <tbody @pointerleave=${leave} @focusout=${leave}>${[...shown, ...(further ? [further] : [])].map(row)}</tbody>
      </table></div>
      ${this.#entries.length > fewRows ? this.#moreButton() : nothing}`;
  }

  #moreButton(): TemplateResult {
    const few = this.most === fewRows;
    const toggle = (): void => {
      this.#entries = null;
      this.most = few ? manyRows : fewRows;
    };
    const more = (this.session.timeline?.waiting ?? 0) > manyRows ? `Show the first ${manyRows}` : "Show all";
    return html`<p class="small"><button type="button" class="link" @click=${toggle}>${few ? more : "Show fewer"}</button></p>`;
  }
}

define("wayfront-frontier", FrontierTable);
