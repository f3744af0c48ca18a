import { css, html, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { X } from "lucide";
import { Camera } from "../../canvas/camera.ts";
import { toolHint } from "../../canvas/hints.ts";
import { kindOf, nounOf } from "../../kinds/index.ts";
import { boardOf } from "../../kinds/outputs.ts";
import { pageOf } from "../../kinds/pages.ts";
import "../../canvas/legend-view.ts";
import "../../canvas/map-view.ts";
import type { Feature, MapEdit, Tool } from "../../canvas/types.ts";
import type { NodeIndex } from "../../engine/contract.ts";
import { stepsDone } from "../../explain/steps-done.ts";
import { replacesMap, treeView } from "../answers/tree-place.ts";
import { shows } from "../element/parts.ts";
import { iconButton } from "../kit/controls.ts";
import { define, Panel } from "../kit/panel.ts";
import { sharedStyles } from "../kit/styles.ts";
import { marksNext, shownLayers } from "../session/ahead.ts";
import type { Lane } from "../session/lane.ts";
import type { Topic } from "../session.ts";
import { removeSearch } from "./comparing.ts";
import { cheapestPathOf, laneTitle, outcome } from "./outcome.ts";
import { jumpToNode } from "./stepping.ts";

type NodeEvent = CustomEvent<{ node: NodeIndex }>;

const wideAspect = 1.5;

/** The map of each search, with its outcome and the legend. */
class Stage extends Panel {
  static override styles = [
    sharedStyles,
    css`
      :host { display: flex; flex-direction: column; gap: 0.35em; min-height: 0; container-type: inline-size; }
      .lanes { display: grid; flex: 1; min-height: 0; gap: 0.3em 0.85em; grid-auto-rows: minmax(0, 1fr); }
      .lanes.several { grid-template-columns: 1fr 1fr; grid-auto-rows: auto minmax(0, 1fr) auto; }
      .several .lane { display: grid; grid-row: span 3; grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr); }
      @supports (grid-template-rows: subgrid) { .several .lane { grid-template-rows: subgrid; } }
      .several .outcome { align-content: flex-start; }
      .lane { display: flex; flex-direction: column; gap: 0.3em; min-width: 0; min-height: 0; }
      :is(wayfront-map, wayfront-tree) { width: 100%; aspect-ratio: var(--map-aspect, 2); min-height: 9em; max-height: var(--tallest-map); }
      :host([fills]) :is(wayfront-map, wayfront-tree) { flex: 1 1 0; aspect-ratio: auto; min-height: var(--least-map, 5em); max-height: none; }
      :host([fills]:not([stretched])) .snug { flex: 0 1 auto; }
      :host([fills]:not([stretched])) .snug :is(wayfront-map, wayfront-tree) { flex: 0 1 auto; aspect-ratio: var(--map-aspect, 2); }
      :host([fills]) .several :is(wayfront-map, wayfront-tree) { max-height: 100%; min-height: 0; }
      .heading { min-height: 1.9em; }
      /* A finger's target reaches past the row, which stays low. */
      .heading button {
        --target: max(1.9em, var(--touch, 0px)); position: relative; z-index: 1; box-sizing: border-box; min-height: var(--target);
        margin-block: calc((1.9em - var(--target)) / 2); border-block: calc((var(--target) - 1.9em) / 2) solid transparent; background-clip: padding-box !important;
      }
      .heading .square { width: var(--target); }
      .heading .name { flex: 0 1 auto; min-width: 0; padding-inline: 0.5em; font-weight: 650; white-space: normal; text-align: start; overflow-wrap: anywhere; }
      .heading .count { margin-inline-start: auto; white-space: nowrap; font-variant-numeric: tabular-nums; }
      .outcome { min-height: 1.5em; gap: 0 0.9em; font-variant-numeric: tabular-nums; }
      .key, .tip, .touch-tip { font-size: 0.88em; }
      .foot { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.2em 1.2em; align-items: start; }
      .remarks { display: flex; flex-wrap: wrap; align-items: center; align-content: flex-start; gap: 0 1em; }
      .tip, .touch-tip { flex: 1 1 0; min-width: 0; container: tip / inline-size; }
      @container tip (width < 11em) { .tip span { visibility: hidden; } }
      @container (width >= 52em) { .foot { grid-template-columns: minmax(0, 1fr) fit-content(50%); } }
      @media not (pointer: coarse) { .touch-tip { display: none; } }
      @container (width < 36em) {
        .lanes.several { grid-template-columns: 1fr; grid-auto-rows: auto; }
        .lane .remarks { min-height: 2.8em; }
        .touch-tip { flex-basis: 100%; }
        .ended .touch-tip { display: none; }
        /* On a phone, compared maps share the room of one. Only two wide ones are stacked. */
        :host([stretched]) .lanes.several { min-height: calc(var(--least-map, 0px) + 3em); grid-auto-rows: auto minmax(5em, 1fr) auto; }
        :host([stretched]) .lanes.several:not(.pair.wide) { grid-template-columns: 1fr 1fr; }
        :host([stretched]) .pair:not(.wide) .heading { flex-wrap: wrap; gap: 0 0.2em; line-height: 1.2; }
        :host([stretched]) .lanes.several:not(.pair) { grid-auto-rows: auto minmax(11em, 1fr) auto; }
        :host([stretched]) .lanes.pair.wide { grid-auto-rows: auto minmax(146px, 1fr) auto; }
        :host([stretched]) :is(.pair .heading .square, .several:not(.pair) .count) { display: none; }
        :host([fills]:not([stretched])) .lanes.several { grid-template-columns: 1fr 1fr; grid-auto-rows: auto minmax(0, 1fr) auto; }
        :host([stretched]) .lane .remarks { min-height: var(--remarks, 2.8em); }
        :host([stretched]) .outcome { min-height: 0; }
        .tip { display: none; }
      }
      /* A phone's frame says what it has no room for. */
      .counts { display: var(--extras, block); }
      .key { display: var(--key, block); }
      @media (pointer: coarse) { .touch-tip { display: var(--extras, block); } .tip.pointing { display: none; } }
      /* In an embed that has too little height. See fit.ts. */
      :host(:is([fit="tight"], [fit="cramped"])) :is(wayfront-map, wayfront-tree) { min-height: 3.7em; }
      :host(:is([fit="tight"], [fit="cramped"])) .lanes.several { grid-auto-rows: auto minmax(3.7em, 1fr) auto; }
      :host(:is([fit="tight"], [fit="cramped"])) .several :is(wayfront-map, wayfront-tree) { max-height: 100%; }
      :host([fit="cramped"]) .lanes.several { grid-template-columns: 1fr 1fr; }
      :host([fit="cramped"]) .lane :is(.outcome, .foot, .remarks) { flex: none; min-height: 1.4em; }
      :host([fit="cramped"]) :is(.tip, .touch-tip) { display: none; }
      :host([fit="cramped"]) .key { flex: none; max-height: max(1.6em, var(--given-height) * 0.25 - 6em); overflow: auto; }
      @container (width < 36em) {
        /* Two maps stay stacked where the box is tall. */
        :host([fit="cramped"]) .lanes.pair { grid-template-columns: repeat(auto-fit, minmax(clamp(40%, var(--given-height) * 0.37, 100%), 1fr)); }
        :host([fit="cramped"]) .heading { flex-wrap: wrap; gap: 0 0.5em; line-height: 1.2; }
      }
    `,
  ];

  protected override readonly topics: readonly Topic[] = ["scene", "cursor", "progress", "view", "hover"];
  readonly #camera = new Camera();
  #gesture = Symbol();
  /** The searches that are recorded to their ends. */
  readonly #ended = new Set<Lane>();

  protected override sessionChanged(topic: Topic): void {
    if (topic === "open") this.#camera.fit();
    if (topic === "scene") this.#ended.clear();
    // The end of a long search is recorded while the cursor stands still, and brings its dotted path.
    const known = this.#ended.size;
    for (const lane of this.session.lanes) if (lane.length !== null) this.#ended.add(lane);
    if (topic === "cursor" || this.#ended.size > known)
      for (const map of this.renderRoot.querySelectorAll("wayfront-map")) map.redraw();
    super.sessionChanged(topic);
  }

  protected override render(): TemplateResult {
    const { lanes, scene, world } = this.session;
    const classes = {
      several: lanes.length > 1,
      pair: lanes.length === 2,
      wide: lanes.length === 2 && boardOf(scene).aspect > wideAspect,
      snug: lanes.length > 1 && (pageOf(scene).isSnug?.(world) ?? false),
    };
    return html`<div class="lanes ${classMap(classes)}" @map-edit=${this.#onEdit} @map-pick=${this.#onPick}
        @map-hover=${this.#onHover} @map-cursor=${this.#onHover} @map-jump=${this.#onJump}
        @map-drawn=${() => this.requestUpdate()}>
        ${lanes.map((lane, index) => this.#lane(lane, index))}
      </div>
      ${lanes.length > 1 ? html`${this.#key()}${this.#foot(null)}` : null}`;
  }

  get #tool(): Tool {
    const { picker, locked, tool } = this.session.view;
    return picker ? "pick" : locked ? "pan" : tool;
  }

  #lane(lane: Lane, index: number): TemplateResult {
    const { session } = this;
    const { view, cursor } = session;
    const isAlone = session.lanes.length === 1;
    const stop = lane === session.lane ? cursor.stop : null;
    const title = laneTitle(session, lane);
    const { timeline } = lane;
    const isTree = replacesMap(session, timeline);
    const said = html`<div class="row wrap small outcome">${outcome(session, lane)}</div>`;
    return html`<div class="lane">
      ${isAlone ? null : this.#heading(lane, index, title)}
      ${
        isTree
          ? treeView(session, timeline)
          : html`<wayfront-map .world=${session.world} .timeline=${lane.timeline} .camera=${this.#camera}
        .tool=${this.#tool} .shape=${view.shape} .terrain=${view.terrain} .locked=${view.locked} .guest=${view.guest}
        .layers=${shownLayers(session)} .marksNext=${marksNext(session)} .coordinates=${view.coordinates} .overlay=${lane === session.lane ? view.overlay : null}
        .highlighted=${lane === session.lane ? session.hovered : (session.timeline?.placeAt(session.hovered) ?? session.hovered)} .otherPath=${cheapestPathOf(session, lane)} .label=${isAlone ? "Map" : `Map of ${title}`}
        .eventCount=${stop?.eventCount ?? null}
        .activeEvent=${stop?.event ?? null}></wayfront-map>`
      }
      ${isAlone ? html`${this.#key()}${this.#foot(said)}` : said}
    </div>`;
  }

  #heading(lane: Lane, index: number, title: string): TemplateResult {
    const { session } = this;
    const isChoosable = !session.view.guest || session.view.panels !== null;
    const name = isChoosable
      ? html`<button type="button" class="name" aria-pressed=${lane === session.lane} title="Explain and change this search"
          @click=${() => session.activate(index)}><span>${title}</span></button>`
      : html`<b>${title}</b>`;
    const isRemovable = shows(session, "compare") && !lane.lent;
    return html`<div class="row heading small">
      ${name}
      <span class="count muted">${lane.timeline && stepsDone(lane.timeline.plan, lane.timeline.state.expanded)}</span>
      ${isRemovable ? iconButton(`Remove ${title}`, X, () => removeSearch(session, index)) : null}
    </div>`;
  }

  #key(): TemplateResult | null {
    const { session } = this;
    if (kindOf(session.scene).makesStates) return null;
    if (replacesMap(session, session.timeline))
      return html`<div class="small"><button type="button" class="link" @click=${() => session.setView({ picture: "map" })}>Show the map</button></div>`;
    if (!shows(session, "legend")) return null;
    const { view, lane } = session;
    const maps = [...this.renderRoot.querySelectorAll("wayfront-map")].slice(0, session.lanes.length);
    const drawn = maps.flatMap((map) => [...map.drawn]);
    return html`<div class="key">
      <wayfront-legend .world=${session.world} .timeline=${lane.timeline} .overlay=${view.overlay} .layers=${shownLayers(session)}
        .otherPath=${cheapestPathOf(session, lane)} .drawn=${new Set<Feature>(drawn)} .marksNext=${shows(session, "steps")}
        .beside=${session.lanes.flatMap(({ timeline }) => timeline ?? [])}></wayfront-legend>
    </div>`;
  }

  /** How a lone search is doing, what the pointer does, and the frame's own line. */
  #foot(said: TemplateResult | null): TemplateResult {
    const { session } = this;
    const { view, scene, lane } = session;
    const tips = html`<span class="muted clip touch-tip" ?hidden=${view.picker}>${this.#tool === "pan" ? "Tap" : "Press and hold"} a ${nounOf(scene)} to see its numbers.</span>
      <span class="muted clip tip ${view.locked && !view.picker ? "pointing" : ""}"><span>${toolHint(scene, this.#tool, view.shape, view.locked)}</span></span>`;
    return html`<div class="foot">
      <div class="remarks ${said && lane.finished ? "ended" : ""}">${said}${shows(session, "legend") && !replacesMap(session, lane.timeline) && !kindOf(scene).makesStates ? tips : null}</div><slot></slot>
    </div>`;
  }

  #onEdit({ detail }: CustomEvent<MapEdit>): void {
    this.session.edit(detail.scene, this.#gesture);
    if (detail.finished) this.#gesture = Symbol();
  }

  #onPick({ detail }: NodeEvent): void {
    this.session.view.picker?.(detail.node);
  }

  #onHover({ detail }: NodeEvent): void {
    this.session.hover(detail.node);
  }

  #onJump({ detail }: NodeEvent): void {
    if (!this.session.view.concealed) void jumpToNode(this.session, detail.node);
  }
}

define("wayfront-stage", Stage);
