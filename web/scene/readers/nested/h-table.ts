// h as nested data: a number for each node, perhaps under the goal's name.
import { finish } from "../../../jobs/work.ts";
import { inputError } from "../../input-error.ts";
import { quote } from "../../wording.ts";
import { isNumber } from "../numbers.ts";
import { type Data, type Fields, isFields, keysOf, lineOf, nameOf } from "./data.ts";
import { parseNested } from "./parse.ts";

const isFlat = (value: Data): value is Fields =>
  isFields(value) && keysOf(value).length > 0 && Object.values(value).every((h) => isNumber(nameOf(h)));

/** `{A: {B: 4}}` is a graph, but a goal has an h of its own, which is 0. */
export function hTableOf(value: Data): { table: Fields; goal?: string } | undefined {
  if (!isFields(value)) return undefined;
  const [key, second] = keysOf(value);
  const inner = value[key];
  if (!isFields(inner)) return isFlat(value) ? { table: value } : undefined;
  if (second !== undefined || !isFlat(inner)) return undefined;
  if (key in inner) return Number(inner[key]) === 0 ? { table: inner, goal: key } : undefined;
  return /^(h|heuristics?)$/i.test(key) ? { table: inner } : undefined;
}

export function nestedHeuristics(text: string): {
  pairs: [id: string, h: string, line: number][];
  warnings: string[];
} {
  const { value, isProgram } = finish(parseNested(text));
  // A program with more in it than h is a map of its own.
  const { table, goal } = (!isProgram && hTableOf(value)) || {};
  if (!table) throw inputError("data-not-h");
  return {
    pairs: keysOf(table).map((id) => [id, nameOf(table[id]), lineOf(table)]),
    warnings: goal === undefined ? [] : [`These h are for the goal ${quote(goal)}.`],
  };
}
