// For each mistake that a check can name: the faulty lines as students write them, and the same lines mended.
import type { SuspectName } from "../engine/check-report.ts";

export const languages = { python: "Python", cpp: "C++" } as const;
export type Language = keyof typeof languages;

type Fix = readonly [faulty: string, fixed: string];

/** u is the node that was taken, v its neighbour and w the cost of the move. */
export const fixes: Readonly<Record<SuspectName, Record<Language, Fix>>> = {
  "max-heap": {
    python: ["queue.sort()\nkey, u = queue.pop()", "queue.sort()\nkey, u = queue.pop(0)"],
    cpp: ["priority_queue<Entry> queue;", "priority_queue<Entry, vector<Entry>,\n  greater<Entry>> queue;"],
  },
  "stale-loop": {
    python: [
      "key, d, u = queue[0]\nif d > g[u]: continue\nheappop(queue)",
      "key, d, u = heappop(queue)\nif d > g[u]: continue",
    ],
    cpp: [
      "auto [key, d, u] = queue.top();\nif (d > g[u]) continue;\nqueue.pop();",
      "auto [key, d, u] = queue.top();\nqueue.pop();\nif (d > g[u]) continue;",
    ],
  },
  "zero-distances": {
    python: ["g = defaultdict(int)", "g = defaultdict(lambda: math.inf)\ng[start] = 0"],
    cpp: ["int g[N] = {INF};", "vector<int> g(N, INF);\ng[start] = 0;"],
  },
  "visited-copy": {
    python: ["if v not in seen:\n    set(seen).add(v)", "if v not in seen:\n    seen.add(v)"],
    cpp: ["Node next = nodes[v];\nnext.visited = true;", "Node& next = nodes[v];\nnext.visited = true;"],
  },
  "manhattan-diagonals": {
    python: ["h = dx + dy", "h = max(dx, dy) + \\\n    (DIAGONAL - 1) * min(dx, dy)"],
    cpp: ["double h = dx + dy;", "double h = max(dx, dy) +\n  (DIAGONAL - 1) * min(dx, dy);"],
  },
  "goal-on-generation": {
    python: [
      "for v, w in moves(u):\n    if v == goal:\n        return path_to(u) + [v]",
      "key, u = heappop(queue)\nif u == goal:\n    return path_to(u)",
    ],
    cpp: [
      "for (auto [v, w] : moves(u)) {\n  if (v == goal) {\n    parent[v] = u;\n    return path_to(v);",
      "auto [key, u] = queue.top();\nqueue.pop();\nif (u == goal) return path_to(u);",
    ],
  },
  "never-reopened": {
    python: ["if v in closed: continue", "if g[u] + w >= g[v]: continue\nclosed.discard(v)"],
    cpp: ["if (closed[v]) continue;", "if (g[u] + w >= g[v]) continue;\nclosed[v] = false;"],
  },
  "squared-distance": {
    python: ["h = dx ** 2 + dy ** 2", "h = math.hypot(dx, dy)"],
    cpp: ["double h = dx * dx + dy * dy;", "double h = hypot(dx, dy);"],
  },
  "h-alone": {
    python: ["heappush(queue, (h(v), v))", "heappush(queue, (g[v] + h(v), v))"],
    cpp: ["queue.push({h(v), v});", "queue.push({g[v] + h(v), v});"],
  },
  "g-not-summed": {
    python: ["new_g = w", "new_g = g[u] + w"],
    cpp: ["double new_g = w;", "double new_g = g[u] + w;"],
  },
  "never-improved": {
    python: ["if v not in g:\n    g[v] = new_g", "if v not in g or new_g < g[v]:\n    g[v] = new_g"],
    cpp: ["if (g[v] == INF) {\n  g[v] = new_g;", "if (new_g < g[v]) {\n  g[v] = new_g;"],
  },
  "parent-overwritten": {
    python: [
      "parent[v] = u\nif new_g < g[v]:\n    g[v] = new_g",
      "if new_g < g[v]:\n    parent[v] = u\n    g[v] = new_g",
    ],
    cpp: [
      "parent[v] = u;\nif (new_g < g[v]) {\n  g[v] = new_g;",
      "if (new_g < g[v]) {\n  parent[v] = u;\n  g[v] = new_g;",
    ],
  },
  "terrain-ignored": {
    python: ["new_g = g[u] + 1", "new_g = g[u] + cost(u, v)"],
    cpp: ["double new_g = g[u] + 1;", "double new_g = g[u] + cost(u, v);"],
  },
  "unit-diagonals": {
    python: ["w = terrain[ny][nx]", "w = terrain[ny][nx]\nif dx and dy: w *= DIAGONAL"],
    cpp: ["double w = terrain[ny][nx];", "double w = terrain[ny][nx];\nif (dx && dy) w *= DIAGONAL;"],
  },
  "cut-corners": {
    python: [
      "if wall[ny][nx]: continue",
      "if wall[ny][nx]: continue\nif wall[y][nx] or wall[ny][x]:\n    continue",
    ],
    cpp: [
      "if (wall[ny][nx]) continue;",
      "if (wall[ny][nx]) continue;\nif (wall[y][nx] || wall[ny][x])\n  continue;",
    ],
  },
  "swapped-xy": {
    python: ["cell = grid[x][y]", "cell = grid[y][x]"],
    cpp: ["char cell = grid[x][y];", "char cell = grid[y][x];"],
  },
  "negative-index": {
    python: ["if nx < width and ny < height:", "if 0 <= nx < width and \\\n   0 <= ny < height:"],
    cpp: [
      "int nx = (x + dx + width) % width;",
      "int nx = x + dx;\nif (nx < 0 || nx >= width) continue;\n// and the same for ny",
    ],
  },
  "stack-for-queue": {
    python: ["u = queue.pop()", "u = queue.popleft()"],
    cpp: ["auto u = queue.back();\nqueue.pop_back();", "auto u = queue.front();\nqueue.pop_front();"],
  },
};

/** The lines under the rules that were checked, so that the fix is right for them. */
export function fixOf(
  name: SuspectName,
  language: Language,
  rules: { corners: string; diagonalCost: number },
): Fix {
  const [faulty, fixed] = fixes[name][language];
  const diagonal =
    rules.diagonalCost !== Math.SQRT2 ? rules.diagonalCost : `${language === "python" ? "math." : ""}sqrt(2)`;
  const mayPassOneWall = name === "cut-corners" && rules.corners !== "never";
  const mended = mayPassOneWall ? fixed.replace(" or ", " and ").replace("||", "&&") : fixed;
  return [faulty, mended.replace("DIAGONAL", String(diagonal))];
}
