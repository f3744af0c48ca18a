// The `search` functions of the C++ programs that several algorithms share.

import type { Plan } from "../../engine/contract.ts";
import { kindOf } from "../../kinds/index.ts";
import type { Scene } from "../../scene/types.ts";
import type { Column } from "../description.ts";
import { type BestFirst, code, goalTest } from "../listing.ts";

export const parents = `vector<int> parent(N, -1);

Path path_to(int n) {
  Path path;
  for (; n != -1; n = parent[n]) path.insert(path.begin(), n);
  return path;
}
`;

/** The frontier's entry, ordered by its key, the tie rule and its arrival. */
export function entry(plan: Plan, scene: Scene, more = ""): string {
  const name = kindOf(scene).hasNames ? "NAMES[node]" : "node";
  const ties = { deepest: "-g, arrival", oldest: "arrival", newest: "-arrival", name: `${name}, arrival` }[
    plan.ties
  ];
  return `struct Entry {
  double key, g;
  int node, arrival;${more}
  auto order() const { return make_tuple(key, ${ties}); }
  // priority_queue gives its greatest entry first, so the comparison is reversed.
  bool operator<(const Entry& other) const { return order() > other.order(); }
};
`;
}

function keyFunction(key: string): string {
  const [route, m] = [key.includes("route") ? " route" : "", key.includes("(m") ? " m" : ""];
  return `double key_of(int${m}, double${route}) { return ${key}; }\n`;
}

export function bestFirstSearch(
  plan: Plan,
  scene: Scene,
  { key, helpers, neverImproves, successors = "neighbours", via }: BestFirst,
): string {
  if (plan.tree) return treeSearch(plan, scene, key);
  const closes = !plan.reopen && !neverImproves;
  const from = via ? "p" : "n";
  return code(
    parents,
    helpers ?? false,
    entry(plan, scene),
    keyFunction(key),
    `Path search() {
  vector<double> g(N, INF);`,
    closes && "  vector<bool> expanded(N);",
    `  priority_queue<Entry> frontier;
  int arrivals = 0;
  g[START] = 0;
  frontier.push({key_of(START, 0), 0, START, arrivals++});`,
    goalTest(plan, "generate", "  if (is_goal(START)) return {START};"),
    `  while (!frontier.empty()) {
    Entry top = frontier.top();
    frontier.pop();
    int n = top.node;
    if (top.g > g[n]) continue; // Stale: a cheaper entry has replaced it.`,
    goalTest(plan, "expand", "    if (is_goal(n)) return path_to(n);"),
    closes && "    expanded[n] = true;",
    `    for (int m : ${successors}(n)) {`,
    !!via && `      int p = ${via};`,
    `      double route = g[${from}] + cost(${from}, m);
      if (route < g[m]${closes ? " && !expanded[m]" : ""}) {
        g[m] = route;
        parent[m] = ${from};
        frontier.push({key_of(m, route), route, m, arrivals++});`,
    goalTest(plan, "generate", "        if (is_goal(m)) return path_to(m);"),
    `      }
    }
  }
  return {};
}`,
  );
}

/** `key` may also use the `path` to `m`. */
export function treeSearch(plan: Plan, scene: Scene, key: string): string {
  return code(
    entry(plan, scene, "\n  Path path;"),
    `Path search() {
  priority_queue<Entry> frontier;
  int arrivals = 0;
  frontier.push({0, 0, START, arrivals++, {START}});`,
    goalTest(plan, "generate", "  if (is_goal(START)) return {START};"),
    `  while (!frontier.empty()) {
    Entry top = frontier.top();
    frontier.pop();`,
    goalTest(plan, "expand", "    if (is_goal(top.node)) return top.path;"),
    plan.depthLimit !== null &&
      `    if (top.path.size() > ${plan.depthLimit}) continue; // It is at the limit.`,
    `    for (int m : neighbours(top.node)) {
      if (contains(top.path, m)) continue;
      Path path = top.path;
      path.push_back(m);
      double route = top.g + cost(top.node, m);
      frontier.push({${key}, route, m, arrivals++, path});`,
    goalTest(plan, "generate", "      if (is_goal(m)) return path;"),
    `    }
  }
  return {};
}`,
  );
}

/** `key` may use the `side`, which is 1 for the half that starts at the goals. */
export function bidirectionalSearch(plan: Plan, scene: Scene, key: string, { heading }: Column): string {
  const { hasOneWayMoves } = kindOf(scene);
  const countsMoves = heading === "moves";
  const [queue, first] = countsMoves ? ["queue", "front"] : ["priority_queue", "top"];
  const unseen = heading === "f" ? "max(lowest(0), lowest(1))" : "lowest(0) + lowest(1)";
  return code(
    countsMoves ? "struct Entry { double key, g; int node, arrival; };\n" : entry(plan, scene),
    hasOneWayMoves &&
      `vector<int> predecessors(int n) {
  vector<int> found;
  for (int m = 0; m < N; m++)
    if (cost(m, n) < INF) found.push_back(m);
  return found;
}
`,
    `// Side 0 searches from the start, and side 1 back from the goals.
Path search() {
  vector<vector<double>> g(2, vector<double>(N, INF));
  vector<vector<int>> parent(2, vector<int>(N, -1));
  ${queue}<Entry> frontier[2];
  double best = INF;
  int meeting = -1, arrivals = 0;
  auto offer = [&](int side, int from, int m, double route) {
    if (route >= g[side][m]) return;
    g[side][m] = route;
    parent[side][m] = from;
    frontier[side].push({${key}, route, m, arrivals++});
    if (g[0][m] + g[1][m] < best) best = g[0][m] + g[1][m], meeting = m;
  };
  auto lowest = [&](int side) { // Drops stale entries on the way.
    auto& waiting = frontier[side];
    while (!waiting.empty() && waiting.${first}().g > g[side][waiting.${first}().node]) waiting.pop();
    return waiting.empty() ? INF : waiting.${first}().key;
  };
  offer(0, -1, START, 0);
  for (int goal : GOALS) offer(1, -1, goal, 0);
  // The first meeting need not be the best, so go on until no other can beat it.
  for (int side = 0; ${unseen} < best; side = 1 - side) {
    int n = frontier[side].${first}().node;
    frontier[side].pop();
    for (int m : ${hasOneWayMoves ? "side ? predecessors(n) : " : ""}neighbours(n))
      offer(side, n, m, g[side][n] + ${countsMoves ? "1" : "(side ? cost(m, n) : cost(n, m))"});
  }
  if (meeting == -1) return {};
  Path path;
  for (int n = meeting; n != -1; n = parent[0][n]) path.insert(path.begin(), n);
  for (int n = parent[1][meeting]; n != -1; n = parent[1][n]) path.push_back(n);
  return path;
}`,
  );
}
