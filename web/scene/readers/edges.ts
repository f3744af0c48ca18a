// Graphs written as tables: a row for each edge, with perhaps a table of nodes, or a row for each node.
import type { Work } from "../../jobs/work.ts";
import { takesRest, writeSections } from "../column-roles.ts";
import { InputError, inputError, withChoices } from "../input-error.ts";
import { alsoSkipping } from "../line-ranges.ts";
import type { ReadOptions } from "../reading.ts";
import { CountedRows, countsChoice } from "./edge-counts.ts";
import { finishGraph } from "./finish-graph.ts";
import { firstLines, isComment, most, type Parsed } from "./parsed.ts";
import { isEndMarker, type Row, type Table, tableOf } from "./table.ts";
import { TableGraph } from "./table-graph.ts";
import { leftOutRow, planOf, type TablePlan } from "./table-plan.ts";

/** Edges that are not written as cells: an exam's `A-B: 4` or `(A, B) = 4`, or Prolog's `edge(a, b, 4).` and `h(a, 2).` */
const notations = [
  /^([\p{L}\d]{1,200}) ?(?:--?|–) ?([\p{L}\d]{1,200})(?:(?: ?[:=,(] ?| )(-?\d[\d.]*)\)?)? *$/gmu,
  /^\(?([\p{L}\d]{1,200})(?:, ?| to )([\p{L}\d]{1,200})\)? ?[:=] ?(-?\d[\d.]*) *$/gmu,
  /^(?:s|edge|arc|road|link|move|connected|h|heuristic)\( ?(\w{1,200}), ?(\w{1,200})(?:, ?(-?\d[\d.]*))? ?\)\. *$/gm,
];

export function edgeNotationOf(text: string): RegExp | undefined {
  const lines = firstLines(text, (line) => !isComment(line));
  return notations.find((notation) => most(lines, (line) => line.search(notation) === 0));
}

export function edgeTableOf(text: string, options: ReadOptions): Table {
  const notation = options.separator ? undefined : edgeNotationOf(text);
  return tableOf(notation ? text.replace(notation, "$1 $2 $3") : text, true, options);
}

function* readRows(
  table: Table,
  plan: TablePlan,
  graph: TableGraph,
  counted: CountedRows | undefined,
  said: boolean,
): Work {
  const waiting = plan.sections.map(({ line, roles }) => ({ line, read: graph.rowReader(roles, said) }));
  let { rowsAbove } = plan;
  let read: ((row: Row) => void) | undefined;
  yield* table.walkAll((row) => {
    if (rowsAbove-- > 0) return;
    while (waiting[0]?.line <= row.line) read = waiting.shift()?.read;
    if (!read || plan.labelLines.includes(row.line)) return;
    const isZeros =
      !counted && row.cells[0] === "0" && row.cells.join() === "0,0,0" && graph.builder.edges.length > 0;
    if ((isZeros || isEndMarker(row)) && !graph.builder.has(row.cells[0]))
      graph.leftOut.push(leftOutRow(row));
    else if (!counted?.takes(row)) read(row);
  });
}

export function* readEdges(text: string, options: ReadOptions): Work<Parsed> {
  const table = edgeTableOf(text, options);
  yield;
  const plan = yield* planOf(table, text, options);
  const { sections, counts, warnings } = plan;
  const graph = new TableGraph(table);
  const counted = counts && new CountedRows(counts, graph, sections[0], options, warnings);
  try {
    if (counted) yield* counted.numberNodes(table);
    yield* readRows(table, plan, graph, counted, options.columns !== undefined);
    counted?.check();
  } catch (error) {
    throw error instanceof InputError ? withChoices(error, plan.fallbacks) : error;
  }
  if (graph.builder.nodes.length === 0) throw inputError("no-edges");

  const isList = sections.some(({ roles }) => roles.some(takesRest));
  const { stated, warnings: gaps } = graph.end(options.directed);
  const parsed = yield* finishGraph(
    graph.builder,
    isList ? "unless-symmetric" : "if-both-ways",
    text,
    options,
    stated,
  );
  if (counts && counts.fit !== "sure" && !options.columns) parsed.alternatives.push(countsChoice(false));
  const remarks = sections
    .slice(0, isList ? 0 : undefined)
    .flatMap(({ line, roles }) =>
      roles.includes("node") ? `the table of nodes begins on line ${line}` : [],
    );
  const skip = alsoSkipping(options.skip, ...plan.labelLines);
  return {
    ...parsed,
    format: isList ? "list" : "edges",
    scene: { ...parsed.scene, ...counted?.ends() },
    warnings: [...warnings, ...gaps, ...parsed.warnings],
    remarks: [...(counted?.remarks ?? []), ...remarks, ...parsed.remarks],
    leftOut: [...plan.leftOut, ...graph.leftOut],
    layout: { columns: writeSections(sections), ...(skip && { skip }) },
  };
}
