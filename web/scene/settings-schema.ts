// The shape of places and settings, which scenes, options and links share.
import * as v from "valibot";
import { between, flag, listOf, mustBe, oneOf, refusal, text, whole } from "./shapes.ts";
import { directions, type OptionRow, optionTable, type SettingKey, valuesOf, withUsualId } from "./table.ts";
import { algorithms, type Place, type Settings } from "./types.ts";

const isName = (value: unknown) => (typeof value === "string" && value !== "") || Number.isSafeInteger(value);
/** A cell, or tiles. The map says whether they are as many as it needs. */
const isNumbers = (value: unknown) =>
  Array.isArray(value) &&
  (value.length === 2 || (value.length > 3 && value.length < 100)) &&
  [...value].every(Number.isSafeInteger);

/** A whole number stands for its digits, since many graphs number their nodes. */
export const nodeId = v.pipe(v.custom<string | number>(isName, mustBe("name")), v.transform(String));

export const place = v.pipe(
  v.custom<Place | number>((value) => isNumbers(value) || isName(value), mustBe("place")),
  v.transform((value): Place => (typeof value === "object" ? [...value] : String(value))),
);

const directionOrder = v.pipe(
  listOf(oneOf(directions), directions.length),
  v.check(
    (order) => new Set(order).size === order.length,
    (issue) => refusal(issue, "direction-repeated", {}),
  ),
);

export const algorithmName = v.pipe(v.unknown(), v.transform(withUsualId), oneOf(algorithms));

function schemaOf(option: OptionRow): v.GenericSchema {
  const { kind, least = 0, most } = option;
  switch (kind) {
    case "flag":
      return flag;
    case "number":
      return between(least, most);
    case "whole":
      return whole(least, most);
    case "choice":
      return oneOf(valuesOf(option));
    case "algorithm":
      return algorithmName;
    case "heuristic":
      return text;
    case "order": {
      const named = oneOf(valuesOf(option));
      return v.lazy((value) => (Array.isArray(value) ? directionOrder : named));
    }
  }
}

export const settingEntries = Object.fromEntries(
  optionTable.map((option) => [option.id, v.optional(schemaOf(option))]),
) as { [Key in SettingKey]-?: v.OptionalSchema<v.GenericSchema<NonNullable<Settings[Key]>>, undefined> };
