// What stands in a playground's place until it has a scene.
import { css, html, type TemplateResult } from "lit";
import type { Jobs } from "../../jobs/jobs.ts";
import { status } from "../kit/controls.ts";
import "../kit/jobs.ts";
import type { Notice } from "../session/view.ts";

export const waitingStyles = css`
  .waiting {
    min-height: 12em; padding: 1.5em; align-items: center; justify-content: center;
    border-radius: 12px; background: var(--background); color: var(--text); font: 14px / 1.45 var(--font);
  }
  :host([page]) .waiting { min-height: 100dvh; border-radius: 0; }
  .waiting p { max-width: 40em; }
  .waiting > .jobs { width: min(32em, 100%); }
`;

export function loadingView(jobs: Jobs): TemplateResult {
  return html`<div class="waiting stack">
    <p class="muted" role="status">Loading…</p>
    <div class="jobs"><wayfront-jobs .jobs=${jobs}></wayfront-jobs></div>
  </div>`;
}

export function problemView({ text, tone = "bad", actions = [] }: Notice): TemplateResult {
  const buttons = actions.map(
    ({ label, act }) => html`<button type="button" class="outlined" @click=${act}>${label}</button>`,
  );
  return html`<div class="waiting stack" role="alert">${status(tone, text)}<div class="row wrap">${buttons}</div></div>`;
}
