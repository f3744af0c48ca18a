// Collects a graph from nested data, and the name of every key that it has no use for.
import { eachOf, type Work } from "../../../jobs/work.ts";
import { choiceError, type InputError, inputError } from "../../input-error.ts";
import type { ReadChoice, ReadOptions } from "../../reading.ts";
import { counted, quote } from "../../wording.ts";
import { checkCount, GraphBuilder, lookalikes } from "../graph-builder.ts";
import { heuristicOf, missingHeuristics } from "../heuristics.ts";
import { isNoEdge, isNumber, numberReader } from "../numbers.ts";
import { errorAt, type Parsed } from "../parsed.ts";
import { type Data, type Fields, isFields, nameOf } from "./data.ts";

/** The likeliest first. */
const costKeys = [/^cost$/i, /^weight$/i, /^(length|dist(ance)?|km|miles|w)$/i];
export const hKey = /^(h|h_?(n|values?|table)|heuristics?\w*|estimates?)$/i;
export const positionKey = /^(pos(itions?)?|coord(inate)?s?|locations?)$/i;
const oneWayKey = /^(directed|one_?way|arrows)$/i;
const twoWayKey = /^(undirected|bidirectional|two_?way)$/i;

export function keyLike(fields: Fields, pattern: RegExp): string | undefined {
  for (const key in fields) if (pattern.test(key)) return key;
  return undefined;
}

export function costChoice(key: string): ReadChoice {
  return {
    label: key === "none" ? "Every edge costs 1" : `Take the costs from ${quote(key)}`,
    options: { costKey: key },
  };
}

export function askForCost(keys: string[]): InputError {
  return choiceError({}, [...keys, "none"].map(costChoice), "unclear-cost-key", { keys });
}

const isNumeric = (value: Data | undefined): boolean =>
  typeof value === "number" || (typeof value === "string" && isNumber(value));

interface Link {
  from: number;
  to: number;
  /** Its cost, or its attributes. */
  about: Data | undefined;
  line: number;
}

export class Collector {
  readonly builder = new GraphBuilder();
  readonly leftOut = new Set<string>();
  readonly remarks: string[] = [];
  readonly warnings: string[] = [];
  readonly #links: Link[] = [];
  /** Each attribute of the edges, and whether it is ever a number. */
  readonly #edgeKeys = new Map<string, boolean>();
  readonly #number;

  constructor(text: string) {
    this.#number = numberReader(text, ",");
  }

  get hasLinks(): boolean {
    return this.#links.length > 0;
  }

  node(name: Data | undefined, line: number): number {
    if (name === null || isFields(name)) throw errorAt(line, "data-not-a-node", { found: name });
    return this.builder.node(nameOf(name ?? ""), line);
  }

  /** `used` are the attributes that gave its ends. */
  link(from: number, to: number, about: Data | undefined, line: number, ...used: unknown[]): void {
    checkCount(this.#links.push({ from, to, about, line }), "edges", line);
    if (!isFields(about)) return;
    for (const key in about) {
      if (!used.includes(key) && !this.#edgeKeys.get(key)) this.#edgeKeys.set(key, isNumeric(about[key]));
    }
  }

  /** Takes one attribute of a node, if it is its h or its position. */
  describe(index: number, key: string, value: Data, line: number): void {
    const node = this.builder.nodes[index];
    const [x, y] = isFields(value)
      ? [value.x, value.y]
      : Array.isArray(value) && value.length === 2
        ? value
        : [];
    const isPoint = typeof x === "number" && typeof y === "number";
    if (hKey.test(key) && value !== null) node.h = heuristicOf(node.id, nameOf(value), line, this.#number);
    else if (isPoint && key === "drawnAt") node.drawnAt = [x, y];
    // A pair is Python's, where y points up. With x and y named, it is a screen's.
    else if (isPoint && positionKey.test(key)) [node.x, node.y] = [x, isFields(value) ? y : 0 - y];
    else this.leftOut.add(key);
  }

  describeAll(index: number, fields: Fields, line: number, ...used: unknown[]): void {
    if (typeof fields.x === "number" && typeof fields.y === "number") {
      this.describe(index, "pos", fields, line);
      used.push("x", "y");
    }
    for (const key in fields) if (!used.includes(key)) this.describe(index, key, fields[key], line);
  }

  #costKey(given: string | undefined): { key?: string; others: string[] } {
    const all = [...this.#edgeKeys.keys()];
    const numeric = all.filter((key) => this.#edgeKeys.get(key) && !/^(id|key|index|SUID)$/.test(key));
    const key = given ?? costKeys.flatMap((usual) => all.filter((name) => usual.test(name)))[0];
    if (key === undefined ? numeric.length > 0 : key !== "none" && !all.includes(key))
      throw askForCost(numeric.slice(0, 8));
    const others = numeric.filter((other) => other !== key).slice(0, 8);
    return key === "none" || key === undefined ? { others } : { key, others };
  }

  /** `said` is the file's word on direction. `rule` settles it where neither that nor the caller does. */
  *finish(rule: Parameters<GraphBuilder["finish"]>[0], options: ReadOptions, said?: boolean): Work<Parsed> {
    const { builder, warnings, remarks, leftOut } = this;
    const { key, others } = this.#costKey(options.costKey);
    const edgeKeys = [...this.#edgeKeys.keys()];
    const wayKey = edgeKeys.find((name) => oneWayKey.test(name) || twoWayKey.test(name));
    const writtenCost = ({ about }: Link) => (isFields(about) ? key && about[key] : about) ?? undefined;
    const hasCosts = this.#links.some((link) => writtenCost(link) !== undefined);
    let [costless, endless] = [0, 0];

    yield* eachOf(this.#links, (link) => {
      const { from, to, about, line } = link;
      const written = writtenCost(link);
      let cost = typeof written === "number" ? written : undefined;
      if (written === undefined) {
        if (hasCosts && !isFields(about))
          throw errorAt(line, "cost-missing", { from: builder.nodes[from].id, to: builder.nodes[to].id });
        costless++;
      } else if (cost === undefined) {
        const found = nameOf(written).replace(/^\.inf$/i, "inf");
        if (isNoEdge(found)) return void endless++;
        cost = this.#number(found, line);
        if (cost === undefined) throw errorAt(line, "cost-not-number", { found, mayBeName: false });
      }
      builder.edge(from, to, cost, line);
      if (!wayKey || options.directed === false) return;
      const mark = isFields(about) ? about[wayKey] : undefined;
      const isMarked = /^(true|yes|1|to)$/i.test(nameOf(mark ?? null));
      const isOneWay = mark === undefined && said !== undefined ? said : isMarked === oneWayKey.test(wayKey);
      if (!isOneWay && from !== to) builder.edge(to, from, cost, line);
    });
    const { nodes, edges } = builder;
    if (nodes.length === 0 && said === undefined) throw inputError("data-without-map");

    if (key) remarks.push(`the costs are from ${quote(key)}`);
    if (wayKey) remarks.push(`${quote(wayKey)} says which edges go one way`);
    if (key && costless)
      warnings.push(`The cost is 1 for ${counted(costless, "edge")} with no ${quote(key)}.`);
    for (const name of edgeKeys) if (name !== key && name !== wayKey) leftOut.add(name);

    const directed = options.directed ?? (wayKey ? true : said);
    const ended = yield* builder.finish(rule, directed);
    // A file that says it is undirected lists each edge once, unless it goes node by node.
    const graph = said === false && rule === "if-both-ways" ? { ...ended.graph, edges } : ended.graph;
    return {
      scene: { version: 1, graph },
      warnings: [...warnings, ...missingHeuristics(nodes), ...lookalikes(nodes)],
      leftOut: [
        ...(endless ? [`${counted(endless, "edge")} with no finite cost`] : []),
        ...[...leftOut].map((name) => `the key ${quote(name)}`),
      ].map((what) => ({ what })),
      remarks: [...remarks, ...ended.remarks],
      alternatives: [...ended.alternatives, ...others.map(costChoice)],
    };
  }
}
