import { css, html, type PropertyDeclarations, type TemplateResult } from "lit";
import { ifDefined } from "lit/directives/if-defined.js";
import { questionOf } from "../../errors/message.ts";
import type { Job } from "../../jobs/job.ts";
import type { Role } from "../../scene/column-roles.ts";
import { textOf } from "../../scene/decode.ts";
import { type Format, formatNames, formats } from "../../scene/formats.ts";
import { errorData, InputError } from "../../scene/input-error.ts";
import { alsoSkipping, lineRangesPattern } from "../../scene/line-ranges.ts";
import { asFlags, shellWord } from "../../scene/read-flags.ts";
import { readers } from "../../scene/readers/registry.ts";
import { ChoiceError, type ReadChoice, type ReadOptions } from "../../scene/reading.ts";
import { type Choice, numberField, selectField, status, textField } from "../kit/controls.ts";
import { dialog } from "../kit/dialog.ts";
import { define } from "../kit/panel.ts";
import type { Origin } from "../session/view.ts";
import { showFile } from "./files.ts";
import { type Prepared, prepare } from "./open.ts";
import { PreviewDialog } from "./preview.ts";
import { type ReadState, readControls } from "./read-controls.ts";
import { lineStarts, type Sheet, sheetOf, withSections } from "./sheet.ts";
import { sheetStyles, sheetView } from "./sheet-view.ts";

type Option = keyof ReadOptions;

interface Asked {
  error: ChoiceError;
  /** The options that led to the question. */
  options: ReadOptions;
}

const formatChoices: readonly Choice<Format | undefined>[] = [
  { value: undefined, label: "its content suggests" },
  ...formats.map((value) => ({ value, label: formatNames[value] })),
];

const mostGuesses = 4;
const keysOf = ({ options }: ReadChoice) => Object.keys(options) as Option[];

/** Asks what an unclear file means, and lets any file be read another way. */
class ReadDialog extends PreviewDialog<Prepared> {
  static override properties: PropertyDeclarations = { file: { attribute: false } };
  static override styles = [
    ...PreviewDialog.styles,
    sheetStyles,
    css`
      dialog.wide { width: min(66em, 100vw - 16px); margin-top: max(8px, 50dvh - 25em); max-height: min(100dvh - 16px, 50dvh + 24em); padding-bottom: 0; }
      .sides { display: grid; grid-template-columns: 3fr 2fr; gap: 0.75em 1.5em; }
      .across { grid-column: 1 / -1; }
      .fields { grid-template-columns: repeat(auto-fill, minmax(10em, 1fr)); }
      wayfront-map { height: min(22em, 36dvh); }
      .foot { position: sticky; bottom: 0; z-index: 1; padding-block: 0.6em 1em; background: var(--surface); }
      summary { align-content: center; color: var(--accent); cursor: pointer; }
      details > * + * { margin-top: 0.5em; }
      pre { margin: 0; padding: 0.5em; border-radius: var(--radius); background: var(--sunken); white-space: pre-wrap; overflow-wrap: anywhere; user-select: all; }
      @media (max-width: 700px) {
        .sides { grid-template-columns: minmax(0, 1fr); }
        .sides > .stack { display: contents; }
        dialog.wide { margin-top: 8px; max-height: calc(100dvh - 16px); }
        .sides > .stack > :is(.sheet, details, .small) { order: 1; }
        .sides > .stack > .offers { order: 2; }
        wayfront-map { height: 10em; }
      }
    `,
  ];

  declare file: Omit<Origin, "reading">;
  #answers: ReadOptions | undefined;
  #asked: Asked[] = [];
  /** How many more questions get their likeliest answer. None after an edit by hand, which that might undo. */
  #guesses = mostGuesses;
  #lines: { text: string; starts: number[] } | null | undefined;
  /** As of the last reading that ended, so that the table holds still while a large file is read again. */
  #sheet: { of: unknown; sheet: Sheet | null } | undefined;

  get #options(): ReadOptions {
    return this.#answers ?? this.file.options;
  }

  protected override async makeDraft(job: Job): Promise<Prepared> {
    for (let options = this.#options; ; options = this.#options) {
      try {
        return await prepare(this.file.content, options, job);
      } catch (error) {
        job.signal.throwIfAborted();
        if (!(error instanceof ChoiceError)) throw error;
        this.#asked = [...this.#asked.filter((asked) => asked.error.code !== error.code), { error, options }];
        if (this.#guesses-- <= 0) throw error;
        this.#answers = { ...options, ...error.choices[0].options };
      }
    }
  }

  #read(options: ReadOptions, mayAnswer: boolean): void {
    [this.#answers, this.#guesses] = [options, mayAnswer ? mostGuesses : 0];
    this.redraft();
  }

  readonly #set = (changes: ReadOptions): void => {
    // A question that was left open is asked again if it still stands.
    this.#asked = this.#asked.filter(({ error }) => error !== this.failure);
    this.#read({ ...this.#options, ...changes }, false);
  };

  #presentSheet(): Sheet | null {
    const outcome = this.draft ?? this.failure;
    if (!outcome) return null;
    if (this.#lines === undefined) {
      try {
        const text = textOf(this.file.content);
        this.#lines = { text, starts: lineStarts(text) };
      } catch {
        // A binary file has no lines.
        this.#lines = null;
      }
    }
    if (this.#sheet?.of !== outcome) {
      const marked = [this.#faultLine ?? 1];
      const lines = this.#lines;
      const sheet = lines && sheetOf(lines.text, lines.starts, this.#options, this.draft?.reading, marked);
      this.#sheet = { of: outcome, sheet };
    }
    return this.#sheet.sheet;
  }

  get #faultLine(): number | undefined {
    const error = this.failure ?? this.#asked.at(-1)?.error;
    return error instanceof InputError ? error.place.line : undefined;
  }

  protected override render(): TemplateResult {
    const { draft, failure } = this;
    const options = this.#options;
    const { name } = options;
    const sheet = this.#presentSheet();
    const format = sheet?.format ?? options.format ?? (draft?.reading.format as Format | undefined);
    const question = failure instanceof ChoiceError ? failure : null;
    const state = { content: this.file.content, options, opened: draft, question, sheet, set: this.#set };
    const offered = [
      ...((format && readers[format]?.uses) ?? []),
      ...(question?.choices.flatMap(keysOf) ?? []),
    ];
    const controls = new Map(
      offered.map((option) => [option, readControls[option]?.(state satisfies ReadState)]),
    );
    const alternatives = draft?.reading.alternatives.filter(
      (choice) => !keysOf(choice).every((key) => key !== "noEdge" && controls.get(key)),
    );
    const chooseFormat = (chosen: Format | undefined): void => {
      const { labels, coordinates, heuristics, ros, skip } = options;
      this.#asked = [];
      this.#read({ name, labels, coordinates, heuristics, ros, skip, format: chosen }, true);
    };
    const outcome =
      failure instanceof InputError
        ? !question && html`<div role="alert">${status("bad", questionOf(errorData(failure)))}</div>`
        : this.preview();
    return dialog(
      {
        title: `How should ${name ?? "the pasted text"} be read?`,
        wide: true,
        closed: () => this.session.setView({ dialog: null }),
      },
      html`${this.#asked.map((asked, index) => this.#question(asked, index))}
      <div class="sides">
        <div class="stack">
          <div class="fields">${selectField("Read it as", formatChoices, format, chooseFormat)}${[...controls.values()]}</div>
          ${sheet && this.#table(sheet)}
        </div>
        <div class="stack">
          ${outcome || null}
          <div role="status" class="stack small">
            ${draft && html`${status("good", draft.reading.summary)}${draft.reading.warnings.map((text) => status("warning", text))}`}
          </div>
          <div class="row wrap offers">${alternatives?.map((choice) => this.#button(choice, () => this.#read({ ...options, ...choice.options }, true)))}</div>
        </div>
      </div>
      ${this.#command()}
      <div class="foot">${this.actions("Open", (opened) => showFile(this.session, opened, name), Boolean(failure))}</div>`,
    );
  }

  #button({ label }: ReadChoice, act: () => void, isChosen?: boolean): TemplateResult {
    return html`<button type="button" class="outlined answer" aria-pressed=${ifDefined(isChosen)} @click=${act}>${label}</button>`;
  }

  #question({ error, options }: Asked, index: number): TemplateResult {
    const answer = (choice: ReadChoice): void => {
      this.#asked.length = index + 1;
      this.#read({ ...options, ...choice.options }, true);
    };
    const isChosen = (choice: ReadChoice) =>
      keysOf(choice).every(
        (key) => JSON.stringify(this.#options[key]) === JSON.stringify(choice.options[key]),
      );
    // Several letters are answered in their own fields.
    const choices = (error.values.others as unknown[] | undefined)?.length ? [] : error.choices;
    return html`<div class="row wrap"><p role="alert">${error.question}</p>
      ${choices.map((choice) => this.#button(choice, () => answer(choice), isChosen(choice)))}</div>`;
  }

  #table(sheet: Sheet): TemplateResult {
    const { sections, lineCount } = sheet;
    const addTable = (line: number | undefined): void => {
      if (!line || sections.some((section) => section.line === line)) return;
      const all = [...sections, { line, roles: ["from", "to", "cost"] as Role[] }].sort(
        (a, b) => a.line - b.line,
      );
      this.#set(withSections(sheet, all));
    };
    const skipLines = (typed: string): void => {
      const skip = typed
        .replace(/ *[-–] */g, "-")
        .trim()
        .replace(/[ ,]+/g, ",");
      if (lineRangesPattern.test(skip)) this.#set({ skip: alsoSkipping(skip) || undefined });
    };
    return html`${sheetView(sheet, this.#options, this.#faultLine, this.#set)}
      <p class="small muted">Press a line's number to leave it out.</p>
      <details class="small"><summary>${sections.length > 0 ? "Leave out many lines, or add a table" : "Leave out many lines"}</summary>
        <div class="fields">
          ${textField("Lines left out, as in 1,5-8,20-", this.#options.skip ?? "", skipLines)}
          ${sections.length > 0 ? numberField("Another table begins at", undefined, { min: 1, max: lineCount, step: 1, placeholder: "line" }, addTable) : null}
        </div>
      </details>`;
  }

  #command(): TemplateResult {
    const { name = "FILE", coordinates, heuristics, ros, labels, ...given } = this.#options;
    const hasLabels = this.draft?.reading.alternatives.some((choice) => "labels" in choice.options);
    const options = { ...given, ...(hasLabels && { labels }) };
    const files = {
      coordinates: coordinates && "FILE",
      heuristics: heuristics && "FILE",
      ros: ros && "FILE",
    };
    return html`<details class="small"><summary>The same as a command</summary>
      <pre>${`wayfront solve ${shellWord(name.replace(/^-/, "./-"))} ${asFlags({ ...options, ...files })}`.trim()}</pre>
      <pre>await open(text, ${JSON.stringify(options)})</pre>
    </details>`;
  }
}

define("wayfront-read-dialog", ReadDialog);
