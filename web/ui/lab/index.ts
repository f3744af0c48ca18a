import { html } from "lit";
import type { Tab } from "../kit/panel.ts";
import type { Session } from "../session.ts";
import { exerciseOf } from "./exercise.ts";
import { followLessons, pairOf } from "./lesson.ts";
import "./heuristic.ts";
import "./practice.ts";
import "../check/panel.ts";

export const labTabs: readonly Tab[] = [
  {
    id: "lesson",
    label: "Mistake",
    suits: (session) => pairOf(session) !== null,
    render: (session) => html`<wayfront-lesson .session=${session}></wayfront-lesson>`,
  },
  {
    id: "heuristic",
    label: "Heuristic",
    render: (session) => html`<wayfront-heuristic .session=${session}></wayfront-heuristic>`,
  },
  {
    id: "practice",
    label: "Practice",
    suits: (session) => pairOf(session) === null || session.view.concealed,
    render: (session) => html`<wayfront-practice .session=${session}></wayfront-practice>`,
  },
  {
    id: "check",
    label: "Check my work",
    // It would give an assignment's answers away.
    suits: (session) => !("practice" in session.scene),
    render: (session) => html`<wayfront-check .session=${session}></wayfront-check>`,
  },
];

/** Acts on assignments and lessons whichever tab is open. Returns the way to stop. */
export function connectLab(session: Session): () => void {
  const stops = [followLessons(session), exerciseOf(session).connect()];
  return () => {
    for (const stop of stops) stop();
  };
}
