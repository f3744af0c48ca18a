import { html, nothing, type TemplateResult } from "lit";
import { AsyncDirective, type ChildPart, directive } from "lit/async-directive.js";
import type { IconNode } from "lucide";
import { icon } from "./icon.ts";

const margin = 8;

/** Hangs a menu under its button, or over it where there is more room. */
function place(event: ToggleEvent): void {
  if (event.newState !== "open") return;
  const popover = event.currentTarget as HTMLElement;
  const button = popover.previousElementSibling?.getBoundingClientRect();
  if (!button) return;
  const { clientWidth } = document.documentElement;
  const roomBelow = innerHeight - button.bottom;
  const below = roomBelow >= button.top;
  const style = popover.style;
  style.top = below ? `${button.bottom + 4}px` : "auto";
  style.bottom = below ? "auto" : `${innerHeight - button.top + 4}px`;
  style.maxHeight = `${(below ? roomBelow : button.top) - 2 * margin}px`;
  style.left = "0";
  // It has no width until it is shown, which is before the next frame.
  requestAnimationFrame(() => {
    const left = button.left > clientWidth / 2 ? button.right - popover.offsetWidth : button.left;
    // A browser with no top layer measures from the panel, and not from the window.
    const box = popover.getBoundingClientRect();
    style.left = `${Math.max(margin, Math.min(left, clientWidth - box.width - margin)) - box.left}px`;
    if (below) style.top = `${2 * (button.bottom + 4) - box.top}px`;
    else style.bottom = `${innerHeight - 2 * (button.top - 4) + box.bottom}px`;
  });
}

/** A browser does this by itself only outside a shadow root. */
function returnFocus(event: ToggleEvent): void {
  const popover = event.currentTarget as HTMLElement;
  if (event.newState === "closed" && popover.matches(":focus-within"))
    (popover.previousElementSibling as HTMLElement).focus({ preventScroll: true });
}

function beforeToggle(event: ToggleEvent): void {
  place(event);
  returnFocus(event);
}

function moveFocus(event: KeyboardEvent): void {
  const direction = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const from = event.currentTarget as HTMLElement;
  const popover = from.popover ? from : from.nextElementSibling;
  if (!direction || event.defaultPrevented || !popover?.matches(":popover-open")) return;
  const items = [
    ...popover.querySelectorAll<HTMLElement>("button:enabled, a, [type=checkbox], wayfront-gallery"),
  ].filter((item) => item.closest("[popover]") === popover);
  const index = items.indexOf(event.target as HTMLElement);
  if (index < 0 && from === popover) return;
  event.preventDefault();
  items.at(index < 0 ? Math.min(direction, 0) : (index + direction) % items.length)?.focus();
}

/** A popover's content, which is made when it first opens. The first picture need not wait for it. */
class OnceOpened extends AsyncDirective {
  #content: unknown;
  #stage: "new" | "waiting" | "opened" = "new";

  override update({ parentNode }: ChildPart, [content]: [unknown]): unknown {
    if (this.#stage === "new") {
      this.#stage = "waiting";
      parentNode.addEventListener("beforetoggle", () => this.#show(), { once: true });
    }
    return this.render(content);
  }

  render(content: unknown): unknown {
    this.#content = content;
    return this.#stage === "opened" ? content : nothing;
  }

  #show(): void {
    this.#stage = "opened";
    this.setValue(this.#content);
  }
}
const onceOpened = directive(OnceOpened);

export interface MenuButton {
  /** Unique in its shadow root. */
  id: string;
  /** What the button shows. */
  face: unknown;
  /** Needed when the face has no text. */
  label?: string;
  class?: string;
}

/** A button and the popover that it opens. Fill it with `menuItem`, `checkbox`, `<h3>` and `<hr>`. */
export function menu(button: MenuButton, content: unknown): TemplateResult {
  return html`<button type="button" class=${button.class ?? ""} popovertarget=${button.id}
      aria-label=${button.label ?? nothing} title=${button.label ?? nothing} @keydown=${moveFocus}>${button.face}</button>
    <div popover class="menu" id=${button.id} @beforetoggle=${beforeToggle}
      @keydown=${moveFocus}>
      ${button.label && html`<h2 class="unseen">${button.label}</h2>`}${onceOpened(content)}</div>`;
}

/** The menu that an event came from, and any that it hangs from. */
function closeMenus(event: Event): void {
  const around = (inner: Element | null) => inner?.parentElement?.closest<HTMLElement>("[popover]");
  for (let open = around(event.currentTarget as Element); open; open = around(open)) open.hidePopover();
}

/** An item that opens a page in another tab. */
export function menuLink({
  href,
  label,
  hint,
}: {
  href: string;
  label: string;
  hint?: string;
}): TemplateResult {
  return html`<a class="button item" href=${href} target="_blank" @click=${closeMenus}>
    <span>${label}${hint && html` <span class="hint">${hint}</span>`}</span></a>`;
}

export interface MenuItem {
  label: string;
  hint?: string;
  icon?: IconNode;
  chosen?: boolean;
  disabled?: boolean;
}

export function menuItem(item: MenuItem, act: () => void): TemplateResult {
  const onClick = (event: Event): void => {
    closeMenus(event);
    act();
  };
  return html`<button type="button" class="item" aria-pressed=${item.chosen ?? nothing} ?disabled=${item.disabled}
    @click=${onClick}>${item.icon && icon(item.icon)}
    <span>${item.label}${item.hint && html` <span class="hint">${item.hint}</span>`}</span></button>`;
}
