// The search as a program to read, copy and run.
import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { Check, Copy } from "lucide";
import { programOf as inCpp } from "../../explain/cpp/program.ts";
import type { Language } from "../../explain/listing.ts";
import { programOf as inPython } from "../../explain/python/program.ts";
import { icon } from "../kit/icon.ts";
import { define, Panel } from "../kit/panel.ts";
import { sharedStyles } from "../kit/styles.ts";

const writers = { python: { name: "Python", write: inPython }, cpp: { name: "C++", write: inCpp } };

class ProgramListing extends Panel {
  static override properties: PropertyDeclarations = { language: {}, copied: { state: true } };
  static override styles = [
    sharedStyles,
    css`
      :host { display: block; position: relative; container-type: inline-size; }
      pre { max-height: 34em; margin: 0; padding: 0.8em; border-radius: var(--radius); border: 1px solid var(--border); background: var(--background); font-size: 0.83em; }
      pre:focus-visible { outline-offset: -2px; }
      /* In the row of the switch above. */
      button { position: absolute; inset-inline-end: 0; bottom: calc(100% + 0.9em); }
      @container (width < 25em) { button > span { display: none; } }
    `,
  ];

  declare language: Language;
  /** The program that is on the clipboard. */
  declare copied: string;
  protected override readonly topics = ["scene", "cursor"] as const;
  #program = { timeline: null as unknown, language: "", text: "" };
  #scrolledFor = "";

  protected override render(): TemplateResult | typeof nothing {
    const { language, session } = this;
    const { world, timeline } = session;
    if (!timeline) return nothing;
    const { name, write } = writers[language];
    if (this.#program.timeline !== timeline || this.#program.language !== language)
      this.#program = { timeline, language, text: write(world, timeline.plan) };
    const done = this.copied === this.#program.text;
    const label = done ? "Copied" : "Copy";
    return html`<button type="button" class="outlined small" aria-label=${label} @click=${this.#copy}>${icon(done ? Check : Copy)}<span>${label}</span></button>
      <pre class="scroll" tabindex="0" role="region" aria-label="${name} program">${this.#program.text}</pre>`;
  }

  /** C++ must begin with its map, so its listing opens at the search, which is what a reader has come for. */
  protected override updated(): void {
    const listing = this.renderRoot.querySelector("pre");
    if (!listing || this.#scrolledFor === this.language) return;
    this.#scrolledFor = this.language;
    const lines = this.#program.text.split("\n");
    listing.scrollTop = (listing.scrollHeight * (lines.indexOf("Path search() {") - 1)) / lines.length;
  }

  async #copy(): Promise<void> {
    const { text } = this.#program;
    try {
      await navigator.clipboard.writeText(text);
      this.copied = text;
      this.session.announce("Copied the program.");
    } catch {
      getSelection()?.selectAllChildren(this.renderRoot.querySelector("pre") ?? this);
      this.session.notify({
        text: "This page may not use the clipboard. The program is selected, for you to copy.",
      });
    }
  }
}

define("wayfront-program", ProgramListing);
