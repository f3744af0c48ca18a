// A table of node and h, which goes with a graph from another file.
import { InputError, inputError, withChoices } from "../input-error.ts";
import type { Format } from "../reading.ts";
import type { Graph, GraphNode } from "../types.ts";
import { counted, quote, sampled } from "../wording.ts";
import { nestedHeuristics } from "./nested/h-table.ts";
import { looksNested } from "./nested/parse.ts";
import { isNumber, type NumberReader, numberReader } from "./numbers.ts";
import { errorAt, evenlySpelt, most } from "./parsed.ts";
import { type Row, type Table, tableOf } from "./table.ts";

const headerOfH = /^(h\b|h_|heur|estimate|sld|straight)/i;

export function heuristicOf(id: string, written: string, line: number, number: NumberReader): number {
  const h = number(written, line);
  if (h !== undefined && h >= 0) return h;
  throw errorAt(line, "bad-h", { node: id, found: written });
}

export function heuristicsAlone(otherFormat: Format): InputError {
  const asGraph = { label: "Read it as a graph", options: { format: otherFormat } };
  return withChoices(inputError("heuristics-alone", { otherFormat }), [asGraph]);
}

export function missingHeuristics(nodes: readonly GraphNode[]): string[] {
  const missing = nodes.filter(({ h }) => h === undefined).map(({ id }) => id);
  if (missing.length === 0 || missing.length === nodes.length) return [];
  return [`h is missing for ${sampled(missing)}, and counts as 0 there.`];
}

/** `A: 5` and `h(A) = 5` are rows too. */
function heuristicTable(text: string): Table {
  return tableOf(
    text.replace(
      /^ {0,40}(?:h\((.{1,200})\)|'?([^\n:=,;\t]{1,200}?)'?) {0,40}[:=] {0,40}(?=[^\s,;]+(?:,\d+)?,? {0,40}$)(\S*[^\s,]).*$/gm,
      "$1$2\t$3",
    ),
  );
}

type Pair = [id: string, h: string, line: number];

/** Exams print the nodes along one row, and their h along the next. */
function acrossPairs({ head }: Table): Pair[] | undefined {
  const [names, values, third] = head;
  if (!values || third || names.cells.length < 3 || !values.cells.slice(1).every(isNumber)) return undefined;
  const pairs = names.cells.map((id, column): Pair => [id, values.cells[column] ?? "", values.line]);
  const isAcross = isNumber(values.cells[0]) || headerOfH.test(values.cells[0]);
  return isAcross ? pairs.slice(isNumber(values.cells[0]) ? 0 : 1) : undefined;
}

function downPair(
  table: Table,
  isNode: (id: string) => boolean,
): { skip: number; pairOf: (row: Row) => Pair } {
  const { cells: top } = table.head[0];
  const isHeader = !top.slice(1).some(isNumber) && !isNode(top[0]);
  const named = isHeader ? top.findLastIndex((cell) => headerOfH.test(cell)) : -1;
  const unused =
    named > 0 && table.delimiter !== " "
      ? top.filter((cell, column) => cell && column > 0 && column !== named)
      : [];
  if (unused.length > 0)
    table.warnings.push(`h is from the column ${quote(top[named])}. Not used: ${sampled(unused)}.`);
  const hasSpacedNames = table.delimiter === " " && (named === -1 || named === top.length - 1);
  return {
    skip: Number(isHeader),
    pairOf({ cells, line }) {
      if (named === 0) return [cells[1] ?? "", cells[0], line];
      if (hasSpacedNames && cells.length > 2 && !isNode(cells[0]))
        return [cells.slice(0, -1).join(" "), cells[cells.length - 1], line];
      if (named === -1 && cells.length > 2) throw errorAt(line, "h-column-missing");
      return [cells[0], cells[named === -1 || cells.length === 2 ? 1 : named] ?? "", line];
    },
  };
}

/** Whether a file is h values for this graph, and not a map of its own. */
export function looksLikeHeuristics(text: string, graph: Graph): boolean {
  const ids = new Set(graph.nodes.map(({ id }) => id));
  try {
    // A file far longer than a table for this graph would be is not worth parsing twice.
    if (looksNested(text))
      return (
        text.length < 100_000 + 100 * ids.size && most(nestedHeuristics(text).pairs, ([id]) => ids.has(id))
      );
    const table = heuristicTable(text);
    const { skip, pairOf } = downPair(table, (id) => ids.has(id));
    const across = acrossPairs(table);
    const pairs = across ?? table.head.slice(skip).map(pairOf);
    if (!most(pairs, ([id, h]) => ids.has(id) && isNumber(h))) return false;
    if (table.head[0].cells.some((cell) => headerOfH.test(cell) && !ids.has(cell))) return true;
    if (most(pairs, ([id]) => !isNumber(id))) return true;
    // Where the nodes are numbers this may be an edge list, unless it has a row for each and a value that is no node.
    const isOnceEach =
      new Set(pairs.map(([id]) => id)).size === pairs.length && table.count() - skip === ids.size;
    return isOnceEach && pairs.some(([, h]) => !ids.has(h));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

export function withHeuristics(
  graph: Graph,
  text: string,
): { graph: Graph; count: number; warnings: string[] } {
  const indexes = new Map(graph.nodes.map(({ id }, index) => [evenlySpelt(id), index]));
  const nodes = [...graph.nodes];
  const strangers: string[] = [];
  let count = 0;
  const source = looksNested(text) ? nestedHeuristics(text) : heuristicTable(text);
  const number = "pairs" in source ? numberReader(text, ",") : source.number;
  const apply = ([id, written, line]: Pair) => {
    const h = heuristicOf(id, written, line, number);
    const index = indexes.get(id);
    if (index === undefined) return void strangers.push(id);
    if (nodes[index] !== graph.nodes[index]) throw errorAt(line, "h-repeated", { node: id });
    nodes[index] = { ...nodes[index], h };
    count++;
  };
  const pairs = "pairs" in source ? source.pairs : acrossPairs(source);
  if (pairs) pairs.forEach(apply);
  else if ("head" in source) {
    const { skip, pairOf } = downPair(source, (id) => indexes.has(id));
    source.each(skip, (row) => apply(pairOf(row)));
  }
  if (count === 0) throw inputError("h-for-no-node");
  const warnings = [...source.warnings, ...missingHeuristics(nodes)];
  if (strangers.length > 0)
    warnings.push(
      `The graph lacks ${counted(strangers.length, "node")} of the h table: ${sampled(strangers)}.`,
    );
  return { graph: { ...graph, nodes }, count, warnings };
}
