// When the map may show what a search has yet to do.
import type { Layers } from "../../canvas/types.ts";
import { shows } from "../element/parts.ts";
import type { Session } from "../session.ts";

/** Whether the reader is the one to work out the path. */
export function isExercise({ view, scene }: Session): boolean {
  return view.concealed || ["practice", "check"].includes(view.tab) || "practice" in scene;
}

/** Off is left unsaid, as `false` is the user's own choice, which opening an example respects. */
export function offerPreview(session: Session, isOn: boolean): void {
  const { preview: _, ...layers } = session.view.layers;
  session.setView({ layers: isOn ? { ...layers, preview: true } : layers });
}

export function shownLayers(session: Session): Layers {
  const { layers } = session.view;
  return (layers.preview || layers.flow) && isExercise(session)
    ? { ...layers, preview: false, flow: false }
    : layers;
}

/** Only where the Steps tab names that node anyway: a teacher who left the tab out may be asking for it. */
export function marksNext(session: Session): boolean {
  return shows(session, "steps") && !isExercise(session) && session.cursor.stop === null;
}
