// A term of the glossary, which explains itself on hover, focus or tap.
import {
  css,
  html,
  LitElement,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import { glossary, type TermId } from "../../explain/glossary.ts";
import { define } from "./panel.ts";

/** Milliseconds, so that a pointer on its way elsewhere opens nothing. */
const hoverDelay = 150;
const margin = 8;

class TermElement extends LitElement {
  static override properties: PropertyDeclarations = { term: {}, open: { state: true } };
  static override styles = css`
    :host { text-decoration: underline dotted; text-decoration-thickness: 1px; text-underline-offset: 0.2em; cursor: help; position: relative; }
    /* A single letter is too small for a finger. */
    @media (pointer: coarse) { :host::before { content: ""; position: absolute; inset: -0.4em -0.8em; } }
    /* Its padding reaches the term, so that the pointer can move onto the tip. */
    [popover] {
      position: fixed; inset: 0 auto auto 0; z-index: 10; width: max-content; max-width: min(21em, 100vw - ${2 * margin}px);
      margin: 0; padding: 5px 0; border: 0; overflow: visible; background: none; cursor: auto;
      font: 400 max(14px, 0.93em) / 1.4 var(--font); text-align: start; text-indent: 0; text-transform: none; white-space: normal;
    }
    p {
      margin: 0; padding: 0.6em 0.8em; border: 1px solid var(--border); border-radius: 10px;
      background: var(--raised); color: var(--text); box-shadow: var(--shadow);
    }
    b { display: block; font-weight: 650; }
  `;

  static #shown: TermElement | null = null;

  declare term: TermId;
  declare open: boolean;
  #timer = 0;
  #whileOpen: AbortController | null = null;
  #isTouched = false;

  constructor() {
    super();
    this.addEventListener("pointerenter", ({ pointerType }) => {
      this.#isTouched = pointerType === "touch";
      if (!this.#isTouched) this.#timer = window.setTimeout(() => this.#show(), hoverDelay);
    });
    this.addEventListener("pointerleave", () => {
      if (!this.#isTouched && !this.matches(":focus-visible")) this.#hide();
    });
    this.addEventListener("click", () => (this.open && this.#isTouched ? this.#hide() : this.#show()));
    this.addEventListener("focus", () => this.matches(":focus-visible") && this.#show());
    this.addEventListener("blur", () => this.#hide());
    this.addEventListener("keydown", ({ key }) => {
      if (key === "Enter") this.#show();
      // The key may step the search and so remove this term. The keyboard's place must not go with it.
      else if (!["Tab", "Shift", "Escape"].includes(key))
        this.parentElement?.closest<HTMLElement>("[tabindex]")?.focus({ preventScroll: true });
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#hide();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.get("term")) this.#hide();
  }

  protected override render(): TemplateResult {
    const { name, meaning } = glossary[this.term];
    const tip = this.open
      ? html`<div popover="manual" role="tooltip"><p><b>${name}</b> ${meaning}</p></div>`
      : nothing;
    return html`<slot></slot>${tip}`;
  }

  protected override updated(): void {
    const tip = this.renderRoot.querySelector<HTMLElement>("[popover]");
    if (!tip || tip.matches(":popover-open")) return;
    tip.showPopover();
    this.#follow(tip);
  }

  #show(): void {
    if (this.open) return;
    if (TermElement.#shown) TermElement.#shown.#hide();
    TermElement.#shown = this;
    this.open = true;
    this.#whileOpen = new AbortController();
    const options = { capture: true, signal: this.#whileOpen.signal };
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== "Escape") return;
      // This press closes the tip, and not also a dialog or a sheet behind it.
      event.preventDefault();
      event.stopPropagation();
      this.#hide();
    };
    addEventListener("keydown", onKey, options);
    addEventListener("pointerdown", (event) => event.composedPath().includes(this) || this.#hide(), options);
  }

  #hide(): void {
    clearTimeout(this.#timer);
    this.#whileOpen?.abort();
    if (TermElement.#shown === this) TermElement.#shown = null;
    this.open = false;
  }

  /** Keeps the tip over the term, or under it where there is no room, as the text scrolls or changes. */
  #follow(tip: HTMLElement): void {
    if (!tip.isConnected) return;
    const [word, box] = [this.getBoundingClientRect(), tip.getBoundingClientRect()];
    const rightmost = document.documentElement.clientWidth - box.width - margin;
    const left = Math.max(margin, Math.min(word.left - 2 * margin, rightmost));
    const top = word.top >= box.height ? word.top - box.height : word.bottom;
    // By the difference, since a browser with no top layer measures from the panel.
    const move = (side: "left" | "top", to: number): void => {
      tip.style[side] = `${Math.round((Number.parseFloat(tip.style[side]) || 0) + to - box[side])}px`;
    };
    move("left", left);
    move("top", top);
    requestAnimationFrame(() => this.#follow(tip));
  }
}

define("wayfront-term", TermElement);

/** Not for use inside a button or a label. */
export function term(id: TermId, text: string = id, isTabStop = true): TemplateResult {
  return html`<wayfront-term term=${id} role="term" tabindex=${isTabStop ? 0 : -1} aria-description=${glossary[id].meaning}>${text}</wayfront-term>`;
}
