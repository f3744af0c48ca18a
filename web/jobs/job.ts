import type { Pace, Work } from "./work.ts";

/** Milliseconds of work between two chances for the page to respond. */
const slice = 20;

export class Cancelled extends Error {
  override name = "AbortError";
}

/** A timer would be held to one a second in a hidden tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = () => {
      port1.close();
      resume();
    };
    port2.postMessage(null);
  });
}

/** One piece of long work. What it runs rejects with `Cancelled` at the first break after `cancel`. */
export class Job implements Pace {
  /** As in "Opening roads.csv". */
  readonly title: string;
  stage = "";
  /** How much of the stage is done, if that is known. */
  share: number | undefined;
  readonly #changed: () => void;
  readonly #stop = new AbortController();
  #deadline = performance.now() + slice;

  constructor(title: string, changed: () => void = () => {}) {
    this.title = title;
    this.#changed = changed;
  }

  get signal(): AbortSignal {
    return this.#stop.signal;
  }

  cancel(): void {
    this.#stop.abort(new Cancelled(`${this.title} was cancelled.`));
  }

  report(share: number | undefined, stage = this.stage): void {
    if (share === this.share && stage === this.stage) return;
    [this.share, this.stage] = [share, stage];
    this.#changed();
  }

  async run<Result>(work: Work<Result>, stage?: string): Promise<Result> {
    if (stage !== undefined) this.report(undefined, stage);
    let share = this.share;
    try {
      await this.rest();
      for (let step = work.next(); ; step = work.next()) {
        if (step.done) return step.value;
        share = step.value ?? share;
        if (performance.now() >= this.#deadline) await this.rest(share);
      }
    } finally {
      // Cancelled work frees what it holds, in its own `finally`.
      work.return(undefined as Result);
    }
  }

  async rest(share = this.share): Promise<void> {
    if (performance.now() >= this.#deadline) {
      this.report(share);
      await nextTask();
      this.#deadline = performance.now() + slice;
    }
    this.signal.throwIfAborted();
  }
}
