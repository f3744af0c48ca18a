import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { ChevronDown, ChevronUp } from "lucide";
import { chosenView, type TabGroup, tabGroupsOf } from "../element/panels.ts";
import { iconButton, segmented } from "../kit/controls.ts";
import { define, Panel, type Tab } from "../kit/panel.ts";
import { sharedStyles } from "../kit/styles.ts";
import type { Session, Topic } from "../session.ts";

/** Pixels that a finger must travel to slide the sheet. */
const swipe = 24;

/** With one tab there is no bar to raise it by, so it stays up. */
export function isSheetUp(session: Session): boolean {
  return tabGroupsOf(session).length === 1 || chosenView(session)?.id !== session.view.sheetDownAt;
}

/** The tabs beside the map, or on a phone in a sheet that slides up under it. */
class Side extends Panel {
  static override properties: PropertyDeclarations = { sheet: { type: Boolean } };
  static override styles = [
    sharedStyles,
    css`
      :host { display: flex; flex-direction: column; min-width: 0; min-height: 0; }
      [role="tablist"] {
        display: flex; flex: 1; gap: 0.5em; margin: 0.3em 1.15em 0; overflow-x: auto; scrollbar-width: none;
        box-shadow: inset 0 -1px var(--border);
      }
      [role="tab"] {
        flex: 1 0 auto; max-width: 7em; min-height: 2.6em; padding: 0 0.1em; outline-offset: -2px;
        border-width: 0 0 2px; border-radius: 0; color: var(--muted);
      }
      [role="tab"][aria-selected="true"] { border-color: var(--accent); color: var(--text); }
      .bar { display: flex; flex: none; }
      :host([sheet]) :is(.bar, [role="tablist"]) { touch-action: pan-x; }
      :host([sheet]) [role="tablist"] { gap: 0.3em; margin: 0 0 0 0.5em; font-size: 0.9em; }
      :host([sheet]) [role="tab"] { min-width: var(--touch); min-height: var(--touch); }
      :host([sheet]) .down [role="tablist"] { box-shadow: none; }
      :host([sheet]) .down [role="tab"] { border-color: transparent; color: var(--text); }
      .views { margin-bottom: 0.85em; }
      .views .segmented { max-width: 100%; flex-wrap: wrap; }
      .views button { padding-inline: 0.55em; }
      .body { position: relative; flex: auto; padding: 0.85em 1.15em 1.15em; overflow: hidden auto; outline-offset: -2px; }
    `,
  ];

  declare sheet: boolean;
  protected override readonly topics: readonly Topic[] = ["scene", "view"];
  /** The id of the view that each tab last showed. */
  readonly #lastViews = new Map<string, string>();
  #pressedAt = 0;
  #shown = "";

  protected override render(): TemplateResult | null {
    const { session } = this;
    const tabs = tabGroupsOf(session);
    const view = chosenView(session);
    const chosen = view && tabs.find(({ views }) => views.includes(view));
    if (!chosen) return null;
    this.#lastViews.set(chosen.label, view.id);
    const isDown = this.sheet && !isSheetUp(session);
    const slider = iconButton(
      `${isDown ? "Raise" : "Lower"} the panel`,
      isDown ? ChevronUp : ChevronDown,
      () => this.#slide(isDown),
    );
    const bar = html`<div class="bar ${isDown ? "down" : ""}" @touchstart=${this.#onTouch} @touchend=${this.#onTouch}>
      <div role="tablist" aria-label="Panels" @keydown=${this.#onKey}>${tabs.map(
        (
          tab,
        ) => html`<button type="button" role="tab" aria-selected=${tab === chosen} aria-controls=${isDown ? nothing : "body"}
          tabindex=${tab === chosen ? 0 : -1} @click=${() => this.#choose(tab)}>${tab.label}</button>`,
      )}</div>${this.sheet ? slider : null}
    </div>`;
    const label = tabs.length > 1 ? chosen.label : view.label;
    const body = (): TemplateResult =>
      html`<div class="body" id="body" role=${tabs.length > 1 ? "tabpanel" : "group"} aria-label=${label} tabindex="0">
        <h2 class="unseen">${label}</h2>${this.#views(chosen, view)}${keyed(view, view.render(session))}
      </div>`;
    return html`${tabs.length > 1 ? bar : null}${isDown ? null : keyed(chosen.label, body())}`;
  }

  /** Another view, or the start or end of practice, is read from its top. */
  protected override updated(): void {
    const { tab, concealed } = this.session.view;
    const shown = `${tab} ${concealed}`;
    if (this.#shown && shown !== this.#shown) this.renderRoot.querySelector(".body")?.scrollTo(0, 0);
    this.#shown = shown;
  }

  #slide(isUp: boolean): void {
    this.session.setView({ sheetDownAt: isUp ? null : (chosenView(this.session)?.id ?? null) });
  }

  #onTouch({ type, changedTouches: [{ clientY }] }: TouchEvent): void {
    if (type === "touchstart") this.#pressedAt = clientY;
    else if (this.sheet && Math.abs(clientY - this.#pressedAt) > swipe)
      this.#slide(clientY < this.#pressedAt);
  }

  #views({ label, views }: TabGroup, chosen: Tab): TemplateResult | null {
    if (views.length === 1) return null;
    const choices = views.map(({ id, label }) => ({ value: id, label }));
    return html`<div class="views">${segmented(`Views of ${label}`, choices, chosen.id, (tab) => this.session.setView({ tab }))}</div>`;
  }

  #choose({ label, views }: TabGroup): void {
    const view = views.find(({ id }) => id === this.#lastViews.get(label)) ?? views[0];
    this.session.setView({ tab: view.id, sheetDownAt: null });
  }

  #onKey(event: KeyboardEvent): void {
    const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
    const index = buttons.indexOf(event.target as HTMLButtonElement);
    const next = { ArrowLeft: index - 1, ArrowRight: (index + 1) % buttons.length, Home: 0, End: -1 }[
      event.key
    ];
    if (next === undefined) return;
    event.preventDefault();
    buttons.at(next)?.focus();
    buttons.at(next)?.click();
  }
}

define("wayfront-side", Side);
