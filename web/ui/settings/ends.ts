import { html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { X } from "lucide";
import { formatPlace } from "../../explain/index.ts";
import { isOpen } from "../../kinds/grid/edits.ts";
import { goalsOf, setGoals, setStart } from "../../scene/ends.ts";
import { InputError } from "../../scene/input-error.ts";
import type { Place } from "../../scene/types.ts";
import { quote } from "../../scene/wording.ts";
import { iconButton, textField } from "../kit/controls.ts";
import type { Session } from "../session.ts";

/** Reads a node's name, or a cell as the page labels it. */
function parsePlace({ scene, world, view }: Session, text: string): Place {
  if (!scene.grid) {
    const id = [text, text.trim()].find((name) => world.nodeOf(name) >= 0);
    if (id === undefined) throw new InputError(`No node is called ${quote(text)}.`);
    return id;
  }
  const numbers = /^[\s([]*(\d+)[\s,;]+(\d+)[\s)\]]*$/.exec(text)?.slice(1).map(Number);
  if (!numbers) throw new InputError(`${quote(text)} is not a cell. Type two whole numbers, such as 3, 4.`);
  const [x, y] = view.coordinates === "xy" ? numbers : numbers.reverse();
  if (isOpen(scene.grid, [x, y])) return [x, y];
  const fault = world.nodeOf([x, y]) < 0 ? "off the map" : "a wall";
  throw new InputError(`${formatPlace([x, y], view.coordinates)} is ${fault}.`);
}

export function endFields(session: Session): TemplateResult {
  const { scene, view } = session;
  const goals = goalsOf(scene);
  const placeField = (
    label: string,
    place: Place | undefined,
    set: (place: Place | undefined) => void,
  ): TemplateResult =>
    textField(label, place === undefined ? "" : formatPlace(place, view.coordinates), (text) =>
      session.attempt(() => set(text.trim() ? parsePlace(session, text) : undefined)),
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
    <p class="hint">With several goals, the search ends at the first that it takes. With none, BFS and Dijkstra find a
      route to every node.</p>`;
}
