// Edge lists: a row for each edge, with its two ends and perhaps a cost.
import { asPart, type Work } from "../../jobs/work.ts";
import { inputError } from "../input-error.ts";
import type { ReadOptions } from "../reading.ts";
import { counted, quote, sampled } from "../wording.ts";
import { columnsOf, isEdgeHeader } from "./columns.ts";
import { type Counts, chosenCounts, countsChoice, firstIdOf } from "./edge-counts.ts";
import { GraphBuilder, lookalikes } from "./graph-builder.ts";
import { heuristicsAlone } from "./heuristics.ts";
import { isNumber, isWhole } from "./numbers.ts";
import { errorAt, firstLines, isComment, most, type Parsed } from "./parsed.ts";
import { type Row, type Table, tableOf } from "./table.ts";

interface Layout {
  headerRows: 0 | 1;
  from: number;
  to: number;
  /** -1 where the edges have no costs. */
  cost: number;
  /** A row with more cells than this has slipped. */
  width: number;
}

/** Edges that are not written as cells: an exam's `A-B: 4` or `(A, B) = 4`. */
const notations = [
  /^([\p{L}\d]{1,200}) ?(?:--?|–) ?([\p{L}\d]{1,200})(?:(?: ?[:=,(] ?| )(-?\d[\d.]*)\)?)? *$/gmu,
  /^\(?([\p{L}\d]{1,200})(?:, ?| to )([\p{L}\d]{1,200})\)? ?[:=] ?(-?\d[\d.]*) *$/gmu,
];

export function edgeNotationOf(text: string): RegExp | undefined {
  const lines = firstLines(text, (line) => !isComment(line));
  return notations.find((notation) => most(lines, (line) => line.search(notation) === 0));
}

function sharesANode({ cells }: Row, body: readonly Row[]): boolean {
  const ends = cells.slice(0, 2).filter(Boolean);
  return body.some((row) => row.cells.slice(0, 2).some((cell) => ends.includes(cell)));
}

function isHeader(first: Row, body: readonly Row[]): boolean {
  const { cells } = first;
  if (isEdgeHeader(cells)) return cells.length > 2 || !sharesANode(first, body);
  const isRepeatedBelow = body.some((row) => row.cells.some((cell) => cell && cells.includes(cell)));
  if (isRepeatedBelow || body.length === 0 || cells.some((cell) => /^[-+.]?\d/.test(cell))) return false;
  return cells.some((_, column) => most(body, (row) => isNumber(row.cells[column])));
}

function layoutOf(first: Row, body: readonly Row[], warnings: string[]): Layout {
  if (isHeader(first, body)) {
    const hasNumbers = (column: number) => body.some(({ cells }) => isNumber(cells[column]));
    const { from, to, cost: named, rest } = columnsOf(first.cells, hasNumbers);
    // A title typed with spaces has as many cells as it has words.
    const unnamed = body.every(({ cells }) => cells.length === 3) && first.cells.length === 2 ? [2] : [];
    const [cost = -1] = named === -1 ? [...rest, ...unnamed].filter(hasNumbers) : [named];
    const name = (column: number) => first.cells[column] ?? "";
    if (!isEdgeHeader(first.cells)) {
      warnings.push(
        `Line ${first.line} was read as a header, with edges from ${quote(name(from))} to ${quote(name(to))}.`,
      );
    }
    const unused = rest.filter((column) => column !== cost).map(name);
    if (unused.length > 0 || (cost !== named && name(cost) && isEdgeHeader(first.cells))) {
      const used = cost === -1 ? "Every edge costs 1" : `The costs are from the column ${quote(name(cost))}`;
      warnings.push(`${used}.${unused.length > 0 ? ` Not used: ${sampled(unused)}.` : ""}`);
    }
    return { headerRows: 1, from, to, cost, width: Math.max(first.cells.length, cost + 1) };
  }
  const rows = [first, ...body];
  const mayBeHeader = first.cells.length === 2 && first.cells.every((cell) => /\p{L}{2}/u.test(cell));
  if (mayBeHeader && body.length > 0 && !sharesANode(first, body)) {
    const [from, to] = first.cells.map(quote);
    warnings.push(
      `Line ${first.line} was read as an edge from ${from} to ${to}. If it is a header, write it as "from" and "to".`,
    );
  }
  // `A -- B 4`
  const to = rows.every(({ cells }) => cells.length > 2 && /^(--?|<->|to)$/.test(cells[1])) ? 2 : 1;
  const width = Math.min(...rows.map(({ cells }) => (cells.length > to + 1 ? cells.length : Infinity)));
  if (width !== Infinity && width > to + 2)
    warnings.push("The third column was read as the cost, and those after it were left out.");
  return {
    headerRows: 0,
    from: 0,
    to,
    cost: width === Infinity ? -1 : to + 1,
    width: width === Infinity ? 2 : width,
  };
}

function costOf(table: Table, { cells, line }: Row, layout: Layout): number | undefined {
  if (!cells[layout.from] || !cells[layout.to]) {
    throw errorAt(line, "edge-with-one-node", { found: cells.join(" ").trim() });
  }
  if (cells.length > layout.width && (layout.cost === -1 || isNumber(cells[layout.width]))) {
    throw errorAt(line, "extra-cells", {
      count: cells.length,
      width: layout.width,
      delimiter: table.delimiter,
    });
  }
  if (table.delimiter !== "," && isWhole(cells[layout.from]) && /^\d+,\d+$/.test(cells[layout.to]))
    throw errorAt(line, "neighbours-in-edge-list");
  if (layout.cost === -1) return undefined;
  const cell = cells[layout.cost];
  if (!cell) throw errorAt(line, "cost-missing", { from: cells[layout.from], to: cells[layout.to] });
  const cost = table.number(cell, line);
  if (cost !== undefined) return cost;
  throw errorAt(line, "cost-not-number", {
    found: cell,
    mayBeName: table.delimiter === " " && cells.length > 3,
  });
}

function checkAgainst(counts: Counts, builder: GraphBuilder, warnings: string[]): void {
  if (counts.edges !== undefined && builder.edges.length !== counts.edges) {
    const [declared, count] = [counts.edges, builder.edges.length];
    if (counts.fit === "sure") throw errorAt(counts.line, "wrong-edge-count", { declared, count });
    warnings.push(`Line ${counts.line} declares ${counted(declared, "edge")}, but the file lists ${count}.`);
  }
  if (builder.nodes.length !== counts.nodes) {
    warnings.push(
      `Line ${counts.line} declares ${counted(counts.nodes, "node")}, but the edges name ${builder.nodes.length}.`,
    );
  }
}

export function* readEdges(text: string, options: ReadOptions): Work<Parsed> {
  const notation = edgeNotationOf(text);
  const table = tableOf(notation ? text.replace(notation, "$1 $2 $3") : text);
  yield;
  const { warnings } = table;
  const counts = chosenCounts(table, options.counts);
  const [first = table.head[0], ...body] = table.head.slice(counts?.rows);
  const layout = layoutOf(first, body, warnings);
  const skip = (counts?.rows ?? 0) + layout.headerRows;
  if (
    !options.format &&
    layout.cost === -1 &&
    body.length > 0 &&
    body.every(({ cells }) => !isNumber(cells[layout.from]) && isNumber(cells[layout.to]))
  ) {
    throw heuristicsAlone("edges");
  }

  const builder = new GraphBuilder();
  const firstId = counts && (yield* firstIdOf(table, { ...counts, rows: skip }, warnings));
  if (counts && firstId !== undefined) {
    for (let index = 0; index < counts.nodes; index++) builder.node(String(firstId + index), counts.line);
  }
  const node = (id: string, line: number) =>
    firstId === undefined ? builder.node(id, line) : Number(id) - firstId;
  const remarks = counts ? [`line ${counts.line} gives the counts`] : [];
  let ends = counts?.ends.map((id) => node(id, counts.line)) ?? [];

  yield* table.walk(skip, (row) => {
    const { cells, line } = row;
    if (
      counts?.edges !== undefined &&
      [0, counts.edges].includes(builder.edges.length) &&
      ends.length === 0 &&
      (builder.edges.length === 0 || cells.every((id) => isWhole(id) || builder.has(id))) &&
      cells.length < Math.min(3, layout.width)
    ) {
      remarks.push(`line ${line} gives the ${cells.length === 1 ? "start" : "start and goal"}`);
      ends = cells.map((id) => node(id, line));
      return;
    }
    const cost = costOf(table, row, layout);
    builder.edge(node(cells[layout.from], line), node(cells[layout.to], line), cost, line);
  });
  if (counts) checkAgainst(counts, builder, warnings);
  if (builder.nodes.length === 0) throw inputError("no-edges");

  const {
    graph,
    remarks: direction,
    alternatives,
  } = yield* asPart(1, 1, builder.finish("if-both-ways", options.directed));
  if (counts && counts.fit !== "sure") alternatives.push(countsChoice(false));
  warnings.push(...lookalikes(graph.nodes));
  const [start, goal] = ends.map((index) => graph.nodes[index].id);
  return {
    scene: { version: 1, graph, ...(start && { start }), ...(goal && { goal }) },
    warnings,
    remarks: [...remarks, ...direction],
    alternatives,
  };
}
