import { html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { X } from "lucide";
import { formatPlace, kindOf } from "../../kinds/index.ts";
import { pageOf } from "../../kinds/pages.ts";
import { goalsOf, setGoals, setStart } from "../../scene/ends.ts";
import type { Place } from "../../scene/types.ts";
import { iconButton, textField } from "../kit/controls.ts";
import type { Session } from "../session.ts";
import { trySetting } from "./refusals.ts";

export function endFields(session: Session): TemplateResult {
  const { scene, view } = session;
  const own = pageOf(scene).endFields?.(session);
  if (own) return html`${own}`;
  const goals = goalsOf(scene);
  const placeField = (
    label: string,
    place: Place | undefined,
    set: (place: Place | undefined) => void,
  ): TemplateResult =>
    textField(label, place === undefined ? "" : formatPlace(scene, place, view.coordinates), (text) =>
      trySetting(session, () =>
        set(text.trim() ? kindOf(scene).readLabel(session.world, text, view.coordinates) : undefined),
      ),
    );
  const setGoal = (index: number, place: Place | undefined): void => {
    session.edit(setGoals(scene, goals.toSpliced(index, 1, ...(place === undefined ? [] : [place]))));
  };
  const goalRows = goals.slice(0, 20).map((goal, index) => {
    const label = goals.length > 1 ? `Goal ${index + 1}` : "Goal";
    return html`<div class="row pair">${placeField(label, goal, (place) => setGoal(index, place))}
      ${iconButton(`Remove ${label.toLowerCase()}`, X, () => setGoal(index, undefined))}</div>`;
  });
  return html`${placeField("Start", scene.start, (place) => session.edit(setStart(scene, place)))}
    ${goalRows}
    ${keyed(
      goals.length,
      placeField("Add a goal", undefined, (place) => setGoal(goals.length, place)),
    )}
    <p class="hint">With several goals, the search ends at the first that it takes, unless it must visit them all. With none, BFS and Dijkstra find a
      route to every node.</p>`;
}
