// Check my work: the fields, how they were read, and what the check found.
import { css, html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Answer, Question } from "../../check/account.ts";
import { type Field, pastedText } from "../../check/entries.ts";
import { approval, type Judged } from "../../check/judge.ts";
import { hasWork } from "../../check/read.ts";
import type { Findings } from "../../engine/check.ts";
import type { Plan } from "../../engine/contract.ts";
import { visitsAll } from "../../engine/request.ts";
import { capitalised, descriptions } from "../../explain/index.ts";
import { verbatim } from "../../explain/sentence.ts";
import { perform } from "../../jobs/perform.ts";
import { kindOf, nounOf } from "../../kinds/index.ts";
import { checkFileSize } from "../../scene/decode.ts";
import { InputError, inputError } from "../../scene/input-error.ts";
import type { Pasted } from "../../scene/link-view.ts";
import { defaults, triedOrder } from "../../scene/table.ts";
import { writeScene } from "../../scene/write.ts";
import { status } from "../kit/controls.ts";
import { define, Panel } from "../kit/panel.ts";
import { sentence } from "../kit/sentence.ts";
import { sharedStyles } from "../kit/styles.ts";
import { copyField } from "../lab/copy-field.ts";
import { problemText } from "../session/problems.ts";
import { searchesOf } from "../session/searches.ts";
import type { Topic } from "../session.ts";
import { isLocal } from "../share/home.ts";
import { mapView } from "../share/link-views.ts";
import { published } from "../share/published.ts";
import { type Checker, checkerOf, type Outcome } from "./checker.ts";
import "./suspects.ts";

/** Chat and mail cut links at about this length. */
const safeLength = 2000;
/** A larger map is better exported as a file. */
const mostNodesAsText = 400;

const link = (label: string, act: () => void): TemplateResult =>
  html`<button type="button" class="link" @click=${act}>${label}</button>`;

class CheckPanel extends Panel {
  static override styles = [
    sharedStyles,
    css`
      .stack { gap: 0.65em; }
      .fields { display: grid; grid-template-columns: 1fr 4.6em; gap: 0.55em; }
      .fields > :first-child { grid-column: 1 / -1; }
      .fields .field > span { font-weight: 650; }
      textarea, .fields input, pre { width: 100%; padding: 0.55em 0.7em; font-family: var(--mono); font-size: 0.88em; line-height: 1.45; }
      textarea { resize: vertical; white-space: pre; overflow: auto; }
      textarea[name="path"] { white-space: pre-wrap; }
      .fields input { min-height: max(2.7em, var(--touch, 0px)); }
      @media (pointer: coarse) { textarea, .fields input { font-size: max(16px, 0.88em); } }
      pre { margin: 0.3em 0 0; border-radius: 6px; background: var(--sunken); overflow: auto; user-select: all; }
      .found { display: flex; flex-direction: column; gap: 0.2em; align-items: flex-start; padding-inline-start: 0.75em; border-inline-start: 3px solid var(--tone, var(--accent)); overflow-wrap: anywhere; }
      wayfront-suspects.found { align-items: stretch; }
      .found h3 { color: var(--tone, var(--accent)); }
      .wrong { --tone: var(--bad); }
      .right { --tone: var(--good); }
      .read button.link { margin-inline-end: 0.5em; }
      :is(.found, .row) > button.link, summary { min-height: max(24px, var(--touch, 0px)); }
      summary { cursor: pointer; align-content: center; }
      .ends { gap: 0 1.2em; }
    `,
  ];

  protected override readonly topics: readonly Topic[] = ["scene", "view"];
  #shared: { outcome: Outcome | null; link: string } | null = null;

  get #checker(): Checker {
    return checkerOf(this.session);
  }

  protected override willUpdate(): void {
    this.#checker.onChange = () => this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const { scene, view, settings } = this.session;
    if (visitsAll(scene, this.session.options)) return status("muted", inputError("needs-any-goal").message);
    const { outcome, job } = this.#checker;
    const { shortName } = descriptions[settings.algorithm ?? defaults.algorithm];
    const [log, path] = kindOf(scene).hasNames
      ? ["S, A, D, …", "S -> A -> G"]
      : kindOf(scene).makesStates
        ? ["Boards, on one line or row by row", "Boards, or moves such as ULDR"]
        : ["visiting (2, 0)\nvisiting (2, 1)", "[(2, 0), (2, 1), …]"];
    return html`<div class="stack">
      <p class="muted">Paste what your ${shortName} printed for this map, or type your answer. One part is enough.</p>
      <div class="fields">
        ${this.#field("order", `${capitalised(nounOf(scene))}s in the order taken`, log)}
        ${this.#field("path", "Path", path)} ${this.#field("cost", "Cost", "")}
      </div>
      <div class="stack" role="status" id="outcome">${outcome ? this.#outcome(outcome) : job.render()}</div>
      ${hasWork(view.work) ? this.#ends() : this.#mapAsText()}
    </div>`;
  }

  #field(name: Field, label: string, placeholder: string): TemplateResult {
    const { outcome } = this.#checker;
    const error = outcome && "error" in outcome ? outcome.error : undefined;
    const isAtFault = error instanceof InputError && error.place.path?.[0] === name;
    const text = this.session.view.work[name] ?? "";
    const onInput = ({ target, inputType }: InputEvent): void =>
      this.#fill(name, (target as HTMLInputElement).value, !/^insertFrom/.test(inputType ?? ""));
    const control =
      name === "cost"
        ? html`<input type="text" name=${name} inputmode="decimal" autocomplete="off" aria-invalid=${isAtFault} .value=${text} @input=${onInput}>`
        : html`<textarea name=${name} rows=${name === "order" ? 3 : 2} placeholder=${placeholder} spellcheck="false" autocapitalize="off"
            aria-invalid=${isAtFault} aria-describedby=${isAtFault ? "outcome" : nothing} .value=${text} @input=${onInput}
            @dragover=${this.#takeFiles} @drop=${(event: DragEvent) => this.#drop(event, name)}></textarea>`;
    return html`<label class="field"><span>${label}</span>${control}</label>`;
  }

  #fill(name: Field, text: string, isTyping: boolean): void {
    const before = this.session.view.work;
    const work: Pasted = { ...before, [name]: text };
    // An answer about one text says nothing about the next.
    if (!isTyping || !text) delete work[name === "order" ? "lines" : "reversed"];
    this.#checker.change(hasWork(work) ? work : {}, isTyping && text !== "");
  }

  /** Elsewhere on the page a dropped file is a map. */
  #takeFiles(event: DragEvent): boolean {
    if (!event.dataTransfer?.types.includes("Files")) return false;
    event.preventDefault();
    event.stopPropagation();
    return true;
  }

  async #drop(event: DragEvent, name: Field): Promise<void> {
    const file = this.#takeFiles(event) && event.dataTransfer?.files[0];
    if (!file) return;
    try {
      checkFileSize(file.size);
      this.#fill(name, pastedText(await file.arrayBuffer()), false);
    } catch (error) {
      this.session.report(error);
    }
  }

  #answer({ label, answers }: Answer, look = "link"): TemplateResult {
    const choose = (): void =>
      this.#act(() => this.#checker.change({ ...this.session.view.work, ...answers }));
    return html`<button type="button" class=${look} @click=${choose}>${label}</button>`;
  }

  /** The button is about to go, and the keyboard's place must not go with it. */
  #act(act: () => void): void {
    const place = this.renderRoot.querySelector<HTMLElement>("#outcome");
    place?.setAttribute("tabindex", "-1");
    place?.focus({ preventScroll: true });
    act();
  }

  #outcome(outcome: Outcome): TemplateResult {
    if ("error" in outcome) return this.#error(outcome.error);
    return "question" in outcome ? this.#question(outcome) : this.#result(outcome);
  }

  #error(error: unknown): TemplateResult {
    const { path: [field] = [], line } = error instanceof InputError ? error.place : {};
    const isInText = line !== undefined && field !== "cost";
    return status(
      "bad",
      html`${problemText(error)} ${isInText ? link("Show the line", () => this.#select(String(field), line)) : null}`,
    );
  }

  #select(field: string, line: number): void {
    const area = this.renderRoot.querySelector<HTMLTextAreaElement>(`textarea[name="${field}"]`);
    if (!area) return;
    const lines = area.value.split("\n", line);
    const end = lines.join("\n").length;
    area.focus();
    area.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
    area.scrollTop = (line - 1.5) * Number.parseFloat(getComputedStyle(area).lineHeight);
  }

  #question({ question, choices }: Question): TemplateResult {
    return html`<div class="found"><p>${question}</p>
      <div class="row wrap">${choices.map((choice) => this.#answer(choice, "outlined"))}</div></div>`;
  }

  #result(judged: Judged & { plan: Plan }): TemplateResult {
    const { read, findings } = judged;
    const remarks = read.remarks.map(
      ({ text, choices }) => html`${text} ${choices.map((choice) => this.#answer(choice))} `,
    );
    const notes = findings.notes.map((note) => html`<p class="muted small">${note}</p>`);
    return html`${remarks.length > 0 ? html`<p class="muted small read">${remarks}</p>` : null}
      ${findings.ok ? html`<div class="found ${findings.isUnconfirmed ? "" : "right"}"><h3>${approval(judged)}</h3>${notes}</div>` : null}
      ${findings.problems.map((problem) => this.#problem(problem, judged))}
      ${findings.ok ? null : keyed(judged, html`<wayfront-suspects class="found" .session=${this.session} .judged=${judged}></wayfront-suspects>`)}
      ${this.#settings(findings, judged.plan)} ${findings.ok ? null : notes}`;
  }

  #problem(
    { kind, title, message }: Findings["problems"][number],
    { read, findings: { wrongStep } }: Judged,
  ): TemplateResult {
    const { session } = this;
    const line = wrongStep && read.lineOf(wrongStep.step);
    const keepAlone = (): void => {
      const { scene, activeIndex } = session;
      this.#act(() => session.edit({ ...scene, searches: [searchesOf(scene)[activeIndex]] }));
    };
    const ways =
      kind === "wrong-order" && wrongStep
        ? html`<div class="row wrap ends">
          ${this.#checker.isReplayed ? link("Go to it", () => void session.seek(wrongStep.position)) : link("Replay it, without the comparison", keepAlone)}
          ${line ? link(`Show line ${line}`, () => this.#select("order", line)) : null}</div>`
        : null;
    return html`<div class="found wrong"><h3>${title}</h3><p>${sentence(verbatim(message), session)}</p>${ways}</div>`;
  }

  #settings({ settings, reproduction }: Findings, plan: Plan): TemplateResult | null {
    if (!settings) return null;
    const use = (): void => this.#act(() => this.session.changeSettings(settings));
    const present: Record<string, unknown> = { ...plan, neighbours: triedOrder(plan.neighbours, plan.moves) };
    const isOffered =
      Object.entries(settings).some(([key, value]) => `${value}` !== `${present[key]}`) &&
      !this.session.view.locked;
    return html`<div class="found"><p>${reproduction}</p>${isOffered ? link("Use these settings", use) : null}</div>`;
  }

  #ends(): TemplateResult {
    const shared = this.#shared?.outcome === this.#checker.outcome ? this.#shared?.link : undefined;
    const clear = (): void => {
      this.#checker.change({});
      this.renderRoot.querySelector("textarea")?.focus();
    };
    return html`<div class="row wrap ends small">${link("Get a link to this result", () => void this.#share())}${link("Clear", clear)}</div>
      ${shared ? copyField(this.session, "Link", shared, hintFor(shared)) : null}`;
  }

  async #share(): Promise<void> {
    const { session } = this;
    const { outcome } = this.#checker;
    try {
      const view = { ...mapView(session, false), tab: "check", work: session.view.work };
      const task = { scene: session.scene, home: published(this).home, view };
      const made = await session.jobs.run("Making the link", (job) => perform("link", task, job, false));
      this.#shared = { outcome, link: made.link };
      this.requestUpdate();
    } catch (error) {
      session.report(error);
    }
  }

  #mapAsText(): TemplateResult | null {
    const { scene, world } = this.session;
    const format = kindOf(scene).textFormat;
    if (!format || world.nodeCount > mostNodesAsText) return null;
    return html`<details class="small"><summary>This map as text, for your program</summary>
      <pre tabindex="0" role="group" aria-label="This map as text">${writeScene(scene, format).text}</pre></details>`;
  }
}

function hintFor(shared: string): string {
  if (isLocal(shared))
    return "This works only on this computer. In Share, say where the playground is published.";
  return shared.length > safeLength
    ? "Chat and mail may cut a link this long. Send it in a file, or check a smaller map."
    : "It holds the map, the settings and what you pasted.";
}

define("wayfront-check", CheckPanel);
