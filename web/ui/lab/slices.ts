import { html, type ReactiveControllerHost, type TemplateResult } from "lit";
import { status } from "../kit/controls.ts";

/** Milliseconds of work between two chances for the page to respond. */
const slice = 8;
/** Milliseconds for which work goes on before it shows its progress, so that short work does not flicker. */
const patience = 300;

/** A panel's one piece of long work, done a slice at a time. The work yields the share that is done. */
export class SlicedWork {
  readonly #host: ReactiveControllerHost;
  #stop: (() => void) | null = null;
  /** Set once the user has cancelled. */
  #startAgain: (() => void) | null = null;
  #again = (): void => {};
  #percent: number | null = null;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  /** Stops any earlier work. The first slice is done at once. */
  start<T>(
    make: () => Generator<number, T>,
    done: (result: T) => void,
    failed: (error: unknown) => void,
  ): void {
    this.stop();
    const work = make();
    const began = performance.now();
    let timer: ReturnType<typeof setTimeout> | undefined;
    this.#again = () => this.start(make, done, failed);
    this.#stop = () => {
      clearTimeout(timer);
      work.return(undefined as T);
    };
    const run = (): void => {
      const deadline = performance.now() + slice;
      try {
        let step = work.next();
        while (!step.done && performance.now() < deadline) step = work.next();
        if (step.done) {
          this.stop();
          done(step.value);
          return;
        }
        if (deadline > began + patience) this.#show(Math.floor(100 * step.value));
        timer = setTimeout(run);
      } catch (error) {
        this.stop();
        failed(error);
      }
    };
    run();
  }

  stop(): void {
    this.#stop?.();
    this.#stop = this.#startAgain = null;
    this.#show(null);
  }

  /** What stands in for the result, such as "Working out the true costs". `null` if nothing is awaited. */
  render(doing: string): TemplateResult | null {
    if (!this.#stop && !this.#startAgain) return null;
    const text = this.#startAgain ? `${doing} was cancelled.` : `${doing}…`;
    const percent = this.#percent === null ? "" : `${this.#percent}% `;
    const button =
      (this.#startAgain || percent) &&
      html`<button type="button" class="link" @click=${() => this.#toggle()}>${this.#startAgain ? "Start again" : "Cancel"}</button>`;
    return status("muted", html`${text} <span aria-live="off">${percent}</span>${button}`);
  }

  #toggle(): void {
    if (this.#startAgain) this.#startAgain();
    else {
      this.stop();
      this.#startAgain = this.#again;
    }
    this.#host.requestUpdate();
  }

  #show(percent: number | null): void {
    if (percent !== this.#percent) this.#host.requestUpdate();
    this.#percent = percent;
  }
}
