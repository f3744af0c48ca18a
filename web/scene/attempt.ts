// Checks the shape of the work that `check` is given.
import * as v from "valibot";
import type { Attempt } from "../engine/check-report.ts";
import { inputError } from "./input-error.ts";
import { place } from "./settings-schema.ts";
import { checked, keyed, listOf, mustBe } from "./shapes.ts";
import type { Place } from "./types.ts";

const mostPlaces = 20_000_000;
const places = v.optional(listOf(place, mostPlaces));
const isCost = (value: unknown) => typeof value === "number" && !Number.isNaN(value);
const attemptSchema = keyed({
  order: places,
  path: places,
  cost: v.nullish(v.custom<number>(isCost, mustBe("number"))),
});

/** A checked copy. A cost of `null`, as in a result with no path, is none. `aliases` are other names for nodes. */
export function checkAttempt(value: unknown, aliases?: ReadonlyMap<string, string>): Attempt {
  const { order, path, cost } = checked(attemptSchema, value, "attempt");
  if (!order && !path && typeof cost !== "number") throw inputError("nothing-to-check");
  const withIds = (list?: Place[]) =>
    aliases ? list?.map((each) => aliases.get(String(each)) ?? each) : list;
  return { order: withIds(order), path: withIds(path), cost: cost ?? undefined };
}
