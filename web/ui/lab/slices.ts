import { html, type ReactiveControllerHost, type TemplateResult } from "lit";
import { Job } from "../../jobs/job.ts";
import { patience } from "../../jobs/jobs.ts";
import type { Work } from "../../jobs/work.ts";
import { status } from "../kit/controls.ts";

/** The job behind one of a panel's results. Its progress and Cancel show where that result will be. */
export class SlicedWork {
  readonly #host: ReactiveControllerHost;
  #job: Job | null = null;
  #began = 0;
  #again = (): void => {};

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  /** Stops any earlier work. Work that is stopped calls neither `done` nor `failed`. */
  start<T>(make: () => Work<T>, done: (result: T) => void, failed: (error: unknown) => void): void {
    this.stop();
    const job = new Job("The work", () => this.#host.requestUpdate());
    this.#job = job;
    this.#began = performance.now();
    this.#again = () => this.start(make, done, failed);
    const end = (): void => {
      if (this.#job === job) this.stop();
    };
    function* work(): Work {
      if (job.signal.aborted) return;
      const result = yield* make();
      end();
      done(result);
    }
    job.run(work()).catch((error) => {
      if (error === job.signal.reason) return;
      end();
      failed(error);
    });
  }

  stop(): void {
    if (!this.#job) return;
    this.#job.cancel();
    this.#job = null;
    this.#host.requestUpdate();
  }

  /** What stands in for the result, such as "Working out the true costs". `null` if none is awaited. */
  render(doing: string): TemplateResult | null {
    const job = this.#job;
    if (!job) return null;
    const { aborted } = job.signal;
    if (!aborted && performance.now() < this.#began + patience) return status("muted", `${doing}…`);
    const toggle = (): void => {
      if (aborted) this.#again();
      else job.cancel();
      this.#host.requestUpdate();
    };
    return status(
      "muted",
      html`${doing}${aborted ? " was cancelled." : "…"}
        <span aria-live="off">${aborted ? "" : `${Math.floor(100 * (job.share ?? 0))}%`}</span>
        <button type="button" class="link" @click=${toggle}>${aborted ? "Start again" : "Cancel"}</button>`,
    );
  }
}
