import { css, html, type PropertyDeclarations, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import {
  ChevronDown,
  ChevronUp,
  Ellipsis,
  Forward,
  type IconNode,
  Pause,
  Play,
  RotateCcw,
  SkipBack,
  SkipForward,
  StepBack,
  StepForward,
} from "lucide";
import { formatCount, nounOf } from "../../explain/index.ts";
import { algorithmTable } from "../../scene/table.ts";
import { shows } from "../element/parts.ts";
import { type Choice, iconButton, select, selectField } from "../kit/controls.ts";
import { icon } from "../kit/icon.ts";
import { menu, menuItem } from "../kit/menu.ts";
import { define, Panel } from "../kit/panel.ts";
import { sentence } from "../kit/sentence.ts";
import { sharedStyles } from "../kit/styles.ts";
import { speeds } from "../session/player.ts";
import type { Topic } from "../session.ts";
import { laneTitle } from "./outcome.ts";
import {
  askForNode,
  jumpToNext,
  jumpToNextPass,
  narrationOf,
  stepBy,
  stepByLine,
  togglePlay,
} from "./stepping.ts";

function speedChoices(present: number): Choice<number>[] {
  return [...new Set([...speeds, present])]
    .sort((a, b) => a - b)
    .map((value) => ({
      value,
      label: Number.isFinite(value) ? `${formatCount(value)} step${value === 1 ? "" : "s"}/s` : "Instant",
    }));
}

/** The sentence for the step, and the controls that move through the search. */
class Transport extends Panel {
  static override properties: PropertyDeclarations = { compact: { type: Boolean } };
  static override styles = [
    sharedStyles,
    css`
      :host { display: block; container-type: inline-size; }
      .parts { display: grid; grid-template: "told told told told" "buttons scrubber fine speed" / auto 1fr auto auto; }
      .narration { grid-area: told; min-height: clamp(2.8em, var(--tallest-told, 0px), var(--told-limit, 14em)); max-height: var(--told-limit, 14em);
        overflow: auto; font-size: 1.07em; line-height: 1.4; overflow-wrap: anywhere; }
      .narration:not(:only-child) { margin-bottom: 0.35em; }
      .buttons { grid-area: buttons; gap: 0.35em; }
      .play { min-width: 6.3em; }
      .scrubber { grid-area: scrubber; gap: 1em; padding-inline: 0.9em; }
      .fine { grid-area: fine; gap: 0; margin-inline: 0.4em; }
      .fine > .small { padding-inline: 0.3em; }
      .fine > .square { width: 2em; }
      .parts > select { grid-area: speed; justify-self: end; font-weight: 500; field-sizing: content; }
      .count { font-variant-numeric: tabular-nums; white-space: nowrap; text-align: end; }
      input[type="range"] { appearance: none; background: none; cursor: pointer; --done: 0%; }
      input::-webkit-slider-runnable-track {
        height: 6px; border-radius: 3px; background: linear-gradient(to right, var(--accent) var(--done), var(--border) 0);
      }
      input::-moz-range-track {
        height: 6px; border-radius: 3px; background: linear-gradient(to right, var(--accent) var(--done), var(--border) 0);
      }
      input::-webkit-slider-thumb {
        appearance: none; width: 16px; height: 16px; margin-top: -5px; border-radius: 50%; background: var(--accent);
      }
      input::-moz-range-thumb { width: 16px; height: 16px; border: 0; border-radius: 50%; background: var(--accent); }
      @media (forced-colors: active) { input[type="range"] { appearance: auto; } }
      @container (width < 60em) {
        .parts { grid-template-areas: "told told told fine" "buttons scrubber scrubber speed"; }
        .fine { align-self: start; justify-self: end; margin-inline-end: 0; }
        .fine > .small, .fine .word { display: none; }
        .fine > button { width: 2em; padding: 0; }
        .narration { font-size: 1em; }
      }
      @container (width < 40em) {
        .parts { grid-template: "scrubber scrubber scrubber" "buttons speed speed" "told told fine" / auto 1fr auto; }
        .scrubber { padding: 0 0.2em 0.3em; }
        .buttons { gap: 0; }
        .play { min-width: 3.4em; }
        .play span { display: none; }
        .fine { flex-direction: column; margin-top: 0.4em; }
        .fine > button { min-height: 2em; }
        
        .narration:not(:only-child) { margin: 0.6em 0 0; }
      }
      .parts.compact { grid-template: "told told told" "buttons scrubber fine" / auto 1fr auto; }
      .compact .narration:not(:only-child) { margin: 0 0 0.5em; line-height: 1.3; }
      .compact .buttons { gap: 0; }
      .compact .play { min-width: 5.2em; padding: 0; gap: 0.25em; }
      .compact .play span { display: inline; }
      .compact .scrubber { position: relative; padding: 0 0.3em; }
      .compact .count { position: absolute; inset: auto 0 -0.2em; font-size: 0.85em; text-align: center; pointer-events: none; }
      .compact .fine { margin: 0; align-self: center; }
      .compact .fine > .square { min-height: var(--control); }
      .parts.alone { display: block; }
      .alone .narration { min-height: max(4.2em, var(--tallest-told, 0px)); font-size: 1.15em; }
    `,
  ];

  /** As on a phone: one row of controls, with the rest in a menu. */
  declare compact: boolean;
  protected override readonly topics: readonly Topic[] = ["scene", "cursor", "progress", "player", "view"];

  #fittedWidth = 0;

  protected override sessionChanged(topic: Topic): void {
    // A phone has no room to spare, so it gives back what a long sentence took.
    const isRewound = this.compact && topic === "cursor" && this.session.cursor.position === 0;
    if (topic === "open" || isRewound) this.#fittedWidth = 0;
    super.sessionChanged(topic);
  }

  protected override render(): TemplateResult {
    const { presenting } = this.session.view;
    const hasControls = shows(this.session, "controls") && !presenting;
    const hasNarration = shows(this.session, "narration");
    const look = presenting ? "alone" : this.compact ? "compact" : "";
    return html`<div class="parts ${look}" role="group" aria-label="Playback">
      ${hasNarration ? this.#narration() : null}
      ${hasControls ? this.#controls(hasNarration && this.session.timeline !== null) : null}
    </div>`;
  }

  protected override updated(): void {
    const { cursor, recorded } = this.session.player.lockstep;
    const done = `${(100 * cursor.position) / Math.max(1, recorded)}%`;
    this.renderRoot.querySelector("input")?.style.setProperty("--done", done);
    this.#fitNarration();
  }

  /** The box grows with its words and then keeps that height, so that the map does not jump at each step. */
  #fitNarration(): void {
    const box = this.renderRoot.querySelector<HTMLElement>(".narration");
    if (!box) return;
    if (box.clientWidth !== this.#fittedWidth) this.style.removeProperty("--tallest-told");
    this.#fittedWidth = box.clientWidth;
    this.style.setProperty("--tallest-told", `${box.offsetHeight}px`);
  }

  #narration(): TemplateResult {
    const { session } = this;
    const { timeline, lanes, lane } = session;
    const whose =
      timeline && lanes.length > 1 ? html`<span class="muted">${laneTitle(session, lane)}: </span>` : null;
    return html`<p class="narration" tabindex="0" role="note" aria-label="This step">${whose}${sentence(narrationOf(session), session)}</p>`;
  }

  #jumps(): TemplateResult[] {
    const { session } = this;
    const place = nounOf(session.scene);
    const sweeps = session.timeline && algorithmTable[session.timeline.plan.algorithm].sweeps;
    const label = `To the next ${sweeps === "pairs" ? "node" : "pass"}`;
    if (sweeps) return [menuItem({ label }, () => void jumpToNextPass(session))];
    return [
      menuItem({ label: "To the next rise in f" }, () => void jumpToNext(session, "rise")),
      menuItem({ label: "To the next reopening" }, () => void jumpToNext(session, "reopening")),
      menuItem({ label: `To when a ${place} was expanded…` }, () => askForNode(session)),
    ];
  }

  #speed(control: typeof select): TemplateResult {
    const { player } = this.session;
    return control("Speed", speedChoices(player.speed), player.speed, (speed) => player.setSpeed(speed));
  }

  #moreMenu(hasLines: boolean): TemplateResult {
    const { session } = this;
    // These leave the menu open, since they are pressed many times over.
    const line = (label: string, by: 1 | -1): TemplateResult =>
      html`<button type="button" class="outlined grow" @click=${() => stepByLine(session, by)}>${label}</button>`;
    const content = html`${menuItem({ label: "Go to the start", icon: SkipBack }, () => void session.seek(0))}
      ${menuItem({ label: "Go to the end", icon: SkipForward }, () => void session.seek(Number.POSITIVE_INFINITY))}
      ${hasLines ? html`${this.#jumps()}<div class="row">${line("Previous line", -1)}${line("Next line", 1)}</div>` : null}
      ${this.#speed(selectField)}`;
    const button = { id: "more", label: "More controls", face: icon(Ellipsis), class: "square" };
    return html`<div class="row fine">${menu(button, content)}</div>`;
  }

  #fineControls(): TemplateResult {
    const { session } = this;
    const line = (label: string, shape: IconNode, by: 1 | -1): TemplateResult =>
      html`<button type="button" class="square" aria-label=${label} title="${label} of the pseudocode, within a step"
        @click=${() => stepByLine(session, by)}>${icon(shape)}</button>`;
    return html`<div class="row fine">
      <span class="small muted" aria-hidden="true">Pseudocode line</span>
      ${line("Previous line", ChevronUp, -1)}${line("Next line", ChevronDown, 1)}
      ${menu({ id: "jump", label: "Jump", face: html`${icon(Forward)}<span class="word">Jump</span>` }, this.#jumps())}
    </div>`;
  }

  #controls(hasLines: boolean): TemplateResult {
    const { session, compact } = this;
    const { player } = session;
    const { cursor, recorded, length, atEnd, runnable } = player.lockstep;
    const canGoBack = cursor.position > 0;
    const canGoOn = runnable && !atEnd;
    const [action, shape] = player.playing ? ["Pause", Pause] : ["Play", atEnd ? RotateCcw : Play];
    const total = `${formatCount(recorded)}${length === null ? "+" : ""}`;
    const position = formatCount(cursor.position);
    const scrub = (event: Event): void => void session.seek((event.target as HTMLInputElement).valueAsNumber);
    // Figure spaces keep the count's width, and so the slider's, the same at every position.
    const padding = "\u2007".repeat(Math.max(0, total.length - position.length));
    return html`<div class="row buttons">
        ${compact ? null : iconButton("Go to the start", SkipBack, () => void session.seek(0), canGoBack)}
        ${iconButton("Step back", StepBack, () => void stepBy(session, -1), canGoBack)}
        <button type="button" class="primary play" aria-label=${action} ?disabled=${!runnable}
          @click=${() => togglePlay(session)}>${icon(shape)}<span>${action}</span></button>
        ${iconButton("Step forward", StepForward, () => void stepBy(session, 1), canGoOn)}
        ${compact ? null : iconButton("Go to the end", SkipForward, () => void session.seek(Number.POSITIVE_INFINITY), canGoOn)}
      </div>
      <div class="row scrubber">
        <input type="range" class="grow" aria-label="Step" min="0" max=${recorded} ?disabled=${!runnable}
          .value=${live(String(cursor.position))} @input=${scrub}>
        <span class="count muted">${compact ? "" : padding}${position} / ${total}</span>
      </div>
      ${compact ? this.#moreMenu(hasLines) : [hasLines ? this.#fineControls() : null, this.#speed(select)]}`;
  }
}

define("wayfront-transport", Transport);
