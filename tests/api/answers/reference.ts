// The textbook searches on a graph, written plainly and with no help from the product.
import fc from "fast-check";

/**
 * Ties go to the oldest entry, and neighbours are tried in the order of the nodes. Gives each step's node and lists,
 * and each node's working values.
 */
export function byHand({ graph, start, goal }, algorithm) {
  const h = Object.fromEntries(graph.nodes.map(({ id, h }) => [id, h ?? 0]));
  const joins = (edge, from, to) =>
    (edge.from === from && edge.to === to) || (!graph.directed && edge.from === to && edge.to === from);
  const costOf = (from, to) =>
    Math.min(...graph.edges.filter((edge) => joins(edge, from, to)).map(({ cost }) => cost));
  const g = { [start]: 0 };
  const key = { dijkstra: (id) => g[id], astar: (id) => g[id] + h[id], greedy: (id) => h[id] }[algorithm];
  const working = { [start]: [0] };
  let open = [start];
  let closed = [];
  const row = (taken) => ({
    taken,
    open: open.map((id) => (key ? `${id} ${key(id)}` : id)),
    closed: [...closed],
  });
  const rows = [row("")];
  while (open.length > 0 && closed.at(-1) !== goal) {
    const node = open.shift();
    closed.push(node);
    const added = [];
    for (const { id } of node === goal ? [] : graph.nodes) {
      const cost = g[node] + costOf(node, id);
      const isWanted =
        {
          bfs: !(id in g),
          dfs: !closed.includes(id),
          astar: cost < (g[id] ?? Infinity),
        }[algorithm] ??
        (cost < (g[id] ?? Infinity) && !closed.includes(id));
      if (cost === Infinity || id === node || !isWanted) continue;
      g[id] = cost;
      working[id] = [...(working[id] ?? []), cost];
      [open, closed] = [open, closed].map((list) => list.filter((other) => other !== id));
      added.push(id);
    }
    open = algorithm === "dfs" ? [...added, ...open] : [...open, ...added];
    if (key) open.sort((a, b) => key(a) - key(b));
    rows.push(row(node));
    if (node === goal) break;
  }
  return { rows, working, order: rows.slice(1).map(({ taken }) => taken) };
}

const ids = [..."SABCDEFG"];
const id = fc.constantFrom(...ids);

/** Their h is arbitrary, so A* reopens nodes. */
export const graphs = fc
  .sample(
    fc.record({
      directed: fc.boolean(),
      hs: fc.array(fc.nat(14), { minLength: 7, maxLength: 7 }),
      edges: fc.array(fc.record({ from: id, to: id, cost: fc.nat(9) }), { minLength: 10, maxLength: 22 }),
    }),
    { seed: 15, numRuns: 60, unbiased: true },
  )
  .map(({ directed, hs, edges }) => ({
    version: 1,
    graph: { directed, nodes: ids.map((id, at) => ({ id, h: hs[at] ?? 0, x: at % 3, y: at >> 1 })), edges },
    start: "S",
    goal: "G",
  }));
