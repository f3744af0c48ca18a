import { html, type ReactiveControllerHost, type TemplateResult } from "lit";
import { Cancelled } from "../../jobs/job.ts";
import { Jobs } from "../../jobs/jobs.ts";
import type { Work } from "../../jobs/work.ts";
import { status } from "./controls.ts";
import "./jobs.ts";

interface Task<Result> {
  work(): Work<Result>;
  done(result: Result): void;
  failed(error: unknown): void;
}

type Host = Pick<ReactiveControllerHost, "addController" | "requestUpdate">;

/** The job behind one of a panel's results. It shows where that result will be, and ends with the panel. */
export class PanelJob {
  readonly #host: Host;
  readonly #jobs = new Jobs();
  #awaited: { title: string; cancelled?: Cancelled; again(): void } | null = null;

  constructor(host: Host) {
    this.#host = host;
    host.addController({ hostDisconnected: () => this.stop() });
    this.#jobs.addEventListener("change", () => host.requestUpdate());
  }

  /** Stops any earlier task. One that is stopped or cancelled calls neither `done` nor `failed`. */
  start<Result>(title: string, task: Task<Result>): void {
    this.stop();
    const awaited = { title, again: () => this.start(title, task) };
    this.#awaited = awaited;
    this.#host.requestUpdate();
    this.#jobs
      .run(title, (job) => job.run(this.#perform(task, job.signal)))
      .catch((error) => {
        const cancelled = error instanceof Cancelled ? error : undefined;
        if (this.#awaited === awaited) this.#awaited = cancelled ? { ...awaited, cancelled } : null;
        this.#host.requestUpdate();
        if (!cancelled) task.failed(error);
      });
  }

  stop(): void {
    if (!this.#awaited) return;
    this.#awaited = null;
    this.#jobs.cancelAll();
    this.#host.requestUpdate();
  }

  /** What stands in for the result. `null` if none is awaited. */
  render(): TemplateResult | null {
    if (!this.#awaited) return null;
    const { title, cancelled, again } = this.#awaited;
    const button = html`<button type="button" class="link" @click=${again}>Start again</button>`;
    if (cancelled) return status("muted", html`${cancelled.message} ${button}`);
    if (this.#jobs.slow.length === 0) return status("muted", `${title}…`);
    return html`<wayfront-jobs .jobs=${this.#jobs}></wayfront-jobs>`;
  }

  /** `done` is part of the work, so that no edit can come between a result and its use. */
  *#perform<Result>(task: Task<Result>, signal: AbortSignal): Work {
    signal.throwIfAborted();
    const result = yield* task.work();
    this.#awaited = null;
    task.done(result);
  }
}
