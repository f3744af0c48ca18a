// Bellman-Ford and Floyd-Warshall in Python.
import type { Plan } from "../../engine/contract.ts";
import { isKind } from "../../kinds/index.ts";
import { code, type SearchWriter } from "../listing.ts";

function answer({ goals }: Plan, costs: string, parents: string): string {
  if (goals.length === 0) return `    return ${parents}`;
  return `    goal = min((n for n in nodes if n in GOALS), key=${costs}.get)
    return path_to(goal, ${parents}) if ${costs}[goal] < inf else None`;
}

export const bellmanFord: SearchWriter = (plan, scene) =>
  code(
    "def search():",
    isKind(scene, "grid")
      ? `    nodes = [(x, y) for y, row in enumerate(ROWS)
             for x in range(len(row)) if is_open(x, y)]`
      : "    nodes = list(EDGES)",
    `    edges = [(n, m) for n in nodes for m in neighbours(n)]
    g = {n: inf for n in nodes}
    g[START], parent = 0, {START: None}
    for _ in nodes:
        changed = False
        for n, m in edges:
            if g[n] + cost(n, m) < g[m]:
                g[m], parent[m] = g[n] + cost(n, m), n
                changed = True
        if not changed:
            break
    else:  # Even the last pass changed something.
        raise SystemExit("negative cycle")`,
    answer(plan, "g", "parent"),
  );

export const floyd: SearchWriter = (plan) =>
  code(
    `def search():
    nodes = list(EDGES)
    d = {i: {j: inf for j in nodes} for i in nodes}
    # The last but one node of each pair's path.
    parent = {i: {i: None} for i in nodes}
    for i in nodes:
        d[i][i] = 0
        for j in neighbours(i):
            if cost(i, j) < d[i][j]:
                d[i][j], parent[i][j] = cost(i, j), i
    for k in nodes:
        for i in nodes:
            for j in nodes:
                if d[i][k] + d[k][j] < d[i][j]:
                    d[i][j] = d[i][k] + d[k][j]
                    parent[i][j] = parent[k][j]
        if any(d[i][i] < 0 for i in nodes):
            raise SystemExit("negative cycle")
    # The tables hold every pair. This is the start's row.`,
    answer(plan, "d[START]", "parent[START]"),
  );
