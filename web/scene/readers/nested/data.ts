// Nested data, as JSON, YAML and a program's literals all give it.
import { withChoices } from "../../input-error.ts";
import { limits } from "../../limits.ts";
import { errorAt } from "../parsed.ts";

/** A set or a tuple is a list. A name that is not known, such as `INF`, is its own text. */
export type Data = null | boolean | number | string | Data[] | Fields;
export interface Fields {
  [key: string]: Data;
}

const lineMark = Symbol();
/** An object puts keys such as "2" and "1" in rising order, but the file's order settles ties in a search. */
const orderMark = Symbol();
type Marked = { [lineMark]?: number; [orderMark]?: string[] };

/** Has no "constructor" or "__proto__", either of which may be a node's name. */
const bare = Object.create(null);

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function newFields(line: number): Fields {
  const fields = Object.create(bare);
  fields[lineMark] = line;
  return fields;
}

/** Where the fields begin. Lists and plain values have no line of their own. */
export function lineOf(value: Data | undefined, otherwise = 1): number {
  return (isFields(value) && (value as Marked)[lineMark]) || otherwise;
}

/** In the file's order. */
export function keysOf(fields: Fields): string[] {
  return (fields as Marked)[orderMark] ?? Object.keys(fields);
}

/** A key, or the name of a node. A tuple such as (0, 1) may be either. */
export function nameOf(value: Data): string {
  return Array.isArray(value) ? `(${value.map(nameOf).join(", ")})` : isFields(value) ? "{…}" : String(value);
}

/** Python keeps only the last value of a repeated key, but its author may mean both. So they join only if told to. */
function repeatField(fields: Fields, key: string, value: Data, line: number, joins: boolean): void {
  const old = fields[key];
  if (joins && Array.isArray(old) && Array.isArray(value)) for (const item of value) old.push(item);
  else if (joins && isFields(old) && isFields(value))
    for (const inner of keysOf(value)) setField(old, inner, value[inner], line, joins);
  else if (JSON.stringify(old) !== JSON.stringify(value)) {
    const join = { label: "Keep the neighbours of both", options: { format: "list" } } as const;
    throw withChoices(errorAt(line, "data-key-repeated", { key }), joins ? [] : [join]);
  }
}

export function setField(fields: Fields, key: string, value: Data, line: number, joins = false): void {
  if (key in fields) {
    repeatField(fields, key, value, line, joins);
    return;
  }
  const marked = fields as Marked;
  if (key[0] <= "9") marked[orderMark] ??= Object.keys(fields);
  marked[orderMark]?.push(key);
  fields[key] = value;
}

export function checkDepth(depth: number, line: number): void {
  if (depth > limits.dataNesting) throw errorAt(line, "data-too-deep", { limit: limits.dataNesting });
}

/** What a word without quotes means. Ids such as 007, or of twenty digits, stay as they are written. */
export function wordValue(word: string): Data {
  if (/^[+-]?((0|[1-9]\d{0,14})|(\d+\.\d*|\.\d+|\d+(?=e))(e[+-]?\d+)?)$/i.test(word))
    return Number.isFinite(+word) ? +word + 0 : word;
  if (/^(null|None|~|)$/.test(word)) return null;
  return /^([Tt]rue|[Ff]alse)$/.test(word) ? word.length === 4 : word;
}
