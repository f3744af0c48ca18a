// Where the search tree is on show.
import { html, type TemplateResult } from "lit";
import { hasFrontier } from "../../answers/steps.ts";
import type { Timeline } from "../../engine/contract.ts";
import { kindOf } from "../../kinds/index.ts";
import { isExercise } from "../session/ahead.ts";
import type { Session } from "../session.ts";
import "./tree-view.ts";

export const treeView = (session: Session, timeline: Timeline): TemplateResult =>
  html`<wayfront-tree .session=${session} .timeline=${timeline}></wayfront-tree>`;

/** The map comes back for as long as something needs it, such as an exercise or a node to be picked. */
export function replacesMap(session: Session, timeline: Timeline | null): timeline is Timeline {
  const { picture, picker, overlay } = session.view;
  if (kindOf(session.scene).makesStates) return timeline !== null;
  const needsMap = picker || overlay || isExercise(session);
  return picture === "tree" && !needsMap && timeline !== null && hasFrontier(timeline.plan);
}
