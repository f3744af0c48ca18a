// The Steps tab: what the search promises, its code, and its frontier.
import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";

import { Check, Copy } from "lucide";
import type { Guarantee } from "../../engine/contract.ts";
import { programOf } from "../../explain/cpp/program.ts";
import {
  guaranteeLine,
  markedLine,
  pseudocodeOf,
  type RecordedSearch,
  stopAt,
  subtitleOf,
  titleOf,
} from "../../explain/index.ts";
import { segmented, status } from "../kit/controls.ts";
import { icon } from "../kit/icon.ts";
import { define, Panel } from "../kit/panel.ts";
import { PanelJob } from "../kit/panel-job.ts";
import { sharedStyles } from "../kit/styles.ts";
import type { Session } from "../session.ts";
import "./frontier-table.ts";
import { nothingToExplain, subjectOf } from "./subject.ts";

const languages = [
  { value: false, label: "Pseudocode" },
  { value: true, label: "C++" },
];

/** The sessions that show C++ in place of pseudocode. The choice outlasts a visit to another tab. */
export const showsProgram = new WeakSet<Session>();

class StepsTab extends Panel {
  static override properties: PropertyDeclarations = { copied: { state: true } };
  static override styles = [
    sharedStyles,
    css`
      :host { display: block; }
      .heading { flex-wrap: wrap; gap: 0 0.75em; overflow-wrap: anywhere; }
      .segmented { --control: 2em; font-size: 0.93em; }
      .switch { justify-content: space-between; }
      .switch > button { --control: 2.1em; }
      ol { margin: 0 -1.15em; padding: 0; list-style: none; }
      li { padding: 0.14em 0.5em 0.14em calc(1.15em - 3px); border-inline-start: 3px solid transparent; }
      li code { display: block; padding-inline-start: 12ch; text-indent: -12ch; white-space: pre-wrap; }
      li[aria-current="step"] { border-color: var(--highlight-edge); background: var(--highlight); font-weight: 650; }
      pre { max-height: 32em; margin: 0; padding: 0.8em; border-radius: var(--radius); border: 1px solid var(--border); background: var(--background); font-size: 0.83em; }
      pre:focus-visible { outline-offset: -2px; }
      @media (forced-colors: active) { li[aria-current="false"] { border-color: Canvas; } }
    `,
  ];

  /** The program that is on the clipboard. */
  declare copied: string;
  protected override readonly topics = ["scene", "cursor", "view"] as const;
  #listing: HTMLElement | null = null;
  readonly #check = new PanelJob(this);
  /** The search whose guarantee is known or being checked. */
  #checked: unknown;
  #promise: Guarantee | null = null;
  #program = { timeline: null as unknown, text: "" };

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#forgetCheck();
  }

  protected override willUpdate(): void {
    const { session } = this;
    if (session.timeline === this.#checked) return;
    this.#forgetCheck();
    this.#checked = session.timeline;
    if (!session.timeline) return;
    this.#check.start("Checking the heuristic on this map", {
      work: () => session.world.checkingGuarantee(session.options),
      done: (guarantee) => {
        this.#promise = guarantee;
        this.requestUpdate();
      },
      failed: (error) => session.report(error),
    });
  }

  #forgetCheck(): void {
    this.#check.stop();
    this.#checked = undefined;
    this.#promise = null;
  }

  protected override render(): TemplateResult {
    const subject = subjectOf(this.session);
    if (!subject) return nothingToExplain(this.session);
    const { plan } = subject.timeline;
    const program = showsProgram.has(this.session) ? this.#programOf(subject) : null;
    return html`<div class="stack">
      <div class="spread heading">
        <h2>${titleOf(plan)}</h2>
        <span class="muted small">${subtitleOf(plan, subject.world.scene)}</span>
      </div>
      <div class="guarantee small" tabindex="-1">${this.#guarantee(subject)}</div>
      <div class="row switch">
        ${segmented("Code", languages, program !== null, (cpp) => this.#switchCode(cpp))}
        ${program === null ? nothing : this.#copyButton(program)}
      </div>
      ${
        program === null
          ? this.#pseudocode(subject)
          : html`<pre class="scroll" tabindex="0" role="region" aria-label="C++ program">${program}</pre>`
      }
      <wayfront-frontier .session=${this.session}></wayfront-frontier>
    </div>`;
  }

  /** A program begins with its map, so a new listing opens at the search, which is what a reader has come for. */
  protected override updated(): void {
    const listing = this.renderRoot.querySelector("pre");
    if (listing && listing !== this.#listing) {
      const lines = this.#program.text.split("\n");
      listing.scrollTop = (listing.scrollHeight * (lines.indexOf("Path search() {") - 1)) / lines.length;
    }
    this.#listing = listing;
  }

  #switchCode(cpp: boolean): void {
    if (cpp) showsProgram.add(this.session);
    else showsProgram.delete(this.session);
    this.session.setView({}); // The side panel widens for a program.
  }

  #guarantee({ world, timeline }: RecordedSearch): TemplateResult | null {
    const { session } = this;
    const guarantee = this.#promise;
    if (!guarantee) return this.#check.render();
    const { tone, text, fix } = guaranteeLine(guarantee, timeline.plan, world.scene);
    const apply = (): void => {
      session.changeSettings(guarantee.fix ?? {});
      // The button is about to go, and the keyboard's place must not go with it.
      this.renderRoot.querySelector<HTMLElement>(".guarantee")?.focus();
    };
    const offered = fix && !session.view.concealed && !session.lane.lent;
    const button = offered
      ? html` <button type="button" class="link" @click=${apply}>${fix}</button>`
      : nothing;
    return status(tone, html`${text}${button}`);
  }

  #pseudocode(subject: RecordedSearch): TemplateResult {
    const { cursor } = this.session;
    const { position } = subject.timeline.state;
    const stop = cursor.stop && cursor.position === position && stopAt(subject, position, cursor.stop);
    const current = stop ? stop.line : markedLine(subject, position);
    return html`<ol aria-label="Pseudocode">${pseudocodeOf(subject.timeline.plan).map(
      ({ text, depth, faulty }, index) =>
        html`<li aria-current=${index === current && "step"}><code>${"  ".repeat(depth) + text}${faulty ? html` <b class="bad" role="img" aria-label="The mistake" title="The mistake">✗</b>` : nothing}</code></li>`,
    )}</ol>`;
  }

  #programOf({ world, timeline }: RecordedSearch): string {
    if (this.#program.timeline !== timeline)
      this.#program = { timeline, text: programOf(world, timeline.plan) };
    return this.#program.text;
  }

  #copyButton(program: string): TemplateResult {
    const copy = async (): Promise<void> => {
      try {
        await navigator.clipboard.writeText(program);
        this.copied = program;
        this.session.announce("Copied the program.");
      } catch {
        getSelection()?.selectAllChildren(this.renderRoot.querySelector("pre") ?? this);
        this.session.notify({
          text: "This page may not use the clipboard. The program is selected, for you to copy.",
        });
      }
    };
    const done = this.copied === program;
    return html`<button type="button" class="outlined small" @click=${copy}>
      ${icon(done ? Check : Copy)}${done ? "Copied" : "Copy"}</button>`;
  }
}

define("wayfront-steps", StepsTab);
