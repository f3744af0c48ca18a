// Adjacency matrices, with labels along the top, down the side, both or neither.
import type { Work } from "../../jobs/work.ts";
import { choiceError, inputError, withChoices } from "../input-error.ts";
import { limits } from "../limits.ts";
import { leavingOutFrom } from "../line-ranges.ts";
import type { ReadChoice, ReadOptions } from "../reading.ts";
import { quote } from "../wording.ts";
import { finishGraph } from "./finish-graph.ts";
import { GraphBuilder } from "./graph-builder.ts";
import { isNoEdge, isNumber, isWhole } from "./numbers.ts";
import { errorAt, most, type Parsed } from "./parsed.ts";
import { isMatrixValue, type Row, sizesOf, spread, type Table, tableOf } from "./table.ts";

export interface Labels {
  top: string[] | undefined;
  hasSide: boolean;
  /** How many rows come before the first node's. */
  skip: number;
}

/** Numbers are labels only where the same ones rise along the top and down the side. */
function areLabels(labels: readonly string[], corner: string | undefined, body: readonly Row[]): boolean {
  const rises = (label: string, index: number) =>
    isWhole(label) && Number(label) > Number(labels[index - 1] ?? -1);
  // A symmetric matrix with no labels has such a row and column too, but its corner is like the rest of its diagonal.
  const isDiagonal = corner === (body[0].cells[1] ?? "");
  const countsUp = labels.every((label, index) => Number(label) === Number(labels[0]) + index);
  return (
    labels.length > 1 &&
    labels.every(rises) &&
    body.every(({ cells }, index) => cells[0] === labels[index]) &&
    (!isDiagonal || (!corner && countsUp && (Number(labels[0]) <= 1 || labels.length > 2)))
  );
}

function mapped(table: Table, change: (row: Row) => Row): Table {
  return {
    ...table,
    head: table.head.map(change) as Table["head"],
    each: (skip, visit) => table.each(skip, (row) => visit(change(row))),
    walk: (skip, visit) => table.walk(skip, (row) => visit(change(row))),
  };
}

/** The table with any labels at its right moved to its left. */
function withLabelsAtLeft(table: Table): Table {
  const [top, ...body] = table.head;
  const labels = new Set(top.cells.filter((cell) => !isMatrixValue(cell)).map((cell) => cell.toLowerCase()));
  const at = body[0]?.cells.findIndex((cell) => !isMatrixValue(cell)) ?? -1;
  if (at < 2 || !most(body, ({ cells }) => labels.has(cells[at]?.toLowerCase()))) return table;
  // A column of notes may name nodes too, but not each one once.
  if (new Set(body.map(({ cells }) => cells[at])).size < body.length) return table;
  return mapped(table, ({ cells, line, width }) => ({
    cells: [line === top.line ? "" : (cells[at] ?? ""), ...cells.slice(0, at), ...cells.slice(at + 1)],
    line,
    width: Math.max(width, at + 1),
  }));
}

/** The table without the columns of notes at its right, if that leaves a square. */
export function withoutNotes(whole: Table): Table {
  const table = withLabelsAtLeft(whole);
  const { head } = table;
  const widest = Math.max(...head.map(({ cells }) => cells.length));
  for (let width = widest; width > 1 && width > widest - 4; width--) {
    const cut = (row: Row): Row => ({
      ...row,
      cells: row.cells.slice(0, width),
      width: Math.min(row.width, width),
    });
    const part: Table =
      width === widest
        ? table
        : {
            ...mapped(table, cut),
            warnings: [...table.warnings, `The notes from column ${width + 1} on were left out.`],
          };
    const { hasSide, skip } = labelsOf(part);
    const size = width - Number(hasSide);
    if (size >= head.length - skip && size === table.count() - skip) return part;
    const notes = head.map(({ cells }) => cells[width - 1]).filter(Boolean);
    if (most(notes, isMatrixValue) || !notes.some((note) => /\p{L}{2}/u.test(note))) break;
  }
  return table;
}

export function labelsOf(table: Table): Labels {
  const numbered = (skip: number): Labels | undefined => {
    const [first, ...body] = table.head.slice(skip);
    if (!first || body.length === 0) return undefined;
    const lacksCorner = body.every(({ cells }) => cells.length === first.cells.length + 1);
    const top = lacksCorner ? first.cells : first.cells.slice(1);
    const isComplete = body.length === top.length || table.head.length >= 100;
    return isComplete &&
      (lacksCorner || !isNumber(first.cells[0])) &&
      areLabels(top, lacksCorner ? undefined : first.cells[0], body)
      ? { top, hasSide: true, skip: skip + 1 }
      : undefined;
  };
  const { rows: skip } = sizesOf(table);
  const byNumber = numbered(0) ?? numbered(skip);
  if (byNumber) return byNumber;

  const [first, ...body] = table.head.slice(skip);
  const isName = (cell: string | undefined) => !isMatrixValue(cell ?? "");
  const hasTop = first.cells.length > 1 && most(first.cells.slice(1), isName);
  // R and pandas number the rows, under a blank corner.
  const hasSide =
    (hasTop && !first.cells[0]) || most(hasTop ? body : [first, ...body], ({ cells }) => isName(cells[0]));
  if (!hasTop) return { top: undefined, hasSide, skip };
  const hasCorner =
    hasSide &&
    (!first.cells[0] || !body.some(({ cells }) => cells[0]?.toLowerCase() === first.cells[0].toLowerCase()));
  return { top: first.cells.slice(hasCorner ? 1 : 0), hasSide, skip: skip + 1 };
}

function* namesOf(table: Table, { top, hasSide, skip }: Labels, options: ReadOptions): Work<string[]> {
  const sides: string[] = [];
  const lines: number[] = [];
  let widest = 0;
  yield* table.walk(skip, (row) => {
    lines.push(row.line);
    widest = Math.max(widest, spread(row).cells.length - Number(hasSide));
    if (Math.max(sides.push(row.cells[0]), widest) > limits.matrixNodes) {
      throw errorAt(row.line, "matrix-too-large", { limit: limits.matrixNodes });
    }
  });
  if (sides.length === 0) throw inputError("matrix-without-rows");
  const columns = top?.length ?? spread(table.head[skip]).cells.length - Number(hasSide);
  const isSquare = top
    ? columns === sides.length
    : widest <= sides.length && spread(table.head[skip]).width >= sides.length;
  if (!isSquare && (top || widest === columns)) {
    const error = errorAt(table.head[0].line, "matrix-not-square", { columns, rows: sides.length });
    throw withChoices(error, top && lines[columns] ? [leavingOutFrom(lines[columns], options)] : []);
  }
  const { sizes, rows } = sizesOf(table);
  if (rows > 0 && rows + Number(top !== undefined) === skip && sizes[0] !== sides.length) {
    throw errorAt(table.head[0].line, "wrong-matrix-size", { declared: sizes[0], rows: sides.length });
  }
  if (!hasSide) return top ?? sides.map((_, index) => String(index));
  // The rows may be in another order than the columns, and a header may be in another case.
  const spellings = new Map(sides.map((side) => [side?.toLowerCase(), side]));
  const spelt = (label: string) =>
    sides.includes(label) ? label : (spellings.get(label.toLowerCase()) ?? label);
  return top?.map(spelt) ?? sides;
}

/** Visits every entry, with the indexes of its row and column, until `visit` returns `false`. */
type Entries = (visit: (cell: string, from: number, to: number, line: number) => unknown) => Work;

function entriesOf(table: Table, { hasSide, skip }: Labels, names: readonly string[]): Entries {
  const offset = Number(hasSide);
  const isByName =
    hasSide && table.head.slice(skip).some(({ cells }) => !isWhole(cells[0]) || names.includes(cells[0]));
  return (visit) => {
    const unseen = new Map(names.map((name, index) => [name, index]));
    let position = 0;
    return table.walk(skip, (row) => {
      const { cells, width, line } = spread(row);
      const from = isByName ? unseen.get(cells[0]) : position++;
      if (from === undefined) throw errorAt(line, "unknown-matrix-row", { label: cells[0] });
      unseen.delete(cells[0]);
      // Editors strip the tabs that end a line.
      const isShort = width - offset < names.length && table.delimiter !== "\t";
      if (isShort || cells.length - offset > names.length) {
        throw errorAt(line, "ragged-matrix", { count: cells.length - offset, nodes: names.length });
      }
      return names.every((_, to) => visit(cells[to + offset] ?? "", from, to, line) !== false);
    });
  };
}

export function* readMatrix(text: string, options: ReadOptions): Work<Parsed> {
  const table = withoutNotes(tableOf(text, true, options));
  const { warnings } = table;
  const labels = labelsOf(table);
  const names = yield* namesOf(table, labels, options);
  const entries = entriesOf(table, labels, names);
  const builder = new GraphBuilder();
  for (const name of names) {
    if (builder.has(name)) throw errorAt(table.head[0].line, "label-repeated", { label: name });
    builder.node(name, table.head[0].line);
  }

  // A file that has its own word for "no edge" has no need of 0 for that.
  let [hasWord, hasNegatives] = [false, false];
  const isMark = (cell: string) => isNoEdge(cell) || /^[x×]$/i.test(cell);
  if (options.noEdge === undefined) {
    yield* entries((cell, from, to) => {
      if (cell === "0") return;
      hasWord ||= from !== to && isMark(cell);
      hasNegatives ||= /^[-−][\d.]/.test(cell) && table.number(cell, 0) !== -1;
    });
  }
  const noEdge = String(options.noEdge ?? (hasWord ? "" : 0)).trim();
  const noEdgeValue = table.number(noEdge, 0);
  const asNoEdge = (value: string | number): ReadChoice => ({
    label: `Read ${value} as no edge`,
    options: { noEdge: value },
  });
  let zeros = 0;
  const asCost = (value: string | number): ReadChoice => ({
    label: `Read ${value} as a cost`,
    options: { noEdge: hasWord ? "inf" : 0 },
  });
  /** A number that programs write for "no edge". */
  let huge: { cell: string; cost: number; line: number } | undefined;
  let [hugeCount, dearest] = [0, 0];
  yield* entries((cell, from, to, line) => {
    const cost = cell === "0" ? 0 : table.number(cell, line);
    if (cost === undefined) {
      if (cell === noEdge || isMark(cell)) return;
      const choices = options.noEdge === undefined ? [asNoEdge(cell)] : [];
      throw withChoices(errorAt(line, "entry-not-number", { found: cell }), choices);
    }
    if (cost === 0 && from !== to) zeros++;
    if (cost === noEdgeValue || (cost === 0 && from === to)) return;
    if (cost === -1 && options.noEdge === undefined && !hasNegatives) {
      throw withChoices(errorAt(line, "entry-minus-one"), [asNoEdge(-1), asCost(-1)]);
    }
    if (cost >= 99 && /^(9+|10{5,}|1e\d+|2147483647)$/i.test(cell)) {
      if (cost > (huge?.cost ?? 0)) [huge, hugeCount] = [{ cell, cost, line }, 0];
      if (cost === huge?.cost) hugeCount++;
    } else dearest = Math.max(dearest, cost);
    builder.edge(from, to, cost, line);
  });
  // One road that is among the others in size is more likely a road.
  const nines = options.noEdge === undefined && huge && huge.cost > dearest ? huge : undefined;
  if (nines && (hugeCount > 2 || nines.cost > 3 * dearest)) {
    const { cell, line } = nines;
    throw choiceError({ line }, [asNoEdge(cell), asCost(cell)], "unclear-no-edge", { found: cell });
  }

  const parsed = yield* finishGraph(builder, "unless-symmetric", text, options);
  const { remarks, alternatives } = parsed;
  const zero = noEdgeValue === 0 ? "no-edge" : "cost";
  const otherZero: ReadChoice =
    zero === "cost" ? asNoEdge(0) : { label: "Read 0 as a cost", options: { noEdge: "-" } };
  if (zeros > 0 && (zero !== "cost" || noEdgeValue === undefined)) alternatives.push(otherZero);
  if (zeros > 0 && zero === "cost" && options.noEdge === undefined) {
    warnings.push(
      "The matrix has both 0 and another mark for no edge, so 0 was read as an edge that costs nothing.",
    );
  }
  if (nines) {
    warnings.push(`${nines.cell} was read as a cost, but may mean "no edge".`);
    alternatives.push(asNoEdge(nines.cell));
  }
  if (/^(total|sum)$/i.test(names.at(-1) ?? "")) warnings.push(`${quote(names.at(-1))} was read as a node.`);
  if (
    labels.top &&
    !labels.hasSide &&
    builder.edges.filter(({ from, to }) => from === to).length * 2 > names.length
  )
    warnings.push("Most nodes have an edge to themselves. Are the rows in the order of the columns?");
  if (!labels.top && !labels.hasSide) remarks.push("the nodes are numbered from 0");
  return { ...parsed, warnings: [...warnings, ...parsed.warnings], zero };
}
