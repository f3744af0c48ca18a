// Fits an embed into less height than it would take, as in an iframe that its host never resizes.
import type { ReactiveController } from "lit";
import type { Panel } from "../kit/panel.ts";
import type { Topic } from "../session.ts";

/** In pixels. The map alone gives up this much, so the layout holds still while a host catches up with a longer sentence. */
const slight = 48;
/** Milliseconds between measurements, each of which lays the embed out again. */
const pause = 60;

/** Tells the playground the height that its embed would like, in pixels. */
export const heightEvent = "wayfront-height";

/**
 * Sets the attribute `fit` on the frame and its stage: `tight` where the map must shrink a little, and
 * `cramped` where other parts must give way too. It is `free`, with no limit, only during a measurement.
 */
export class Fit implements ReactiveController {
  readonly #frame: Panel;
  readonly #sizes = new ResizeObserver(() => this.#measureSoon());
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(frame: Panel) {
    this.#frame = frame;
    frame.addController(this);
  }

  hostConnected(): void {
    this.#sizes.observe(this.#frame);
    this.#measureSoon();
  }

  hostDisconnected(): void {
    this.#sizes.disconnect();
  }

  sessionChanged(topic: Topic): void {
    // Measuring a cramped embed loses the place in what has been scrolled.
    const isCramped = this.#frame.getAttribute("fit") === "cramped";
    if (topic === "open" || (topic !== "hover" && !isCramped)) this.#measureSoon();
  }

  /** By a timer, because an iframe that is off screen gets no animation frames. */
  #measureSoon(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.#measure();
    }, pause);
  }

  #measure(): void {
    const frame = this.#frame;
    const box = frame.renderRoot.querySelector<HTMLElement>(".guest");
    if (!box) return void (frame.hasAttribute("fit") && this.#set(""));
    this.#set("free");
    const wanted = Math.ceil(Number.parseFloat(getComputedStyle(box).height));
    // A squeezed embed still asks for this height, and so grows as soon as it is given more.
    frame.style.setProperty("--wanted-height", `${wanted}px`);
    this.#set("");
    const given = box.offsetHeight;
    if (given === 0) return;
    frame.style.setProperty("--given-height", `${given}px`);
    if (wanted > given + 1) this.#set(wanted > given + slight ? "cramped" : "tight");
    frame.dispatchEvent(new CustomEvent(heightEvent, { detail: wanted, composed: true }));
  }

  #set(fit: "" | "free" | "tight" | "cramped"): void {
    for (const part of [this.#frame, this.#frame.renderRoot.querySelector("wayfront-stage")]) {
      if (fit) part?.setAttribute("fit", fit);
      else part?.removeAttribute("fit");
    }
  }
}
