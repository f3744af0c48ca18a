import { Cancelled, type Job } from "../../jobs/job.ts";
import { Jobs } from "../../jobs/jobs.ts";
import "../kit/jobs.ts";
import { css, html, type TemplateResult } from "lit";
import type { Built } from "./open.ts";
import "../../canvas/map-view.ts";
import { status } from "../kit/controls.ts";
import { closeDialog, dialog } from "../kit/dialog.ts";
import { Panel } from "../kit/panel.ts";
import { sharedStyles } from "../kit/styles.ts";
import { problemText } from "../session/problems.ts";
import type { Topic } from "../session.ts";

/** A dialog that shows the map which its choices would open. */
export abstract class PreviewDialog<Draft extends Built> extends Panel {
  static override styles = [
    sharedStyles,
    css`
      .fields { display: grid; grid-template-columns: repeat(auto-fit, minmax(7em, 1fr)); gap: 0.6em; align-items: end; }
      .answer { max-width: 100%; white-space: normal; }
      .seed { align-items: end; gap: 0.2em; }
      wayfront-map { height: min(17em, 36dvh); }
      textarea { font-family: var(--mono); white-space: pre; resize: vertical; }
    `,
  ];

  protected override readonly topics: readonly Topic[] = [];
  protected draft: Draft | null = null;
  protected failure: unknown = null;
  protected readonly jobs = new Jobs();
  #drafting: Promise<void> = Promise.resolve();
  #turn = 0;

  /** Reads or generates the map for the present choices. `null` where there is nothing to show yet. */
  protected abstract makeDraft(job: Job): Promise<Draft | null>;

  /** Call after each change of a choice. */
  protected redraft(): void {
    const turn = ++this.#turn;
    const settle = (draft: Draft | null, failure: unknown): void => {
      if (turn !== this.#turn || !this.isConnected) return void draft?.world.dispose();
      this.draft?.world.dispose();
      [this.draft, this.failure] = [draft, failure];
      this.requestUpdate();
    };
    this.jobs.cancelAll();
    if (this.failure instanceof Cancelled) this.failure = null;
    this.#drafting = this.jobs
      .run("Making the map", (job) => this.makeDraft(job))
      .then((draft) => settle(draft, null))
      .catch((error) => settle(null, error));
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.jobs.cancelAll();
    this.draft?.world.dispose();
    this.draft = null;
  }

  protected override firstUpdated(): void {
    this.redraft();
  }

  protected frame(title: string, content: unknown): TemplateResult {
    return dialog({ title, closed: () => this.session.setView({ dialog: null }) }, content);
  }

  protected preview(): TemplateResult {
    return html`${this.#outcome()}<wayfront-jobs .jobs=${this.jobs}></wayfront-jobs>`;
  }

  #outcome(): TemplateResult | null {
    if (this.failure instanceof Cancelled) {
      const again = html`<button type="button" class="link" @click=${() => this.redraft()}>Start again</button>`;
      return status("muted", html`${this.failure.message} ${again}`);
    }
    if (this.failure) return html`<div role="alert">${status("bad", problemText(this.failure))}</div>`;
    return (
      this.draft &&
      html`<wayfront-map .world=${this.draft.world} .locked=${true} .guest=${true} .label=${"Preview"}></wayfront-map>`
    );
  }

  /** Cancel, and the button that opens the draft. */
  protected actions(label: string, accept: (draft: Draft) => void, isBlocked = false): TemplateResult {
    const onAccept = async (event: Event): Promise<void> => {
      const box = (event.target as Element).closest("dialog");
      if (![...(box?.querySelectorAll("input") ?? [])].every((input) => input.reportValidity())) return;
      // Pressing the button may be what committed a field's new value.
      for (let awaited: Promise<void> | undefined; awaited !== this.#drafting; await awaited)
        awaited = this.#drafting;
      const { draft } = this;
      if (!draft || !box?.open) return;
      box.close();
      this.session.attempt(() => accept(draft));
    };
    return html`<div class="actions">
      <button type="button" class="outlined" @click=${closeDialog}>Cancel</button>
      <button type="button" class="primary" aria-disabled=${isBlocked} @click=${onAccept}>${label}</button>
    </div>`;
  }
}
