// Valibot schemas that refuse with a code and values.
import * as v from "valibot";
import { type Checked, type Expectation, foundOf, type shapeErrors } from "../errors/shapes.ts";
import { errorFrom } from "./input-error.ts";

type ShapeErrors = typeof shapeErrors;
type Issue = v.BaseIssue<unknown>;
type Message = (issue: Issue) => string;

/** Valibot has room only for a string in an issue. That holds the code, and the values are kept here. */
const issueValues = new WeakMap<Issue, object>();

/** For the message of a schema. `checked` adds what was being checked, and the path. */
export function refusal<Code extends keyof ShapeErrors>(
  issue: Issue,
  code: Code,
  values: Omit<Parameters<ShapeErrors[Code]>[0], "of">,
): string {
  issueValues.set(issue, values);
  return code;
}

export function mustBe(expected: Expectation): Message {
  return (issue) => refusal(issue, "wrong-type", { expected, found: foundOf(issue.input) });
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export const text = v.string(mustBe("text"));
export const flag = v.boolean(mustBe("flag"));
export const finite = v.custom<number>(Number.isFinite, mustBe("number"));

function outOfRange(isWhole: boolean, least: number, most: number): Message {
  return (issue) => refusal(issue, "out-of-range", { isWhole, least, most, found: foundOf(issue.input) });
}

export function between(least: number, most = Infinity): v.GenericSchema<number> {
  const fits = (value: unknown) => Number.isFinite(value) && Number(value) >= least && Number(value) <= most;
  return v.custom<number>(fits, outOfRange(false, least, most));
}

export function whole(least: number, most = Infinity): v.GenericSchema<number> {
  const fits = (value: unknown) =>
    Number.isSafeInteger(value) && Number(value) >= least && Number(value) <= most;
  return v.custom<number>(fits, outOfRange(true, least, most));
}

export function oneOf<const Values extends readonly (string | number)[]>(values: Values) {
  return v.picklist(values, (issue) =>
    refusal(issue, "not-allowed", { allowed: [...values], found: foundOf(issue.input) }),
  );
}

/** The length is checked first, so a list that is too long is never copied. */
export function listOf<Item extends v.GenericSchema>(item: Item, most = Infinity) {
  return v.pipe(
    v.custom<v.InferInput<Item>[]>(Array.isArray, mustBe("list")),
    v.maxLength(most, (issue) => refusal(issue, "list-too-long", { count: issue.input.length, limit: most })),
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
    return stranger === undefined
      ? refusal(issue, "key-missing", { key: String(step?.key) })
      : refusal(issue, "unknown-key", { key: stranger, known: [...known] });
  };
  return v.pipe(
    v.custom<Record<string, unknown>>(isRecord, mustBe("object")),
    v.transform(withoutUndefined),
    v.strictObject(entries, wrongKey),
  );
}

/** A checked copy of the value. Throws `InputError` at the first fault. Each check must give a `refusal`. */
export function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  of: Checked,
  within: readonly (string | number)[] = [],
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const steps = (issue.path ?? []).filter((step) => step.origin === "value");
  const path = [...within, ...steps.map(({ key }) => key as string | number)];
  throw errorFrom({ code: issue.message, values: { of, ...issueValues.get(issue) }, place: { path } });
}
