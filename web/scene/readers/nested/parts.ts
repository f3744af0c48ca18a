// Nested data as named parts, whether it names them, wraps them or is a single part.
import { inputError } from "../../input-error.ts";
import { isAdjacency } from "./adjacency.ts";
import { hKey } from "./collector.ts";
import { type Data, type Fields, isFields, keysOf } from "./data.ts";
import { isEdgeRecord } from "./node-link.ts";

/** Those that have not been read yet. */
export type Parts = Map<string, Data>;

export const nodesKey = /^(nodes|vertices|cities)$/i;
export const edgesKey = /^(edges|links|arcs|roads|connections)$/i;
export const adjacencyKey = /^(graph|adj(acency)?(_?list)?|neighbou?rs)$/i;

export const isCollection = (value: Data): boolean => typeof value === "object" && value !== null;

export function take(parts: Parts, name: RegExp, fits: (value: Data) => boolean): Data | undefined {
  for (const [key, value] of parts) if (name.test(key) && fits(value) && parts.delete(key)) return value;
  return undefined;
}

function hasLists(value: Data): boolean {
  const isList = (key: string) =>
    (nodesKey.test(key) || edgesKey.test(key)) && isCollection((value as Fields)[key]);
  return isFields(value) && keysOf(value).some(isList);
}

export function partsOf(value: Data, isProgram = false): Parts {
  // Cytoscape may list nodes and edges together.
  if (Array.isArray(value)) {
    const edges = value.filter(isEdgeRecord);
    const parts = new Map([["nodes", value.filter((item) => !isEdgeRecord(item))]]);
    return edges.length > 0 ? parts.set("edges", edges) : parts;
  }
  if (!isFields(value)) throw inputError("data-without-map");
  const keys = keysOf(value);
  const besides = (key?: string) =>
    keys.filter((other) => other !== key).map((other) => [other, value[other]] as const);
  if (hasLists(value)) return new Map(besides());
  const wraps = (key: string) =>
    key === "elements" ||
    (hasLists(value[key]) && (isProgram || key === "graph" || /^(data|network|map)$/.test(key)));
  const wrapper = keys.find(wraps);
  if (wrapper !== undefined) return new Map([...besides(wrapper), ...partsOf(value[wrapper])]);

  const mayWrap = isProgram || !isAdjacency(value);
  const key =
    keys.find((name) => adjacencyKey.test(name) && isCollection(value[name])) ??
    keys.find((name) => mayWrap && isAdjacency(value[name])) ??
    keys.find((name) => isProgram && isFields(value[name]) && !hKey.test(name));
  return new Map(key === undefined ? [["graph", value]] : [...besides(key), ["graph", value[key]]]);
}
