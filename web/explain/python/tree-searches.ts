// Iterative deepening, hill climbing, beam search and branch and bound in Python.
import { code, type SearchWriter } from "../listing.ts";
import { entry } from "./searches.ts";

const ids = `def search():
    path = [START]
    for limit in count():
        outcome = visit(path, limit)
        if outcome != "cutoff":
            return path if outcome == "found" else None


# One depth-first round. If "found", path ends at a goal.
def visit(path, limit):
    if path[-1] in GOALS:
        return "found"
    outcome = "no path"
    for m in neighbours(path[-1]):
        if m not in path:
            path.append(m)
            below = visit(path, limit - 1) if limit else "cutoff"
            if below == "found":
                return below
            if below == "cutoff":
                outcome = below
            path.pop()
    return outcome`;

const climb = `def search():
    g, path = 0, [START]
    while path[-1] not in GOALS:
        n = path[-1]
        lower = [entry(h(m), g + cost(n, m), path + [m])
                 for m in neighbours(n) if h(m) < h(n)]
        if not lower:
            return None  # Stuck, though there may be a path.
        *_, g, path = min(lower)
    return path`;

const climbAndBackUp = `def search():
    stack = [entry(h(START), 0, [START])]
    while stack:
        *_, g, path = stack.pop()
        n = path[-1]
        if n in GOALS:
            return path
        new = [entry(h(m), g + cost(n, m), path + [m])
               for m in neighbours(n) if m not in path]
        stack.extend(sorted(new, reverse=True))  # Lowest on top.
    return None`;

const dfbnb = `def search():
    best, best_path = inf, None
    stack = [(0, [START])]
    while stack:
        g, path = stack.pop()
        n = path[-1]
        if g + h(n) >= best:
            continue  # Pruned.
        if n in GOALS:
            best, best_path = g, path
            continue
        for m in reversed(neighbours(n)):  # The first on top.
            if m not in path:
                stack.append((g + cost(n, m), path + [m]))
    return best_path`;

export const treeSearches = {
  ids: () => ids,
  hill: (plan, scene) => code(plan.backtrack ? climbAndBackUp : climb, entry({ ...plan, tree: true }, scene)),
  beam: (plan, scene) =>
    code(
      `def search():
    width, level = ${plan.beamWidth}, [entry(h(START), 0, [START])]`,
      !plan.tree && "    seen = {START}  # Kept or waiting.",
      `    while level:
        new = []
        for *_, g, path in level:
            n = path[-1]
            if n in GOALS:
                return path
            for m in neighbours(n):
                if m not in ${plan.tree ? "path" : "seen"}:`,
      !plan.tree && "                    seen.add(m)",
      `                    route = g + cost(n, m)
                    new.append(entry(h(m), route, path + [m]))
        new.sort()
        level = new[:width]`,
      !plan.tree && "        seen -= {path[-1] for *_, path in new[width:]}",
      "    return None",
      entry({ ...plan, tree: true }, scene),
    ),
  dfbnb: () => dfbnb,
} satisfies Record<string, SearchWriter>;
