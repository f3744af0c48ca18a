// Each algorithm's `search` in C++.
import type { Plan } from "../../engine/contract.ts";
import type { Algorithm } from "../../scene/types.ts";
import { f, g, moves } from "../columns.ts";
import { code, goalTest, type SearchWriter, weighted } from "../listing.ts";
import { bestFirstSearch, bidirectionalSearch, parents, treeSearch } from "./searches.ts";
import { bellmanFord, floyd } from "./sweeps.ts";
import { treeSearches } from "./tree-searches.ts";

function breadthFirst(plan: Plan): string {
  return code(
    parents,
    `Path search() {
  vector<bool> marked(N);
  queue<int> frontier;
  marked[START] = true;
  frontier.push(START);`,
    goalTest(plan, "generate", "  if (is_goal(START)) return {START};"),
    `  while (!frontier.empty()) {
    int n = frontier.front();
    frontier.pop();`,
    goalTest(plan, "expand", "    if (is_goal(n)) return path_to(n);"),
    `    for (int m : neighbours(n)) {
      if (marked[m]) continue;
      parent[m] = n;
      marked[m] = true;
      frontier.push(m);`,
    goalTest(plan, "generate", "      if (is_goal(m)) return path_to(m);"),
    `    }
  }
  return {};
}`,
  );
}

function depthFirst(plan: Plan): string {
  return code(
    parents,
    `Path search() {
  vector<bool> expanded(N);
  stack<int> frontier;
  frontier.push(START);`,
    goalTest(plan, "generate", "  if (is_goal(START)) return {START};"),
    `  while (!frontier.empty()) {
    int n = frontier.top();
    frontier.pop();
    if (expanded[n]) continue; // Stale: it was pushed again later.
    expanded[n] = true;`,
    goalTest(plan, "expand", "    if (is_goal(n)) return path_to(n);"),
    `    vector<int> next;
    for (int m : neighbours(n)) {
      if (expanded[m]) continue;
      parent[m] = n;
      next.push_back(m);`,
    goalTest(plan, "generate", "      if (is_goal(m)) return path_to(m);"),
    `    }
    // Backwards, so that the first neighbour is on top.
    for (; !next.empty(); next.pop_back()) frontier.push(next.back());
  }
  return {};
}`,
  );
}

function deepening(plan: Plan): string {
  return `Path path = {START};
double bound, next_bound;

// One depth-first round. If it returns true, path ends at a goal.
bool visit(double g) {
  int n = path.back();
  double f = g + ${weighted(plan, "h(n)")};
  if (f > bound + 1e-9) {
    next_bound = min(next_bound, f);
    return false;
  }
  if (is_goal(n)) return true;
  for (int m : neighbours(n)) {
    if (contains(path, m)) continue;
    path.push_back(m);
    if (visit(g + cost(n, m))) return true;
    path.pop_back();
  }
  return false;
}

Path search() {
  for (bound = ${weighted(plan, "h(START)")}; bound < INF; bound = next_bound) {
    next_bound = INF;
    if (visit(0)) return path;
  }
  return {};
}`;
}

function jumps({ moves, corners }: Plan): string {
  const natural =
    moves === 8 ? "(ex == dx || !ex) && (ey == dy || !ey)" : "(ex == dx && ey == dy) || (dy && !ey)";
  const forced =
    corners === "never" || moves === 4
      ? `int sx = dx ? 0 : ex, sy = dy ? 0 : ey;
  return (sx || sy) && ahead >= 0 && !is_open(x - dx + sx, y - dy + sy);`
      : `if (dx && dy) return ahead == 0 && !is_open(x + (ex - dx) / 2, y + (ey - dy) / 2);
  return ahead == 1 && !is_open(x + ex - dx, y + ey - dy);`;
  return `// Having come by (dx, dy), would a path on open ground leave by (ex, ey)?
bool is_natural(int dx, int dy, int ex, int ey) { return ${natural}; }

// Does a wall beside n make that turn necessary?
bool is_forced(int n, int dx, int dy, int ex, int ey) {
  int x = n % W, y = n / W, ahead = dx * ex + dy * ey;
  ${forced}
}

// The next cell in this direction where a path may have to turn, or -1.
int jump(int n, int dx, int dy) {
  while (can_step(n, dx, dy)) {
    n += dy * W + dx;
    if (is_goal(n)) return n;
    for (auto [ex, ey] : STEPS) {
      if ((ex == dx && ey == dy) || !can_step(n, ex, ey)) continue;
      if (is_natural(dx, dy, ex, ey) ? jump(n, ex, ey) != -1 : is_forced(n, dx, dy, ex, ey)) return n;
    }
  }
  return -1;
}

// The path that is printed holds only these, with straight runs between them.
vector<int> jump_points(int n) {
  int p = parent[n], dx = clamp(n % W - p % W, -1, 1), dy = clamp(n / W - p / W, -1, 1);
  vector<int> found;
  for (auto [ex, ey] : STEPS)
    if (p == -1 || is_natural(dx, dy, ex, ey) || is_forced(n, dx, dy, ex, ey))
      if (int m = jump(n, ex, ey); m != -1) found.push_back(m);
  return found;
}
`;
}

const sees = `// Walks the cells on the line between two centres. At a corner, the corner rule decides.
bool sees(int a, int b) {
  int dx = abs(b % W - a % W), dy = abs(b / W - a / W);
  int sx = b % W > a % W ? 1 : -1, sy = b / W > a / W ? 1 : -1;
  for (int lean = dx - dy; a != b;) {
    int x = lean >= 0 ? sx : 0, y = lean <= 0 ? sy : 0;
    if (!can_step(a, x, y)) return false;
    a += y * W + x;
    lean += 2 * (abs(y) * dx - abs(x) * dy);
  }
  return true;
}
`;

export const searches: Readonly<Record<Algorithm, SearchWriter>> = {
  bfs(plan, scene) {
    if (plan.bidirectional) return bidirectionalSearch(plan, scene, "route", moves);
    return plan.tree
      ? treeSearch({ ...plan, ties: "oldest" }, scene, "double(path.size())")
      : breadthFirst(plan);
  },
  dfs: (plan, scene) =>
    plan.tree ? treeSearch({ ...plan, ties: "oldest" }, scene, "-double(path.size())") : depthFirst(plan),
  greedy: (plan, scene) => bestFirstSearch(plan, scene, { key: "h(m)" }),
  dijkstra: (plan, scene) =>
    plan.bidirectional
      ? bidirectionalSearch(plan, scene, "route", g)
      : bestFirstSearch(plan, scene, { key: "route", neverImproves: true }),
  astar(plan, scene) {
    if (!plan.bidirectional)
      return bestFirstSearch(plan, scene, { key: `route + ${weighted(plan, "h(m)")}` });
    const back = ["given", "zero", "formula"].includes(plan.estimate) ? "0" : "h(m, {START})";
    return bidirectionalSearch(plan, scene, `route + ${weighted(plan, `(side ? ${back} : h(m))`)}`, f);
  },
  jps: (plan, scene) =>
    bestFirstSearch(plan, scene, { key: "route + h(m)", helpers: jumps(plan), successors: "jump_points" }),
  theta: (plan, scene) =>
    bestFirstSearch(plan, scene, {
      key: "route + h(m)",
      helpers: sees,
      via: "parent[n] != -1 && sees(parent[n], m) ? parent[n] : n",
    }),
  ida: deepening,
  "bellman-ford": bellmanFord,
  floyd,
  ...treeSearches,
};
