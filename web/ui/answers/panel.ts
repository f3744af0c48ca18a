// One view of the Answers tab: the answer as far as the cursor, and a row of ways to take the whole of it away.
import { type CSSResultGroup, css, html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { ChevronDown } from "lucide";
import type { Answer, Asked } from "../../answers/answer.ts";
import { worksheets } from "../../answers/worksheet.ts";
import { type AnswerFormat, formatsOf, writeAnswer } from "../../export/answer.ts";
import { exportKinds, fileStem } from "../../export/kinds.ts";
import { answerPaper, paperFile } from "../../export/paper.ts";
import type { Job } from "../../jobs/job.ts";
import type { Work } from "../../jobs/work.ts";
import { checkbox } from "../kit/controls.ts";
import { download } from "../kit/download.ts";
import { icon } from "../kit/icon.ts";
import { menu, menuItem } from "../kit/menu.ts";
import { define, Panel } from "../kit/panel.ts";
import { withTerms } from "../kit/sentence.ts";
import { sharedStyles } from "../kit/styles.ts";
import type { Session, Topic } from "../session.ts";
import { Copying } from "../share/copying.ts";
import { nothingToExplain, subjectOf } from "../steps/subject.ts";
import { blockStyles, blocksView } from "./blocks.ts";
import { printPaper } from "./print.ts";
import { firstRequest, type WorksheetForm, worksheetDialog } from "./worksheet-dialog.ts";

interface Choices {
  /** The ids of the views whose `extra` is on. */
  extras: Readonly<Record<string, boolean>>;
  blank: boolean;
  worksheet: WorksheetForm;
}

/** They outlast the panel, which goes when another view is chosen. */
const choicesOf = new WeakMap<Session, Choices>();

export class AnswerPanel extends Panel {
  static override properties: PropertyDeclarations = {
    answer: { attribute: false },
    isAsking: { state: true },
  };
  static override styles: CSSResultGroup = [
    sharedStyles,
    blockStyles,
    css`
      :host { display: block; }
      .more, .more .check { align-items: center; }
      .ways { gap: 0.4em; }
      .ways > button { padding: 0 0.6em; gap: 0.15em; }
      iframe { position: absolute; width: 0; height: 0; border: 0; visibility: hidden; }
    `,
  ];

  declare answer: Answer;
  /** The worksheet dialog is open. */
  declare isAsking: boolean;
  protected override readonly topics: readonly Topic[] = ["scene", "cursor", "view"];
  readonly #copying = new Copying(() => this.requestUpdate());
  #copied = "";
  #job: Job | undefined;

  /** The answer as far as the cursor. Where the cursor is inside a step, `eventCount` of its events have happened. */
  protected shown(asked: Asked, eventCount: number | undefined): unknown {
    const { answer, session } = this;
    const { blocks = [], note } = answer.atCursor?.(asked, eventCount) ?? {};
    const words = [answer.key?.(asked), note].filter(Boolean).join(" ");
    return html`${blocksView(blocks, session, answer.label)}
      ${words ? html`<p class="muted small">${withTerms(words)}</p>` : nothing}`;
  }

  /** Keeps the newest step in view. Scrolls nothing but the answer. */
  protected override updated(): void {
    for (const sheet of this.renderRoot.querySelectorAll<HTMLElement>(".sheet")) {
      const newest = sheet.querySelector<HTMLElement>(".latest, .line b, .shaded");
      if (!newest) continue;
      const below = newest.getBoundingClientRect().bottom - sheet.getBoundingClientRect().bottom + 12;
      if (below > 0 || below < newest.offsetHeight - sheet.clientHeight) sheet.scrollTop += below;
    }
  }

  protected override sessionChanged(topic: Topic): void {
    if (topic === "scene") this.#job?.cancel();
    if (topic === "scene" || topic === "cursor") this.#forgetCopy();
    super.sessionChanged(topic);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#job?.cancel();
  }

  protected override render(): TemplateResult {
    const { session, answer } = this;
    const subject = subjectOf(session);
    if (!subject) return nothingToExplain(session);
    const { plan, state } = subject.timeline;
    // Another view is about to take its place.
    if (!answer.suits(plan, session.scene)) return html``;
    const { extras } = this.#choices;
    const asked = { ...subject, extra: extras[answer.id] };
    const { cursor, lane } = session;
    const chooseExtra = (isOn: boolean): void => this.#choose({ extras: { ...extras, [answer.id]: isOn } });
    return html`<div class="stack">
      ${this.shown(asked, cursor.position === state.position ? cursor.stop?.eventCount : undefined)}
      <div class="spread wrap small more">
        <button type="button" class="link" aria-disabled=${lane.finished} @click=${() => session.seek(Infinity)}>Fill in to the end</button>
        ${answer.extra?.suits(plan) ? checkbox(answer.extra.label, asked.extra === true, chooseExtra) : nothing}
      </div>
      ${this.#ways(asked)}
      <textarea hidden readonly aria-label="The text to copy"></textarea>
      <div role="status" class="small">${this.#copied ? this.#copying.statusOf(this.#copied) : nothing}</div>
    </div>
    ${this.isAsking ? this.#dialog(asked) : nothing}`;
  }

  get #choices(): Choices {
    return choicesOf.get(this.session) ?? { extras: {}, blank: false, worksheet: firstRequest };
  }

  #choose(patch: Partial<Choices>): void {
    choicesOf.set(this.session, { ...this.#choices, ...patch });
    this.#forgetCopy();
    this.requestUpdate();
  }

  #forgetCopy(): void {
    if (this.#copied) this.renderRoot.querySelector("textarea")?.toggleAttribute("hidden", true);
    this.#copied = "";
  }

  #ways(asked: Asked): TemplateResult {
    const [copied, ...others] = formatsOf(this.answer, asked);
    const files = [copied, ...others].flatMap((format) =>
      format && format !== "text" ? menuItem(exportKinds[format], () => this.#export(asked, format)) : [],
    );
    const button = (label: string, act: () => void): TemplateResult =>
      html`<button type="button" class="outlined" @click=${act}>${label}</button>`;
    return html`<div class="ways row wrap small" role="group" aria-label="The whole answer">
      ${button("Copy", () => this.#copy(asked, copied))}
      ${button("Print", () => this.#make(answerPaper(this.answer, asked), (paper) => printPaper(paper, this.renderRoot)))}
      ${menu(
        { id: "save", face: html`Save as${icon(ChevronDown)}`, class: "outlined" },
        html`${files}<hr>${checkbox("Leave it blank", this.#choices.blank, (blank) => this.#choose({ blank }))}`,
      )}
      ${button("Worksheet…", () => (this.isAsking = true))}
    </div>`;
  }

  #dialog(asked: Asked): TemplateResult {
    const { answer, session } = this;
    const form = this.#choices.worksheet;
    return worksheetDialog(asked, form, {
      change: (patch) => this.#choose({ worksheet: { ...this.#choices.worksheet, ...patch } }),
      closed: () => (this.isAsking = false),
      make: (way) => {
        const { isSet, withAnswers, ...set } = this.#choices.worksheet;
        const request = { options: session.options, withAnswers, set: isSet ? set : undefined };
        void this.#make(worksheets(answer, asked, request), (paper) =>
          way === "print"
            ? printPaper(paper, this.renderRoot)
            : download(`${fileStem(paper)}.html`, new Blob([paperFile(paper)], { type: "text/html" })),
        );
      },
    });
  }

  /** An edit cancels the work, since it disposes the recording. */
  async #make<Made>(work: Work<Made>, use: (made: Made) => unknown): Promise<void> {
    const { session } = this;
    this.#job?.cancel();
    try {
      const made = await session.jobs.run("Writing out the answer", (job) => {
        this.#job = job;
        return job.run(work);
      });
      await use(made);
    } catch (error) {
      session.report(error);
    }
  }

  #copy(asked: Asked, format: AnswerFormat): Promise<void> {
    return this.#make(writeAnswer(this.answer, asked, format), async ({ content }) => {
      const field = this.renderRoot.querySelector("textarea") as HTMLTextAreaElement;
      field.value = content.replace(/\n$/, "");
      this.#copied = field.value;
      await this.#copying.copy(field);
    });
  }

  #export(asked: Asked, format: Exclude<AnswerFormat, "text">): Promise<void> {
    const { answer, session } = this;
    const { blank } = this.#choices;
    const { extension, mediaType } = exportKinds[format];
    const name = `${fileStem(session.scene)}-${answer.id}${blank ? "-blank" : ""}.${extension}`;
    return this.#make(writeAnswer(answer, asked, format, blank), ({ content, lost = [] }) => {
      download(name, new Blob([content], { type: mediaType }));
      if (lost.length > 0) session.notify({ tone: "warning", text: `Exported ${name}. ${lost.join(" ")}` });
    });
  }
}

define("wayfront-answer", AnswerPanel);
