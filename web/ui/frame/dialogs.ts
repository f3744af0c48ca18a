import { html, type TemplateResult } from "lit";
import "../maps/dialog.ts";
import "../opening/new-dialog.ts";
import "../opening/picture-dialog.ts";
import "../opening/read-dialog.ts";
import type { Session } from "../session.ts";
import { helpDialog } from "./help.ts";

/** The dialog that the view asks for. */
export function openDialog(session: Session): TemplateResult | null {
  const { dialog } = session.view;
  if (dialog === null) return null;
  if (dialog === "help") return helpDialog(session);
  if (dialog === "new") return html`<wayfront-new-dialog .session=${session}></wayfront-new-dialog>`;
  if (dialog === "maps") return html`<wayfront-maps-dialog .session=${session}></wayfront-maps-dialog>`;
  return "file" in dialog
    ? html`<wayfront-read-dialog .session=${session} .file=${dialog.file}></wayfront-read-dialog>`
    : html`<wayfront-picture-dialog .session=${session} .picture=${dialog.picture}></wayfront-picture-dialog>`;
}
