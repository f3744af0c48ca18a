// What floats over the map: the card of the inspected node, or the form of the node or edge being edited.

import { html, nothing, render, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { NodeIndex } from "../engine/contract.ts";
import { boardOf } from "../kinds/outputs.ts";
import { inputOf } from "../kinds/pages.ts";
import { factsOf, type NodeFacts } from "./describe.ts";
import { type Bounds, clamp, type Frame, isInside, type Point, toScreen } from "./frame.ts";
import type { NodeOrEdge } from "./input/gestures.ts";
import type { InputHost, ShownMap } from "./input/input-host.ts";
import type { FormHost } from "./input/map-input.ts";

const margin = 6;

/** Beside the point, on the side away from `avoided` if there is room, and always inside the frame. */
function place(popup: HTMLElement, frame: Frame, [x, y]: Point, gap: number, avoided: Point = [0, y]): void {
  const { offsetWidth: width, offsetHeight: height } = popup;
  const [right, left] = [x + gap, x - gap - width];
  const sides = (avoided[0] > x ? [left, right] : [right, left]).filter(
    (side) => side >= margin && side + width <= frame.width - margin,
  );
  const isAbove = y > frame.height / 2;
  const top = sides.length > 0 ? y - height / 2 : isAbove ? y - gap - height : y + gap;
  const inside = (at: number, room: number): number =>
    Math.round(clamp(at, margin, Math.max(margin, room - margin)));
  popup.style.translate = `${inside(sides[0] ?? x - width / 2, frame.width - width)}px ${inside(top, frame.height - height)}px`;
}

/** The room round a map's nodes that their labels take. */
const labelReach = 46;

/**
 * Outside the map's bounds, as near to the point as may be. Where the frame has no such room it hangs below,
 * as far as `lowest` allows.
 */
function placeClear(popup: HTMLElement, frame: Frame, [x, y]: Point, bounds: Bounds, lowest: number): void {
  const { offsetWidth: width, offsetHeight: height } = popup;
  const [left, top] = toScreen(frame, [bounds.left, bounds.top]);
  const [right, bottom] = toScreen(frame, [bounds.right, bounds.bottom]);
  const [lastX, lastY] = [frame.width - width - margin, frame.height - height - margin];
  const [nearX, nearY] = [clamp(x - width / 2, margin, lastX), clamp(y - height / 2, margin, lastY)];
  const away = ([atX, atY]: number[]): number => Math.hypot(atX + width / 2 - x, atY + height / 2 - y);
  const [best = [nearX, Math.min(frame.height + 2, lowest - height)]] = [
    [nearX, top - labelReach - height],
    [nearX, bottom + labelReach],
    [left - labelReach - width, nearY],
    [right + labelReach, nearY],
  ]
    .filter(([atX, atY]) => atX >= 0 && atY >= 0 && atX <= lastX && atY <= lastY)
    .sort((one, other) => away(one) - away(other));
  popup.style.translate = `${Math.round(best[0])}px ${Math.round(best[1])}px`;
}

export class Popups {
  readonly element: HTMLElement = document.createElement("div");
  readonly #host: InputHost;
  readonly #refuse: (message: string) => void;
  #shownForm: NodeOrEdge | null = null;
  #cameByKeys = false;

  constructor(host: InputHost, refuse: (message: string) => void) {
    this.#host = host;
    this.#refuse = refuse;
  }

  show(shown: ShownMap): void {
    const { editor, attention } = this.#host;
    const { contents, frame, coordinates } = shown;
    const { inspected, world } = contents;
    if (editor.form) {
      this.showForm(shown);
      return;
    }
    this.#shownForm = null;
    const { pointOf, radius } = boardOf(world.scene).stage(frame, contents);
    const isInView =
      inspected >= 0 &&
      !editor.running &&
      attention.edge < 0 &&
      isInside(frame, ...pointOf(inspected), radius);
    const facts = isInView ? factsOf(contents, inspected, coordinates) : null;
    const isPinned = inspected === attention.pinned;
    const isShown = facts && (isPinned || facts.notes.length > 0);
    render(isShown ? this.#card(facts, isPinned ? inspected : -1) : nothing, this.element);
    const start = contents.timeline?.plan.start ?? -1;
    if (isShown)
      place(this.#popup, frame, pointOf(inspected), radius + 14, start < 0 ? undefined : pointOf(start));
  }

  /** Call in the event that opens a form: a phone shows its keyboard only for a focus given then. */
  showForm(shown: ShownMap): void {
    const { editor, canvas } = this.#host;
    const [target, { scene }] = [editor.form, shown.contents.world];
    if (!target) return;
    const close: FormHost["close"] = (edited, returnsFocus) => {
      if (editor.form !== target) return;
      editor.closeForm(edited);
      this.#host.attend({ edge: -1 });
      if (returnsFocus) canvas.focus({ preventScroll: true });
      // Enter in the form does not make a keyboard user of someone who draws with the pointer.
      if (!this.#cameByKeys) this.#host.attend({ showsCursor: false });
    };
    const form = inputOf(scene).form?.(shown, target, { close, refuse: this.#refuse });
    if (!form) return;
    render(keyed(target, form.template), this.element);
    const lowest = innerHeight - canvas.getBoundingClientRect().top - margin;
    placeClear(this.#popup, shown.frame, form.anchor, boardOf(scene).bounds, lowest);
    if (this.#shownForm === target) return;
    this.#shownForm = target;
    this.#cameByKeys = this.#host.attention.showsCursor;
    const input = this.#popup.querySelector(
      target.field ? `[name=${target.field}]` : "input",
    ) as HTMLInputElement;
    input.focus({ preventScroll: true });
    input.select();
  }

  get #popup(): HTMLElement {
    return this.element.firstElementChild as HTMLElement;
  }

  /** Only the card of a pinned node has buttons: any other follows the pointer. */
  #card({ name, traits, numbers, notes, canJump }: NodeFacts, pinned: NodeIndex): TemplateResult {
    const host = this.#host;
    const close = (): void => {
      host.canvas.focus({ preventScroll: true });
      host.attend({ pinned: -1 });
    };
    const buttons = html`<div class="row">
      ${canJump ? html`<button @click=${() => host.emit("map-jump", pinned)}>Go to its step</button>` : nothing}
      <button @click=${close}>Close</button>
    </div>`;
    return html`<div class="popup card">
      <p><strong>${name}</strong> ${traits.join(", ")}</p>
      <p class="row">${numbers.map(({ heading, value }) => html`<span>${heading} <strong>${value}</strong></span>`)}</p>
      ${notes.map((note) => html`<p>${note}</p>`)}
      ${pinned >= 0 ? buttons : nothing}
    </div>`;
  }
}
