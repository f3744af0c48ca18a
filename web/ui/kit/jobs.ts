import { css, html, LitElement, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import type { Job } from "../../jobs/job.ts";
import type { Jobs } from "../../jobs/jobs.ts";
import { define } from "./panel.ts";
import { sharedStyles } from "./styles.ts";

/** The progress of each slow job, with its Cancel. Takes no room while there is none. */
class JobList extends LitElement {
  static override properties: PropertyDeclarations = { jobs: { attribute: false } };
  static override styles = [
    sharedStyles,
    css`
      :host { display: contents; }
      .job { padding: 0.5em 0.5em 0.5em 0.85em; gap: 0.9em; box-shadow: var(--job-shadow, none); }
      p { overflow-wrap: anywhere; }
      progress { display: block; width: 100%; height: 0.8em; accent-color: var(--accent); }
    `,
  ];

  declare jobs: Jobs;
  #heard: Jobs | undefined;
  readonly #changed = (): void => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listenTo(undefined);
  }

  protected override render(): TemplateResult[] {
    this.#listenTo(this.isConnected ? this.jobs : undefined);
    return this.jobs.slow.map((job) => this.#job(job));
  }

  #job(job: Job): TemplateResult {
    const { title, stage, share } = job;
    return html`<div class="card row job">
      <div class="grow">
        <p><span role="status">${title}…</span> <span class="muted">${stage}</span></p>
        <progress aria-label=${title} value=${share ?? nothing}></progress>
      </div>
      <button type="button" class="outlined" @click=${() => job.cancel()}>Cancel</button>
    </div>`;
  }

  #listenTo(jobs: Jobs | undefined): void {
    this.#heard?.removeEventListener("change", this.#changed);
    this.#heard = jobs;
    jobs?.addEventListener("change", this.#changed);
  }
}

define("wayfront-jobs", JobList);
