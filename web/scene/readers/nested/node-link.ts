// A list of nodes and a list of edges, as NetworkX, D3 and Cytoscape write them.
import { eachOf, type Work } from "../../../jobs/work.ts";
import { sampled } from "../../wording.ts";
import { isNumber } from "../numbers.ts";
import { errorAt } from "../parsed.ts";
import { addNeighbours, neighboursIn } from "./adjacency.ts";
import { type Collector, keyLike } from "./collector.ts";
import { type Data, type Fields, isFields, keysOf, lineOf, newFields } from "./data.ts";

const fromKey = /^(source|from|src|start|origin|u|(node|city)_?1)$/i;
const toKey = /^(target|to|dst|dest(ination)?|end|v|(node|city)_?2)$/i;
const idKeys = ["id", "key", "name", "label", "node"];

/** Cytoscape keeps a record's attributes under `data`, and other libraries under other keys. */
function flat(record: Fields): Fields {
  const key = ["data", "attributes", "metadata"].find((name) => isFields(record[name]));
  if (!key) return record;
  const { [key]: inner, ...outer } = record;
  return Object.assign(newFields(lineOf(record)), inner, outer);
}

export function isEdgeRecord(item: Data): boolean {
  return isFields(item) && [fromKey, toKey].every((key) => keyLike(flat(item), key));
}

function idKeyOf(record: Fields): string | undefined {
  return idKeys.find((key) => key in record);
}

function nameAndRecord(item: Data): [name: Data | undefined, record?: Data] {
  // NetworkX lists a node with its attributes as a pair.
  if (Array.isArray(item) && isFields(item[1])) return [item[0], item[1]];
  return isFields(item) ? [undefined, item] : [item];
}

/** Names, records, or a key for each node. A record with no id is named by its place in the list. */
export function* addNodes(graph: Collector, nodes: Data[] | Fields, top: number): Work {
  const names = Array.isArray(nodes) ? undefined : keysOf(nodes);
  const items = names?.map((name) => (nodes as Fields)[name]) ?? (nodes as Data[]);
  const neighbours: [from: number, listed: Data, line: number][] = [];
  yield* eachOf(items, (item, index) => {
    const line = lineOf(item, top);
    const [name, about] = names ? [names[index], item] : nameAndRecord(item);
    const record = isFields(about) ? flat(about) : undefined;
    const idKey = record && name === undefined ? idKeyOf(record) : undefined;
    const node = graph.node(record && idKey ? record[idKey] : (name ?? index), line);
    if (node !== index) throw errorAt(line, "data-node-repeated", { node: graph.builder.nodes[node].id });
    if (record) {
      const key = neighboursIn(record);
      if (key) neighbours.push([node, record[key], line]);
      graph.describeAll(node, record, line, idKey, key);
    } else if (Array.isArray(about) && about.length === 2 && about.every(Number.isFinite))
      graph.describe(node, "pos", about, line);
    else if (about !== undefined && about !== null) throw errorAt(line, "data-not-a-node", { found: about });
  });
  yield* eachOf(neighbours, (entry) => addNeighbours(graph, ...entry));
}

/** `{("A", "B"): 4}` or `{"A-B": 4}` as a list of edges, if every key is such a pair. */
export function pairedEdges(table: Fields): Data[] | undefined {
  const edges: Data[] = [];
  for (const key of keysOf(table)) {
    const ends = key.startsWith("(") ? key.slice(1, -1).split(", ") : key.split(/ ?(?:--?|,) ?/);
    if (ends.length !== 2 || key.includes(">") || Array.isArray(table[key])) return undefined;
    // Cells have neighbours under them, where edges have a weight.
    const about = table[key];
    if (isFields(about) && keysOf(about).every((inner) => /^\(|[-,]/.test(inner))) return undefined;
    edges.push([...ends, about]);
  }
  return edges.length > 0 ? edges : undefined;
}

export function* addEdges(graph: Collector, edges: Data[], top: number): Work {
  const { nodes } = graph.builder;
  const listed = nodes.length;
  // Older D3 and NetworkX give the ends as places in the list of nodes.
  const mayIndex = listed > 0 && !nodes.some(({ id }) => isNumber(id));
  const end = (written: Data, line: number): number => {
    if (mayIndex && typeof written === "number") {
      if (!nodes[written] || written >= listed) throw errorAt(line, "data-not-a-node", { found: written });
      return written;
    }
    // A D3 simulation puts the node itself there.
    return graph.node(isFields(written) ? (written[idKeyOf(written) ?? ""] ?? written) : written, line);
  };
  yield* eachOf(edges, (item) => {
    const line = lineOf(item, top);
    if (Array.isArray(item) && (item.length === 2 || item.length === 3))
      return graph.link(end(item[0], line), end(item[1], line), item[2], line);
    const record = isFields(item) ? flat(item) : newFields(line);
    const from = "source" in record ? "source" : keyLike(record, fromKey);
    const to = "target" in record ? "target" : keyLike(record, toKey);
    if (!from || !to) throw errorAt(line, "data-not-an-edge", { found: item });
    graph.link(end(record[from], line), end(record[to], line), record, line, from, to);
  });
  if (listed > 0 && nodes.length > listed) {
    const added = nodes.slice(listed).map(({ id }) => id);
    graph.warnings.push(`The edges name ${sampled(added)}, which the list of nodes lacks.`);
  }
}
