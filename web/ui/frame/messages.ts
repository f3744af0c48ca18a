import { css, html, type TemplateResult } from "lit";
import { X } from "lucide";
import { plain } from "../../explain/index.ts";
import { iconButton, status } from "../kit/controls.ts";
import "../kit/jobs.ts";
import { define, Panel } from "../kit/panel.ts";
import { sharedStyles } from "../kit/styles.ts";
import type { Notice } from "../session/view.ts";
import type { Topic } from "../session.ts";
import { laneTitle, laneVerdict } from "./outcome.ts";
import { narrationOf } from "./stepping.ts";

/** Milliseconds that the cursor must rest before a screen reader is told of the step. */
const quiet = 300;
const readingTime = (text: string): number => 5000 + 60 * text.length;

/** The notice and the slow jobs over the map, and what screen readers are told. */
class Messages extends Panel {
  static override styles = [
    sharedStyles,
    css`
      :host { display: block; --job-shadow: var(--shadow); }
      :host > * { pointer-events: auto; }
      [role] { overflow: var(--notice-overflow); }
      .notice { padding: 0.25em 0.3em 0.25em 0.85em; box-shadow: var(--shadow); align-items: flex-start; }
      .notice > .grow { padding-block: 0.5em; }
      .link { margin-inline-start: 0.6em; }
      .notice .status span { color: var(--text);  }
    `,
  ];

  protected override readonly topics: readonly Topic[] = ["notice"];
  #spoken = "";
  #speaking: ReturnType<typeof setTimeout> | undefined;
  #fading: ReturnType<typeof setTimeout> | undefined;

  protected override sessionChanged(topic: Topic): void {
    super.sessionChanged(topic);
    // What was said of the last map may give away an answer on this one.
    if (topic === "open") this.#say("");
    if (topic === "announcement") this.#say(this.session.announcement);
    if (
      topic === "cursor" ||
      topic === "player" ||
      (topic === "progress" && this.session.player.lockstep.atEnd)
    ) {
      clearTimeout(this.#speaking);
      if (!this.session.player.playing) this.#speaking = setTimeout(() => this.#tellStep(), quiet);
    }
  }

  protected override render(): TemplateResult {
    const { notice } = this.session;
    const isError = notice?.tone === "bad";
    return html`<div role="alert">${isError ? this.#notice(notice) : null}</div>
      <div role="status">${notice && !isError ? this.#notice(notice) : null}</div>
      <wayfront-jobs .jobs=${this.session.jobs}></wayfront-jobs>
      <div class="unseen" aria-live="polite" aria-atomic="true">${this.#spoken}</div>`;
  }

  protected override updated(): void {
    const { session } = this;
    const { notice } = session;
    clearTimeout(this.#fading);
    if (!notice || notice.actions?.length || notice.tone === "bad" || notice.tone === "warning") return;
    this.#fading = setTimeout(
      () => session.notice === notice && session.notify(null),
      readingTime(notice.text),
    );
  }

  #notice({ text, tone = "muted", actions = [] }: Notice): TemplateResult {
    const dismiss = (): void => this.session.notify(null);
    const buttons = actions.map(({ label, act }) => {
      const onClick = (): void => {
        dismiss();
        act();
      };
      return html`<button type="button" class="link" @click=${onClick}>${label}</button>`;
    });
    return html`<div class="card row notice">
      <div class="grow">${status(tone, [text, buttons])}</div>${iconButton("Dismiss", X, dismiss)}
    </div>`;
  }

  /** A guest speaks only while the focus is in it, so that twenty on a page do not all talk. */
  #tellStep(): void {
    const { session } = this;
    const frame = (this.getRootNode() as ShadowRoot).host;
    if (
      session.disposed ||
      session.view.concealed ||
      (session.view.guest && !frame?.matches(":focus-within"))
    )
      return;
    const verdicts = session.lanes.flatMap((lane) => {
      const verdict = session.cursor.stop ? null : laneVerdict(lane);
      return verdict ? `${laneTitle(session, lane)}: ${verdict.text}. ${verdict.counts}.` : [];
    });
    this.#say([`Step ${session.cursor.position}.`, plain(narrationOf(session)), ...verdicts].join(" "));
  }

  #say(text: string): void {
    this.#spoken = text;
    this.requestUpdate();
  }
}

define("wayfront-messages", Messages);
