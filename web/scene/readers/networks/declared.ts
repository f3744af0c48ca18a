// GraphML, GML and Pajek all declare nodes and edges with attributes. This makes the graph of them.
import { eachOf, type Work } from "../../../jobs/work.ts";
import { inputError } from "../../input-error.ts";
import type { LeftOut, ReadOptions } from "../../reading.ts";
import { Collector } from "../nested/collector.ts";
import type { Fields } from "../nested/data.ts";
import { errorAt, type Parsed } from "../parsed.ts";

export interface Declared {
  nodes: { id: string; label?: string; fields: Fields; line: number }[];
  edges: { from: string; to: string; fields: Fields; line: number }[];
  /** An edge's field `directed` overrides it. */
  directed: boolean | undefined;
  /** The ids are only the file's own numbering, so labels name the nodes unless the caller says otherwise. */
  prefersLabels: boolean;
  /** The graph's own attributes that have no use. */
  otherKeys: string[];
  leftOut: LeftOut[];
}

export function* readDeclared(file: Declared, options: ReadOptions): Work<Parsed> {
  const { nodes, edges } = file;
  if (nodes.length === 0) throw inputError("no-node-declared");
  const graph = new Collector("");
  const labels = new Set<string | undefined>();
  let hasOwnLabels = false;
  yield* eachOf(nodes, ({ id, label }) => {
    labels.add(label || undefined);
    hasOwnLabels ||= Boolean(label) && label !== id;
  });
  const canName = hasOwnLabels && labels.size === nodes.length && !labels.has(undefined);
  const byLabel = canName && (options.labels ?? file.prefersLabels);
  if (hasOwnLabels && !canName)
    graph.warnings.push("The nodes go by their ids, since some share a label or have none.");

  const indexes = new Map<string, number>();
  const aliases = new Map<string, string>();
  // Programs that have no layout write the same position for all.
  const isHeap =
    nodes.length > 1 &&
    nodes.every(({ fields: { x, y } }) => x === nodes[0].fields.x && y === nodes[0].fields.y);
  yield* eachOf(nodes, ({ id, label = id, fields, line }, index) => {
    if (indexes.set(id, index).size === index) throw errorAt(line, "data-node-repeated", { node: id });
    const [name, alias] = byLabel ? [label, id] : [id, label];
    if (canName) aliases.set(alias, name);
    const { x: _x, y: _y, ...placeless } = fields;
    graph.describeAll(graph.node(name, line), isHeap ? placeless : fields, line);
  });
  yield* eachOf(edges, ({ from, to, fields, line }) => {
    const [tail, head] = [indexes.get(from), indexes.get(to)];
    if (tail === undefined || head === undefined)
      throw errorAt(line, "end-not-declared", { node: tail === undefined ? from : to });
    // A directed street network lists a two-way street twice, and its `oneway` only describes that.
    if (file.directed && "oneway" in fields) graph.leftOut.add("oneway");
    graph.link(tail, head, fields, line, file.directed && "oneway");
  });
  for (const key of file.otherKeys) graph.leftOut.add(key);

  const parsed = yield* graph.finish("if-both-ways", options, file.directed);
  parsed.leftOut?.unshift(...file.leftOut);
  if (!canName) return parsed;
  parsed.alternatives?.push({
    label: `Name the nodes by their ${byLabel ? "ids" : "labels"}`,
    options: { labels: !byLabel },
  });
  return { ...parsed, aliases };
}
