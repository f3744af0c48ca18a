// A grid's fields in the settings.
import { html, type TemplateResult } from "lit";
import { limits } from "../../../scene/limits.ts";
import type { GridScene, Scene } from "../../../scene/types.ts";
import { numberField } from "../../../ui/kit/controls.ts";
import { openScene } from "../../../ui/opening/open.ts";
import type { Session } from "../../../ui/session.ts";
import { refuse, trySetting } from "../../../ui/settings/refusals.ts";
import { clearGrid, resizeGrid, setTerrainCost } from "../edits.ts";
import { canBecomeGraph, gridToGraph } from "../to-graph.ts";

/** Letters that a text grid does not take for an end. */
const terrainLetters = "rwmfabcdhijklnquvyz";

function apply(session: Session, change: () => Scene): void {
  trySetting(session, () => session.edit(change()));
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
    numberField(
      `Cost of terrain “${letter}”`,
      cost,
      { min: 0, refuse: (error) => refuse(session, error) },
      (value = cost) => apply(session, () => setTerrainCost(scene, letter, value)),
    ),
  )}
    ${free && html`<div>${button("Add a terrain with its own cost", () => paintWith(free, 0.5))}</div>`}`;
}

export function gridFields(session: Session, scene: GridScene): TemplateResult {
  const { rows } = scene.grid;
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  const side = { min: 1, max: limits.gridSide, step: 1, refuse: (error: unknown) => refuse(session, error) };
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
