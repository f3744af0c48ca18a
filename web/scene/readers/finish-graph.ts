// The last step of reading an edge list, an adjacency list or a matrix.
import { asPart, type Work } from "../../jobs/work.ts";
import type { ReadOptions } from "../reading.ts";
import type { GraphEdge, GraphScene } from "../types.ts";
import { statedDirection } from "./direction.ts";
import { type GraphBuilder, lookalikes } from "./graph-builder.ts";
import type { Parsed } from "./parsed.ts";

/** A cost such as 1.420 that may be a thousand and more, since it stands among large whole numbers. */
function doubtfulDecimal(text: string, edges: readonly GraphEdge[]): string | undefined {
  const top = text.slice(0, 100_000);
  const [found] = /\b[1-9]\d{0,2}\.\d{3}\b(?![.]\d)/.exec(top) ?? [];
  if (!found || /\d\.(\d\d?|\d{4,})\b|\b0\.\d/.test(top)) return undefined;
  const hasLarge = top.includes(";") || edges.some(({ cost = 1 }) => cost >= 20 && Number.isInteger(cost));
  return hasLarge && edges.some(({ cost }) => cost === Number(found)) ? found : undefined;
}

/** The caller's word on direction comes first, then the file's, and then the format's rule. */
export function* finishGraph(
  builder: GraphBuilder,
  rule: Parameters<GraphBuilder["finish"]>[0],
  text: string,
  options: ReadOptions,
  stated = statedDirection(text),
): Work<Required<Pick<Parsed, "warnings" | "remarks" | "alternatives">> & { scene: GraphScene }> {
  const { graph, remarks, alternatives } = yield* asPart(
    1,
    1,
    builder.finish(rule, options.directed ?? stated),
  );
  if (options.directed === undefined && stated !== undefined)
    remarks.push(`${stated ? "directed" : "undirected"} because the file says so`);
  const warnings = lookalikes(graph.nodes);
  const decimal = !options.decimal && doubtfulDecimal(text, graph.edges);
  if (decimal) {
    const large = decimal.replace(".", "");
    warnings.push(`${decimal} was read as a decimal, but may be ${large}.`);
    alternatives.push({ label: `Read ${decimal} as ${large}`, options: { decimal: "comma" } });
  }
  return { scene: { version: 1, graph }, warnings, remarks, alternatives };
}
