import { html, type TemplateResult } from "lit";
import { onDemand } from "../kit/on-demand.ts";
import type { Session } from "../session.ts";
import { helpDialog } from "./help.ts";

const newDialog = onDemand(
  () => import("../opening/new-dialog.ts"),
  (session: Session) => html`<wayfront-new-dialog .session=${session}></wayfront-new-dialog>`,
);
const mapsDialog = onDemand(
  () => import("../maps/dialog.ts"),
  (session: Session) => html`<wayfront-maps-dialog .session=${session}></wayfront-maps-dialog>`,
);
const readDialog = onDemand(
  () => import("../opening/read-dialog.ts"),
  (session: Session, file: unknown) =>
    html`<wayfront-read-dialog .session=${session} .file=${file}></wayfront-read-dialog>`,
);
const pictureDialog = onDemand(
  () => import("../opening/picture-dialog.ts"),
  (session: Session, picture: unknown) =>
    html`<wayfront-picture-dialog .session=${session} .picture=${picture}></wayfront-picture-dialog>`,
);

/** The dialog that the view asks for. */
export function openDialog(session: Session): TemplateResult | null {
  const { dialog } = session.view;
  if (dialog === null) return null;
  if (dialog === "help") return helpDialog(session);
  if (dialog === "new") return newDialog(session);
  if (dialog === "maps") return mapsDialog(session);
  return "file" in dialog ? readDialog(session, dialog.file) : pictureDialog(session, dialog.picture);
}
