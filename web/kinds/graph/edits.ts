// Edits of a graph. Nodes and edges are named by their index in the scene.

import type { Point } from "../../canvas/frame.ts";
import type { Amount } from "../../errors/edits.ts";
import { mapEnds } from "../../scene/ends.ts";
import { inputError } from "../../scene/input-error.ts";
import { limits } from "../../scene/limits.ts";
import type { Graph, GraphEdge, GraphNode, GraphScene } from "../../scene/types.ts";
import { geometryOf } from "./layout/geometry.ts";

export function blankGraph(): GraphScene {
  const nodes = [
    { id: "S", x: 0, y: 0 },
    { id: "G", x: 400, y: 0 },
  ];
  return { version: 1, graph: { directed: false, nodes, edges: [] }, start: "S", goal: "G" };
}

/** The nodes with their automatic positions written down, so that an edit does not rearrange the drawing. */
function settledNodes(graph: Graph): readonly GraphNode[] {
  const isPlaced = (node: GraphNode): boolean => node.x !== undefined || node.drawnAt !== undefined;
  if (graph.nodes.every(isPlaced)) return graph.nodes;
  const { xs, ys } = geometryOf(graph);
  return graph.nodes.map((node, index) =>
    isPlaced(node) ? node : { ...node, drawnAt: [xs[index], ys[index]] },
  );
}

function changed(scene: GraphScene, change: (graph: Graph) => Partial<Graph>): GraphScene {
  const graph = { ...scene.graph, nodes: settledNodes(scene.graph) };
  return { ...scene, graph: { ...graph, ...change(graph) } };
}

/** Keeps three digits of the usual gap between nodes, so that links stay short. Adding 0 turns -0 into 0. */
function rounded(graph: Graph, [x, y]: Point): Point {
  const digits = 2 - Math.floor(Math.log10(geometryOf(graph).spacing));
  const round = (value: number): number =>
    digits > 0 ? Number(value.toFixed(digits)) + 0 : Math.round(value / 10 ** -digits) * 10 ** -digits + 0;
  return [round(x), round(y)];
}

/** The first of A to Z that is free, or else a number. A graph of numbered nodes goes on counting. */
function freeName({ nodes }: Graph): string {
  const used = new Set(nodes.map(({ id }) => id));
  const isNumbered = nodes.length > 0 && nodes.every(({ id }) => /^\d+$/.test(id));
  const letter = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].find((name) => !used.has(name));
  if (letter && !isNumbered) return letter;
  let number = 1;
  while (used.has(String(number))) number++;
  return String(number);
}

function checkRoom(count: number, limit: number, things: "nodes" | "edges"): void {
  if (count >= limit) throw inputError("graph-full", { limit, things });
}

/** Last, or before a last node G, so that tables and neighbours run S, A, B, G as in a textbook. */
export function newNodeIndex({ graph: { nodes }, goal }: GraphScene): number {
  return nodes.length - Number(goal === "G" && nodes.at(-1)?.id === goal);
}

/** The new node gets a real position only if all others have one. */
export function addNode(scene: GraphScene, point: Point): GraphScene {
  checkRoom(scene.graph.nodes.length, limits.graphNodes, "nodes");
  const [x, y] = rounded(scene.graph, point);
  const id = freeName(scene.graph);
  const isMeasured = scene.graph.nodes.every((node) => node.x !== undefined);
  return changed(scene, ({ nodes }) => ({
    nodes: nodes.toSpliced(newNodeIndex(scene), 0, isMeasured ? { id, x, y } : { id, drawnAt: [x, y] }),
  }));
}

export function moveNode(scene: GraphScene, index: number, point: Point): GraphScene {
  const [x, y] = rounded(scene.graph, point);
  const { xs, ys } = geometryOf(scene.graph);
  if (xs[index] === x && ys[index] === y) return scene;
  const position = scene.graph.nodes[index].x === undefined ? { drawnAt: [x, y] as const } : { x, y };
  return changed(scene, ({ nodes }) => ({ nodes: nodes.with(index, { ...nodes[index], ...position }) }));
}

export function renameNode(scene: GraphScene, index: number, name: string): GraphScene {
  const old = scene.graph.nodes[index].id;
  const id = name.trim();
  if (name === old || id === old) return scene;
  if (id === "") throw inputError("name-empty");
  if (scene.graph.nodes.some((node) => node.id === id)) {
    throw inputError("name-taken", { node: id });
  }
  const renamed = (end: string): string => (end === old ? id : end);
  const next = changed(scene, ({ nodes, edges }) => ({
    nodes: nodes.with(index, { ...nodes[index], id }),
    edges: edges.map((edge) =>
      edge.from === old || edge.to === old
        ? { ...edge, from: renamed(edge.from), to: renamed(edge.to) }
        : edge,
    ),
  }));
  return mapEnds(next, (end) => renamed(end as string));
}

/** `undefined` removes the node's h. */
export function setEstimate(scene: GraphScene, index: number, h: number | undefined): GraphScene {
  if (scene.graph.nodes[index].h === h) return scene;
  return changed(scene, ({ nodes }) => {
    const { h: _, ...node } = nodes[index];
    return { nodes: nodes.with(index, h === undefined ? node : { ...node, h }) };
  });
}

/** Its edges go with it, and so does an end that was on it. */
export function removeNode(scene: GraphScene, index: number): GraphScene {
  const { id } = scene.graph.nodes[index];
  const next = changed(scene, ({ nodes, edges }) => ({
    nodes: nodes.toSpliced(index, 1),
    edges: edges.filter(({ from, to }) => from !== id && to !== id),
  }));
  return mapEnds(next, (end) => (end === id ? undefined : end));
}

/** The new edge is the last. */
export function addEdge(scene: GraphScene, edge: GraphEdge): GraphScene {
  checkRoom(scene.graph.edges.length, limits.graphEdges, "edges");
  return changed(scene, ({ edges }) => ({ edges: [...edges, edge] }));
}

export function removeEdge(scene: GraphScene, index: number): GraphScene {
  return changed(scene, ({ edges }) => ({ edges: edges.toSpliced(index, 1) }));
}

export function reverseEdge(scene: GraphScene, index: number): GraphScene {
  const edge = scene.graph.edges[index];
  if (!scene.graph.directed) throw inputError("graph-undirected");
  if (edge.from === edge.to) return scene;
  return changed(scene, ({ edges }) => ({
    edges: edges.with(index, { ...edge, from: edge.to, to: edge.from }),
  }));
}

export function setEdgeCost(scene: GraphScene, index: number, cost: number): GraphScene {
  if ((scene.graph.edges[index].cost ?? 1) === cost) return scene;
  return changed(scene, ({ edges }) => ({ edges: edges.with(index, { ...edges[index], cost }) }));
}

/** Sets one entry of the adjacency matrix: parallel edges become one, and `null` leaves none. */
export function setCostBetween(scene: GraphScene, from: string, to: string, cost: number | null): GraphScene {
  const { directed, edges } = scene.graph;
  const joins = (edge: GraphEdge): boolean =>
    (edge.from === from && edge.to === to) || (!directed && edge.from === to && edge.to === from);
  const first = edges.findIndex(joins);
  if (first < 0) return cost === null ? scene : addEdge(scene, { from, to, cost });
  const kept = edges.filter((edge, index) => !joins(edge) || (index === first && cost !== null));
  const single = kept.length === edges.length ? scene : changed(scene, () => ({ edges: kept }));
  return cost === null ? single : setEdgeCost(single, first, cost);
}

/** Each edge keeps its `from` and `to`, so switching twice changes nothing. */
export function setDirected(scene: GraphScene, directed: boolean): GraphScene {
  return Boolean(scene.graph.directed) === directed
    ? scene
    : { ...scene, graph: { ...scene.graph, directed } };
}

/** Reads a typed cost or h. A decimal comma is taken unless it could be one of thousands. */
export function parseCost(text: string, of: Amount = "cost"): number {
  const plain = text.trim().replace("−", "-");
  if (/^-?[1-9]\d{0,2},\d{3}$/.test(plain)) {
    throw inputError("amount-unclear", { found: plain });
  }
  const value = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i.test(plain)
    ? Number(plain.replace(",", "."))
    : NaN;
  if (Number.isNaN(value)) throw inputError("amount-not-number", { of, found: text });
  if (value < 0 && of === "h") throw inputError("amount-negative", { of });
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) throw inputError("amount-too-large", { of });
  return value || 0; // Never -0.
}
