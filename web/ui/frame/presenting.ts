// The mode for a projector: only the map and the sentence, in large type, moved by a slide remote.
import { html, type TemplateResult } from "lit";
import { StepBack, StepForward } from "lucide";
import { formatCount } from "../../explain/index.ts";
import { iconButton } from "../kit/controls.ts";
import { define, Panel } from "../kit/panel.ts";
import type { Session, Topic } from "../session.ts";
import { laneTitle } from "./outcome.ts";
import { isTyping } from "./shortcuts.ts";
import { stepBy } from "./stepping.ts";

/** Remotes differ in which of these they send. */
const stepOfKey: Readonly<Record<string, 1 | -1>> = {
  PageDown: 1,
  ArrowRight: 1,
  ArrowDown: 1,
  PageUp: -1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

/** Where full screen is not allowed, as on an iPhone, it fills the window. */
export function startPresenting(session: Session): void {
  session.setView({ presenting: true });
  if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
}

/** The bar under the sentence. While it is on show, the remote's keys are its own, even on the map. */
class Remote extends Panel {
  protected override readonly topics: readonly Topic[] = ["scene", "cursor", "progress"];
  #listening: AbortController | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    document.addEventListener("keydown", (event) => this.#onKey(event), { signal, capture: true });
    // In full screen the browser keeps Esc for itself.
    document.addEventListener("fullscreenchange", () => document.fullscreenElement || this.#stop(), {
      signal,
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
    if (document.fullscreenElement) void document.exitFullscreen();
  }

  protected override sessionChanged(topic: Topic): void {
    // Back can lead to an assignment, which needs its tab.
    if (this.session.view.concealed && this.session.view.presenting) this.#stop();
    super.sessionChanged(topic);
  }

  protected override render(): TemplateResult {
    const { session } = this;
    const { cursor, recorded, length, atEnd, runnable } = session.player.lockstep;
    return html`<div class="row wrap">
      <h1 class="grow clip">${laneTitle(session, session.lane)}</h1>
      ${iconButton("Step back", StepBack, () => void stepBy(session, -1), cursor.position > 0)}
      <span class="muted">${formatCount(cursor.position)} / ${formatCount(recorded)}${length === null ? "+" : ""}</span>
      ${iconButton("Step forward", StepForward, () => void stepBy(session, 1), runnable && !atEnd)}
      <button type="button" class="outlined" @click=${this.#stop}>Leave (Esc)</button>
    </div>`;
  }

  #stop(): void {
    this.session.setView({ presenting: false });
  }

  #onKey(event: KeyboardEvent): void {
    const by = stepOfKey[event.key];
    const isModified = event.altKey || event.ctrlKey || event.metaKey;
    if ((!by && event.key !== "Escape") || isModified || isTyping(event)) return;
    event.preventDefault();
    event.stopPropagation();
    if (by) void stepBy(this.session, by);
    else this.#stop();
  }
}

define("wayfront-remote", Remote);
