// Decides which rows of a file are which table, and what their columns are. On a sign of a misreading, it asks.
import type { Work } from "../../jobs/work.ts";
import { type Role, type Section, sectionsIn, writeSections } from "../column-roles.ts";
import { choiceError } from "../input-error.ts";
import { alsoSkipping } from "../line-ranges.ts";
import type { LeftOut, ReadChoice, ReadOptions } from "../reading.ts";
import { quote } from "../wording.ts";
import { isEdgeHeader, isNodeHeader, isNodeName } from "./columns.ts";
import { type Counts, chosenCounts } from "./edge-counts.ts";
import { heuristicsAlone } from "./heuristics.ts";
import { type NeighbourRows, neighbourRowsOf } from "./neighbour-rows.ts";
import { isNumber } from "./numbers.ts";
import { commentHeadings, findSections } from "./sections.ts";
import { type Row, sharesANode, type Table } from "./table.ts";
import { isHeader, rolesOfEdges, rolesUnder } from "./table-roles.ts";

export interface TablePlan {
  sections: Required<Section>[];
  /** The lines between tables that only label them. */
  labelLines: number[];
  /** The titles, counts and header. In a pasted array they may share a line with the first edge. */
  rowsAbove: number;
  counts?: Counts;
  warnings: string[];
  leftOut: LeftOut[];
  /** What to offer if the rows turn out not to fit. */
  fallbacks: ReadChoice[];
}

const asEdges: ReadChoice = { label: "Read each row as an edge", options: { format: "edges" } };

export function leftOutRow({ cells, line }: Row): LeftOut {
  return { what: quote(cells.join(" ").trim()), line };
}

const bare = (): Omit<TablePlan, "sections"> => ({
  labelLines: [],
  rowsAbove: 0,
  warnings: [],
  leftOut: [],
  fallbacks: [],
});

/** Where a table begins that has `skip` rows between it and the titles. */
function startAfter({ head, titles }: Table, skip: number): { line: number; rowsAbove: number } {
  return { line: head[skip]?.line ?? head[head.length - 1].line + 1, rowsAbove: titles.length + skip };
}

function givenPlan(table: Table, sections: Section[], options: ReadOptions): TablePlan {
  const [{ line: said, roles }] = sections;
  const mayCount = said === undefined ? roles[0] === "from" : table.head[0].line < said;
  const counts = mayCount && sections.length === 1 ? chosenCounts(table, options.counts) : undefined;
  const skip = counts?.rows ?? 0;
  const plan = { ...bare(), counts, sections: sections as Required<Section>[] };
  if (said !== undefined) {
    // The row just above is the header.
    const above = [...table.titles, ...table.head.slice(skip)].filter(({ line }) => line < said);
    if (!above.at(-1)?.cells.some(isNumber)) above.pop();
    return { ...plan, leftOut: above.map(leftOutRow) };
  }
  const [first, ...body] = table.head.slice(skip);
  const isLabel = (row: Row) => isNodeHeader(row.cells) || (roles[0] === "node" && isNodeName(row.cells[0]));
  const hasHeader = first !== undefined && (isLabel(first) || isHeader(first, body));
  const { line, rowsAbove } = startAfter(table, skip + Number(hasHeader));
  sections[0].line = line;
  return { ...plan, rowsAbove, warnings: table.warnings };
}

/** Other ways to read a table that has no header of edges, by the kinds of its cells. */
function otherColumns(
  table: Table,
  rows: readonly Row[],
  neighbours: NeighbourRows | undefined,
): ReadChoice[] {
  const choice = (label: string, columns: string): ReadChoice => ({
    label: `Read each row as ${label}`,
    options: { columns },
  });
  const choices = neighbours ? [choice("a node and its neighbours", writeSections([neighbours]))] : [];
  const all = (test: (cells: string[]) => boolean) =>
    rows.length > 0 && rows.every(({ cells }) => test(cells));
  const isEven = all(({ length }) => length === rows[0].cells.length);
  if (all((cells) => cells.length === 4 && isNumber(cells[3]) && isNumber(cells[1]) === isNumber(cells[2])))
    return isNumber(rows[0].cells[2]) && !all(([mark]) => mark === rows[0].cells[0])
      ? choices
      : [choice("a label, then an edge", "-,from,to,cost"), ...choices];
  if (all((cells) => cells.length === 3 && isNumber(cells[0]) && !cells.slice(1).some(isNumber)))
    return [choice("a cost, then its edge", "cost,from,to")];
  if (
    !all((cells) => cells.length > 1 && !cells.slice(2).some(isNumber)) ||
    all(({ length }) => length === 2)
  )
    return choices;
  const withNotes = choice("an edge of cost 1, with notes", "from,to");
  const endsInNode = rows.some(({ cells }) => rows.some((row) => row.cells.slice(0, 2).includes(cells[2])));
  if (isEven && !endsInNode) return [withNotes, ...choices];
  return table.delimiter === " " && !isEven ? choices : [...choices, withNotes];
}

/** Asks where the ends of the edges do not look like nodes. */
function checkEnds(
  table: Table,
  rows: readonly Row[],
  roles: readonly Role[],
  others: ReadChoice[],
  isOfPlaces: boolean,
): void {
  const [froms, tos] = (["from", "to"] as const).map((role) =>
    rows.map(({ cells }) => cells[roles.indexOf(role)] ?? ""),
  );
  const hasCosts = roles.includes("cost");
  const endsInNumbers = rows.length > 1 && !froms.some(isNumber) && tos.every(isNumber);
  if (endsInNumbers && !hasCosts) throw heuristicsAlone("edges");
  const ends = froms.flatMap((from, index) => [from, tos[index]]);
  const isProse =
    table.delimiter === " " &&
    !hasCosts &&
    rows.length > 0 &&
    new Set(ends).size === ends.length &&
    ends.every((end) => /\p{L}{2}/u.test(end));
  // NumPy saves node 1 as 1.0.
  const isSaved = (end: string) => /^\d+\.0+$/.test(end) && rows[0].cells.length <= 3;
  const isOdd = (end: string) =>
    !isSaved(end) && /^-\d+$|^-?\d+[.,]\d+$|[:=[\]{}]|^[^(]*\)|\([^)]*$/.test(end);
  const odd = endsInNumbers ? 1 : isProse || (isOfPlaces && rows.length > 0) ? 0 : ends.findIndex(isOdd);
  if (odd === -1) return;
  const { line } = rows[odd >> 1];
  // A height map may have a header of its own above its rows.
  const top = rows.find(({ cells }) => cells.length > 3 && cells.every(isNumber))?.line;
  const skip = top && top > 1 ? `1-${top - 1}` : undefined;
  const label = `Read as a grid of costs${skip ? `, from line ${top}` : ""}`;
  const asGrid: ReadChoice[] = top ? [{ label, options: { format: "grid", ...(skip && { skip }) } }] : [];
  throw choiceError({ line }, [...asGrid, ...others, asEdges], "unclear-edges", {
    from: froms[odd >> 1],
    to: tos[odd >> 1],
  });
}

function guessedPlan(table: Table, text: string, options: ReadOptions): TablePlan {
  const counts = chosenCounts(table, options.counts);
  const plan = { ...bare(), counts, warnings: table.warnings };
  const { warnings, fallbacks } = plan;
  const skip = counts?.rows ?? 0;
  const [first = table.head[0], ...body] = table.head.slice(skip);
  const hasHeader = isHeader(first, body);
  const rows = hasHeader ? body : [first, ...body];
  const commented = commentHeadings(text.slice(0, 5000)).findLast(({ line }) => line < first.line)?.names;
  const header = hasHeader ? first.cells : commented?.length === first.cells.length ? commented : [];
  const isNamed = isEdgeHeader(header);
  const roles = hasHeader || isNamed ? rolesUnder(header, rows, warnings) : rolesOfEdges(rows, warnings);

  const [from, to] = (["from", "to"] as const).map((role) => quote(first.cells[roles.indexOf(role)] ?? ""));
  if (hasHeader && !isNamed)
    warnings.push(`Line ${first.line} was read as a header, with edges from ${from} to ${to}.`);
  const mayBeHeader = first.cells.length === 2 && first.cells.every((cell) => /\p{L}{2}/u.test(cell));
  if (!hasHeader && mayBeHeader && body.length > 0 && !sharesANode(first, body))
    warnings.push(
      `Line ${first.line} was read as an edge from ${from} to ${to}. If it is a header, leave it out.`,
    );

  // A first line of three or four counts may be a node and its neighbours too.
  const neighbours = counts && counts.ends.length === 0 ? undefined : neighbourRowsOf(table);
  if (!isNamed) fallbacks.push(...otherColumns(table, rows, neighbours));
  if (!options.format && !isNamed) {
    if (neighbours?.fit === "likely") throw choiceError({}, [...fallbacks, asEdges], "unclear-rows");
    const isOfPlaces =
      hasHeader && (isNodeHeader(header) || header.some((name) => /^(x|lat)\w?\d$/i.test(name)));
    checkEnds(
      table,
      rows.filter(({ cells }) => cells.length > 1),
      roles,
      fallbacks,
      isOfPlaces,
    );
  }
  const { line, rowsAbove } = startAfter(table, skip + Number(hasHeader));
  return { ...plan, rowsAbove, sections: [{ line, roles }] };
}

export function* planOf(table: Table, text: string, options: ReadOptions): Work<TablePlan> {
  if (options.columns) return givenPlan(table, sectionsIn(options.columns), options);
  const neighbours = options.format === "edges" ? undefined : neighbourRowsOf(table);
  if (neighbours?.fit === "sure" || options.format === "list")
    return givenPlan(table, [{ roles: neighbours?.roles ?? ["node", "neighbours"] }], options);

  const found = yield* findSections(table, text);
  if (!found || (!found.isSure && options.format)) return guessedPlan(table, text, options);
  const sections = found.sections as Required<Section>[];
  const labelLines = found.labels.map(({ line }) => line).filter((line) => line > sections[0].line);
  const leftOut = found.labels
    .filter(({ line }) => line < sections[0].line)
    .slice(0, -1)
    .map(leftOutRow);
  if (found.isSure) return { ...bare(), sections, labelLines, leftOut, warnings: found.warnings };
  const skip = alsoSkipping(options.skip, ...labelLines);
  const asTables = {
    label: "Read it as nodes and edges",
    options: { columns: writeSections(sections), ...(skip && { skip }) },
  };
  throw choiceError({ line: sections[1].line }, [asTables, asEdges], "unclear-tables");
}
