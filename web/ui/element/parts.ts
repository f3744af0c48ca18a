import { answers } from "../../answers/index.ts";
import { algorithms } from "../../scene/types.ts";
import type { Session } from "../session.ts";

/** The panels that are not tabs. */
export const parts = [
  "title",
  "files",
  "share",
  "algorithms",
  "compare",
  "tools",
  "layers",
  "legend",
  "results",
  "narration",
  "controls",
] as const;

/** Those that neither give an answer away nor change the problem during practice. */
const harmless: readonly string[] = ["title", "files", "share", "legend"];

/** These would silently turn an assignment into another. */
const changesProblem: readonly string[] = ["algorithms", "compare", "tools", "settings", "heuristic"];

/** Newer than the first release. An embed shows these only by name, so that one with `all` stays as it was made. */
const onlyByName: readonly string[] = [
  "check",
  ...answers.map(({ id }) => id).filter((id) => id !== "table"),
];

type Shown = Pick<Session, "lanes" | "scene" | "view">;

function guestShows({ lanes, view }: Shown, name: string): boolean {
  if (name === "legend" || name === "narration") return lanes.length === 1;
  if (name === "algorithms") return view.algorithms !== algorithms;

  return name === "title" || name === "controls" || name === "lesson";
}

/** Whether a part or a tab is on show. */
export function shows(session: Shown, name: (typeof parts)[number] | (string & {})): boolean {
  const { panels, guest, concealed } = session.view;
  if (session.view.presenting && (name === "legend" || name === "compare")) return false;
  if (name === "practice" && (concealed || "practice" in session.scene)) return true;
  if (concealed && !harmless.includes(name)) return false;
  if ("practice" in session.scene && changesProblem.includes(name)) return false;
  if (panels)
    return panels.includes(name) || (panels.includes("all") && !(guest && onlyByName.includes(name)));
  return !guest || guestShows(session, name);
}
