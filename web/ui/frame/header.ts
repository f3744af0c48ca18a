import { css, html, type TemplateResult } from "lit";
import { BookOpen, ChevronDown, CircleQuestionMark, FolderOpen, LayoutGrid, Plus, RotateCcw } from "lucide";
import { examples } from "../../examples/index.ts";
import type { Scene } from "../../scene/types.ts";
import { shows } from "../element/parts.ts";
import { iconButton } from "../kit/controls.ts";
import { icon } from "../kit/icon.ts";
import { menu } from "../kit/menu.ts";
import { define, Panel } from "../kit/panel.ts";
import { sharedStyles } from "../kit/styles.ts";
import { openFiles } from "../opening/files.ts";
import { nameOf } from "../session/identity.ts";
import type { Topic } from "../session.ts";
import { exampleItems } from "../share/examples-menu.ts";
import { guestLink, shareButtons } from "../share/index.ts";

/** The page's top bar, or a guest's title row. */
class Header extends Panel {
  static override styles = [
    sharedStyles,
    css`
      :host { display: block; container-type: inline-size; }
      .bar { gap: 0.35em; }
      h1 { margin-inline-end: 0.9em; font-size: 1.25em; font-weight: 700; letter-spacing: -0.02em; }
      h2 { font-size: 1.13em; overflow-wrap: anywhere; }
      .examples { flex: 0 1 auto; min-width: 0; margin-inline-end: 0.3em; }
      #examples { width: 37em; max-width: calc(100vw - 16px); }
      .groups { columns: 16em; }
      .group { break-inside: avoid; }
      .name { padding-inline: 0.8em; }
      @container (width < 52em) {
        .bar { gap: 0; }
        .bar > button { padding-inline: 0.55em; }
        .word, .name > * { display: none; }
        .name { padding: 0; }
        h1 { margin-inline-end: 0.5em; font-size: 1.1em; }
      }
      @container (width < 25em) { .bar > button { padding-inline: 0.35em; } }
      @container (width < 30em) { .examples > :not(:first-child) { display: none; } }
    `,
  ];

  protected override readonly topics: readonly Topic[] = ["scene", "view"];

  protected override render(): TemplateResult {
    const { session } = this;
    const { scene, view, history } = session;
    const files = shows(session, "files") ? this.#files() : null;
    const share = shows(session, "share") ? shareButtons(session) : null;
    if (view.guest) {
      const hasTitle = shows(session, "title");
      const reset = iconButton("Reset", RotateCcw, () => session.edit(history.map));
      return html`<div class="row bar">
        <div class="grow">${hasTitle && scene.title ? html`<h2>${scene.title}</h2>` : null}</div>
        ${scene === history.map || view.concealed ? null : reset} ${files} ${share} ${hasTitle ? guestLink(session) : null}
      </div>`;
    }
    const name = files && this.#example ? null : nameOf(scene, history.identity);
    return html`<div class="row bar">
      <h1>Wayfront</h1>
      ${files}
      <div class="grow name"><p class="clip muted">${name}</p></div>
      ${share}
      ${iconButton("Help and shortcuts", CircleQuestionMark, () => session.setView({ dialog: "help" }))}
    </div>`;
  }

  get #example(): Scene | undefined {
    return examples.find(({ title }) => title === this.session.scene.title);
  }

  #files(): TemplateResult {
    const { session } = this;
    const example = this.#example;
    const label = example ? `Examples: ${example.title}` : "Examples";
    const face = html`${icon(BookOpen)}<span class="clip">${label}</span>${icon(ChevronDown)}`;
    const content = html`<div class="groups">${exampleItems(session)}</div>`;
    const maps = html`<button type="button" aria-label="Your maps" @click=${() => session.setView({ dialog: "maps" })}>
      ${icon(LayoutGrid)}<span class="word">Your maps</span></button>`;
    return html`${menu({ id: "examples", label, class: "outlined examples", face }, content)}
      ${session.storage.lasting ? maps : null}
      <button type="button" aria-label="New" @click=${() => session.setView({ dialog: "new" })}>
        ${icon(Plus)}<span class="word">New</span></button>
      <button type="button" aria-label="Open" @click=${() => this.renderRoot.querySelector<HTMLElement>("[type=file]")?.click()}>
        ${icon(FolderOpen)}<span class="word">Open</span></button>
      <input type="file" multiple hidden @change=${this.#onFiles}>`;
  }

  #onFiles(event: Event): void {
    const input = event.target as HTMLInputElement;
    void openFiles(this.session, [...(input.files ?? [])]);
    input.value = "";
  }
}

define("wayfront-header", Header);
