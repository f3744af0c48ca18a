// The line that tells a newcomer what the page is and what to do.
import { html, type TemplateResult } from "lit";
import { visitsAll } from "../../engine/request.ts";
import { formatPlace, kindOf, nounOf } from "../../kinds/index.ts";
import { goalsOf } from "../../scene/ends.ts";
import type { Place, Scene } from "../../scene/types.ts";
import { shows } from "../element/parts.ts";
import type { Session } from "../session.ts";
import { learningLinks } from "./learn.ts";

/** The letters that a phone has room for. */
const shortJourney = " from S to G".length;

/** As in "from S to G", with the names that the map shows. */
function journeyOf(scene: Scene): string {
  if (kindOf(scene).makesStates) return " to the goal";
  // A street map shows the letters, and not its long ids.
  const name = (place: Place, letter: string): string =>
    kindOf(scene).hasNames && !/^\d{7}/.test(String(place)) ? formatPlace(scene, place) : letter;
  const [goal, another] = goalsOf(scene);
  const from = scene.start === undefined ? "" : ` from ${name(scene.start, "S")}`;
  if (!from || goal === undefined) return from;
  if (another !== undefined && visitsAll(scene, {})) return `${from} through every goal`;
  return `${from} to ${another === undefined ? name(goal, "G") : "a goal"}`;
}

function adviceOf({ scene, timeline, view }: Session): string {
  if (!timeline) return "";
  const hasBothEnds = scene.start !== undefined && goalsOf(scene).length > 0;
  if (view.locked || !hasBothEnds) return "Press Play.";
  if (kindOf(scene).makesStates) return `Press Play, or point at a ${nounOf(scene)}.`;
  return view.tool === "wall" ? "Drag them, draw walls, or press Play." : "Change the map, or press Play.";
}

/** It never wraps, so that an edit which changes its words does not move the map. */
export function introView(session: Session, isCompact: boolean): TemplateResult | null {
  const { scene, view } = session;
  if (view.guest || view.presenting || "practice" in scene || !shows(session, "controls")) return null;
  const [lesson] = learningLinks(session);
  const journey = journeyOf(scene);
  const words = isCompact
    ? html`<span class="clip">Watch a search${journey.length > shortJourney ? ", step by step" : journey}.</span>`
    : html`<b class="clip">See how a computer searches${journey.includes(" to ") ? " for a way" : " a map"}${journey}.</b> <span>${adviceOf(session)}</span>`;
  return html`<p class="intro"><span>${words}</span>
    ${lesson && html`<a href=${lesson.href} target="_blank"><span class="invitation">New to this? </span>Take the lesson</a>`}</p>`;
}
