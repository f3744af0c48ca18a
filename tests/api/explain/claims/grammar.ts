// Reads the claims out of a sentence. A clause that no rule knows is a fault, like one that is false.
import { type Facts, nameOf } from "./facts.ts";

/** What stands for what in a rule's words. `[a|b]` is either. Each is handed to the rule's check. */
const gaps: Record<string, string> = {
  "#": String.raw`(-?\d+(?:\.\d+)?|∞)`,
  "@": String.raw`(\(\d+, \d+\)|\p{Lu}|[\d_/]{7,})`,
  "&": String.raw`((?:(?:\(\d+, \d+\)|\p{Lu}|[\d_/]{7,}|…)(?: → )?)+)`,
  "*": "(.+)",
};

export interface Rule {
  words: string;
  pattern: RegExp;
  holds(facts: Facts, ...said: string[]): boolean | undefined;
}

/** `kinds` are the events of which it can be said. */
export function rule(kinds: string, words: string, holds: Rule["holds"]): Rule {
  const source = words.replace(/\[(.*?)\]|[#@&*]|[().+]/g, (part, choices) =>
    choices === undefined ? (gaps[part] ?? `\\${part}`) : `(${choices})`,
  );
  return {
    words,
    pattern: new RegExp(`^${source}$`, "u"),
    holds: (facts, ...said) => kinds.split(" ").includes(facts.event.kind) && holds(facts, ...said),
  };
}

export const clausesOf = (text: string): string[] =>
  text
    .replace(/\.$/, "")
    .split(/\. |; |(?<=^Took .*|\. Took .*), because /)
    .map((clause) => clause.replace(/^Then /, ""));

/** The rule by which a clause is true of one of some events, or else what is wrong with it. */
export function judge(rules: Rule[], clause: string, events: Facts[]): Rule | "false" | "unknown" {
  const fitting = rules.filter(({ pattern }) => pattern.test(clause));
  const isTrue = ({ pattern, holds }: Rule) =>
    events.some((facts) => holds(facts, ...(pattern.exec(clause) ?? []).slice(1)));
  return fitting.find(isTrue) ?? (fitting.length > 0 ? "false" : "unknown");
}

/** Whether a printed number is a value, rounded to the decimals that it shows. */
export function shows(said: string, value: number | undefined): boolean {
  if (said === "∞" || value === undefined) return said === "∞" && value === Infinity;
  const decimals = Math.max(2, said.split(".")[1]?.length ?? 0);
  return Math.abs(Number(said) - value) <= 0.5 * 10 ** -decimals + 1e-8;
}

export const names = (facts: Facts, said: string, node = facts.event.node): boolean =>
  said === nameOf(facts, node);

/** "=" only if the printed numbers add up, and "≈" only if they do not. */
export const addsUp = (sum: number, sign: string, total: string): boolean =>
  Math.abs(sum - Number(total)) < 1e-9 === (sign === "=");
