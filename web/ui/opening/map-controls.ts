// The import dialog's controls for streets, Tiled maps and robots' maps.
import { html } from "lit";
import { travelLabels } from "../../scene/readers/streets/network.ts";
import { type Ground, type TileSurvey, travels } from "../../scene/reading.ts";
import { type Choice, field, numberField, selectField } from "../kit/controls.ts";
import type { ReadState } from "./read-controls.ts";

type Grounds = Readonly<Record<string, Ground>>;

export function travelField({ options, set }: ReadState): unknown {
  const choices = travels.map((value) => ({ value, label: travelLabels[value] }));
  return selectField("Streets for", choices, options.travel ?? "walking", (travel) => set({ travel }));
}

export function rosField({ options, set }: ReadState): unknown {
  const choose = async ({ target }: Event): Promise<void> =>
    set({ ros: await (target as HTMLInputElement).files?.[0]?.arrayBuffer() });
  const hint = options.ros ? "One is in use" : "For its thresholds";
  return field("The map's ROS .yaml", html`<input type="file" accept=".yaml,.yml" @change=${choose}>`, hint);
}

/** Kept for each file, so that the fields stay while it is read again. */
const surveys = new WeakMap<object, TileSurvey>();

function surveyOf({ opened, question, set }: ReadState): TileSurvey | undefined {
  const survey = opened?.reading.survey ?? (question?.values.survey as TileSurvey | undefined);
  if (survey) surveys.set(set, survey);
  return surveys.get(set);
}

function groundFields(
  label: string,
  key: string,
  unset: string,
  given: Grounds | undefined,
  change: (all: Grounds) => void,
): unknown {
  const { [key]: own, ...others } = given ?? {};
  const ground = Object.hasOwn(given ?? {}, key) ? own : undefined;
  const choose = (chosen: Ground | undefined) =>
    change(chosen === undefined ? others : { ...others, [key]: chosen });
  const isCost = typeof ground === "number";
  const choices: Choice<Ground | undefined>[] = [
    { value: undefined, label: unset },
    { value: "wall", label: "wall" },
    { value: "open", label: "open floor" },
    { value: isCost ? ground : 2, label: "terrain" },
  ];
  return html`${selectField(label, choices, ground, choose)}
    ${isCost ? numberField(`${label}: cost`, ground, { min: 0.001 }, choose) : null}`;
}

export function layerFields(state: ReadState): unknown {
  const change = (tileLayers: Grounds) => state.set({ tileLayers });
  return surveyOf(state)?.layers.map((name) =>
    groundFields(`Layer “${name}”`, name, "as its tiles", state.options.tileLayers, change),
  );
}

export function tileFields(state: ReadState): unknown {
  const change = (tiles: Grounds) => state.set({ tiles });
  const fields = (label: string, key: string, unset: string) =>
    groundFields(label, key, unset, state.options.tiles, change);
  const tiles = surveyOf(state)?.tiles;
  return (
    tiles &&
    html`${fields("No tile", "0", "floor")}${fields("Other tiles", "other", "not used")}
      <details class="across"><summary>Single tiles, the commonest first</summary>
        <div class="fields">${tiles.map((tile) => fields(`Tile ${tile}`, String(tile), "as the others"))}</div>
      </details>`
  );
}
