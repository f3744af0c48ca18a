// Each algorithm's `search` in Python.
import type { Plan } from "../../engine/contract.ts";
import type { Algorithm } from "../../scene/types.ts";
import { f, g, moves } from "../columns.ts";
import { code, type SearchWriter, weighted } from "../listing.ts";
import { bestFirstSearch, bidirectionalSearch, goalLines, lastLine, startIsGoal } from "./searches.ts";
import { bellmanFord, floyd } from "./sweeps.ts";
import { treeSearches } from "./tree-searches.ts";

function breadthFirst(plan: Plan): string {
  return code(
    "def search():",
    startIsGoal(plan),
    `    parent = {START: None}  # It also marks what was seen.
    queue = deque([START])
    while queue:
        n = queue.popleft()`,
    goalLines(plan, "expand", 2, "n"),
    `        for m in neighbours(n):
            if m not in parent:
                parent[m] = n
                queue.append(m)`,
    goalLines(plan, "generate", 4, "m"),
    lastLine(plan),
  );
}

function depthFirst(plan: Plan): string {
  return code(
    "def search():",
    startIsGoal(plan),
    `    parent, expanded = {START: None}, set()
    stack = [START]
    while stack:
        n = stack.pop()
        if n in expanded:
            continue  # It was pushed again later.
        expanded.add(n)`,
    goalLines(plan, "expand", 2, "n"),
    `        new = [m for m in neighbours(n) if m not in expanded]
        for m in new:
            parent[m] = n`,
    goalLines(plan, "generate", 3, "m"),
    "        stack.extend(reversed(new))  # The first is on top.",
    lastLine(plan),
  );
}

function pathsIn(store: "queue" | "stack", plan: Plan): string {
  const isQueue = store === "queue";
  const test = goalLines(plan, "generate", 3, "m", "path + [m]");
  return code(
    "def search():",
    startIsGoal(plan),
    `    ${store} = ${isQueue ? "deque([[START]])" : "[[START]]"}
    while ${store}:
        path = ${store}.${isQueue ? "popleft" : "pop"}()
        n = path[-1]`,
    goalLines(plan, "expand", 2, "n", "path"),
    plan.depthLimit !== null &&
      `        if len(path) > ${plan.depthLimit}:\n            continue  # It is at the limit.`,
    "        new = [m for m in neighbours(n) if m not in path]",
    test && `        for m in new:\n${test}`,
    `        ${store}.extend(path + [m] for m in ${isQueue ? "new" : "reversed(new)"})`,
    lastLine(plan),
  );
}

function deepening(plan: Plan): string {
  return `def search():
    path, bound = [START], ${weighted(plan, "h(START)")}
    while bound < inf:
        pruned = set()
        if visit(path, 0, bound, pruned):
            return path
        bound = min(pruned, default=inf)
    return None


# One depth-first round. If True, path ends at a goal.
def visit(path, g, bound, pruned):
    n = path[-1]
    f = g + ${weighted(plan, "h(n)")}
    if f > bound + 1e-9:
        pruned.add(f)
        return False
    if n in GOALS:
        return True
    for m in neighbours(n):
        if m not in path:
            path.append(m)
            if visit(path, g + cost(n, m), bound, pruned):
                return True
            path.pop()
    return False


setrecursionlimit(10_000)  # A call for each move of a path.`;
}

function jumps({ moves, corners }: Plan): string {
  const natural = moves === 8 ? "ex in (dx, 0) and ey in (dy, 0)" : "(ex, ey) == (dx, dy) or (dy and not ey)";
  const forced =
    corners === "never" || moves === 4
      ? `sx, sy = 0 if dx else ex, 0 if dy else ey
    behind = is_open(x - dx + sx, y - dy + sy)
    return (sx or sy) and ahead >= 0 and not behind`
      : `if dx and dy:
        beside = is_open(x + (ex - dx) // 2, y + (ey - dy) // 2)
        return ahead == 0 and not beside
    return ahead == 1 and not is_open(x + ex - dx, y + ey - dy)`;
  return `# The printed path holds only these, with straight runs between.
def jump_points(n, p):
    ways = STEPS
    if p is not None:
        dx, dy = ((a > b) - (a < b) for a, b in zip(n, p))
        ways = [e for e in STEPS if is_natural(dx, dy, *e)
                or is_forced(*n, dx, dy, *e)]
    return [m for way in ways if (m := jump(*n, *way))]


# The next cell this way where a path may have to turn.
def jump(x, y, dx, dy):
    while can_step(x, y, dx, dy):
        x, y = x + dx, y + dy
        if (x, y) in GOALS:
            return x, y
        for e in STEPS:
            if e == (dx, dy) or not can_step(x, y, *e):
                continue
            if (jump(x, y, *e) if is_natural(dx, dy, *e)
                    else is_forced(x, y, dx, dy, *e)):
                return x, y
    return None


# On open ground, may a path turn from (dx, dy) to (ex, ey)?
def is_natural(dx, dy, ex, ey):
    return ${natural}


# Does a wall beside the cell make that turn necessary?
def is_forced(x, y, dx, dy, ex, ey):
    ahead = dx * ex + dy * ey
    ${forced}`;
}

const sees = `# Walks the cells on the line between two centres.
def sees(a, b):
    x, y = a
    dx, dy = abs(b[0] - x), abs(b[1] - y)
    sx, sy = 1 if b[0] > x else -1, 1 if b[1] > y else -1
    lean = dx - dy
    while (x, y) != b:
        ex, ey = sx if lean >= 0 else 0, sy if lean <= 0 else 0
        if not can_step(x, y, ex, ey):
            return False
        x, y = x + ex, y + ey
        lean += 2 * (abs(ey) * dx - abs(ex) * dy)
    return True`;

export const searches: Readonly<Record<Algorithm, SearchWriter>> = {
  bfs(plan, scene) {
    if (plan.bidirectional) return bidirectionalSearch(plan, scene, "route", moves);
    return plan.tree ? pathsIn("queue", plan) : breadthFirst(plan);
  },
  dfs: (plan) => (plan.tree ? pathsIn("stack", plan) : depthFirst(plan)),
  greedy: (plan, scene) => bestFirstSearch(plan, scene, { key: "h(m)" }),
  dijkstra: (plan, scene) =>
    plan.bidirectional
      ? bidirectionalSearch(plan, scene, "route", g)
      : bestFirstSearch(plan, scene, { key: "route", neverImproves: true }),
  astar(plan, scene) {
    if (!plan.bidirectional)
      return bestFirstSearch(plan, scene, { key: `route + ${weighted(plan, "h(m)")}` });
    const back = ["given", "zero", "formula"].includes(plan.estimate) ? "0" : "distance(m, START)";
    return bidirectionalSearch(plan, scene, `route + ${weighted(plan, `(${back} if side else h(m))`)}`, f);
  },
  jps: (plan, scene) =>
    bestFirstSearch(plan, scene, {
      key: "route + h(m)",
      helpers: jumps(plan),
      successors: "jump_points(n, parent[n])",
    }),
  theta: (plan, scene) =>
    bestFirstSearch(plan, scene, {
      key: "route + h(m)",
      helpers: sees,
      via: "            p = parent[n]\n            if p is None or not sees(p, m):\n                p = n",
    }),
  ida: deepening,
  "bellman-ford": bellmanFord,
  floyd,
  ...treeSearches,
};
