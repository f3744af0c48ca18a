// What can be wrong with the shape of a value in a scene, in options or in a link's view.
import { roles } from "../scene/column-roles.ts";
import { listed, quote, suggestion, thousands } from "../scene/wording.ts";
import type { Catalogue, ErrorPlace } from "./fault.ts";

/** How a message names the whole value, and what it puts before the path of a part. */
const subjects = {
  scene: ["The scene", "The scene's"],
  options: ["The options object", "The option"],
  attempt: ["The work to check", "The work's"],
  command: ["The command", "The option"],
  view: ["The link's view", "The view's"],
  element: ["The element", "The attribute"],
};

export type Checked = keyof typeof subjects;

const expectations = {
  text: "text",
  flag: "true or false",
  number: "a number",
  "positive-number": "a number above 0",
  "number-or-text": "a number or text",
  list: "a list",
  object: "an object",
  name: "a name",
  point: "a point [x, y]",
  place: "a cell [x, y] of whole numbers, a node's id, or a puzzle's tiles",
  content: "a file's text or bytes",
  columns: `a list such as "from,to,cost" or "node,x,y/6:from,to", made of ${roles.join(", ")}`,
  "line-ranges": 'lines such as "1,5-8,20-"',
  ground: '"wall", "open" or a cost above 0',
  tile: `keyed by a tile's number, a range such as 9-12, or "other"`,
  "letter-meaning": '"wall", "open", "start", "goal" or a cost above 0',
};

export type Expectation = keyof typeof expectations;

/** A refused value as plain data. One that is not simple is only described. */
export type Found = string | number | boolean | null | undefined | { description: string };

export function foundOf(value: unknown): Found {
  const isSimple = value == null || ["string", "number", "boolean"].includes(typeof value);
  return isSimple ? (value as Found) : { description: quote(value) };
}

function shown(found: Found): string {
  return typeof found === "object" && found ? found.description : quote(found);
}

/** "The scene's graph.nodes[3].id". */
export function subjectOf(of: Checked, { path = [] }: ErrorPlace): string {
  const [whole, part] = subjects[of];
  const keys = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${key}`)).join("");
  return keys ? `${part} ${keys.slice(1)}` : whole;
}

export interface About {
  of: Checked;
}

export const shapeErrors = {
  "wrong-type": ({ of, expected, found }: About & { expected: Expectation; found: Found }, place) =>
    `${subjectOf(of, place)} must be ${expectations[expected]}, not ${shown(found)}.`,
  "out-of-range": (
    values: About & { isWhole: boolean; least: number; most: number; found: Found },
    place,
  ) => {
    const { of, isWhole, least, most, found } = values;
    const range = most === Infinity ? `of ${least} or more` : `from ${least} to ${thousands(most)}`;
    return `${subjectOf(of, place)} must be a ${isWhole ? "whole number" : "number"} ${range}, not ${shown(found)}.`;
  },
  "not-allowed": (
    { of, allowed, found }: About & { allowed: readonly (string | number)[]; found: Found },
    place,
  ) =>
    `${subjectOf(of, place)} must be ${listed(allowed.map(quote), "or")}, not ${shown(found)}.${suggestion(found, allowed)}`,
  "wrong-version": ({ of, found }: About & { found: Found }, place) =>
    `${subjectOf(of, place)} must be 1, not ${shown(found)}.`,
  "newer-assignment": ({ of }: About, place) =>
    `${subjectOf(of, place)} must be 1. This assignment may need a newer version of Wayfront.`,
  "list-too-long": ({ of, count, limit }: About & { count: number; limit: number }, place) =>
    `${subjectOf(of, place)} has ${thousands(count)} entries. The limit is ${thousands(limit)}.`,
  "key-missing": ({ of, key }: About & { key: string }, place) =>
    `${subjectOf(of, place)} needs the key ${quote(key)}.`,
  "unknown-key": ({ of, key, known }: About & { key: string; known: readonly string[] }, place) =>
    `${subjectOf(of, place)} has an unknown key ${quote(key)}.` +
    (suggestion(key, known) || ` The keys are ${listed(known, "and")}.`),
  "direction-repeated": ({ of }: About, place) => `${subjectOf(of, place)} names a direction twice.`,
  "reserved-letter": ({ of, letter }: About & { letter: string }, place) =>
    `${subjectOf(of, place)} cannot define ${quote(letter)}: a letter is one ASCII character other than a space, ".", "#" and 1 to 9.`,
} satisfies Catalogue;
