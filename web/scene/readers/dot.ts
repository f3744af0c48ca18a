// What a Graphviz file means as a graph to search: its costs, positions, h values and names.
import { causeOf, inputError } from "../input-error.ts";
import type { ReadOptions } from "../reading.ts";
import { checkScene } from "../schema.ts";
import type { GraphNode, Scene } from "../types.ts";
import { counted } from "../wording.ts";
import { type Attributes, type DotEdge, DotFile } from "./dot-syntax.ts";
import { heuristicOf, missingHeuristics } from "./heuristics.ts";
import { isNumber, type NumberReader, numberReader } from "./numbers.ts";
import { errorAt, type Parsed } from "./parsed.ts";

type CostKey = "cost" | "label" | "xlabel" | "weight" | "len";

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

/** `weight` and `len` steer the layout, so they are costs only where every edge has one and nothing else is. */
function costKeyOf(edges: readonly DotEdge[]): CostKey | undefined {
  const some = (key: CostKey) => edges.some(({ attributes }) => isNumber(attributes[key]?.trim()));
  const every = (key: CostKey) =>
    edges.length > 0 && edges.every(({ attributes }) => isNumber(attributes[key]?.trim()));
  const varies = (key: CostKey) =>
    edges.some(({ attributes }) => attributes[key] !== edges[0].attributes[key]);
  if (edges.some(({ attributes }) => attributes.cost !== undefined)) return "cost";
  if (every("label")) return "label";
  if (some("label") && !every("weight")) return "label";
  if (some("xlabel")) return "xlabel";
  if (every("weight")) return "weight";
  return every("len") && varies("len") ? "len" : undefined;
}

function addEdges(file: DotFile, key: CostKey | undefined, number: NumberReader, warnings: string[]): void {
  const costless: number[] = [];
  let turned = 0;
  for (const { from, to, attributes } of file.edges) {
    const { line, dir } = attributes;
    const written = key && attributes[key]?.trim();
    const cost = written ? number(written, line) : undefined;
    if (written && cost === undefined && (key === "cost" || /\d/.test(written))) {
      throw errorAt(line, "dot-cost-not-number", { attribute: String(key), found: written });
    }
    if (cost === undefined) costless.push(line);
    const isTwoWay = file.directed && (dir === "both" || dir === "none");
    const isBackward = file.directed && dir === "back";
    if (!isBackward) file.builder.edge(from, to, cost, line);
    if (isBackward || isTwoWay) {
      file.builder.edge(to, from, cost, line);
      turned++;
    }
  }
  if (turned > 0)
    warnings.push(`The attribute dir made ${counted(turned, "edge")} run backward or both ways, as drawn.`);
  if (key === "weight" || key === "len")
    warnings.push(`The costs are from ${key}, which may be only a hint for the layout.`);
  if (key && costless.length > 0 && !file.attributes.wayfront) {
    warnings.push(
      `The cost is 1 for ${counted(costless.length, "edge")} with no number as ${key}, first on line ${costless[0]}.`,
    );
  }
  if (!key && file.edges.some(({ attributes }) => attributes.weight || attributes.len || attributes.label)) {
    warnings.push(
      "Every edge costs 1, since none has a plain number as its label. weight and len were taken for layout hints.",
    );
  }
}

function pointOf(written: string, line: number): [number, number] {
  const [x, y] = written
    .replace("!", "")
    .split(",")
    .map((part) => (part.trim() ? Number(part) : Number.NaN));
  if (!Number.isFinite(x) || !Number.isFinite(y)) throw errorAt(line, "dot-bad-position", { found: written });
  // In DOT, y points up.
  return [x, 0 - y];
}

function describeNode(node: GraphNode, { pos, h, drawnat, line }: Attributes, number: NumberReader): void {
  if (pos) [node.x, node.y] = pointOf(pos, line);
  if (h) node.h = heuristicOf(node.id, h.trim(), line, number);
  if (drawnat) node.drawnAt = pointOf(drawnat, line);
}

/** Each id's label, if the labels can serve as names: all different, and each one plain line. */
function labelsOf({ builder, nodeAttributes }: DotFile): Map<string, string> | undefined {
  const labels = new Map<string, string>();
  for (const [index, { id }] of builder.nodes.entries()) {
    const label = nodeAttributes[index].label?.trim();
    if (label && label !== "\\N" && label !== id) labels.set(id, label);
  }
  const names = new Set(labels.values());
  const arePlain = [...names].every(
    (name) => !/[\\\n]/.test(name) && (!builder.has(name) || labels.has(name)),
  );
  return labels.size > 0 && names.size === labels.size && arePlain ? labels : undefined;
}

/** The rest of a scene, which an exported file carries in its attribute `wayfront`. */
function settingsOf({ wayfront, label, line }: Attributes): Omit<Scene, "grid" | "graph"> {
  const title = label?.replace(/\\[nlr]|\n/g, " ").trim();
  if (!wayfront) return { version: 1, ...(title && { title }) };
  try {
    const { graph: _, ...settings } = checkScene({ ...JSON.parse(wayfront), graph: { nodes: [] } });
    return settings;
  } catch (error) {
    throw errorAt(line, "dot-settings-damaged", { cause: causeOf(error) });
  }
}

export function readDot(text: string, options: ReadOptions): Parsed {
  const file = new DotFile(text);
  const { nodes, edges } = file.builder;
  const warnings: string[] = [];
  const number = numberReader(text, ",");
  const settings = settingsOf(file.attributes);
  if (nodes.length === 0 && !file.attributes.wayfront) throw inputError("dot-without-nodes");
  for (const [index, node] of nodes.entries()) describeNode(node, file.nodeAttributes[index], number);

  const labels = file.attributes.wayfront ? undefined : labelsOf(file);
  const byLabel = options.labels === true;
  if (labels && byLabel) for (const node of nodes) node.id = labels.get(node.id) ?? node.id;
  stripUnits(file.edges);
  const key = costKeyOf(file.edges);
  addEdges(file, key, number, warnings);
  const parsed: Parsed = {
    scene: { ...settings, graph: { directed: file.directed, nodes, edges } },
    warnings: [...warnings, ...missingHeuristics(nodes)],
    remarks: [key ? `the costs are from ${key}` : "every edge costs 1"],
  };
  if (!labels) return parsed;

  const ids = new Set(nodes.map(({ id }) => id));
  const pairs = [...labels].map(([id, label]): [string, string] => (byLabel ? [id, label] : [label, id]));
  parsed.aliases = new Map(pairs.filter(([alias]) => !ids.has(alias)));
  parsed.remarks?.push(`the nodes are named by their ${byLabel ? "labels" : "ids"}`);
  parsed.alternatives = [
    { label: `Name nodes by ${byLabel ? "id" : "label"}`, options: { labels: !byLabel } },
  ];
  return parsed;
}
