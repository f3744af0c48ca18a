import { html, type TemplateResult } from "lit";
import { setDirected } from "../../kinds/graph/edits.ts";
import { clearGrid, resizeGrid, setTerrainCost } from "../../kinds/grid/edits.ts";
import { canBecomeGraph, gridToGraph } from "../../kinds/grid/to-graph.ts";
import { limits } from "../../scene/limits.ts";
import type { GridScene, Scene } from "../../scene/types.ts";
import { checkbox, numberField, textField } from "../kit/controls.ts";
import { openScene } from "../opening/open.ts";
import type { Session } from "../session.ts";

/** Letters that a text grid does not take for an end. */
const terrainLetters = "rwmfabcdhijklnquvyz";

function apply(session: Session, change: () => Scene): void {
  session.attempt(() => session.edit(change()));
}

function button(label: string, act: () => void): TemplateResult {
  return html`<button type="button" class="outlined" @click=${act}>${label}</button>`;
}

function terrainFields(session: Session, scene: GridScene): TemplateResult {
  const costs = scene.grid.costs ?? {};
  const free = [...terrainLetters].find((letter) => !(letter in costs));
  const paintWith = (letter: string, cost: number): void => {
    apply(session, () => setTerrainCost(scene, letter, cost));
    session.setView({ tool: "terrain", terrain: letter });
  };
  return html`${Object.entries(costs).map(([letter, cost]) =>
    numberField(`Cost of terrain “${letter}”`, cost, { min: 0 }, (value = cost) =>
      apply(session, () => setTerrainCost(scene, letter, value)),
    ),
  )}
    ${free && html`<div>${button("Add a terrain with its own cost", () => paintWith(free, 0.5))}</div>`}`;
}

function gridFields(session: Session, scene: GridScene): TemplateResult {
  const { rows } = scene.grid;
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  const side = { min: 1, max: limits.gridSide, step: 1 };
  const toGraph = (): void =>
    void session.attempt(() => openScene(session, gridToGraph(session.world, session.options)));
  return html`<div class="row pair">
      ${numberField("Width", width, side, (value = width) => apply(session, () => resizeGrid(scene, value, height)))}
      ${numberField("Height", height, side, (value = height) => apply(session, () => resizeGrid(scene, width, value)))}
    </div>
    ${terrainFields(session, scene)}
    <div class="row wrap">
      ${button("Clear walls", () => apply(session, () => clearGrid(scene, "walls")))}
      ${button("Clear terrain", () => apply(session, () => clearGrid(scene, "terrain")))}
      ${canBecomeGraph(scene) ? button("Turn into a graph", toGraph) : null}
    </div>`;
}

export function mapFields(session: Session): TemplateResult {
  const { scene } = session;
  const { origin } = session.view;
  const words = (label: string, key: "title" | "caption"): TemplateResult =>
    textField(label, scene[key] ?? "", (text) => {
      const { [key]: _old, ...rest } = scene;
      session.edit(text.trim() ? { ...scene, [key]: text } : (rest as Scene));
    });
  const shape = scene.grid
    ? gridFields(session, scene)
    : checkbox("Edges go one way", scene.graph.directed ?? false, (on) =>
        apply(session, () => setDirected(scene, on)),
      );
  return html`${words("Title", "title")}${words("Caption", "caption")}${shape}
    ${
      origin &&
      html`<p class="small"><span class="muted">${origin.reading.summary}</span>
      <button type="button" class="link" @click=${() => session.setView({ dialog: { file: origin } })}>Read it another way</button></p>`
    }`;
}
