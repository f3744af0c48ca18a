import { html, type TemplateResult } from "lit";
import { pageOf } from "../../kinds/pages.ts";
import type { Scene } from "../../scene/types.ts";
import { textField } from "../kit/controls.ts";
import type { Session } from "../session.ts";

export function mapFields(session: Session): TemplateResult {
  const { scene } = session;
  const { origin } = session.view;
  const words = (label: string, key: "title" | "caption"): TemplateResult =>
    textField(label, scene[key] ?? "", (text) => {
      const { [key]: _old, ...rest } = scene;
      session.edit(text.trim() ? { ...scene, [key]: text } : (rest as Scene));
    });
  return html`${words("Title", "title")}${words("Caption", "caption")}${pageOf(scene).mapFields(session, scene)}
    ${
      origin &&
      html`<p class="small"><span class="muted">${origin.reading.summary}</span>
      <button type="button" class="link" @click=${() => session.setView({ dialog: { file: origin } })}>Read it another way</button></p>`
    }`;
}
