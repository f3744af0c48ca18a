// The `search` functions of the Python programs that several algorithms share.
import type { Plan } from "../../engine/contract.ts";
import { kindOf } from "../../kinds/index.ts";
import type { Scene } from "../../scene/types.ts";
import type { Column } from "../description.ts";
import { type BestFirst, code, goalTest } from "../listing.ts";

/** A test, at a depth of indentation, that returns `answer` if `node` is a goal. */
export function goalLines(
  plan: Plan,
  when: Plan["goalTest"],
  depth: number,
  node: string,
  answer = `path_to(${node}, parent)`,
): string | false {
  const indent = "    ".repeat(depth);
  return goalTest(plan, when, `${indent}if ${node} in GOALS:\n${indent}    return ${answer}`);
}

export function startIsGoal(plan: Plan): string | false {
  return goalLines(plan, "generate", 1, "START", "[START]");
}

/** With no goal, the routes to every node are the answer. */
export function lastLine({ goals }: Plan): string {
  return goals.length > 0 ? "    return None" : "    return parent";
}

/** The frontier's entry, ordered by its key, the tie rule and its arrival. */
export function entry({ ties, tree }: Plan, scene: Scene): string {
  const item = tree ? "path" : "n";
  const name = (tree ? "path[-1]" : "n") + (kindOf(scene).hasNames ? "" : "[::-1]");
  const [order, winner] = {
    deepest: ["-g, next(ARRIVALS)", "the higher g, then the older"],
    oldest: ["next(ARRIVALS)", "the older"],
    newest: ["-next(ARRIVALS)", "the newer"],
    name: [`${name}, next(ARRIVALS)`, `the first ${kindOf(scene).hasNames ? "by name" : "in reading order"}`],
  }[ties];
  return `

# The heap gives the entry with the lowest key.
# In a tie, ${winner} wins.
def entry(key, g, ${item}):
    return (key, ${order}, g, ${item})


ARRIVALS = count()`;
}

export function bestFirstSearch(
  plan: Plan,
  scene: Scene,
  { key, helpers, neverImproves, successors = "neighbours(n)", via }: BestFirst,
): string {
  if (plan.tree) return treeSearch(plan, scene, key);
  const closes = !plan.reopen && !neverImproves;
  const from = via ? "p" : "n";
  const isSum = key.includes("+");
  return code(
    "def search():",
    startIsGoal(plan),
    "    g, parent = {START: 0}, {START: None}",
    closes && "    expanded = set()",
    `    frontier = [entry(${key.replace("route + ", "").replace("route", "0").replace("(m)", "(START)")}, 0, START)]
    while frontier:
        *_, so_far, n = heappop(frontier)
        if so_far > g[n]:
            continue  # A cheaper entry replaced it.`,
    goalLines(plan, "expand", 2, "n"),
    closes && "        expanded.add(n)",
    `        for m in ${successors}:`,
    closes && "            if m in expanded:\n                continue",
    via ?? false,
    `            route = g[${from}] + cost(${from}, m)
            if route < g.get(m, inf):
                g[m], parent[m] = route, ${from}`,
    isSum && `                f = ${key}`,
    `                heappush(frontier, entry(${isSum ? "f" : key}, route, m))`,
    goalLines(plan, "generate", 4, "m"),
    lastLine(plan),
    entry(plan, scene),
    !!helpers && `\n\n${helpers}`,
  );
}

function treeSearch(plan: Plan, scene: Scene, key: string): string {
  return code(
    "def search():",
    startIsGoal(plan),
    `    frontier = [entry(0, 0, [START])]
    while frontier:
        *_, so_far, path = heappop(frontier)
        n = path[-1]`,
    goalLines(plan, "expand", 2, "n", "path"),
    `        for m in neighbours(n):
            if m in path:
                continue
            route, longer = so_far + cost(n, m), path + [m]
            heappush(frontier, entry(${key}, route, longer))`,
    goalLines(plan, "generate", 3, "m", "longer"),
    lastLine(plan),
    entry(plan, scene),
  );
}

/** `key` may use the `side`, which is 1 for the half that starts at the goals. */
export function bidirectionalSearch(plan: Plan, scene: Scene, key: string, { heading }: Column): string {
  const { hasOneWayMoves } = kindOf(scene);
  const countsMoves = heading === "moves";
  return code(
    `# Side 0 searches from the start, side 1 back from the goals.
def search():
    g, parent, frontier = ({}, {}), ({}, {}), ([], [])
    best, meeting = inf, None

    def offer(side, n, m, route):
        nonlocal best, meeting
        if route < g[side].get(m, inf):
            g[side][m], parent[side][m] = route, n
            key = ${key}
            heappush(frontier[side], entry(key, route, m))
            total = route + g[1 - side].get(m, inf)
            if total < best:
                best, meeting = total, m

    def lowest(side):
        while frontier[side]:
            key, *_, so_far, n = frontier[side][0]
            if so_far == g[side][n]:
                return key
            heappop(frontier[side])  # It was replaced.
        return inf

    offer(0, None, START, 0)
    for goal in GOALS:
        offer(1, None, goal, 0)
    side = 0
    # The first meeting need not be the best.
    while ${heading === "f" ? "max(lowest(0), lowest(1))" : "lowest(0) + lowest(1)"} < best:
        *_, so_far, n = heappop(frontier[side])
        for m in ${hasOneWayMoves ? "predecessors(n) if side else " : ""}neighbours(n):`,
    !countsMoves && "            move = cost(m, n) if side else cost(n, m)",
    `            offer(side, n, m, so_far + ${countsMoves ? "1" : "move"})
        side = 1 - side
    if meeting is None:
        return None
    back = path_to(meeting, parent[1])[::-1]
    return path_to(meeting, parent[0]) + back[1:]`,
    entry(countsMoves ? { ...plan, ties: "oldest" } : plan, scene),
  );
}
