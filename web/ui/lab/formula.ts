import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { NodeIndex } from "../../engine/contract.ts";
import type { ErrorPlace } from "../../errors/fault.ts";
import { glossary, type Term } from "../../explain/glossary.ts";
import { descriptions } from "../../explain/index.ts";
import { formatPlace, kindOf } from "../../kinds/index.ts";
import { InputError } from "../../scene/input-error.ts";
import { defaults, isForTours, optionTable, suitsWorld } from "../../scene/table.ts";
import { heuristics } from "../../scene/types.ts";
import { status } from "../kit/controls.ts";
import { define, Panel } from "../kit/panel.ts";
import { PanelJob } from "../kit/panel-job.ts";
import { sharedStyles } from "../kit/styles.ts";
import { problemText } from "../session/problems.ts";
import type { Topic } from "../session.ts";

/** Each new formula starts the search and the audit again, so past this many nodes they wait for a pause in the typing. */
const largeMap = 100_000;

const heuristicOf = (text: string): string => (text.trim() === "" ? defaults.heuristic : text);

/** The detail of the event `formula-state`. */
export interface FormulaState {
  /** False while what is typed is refused, or has yet to be checked. */
  isInUse: boolean;
  /** The node at which h is refused, or -1. */
  badValueAt: NodeIndex;
}

/** The field in which h is typed. A formula is checked, in slices, before it enters the scene. */
class FormulaField extends Panel {
  static override properties: PropertyDeclarations = { isSetting: { attribute: false } };
  static override styles = [
    sharedStyles,
    css`
      input { flex: 1; font-family: var(--mono); }
      .names { gap: 0 0.6em; font-size: 0.88em; }
      .names .link { min-height: var(--touch, 24px); }
      .names .link[aria-pressed="true"] { background: none; color: var(--text); font-weight: 650; text-decoration: none; }
      code { white-space: pre-wrap; overflow-wrap: anywhere; }
      mark { background: var(--highlight); color: var(--text); text-decoration: underline 2px var(--bad); }
    `,
  ];

  /** As in the Settings tab: it acts when it is left, and a list beside it has the names. */
  declare isSetting: boolean | undefined;
  protected override readonly topics: readonly Topic[] = ["scene"];
  /** What is typed and not yet in the scene. */
  #text: string | null = null;
  #problem = "";
  /** The index of the character that the problem is at, or -1. */
  #problemAt = -1;
  readonly #check = new PanelJob(this);
  #gesture = Symbol();
  #timer: ReturnType<typeof setTimeout> | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#timer);
  }

  protected override sessionChanged(topic: Topic): void {
    if (topic === "scene") this.#settle(null);
  }

  protected override render(): TemplateResult {
    const { scene, settings } = this.session;
    const chosen = settings.heuristic ?? defaults.heuristic;
    const text = this.#text ?? chosen;
    const at = this.#problemAt;
    const meanings: Partial<Record<string, Term>> = glossary;
    const rows = optionTable.find(({ kind }) => kind === "heuristic")?.values;
    const rowOf = (name: string) => rows?.find(({ id }) => id === name);
    const names = heuristics.filter(
      (name) => suitsWorld(kindOf(scene).name, rowOf(name)) && !isForTours(name),
    );
    return html`<div class="stack">
      <div class="field">
        <label class="row"><b>h =</b><input type="text" aria-label=${this.isSetting ? "Formula: h =" : "Heuristic: a name or a formula, h ="} aria-describedby="help"
          autocomplete="off" autocapitalize="off" spellcheck="false" aria-invalid=${this.#problem !== ""}
          .value=${live(text)} @input=${this.#onInput} @change=${this.#onChange}></label>
        <div id="help" aria-live="polite">
          ${at >= 0 ? html`<code aria-hidden="true">${text.slice(0, at)}<mark>${text[at] ?? " "}</mark>${text.slice(at + 1)}</code>` : null}
          ${this.#problem ? status("bad", `${this.#problem} For now, h = ${chosen}.`) : (this.#check.render() ?? html`<span class="hint">Use dx, dy, + - * / ^, min, max, abs, sqrt and names, as in 2 * manhattan.</span>`)}
        </div>
        <div class="row wrap names" role="group" aria-label="Built-in heuristics" ?hidden=${this.isSetting}>
          ${names.map((name) => html`<button type="button" class="link" title=${meanings[name]?.meaning ?? nothing} aria-pressed=${name === text.trim().toLowerCase()} @click=${() => this.#apply(name)}>${name}</button>`)}
        </div>
      </div>
    </div>`;
  }

  #onInput(event: Event): void {
    const text = (event.target as HTMLInputElement).value;
    this.#settle(text);
    if (this.isSetting) return;
    if (this.session.world.nodeCount > largeMap) this.#timer = setTimeout(() => this.#apply(text), 400);
    else this.#apply(text);
  }

  #onChange(): void {
    this.#gesture = Symbol();
    if (this.isSetting && this.#text !== null) this.#apply(this.#text);
  }

  #apply(text: string): void {
    const { session } = this;
    const heuristic = heuristicOf(text);
    const options = session.world.asPlainAstar({ ...session.options, heuristic });
    this.#settle(text);
    this.#check.start("Checking the formula", {
      *work() {
        yield* session.world.preparing(options);
        session.world.plan(options);
      },
      done: () => this.#adopt(text, heuristic),
      failed: (error) => this.#settle(text, error),
    });
  }

  #adopt(text: string, heuristic: string): void {
    const { session } = this;
    const usesH = descriptions[session.settings.algorithm ?? defaults.algorithm].uses.includes("heuristic");
    session.changeSettings(
      { heuristic, ...(!usesH && { algorithm: "astar", mistake: undefined }) },
      this.#gesture,
    );
    this.#settle(text);
  }

  #settle(text: string | null, error?: unknown): void {
    const { world, view, settings } = this.session;
    clearTimeout(this.#timer);
    this.#check.stop();
    const { cell, node: id, column = 0 } = error instanceof InputError ? error.place : ({} as ErrorPlace);
    const place = cell ?? id;
    const detail: FormulaState = {
      isInUse: text === null || (!error && heuristicOf(text) === (settings.heuristic ?? defaults.heuristic)),
      badValueAt: place === undefined ? -1 : world.nodeOf(place),
    };
    this.#text = text;
    this.#problem = error ? problemText(error, (at) => formatPlace(world.scene, at, view.coordinates)) : "";
    this.#problemAt = column - 1;
    this.dispatchEvent(new CustomEvent("formula-state", { detail }));
    this.requestUpdate();
  }
}

define("wayfront-formula", FormulaField);
