import { css, html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { NodeIndex } from "../../engine/contract.ts";
import type { ErrorPlace } from "../../errors/fault.ts";
import { descriptions } from "../../explain/index.ts";
import { formatPlace, kindOf } from "../../kinds/index.ts";
import { InputError } from "../../scene/input-error.ts";
import { defaults } from "../../scene/table.ts";
import { heuristics } from "../../scene/types.ts";
import { status } from "../kit/controls.ts";
import { define, Panel } from "../kit/panel.ts";
import { sharedStyles } from "../kit/styles.ts";
import { problemText } from "../session/problems.ts";
import type { Topic } from "../session.ts";
import { SlicedWork } from "./slices.ts";

/** Each new formula starts the search and the audit again, so past this many nodes they wait for a pause in the typing. */
const largeMap = 100_000;

/** The field in which h is typed. Its event `bad-value` has the node at which h is refused, or -1. */
class FormulaField extends Panel {
  static override styles = [
    sharedStyles,
    css`
      input { flex: 1; font-family: var(--mono); }
      .names { gap: 0 0.6em; font-size: 0.88em; }
      .names .link { min-height: 24px; }
      .names .link[aria-pressed="true"] { background: none; color: var(--text); font-weight: 650; text-decoration: none; }
      code { white-space: pre-wrap; overflow-wrap: anywhere; }
      mark { background: var(--highlight); color: var(--text); text-decoration: underline 2px var(--bad); }
    `,
  ];

  protected override readonly topics: readonly Topic[] = ["scene"];
  /** What is typed and not yet in the scene. */
  #text: string | null = null;
  #problem = "";
  /** The index of the character that the problem is at, or -1. */
  #problemAt = -1;
  readonly #check = new SlicedWork(this);
  #gesture = Symbol();
  #timer: ReturnType<typeof setTimeout> | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#timer);
    this.#check.stop();
  }

  protected override sessionChanged(topic: Topic): void {
    if (topic === "scene") this.#settle(null);
  }

  protected override render(): TemplateResult {
    const { scene, settings } = this.session;
    const chosen = settings.heuristic ?? defaults.heuristic;
    const text = this.#text ?? chosen;
    const at = this.#problemAt;
    const names = heuristics.filter((name) => name !== "given" || kindOf(scene).givenEstimate);
    return html`<div class="stack">
      <div class="field">
        <label class="row"><b>h =</b><input type="text" aria-label="Heuristic: a name or a formula" aria-describedby="help"
          autocomplete="off" autocapitalize="off" spellcheck="false" aria-invalid=${this.#problem !== ""}
          .value=${live(text)} @input=${this.#onInput} @change=${() => (this.#gesture = Symbol())}></label>
        <div id="help" aria-live="polite">
          ${at >= 0 ? html`<code aria-hidden="true">${text.slice(0, at)}<mark>${text[at] ?? " "}</mark>${text.slice(at + 1)}</code>` : null}
          ${this.#problem ? status("bad", this.#problem) : (this.#check.render("Checking the formula") ?? html`<span class="hint">Use dx, dy, + - * / ^, min, max, abs and sqrt.</span>`)}
        </div>
        <div class="row wrap names" role="group" aria-label="Built-in heuristics">
          ${names.map((name) => html`<button type="button" class="link" aria-pressed=${name === text} @click=${() => this.#apply(name)}>${name}</button>`)}
        </div>
      </div>
    </div>`;
  }

  #onInput(event: Event): void {
    const text = (event.target as HTMLInputElement).value;
    this.#text = text;
    clearTimeout(this.#timer);
    this.#check.stop();
    if (this.session.world.nodeCount > largeMap) this.#timer = setTimeout(() => this.#apply(text), 400);
    else this.#apply(text);
  }

  #apply(text: string): void {
    const { session } = this;
    const heuristic = text.trim() === "" ? "auto" : text;
    const options = session.world.asPlainAstar({ ...session.options, heuristic });
    this.#settle(text);
    this.#check.start(
      function* () {
        yield* session.world.preparing(options);
        session.world.plan(options);
      },
      () => this.#adopt(text, heuristic),
      (error) => this.#settle(text, error),
    );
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
    const { world, view } = this.session;
    this.#check.stop();
    const { cell, node: id, column = 0 } = error instanceof InputError ? error.place : ({} as ErrorPlace);
    const place = cell ?? id;
    const node: NodeIndex = place === undefined ? -1 : world.nodeOf(place);
    this.#text = text;
    this.#problem = error ? problemText(error, (at) => formatPlace(world.scene, at, view.coordinates)) : "";
    this.#problemAt = column - 1;
    this.dispatchEvent(new CustomEvent("bad-value", { detail: node }));
    this.requestUpdate();
  }
}

define("wayfront-formula", FormulaField);
