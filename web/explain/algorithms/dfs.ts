import type { Plan } from "../../engine/contract.ts";
import { algorithmTable } from "../../scene/table.ts";
import { g, moves } from "../columns.ts";
import { code, goalTest, parents, treeSearch } from "../cpp/searches.ts";
import type { Description } from "../description.ts";
import { counted } from "../format.ts";
import { block } from "../line.ts";
import { afterQueueing, eachNeighbour, put, setParent, skipExpanded } from "../lines.ts";
import { searchLoop } from "../loop.ts";
import { say, strong } from "../sentence.ts";

function search(plan: Plan): string {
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

export const dfs: Description = {
  ...algorithmTable.dfs,
  frontier: "stack",
  columns: [g, moves],
  pseudocode: (plan) =>
    searchLoop(dfs, plan, {
      start: "stack ← [start]",
      take: "n ← top of stack",
      expand: block(
        eachNeighbour,
        skipExpanded,
        setParent(),
        put("push m (the first m on top)"),
        afterQueueing(plan),
      ),
      tree: { take: "p ← top of stack", put: "push p + m (the first on top)" },
    }),
  reason: ({ taken }) => say`it is on top. Its route is ${strong(counted(taken.f, "move"))} long`,
  program: (plan, scene) =>
    plan.tree ? treeSearch({ ...plan, ties: "oldest" }, scene, "-double(path.size())") : search(plan),
};
