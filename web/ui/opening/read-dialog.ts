import { html, type PropertyDeclarations, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Job } from "../../jobs/job.ts";
import { formatNames, formats } from "../../scene/formats.ts";
import { ChoiceError, type Format, type ReadChoice, type ReadOptions } from "../../scene/reading.ts";
import { type Choice, numberField, selectField, status } from "../kit/controls.ts";
import { define } from "../kit/panel.ts";
import type { Origin } from "../session/view.ts";
import { showFile } from "./files.ts";
import { type Prepared, prepare } from "./open.ts";
import { PreviewDialog } from "./preview.ts";

const formatChoices: readonly Choice<Format | undefined>[] = [
  { value: undefined, label: "As its content suggests" },
  ...formats.map((value) => ({ value, label: formatNames[value] })),
];

/** Asks what an unclear file means, and lets any file be read another way. */
class ReadDialog extends PreviewDialog<Prepared> {
  static override properties: PropertyDeclarations = { file: { attribute: false } };

  declare file: Omit<Origin, "reading">;
  #answers: ReadOptions | undefined;

  get #options(): ReadOptions {
    return this.#answers ?? this.file.options;
  }

  protected override makeDraft(job: Job): Promise<Prepared> {
    return prepare(this.file.content, this.#options, job);
  }

  protected override render(): TemplateResult {
    const { name, labels, format } = this.#options;
    const chooseFormat = (chosen: Format | undefined): void => {
      this.#answers = { name, labels, format: chosen };
      this.redraft();
    };
    const body = this.failure instanceof ChoiceError ? this.#question(this.failure) : this.#reading();
    return this.frame(
      `Open ${name ?? "the pasted text"}`,
      html`${body}
      ${selectField("Read it as", formatChoices, format, chooseFormat)}
      ${this.draft && this.actions("Open", (draft) => showFile(this.session, draft, name))}`,
    );
  }

  #question({ question, choices, letter }: ChoiceError): TemplateResult {
    const terrain = (cost: number | undefined): void => {
      if (letter !== undefined && cost !== undefined) this.#answer({ letters: { [letter]: cost } });
    };
    const range = { min: 0, placeholder: "Type a cost and press Enter" };
    return html`<p role="alert">${question}</p>${this.#buttons(choices)}
      ${letter === undefined ? null : keyed(letter, numberField("Or terrain of this cost", undefined, range, terrain))}`;
  }

  #reading(): TemplateResult {
    const { draft } = this;
    return html`${this.preview()}
      <div role="status" class="stack">
        ${draft && html`<p>${draft.reading.summary}</p>${draft.reading.warnings.map((text) => status("warning", text))}`}
      </div>
      ${this.#buttons(draft?.reading.alternatives ?? [])}`;
  }

  #buttons(choices: readonly ReadChoice[]): TemplateResult {
    return html`<div class="row wrap">${choices.map(
      ({ label, options }) =>
        html`<button type="button" class="outlined answer" @click=${() => this.#answer(options)}>${label}</button>`,
    )}</div>`;
  }

  #answer(answer: ReadOptions): void {
    const options = this.#options;
    this.#answers = {
      ...options,
      ...answer,
      ...(answer.letters && { letters: { ...options.letters, ...answer.letters } }),
    };
    this.redraft();
  }
}

define("wayfront-read-dialog", ReadDialog);
