import { html, type TemplateResult } from "lit";
import { pageOf } from "../../kinds/pages.ts";
import { titleAndCaptionFields } from "../frame/caption.ts";
import type { Session } from "../session.ts";

export function mapFields(session: Session): TemplateResult {
  const { scene } = session;
  const { origin } = session.view;
  return html`${titleAndCaptionFields(session)}${pageOf(scene).mapFields(session, scene)}
    ${
      origin &&
      html`<p class="small"><span class="muted">${origin.reading.summary}</span>
      <button type="button" class="link" @click=${() => session.setView({ dialog: { file: origin } })}>Read it another way</button></p>`
    }`;
}
