// The pseudocode of the classic faulty programs: the correct one, with one line swapped.
import type { Plan } from "../engine/contract.ts";
import type { Mistake } from "../scene/types.ts";
import { descriptions } from "./algorithms/index.ts";
import type { Description, Line } from "./description.ts";
import { formatNumber } from "./format.ts";
import { line } from "./line.ts";
import { begin, put, take } from "./lines.ts";
import { digitsOf, tellChoice } from "./phrases.ts";
import { say, strong } from "./sentence.ts";

/** Replaces the last line that runs for exactly the same events. */
function swapped(code: readonly Line[], faulty: Line): Line[] {
  const isAlike = ({ on, acts }: Line): boolean => String(on) === String(faulty.on) && acts === faulty.acts;
  const at = code.findLastIndex(isAlike);
  return code.map((line, index) => (index === at ? { ...faulty, depth: line.depth, faulty: true } : line));
}

const highestFirst: Description["reason"] = (choice) =>
  say`the comparator puts the highest cost first: g = ${strong(formatNumber(choice.taken.g, digitsOf(choice)))}`;

const faultyLines: Readonly<Record<Mistake, Line>> = {
  "max-heap": {
    ...take("n ← node with highest g"),
    tell: (moment) => tellChoice({ ...moment, description: { ...moment.description, reason: highestFirst } }),
  },
  "stale-loop": line(
    "if front is stale: go round again",
    ["skip"],
    ({ event, name }) =>
      say`The front entry, ${name(event.node)} with g = ${formatNumber(event.g)}, is stale. It is skipped but never removed, so it stays at the front.`,
  ),
  "zero-distances": begin("frontier ← {start}, all g but one ← 0"),
  "visited-copy": put("mark a copy of m, add m to queue"),
  "negative-costs": take("n ← node with lowest g, taken as final"),
};

export function faultyPseudocode(mistake: Mistake, plan: Plan): Line[] {
  const duplicates = mistake === "stale-loop" ? "push" : plan.duplicates;
  const correct = descriptions[plan.algorithm].pseudocode({ ...plan, duplicates });
  return swapped(correct, faultyLines[mistake]);
}
