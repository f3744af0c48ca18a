import { css, html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { chosenView, type TabGroup, tabGroupsOf } from "../element/panels.ts";
import { segmented } from "../kit/controls.ts";
import { define, Panel, type Tab } from "../kit/panel.ts";
import { sharedStyles } from "../kit/styles.ts";
import type { Topic } from "../session.ts";

/** The tabs beside the map. */
class Side extends Panel {
  static override styles = [
    sharedStyles,
    css`
      :host { display: flex; flex-direction: column; min-width: 0; min-height: 0; }
      [role="tablist"] {
        display: flex; flex: none; gap: 0.5em; margin: 0.3em 1.15em 0; overflow-x: auto; scrollbar-width: none;
        box-shadow: inset 0 -1px var(--border);
      }
      [role="tab"] {
        flex: 1 0 auto; max-width: 7em; min-height: 2.6em; padding: 0 0.1em; outline-offset: -2px;
        border-width: 0 0 2px; border-radius: 0; color: var(--muted);
      }
      [role="tab"][aria-selected="true"] { border-color: var(--accent); color: var(--text); }
      .views { margin-bottom: 0.85em; }
      .body { position: relative; flex: auto; padding: 0.85em 1.15em 1.15em; overflow: hidden auto; outline-offset: -2px; }
    `,
  ];

  protected override readonly topics: readonly Topic[] = ["scene", "view"];
  /** The id of the view that each tab last showed. */
  readonly #lastViews = new Map<string, string>();

  protected override render(): TemplateResult | null {
    const { session } = this;
    const tabs = tabGroupsOf(session);
    const view = chosenView(session);
    const chosen = view && tabs.find(({ views }) => views.includes(view));
    if (!chosen) return null;
    this.#lastViews.set(chosen.label, view.id);
    const list = html`<div role="tablist" aria-label="Panels" @keydown=${this.#onKey}>
      ${tabs.map(
        (tab) => html`<button type="button" role="tab" aria-selected=${tab === chosen} aria-controls="body"
          tabindex=${tab === chosen ? 0 : -1} @click=${() => this.#choose(tab)}>${tab.label}</button>`,
      )}
    </div>`;
    const label = tabs.length > 1 ? chosen.label : view.label;
    return html`${tabs.length > 1 ? list : null}
      ${keyed(
        chosen.label,
        html`<div class="body" id="body" role=${tabs.length > 1 ? "tabpanel" : "group"} aria-label=${label} tabindex="0">
          <h2 class="unseen">${label}</h2>${this.#views(chosen, view)}${keyed(view, view.render(session))}
        </div>`,
      )}`;
  }

  #views({ label, views }: TabGroup, chosen: Tab): TemplateResult | null {
    if (views.length === 1) return null;
    const choices = views.map(({ id, label }) => ({ value: id, label }));
    return html`<div class="views">${segmented(`Views of ${label}`, choices, chosen.id, (tab) => this.session.setView({ tab }))}</div>`;
  }

  #choose({ label, views }: TabGroup): void {
    const view = views.find(({ id }) => id === this.#lastViews.get(label)) ?? views[0];
    this.session.setView({ tab: view.id });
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
