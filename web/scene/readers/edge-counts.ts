// The first line of an edge list from a textbook or an online judge: `n`, `n m`, `n m s` or `n m s t`,
// or n and m on two lines.
import type { Work } from "../../jobs/work.ts";
import type { Section } from "../column-roles.ts";
import { type ChoiceError, choiceError, type InputError, withChoices } from "../input-error.ts";
import { limits } from "../limits.ts";
import { alsoSkipping, leavingOutFrom } from "../line-ranges.ts";
import type { ReadChoice, ReadOptions } from "../reading.ts";
import { counted } from "../wording.ts";
import { checkCount } from "./graph-builder.ts";
import { isNumber, isWhole } from "./numbers.ts";
import { errorAt } from "./parsed.ts";
import { isEndMarker, type Row, type Table, wordsOf } from "./table.ts";
import type { TableGraph } from "./table-graph.ts";

export interface Counts {
  line: number;
  /** How many rows of the table the counts take. */
  rows: number;
  nodes: number;
  edges: number | undefined;
  /** The start and the goal, as far as they are given. */
  ends: string[];
  /** Unless `sure`, the line has the shape of an edge, and this is how well the rest bears the counts out. */
  fit: "sure" | "exact" | "near" | "far" | "none";
}

export function countsChoice(counts: boolean): ReadChoice {
  return { label: `Read the first line as ${counts ? "the counts" : "an edge"}`, options: { counts } };
}

/** Counts are near the truth if the file has lost or gained lines, or has one number that is no node. */
function fitOf(table: Table, { nodes, edges: claimed = 0, ends }: Counts): Counts["fit"] {
  const body = table.head.slice(1);
  if (body.length > 0 && body.every(({ cells }) => !isNumber(cells[0]) && !isNumber(cells[1]))) return "sure";
  const isNode = (id: string) => isWhole(id) && Number(id) <= nodes;
  let edges = 0;
  let misfits = 0;
  table.each(1, (row) => {
    const { cells } = row;
    if (isEndMarker(row)) return true;
    // Queries may follow the edges.
    if (edges === claimed && edges > 0 && cells.length !== body[0].cells.length) return false;
    if (cells.length > 1) edges++;
    return cells.slice(0, 2).every(isNode) || ++misfits < 2;
  });
  if (nodes === 0 || misfits > (edges > 2 ? 1 : 0)) return "none";
  if (misfits > 0 || !ends.every(isNode)) return edges === claimed && claimed > 2 ? "near" : "none";
  if (edges === claimed) return "exact";
  if (edges === 0) return "none";
  if (claimed > nodes + 1 && claimed <= Math.min(nodes ** 2, 2 * edges)) return "sure";
  return claimed > 1 && claimed <= nodes * (nodes - 1) && edges <= 2 * claimed ? "near" : "far";
}

/** What the first line would say, if it were the counts. */
export function countsOf(table: Table): Counts | undefined {
  const [first, second] = table.head;
  const words = wordsOf(first);
  if (!words.slice(0, 2).every(isWhole) || words.length === 0 || words.length > 4) return undefined;
  const onTwoLines = words.length === 1 && second?.cells.length === 1 && isWhole(second.cells[0]);
  const [nodes, edges, ...ends] = onTwoLines ? [words[0], second.cells[0]] : words;
  const counts: Counts = {
    line: first.line,
    rows: onTwoLines ? 2 : 1,
    nodes: Number(nodes),
    edges: edges === undefined ? undefined : Number(edges),
    ends,
    fit: "sure",
  };
  const cannotBeEdge =
    first.cells.length === 1 ||
    (words.length === 2 && table.head.slice(1, 3).some(({ cells }) => cells.length > 2));
  const isLongerThanEdges =
    second !== undefined &&
    words.length > second.cells.length &&
    table.head.slice(1).every(({ cells }) => cells.length < words.length);
  const isFarTooLarge = !second && counts.nodes > limits.graphNodes;
  if (cannotBeEdge || isLongerThanEdges || isFarTooLarge) return counts;
  return { ...counts, fit: table.delimiter === "array" ? "none" : fitOf(table, counts) };
}

/** The counts, if the caller says or the file shows that it has them. In doubt, it asks. */
export function chosenCounts(table: Table, said: boolean | undefined): Counts | undefined {
  const counts = said === false ? undefined : countsOf(table);
  if (counts?.fit === "near" && !said) {
    throw choiceError({ line: counts.line }, [true, false].map(countsChoice), "unclear-counts");
  }
  if (said || counts?.fit === "sure" || counts?.fit === "exact") return counts;
  if (counts?.fit === "far")
    table.warnings.push(`Line ${counts.line} was read as an edge, and not as the counts.`);
  return undefined;
}

/** Holds the rows of an edge list to its counts, and takes a start and goal from before or after the edges. */
export class CountedRows {
  readonly remarks: string[];
  readonly #counts: Counts;
  readonly #graph: TableGraph;
  readonly #section: Required<Section>;
  readonly #options: ReadOptions;
  readonly #warnings: string[];
  #ends: number[] = [];
  /** The first line after as many edges as were declared. */
  #surplusLine = 0;

  constructor(
    counts: Counts,
    graph: TableGraph,
    section: Required<Section>,
    options: ReadOptions,
    warnings: string[],
  ) {
    this.remarks = [`line ${counts.line} gives the counts`];
    this.#counts = counts;
    this.#graph = graph;
    this.#section = section;
    this.#options = options;
    this.#warnings = warnings;
  }

  /** Adds all the nodes that are declared, unless they have names and not numbers. */
  *numberNodes(table: Table): Work {
    const { nodes, edges, ends, line: countsLine, rows } = this.#counts;
    checkCount(nodes, "nodes", countsLine);
    checkCount(edges ?? 0, "edges", countsLine);
    let [zeroLine, lastLine, seen, isNumbered] = [0, 0, 0, true];
    const see = (ids: readonly string[], line: number) => {
      for (const id of ids) {
        isNumbered &&= isWhole(id);
        if (!isNumbered) return false;
        if (Number(id) === 0) zeroLine ||= line;
        if (Number(id) === nodes) lastLine ||= line;
        if (Number(id) <= nodes && !(zeroLine && lastLine)) continue;
        if (this.#surplusLine) throw this.#surplus();
        throw errorAt(Number(id) > nodes ? line : lastLine, "node-outside-count", {
          node: Math.max(Number(id), nodes),
          first: zeroLine ? 0 : 1,
          declared: nodes,
          countsLine,
        });
      }
      return true;
    };
    const { roles, line: firstLine } = this.#section;
    const [from, to] = [roles.indexOf("from"), roles.indexOf("to")];
    yield* table.walk(rows, (row) => {
      const { cells, line } = row;
      if (line < firstLine || isEndMarker(row)) return;
      if (seen === edges) this.#surplusLine ||= line;
      if (cells.length < Math.min(3, roles.length)) return see(cells, line);
      seen++;
      return see([cells[from], cells[to]], line);
    });
    // In `n m k`, the third number may be a budget or a count of queries.
    if (ends.some((id) => Number(id) > nodes))
      this.#warnings.push(`${ends.splice(0).join(" ")} on line ${countsLine} is no node, and was left out.`);
    see(ends, countsLine);
    const graph = this.#graph;
    if (isNumbered) {
      if (!zeroLine && !lastLine)
        this.#warnings.push(`No edge names node 0 or node ${nodes}, so the nodes were numbered from 1.`);
      const firstId = zeroLine ? 0 : 1;
      for (let index = 0; index < nodes; index++) graph.node(String(firstId + index), countsLine);
      graph.node = (id) => Number(id) - firstId;
    }
    this.#ends = ends.map((id) => graph.node(id, countsLine));
  }

  #surplus(): InputError {
    const line = this.#surplusLine;
    const choices = [leavingOutFrom(line, this.#options)];
    return choiceError({ line }, choices, "more-than-counted", { declared: this.#counts.edges ?? 0 });
  }

  /** Whether the row gives the ends, and so is no edge. */
  takes({ cells, line }: Row): boolean {
    const { builder, node } = this.#graph;
    const count = builder.edges.length;
    const declared = this.#counts.edges;
    if (count === declared) this.#surplusLine ||= line;
    if (declared === undefined || cells.length >= Math.min(3, this.#section.roles.length)) return false;
    if (
      this.#ends.length === 0 &&
      (count === 0 || (count === declared && cells.every((id) => builder.has(id))))
    ) {
      this.remarks.push(`line ${line} gives the ${cells.length === 1 ? "start" : "start and goal"}`);
      this.#ends = cells.map((id) => node(id, line));
      return true;
    }
    if (count >= declared) throw this.#surplus();
    return false;
  }

  check(): void {
    const { nodes, edges } = this.#graph.builder;
    const { line, nodes: declaredNodes, edges: declared = edges.length, fit } = this.#counts;
    const count = edges.length;
    const withoutCounts = {
      label: "Read all the edges, and leave out the counts",
      options: { skip: alsoSkipping(this.#options.skip, [line, this.#section.line - 1]), counts: false },
    };
    if (count !== declared && fit === "sure") {
      const more = count > declared ? (this.#surplus() as ChoiceError).choices : [];
      throw withChoices(errorAt(line, "wrong-edge-count", { declared, count }), [...more, withoutCounts]);
    }
    if (nodes.length > declaredNodes && !this.#options.counts)
      throw choiceError({ line }, [withoutCounts], "more-nodes", {
        declared: declaredNodes,
        count: nodes.length,
      });
    if (count !== declared)
      this.#warnings.push(`Line ${line} declares ${counted(declared, "edge")}, but the file lists ${count}.`);
    if (nodes.length !== declaredNodes)
      this.#warnings.push(
        `Line ${line} declares ${counted(declaredNodes, "node")}, but the edges name ${nodes.length}.`,
      );
  }

  ends(): { start?: string; goal?: string } {
    const [start, goal] = this.#ends.map((index) => this.#graph.builder.nodes[index].id);
    return { ...(start && { start }), ...(goal && { goal }) };
  }
}
