// A key for each node, with its neighbours: `{A: {B: 4}}`, `{A: [(B, 4)]}`, `{A: [{to: B, cost: 4}]}` and the like.
import { eachOf, type Work } from "../../../jobs/work.ts";
import { choiceError } from "../../input-error.ts";
import { isNumber } from "../numbers.ts";
import { errorAt } from "../parsed.ts";
import { type Collector, keyLike } from "./collector.ts";
import { type Data, type Fields, isFields, keysOf, lineOf, nameOf } from "./data.ts";

const neighboursKey = /^(neighbou?rs|adj(acent|acency)?|edges|links|connections|successors|children)$/i;
const targetKeys = [/^(to|target|dest(ination)?|neighbou?r|node|city|vertex)$/i, /^(id|name)$/i];
const attributeName = /^(weight|cost|distance|name|id|label|type|heuristic|lat(itude)?|lon(gitude)?|lng)$/i;

/** The key under which a node's own record lists its neighbours. */
export function neighboursIn(record: Fields): string | undefined {
  const key = keyLike(record, neighboursKey);
  return key !== undefined && typeof record[key] === "object" ? key : undefined;
}

/** Whether some of the keys are named again among the values, as a graph's nodes are. */
export function isAdjacency(value: Data): value is Fields {
  if (!isFields(value)) return false;
  const mentions = (inner: Data): boolean =>
    Array.isArray(inner)
      ? inner.some(mentions)
      : isFields(inner)
        ? keysOf(inner).some((key) => key in value || mentions(inner[key]))
        : typeof inner === "string" && inner in value;
  return Object.values(value).some((inner) => typeof inner === "object" && mentions(inner));
}

/** `(B, 4)` or `(4, B)`. A pair that is a node's name, as a cell is, has no cost. */
function pairOf(item: Data[], graph: Collector, line: number): [name: Data, about?: Data] {
  const { builder } = graph;
  const hasCellNames = builder.nodes[0].id.startsWith("(") && !item.some(Array.isArray);
  if (hasCellNames || item.length === 1) return [hasCellNames ? item : item[0]];
  if (item.length !== 2) throw errorAt(line, "data-not-a-neighbour", { found: item });
  const [first, second] = item;
  const isCostFirst = typeof first === "number" && !isFields(second) && !isNumber(nameOf(second));
  return isCostFirst && !builder.has(String(first)) ? [second, first] : [first, second];
}

export function addNeighbours(graph: Collector, from: number, value: Data, line: number): void {
  if (isFields(value)) {
    // Among costs, None means no edge. A set in YAML has nothing but None.
    const hasCosts = Object.values(value).some((about) => about !== null);
    for (const name of keysOf(value))
      graph.link(from, graph.node(name, line), value[name] ?? (hasCosts ? "inf" : undefined), line);
    return;
  }
  if (value === null || value === "") return;
  const isName = typeof value === "string" && (value.length === 1 || graph.builder.has(value));
  if (!Array.isArray(value) && !isName) throw errorAt(line, "data-not-a-neighbour", { found: value });
  for (const item of Array.isArray(value) ? value : [value]) {
    const at = lineOf(item, line);
    const key = isFields(item) && (keyLike(item, targetKeys[0]) ?? keyLike(item, targetKeys[1]));
    if (key) graph.link(from, graph.node(item[key], at), item, at, key);
    else if (isFields(item)) addNeighbours(graph, from, item, at);
    else {
      const [name, about] = Array.isArray(item) ? pairOf(item, graph, at) : [item];
      graph.link(from, graph.node(name, at), about, at);
    }
  }
}

/** Those of the neighbours with no key of their own that are more likely costs, positions or attributes. */
function oddNames(table: Fields, unlisted: string[]): string[] {
  const values = Object.values(table);
  const isMatrixRow = (row: Data) =>
    Array.isArray(row) && row.length === values.length && row.every(Number.isFinite);
  if (values.length > 2 && values.every(isMatrixRow)) return [...new Set(values.flat().map(nameOf))];
  const isPoint = unlisted.includes("x") && unlisted.includes("y") && !isAdjacency(table);
  const endsInNode = (item: Data) => Array.isArray(item) && nameOf(item[1]) in table;
  const isCostFirst =
    unlisted.length > 1 && values.every((list) => Array.isArray(list) && list.every(endsInNode));
  const hasNumbers = keysOf(table).some(isNumber);
  const hasCost = (id: string) => (/^(.{1,80}?)[ (:=][\d.]+\)?$/.exec(id)?.[1] ?? id) in table;
  return unlisted.filter(
    (id) =>
      isPoint || attributeName.test(id) || hasCost(id) || (isNumber(id) && (isCostFirst || !hasNumbers)),
  );
}

/** Unless the caller `insists`, names that look like numbers or attributes lead to a question. */
export function* addAdjacency(graph: Collector, table: Fields, insists: boolean): Work {
  const names = keysOf(table);
  const top = lineOf(table);
  yield* eachOf(names, (name) => graph.node(name, top));
  const listed = graph.builder.nodes.length;
  yield* eachOf(names, (name) => {
    const value = table[name];
    const [from, line] = [graph.node(name, top), lineOf(value, top)];
    const key = isFields(value) ? neighboursIn(value) : undefined;
    if (key === undefined || key in table) return addNeighbours(graph, from, value, line);
    graph.describeAll(from, value as Fields, line, key);
    addNeighbours(graph, from, (value as Fields)[key], line);
  });
  const isRowWithGap = (name: string) => {
    const row = table[name];
    return isFields(row) && row[name] === 0 && Object.values(row).filter((cost) => cost === 0).length > 1;
  };
  if (names.some(isRowWithGap))
    graph.warnings.push("Each 0 was read as an edge that costs nothing. If it means no edge, write None.");
  if (insists) return;
  const unlisted = graph.builder.nodes.slice(listed).map(({ id }) => id);
  const odd = oddNames(table, unlisted);
  if (odd.length === 0) return;
  const choice = { label: "They are nodes", options: { format: "list" } } as const;
  throw choiceError({}, [choice], "unclear-neighbours", { names: odd.slice(0, 4) });
}
