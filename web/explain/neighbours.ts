// What an expansion did besides taking its node, in brief.
import type { EventKind, StepEvent } from "../engine/contract.ts";
import type { Moment } from "./description.ts";
import { counted, formatCount, formatPair } from "./format.ts";
import { mention, mentionEntry, tellSkip } from "./phrases.ts";
import { isRoundingApart } from "./rounding.ts";
import { joined, listed, type Sentence, say } from "./sentence.ts";

/** More than this many neighbours of one kind are counted, not named. */
const mostNamed = 2;

/** Puts the stale entries skipped before `choice`, and the fate of the neighbours after it. */
export function tellNeighbours(choice: Sentence, moment: Moment): Sentence {
  const { timeline, position } = moment;
  const count = (kinds: EventKind[], to?: number): number =>
    timeline.eventNodes(position, { kinds, to }).length;
  const { strides, frontier, pruned = "pruned", dropped = "dropped" } = moment.description;
  const noun = strides === "jumps" ? "jump point" : "neighbour";
  const name = (event: StepEvent): Sentence => mention(moment, event.node);
  const change = (event: StepEvent): Sentence => {
    const known = event.before?.g ?? Number.POSITIVE_INFINITY;
    if (isRoundingApart(moment, event.g, known)) return say`${name(event)} by rounding alone`;
    const [old, now] = formatPair(known, event.g);
    return say`${name(event)} from ${old} to ${now}`;
  };
  const entry = ({ visit, node }: StepEvent): Sentence => mentionEntry(moment, { id: visit, node }, 5);
  const clause = (kinds: EventKind[], word: (who: Sentence) => Sentence, each = name): Sentence => {
    const found = count(kinds);
    if (found === 0) return [];
    const many = each === entry ? `${formatCount(found)} entries` : counted(found, noun);
    return word(listed(found > mostNamed ? [many] : timeline.events(position, { kinds }).map(each)));
  };
  const drops = clause(["drop"], (who) => say`${dropped} ${who}`, entry);
  const dropsFirst = moment.next?.kind === "drop";
  const scans = count(["scan"]);
  const clauses = joined(
    [
      dropsFirst ? drops : "",
      scans > 0 ? `scanned ${counted(scans, "line")}` : "",
      clause(["discover"], (who) => say`added ${who}`),
      frontier === "stack"
        ? clause(["improve"], (who) => say`pushed ${who} again`)
        : clause(["improve"], (who) => say`improved ${who}`, change),
      clause(["reopen"], (who) => say`reopened and improved ${who}`, change),
      clause(["prune"], (who) => say`${pruned} ${who}`),
      clause(["keep", "ignore", "cycle"], (who) => say`left ${who} alone`),
      dropsFirst ? "" : drops,
    ],
    "; ",
  );
  const stale = count(["skip"], moment.event.index);
  const [skip] = timeline.events(position, { kinds: ["skip"], most: 1 });
  return joined([
    stale === 1
      ? tellSkip({ ...moment, event: skip })
      : stale > 1
        ? `Skipped ${formatCount(stale)} stale entries.`
        : "",
    choice,
    clauses.length > 0 ? say`Then ${clauses}.` : "",
  ]);
}
