import type { Plan } from "../../engine/contract.ts";
import { algorithmTable } from "../../scene/table.ts";
import { g, moves } from "../columns.ts";
import { bidirectionalSearch, code, goalTest, parents, treeSearch } from "../cpp/searches.ts";
import type { Description } from "../description.ts";
import { counted } from "../format.ts";
import { block } from "../line.ts";
import { afterQueueing, eachNeighbour, passOver, put, setParent } from "../lines.ts";
import { searchLoop } from "../loop.ts";
import { say, strong } from "../sentence.ts";

function search(plan: Plan): string {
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

export const bfs: Description = {
  ...algorithmTable.bfs,
  frontier: "queue",
  columns: [g, moves],
  pseudocode: (plan) =>
    searchLoop(bfs, plan, {
      start: "queue ← [start], mark start",
      take: "n ← front of queue",
      expand: block(
        eachNeighbour,
        passOver("if m is marked: skip it", "ignore", "marked as seen"),
        setParent(),
        put("mark m, add it to back of queue"),
        afterQueueing(plan),
      ),
      tree: { take: "p ← front of queue", put: "add p + m to back of queue" },
    }),
  reason({ taken }, { plan }) {
    const length = strong(counted(taken.f, "move"));
    // Only with marks is the first route to a node one of the fewest moves.
    return plan.tree || plan.mistake
      ? say`it has waited longest. Its route is ${length} long`
      : say`it has waited longest. It is ${length} from the ${taken.backward ? "goal" : "start"}`;
  },
  program(plan, scene) {
    if (plan.bidirectional) return bidirectionalSearch(plan, scene, "route", moves);
    return plan.tree ? treeSearch({ ...plan, ties: "oldest" }, scene, "double(path.size())") : search(plan);
  },
};
