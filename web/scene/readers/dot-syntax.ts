// DOT's statements, with defaults and subgraphs resolved. Unlike the parsers on npm, it keeps ids as
// they are written (`007` is not `7`), knows each statement's line and bounds its nesting.
import { limits } from "../limits.ts";
import { DotTokens, skipBlanks } from "./dot-tokens.ts";
import { withoutEntities } from "./entities.ts";
import { checkCount, GraphBuilder } from "./graph-builder.ts";
import { errorAt } from "./parsed.ts";

const used = [
  "label",
  "xlabel",
  "cost",
  "weight",
  "len",
  "length",
  "headlabel",
  "taillabel",
  "key",
  "style",
  "dir",
  "pos",
  "h",
  "drawnat",
  "wayfront",
] as const;
export type Attributes = Partial<Record<(typeof used)[number], string>> & { line: number };

export interface DotEdge {
  from: number;
  to: number;
  attributes: Attributes;
}

type Defaults = Record<"node" | "edge", Attributes>;

/** A subgraph that is opened again still has its nodes, its own defaults and its subgraphs. */
interface Subgraph {
  members: Set<number>;
  own: Partial<Defaults>;
  named: Map<string, Subgraph>;
}

const newSubgraph = (): Subgraph => ({ members: new Set(), own: {}, named: new Map() });

interface Scope extends Defaults {
  subgraph: Subgraph;
  /** The subgraphs that are open. */
  path: Subgraph[];
}

const sizeOf = (nodes: number[] | Set<number>): number => (Array.isArray(nodes) ? nodes.length : nodes.size);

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
  readonly #isStrict: boolean;
  /** A strict graph has one edge for each pair, and any graph has one for each pair and `key`. */
  readonly #namedEdges = new Map<number | string, DotEdge>();
  #edgeCount = 0;

  constructor(text: string) {
    const tokens = new DotTokens(text);
    this.#tokens = tokens;
    this.#isStrict = tokens.take("strict");
    this.directed = tokens.take("digraph");
    if (!this.directed) tokens.expect("graph");
    if (tokens.kind === "id") tokens.id();
    this.#block({ node: { line: 1 }, edge: { line: 1 }, subgraph: newSubgraph(), path: [] });
    tokens.take(";");
    if (tokens.kind !== "end") tokens.refuse("end");
  }

  #block(scope: Scope): void {
    const tokens = this.#tokens;
    if (scope.path.length > limits.dotNesting)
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
    const ofGraph = scope.path.length === 0 ? this.attributes : { line };
    const { kind } = tokens;
    if (kind === "node" || kind === "edge") {
      tokens.take(kind);
      // Graphviz takes no default for `key`.
      const { key: _, ...given } = this.#attributeLists({ line });
      scope[kind] = { ...scope[kind], ...given };
      scope.subgraph.own[kind] = { ...scope.subgraph.own[kind], ...given };
    } else if (tokens.take("graph")) this.#attributeLists(ofGraph);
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
      this.#edgeCount += sizeOf(chain[step - 1]) * sizeOf(chain[step]);
      if (sizeOf(chain[step]) === 0) continue;
      checkCount(this.#edgeCount, "edges", line);
      for (const from of chain[step - 1]) {
        for (const to of chain[step]) this.#addEdge({ from, to, attributes }, own);
      }
    }
  }

  #addEdge(edge: DotEdge, own: Attributes): void {
    const { from, to } = edge;
    const pair = this.directed || from < to ? from * limits.graphNodes + to : to * limits.graphNodes + from;
    const name = this.#isStrict ? pair : own.key === undefined ? undefined : `${pair} ${own.key}`;
    const earlier = name === undefined ? undefined : this.#namedEdges.get(name);
    if (!earlier) {
      this.edges.push(edge);
      if (name !== undefined) this.#namedEdges.set(name, edge);
    } else if (own.key === undefined || own.key === earlier.attributes.key) {
      earlier.attributes = { ...earlier.attributes, ...own };
    }
  }

  /** The nodes at one end of an edge: a subgraph's, or a list of them. */
  #operand(scope: Scope, line: number, firstId?: string): number[] | Set<number> {
    const tokens = this.#tokens;
    if (firstId === undefined && (tokens.kind === "subgraph" || tokens.kind === "{"))
      return this.#subgraph(scope);
    const nodes: number[] = [];
    for (let id = firstId ?? tokens.id(); ; id = tokens.id()) {
      const node = this.builder.node(id, line);
      this.nodeAttributes[node] ??= scope.node;
      checkCount(nodes.push(node), "nodes", line);
      for (const { members } of scope.path) members.add(node);
      while (tokens.take(":")) tokens.id();
      if (!tokens.take(",") || tokens.kind !== "id") return nodes;
    }
  }

  #subgraph({ node, edge, path, subgraph: { named } }: Scope): Set<number> {
    const tokens = this.#tokens;
    const name = tokens.take("subgraph") && tokens.kind !== "{" ? tokens.id() : undefined;
    const subgraph = (name === undefined ? undefined : named.get(name)) ?? newSubgraph();
    if (name !== undefined) named.set(name, subgraph);
    const { own, members } = subgraph;
    this.#block({
      node: { ...node, ...own.node },
      edge: { ...edge, ...own.edge },
      subgraph,
      path: [...path, subgraph],
    });
    return members;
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
    attributes[name] = name.endsWith("label") ? withoutEntities(value) : value;
    attributes.line = line;
  }
}
