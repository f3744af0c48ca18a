// The edges of a Graphviz file: which attribute is their cost, and which way they run.
import { counted, listed } from "../wording.ts";
import type { Attributes, DotEdge, DotFile } from "./dot-syntax.ts";
import { askForCost } from "./nested/collector.ts";
import { isNumber, type NumberReader } from "./numbers.ts";
import { errorAt } from "./parsed.ts";

/** An edge may have its number in any of these, since all but the last are drawn beside it. */
const labelKeys = ["label", "xlabel", "headlabel", "taillabel", "length"] as const;
const costKeys = ["cost", ...labelKeys, "weight", "len"] as const;
type CostKey = (typeof costKeys)[number];

export function isInvisible({ style = "" }: Attributes): boolean {
  return /\binvis(ible)?\b/.test(style);
}

const has = (attributes: Attributes, key: CostKey): boolean => isNumber(attributes[key]?.trim());

/** Labels such as "5 km" or "w=5" are numbers, if all have the same words round them. */
function stripUnits(edges: readonly DotEdge[]): void {
  const pattern = /^(\p{L}{1,20} ?[=:] ?)?(-?[\d.,]{1,30})( ?\p{L}{1,20})?$/u;
  const units = new Set<string>();
  for (const { attributes } of edges) {
    if (!attributes.label) continue;
    const found = pattern.exec(attributes.label);
    if (!found || found[2] === attributes.label || units.add(`${found[1]} ${found[3]}`).size > 1) return;
  }
  for (const { attributes } of edges) attributes.label &&= attributes.label.replace(pattern, "$2");
}

/**
 * The attributes that give the costs, of which an edge uses the first that it has.
 * `weight` and `len` steer the layout, so they are costs only where every edge has one and nothing else is.
 */
function costKeysOf(edges: readonly DotEdge[], given: string | undefined): CostKey[] {
  const some = (key: CostKey) => edges.some(({ attributes }) => has(attributes, key));
  const every = (key: CostKey) => edges.length > 0 && edges.every(({ attributes }) => has(attributes, key));
  const varies = (key: CostKey) =>
    edges.some(({ attributes }) => attributes[key] !== edges[0].attributes[key]);
  if (given === "none") return [];
  if (given !== undefined) {
    const present = costKeys.filter(some);
    if (!present.some((key) => key === given)) throw askForCost(present);
    return [given as CostKey];
  }
  if (edges.some(({ attributes }) => attributes.cost !== undefined)) return ["cost"];
  if (every("label")) return ["label"];
  const hasWeights = every("weight");
  const keys = labelKeys.filter((key) => some(key) && !(hasWeights && (key === "label" || key === "length")));
  const endsDiffer = ({ attributes: edge }: DotEdge) =>
    keys.find((key) => has(edge, key)) === "headlabel" &&
    has(edge, "taillabel") &&
    edge.headlabel !== edge.taillabel;
  if (edges.some(endsDiffer)) throw askForCost(costKeys.filter(some));
  if (keys.length > 0) return keys;
  return hasWeights ? ["weight"] : every("len") && varies("len") ? ["len"] : [];
}

/** Adds the visible edges to the file's builder. An arrow on any of them makes the graph directed. */
export function addEdges(
  file: DotFile,
  costKey: string | undefined,
  number: NumberReader,
): { directed: boolean; remark: string; warnings: string[] } {
  const edges = file.edges.filter(({ attributes }) => !isInvisible(attributes));
  stripUnits(edges);
  const keys = costKeysOf(edges, costKey);
  const source = listed(keys, "or");
  const usualDir = file.directed ? "forward" : "none";
  const dirOf = ({ dir = "" }: Attributes) => (/^(forward|back|both|none)$/.test(dir) ? dir : usualDir);
  const directed = file.directed || edges.some(({ attributes }) => /forward|back/.test(dirOf(attributes)));
  const costless: number[] = [];
  let turned = 0;
  for (const { from, to, attributes } of edges) {
    const { line } = attributes;
    const key = keys.length > 1 ? (keys.find((name) => has(attributes, name)) ?? keys[0]) : keys[0];
    const written = key && attributes[key]?.trim();
    const cost = written ? number(written, line) : undefined;
    if (written && cost === undefined && (key === "cost" || /\d/.test(written))) {
      throw errorAt(line, "dot-cost-not-number", { attribute: key, found: written });
    }
    if (cost === undefined) costless.push(line);
    const dir = directed ? dirOf(attributes) : "forward";
    if (dir !== "back") file.builder.edge(from, to, cost, line);
    if (dir !== "forward") file.builder.edge(to, from, cost, line);
    if (file.directed ? dir !== "forward" : directed && /forward|back/.test(dir)) turned++;
  }

  const warnings: string[] = [];
  if (turned > 0) {
    const ways = file.directed ? "backward or both ways" : "one way";
    warnings.push(`The attribute dir made ${counted(turned, "edge")} run ${ways}, as drawn.`);
  }
  if (!costKey && (source === "weight" || source === "len"))
    warnings.push(`The costs are from ${source}, which may be only a hint for the layout.`);
  if (source && costless.length > 0 && !file.attributes.wayfront) {
    warnings.push(
      `The cost is 1 for ${counted(costless.length, "edge")} with no number as ${source}, first on line ${costless[0]}.`,
    );
  }
  if (
    !source &&
    !costKey &&
    edges.some(({ attributes }) => attributes.weight || attributes.len || attributes.label)
  ) {
    warnings.push(
      "Every edge costs 1, since none has a plain number as its label. weight and len were taken for layout hints.",
    );
  }
  return { directed, remark: source ? `the costs are from ${source}` : "every edge costs 1", warnings };
}
