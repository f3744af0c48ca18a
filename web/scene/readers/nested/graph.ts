// Puts a graph together from the parts of nested data: its nodes, edges, h, positions and ends.
import { eachOf, type Work } from "../../../jobs/work.ts";
import { causeOf, inputError } from "../../input-error.ts";
import type { ReadOptions } from "../../reading.ts";
import { checkScene } from "../../schema.ts";
import type { Scene } from "../../types.ts";
import { heuristicsAlone } from "../heuristics.ts";
import { errorAt, type Parsed } from "../parsed.ts";
import { addAdjacency, addNeighbours, isAdjacency } from "./adjacency.ts";
import { Collector, hKey, positionKey } from "./collector.ts";
import { type Data, type Fields, isFields, keysOf, lineOf, nameOf } from "./data.ts";
import { hTableOf } from "./h-table.ts";
import { addEdges, addNodes, pairedEdges } from "./node-link.ts";
import type { Nested } from "./parse.ts";
import { adjacencyKey, edgesKey, isCollection, nodesKey, type Parts, partsOf, take } from "./parts.ts";

const startKey = /^(start|source|initial)(_?(node|state))?$/i;
const goalKey = /^(goal|target|end)(_?(node|state))?$/i;

/** What an export carries besides the graph. */
export function settingsOf(carried: Data | undefined, line: number): Partial<Scene> {
  if (carried === undefined) return {};
  try {
    const plain = JSON.parse(JSON.stringify(carried));
    const { graph: _, ...settings } = checkScene({ version: 1, ...plain, graph: { nodes: [] } });
    return settings;
  } catch (error) {
    throw errorAt(line, "dot-settings-damaged", { cause: causeOf(error) });
  }
}

/** Tables beside the graph that give its nodes an h or a position. */
function* addTables(graph: Collector, parts: Parts): Work {
  for (const [key, table] of parts) {
    const isH = hKey.test(key);
    if (!isFields(table) || !(isH || positionKey.test(key))) continue;
    const [names, line] = [keysOf(table), lineOf(table)];
    if (!names.every((name) => graph.builder.has(name) && !(isH && isFields(table[name])))) continue;
    parts.delete(key);
    yield* eachOf(names, (name) => graph.describe(graph.node(name, line), key, table[name], line));
  }
}

export function* readDataGraph(nested: Nested, options: ReadOptions, text: string): Work<Parsed> {
  const parts = partsOf(nested.value, nested.isProgram);
  const line = lineOf(nested.value);
  const graph = new Collector(text);
  const { builder } = graph;

  const said = take(parts, /^directed$/, (value) => typeof value === "boolean") as boolean | undefined;
  const nodes = take(parts, nodesKey, isCollection) as Data[] | Fields | undefined;
  const listed = take(parts, edgesKey, isCollection);
  // Beside a list of nodes, NetworkX's `graph` holds the graph's own attributes.
  const byNode = listed
    ? undefined
    : take(
        parts,
        adjacencyKey,
        (value) => !nodes || (Array.isArray(value) ? value.length > 0 : isAdjacency(value)),
      );
  // Bare rows of numbers could be edges, neighbours or a matrix. Pasted by themselves, they are asked about.
  if (Array.isArray(byNode) && !nodes && byNode.flat().every(Number.isFinite))
    throw inputError("data-bare-rows");
  let edges = listed ?? byNode;
  if (!edges && nodes && isAdjacency(nodes)) edges = nodes;
  else if (nodes) yield* addNodes(graph, nodes, line);
  if (isFields(edges)) edges = pairedEdges(edges) ?? edges;

  const isByNode = !Array.isArray(edges) || (edges === byNode && nodes !== undefined);
  if (isFields(edges)) {
    if (!options.format && hTableOf(edges)) throw heuristicsAlone("list");
    yield* addAdjacency(graph, edges, options.format !== undefined);
  } else if (Array.isArray(edges) && !isByNode) yield* addEdges(graph, edges, line);
  else if (Array.isArray(edges) && edges.length === builder.nodes.length)
    yield* eachOf(edges, (neighbours, from) => addNeighbours(graph, from, neighbours, line));
  if (!graph.hasLinks && !isFields(edges) && !listed) throw inputError("data-without-map");
  yield* addTables(graph, parts);

  const [start, goal] = [startKey, goalKey].map((key) =>
    take(parts, key, (value) => builder.has(nameOf(value))),
  );
  const title = take(parts, /^title$/, (value) => typeof value === "string");
  const { wayfront, ...about } = (take(parts, /^graph$/, isFields) ?? {}) as Fields;
  // Parallel edges are always kept.
  parts.delete("multigraph");
  for (const [key, value] of [...parts, ...Object.entries(about)]) {
    if (!Array.isArray(value) || value.length > 0) graph.leftOut.add(key);
  }
  const parsed = yield* graph.finish(isByNode ? "unless-symmetric" : "if-both-ways", options, said);
  const scene = {
    ...settingsOf(wayfront, line),
    ...(title !== undefined && { title }),
    ...parsed.scene,
    ...(start !== undefined && { start: nameOf(start) }),
    ...(goal !== undefined && { goal: nameOf(goal) }),
  };
  return { ...parsed, scene: scene as Scene, format: isFields(edges) ? "list" : "node-link" };
}
