// DOT's statements, with defaults and subgraphs resolved. Unlike the parsers on npm, it keeps ids as
// they are written (`007` is not `7`), knows each statement's line and bounds its nesting.
import { limits } from "../limits.ts";
import { DotTokens, skipBlanks } from "./dot-tokens.ts";
import { checkCount, GraphBuilder } from "./graph-builder.ts";
import { errorAt } from "./parsed.ts";

const used = ["label", "xlabel", "cost", "weight", "len", "dir", "pos", "h", "drawnat", "wayfront"] as const;
export type Attributes = Partial<Record<(typeof used)[number], string>> & { line: number };

export interface DotEdge {
  from: number;
  to: number;
  attributes: Attributes;
}

interface Scope {
  node: Attributes;
  edge: Attributes;
  depth: number;
  /** A subgraph's nodes. */
  members?: Set<number>;
}

export function looksLikeDot(text: string): boolean {
  const start = skipBlanks(text, 0);
  return /^(strict\s+)?(di)?graph\b\s*("[^"]*"|[^\s{="]+)?\s*(\{|\/[/*])/i.test(
    text.slice(start, start + 1000),
  );
}

export class DotFile {
  /** Has the nodes. The edges are added once their costs are known. */
  readonly builder = new GraphBuilder();
  readonly nodeAttributes: Attributes[] = [];
  readonly edges: DotEdge[] = [];
  readonly attributes: Attributes = { line: 1 };
  readonly directed: boolean;
  readonly #tokens: DotTokens;
  /** A strict graph has one edge for each pair. */
  readonly #edgesByPair: Map<number, DotEdge> | undefined;
  #edgeCount = 0;

  constructor(text: string) {
    const tokens = new DotTokens(text);
    this.#tokens = tokens;
    if (tokens.take("strict")) this.#edgesByPair = new Map();
    this.directed = tokens.take("digraph");
    if (!this.directed) tokens.expect("graph");
    if (tokens.kind === "id") tokens.id();
    this.#block({ node: { line: 1 }, edge: { line: 1 }, depth: 0 });
    tokens.take(";");
    if (tokens.kind !== "end") tokens.refuse("end");
  }

  #block(scope: Scope): void {
    const tokens = this.#tokens;
    if (scope.depth > limits.dotNesting)
      throw errorAt(tokens.line, "dot-too-deep", { limit: limits.dotNesting });
    tokens.expect("{");
    while (!tokens.take("}")) {
      if (tokens.kind === "end") tokens.refuse("}");
      if (!tokens.take(";")) this.#statement(scope);
    }
  }

  #statement(scope: Scope): void {
    const tokens = this.#tokens;
    const { line } = tokens;
    const ofGraph = scope.depth === 0 ? this.attributes : { line };
    if (tokens.take("node")) scope.node = this.#attributeLists({ ...scope.node });
    else if (tokens.take("edge")) scope.edge = this.#attributeLists({ ...scope.edge });
    else if (tokens.take("graph")) this.#attributeLists(ofGraph);
    else {
      const id = tokens.kind === "id" ? tokens.id() : undefined;
      if (id !== undefined && tokens.take("=")) this.#assign(ofGraph, id);
      else this.#nodesOrEdges(scope, line, id);
    }
  }

  #nodesOrEdges(scope: Scope, line: number, firstId: string | undefined): void {
    const tokens = this.#tokens;
    const chain = [this.#operand(scope, line, firstId)];
    const [arrow, otherArrow] = this.directed ? (["->", "--"] as const) : (["--", "->"] as const);
    while (tokens.take(arrow)) checkCount(chain.push(this.#operand(scope, tokens.line)) - 1, "edges", line);
    if (tokens.kind === otherArrow) tokens.refuse(arrow);
    const own = this.#attributeLists({ line });
    if (chain.length === 1) {
      if (firstId === undefined || Object.keys(own).length === 1) return;
      for (const node of chain[0]) this.nodeAttributes[node] = { ...this.nodeAttributes[node], ...own };
      return;
    }
    const attributes = Object.assign({}, scope.edge, own);
    for (let step = 1; step < chain.length; step++) {
      this.#edgeCount += chain[step - 1].length * chain[step].length;
      checkCount(this.#edgeCount, "edges", line);
      for (const from of chain[step - 1]) {
        for (const to of chain[step]) this.#addEdge({ from, to, attributes }, own);
      }
    }
  }

  #addEdge(edge: DotEdge, own: Attributes): void {
    const { from, to } = edge;
    const pair = this.directed || from < to ? from * limits.graphNodes + to : to * limits.graphNodes + from;
    const earlier = this.#edgesByPair?.get(pair);
    if (earlier) earlier.attributes = { ...earlier.attributes, ...own };
    else {
      this.edges.push(edge);
      this.#edgesByPair?.set(pair, edge);
    }
  }

  /** The nodes at one end of an edge: a subgraph's, or a list of them. */
  #operand(scope: Scope, line: number, firstId?: string): number[] {
    const tokens = this.#tokens;
    let nodes: number[] = [];
    if (firstId === undefined && (tokens.kind === "subgraph" || tokens.kind === "{")) {
      if (tokens.take("subgraph") && tokens.kind !== "{") tokens.id();
      const members = new Set<number>();
      this.#block({ ...scope, depth: scope.depth + 1, members });
      nodes = [...members];
    } else {
      for (let id = firstId ?? tokens.id(); ; id = tokens.id()) {
        const node = this.builder.node(id, line);
        this.nodeAttributes[node] ??= scope.node;
        checkCount(nodes.push(node), "nodes", line);
        while (tokens.take(":")) tokens.id();
        if (!tokens.take(",") || tokens.kind !== "id") break;
      }
    }
    for (const node of nodes) scope.members?.add(node);
    return nodes;
  }

  #attributeLists(attributes: Attributes): Attributes {
    const tokens = this.#tokens;
    while (tokens.take("[")) {
      while (!tokens.take("]")) {
        if (tokens.kind !== "id") tokens.refuse("attribute");
        const key = tokens.id();
        if (tokens.take("=")) this.#assign(attributes, key);
        if (!tokens.take(",")) tokens.take(";");
      }
    }
    return attributes;
  }

  #assign(attributes: Attributes, key: string): void {
    const { line } = this.#tokens;
    const value = this.#tokens.id();
    const name = used[used.indexOf(key.toLowerCase() as (typeof used)[number])];
    if (!name) return;
    attributes[name] = value;
    attributes.line = line;
  }
}
