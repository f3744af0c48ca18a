// Finds a table of nodes above or below a table of edges.
import type { Work } from "../../jobs/work.ts";
import type { Section } from "../column-roles.ts";
import { isEdgeHeader, isNodeHeader, nodeRoles } from "./columns.ts";
import { isNumber, isWhole } from "./numbers.ts";
import { firstLines, lineCounter, most } from "./parsed.ts";
import type { Row, Table } from "./table.ts";
import { rolesOfEdges, rolesOfNodes, rolesUnder } from "./table-roles.ts";

interface Heading {
  line: number;
  hasNodes: boolean;
  names?: string[];
}

interface Block extends Heading {
  isLabelled: boolean;
  /** The first of them. */
  rows: Row[];
}

export interface Sections {
  sections: Section[];
  /** The rows that are titles, headings or headers. */
  labels: Row[];
  /** The file says which table is which, and they agree. */
  isSure: boolean;
  warnings: string[];
}

const nodeWords =
  "nodes|vertices|cities|towns|places|stations|points|locations|coordinates|positions|heuristics?";
const edgeWords = "edges|arcs|links|roads|connections|routes|distances";
const headingPattern = new RegExp(
  `^\\W*(?:list of |the )?(?:(${nodeWords})|${edgeWords})\\b\\W*(\\D*)$`,
  "i",
);
const mostBlocks = 6;

/** `EDGES`, `[nodes]`, or a comment such as `# Towns: name, lat, lon`. */
function headingOf(content: string, line: number): Heading | undefined {
  const [labelled, nodes, rest = content.replace(/^\W+/, "")] = headingPattern.exec(content) ?? [];
  const names = rest.split(/[,;\t]/.test(rest) ? / *[,;\t] */ : / +/);
  const hasEnds = isEdgeHeader(names);
  const isNamed = hasEnds || isNodeHeader(names);
  if (!labelled && !isNamed) return undefined;
  return { line, hasNodes: labelled ? nodes !== undefined : !hasEnds, names: isNamed ? names : undefined };
}

export function commentHeadings(text: string): Heading[] {
  const lineAt = lineCounter(text);
  const headings: Heading[] = [];
  for (const { 0: comment, index } of text.matchAll(/^(#|%|\/\/).{0,200}$/gm)) {
    const heading = headingOf(comment, lineAt(index));
    if (heading && headings.push(heading) > 50) break;
  }
  return headings;
}

/** Whether it has a heading for nodes and one for edges, whatever its rows look like. */
export function hasBothHeadings(text: string): boolean {
  const top = firstLines(text).flatMap((content) => headingOf(content.slice(0, 200), 0) ?? []);
  return new Set([...top, ...commentHeadings(text)].map(({ hasNodes }) => hasNodes)).size > 1;
}

function rowHeading({ cells, line }: Row): Heading | undefined {
  if (cells.some(isNumber)) return undefined;
  if (cells.length === 1) return headingOf(cells[0].slice(0, 200), line);
  const hasEnds = isEdgeHeader(cells) && !cells.some((cell) => /^[nv]\d$/i.test(cell));
  return hasEnds || isNodeHeader(cells) ? { line, hasNodes: !hasEnds, names: cells } : undefined;
}

function isLikeNode({ cells }: Row): boolean {
  return isNumber(cells[1]) && !isNumber(cells[0]);
}

/** Rows that count up from 0 or 1, and whose second cells are mostly not among those numbers. */
function areNumberedNodes(rows: readonly Row[]): boolean {
  const first = Number(rows[0].cells[0]);
  return (
    rows.length > 2 &&
    first <= 1 &&
    rows.every(({ cells }, index) => cells.length > 2 && cells[0] === String(first + index)) &&
    most(rows, ({ cells }) => !isWhole(cells[1]) || Number(cells[1]) > first + rows.length)
  );
}

/** A large file is not walked twice unless something says that it changes on the way. */
function mayChange({ head }: Table, text: string, comments: readonly Heading[]): boolean {
  const words =
    firstLines(text.slice(-500))
      .at(-1)
      ?.split(/ *[,;\t] *| +/) ?? [];
  const last = { line: 0, cells: words, width: words.length };
  return (
    head.length < 90 ||
    comments.some(({ hasNodes }) => hasNodes) ||
    isNodeHeader(head[0].cells) ||
    [0, 1].some((skip) => areNumberedNodes(head.slice(skip, 90))) ||
    isLikeNode(last) !== isLikeNode(head[1]) ||
    new RegExp(`^\\W{0,9}(${nodeWords})\\W{0,9}$`, "im").test(text)
  );
}

function* blocksOf(table: Table, comments: Heading[], labels: Row[]): Work<Block[]> {
  const blocks: Block[] = [];
  let [count, isPastNumbering] = [0, false];
  const begin = (heading: Heading, isLabelled: boolean): void => {
    // A heading and a header may both stand above one table.
    const above = blocks.at(-1)?.rows.length === 0 ? blocks.pop() : undefined;
    blocks.push({ ...heading, names: heading.names ?? above?.names, isLabelled, rows: [] });
  };
  yield* table.walkAll((row) => {
    while (comments[0]?.line < row.line) begin(comments.shift() as Heading, true);
    const heading = rowHeading(row);
    const block = blocks.at(-1);
    if (heading) begin(heading, true);
    const { cells, line } = row;
    const [first] = block?.rows ?? [];
    const isTitle = !first && line < table.head[0].line && !cells.some(isNumber);
    const isAboveAll = !block && cells.length < 3 && cells.length < table.head[1]?.cells.length;
    const isCount = cells.every(isWhole) && (isAboveAll || (cells.length === 1 && first?.cells.length > 1));
    if (heading || isTitle || isCount) return labels.push(row) < 50;
    if (!block) begin({ line, hasNodes: isLikeNode(row) }, false);
    else if (first && !block.isLabelled && cells.length > 1) {
      const endsNumbering = !isPastNumbering && cells[0] !== String(Number(first.cells[0]) + count);
      isPastNumbering ||= endsNumbering;
      if (endsNumbering && areNumberedNodes(block.rows)) {
        block.hasNodes = true;
        begin({ line, hasNodes: false }, false);
      } else if (isLikeNode(first) !== isLikeNode(row)) begin({ line, hasNodes: isLikeNode(row) }, false);
    }
    count++;
    const { rows } = blocks[blocks.length - 1];
    if (rows.length < 10_000) rows.push(row);
    return blocks.length <= mostBlocks;
  });
  return blocks.filter(({ rows }) => rows.length > 0);
}

/** `undefined` if the file is one table. */
export function* findSections(table: Table, text: string): Work<Sections | undefined> {
  const comments = commentHeadings(text);
  if (table.delimiter === "array" || !mayChange(table, text, comments)) return undefined;
  const labels: Row[] = [];
  const blocks = yield* blocksOf(table, comments, labels);
  const kinds = new Set(blocks.map(({ hasNodes }) => hasNodes));
  if (kinds.size < 2 || blocks.length > mostBlocks || labels.length >= 50) return undefined;

  const warnings: string[] = [];
  const ids = new Set<string>();
  const ends: string[] = [];
  let repeatsANode = false;
  const sections = blocks.map(({ rows, hasNodes, names }): Section => {
    const top = rows.slice(0, 100);
    const roles = hasNodes
      ? names
        ? nodeRoles(names)
        : rolesOfNodes(top)
      : names
        ? rolesUnder(names, top, warnings)
        : rolesOfEdges(top, warnings);
    const column = (role: "node" | "from" | "to") => rows.map(({ cells }) => cells[roles.indexOf(role)]);
    if (hasNodes) {
      for (const id of column("node")) ids.add(id);
      repeatsANode ||= new Set(column("node")).size < rows.length;
      if (roles.includes("-")) warnings.push(`Column ${roles.indexOf("-") + 1} of the nodes was left out.`);
    } else ends.push(...column("from"), ...column("to"));
    return { line: rows[0].line, roles };
  });
  const agree = !repeatsANode && ids.size > 1 && (ids.size >= 10_000 || most(ends, (id) => ids.has(id)));
  const isLabelled = blocks.every((block) => block.isLabelled);
  const hasFacts = blocks.every(({ hasNodes, rows }) => !hasNodes || isNumber(rows[0].cells[1]));
  return agree || (isLabelled && hasFacts)
    ? { sections, labels, isSure: agree && isLabelled, warnings }
    : undefined;
}
