// Valibot schemas whose messages finish a sentence that begins with the value's place.
import * as v from "valibot";
import { InputError } from "./input-error.ts";
import { listed, quote, suggestion, thousands } from "./wording.ts";

type Message = (issue: v.BaseIssue<unknown>) => string;

export function mustBe(expected: string): Message {
  return (issue) => `must be ${expected}, not ${quote(issue.input)}.`;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export const text = v.string(mustBe("text"));
export const flag = v.boolean(mustBe("true or false"));
export const finite = v.custom<number>(Number.isFinite, mustBe("a number"));

function range(least: number, most: number): string {
  return most === Infinity ? `of ${least} or more` : `from ${least} to ${thousands(most)}`;
}

export function between(least: number, most = Infinity): v.GenericSchema<number> {
  const fits = (value: unknown) => Number.isFinite(value) && Number(value) >= least && Number(value) <= most;
  return v.custom<number>(fits, mustBe(`a number ${range(least, most)}`));
}

export function whole(least: number, most = Infinity): v.GenericSchema<number> {
  const fits = (value: unknown) =>
    Number.isSafeInteger(value) && Number(value) >= least && Number(value) <= most;
  return v.custom<number>(fits, mustBe(`a whole number ${range(least, most)}`));
}

export function oneOf<const Values extends readonly (string | number)[]>(values: Values) {
  const wrong = mustBe(listed(values.map(quote), "or"));
  return v.picklist(values, (issue) => wrong(issue) + suggestion(issue.input, values));
}

/** The length is checked first, so a list that is too long is never copied. */
export function listOf<Item extends v.GenericSchema>(item: Item, most = Infinity) {
  return v.pipe(
    v.custom<v.InferInput<Item>[]>(Array.isArray, mustBe("a list")),
    v.maxLength(
      most,
      ({ input }) => `has ${thousands(input.length)} entries. The limit is ${thousands(most)}.`,
    ),
    v.array(item),
  );
}

function withoutUndefined(value: Record<string, unknown>): Record<string, unknown> {
  for (const key in value) {
    if (value[key] === undefined)
      return Object.fromEntries(Object.entries(value).filter(([, item]) => item !== undefined));
  }
  return value;
}

/** An object with no keys but these. A key whose value is `undefined` counts as absent. */
export function keyed<const Entries extends v.ObjectEntries>(entries: Entries) {
  const known = Object.keys(entries);
  // A misspelt key also leaves the right one missing, and the misspelling is the better news.
  const wrongKey: Message = (issue) => {
    const step = issue.path?.[0];
    const stranger = Object.keys(step?.input ?? {}).find((key) => !known.includes(key));
    if (stranger === undefined) return `needs the key ${quote(step?.key)}.`;
    const help = suggestion(stranger, known) || ` The keys are ${listed(known, "and")}.`;
    return `has an unknown key ${quote(stranger)}.${help}`;
  };
  return v.pipe(
    v.custom<Record<string, unknown>>(isRecord, mustBe("an object")),
    v.transform(withoutUndefined),
    v.strictObject(entries, wrongKey),
  );
}

/** How a message names the whole value, and what it puts before the path of a part. */
export interface ValueNames {
  whole: string;
  part: string;
}

/** A checked copy of the value. Throws `InputError` at the first fault. */
export function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  subject: ValueNames,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const steps = (issue.path ?? []).filter((step) => step.origin === "value");
  const path = steps.map(({ key }) => (typeof key === "number" ? `[${key}]` : `.${key}`)).join("");
  throw new InputError(`${path ? `${subject.part} ${path.slice(1)}` : subject.whole} ${issue.message}`);
}
