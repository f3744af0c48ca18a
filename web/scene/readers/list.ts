// Adjacency lists: `A: B 4, C 2`. Also `A -> B(4)` and `A: B C D`.

import type { Work } from "../../jobs/work.ts";
import { choiceError, inputError } from "../input-error.ts";
import { alsoSkipping } from "../line-ranges.ts";
import type { ReadChoice, ReadOptions } from "../reading.ts";
import { statedDirection } from "./direction.ts";
import { finishGraph } from "./finish-graph.ts";
import { GraphBuilder } from "./graph-builder.ts";
import { heuristicsAlone } from "./heuristics.ts";
import { lookingBehind } from "./looking-behind.ts";
import { isNumber, numberReader } from "./numbers.ts";
import { errorAt, firstLines, isComment, most, type Parsed, walkLines } from "./parsed.ts";
import { checkLineLengths } from "./rows.ts";
import { skippedTitle } from "./table.ts";

const headPattern = /^("[^"]*"|'[^']*'|[^:,;\t"<{]+?)[ \t]{0,40}(:(?!\/\/)|--?>|→)/;
/** A name in quotes, a mark, or a word. A comma belongs to a number only where semicolons part the neighbours. */
const tokenPatterns = {
  ",": lookingBehind("g")`"[^"]*"|(?<![^\s,([{])'[^']*'|[,()]|[^\s,()[\]{}:=]+`,
  ";": lookingBehind("g")`"[^"]*"|(?<![^\s;([{])'[^']*'|[;()]|(?:[^\s,;()[\]{}:=]|(?<=\d),(?=\d))+`,
};

function isContent(line: string): boolean {
  return !isComment(line) && !/^(\w+ ?[=:] ?)?[{};]+$/.test(line);
}

export function looksLikeList(text: string): boolean {
  // In `A B 3 12:30` the colon is part of a time.
  return most(firstLines(text, isContent), (line) => headPattern.test(line) && !/^[^:]*\s\d+:\d/.test(line));
}

function unquoted(word: string): string {
  return /^(["']).*\1$/.test(word) ? word.slice(1, -1) : word;
}

interface Entry {
  head: string;
  /** The words of each item between separators. */
  items: string[][];
  line: number;
}

function itemsOf(rest: string, separator: "," | ";"): string[][] {
  const items: string[][] = [];
  let words: string[] = [];
  let isInParentheses = false;
  for (const token of rest.match(tokenPatterns[separator]) ?? []) {
    if (token === "(") isInParentheses = true;
    else if (token === ")" || (token === separator && !isInParentheses)) {
      if (words.length > 0) items.push(words);
      words = [];
      isInParentheses = false;
    } else if (token !== separator) words.push(token);
  }
  return words.length > 0 ? [...items, words] : items;
}

/** How to cut up a line that has nothing but spaces between its neighbours. */
type Spacing = "whole" | "names" | "pairs";

function* spacingOf(eachEntry: (visit: (entry: Entry) => void) => Work, warnings: string[]): Work<Spacing> {
  let [hasSeparators, hasNames, hasOddLine, hasNumbers] = [false, false, false, false];
  const balances = new Map<string, number>();
  const add = (id: string, count: number) => balances.set(id, (balances.get(id) ?? 0) + count);
  yield* eachEntry(({ head, items }) => {
    hasSeparators ||= items.length > 1;
    if (hasSeparators) return;
    const [words = []] = items;
    hasNames ||= !isNumber(head);
    hasNumbers ||= words.some(isNumber);
    hasOddLine ||= words.length % 2 === 1;
    if (hasNames || hasOddLine || balances.size > 2e6) return;
    add(head, words.length);
    for (const word of words) add(word, -1);
  });
  if (hasSeparators) return "whole";
  if (hasNames) return hasNumbers ? "pairs" : "names";
  if (hasOddLine || !hasNumbers) return "names";
  // `1: 2 3` is two neighbours or one with a cost. In an undirected list of neighbours, each is named as often as it names.
  const isBalanced = [...balances.values()].every((balance) => balance === 0);
  warnings.push(
    isBalanced
      ? 'Each number was read as a neighbour. Write a cost in brackets, as in "1: 2 (3)".'
      : 'The numbers were read as pairs of neighbour and cost. Put commas between neighbours, as in "1: 2, 3".',
  );
  return isBalanced ? "names" : "pairs";
}

function cutUp(words: string[], spacing: Spacing, builder: GraphBuilder): string[][] {
  const isKnown = (name: string[]) => builder.has(name.join(" "));
  if (spacing === "whole" || isKnown(words)) return [words];
  if (spacing === "names") return words.map((word) => [word]);
  if (isKnown(words.slice(0, -1)) && isNumber(words.at(-1))) return [words];
  const items: string[][] = [[]];
  for (const word of words) {
    const item = items[items.length - 1];
    if (item.push(word) > 1 && isNumber(word)) items.push([]);
  }
  return items.filter((item) => item.length > 0);
}

const asNodes: ReadChoice = { label: "Read them as nodes", options: { format: "list" } };

export function* readList(text: string, options: ReadOptions): Work<Parsed> {
  checkLineLengths(text);
  const warnings: string[] = [];
  const separator = /;[ \t]*[^\s]/.test(text.replace(/^[ \t]*(#|%|\/\/).*/gm, "")) ? ";" : ",";
  const number = numberReader(text, separator, options.decimal);
  const builder = new GraphBuilder();

  let firstLine = 0;
  const eachHead = (visit: (head: string, rest: string, line: number) => void) =>
    walkLines(text, (content, line) => {
      if (line < firstLine || !isContent(content)) return;
      const found = headPattern.exec(content);
      if (found) {
        firstLine ||= line;
        visit(
          unquoted(found[1].trim()),
          content.slice(found[0].length).replace(/;$|\s(#|\/\/) .*/, ""),
          line,
        );
      } else if (firstLine || warnings.push(skippedTitle(content, line)) > 3) {
        throw errorAt(line, "not-a-list-line", { found: content });
      }
    });
  let hasBrackets = false;
  const keys = new Map<string, number>();
  yield* eachHead((head, rest, line) => {
    if (/->|→/.test(rest)) throw errorAt(line, "arrow-chain");
    hasBrackets ||= /[(:=]/.test(rest);
    builder.node(head, line);
    if (/^(start|goal|end|source|target|destination)( node)?$/i.test(head) && /^ *\w+$/.test(rest))
      keys.set(head, line);
  });
  if (builder.nodes.length === 0) throw inputError("list-without-nodes");
  const eachEntry = (visit: (entry: Entry) => void) =>
    eachHead((head, rest, line) => visit({ head, items: itemsOf(rest, separator), line }));
  const spacing = hasBrackets ? "pairs" : yield* spacingOf(eachEntry, warnings);

  const headCount = builder.nodes.length;
  let hasCosts: boolean | undefined;
  yield* eachEntry(({ head, items, line }) => {
    for (const words of items.flatMap((item) => cutUp(item, spacing, builder))) {
      if (words.length === 1 && /^([-–—∅]|none|null|nil)$/i.test(words[0]) && !builder.has(words[0]))
        continue;
      const cost =
        words.length > 1 && !builder.has(words.join(" ")) ? number(words[words.length - 1], line) : undefined;
      const name = (cost === undefined ? words : words.slice(0, -1)).map(unquoted).join(" ");
      hasCosts ??= cost !== undefined;
      if (hasCosts !== (cost !== undefined)) {
        throw errorAt(line, "mixed-costs", { found: words.join(" "), hasCost: !hasCosts });
      }
      if (words.length > 1 && name.includes(" ") && !builder.has(name) && builder.has(words[0])) {
        throw errorAt(line, "comma-missing", { found: words.join(" ") });
      }
      builder.edge(builder.node(head, line), builder.node(name, line), cost, line);
    }
  });
  const { edges } = builder;
  if (
    !options.format &&
    !hasCosts &&
    edges.length > 1 &&
    edges.every(({ from, to }) => !isNumber(from) && isNumber(to))
  ) {
    throw heuristicsAlone("list");
  }
  if (keys.size > 1 && !options.format && !edges.some(({ to }) => keys.has(to))) {
    const choices = [
      { label: "Leave out their lines", options: { skip: alsoSkipping(options.skip, ...keys.values()) } },
      asNodes,
    ];
    throw choiceError({}, choices, "keys-as-nodes", { names: [...keys.keys()] });
  }
  // A cost in a form that is not known ends up in a name, as in `B-4`, `B, 4` or `(4, B)`.
  const ids = builder.nodes.map(({ id }) => id);
  const unlisted = ids.slice(headCount).filter((id) => /\d/.test(id));
  // Beside neighbours with no number, `G1` and `G2` are names.
  const isNumbered = (id: string) => /^\p{L}+\d+$/u.test(id) && !builder.has(id.replace(/\d+/, ""));
  const areNames = unlisted.every(isNumbered) && edges.some(({ to }) => !/\d/.test(to));
  if (
    !hasCosts &&
    unlisted.length > 0 &&
    !areNames &&
    !/\d/.test(ids.slice(0, headCount).join()) &&
    !options.format
  ) {
    throw choiceError({}, [asNodes], "costs-in-names", { names: unlisted.slice(0, 3) });
  }
  const hasArrows = firstLines(text, isContent).some((line) => /->|→/.test(line));
  const stated = statedDirection(text) ?? (hasArrows || undefined);
  const parsed = yield* finishGraph(builder, "unless-symmetric", text, options, stated);
  return { ...parsed, warnings: [...warnings, ...parsed.warnings] };
}
