import { css, html, type PropertyDeclarations, type TemplateResult } from "lit";
import { CircleQuestionMark, RotateCcw } from "lucide";
import { limits } from "../../scene/limits.ts";
import { shows } from "../element/parts.ts";
import { iconButton } from "../kit/controls.ts";
import { menu, menuItem } from "../kit/menu.ts";
import { define, Panel } from "../kit/panel.ts";
import { sharedStyles } from "../kit/styles.ts";
import { openFiles } from "../opening/files.ts";
import { nameOf } from "../session/identity.ts";
import type { Topic } from "../session.ts";
import "../share/dialog.ts";
import type { ShareDialog } from "../share/dialog.ts";
import "../share/gallery.ts";
import { exportMenu } from "../share/export-menu.ts";
import "../share/guest-link.ts";
import { algorithmMenu } from "./algorithms.ts";
import { addSearch, toggleComparison } from "./comparing.ts";
import { layersMenu } from "./layers.ts";
import { learningItems, learningLinks } from "./learn.ts";
import { startPresenting } from "./presenting.ts";

/** A button in the bar, or on a phone an item of the menu. */
interface Command {
  label: string;
  act(): void;
}

const button = ({ label, act }: Command, look = ""): TemplateResult =>
  html`<button type="button" class=${look} @click=${act}>${label}</button>`;
const item = ({ label, act }: Command): TemplateResult => menuItem({ label }, act);

/** The page's top bar, or a guest's title row. */
class Header extends Panel {
  static override properties: PropertyDeclarations = { compact: { type: Boolean } };
  static override styles = [
    sharedStyles,
    css`
      :host { display: block; container-type: inline-size; }
      .bar { gap: 0.15em; }
      h1 { margin-inline-end: 0.7em; font-size: 1.25em; font-weight: 700; letter-spacing: -0.02em; }
      h2 { font-size: 1.13em; overflow-wrap: anywhere; }
      #examples { width: 58em; max-width: calc(100vw - 16px); }
      .name { padding-inline: 0.8em; text-align: center; }
      .bar > .share { margin-inline-start: 0.4em; }
      .guest { flex-wrap: wrap; justify-content: flex-end; }
      .guest > .grow { min-width: min(8em, 100%); }
      @container (width < 52em) { .bar > button { padding-inline: 0.55em; } }

      :host([compact]) .bar { gap: 0.4em; }
      :host([compact]) h1 { margin-inline-end: auto; font-size: 1.15em; }
      /* The outline is drawn inside the finger's target, clear of the bar's edges. */
      :host([compact]) .bar > .outlined { position: relative; border-color: transparent; }
      :host([compact]) .bar > .outlined::before {
        content: ""; position: absolute; inset: 3px -1px; border: 1px solid var(--border); border-radius: inherit;
      }
      .shrinks { flex: 0 1 auto; min-width: var(--control); gap: 0.2em; }
      #menu > button:not(.item) { display: flex; width: 100%; padding-inline: 0.65em; justify-content: flex-start; }
      :is(#menu, .bar) > [popovertarget]:not(.shrinks) > .icon { display: none; }
    `,
  ];

  /** As on a phone: the algorithm, Examples and one menu. */
  declare compact: boolean;
  protected override readonly topics: readonly Topic[] = ["scene", "view"];
  #wasPresenting = false;

  protected override render(): TemplateResult {
    const { session } = this;
    const bar = session.view.guest ? this.#guestBar() : this.compact ? this.#compactBar() : this.#wideBar();
    return html`${bar}<input type="file" multiple hidden @change=${this.#onFiles}>
      ${shows(session, "share") ? html`<wayfront-share-dialog .session=${session}></wayfront-share-dialog>` : null}`;
  }

  /** The keyboard goes on from where presenting began. */
  protected override updated(): void {
    const { presenting } = this.session.view;
    if (this.#wasPresenting && !presenting)
      requestAnimationFrame(() => this.renderRoot.querySelector<HTMLElement>(".presents")?.focus());
    this.#wasPresenting = presenting;
  }

  #guestBar(): TemplateResult {
    const { session } = this;
    const { scene, view, history } = session;
    const hasTitle = shows(session, "title");
    const reset = iconButton("Reset", RotateCcw, () => session.edit(history.map));
    return html`<div class="row bar guest">
      <div class="grow">${hasTitle && scene.title ? html`<h2>${scene.title}</h2>` : null}</div>
      ${scene === history.map || view.concealed ? null : reset}
      ${this.#examples()}${this.#files().map((command) => button(command))}${this.#sharing()}
      ${hasTitle ? html`<wayfront-guest-link .session=${session}></wayfront-guest-link>` : null}
    </div>`;
  }

  #wideBar(): TemplateResult {
    const { session } = this;
    const { label, act } = this.#help;
    return html`<div class="row bar">
      <h1>Wayfront</h1>
      ${this.#examples()}${this.#files().map((command) => button(command))}
      <p class="grow name clip muted">${nameOf(session.scene, session.history.identity)}</p>
      ${learningLinks(session).length > 0 ? menu({ id: "learn", face: "Learn" }, learningItems(session)) : null}
      ${this.#presenting().map((command) => button(command, "presents"))}
      ${this.#sharing()}${iconButton(label, CircleQuestionMark, act)}
    </div>`;
  }

  #compactBar(): TemplateResult {
    const { session } = this;
    const name = nameOf(session.scene, session.history.identity);
    const content = html`${name ? html`<h3 class="clip">${name}</h3>` : null}
      ${this.#comparing().map(item)}${shows(session, "layers") ? layersMenu(session) : null}
      ${this.#presenting().map(item)}
      ${shows(session, "share") ? [item(this.#share), exportMenu(session)] : null}<hr>
      ${this.#files().map(item)}${shows(session, "files") ? html`<hr>` : null}
      ${learningLinks(session).length > 0 ? menu({ id: "learn", face: "Learn" }, learningItems(session)) : null}
      ${item(this.#help)}`;
    return html`<div class="row bar">
      <h1>Wayfront</h1>
      ${shows(session, "algorithms") ? algorithmMenu(session) : null}${this.#examples()}
      ${menu({ id: "menu", label: "Menu", face: "Menu", class: "outlined presents" }, content)}
    </div>`;
  }

  #examples(): TemplateResult | null {
    const { session } = this;
    if (!shows(session, "files")) return null;
    const content = html`<wayfront-gallery .session=${session}></wayfront-gallery>`;
    return menu(
      { id: "examples", label: "Examples", face: "Examples", class: this.compact ? "outlined" : "" },
      content,
    );
  }

  #files(): Command[] {
    const { session } = this;
    if (!shows(session, "files")) return [];
    const maps = { label: "Your maps", act: () => session.setView({ dialog: "maps" }) };
    return [
      ...(session.storage.lasting ? [maps] : []),
      { label: "New", act: () => session.setView({ dialog: "new" }) },
      { label: "Open", act: () => this.renderRoot.querySelector<HTMLElement>("[type=file]")?.click() },
    ];
  }

  #comparing(): Command[] {
    const { session } = this;
    if (!shows(session, "compare")) return [];
    const count = session.scene.searches?.length ?? 1;
    const add = { label: "Add a search", act: () => addSearch(session) };
    return [
      { label: count > 1 ? "Stop comparing" : "Compare", act: () => toggleComparison(session) },
      ...(count > 1 && count < limits.searches ? [add] : []),
    ];
  }

  #presenting(): Command[] {
    const { session } = this;
    const isPlayable = shows(session, "controls") && shows(session, "narration");
    return isPlayable ? [{ label: "Present", act: () => startPresenting(session) }] : [];
  }

  #sharing(): TemplateResult[] {
    return shows(this.session, "share")
      ? [exportMenu(this.session), button(this.#share, "outlined share")]
      : [];
  }

  get #share(): Command {
    const act = (): void => void this.renderRoot.querySelector<ShareDialog>("wayfront-share-dialog")?.open();
    return { label: "Share", act };
  }

  get #help(): Command {
    return { label: "Help and shortcuts", act: () => this.session.setView({ dialog: "help" }) };
  }

  #onFiles(event: Event): void {
    const input = event.target as HTMLInputElement;
    void openFiles(this.session, [...(input.files ?? [])]);
    input.value = "";
  }
}

define("wayfront-header", Header);
