import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { CircleAlert, CircleCheck, type IconNode, Info, TriangleAlert } from "lucide";
import { type InputError, inputError } from "../../scene/input-error.ts";
import { icon } from "./icon.ts";

export interface Choice<T> {
  value: T;
  label: string;
  icon?: IconNode;
  hint?: string;
}

export type Tone = "good" | "warning" | "bad" | "muted";

const toneIcons: Record<Tone, IconNode> = {
  good: CircleCheck,
  warning: TriangleAlert,
  bad: CircleAlert,
  muted: Info,
};

/** A line of text whose icon says the same as its colour. */
export function status(tone: Tone, content: unknown): TemplateResult {
  return html`<p class="status ${tone}">${icon(toneIcons[tone])}<span>${content}</span></p>`;
}

/** Stays focusable when unavailable, so that the keyboard's place is not lost at the end of a run. */
export function iconButton(
  label: string,
  shape: IconNode,
  act: () => void,
  available = true,
): TemplateResult {
  return html`<button type="button" class="square" aria-label=${label} title=${label} aria-disabled=${!available}
    @click=${() => available && act()}>${icon(shape)}</button>`;
}

/** The buttons of a `.segmented` group. */
export function segments<T>(
  choices: readonly Choice<T>[],
  chosen: T,
  choose: (value: T) => void,
): TemplateResult[] {
  return choices.map(
    (
      choice,
    ) => html`<button type="button" aria-pressed=${choice.value === chosen} title=${choice.hint ?? nothing}
      @click=${() => choose(choice.value)}>${choice.icon && icon(choice.icon)}<span>${choice.label}</span></button>`,
  );
}

export function segmented<T>(
  label: string,
  choices: readonly Choice<T>[],
  chosen: T,
  choose: (value: T) => void,
): TemplateResult {
  return html`<div class="segmented" role="group" aria-label=${label}>${segments(choices, chosen, choose)}</div>`;
}

function hintOf(hint: string | undefined): TemplateResult | undefined {
  return hint ? html`<span class="hint">${hint}</span>` : undefined;
}

export function field(label: string, control: TemplateResult, hint?: string): TemplateResult {
  return html`<label class="field"><span>${label}</span>${control}${hintOf(hint)}</label>`;
}

/** A select with no visible label. */
export function select<T>(
  label: string,
  choices: readonly Choice<T>[],
  chosen: T,
  choose: (value: T) => void,
): TemplateResult {
  const onChange = (event: Event): void => {
    const choice = choices[(event.target as HTMLSelectElement).selectedIndex];
    if (choice) choose(choice.value);
  };
  return html`<select aria-label=${label} @change=${onChange}>${choices.map(
    (choice) => html`<option .selected=${live(choice.value === chosen)}>${choice.label}</option>`,
  )}</select>`;
}

/** Shows the chosen value's hint beneath. */
export function selectField<T>(
  label: string,
  choices: readonly Choice<T>[],
  chosen: T,
  choose: (value: T) => void,
): TemplateResult {
  return field(
    label,
    select(label, choices, chosen, choose),
    choices.find((choice) => choice.value === chosen)?.hint,
  );
}

export interface NumberRange {
  min?: number;
  max?: number;
  step?: number;
  hint?: string;
  /** What an empty field means. Without it the field must be filled. */
  placeholder?: string;
  /** For a value that acts at once. The field then shows only what is in force, and this is told of a refusal. */
  refuse?(error: InputError): void;
}

/** Reports only values in range, and `undefined` for an empty field. Without `refuse`, the browser explains the rest. */
export function numberField(
  label: string,
  value: number | undefined,
  range: NumberRange,
  change: (value: number | undefined) => void,
): TemplateResult {
  const onChange = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const { min, max, step, refuse } = range;
    const [found, isValid] = [input.value, refuse ? input.checkValidity() : input.reportValidity()];
    if (refuse) input.value = String(value ?? "");
    if (isValid) change(found === "" ? undefined : Number(found));
    else refuse?.(inputError("bad-field", { label, found, min, max, isWhole: step === 1 }));
  };
  const control = html`<input type="number" min=${range.min ?? nothing} max=${range.max ?? nothing}
    step=${range.step ?? "any"} placeholder=${range.placeholder ?? nothing} ?required=${!range.placeholder}
    .value=${String(value ?? "")} @change=${onChange}>`;
  return field(label, control, range.hint);
}

/** Goes back to `value` unless the change leads to another, so that refused text does not seem to be in force. */
export function textField(
  label: string,
  value: string,
  change: (value: string) => void,
  hint?: string,
): TemplateResult {
  const onChange = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const text = input.value;
    input.value = value;
    change(text);
  };
  return field(label, html`<input type="text" .value=${value} @change=${onChange}>`, hint);
}

export function checkbox(
  label: string,
  checked: boolean,
  change: (checked: boolean) => void,
  hint?: string,
): TemplateResult {
  const onChange = (event: Event): void => change((event.target as HTMLInputElement).checked);
  return html`<label class="check"><input type="checkbox" .checked=${live(checked)} @change=${onChange}>
    <span>${label}${hintOf(hint)}</span></label>`;
}
