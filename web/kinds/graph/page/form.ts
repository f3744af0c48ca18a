// The small form that edits a graph's node or edge where it lies.

import { html, nothing, type TemplateResult } from "lit";
import type { NodeOrEdge } from "../../../canvas/input/gestures.ts";
import type { FormHost } from "../../../canvas/input/map-input.ts";
import { isGoal, setGoals, setStart, toggleGoal } from "../../../scene/ends.ts";
import { InputError } from "../../../scene/input-error.ts";
import type { Graph, GraphScene, Scene } from "../../../scene/types.ts";
import { parseCost, renameNode, reverseEdge, setEdgeCost, setEstimate } from "../edits.ts";
import { removeNodeOrEdge } from "./gestures.ts";

interface Field {
  name: string;
  label: string;
  value: string;
  apply(scene: GraphScene, text: string): GraphScene;
}

type Action = [label: string, apply: (scene: GraphScene) => Scene];

export function edgeName({ directed, edges }: Graph, edge: number): string {
  const { from, to } = edges[edge];
  return directed ? `Edge from ${from} to ${to}` : `Edge between ${from} and ${to}`;
}

function fieldsOf({ graph }: GraphScene, { kind, index }: NodeOrEdge): Field[] {
  if (kind === "edge") {
    const apply: Field["apply"] = (scene, text) => setEdgeCost(scene, index, parseCost(text));
    return [{ name: "cost", label: "Cost", value: String(graph.edges[index].cost ?? 1), apply }];
  }
  const { id, h } = graph.nodes[index];
  const estimate: Field["apply"] = (scene, text) =>
    setEstimate(scene, index, text.trim() ? parseCost(text, "h") : undefined);
  return [
    { name: "name", label: "Name", value: id, apply: (scene, text) => renameNode(scene, index, text) },
    { name: "h", label: "h", value: String(h ?? ""), apply: estimate },
  ];
}

function actionsOf(scene: GraphScene, { kind, index }: NodeOrEdge): Action[] {
  if (kind === "edge")
    return scene.graph.directed ? [["Reverse", (edited) => reverseEdge(edited, index)]] : [];
  const idIn = ({ graph }: GraphScene): string => graph.nodes[index].id;
  return [
    ["Start", (edited) => setStart(edited, idIn(edited))],
    isGoal(scene, idIn(scene))
      ? ["Not a goal", (edited) => toggleGoal(edited, idIn(edited))]
      : ["Goal", (edited) => setGoals(edited, [idIn(edited)])],
  ];
}

/** The scene with all the fields applied, or `null` after showing why one is refused. */
function readForm(form: HTMLFormElement, scene: GraphScene, fields: Field[]): GraphScene | null {
  let edited = scene;
  for (const { name, apply } of fields) {
    const input = form.querySelector(`[name=${name}]`) as HTMLInputElement;
    try {
      input.ariaInvalid = null;
      if (input.value !== input.defaultValue) edited = apply(edited, input.value);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      (form.querySelector(".problem") as HTMLElement).textContent = error.message;
      input.ariaInvalid = "true";
      return null;
    }
  }
  return edited;
}

export function formTemplate(
  scene: GraphScene,
  target: NodeOrEdge,
  { close, refuse }: FormHost,
): TemplateResult {
  const fields = fieldsOf(scene, target);
  const save = (form: HTMLFormElement, then: Action[1] = (edited) => edited): void => {
    const edited = readForm(form, scene, fields);
    if (edited) close(then(edited), true);
    else form.querySelector<HTMLInputElement>("[aria-invalid]")?.select();
  };
  const formOf = ({ currentTarget }: Event): HTMLFormElement =>
    (currentTarget as Element).closest("form") as HTMLFormElement;
  // Submitting is not used, because a sandboxed frame forbids it.
  const press = (event: KeyboardEvent): void => {
    event.stopPropagation();
    const saves = event.key === "Enter" && !event.isComposing && event.target instanceof HTMLInputElement;
    if (saves || event.key === "Escape") event.preventDefault();
    if (saves) save(formOf(event));
    else if (event.key === "Escape") close(null, true);
  };
  const leave = (event: FocusEvent): void => {
    const form = formOf(event);
    if (form.contains(event.relatedTarget as Node | null) || !document.hasFocus()) return;
    const edited = readForm(form, scene, fields);
    if (!edited) refuse(form.querySelector(".problem")?.textContent ?? "");
    close(edited ?? scene, false);
  };
  // Safari gives a pressed button no focus, which would look like leaving the form.
  const keepFocus = (event: Event): void => {
    if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
  };
  const title =
    target.kind === "edge"
      ? edgeName(scene.graph, target.index)
      : `Node ${scene.graph.nodes[target.index].id}`;
  return html`<form class="popup" aria-label=${title} @keydown=${press} @focusout=${leave} @mousedown=${keepFocus}>
    <div class="row">
      ${fields.map(
        ({ name, label, value }) => html`<label>${label}
          <input name=${name} value=${value} inputmode=${name === "h" ? "decimal" : nothing}
            autocomplete="off" spellcheck="false" aria-describedby="problem" />
        </label>`,
      )}
    </div>
    <p id="problem" class="problem" role="alert"></p>
    <div class="row">
      ${actionsOf(scene, target).map(
        ([label, apply]) =>
          html`<button type="button" @click=${(event: Event) => save(formOf(event), apply)}>${label}</button>`,
      )}
      <button type="button" @click=${() => close(removeNodeOrEdge(scene, target), true)}>Delete</button>
      <button type="button" class="done" @click=${(event: Event) => save(formOf(event))}>Done</button>
    </div>
  </form>`;
}
