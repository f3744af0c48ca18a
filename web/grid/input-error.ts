// What can be wrong with a call to the grid for games.
import type { ErrorPlace } from "../errors/fault.ts";
import { InputError } from "../errors/input-error.ts";

function shown(value: unknown, isNested = false): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "bigint") return `${value}n`;
  if (Array.isArray(value)) {
    if (isNested || value.length > 4) return "a list";
    return `[${Array.from(value, (entry) => shown(entry, true)).join(", ")}]`;
  }
  return Object(value) === value ? "an object" : String(value);
}

const sentences = {
  "grid-bad-value": (values: { name: string; wanted: string; found: unknown }) =>
    `${values.name} must be ${values.wanted}, not ${shown(values.found)}.`,
  "grid-unknown-option": (values: { key: string; known: readonly string[] }) =>
    `There is no option ${shown(values.key)}. The options are ${values.known.join(", ")}.`,
  "grid-no-size": (_values: object) =>
    "Give both width and height, or else walls or costs as a list of rows.",
  "grid-walls-not-rows": (values: { found: unknown }) =>
    `walls must be a list of rows, such as [[0, 1], [0, 0]], and it begins with ${shown(values.found)}. For one flat list, use costs, with Infinity for a wall.`,
  "grid-wrong-length": (values: { name: string; found: number; wanted: number }) =>
    `${values.name} has a length of ${values.found}, and the grid needs ${values.wanted}.`,
  "grid-off-grid": (values: { name: string; x: number; y: number; width: number; height: number }) =>
    `${values.name} (${values.x}, ${values.y}) is off the grid, where x goes from 0 to ${values.width - 1} and y from 0 to ${values.height - 1}.`,
  "grid-disposed": (_values: object) => "The grid has been disposed of.",
};

export function refusal<Code extends keyof typeof sentences>(
  code: Code,
  values: Parameters<(typeof sentences)[Code]>[0],
  place: ErrorPlace = {},
): InputError {
  return Object.assign(new InputError(sentences[code](values as never)), { code, values, place });
}

export function badValue(name: string, wanted: string, found: unknown, place?: ErrorPlace): InputError {
  return refusal("grid-bad-value", { name, wanted, found }, place);
}
