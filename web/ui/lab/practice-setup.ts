import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { Practice } from "../../engine/practice.ts";
import { descriptions } from "../../explain/algorithms/index.ts";
import { titleOf } from "../../explain/index.ts";
import { kindOf } from "../../kinds/index.ts";
import { inputError } from "../../scene/input-error.ts";
import { encodeLink } from "../../scene/link.ts";
import { personalSteps } from "../../scene/practice.ts";
import type { Assignment, PracticeLevel } from "../../scene/types.ts";
import { type Choice, checkbox, field, segmented, status } from "../kit/controls.ts";
import { define, Panel } from "../kit/panel.ts";
import type { Topic } from "../session.ts";
import { isLocal } from "../share/home.ts";
import { published, publishedField } from "../share/published.ts";
import { copyField } from "./copy-field.ts";
import { exerciseOf } from "./exercise.ts";

const levels: readonly Choice<PracticeLevel>[] = [
  { value: "nodes", label: "Pick nodes" },
  { value: "costs", label: "Type costs too" },
];

function isStepCount(text: string): boolean {
  const count = Number(text);
  return Number.isInteger(count) && count >= personalSteps.least && count <= personalSteps.most;
}

/** Starts practice on the open map, or makes an assignment of it. */
class PracticeSetup extends Panel {
  protected override readonly topics: readonly Topic[] = ["scene"];
  #choices = { level: "nodes" as PracticeLevel, fixedTies: false, personal: true, steps: "8" };
  #link = "";

  protected override sessionChanged(topic: Topic): void {
    if (topic === "scene") this.#link = "";
    super.sessionChanged(topic);
  }

  protected override firstUpdated(): void {
    exerciseOf(this.session).askPlatform();
  }

  protected override render(): TemplateResult {
    const { session } = this;
    if (session.timeline?.plan.visit === "all") return status("muted", inputError("needs-any-goal").message);
    const { level, fixedTies } = this.#choices;
    if (session.timeline && descriptions[session.timeline.plan.algorithm].sweeps) {
      return html`<p>Practice asks which node is taken next, and <b>${titleOf(session.settings)}</b> takes none.
        To work through it by hand, print a worksheet from its table, under Answers.</p>`;
    }
    return html`<div class="stack">
      <p>Run <b>${titleOf(session.settings)}</b> by hand on this map. Each answer is marked at once.</p>
      ${segmented("Level", levels, level, (level) => this.#choose({ level }))}
      ${checkbox("Keep to the tie rule", fixedTies, (fixedTies) => this.#choose({ fixedTies }), "Otherwise any of several tied nodes is right.")}
      <button type="button" class="primary" @click=${() => exerciseOf(session).begin({ version: 1, level, fixedTies })}>Start practising</button>
      ${session.view.guest ? null : this.#forTeachers()}
    </div>`;
  }

  get #isPersonal(): boolean {
    return this.#choices.personal && !kindOf(this.session.scene).makesStates;
  }

  #forTeachers(): TemplateResult {
    const personal = this.#isPersonal;
    const marking = "Keep this link. Mark the codes with: wayfront grade LINK answers.csv";
    return html`<hr><h2>Set it as an assignment</h2>
      ${kindOf(this.session.scene).makesStates ? html`<p class="hint">On a puzzle, every student gets this start.</p>` : checkbox("A different map for each student", personal, (personal) => this.#choose({ personal }), "Of this kind and with these settings, seeded by their name or id.")}
      ${personal ? this.#stepsField() : null}
      ${publishedField(this, () => this.#choose({}))}
      <button type="button" class="outlined" @click=${this.#makeLink}>Make an assignment link</button>
      ${this.#link ? copyField(this.session, "Assignment link", this.#link, marking) : null}
      ${this.#link && isLocal(this.#link) ? status("warning", "This link works only on this computer. Give the published address, and make it again.") : null}`;
  }

  /** Keeps whatever is typed, so that no link is made with an earlier count. */
  #stepsField(): TemplateResult {
    const { steps } = this.#choices;
    const { least, most } = personalSteps;
    const onInput = ({ target }: Event): void => this.#choose({ steps: (target as HTMLInputElement).value });
    const input = html`<input type="number" required min=${least} max=${most} .value=${live(steps)} @input=${onInput}>`;
    return html`${field("Steps in each problem", input)}
      ${isStepCount(steps) ? null : html`<div role="alert">${status("bad", `Give a whole number from ${least} to ${most}.`)}</div>`}`;
  }

  #choose(
    patch: Partial<{ level: PracticeLevel; fixedTies: boolean; personal: boolean; steps: string }>,
  ): void {
    this.#choices = { ...this.#choices, ...patch };
    this.#link = "";
    this.requestUpdate();
  }

  async #makeLink(): Promise<void> {
    const { session } = this;
    const { level, fixedTies, steps } = this.#choices;
    const personal = this.#isPersonal;
    if (personal && !isStepCount(steps)) {
      this.renderRoot.querySelector<HTMLElement>('[type="number"]')?.focus();
      return;
    }
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const practice: Assignment = {
      version: 1,
      level,
      fixedTies,
      ...(personal && { personal: { seed, steps: Number(steps) } }),
    };
    const { rules, caption, title, ...map } = session.scene;
    // A title and caption are about this map, and may give its answer away.
    const scene = {
      ...map,
      title: `Assignment: ${titleOf(session.settings)}`,
      searches: [session.settings],
      practice,
    };
    try {
      // A search that cannot be practised should fail for the teacher, not for the class.
      new Practice(session.world, practice, "", session.options).dispose();
      this.#link = await encodeLink(scene, published(this).home, { coordinates: session.view.coordinates });
      session.announce("The assignment link is ready.");
      this.requestUpdate();
    } catch (error) {
      session.report(error);
    }
  }
}

define("wayfront-practice-setup", PracticeSetup);
