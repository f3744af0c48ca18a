import { css, html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { StepEvent } from "../../engine/contract.ts";
import { titleOf } from "../../explain/index.ts";
import {
  boundRule,
  costQuestion,
  type FrontierRow,
  frontierList,
  nodeQuestion,
} from "../../explain/questions.ts";
import { kindOf } from "../../kinds/index.ts";
import type { Assignment } from "../../scene/types.ts";
import { field, status } from "../kit/controls.ts";
import { define, Panel } from "../kit/panel.ts";
import { sharedStyles } from "../kit/styles.ts";
import type { Topic } from "../session.ts";
import { copyField } from "./copy-field.ts";
import { type Attempt, type Exercise, exerciseOf } from "./exercise.ts";
import "./practice-setup.ts";

function submitted(act: (text: string, input: HTMLInputElement) => void): (event: Event) => void {
  // No <form>: a sandboxed frame never submits one.
  return (event) => {
    if (event instanceof KeyboardEvent && (event.key !== "Enter" || event.isComposing)) return;
    // Or the key would go on to press whatever takes the focus next.
    event.preventDefault();
    const input = (event.currentTarget as Element).closest(".ask")?.querySelector("input");
    if (input?.reportValidity()) act(input.value.trim(), input);
  };
}

/** The Practice tab. */
class PracticePanel extends Panel {
  static override styles = [
    sharedStyles,
    css`
      .feedback { min-height: 4.35em; }
      .ask input { flex: 1; }
      td button { min-height: var(--touch, 2em); min-width: 4em; white-space: normal; overflow-wrap: anywhere; }
      td:first-child { padding-left: 0; }
      [tabindex="-1"] { outline: none; }
      button.link { align-self: flex-start; min-height: var(--touch, 24px); }
      .code { scroll-margin: 1em; }
      .code .row { flex-wrap: wrap; }
      .code input { font-family: var(--mono); flex-basis: 16em; }
      .spread .small { white-space: nowrap; }
      .question .hint { display: block; }
      td:not(:first-child) { white-space: nowrap; }
    `,
  ];

  protected override readonly topics: readonly Topic[] = ["scene", "cursor", "view", "hover"];
  #hadFocus = false;
  #feedback: Exercise["feedback"] = null;

  get #exercise(): Exercise {
    return exerciseOf(this.session);
  }

  readonly #catchUp = (): void => {
    if (!document.hidden && !this.session.disposed) this.#exercise.catchUp();
  };

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener("visibilitychange", this.#catchUp);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener("visibilitychange", this.#catchUp);
  }

  protected override willUpdate(): void {
    this.#hadFocus = this.matches(":focus-within");
  }

  /** An answer removes the control that gave it, and a pick on the map may ask for typing. */
  protected override updated(): void {
    const { feedback, attempt } = this.#exercise;
    const isNews = feedback !== this.#feedback;
    const asksToType = isNews && attempt?.offer;
    this.#feedback = feedback;
    if (asksToType || (this.#hadFocus && !this.matches(":focus-within")))
      this.renderRoot.querySelector<HTMLElement>('.ask input, [tabindex="-1"]')?.focus();
    // On a phone the code is below the map, and below the playback controls, which are yet to come back.
    const code = isNews && this.renderRoot.querySelector(".code");
    if (code) requestAnimationFrame(() => code.scrollIntoView({ block: "nearest" }));
  }

  protected override render(): TemplateResult {
    const { session } = this;
    const { attempt, problem } = this.#exercise;
    const assignment = session.scene.practice;
    const opening = assignment
      ? this.#signIn(assignment)
      : html`<wayfront-practice-setup .session=${session}></wayfront-practice-setup>`;
    return html`<div class="stack">${problem ? html`<div role="alert">${status("bad", problem)}</div>` : null}${attempt ? this.#work(attempt) : opening}</div>`;
  }

  #signIn(assignment: Assignment): TemplateResult {
    const begin = submitted((name) => this.#exercise.begin(assignment, name));

    const task =
      assignment.level === "costs"
        ? "pick each next node and type its neighbours' costs"
        : "pick each next node";
    const hint = `Write it as your teacher asked. ${assignment.personal ? "It chooses your map." : "Your answer code is tied to it."}`;
    return html`<p>Run <b>${titleOf(this.session.settings)}</b> by hand: ${task}. The first try at each question counts.</p>
      <div class="stack ask">
        ${field("Your name or id", html`<input type="text" required pattern=".*\\S.*" maxlength="200" autocomplete="off" @keydown=${begin}>`, hint)}
        <button type="button" class="primary" @click=${begin}>Start</button>
      </div>
      ${assignment.personal ? null : html`<button type="button" class="link" @click=${() => this.#exercise.begin(assignment)}>Practise without handing in</button>`}
      ${this.#leaveButton()}`;
  }

  #leaveButton(): TemplateResult | null {
    const { session } = this;
    const { practice, ...scene } = session.scene;
    if (!practice || session.view.guest) return null;
    return html`<button type="button" class="link" @click=${() => session.open(scene)}>Leave the assignment</button>`;
  }

  #work(attempt: Attempt): TemplateResult {
    const { progress, student, offer, timeline } = attempt;
    const { feedback } = this.#exercise;
    const heading = progress.finished ? "Finished" : `Step ${progress.position + (offer ? 0 : 1)}`;
    const leaving = student ? `Not ${student}?` : progress.finished ? "Start again" : "Stop practising";
    return html`<div class="spread"><h2>${titleOf(timeline.plan)}: ${heading}</h2>
        <span class="muted small" ?hidden=${progress.answered === 0}>${progress.correct} of ${progress.answered} right first time</span></div>
      <div class="feedback" role="status">
        ${feedback ? status(feedback.tone, feedback.text) : this.#advice(attempt)}
      </div>
      ${progress.finished ? this.#ending(attempt) : html`${offer ? this.#askCost(attempt, offer.event) : this.#askNode(attempt)}${this.#frontier(attempt)}`}
      <button type="button" class="link" @click=${() => this.#exercise.stop()}>${leaving}</button>
      ${progress.finished ? this.#leaveButton() : null}`;
  }

  #advice({ progress }: Attempt): TemplateResult {
    return status(
      "muted",
      progress.answered > 0
        ? "Your work so far is back."
        : `Pick a ${kindOf(this.session.scene).makesStates ? "board in the tree" : "node on the map"} or in the list.`,
    );
  }

  #askNode({ assignment, timeline }: Attempt): TemplateResult {
    const { text, hint } = nodeQuestion(timeline.plan, assignment, this.session.scene);
    return html`<p class="question" tabindex="-1"><b>${text}</b> <span class="hint">${boundRule(timeline)} ${hint}</span></p>`;
  }

  #askCost({ progress, timeline }: Attempt, event: StepEvent): TemplateResult {
    const { text, hint } = costQuestion(event, timeline.plan, this.#exercise.name);
    const check = submitted((text, input) => {
      this.#exercise.giveCost(Number(text.replace(",", ".")));
      input.select();
    });
    return html`<div class="field ask">
      <p id="question" class="question" aria-live="polite"><b>${text}</b> <span class="hint">${hint}</span></p>
      <div class="row">
        ${keyed(
          progress.answered,
          html`<input type="text" inputmode="decimal" required pattern="\\s*(\\d+[.,]?\\d*|[.,]\\d+)\\s*" title="A number, such as 7 or 2.41"
            aria-labelledby="question" autocomplete="off" @keydown=${check}>`,
        )}
        <button type="button" class="primary" @click=${check}>Check</button>
      </div>
    </div>`;
  }

  #frontier({ timeline, offer, assignment, progress }: Attempt): TemplateResult {
    const { session } = this;
    const { headings, rows } = frontierList(timeline, assignment, this.#exercise.name);
    const row = ({ visit: { node, id }, label, cells }: FrontierRow): TemplateResult =>
      html`<tr class=${node === session.hovered ? "pointed" : ""}
        @pointerenter=${() => session.hover(node)} @pointerleave=${() => session.hover(-1)}>
      <td><button type="button" class="outlined" ?disabled=${offer !== null} @click=${({ detail }: MouseEvent) => detail < 2 && this.#exercise.pick(node, id)}>${label}</button></td>
      ${cells.map((cell) => html`<td>${cell}</td>`)}
    </tr>`;
    return html`<table ?hidden=${rows.length === 0}>
      <thead><tr><th scope="col">Frontier, by name</th>${headings.map((title) => html`<th scope="col">${title}</th>`)}</tr></thead>
      <tbody>${keyed(progress.answered, rows.map(row))}</tbody>
    </table>`;
  }

  #ending({ progress, student, practice, timeline }: Attempt): TemplateResult {
    const percent = Math.round((100 * progress.correct) / progress.questions) || 0;
    return html`<p tabindex="-1"><b>Score: ${progress.correct} of ${progress.questions} (${percent}%).</b>
        ${timeline.result?.status === "limit" ? "Practice ends at this many steps." : ""} You can now play your search back.</p>
      ${student ? html`<div class="code">${copyField(this.session, "Your answer code", practice.code, `Hand it in with the name ${student}.`)}</div>` : null}`;
  }
}

define("wayfront-practice", PracticePanel);
