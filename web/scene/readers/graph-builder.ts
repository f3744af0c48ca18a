// Collects a file's nodes and edges within the limits, and finds out whether its edges come in pairs.
import { inRuns, type Work } from "../../jobs/work.ts";
import { limits } from "../limits.ts";
import type { ReadChoice } from "../reading.ts";
import type { Graph, GraphEdge, GraphNode } from "../types.ts";
import { quote } from "../wording.ts";
import { errorAt } from "./parsed.ts";

export function checkCount(count: number, things: "nodes" | "edges", line: number): void {
  const limit = things === "nodes" ? limits.graphNodes : limits.graphEdges;
  if (count > limit) throw errorAt(line, "graph-over-limit", { count, things, limit });
}

/** "Arad" and "ARAD." are two nodes, but most likely by a slip. Large files are made by programs, and do not slip. */
export function lookalikes(nodes: readonly GraphNode[]): string[] {
  const spellings = new Map<string, string>();
  for (const { id } of nodes.slice(0, 10_000)) {
    const key = id
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[\s.,]/g, "");
    const other = spellings.get(key);
    if (other && /\p{L}{2}/u.test(key))
      return [`${quote(other)} and ${quote(id)} look alike, but were read as two nodes.`];
    spellings.set(key, id);
  }
  return [];
}

/** A stable counting sort. */
function* sortedBy(items: Uint32Array, keyCount: number, keyOf: (item: number) => number): Work<Uint32Array> {
  const starts = new Uint32Array(keyCount + 1);
  yield* inRuns(items.length, (from, to) => {
    for (let at = from; at < to; at++) starts[keyOf(items[at]) + 1]++;
  });
  for (let key = 1; key < keyCount; key++) starts[key] += starts[key - 1];
  const sorted = new Uint32Array(items.length);
  yield* inRuns(items.length, (from, to) => {
    for (let at = from; at < to; at++) sorted[starts[keyOf(items[at])]++] = items[at];
  });
  return sorted;
}

export class GraphBuilder {
  readonly nodes: GraphNode[] = [];
  readonly edges: GraphEdge[] = [];
  readonly #indexes = new Map<string, number>();
  readonly #froms: number[] = [];
  readonly #tos: number[] = [];

  has(id: string): boolean {
    return this.#indexes.has(id);
  }

  /** The node's index. A new id is added. */
  node(id: string, line: number): number {
    let index = this.#indexes.get(id);
    if (index === undefined) {
      if (!id) throw errorAt(line, "name-missing");
      index = this.nodes.length;
      checkCount(index + 1, "nodes", line);
      this.#indexes.set(id, index);
      this.nodes.push({ id });
    }
    return index;
  }

  edge(fromIndex: number, toIndex: number, cost: number | undefined, line: number): void {
    const from = this.nodes[fromIndex].id;
    const to = this.nodes[toIndex].id;
    checkCount(this.edges.length + 1, "edges", line);
    this.edges.push(cost === undefined ? { from, to } : { from, to, cost });
    this.#froms.push(fromIndex);
    this.#tos.push(toIndex);
  }

  /** Pairs each edge with an earlier one that runs the other way at the same cost, in linear time. */
  *#pairUp(): Work<{ isReturn: Uint8Array; isSymmetric: boolean; hasBothWays: boolean }> {
    const [froms, tos] = [this.#froms, this.#tos];
    const low = (edge: number) => Math.min(froms[edge], tos[edge]);
    const high = (edge: number) => Math.max(froms[edge], tos[edge]);
    const all = new Uint32Array(froms.length).map((_, edge) => edge);
    const byEnds = yield* sortedBy(yield* sortedBy(all, this.nodes.length, high), this.nodes.length, low);

    const isReturn = new Uint8Array(froms.length);
    let unpaired = 0;
    let hasBothWays = false;
    for (let start = 0, end = 0, pairs = 1; start < byEnds.length; start = end, pairs++) {
      if (pairs % 8192 === 0) yield;
      const first = byEnds[start];
      while (end < byEnds.length && low(byEnds[end]) === low(first) && high(byEnds[end]) === high(first))
        end++;
      if (low(first) === high(first)) continue;
      unpaired += end - start;
      if (end - start === 1) continue;
      // For each cost: the unpaired edges that run as the first does, less those that run back.
      const balances = new Map<number | undefined, number>();
      for (let at = start; at < end; at++) {
        const edge = byEnds[at];
        const sign = froms[edge] === froms[first] ? 1 : -1;
        const balance = balances.get(this.edges[edge].cost) ?? 0;
        balances.set(this.edges[edge].cost, balance + sign);
        hasBothWays ||= sign < 0;
        if (balance * sign < 0) {
          isReturn[edge] = 1;
          unpaired -= 2;
        }
      }
    }
    return { isReturn, isSymmetric: unpaired === 0, hasBothWays };
  }

  /**
   * The graph, directed as the caller says or else by the format's rule.
   * Undirected, an edge that is listed from both of its ends counts once.
   */
  *finish(rule: "if-both-ways" | "unless-symmetric", said: boolean | undefined): Work<Directed> {
    const { isReturn, isSymmetric, hasBothWays } = yield* this.#pairUp();
    // An undirected negative edge is a negative cycle by itself, which nobody means.
    const isDownhill = () => this.edges.some(({ cost = 1 }) => cost < 0);
    const directed = said ?? (rule === "if-both-ways" ? hasBothWays || isDownhill() : !isSymmetric);
    const reasons = {
      "if-both-ways":
        directed && !hasBothWays
          ? "a cost is negative"
          : `${directed ? "some" : "no"} pair is listed in both directions`,
      "unless-symmetric": directed ? "it is not symmetric" : "it is symmetric",
    };
    const edges = directed || !hasBothWays ? this.edges : this.edges.filter((_, edge) => !isReturn[edge]);
    return {
      graph: { directed, nodes: this.nodes, edges },
      remarks: said === undefined ? [`${directed ? "directed" : "undirected"} because ${reasons[rule]}`] : [],
      alternatives: [
        { label: directed ? "Read as undirected" : "Read as directed", options: { directed: !directed } },
      ],
    };
  }
}

interface Directed {
  graph: Graph;
  remarks: string[];
  alternatives: ReadChoice[];
}
