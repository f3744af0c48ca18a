// The first line of an edge list from a textbook or an online judge: `n`, `n m`, `n m s` or `n m s t`,
// or n and m on two lines.
import type { Work } from "../../jobs/work.ts";
import { choiceError } from "../input-error.ts";
import { limits } from "../limits.ts";
import type { ReadChoice } from "../reading.ts";
import { checkCount } from "./graph-builder.ts";
import { isNumber, isWhole } from "./numbers.ts";
import { errorAt } from "./parsed.ts";
import { type Table, wordsOf } from "./table.ts";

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
  table.each(1, ({ cells }) => {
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

/** The id of the first node, or `undefined` where the nodes have names and not numbers. */
export function* firstIdOf(table: Table, counts: Counts, warnings: string[]): Work<0 | 1 | undefined> {
  checkCount(counts.nodes, "nodes", counts.line);
  checkCount(counts.edges ?? 0, "edges", counts.line);
  let zeroLine = 0;
  let lastLine = 0;
  let isNumbered = true;
  const see = (ids: readonly string[], line: number) => {
    for (const id of ids) {
      isNumbered &&= isWhole(id);
      if (!isNumbered) return false;
      if (Number(id) === 0) zeroLine ||= line;
      if (Number(id) === counts.nodes) lastLine ||= line;
      if (Number(id) > counts.nodes || (zeroLine && lastLine)) {
        throw errorAt(Number(id) > counts.nodes ? line : lastLine, "node-outside-count", {
          node: Math.max(Number(id), counts.nodes),
          first: zeroLine ? 0 : 1,
          declared: counts.nodes,
          countsLine: counts.line,
        });
      }
    }
    return true;
  };
  yield* table.walk(counts.rows, ({ cells, line }) => see(cells.slice(0, 2), line));
  // In `n m k`, the third number may be a budget or a count of queries.
  if (counts.ends.some((id) => Number(id) > counts.nodes))
    warnings.push(`${counts.ends.splice(0).join(" ")} on line ${counts.line} is no node, and was left out.`);
  see(counts.ends, counts.line);
  if (!isNumbered) return undefined;
  if (!zeroLine && !lastLine)
    warnings.push(`No edge names node 0 or node ${counts.nodes}, so the nodes were numbered from 1.`);
  return zeroLine ? 0 : 1;
}
