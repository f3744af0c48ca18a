// The scene's caption, and the fields in which it and the title are written.
import { html, type TemplateResult } from "lit";
import { captionOf } from "../../examples/captions.ts";
import type { Scene } from "../../scene/types.ts";
import { textField } from "../kit/controls.ts";
import type { Session } from "../session.ts";

/** A caption that is withdrawn keeps its room, or the map would jump in the middle of the stroke that ended it. */
export function captionView({ world }: Session): TemplateResult | null {
  const caption = captionOf(world);
  if (!caption) return null;
  const { text, instead } = caption;
  return html`<p class="caption">${
    instead
      ? html`<span class="withdrawn" data-text=${text}></span><span class="muted">${instead}</span>`
      : text
  }</p>`;
}

export function titleAndCaptionFields(session: Session): TemplateResult {
  const change = (key: "title" | "caption") => (text: string) => {
    const { [key]: _replaced, ...rest } = session.scene;
    session.edit((text.trim() ? { ...rest, [key]: text } : rest) as Scene);
  };
  const caption = captionOf(session.world);
  const hint = caption?.instead && "Hidden, because it may no longer be true. Reword it to make it your own.";
  return html`${textField("Title", session.scene.title ?? "", change("title"))}
    ${textField("Caption", caption?.text ?? "", change("caption"), hint)}`;
}
