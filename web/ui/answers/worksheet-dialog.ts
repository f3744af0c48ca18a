import { html, nothing, type TemplateResult } from "lit";
import type { Asked } from "../../answers/answer.ts";
import { setRanges, usualSet, usualSteps, type WorksheetSet } from "../../answers/sets.ts";
import { hasFrontier } from "../../answers/steps.ts";
import { kindOf } from "../../kinds/index.ts";
import { checkbox, numberField, segmented } from "../kit/controls.ts";
import { closeDialog, dialog } from "../kit/dialog.ts";

export interface WorksheetForm extends WorksheetSet {
  isSet: boolean;
  withAnswers: boolean;
}

export const firstRequest: WorksheetForm = { ...usualSet, isSet: false, withAnswers: true };

interface Actions {
  change(patch: Partial<WorksheetForm>): void;
  make(way: "print" | "save"): void;
  closed(): void;
}

export function worksheetDialog(
  { world, timeline: { plan } }: Asked,
  form: WorksheetForm,
  { change, make, closed }: Actions,
): TemplateResult {
  const number = (key: keyof WorksheetSet, label: string, hint?: string): TemplateResult => {
    const { least: min, most: max } = setRanges[key];
    return numberField(label, form[key] ?? usualSteps(plan), { min, max, step: 1, hint }, (value) =>
      change({ [key]: value }),
    );
  };
  const go = (way: "print" | "save") => (event: Event) => {
    const fields = (event.target as Element).closest("dialog")?.querySelectorAll("input") ?? [];
    if (![...fields].every((field) => field.reportValidity())) return;
    closeDialog(event);
    make(way);
  };
  const size = hasFrontier(plan)
    ? number("steps", "Steps in each search", "Each map comes as near to this as can be found.")
    : number("steps", kindOf(world.scene).hasNames ? "Nodes in each graph" : "Size of each map");
  const maps = [
    { value: false, label: "This map" },
    { value: true, label: "A different map each" },
  ];
  return dialog(
    { title: "Worksheet", closed },
    html`<p class="muted">A sheet has the map, the rules that make its answer unique, and this view left blank.</p>
      ${kindOf(world.scene).makesStates && !form.isSet ? nothing : segmented("Maps", maps, form.isSet, (isSet) => change({ isSet }))}
      ${
        form.isSet
          ? html`${number("versions", "Number of sheets")}
            ${size}
            ${number("seed", "Seed", "The same seed and settings give the same sheets again.")}`
          : nothing
      }
      ${checkbox("Add the answers, on pages of their own", form.withAnswers, (withAnswers) => change({ withAnswers }))}
      <div class="actions">
        <button type="button" class="outlined" @click=${go("save")}>Save as a web page</button>
        <button type="button" class="primary" @click=${go("print")}>Print the worksheet</button>
      </div>`,
  );
}
