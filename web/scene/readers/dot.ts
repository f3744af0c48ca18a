// What a Graphviz file means as a graph to search: its costs, positions, h values and names.
import { causeOf, inputError } from "../input-error.ts";
import type { ReadOptions } from "../reading.ts";
import { checkScene } from "../schema.ts";
import type { GraphNode, Scene } from "../types.ts";
import { counted, quote } from "../wording.ts";
import { addEdges, isInvisible } from "./dot-edges.ts";
import { type Attributes, DotFile } from "./dot-syntax.ts";
import { heuristicOf, missingHeuristics } from "./heuristics.ts";
import { type NumberReader, numberReader } from "./numbers.ts";
import { errorAt, type Parsed } from "./parsed.ts";

/** Also as NetworkX writes a tuple or an array: `(1, 2)`, `[1. 2.]` or `(np.float64(1.0), …)`. */
function pointOf(written: string, line: number): [number, number] {
  const [x, y] = written
    .replace(/\b(np\.\w+|array)\(|[!()[\]]/g, "")
    .trim()
    .split(written.includes(",") ? "," : /\s+/)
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

/** An invisible node stays if a visible edge needs it. */
function visibleNodes({ builder: { nodes, edges }, nodeAttributes }: DotFile): GraphNode[] {
  if (!nodeAttributes.some(isInvisible)) return nodes;
  const joined = new Set(edges.flatMap(({ from, to }) => [from, to]));
  return nodes.filter(({ id }, index) => joined.has(id) || !isInvisible(nodeAttributes[index]));
}

/** The rest of a scene, which an exported file carries in its attribute `wayfront`. */
function settingsOf({ wayfront, label, line }: Attributes): Omit<Scene, "grid" | "graph" | "puzzle"> {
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
  const number = numberReader(text, ",");
  const settings = settingsOf(file.attributes);
  if (nodes.length === 0 && !file.attributes.wayfront) throw inputError("dot-without-nodes");
  for (const [index, node] of nodes.entries()) describeNode(node, file.nodeAttributes[index], number);

  const labels = file.attributes.wayfront ? undefined : labelsOf(file);
  const byLabel = options.labels === true;
  if (labels && byLabel) for (const node of nodes) node.id = labels.get(node.id) ?? node.id;
  const { directed, remark, warnings } = addEdges(file, options.costKey, number);
  const shown = visibleNodes(file);
  const leftOut = [
    ...file.edges
      .filter(({ attributes }) => isInvisible(attributes))
      .map(({ from, to }) => `the invisible edge from ${quote(nodes[from].id)} to ${quote(nodes[to].id)}`),
    ...(shown.length < nodes.length ? [counted(nodes.length - shown.length, "invisible node")] : []),
  ].map((what) => ({ what }));
  const parsed: Parsed = {
    scene: { ...settings, graph: { directed, nodes: shown, edges } },
    warnings: [...warnings, ...missingHeuristics(shown)],
    leftOut,
    remarks: [remark],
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
