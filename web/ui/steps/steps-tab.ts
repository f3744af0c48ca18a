// The Steps tab: what the search does, its code, and its frontier.
import { css, html, nothing, type TemplateResult } from "lit";
import { aboutOf } from "../../explain/about.ts";
import {
  capitalised,
  descriptions,
  markedLine,
  pseudocodeOf,
  type RecordedSearch,
  stopAt,
  subtitleOf,
  titleOf,
} from "../../explain/index.ts";
import type { Language } from "../../explain/listing.ts";
import { type Choice, segmented } from "../kit/controls.ts";
import { define, Panel } from "../kit/panel.ts";
import { withTerms } from "../kit/sentence.ts";
import { sharedStyles } from "../kit/styles.ts";
import type { Session } from "../session.ts";
import "./frontier-table.ts";
import { nothingToExplain, subjectOf } from "./subject.ts";
import "./program.ts";
import "./sweep-table.ts";

const languages: readonly Choice<Language | null>[] = [
  { value: null, label: "Pseudocode" },
  { value: "python", label: "Python" },
  { value: "cpp", label: "C++" },
];

/** The sessions that show a program in place of pseudocode. The choice outlasts a visit to another tab. */
export const showsProgram = new WeakMap<Session, Language>();

class StepsTab extends Panel {
  static override styles = [
    sharedStyles,
    css`
      :host { display: block; }
      .about { line-height: 1.45; overflow-wrap: anywhere; }
      h2 { display: inline; }
      .segmented { align-self: start; }
      ol { margin: 0 -1.15em; padding: 0; list-style: none; }
      li { padding: 0.14em 0.5em 0.14em calc(1.15em - 3px); border-inline-start: 3px solid transparent; }
      li code { display: block; padding-inline-start: 12ch; text-indent: -12ch; white-space: pre-wrap; }
      li[aria-current="step"] { border-color: var(--highlight-edge); background: var(--highlight); font-weight: 650; }
      @media (forced-colors: active) { li[aria-current="false"] { border-color: Canvas; } }
    `,
  ];

  protected override readonly topics = ["scene", "cursor", "view"] as const;

  protected override render(): TemplateResult {
    const { session } = this;
    const subject = subjectOf(session);
    if (!subject) return nothingToExplain(session);
    const { plan } = subject.timeline;
    const language = showsProgram.get(session) ?? null;
    const subtitle = subtitleOf(plan, subject.world.scene);
    const settings = subtitle && `${subtitle.startsWith("h =") ? subtitle : capitalised(subtitle)}.`;
    return html`<div class="stack">
      <div class="about"><h2>${titleOf(plan)}</h2>${withTerms(aboutOf(plan))} <span class="muted">${withTerms(settings)}</span></div>
      ${segmented("Code", languages, language, (chosen) => this.#switchCode(chosen))}
      ${language ? html`<wayfront-program .session=${session} .language=${language}></wayfront-program>` : this.#pseudocode(subject)}
      ${descriptions[plan.algorithm].sweeps ? html`<wayfront-sweep .session=${session}></wayfront-sweep>` : html`<wayfront-frontier .session=${session}></wayfront-frontier>`}
    </div>`;
  }

  #switchCode(language: Language | null): void {
    if (language) showsProgram.set(this.session, language);
    else showsProgram.delete(this.session);
    this.session.setView({}); // The side panel widens for a program.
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
}

define("wayfront-steps", StepsTab);
