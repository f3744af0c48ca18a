// From lines to one list of places: which lines count, and which place of each.
import type { Coordinates } from "../explain/format.ts";
import { eachOf, type Work } from "../jobs/work.ts";
import { inputErrorAt } from "../scene/input-error.ts";
import type { Place } from "../scene/types.ts";
import { type Entry, faultIn } from "./entries.ts";
import { type Scanned, type Scanner, withoutScores } from "./scanner.ts";

/** The word for a line that takes a node from the frontier, and for one that does anything else with it. */
export const taking =
  /^(?:visit|expan|pop|dequeu|curr|explor|tak|took|process|clos|select|extract|settl|order)/;
export const passing =
  /^(?:push|add|enqueu|queu|insert|relax|updat|skip|stale|already|discover|generat|frontier|fringe|open|stack|heap|child|succ)/;
const aboutEnds = /\b(?:start|source|goal|target|end|found|reached|grid|map|maze|search)/;
const joining = /\b(?:to|then|and)\b/gi;

/** The lines with no words are marked so. */
export const unmarked = "plain";

interface Line extends Scanned {
  entry: Entry;
  mark: string;
}

export interface Listed {
  /** As they were written. */
  places: Place[];
  /** The entry that each came from. */
  entries: Entry[];
  axes?: Coordinates;
  /** The sort of line that was read, and the others that have places. */
  mark: string;
  otherMarks: string[];
  leftOut: number[];
}

/** What tells one sort of line from another: its verb, or else all the words before its first place. */
function markOf(text: string, { found }: Scanned): string {
  const wordsIn = (part: string): string[] =>
    part
      .slice(0, 200)
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  const lead = wordsIn(text.slice(0, found[0]?.from));
  const words = lead.length > 0 ? lead : wordsIn(text.slice(found[0]?.to)).slice(0, 1);
  const verb =
    words.find((each) => /^neighbo/.test(each)) ??
    words.find((each) => taking.test(each) || passing.test(each));
  return verb ?? (lead.join(" ") || unmarked);
}

/** The likeliest sorts of line. More than one is unclear. */
function likeliest(marks: readonly string[]): string[] {
  const taken = marks.filter((mark) => taking.test(mark));
  const others = marks.filter(
    (mark) => !passing.test(mark) && !/^neighbo/.test(mark) && !aboutEnds.test(mark),
  );
  return [taken, others].find(({ length }) => length > 0) ?? [...marks];
}

/** Where a line that should be a list has something else between its places, or -1. */
function gapFault({ entry: { text }, found }: Line, scanner: Scanner): number {
  const [name] = /\p{L}*(?=\P{L}*$)/u.exec(
    text.slice(Math.max(0, found[0].from - 30), found[0].from).replace(/\P{L}+$/u, ""),
  ) ?? [""];
  const blank = (words: string): string => " ".repeat(words.length);
  for (let at = 1; at < found.length; at++) {
    const gap = text.slice(found[at - 1].to, found[at].from).replace(joining, blank);
    const rest = name.length > 2 ? gap.replace(name, blank) : gap;
    const stray = Math.max(scanner.strayAt(rest), rest.search(/\b(?:from|parent|via|none|null)\b/i));
    if (stray >= 0) return found[at - 1].to + stray;
  }
  return -1;
}

/** Where a line begins or ends with something that was meant as a place, or -1. */
function endFault({ entry: { text }, found, isBare }: Line, scanner: Scanner, isList: boolean): number {
  const [head, end] = [text.slice(0, found[0].from), found[isList ? found.length - 1 : 0].to];
  const tail = text.slice(end);
  const item = Math.max(head.lastIndexOf(":"), head.lastIndexOf("=")) + 1;
  const first = scanner.strayAt(head.slice(item));
  const isItem = /[,→]\W{0,4}$/.test(head) || /^\W{0,4}\w{1,2} ?$/.test(head.slice(item));
  if (first >= 0 && (isList ? isItem || isBare : isBare)) return item + first;
  const last = scanner.strayAt(tail);
  const isJoined = last >= 0 && !/\p{L}/u.test(tail.slice(0, last));
  return isJoined && (isList || isBare) ? end + last : -1;
}

function checkWhole(entry: Entry): void {
  const dots = entry.text.search(/[,→] ?(?:\.{3}|…)|(?:\.{3}|…) ?[,→]/);
  if (dots >= 0 || entry.isOpen) throw faultIn(entry, dots >= 0 ? dots : entry.text.length, "work-cut-short");
}

const isSame = (one: Place | undefined, other: Place | undefined): boolean => String(one) === String(other);

/** Which places count, of lines that have several each. */
function pickerFor(lists: readonly Line[], noun: string): (places: Place[], index: number) => Place[] {
  const firstOf = (line: Line): Place => line.found[0].place;
  const crowded = lists.find(({ found }) => found.length > 1);
  if (!crowded || lists.length === 1) return (places) => places;
  // Each line is a move that begins where the last one ended.
  if (
    lists.every(
      (line, at) =>
        line.found.length === 2 && (at === 0 || isSame(firstOf(line), lists[at - 1].found[1].place)),
    )
  )
    return (places, index) => places.slice(index === 0 ? 0 : 1);
  // Each line is the route to the node, or all that has been visited so far.
  if (lists[0].found.length === 1 && lists.every((line) => isSame(firstOf(line), firstOf(lists[0]))))
    return (places) => places.slice(-1);
  const isWrapped = lists[0].found.length > 3 || /[,→]$/.test(lists[0].entry.text);
  if (isWrapped && lists[1].mark === unmarked) return (places) => places;
  throw faultIn(crowded.entry, 0, "work-several-on-line", { count: crowded.found.length, noun });
}

/** Where a line with no place is like those that have one, and so has a slip in it, or -1. */
function slipIn({ entry: { text }, mark }: Line, wanted: string, scanner: Scanner, isAmong = false): number {
  if (wanted === unmarked) {
    const isShort = /^[[("']{0,2}(?:-?\d|\S{1,2}$)/.test(text) && !/\p{L}{4}/u.test(text);
    const isHalfCell = /^[^\s:]{1,20}[,;] ?-?\d+$/.test(text);
    const isItem = isShort || isHalfCell || (isAmong && !text.includes(" "));
    return isItem ? scanner.strayAt(text) : -1;
  }
  if (!mark.startsWith(wanted) || text.endsWith(":")) return -1;
  const after =
    text.toLowerCase().indexOf(wanted.split(" ").at(-1) ?? "") + (wanted.split(" ").at(-1)?.length ?? 0);
  const rest = text.slice(after).replace(/\b(?:node|vertex|state)\b/, (noun) => " ".repeat(noun.length));
  const stray = scanner.strayAt(rest);
  return stray < 0 ? -1 : after + stray;
}

export function* scanning(entries: readonly Entry[], scanner: Scanner): Work<Line[]> {
  const lines: Line[] = [];
  yield* eachOf(entries, (given) => {
    const entry = {
      ...given,
      text: withoutScores(given.text)
        .replace(/^[ :]+/, "")
        .trimEnd(),
    };
    const scanned = scanner.scan(entry.text);
    const { found, axes, isBare } = scanned;
    lines.push({ found, axes, isBare, entry, mark: markOf(entry.text, scanned) });
  });
  return lines;
}

/** `wanted` is the sort of line to read. Without it, the result is the sorts to choose from if that is unclear. */
export function* listing(
  lines: readonly Line[],
  scanner: Scanner,
  noun: string,
  wanted?: string,
): Work<Listed | string[]> {
  const marks = [...new Set(lines.filter(({ found }) => found.length > 0).map(({ mark }) => mark))];
  if (marks.length === 0) {
    const { entry } = lines.find((line) => /\d/.test(line.entry.text)) ?? lines[0];
    throw scanner.refuse(
      entry,
      Math.max(
        0,
        slipIn(
          lines[0],
          taking.test(lines[0].mark) && entry === lines[0].entry ? lines[0].mark : unmarked,
          scanner,
        ),
      ),
    );
  }
  const [mark, ...rivals] =
    wanted === undefined ? likeliest(marks) : marks.filter((each) => each === wanted.toLowerCase());
  if (mark === undefined)
    throw inputErrorAt({ path: ["order"] }, "work-no-such-lines", { words: wanted ?? "" });
  const [head] = lines.filter((line) => line.mark === mark && line.found.length > 0);
  // A labelled list may go on in lines with no label.
  const goesOn = /[,→]$/.test(head.entry.text) && head.found.length > 1;
  if (rivals.some((rival) => !goesOn || rival !== unmarked)) return [mark, ...rivals];

  const isUsed = (line: Line): boolean =>
    line.found.length > 0 && (line.mark === mark || (goesOn && line.mark === unmarked));
  const used = lines.filter(isUsed);
  const otherMarks = marks.filter((each) => each !== mark && !(goesOn && each === unmarked));
  const listed: Listed = { places: [], entries: [], axes: head.axes, mark, otherMarks, leftOut: [] };
  const lists: Line[] = [];
  yield* eachOf(lines, (line) => {
    const { entry, found } = line;
    if (!isUsed(line)) {
      const isAmong = lists.length > 0 && lists.length < used.length;
      const slip = found.length > 0 ? -1 : slipIn(line, mark, scanner, isAmong);
      if (/^(?:\.{3}|…)$/.test(entry.text)) throw faultIn(entry, 0, "work-cut-short");
      if (slip >= 0) throw scanner.refuse(entry, slip);
      if (entry.text) listed.leftOut.push(entry.line);
      return;
    }
    checkWhole(entry);
    const gap = found.length > 1 ? gapFault(line, scanner) : -1;
    const isList = used.length === 1 || (found.length > 1 && gap < 0);
    const fault = isList && gap >= 0 ? gap : endFault(line, scanner, isList);
    if (fault >= 0) throw scanner.refuse(entry, fault);
    lists.push(isList || found.length === 1 ? line : { ...line, found: found.slice(0, 1) });
  });
  const pick = pickerFor(lists, noun);
  yield* eachOf(lists, ({ found, entry }, index) => {
    for (const place of pick(
      found.map((each) => each.place),
      index,
    )) {
      listed.places.push(place);
      listed.entries.push(entry);
    }
  });
  return listed;
}
