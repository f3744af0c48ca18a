// Cuts a program's output into lines, and sorts those into its order, its path and its cost.
import { eachOf, type Work } from "../jobs/work.ts";
import { textOf } from "../scene/decode.ts";
import { type ErrorCode, type InputError, inputErrorAt, type ValuesOf } from "../scene/input-error.ts";
import { limits } from "../scene/limits.ts";
import type { FileContent } from "../scene/reading.ts";
import { isRecord } from "../scene/shapes.ts";

export const fields = ["order", "path", "cost"] as const;
export type Field = (typeof fields)[number];

/** One line, or several that a bracket holds together. */
export interface Entry {
  field: Field;
  /** Its first line, from 1. */
  line: number;
  text: string;
  /** It has a bracket that is never closed. */
  isOpen?: boolean;
}

/** An error at a character of an entry. `place.path` names the field. */
export function faultIn<Code extends ErrorCode>(
  { field, line, text }: Entry,
  at: number,
  code: Code,
  ...values: ValuesOf<Code>
): InputError {
  const before = text.slice(0, at).split("\n").length - 1;
  return inputErrorAt({ path: [field], line: line + before }, code, ...values);
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours begin with an escape.
const colours = /\x1b\[[\d;]{0,20}m/g;

function evenly(line: string): string {
  return line
    .replace(colours, "")
    .replace(/\b(?:np|numpy)\.\w{1,9}\(([^()]{1,40})\)/g, "$1")
    .replace(/\u2212/g, "-")
    .replace(/\b\d(?:\.\d{1,20})?e\+\d\d\b/gi, (number) => String(Number(number)))
    .replace(/[０-９（），]/g, (wide) => wide.normalize("NFKC"))
    .replace(/\s{2,}|[^\S ]/g, " ")
    .replace(/[-=–]{1,3}>|[⇒➔➜⟶]/g, "→")
    .trim();
}

function depthOf(line: string): number {
  let depth = 0;
  for (const letter of line) depth += "([{".includes(letter) ? 1 : ")]}".includes(letter) ? -1 : 0;
  return depth;
}

function* entriesOf(text: string, field: Field): Work<Entry[]> {
  const entries: Entry[] = [];
  let depth = 0;
  let before = "";
  yield* eachOf(text.split("\n"), (raw, index) => {
    const line = evenly(raw);
    const last = entries.at(-1);
    if (last && depth > 0 && (!line || /[,[({]$/.test(before) || /^[[\](){},]/.test(line))) {
      last.text += `\n${line}`;
      depth += depthOf(line);
      last.isOpen = depth > 0;
    } else if (/[^\s,;"]/.test(line)) {
      depth = depthOf(line);
      entries.push({ field, line: index + 1, text: line, isOpen: depth > 0 });
    }
    before = line || before;
  });
  return entries;
}

/** A JSON object, such as `wayfront solve --json` prints, as labelled lines. */
function membersOf(text: string, field: Field): Entry[] | undefined {
  if (!/^\s*\{/.test(text)) return undefined;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return undefined;
  }
  const members = Object.entries(isRecord(value) ? value : {}).filter(
    ([key, member]) =>
      (key === "cost" && member !== null) ||
      key === "path" ||
      (/^(order|expan|visited|explored)/.test(key) && Array.isArray(member)),
  );
  if (members.length === 0) return undefined;
  return members.map(([key, member]) => {
    const line = text.slice(0, text.indexOf(`"${key}"`)).split("\n").length;
    return { field, line, text: `${key}: ${JSON.stringify(member)}` };
  });
}

const qualifier =
  "(?:(?:the|a|my|final|total|shortest|best|optimal|cheapest|minimum|found|with|path|a\\*|astar|bfs|dfs|ucs|greedy|dijkstra'?s?)[ _])";
const pathLabel = new RegExp(
  `^[#>*" ]{0,4}${qualifier}{0,3}(?:path|route|solution|actions|moves|directions)\\b(?:[^:=[\\n]{0,60}[:=]| ?(?=[[(])| is |$)`,
  "i",
);
const costLine = new RegExp(
  `^[#>*" ]{0,4}${qualifier}{0,5}(?:cost|distance)\\b(?: (?:of|the|path|is|was)\\b){0,4}"? ?[:=]? ?(\\d[\\d.,e+-]{0,30})(?: in .{0,30})?$`,
  "i",
);
const costOfPath = /\bcost(?: of)? ?[:=]? ?(\d{1,20}(?:\.\d{1,20})?)/i;
const tallyWords = /\b(?:nodes|cells|states|vertices|steps|moves|length|count|time|seconds|size)\b/i;
const noPath =
  /^(?:there is )?no (?:path|route|solution)\b[^\d[(]{0,40}$|^(?:goal )?(?:unreachable|not found)\W?$/i;
const emptyPath = /^(?:\[\s?\]|\(\)|none|null|nil|false|failure|-1)\.?$/i;

/** Such as "Nodes expanded: 12", whose number is no node. */
function isTally(text: string): boolean {
  return text.length < 80 && tallyWords.test(text) && /^[^\d[(]*\b\d+(?:\.\d+)?[^\d[(]*$/.test(text);
}

export interface Sections {
  /** The lines with no label of a path or a cost. */
  plain: Entry[];
  /** The last path that is labelled as one. Empty if the text says that there is none. */
  path?: Entry[];
  cost?: Entry;
  /** The numbers of the lines that say nothing to check. */
  leftOut: number[];
}

export function pastedText(content: FileContent, field?: Field): string {
  if ((typeof content === "string" ? content.length : content.byteLength) > limits.pastedLength)
    throw inputErrorAt(field ? { path: [field] } : {}, "work-too-long", { limit: limits.pastedLength });
  return textOf(content);
}

export function* sectionsOf(pasted: string, field: Field): Work<Sections> {
  const whole = pastedText(pasted, field);
  const entries = membersOf(whole, field) ?? (yield* entriesOf(whole, field));
  const sections: Sections = { plain: [], leftOut: [] };
  let into = sections.plain;
  const leaveOut = (old: readonly Entry[] = []): void => {
    for (const { line } of old) sections.leftOut.push(line);
  };
  const setCost = (entry: Entry, text: string): void => {
    leaveOut(sections.cost && [sections.cost]);
    sections.cost = { ...entry, text };
  };
  yield* eachOf(entries, (entry) => {
    const { text } = entry;
    const cost = costLine.exec(text)?.[1];
    if (cost) return setCost(entry, cost);
    if (isTally(text)) return leaveOut([entry]);
    const label = pathLabel.exec(text)?.[0];
    const rest = text.slice(label?.length).trim();
    const isNone = noPath.test(rest) || ((label !== undefined || field === "path") && emptyPath.test(rest));
    if (label === undefined && !isNone) {
      if (/^\p{L}[\p{L} ]{3,40}:/u.test(text) && !/^(step|move)\b/i.test(text)) into = sections.plain;
      into.push(entry);
      // A cost that more of the log follows was that of one step.
      if (sections.cost && into === sections.plain && !sections.path && sections.plain.length > 1) {
        leaveOut([sections.cost]);
        sections.cost = undefined;
      }
      return;
    }
    leaveOut(sections.path);
    sections.path = isNone ? [] : [{ ...entry, text: rest }];
    into = rest ? sections.plain : sections.path;
    const stated = costOfPath.exec(text)?.[1];
    if (stated && text.match(/cost/gi)?.length === 1) setCost(entry, stated);
  });
  return sections;
}
