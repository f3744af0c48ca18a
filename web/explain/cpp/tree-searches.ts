// Iterative deepening, hill climbing, beam search and branch and bound in C++.
import type { Plan } from "../../engine/contract.ts";
import type { Scene } from "../../scene/types.ts";
import { code, type SearchWriter } from "../listing.ts";
import { entry } from "./searches.ts";

const ids = `Path path = {START};
bool was_cut_off = true;

// One depth-first round. If it returns true, path ends at a goal.
bool visit(int limit) {
  if (is_goal(path.back())) return true;
  for (int m : neighbours(path.back())) {
    if (contains(path, m)) continue;
    path.push_back(m);
    if (limit == 0) was_cut_off = true;
    else if (visit(limit - 1)) return true;
    path.pop_back();
  }
  return false;
}

Path search() {
  for (int limit = 0; was_cut_off; limit++) {
    was_cut_off = false;
    if (visit(limit)) return path;
  }
  return {};
}`;

const dfbnb = `Path path = {START}, best_path;
double best = INF;

void visit(double g) {
  int n = path.back();
  if (g + h(n) >= best) return; // Pruned.
  if (is_goal(n)) {
    best = g;
    best_path = path;
    return;
  }
  for (int m : neighbours(n)) {
    if (contains(path, m)) continue;
    path.push_back(m);
    visit(g + cost(n, m));
    path.pop_back();
  }
}

Path search() {
  visit(0);
  return best_path;
}`;

/** Entries that hold their paths, and are ordered by h. */
function pathEntries(plan: Plan, scene: Scene): string {
  return `${entry(plan, scene, "\n  Path path;")}
int arrivals = 0;

Entry extended(Entry from, int m) {
  from.path.push_back(m);
  return {h(m), from.g + cost(from.node, m), m, arrivals++, from.path};
}
`;
}

const first = "{h(START), 0, START, arrivals++, {START}}";

const climb = `Path search() {
  Entry here = ${first};
  while (!is_goal(here.node)) {
    priority_queue<Entry> lower;
    for (int m : neighbours(here.node))
      if (h(m) < here.key) lower.push(extended(here, m));
    if (lower.empty()) return {}; // Stuck, though there may be a path.
    here = lower.top();
  }
  return here.path;
}`;

const climbAndBackUp = `Path search() {
  vector<Entry> frontier = {${first}};
  while (!frontier.empty()) {
    Entry top = frontier.back();
    frontier.pop_back();
    if (is_goal(top.node)) return top.path;
    size_t older = frontier.size();
    for (int m : neighbours(top.node))
      if (!contains(top.path, m)) frontier.push_back(extended(top, m));
    sort(frontier.begin() + older, frontier.end()); // The lowest h comes last.
  }
  return {};
}`;

export const treeSearches = {
  ids: () => ids,
  hill: (plan, scene) => code(pathEntries(plan, scene), plan.backtrack ? climbAndBackUp : climb),
  beam: (plan, scene) =>
    code(
      pathEntries(plan, scene),
      `Path search() {
  const size_t width = ${plan.beamWidth};
  vector<Entry> level = {${first}};`,
      !plan.tree && "  vector<bool> seen(N); // Kept or waiting.\n  seen[START] = true;",
      `  while (!level.empty()) {
    priority_queue<Entry> next;
    for (const Entry& kept : level) {
      if (is_goal(kept.node)) return kept.path;
      for (int m : neighbours(kept.node)) {`,
      plan.tree
        ? "        if (contains(kept.path, m)) continue;"
        : "        if (seen[m]) continue;\n        seen[m] = true;",
      `        next.push(extended(kept, m));
      }
    }
    for (level.clear(); !next.empty() && level.size() < width; next.pop()) level.push_back(next.top());`,
      !plan.tree && "    for (; !next.empty(); next.pop()) seen[next.top().node] = false; // Dropped.",
      `  }
  return {};
}`,
    ),
  dfbnb: () => dfbnb,
} satisfies Record<string, SearchWriter>;
