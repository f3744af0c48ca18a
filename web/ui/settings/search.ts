// The fields for a search's options, made from the table. Each shows only where the algorithm uses it.

import { html, type TemplateResult } from "lit";
import { kindOf } from "../../kinds/index.ts";
import { goalsOf, setLandmarks } from "../../scene/ends.ts";
import { checkOptions } from "../../scene/schema.ts";
import {
  defaults,
  isForTours,
  isUsedBy,
  type OptionRow,
  optionTable,
  suitsWorld,
  triedOrder,
} from "../../scene/table.ts";
import { directions, heuristics, type Settings } from "../../scene/types.ts";
import { type Choice, checkbox, numberField, selectField, textField } from "../kit/controls.ts";
import "../lab/formula.ts";
import { withAllDirections } from "../session/searches.ts";
import type { Session } from "../session.ts";
import { readDirections } from "./directions.ts";
import { refuse, trySetting } from "./refusals.ts";

type Control = NonNullable<OptionRow["control"]>;

const automatic: Choice<string> = {
  value: defaults.heuristic,
  label: "Automatic",
  hint: "A graph's own h values, or else the best that cannot overestimate.",
};
const firstFormula = "max(dx, dy)";

/** What the user typed is checked as a file's would be, so that the scene can always be saved and opened again. */
function change(session: Session, patch: Settings): void {
  trySetting(session, () => {
    checkOptions(patch);
    session.changeSettings(patch);
  });
}

function suitsVisit(id: unknown, settings: Settings): boolean {
  return id === "zero" || isForTours(id) === (settings.visit === "all");
}

function heuristicFields(
  session: Session,
  label: string,
  choices: Choice<string>[],
  heuristic: string,
  set: (value: string | undefined) => void,
): TemplateResult {
  const isFormula = !heuristics.some((name) => name === heuristic);
  const list = choices.map((choice) =>
    choice.value === "formula" ? { ...choice, value: isFormula ? heuristic : firstFormula } : choice,
  );
  const usual = kindOf(session.scene).makesStates ? "Manhattan distance." : automatic.hint;
  const hint =
    session.settings.visit === "all" ? "The nearest goal, plus a spanning tree of those left." : usual;
  return html`${selectField(label, [{ ...automatic, hint }, ...list], heuristic, set)}
    ${isFormula ? html`<wayfront-formula .session=${session} .isSetting=${true}></wayfront-formula>` : null}
    ${heuristic === "landmarks" && session.scene.landmarksAt ? html`<button type="button" class="outlined" @click=${() => session.edit(setLandmarks(session.scene))}>Spread the landmarks again</button>` : null}`;
}

/** Directions that are left out follow in their usual order. */
function directionOrder(session: Session): TemplateResult {
  const { neighbours, moves } = session.settings;
  const order = typeof neighbours === "object" ? neighbours : directions;
  const set = (text: string): void =>
    trySetting(session, () => {
      const whole = withAllDirections(readDirections(text));
      change(session, { neighbours: String(whole) === String(directions) ? undefined : whole });
    });
  const shown = triedOrder(order, moves);
  return textField(
    "Try neighbours in this order",
    shown.join(" "),
    set,
    "N is up and E is right. “up down” works too.",
  );
}

/** What an empty field means. With no default, the core may still supply a value, as it does for a tree search. */
function placeholderOf({ timeline, settings }: Session, option: OptionRow): string {
  const supplied = option.default === null && settings[option.id] === undefined && timeline?.plan[option.id];
  return String(supplied || (option.defaultText ?? option.default ?? "No limit"));
}

function fieldOf(session: Session, option: OptionRow, { label, hint, least }: Control): TemplateResult {
  const given = session.settings[option.id];
  const value = given ?? option.default;
  const set = (next: unknown): void =>
    change(session, { [option.id]: next === option.default ? undefined : next });
  const choices = (option.values ?? [])
    .filter(
      (choice) =>
        choice.id === value ||
        (suitsWorld(kindOf(session.scene).name, choice) &&
          (option.kind !== "heuristic" || suitsVisit(choice.id, session.settings))),
    )
    .map(({ id, label = String(id), hint }) => ({ value: id, label, hint }));
  switch (option.kind) {
    case "flag":
      return checkbox(label, value === true, set, hint);
    case "number":
    case "whole": {
      const range = {
        min: least ?? option.least,
        max: option.most,
        step: option.kind === "whole" ? 1 : undefined,
        placeholder: placeholderOf(session, option),
        hint,
        refuse: (error: unknown) => refuse(session, error),
      };
      const shown = option.defaultText && given === option.default ? undefined : given;
      return numberField(label, shown as number | undefined, range, (next) =>
        change(session, { [option.id]: next }),
      );
    }
    case "heuristic":
      return heuristicFields(session, label, choices as Choice<string>[], String(value), set);
    default:
      if (option.kind === "order" && kindOf(session.scene).hasDirections) return directionOrder(session);
      return selectField<unknown>(label, choices, value, set);
  }
}

function isOffered(session: Session, option: OptionRow, control: Control): boolean {
  const settings: Record<string, unknown> = { ...session.settings };
  const has = ([key, value]: [string, unknown]): boolean =>
    (settings[key] ?? defaults[key as keyof Settings]) === value;
  return (
    isUsedBy(session.settings.algorithm ?? defaults.algorithm, option) &&
    suitsWorld(kindOf(session.scene).name, control) &&
    (option.id !== "visit" || settings.visit === "all" || goalsOf(session.scene).length > 1) &&
    Object.entries(control.when ?? {}).every(has)
  );
}

export function optionFields(session: Session, section: Control["section"]): TemplateResult {
  const fields = optionTable
    .flatMap((option) => (option.control?.section === section ? [{ option, control: option.control }] : []))
    .sort((one, other) => one.control.rank - other.control.rank)
    // A field that is not offered keeps its place, so that the others keep their focus.
    .map(({ option, control }) =>
      isOffered(session, option, control) ? fieldOf(session, option, control) : null,
    );
  return html`${fields}`;
}
