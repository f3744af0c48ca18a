import { Job } from "./job.ts";

/** Milliseconds for which a job runs before it is shown, so that short ones do not flicker. */
export const patience = 300;

/** The jobs of one part of the page. `<wayfront-jobs>` shows them, each with its progress and Cancel. */
export class Jobs extends EventTarget {
  /** Each job, and whether it has outlasted `patience`. */
  readonly #running = new Map<Job, boolean>();

  get slow(): Job[] {
    return [...this.#running].flatMap(([job, isSlow]) => (isSlow ? job : []));
  }

  /** Starts the task at once. It rejects with `Cancelled` if it is cancelled. */
  async run<Result>(title: string, task: (job: Job) => Promise<Result>): Promise<Result> {
    const changed = (): void => void this.dispatchEvent(new Event("change"));
    const job = new Job(title, changed);
    const timer = setTimeout(() => {
      this.#running.set(job, true);
      changed();
    }, patience);
    this.#running.set(job, false);
    try {
      return await task(job);
    } finally {
      clearTimeout(timer);
      this.#running.delete(job);
      changed();
    }
  }

  cancelAll(): void {
    for (const job of this.#running.keys()) job.cancel();
  }
}
