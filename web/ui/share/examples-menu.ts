import { html, type TemplateResult } from "lit";
import { Directive, directive } from "lit/directive.js";
import type { Session } from "../session.ts";

/** A menu's content is made when it first opens, and only then does this load the gallery. */
class Gallery extends Directive {
  render(session: Session): TemplateResult {
    void import("./gallery.ts");
    return html`<wayfront-gallery .session=${session}></wayfront-gallery>`;
  }
}

export const exampleItems = directive(Gallery);
