// A whole Python program that runs the present search on the present map. The search comes first.
import type { Plan, World } from "../../engine/contract.ts";
import { mapInProgram } from "../../kinds/programs.ts";
import { code, failure } from "../listing.ts";
import { titleOf } from "../titles.ts";
import { searches } from "./algorithms.ts";

const modules = {
  collections: ["deque"],
  heapq: ["heappop", "heappush"],
  itertools: ["count"],
  math: ["hypot", "inf", "sqrt"],
  sys: ["setrecursionlimit"],
};

function importsFor(program: string): string[] {
  const words = new Set(program.replace(/"(?:\\.|[^"\\])*"|#.*/g, "").match(/\w+/g));
  return Object.entries(modules).flatMap(([module, names]) => {
    const used = names.filter((name) => words.has(name));
    return used.length > 0 ? `from ${module} import ${used.join(", ")}` : [];
  });
}

const pathTo = `def path_to(n, parent):
    path = []
    while n is not None:
        path.append(n)
        n = parent[n]
    return path[::-1]`;

const report = `def report(path):
    total = sum(cost(a, b) for a, b in zip(path, path[1:]))
    print(f"cost {total:.13g}:", *path)`;

const reportPath = (plan: Plan): string => `path = search()
if path:
    report(path)
else:
    print("${failure(plan)}")`;

const reportRoutes = `parent = search()
for n in parent:
    report(path_to(n, parent))`;

export function programOf(world: World, given: Plan): string {
  const { text, plan, leftOut } = mapInProgram(world, given, "python");
  const search = searches[plan.algorithm](plan, world.scene);
  const hasGoal = plan.goals.length > 0;
  const body = [
    search,
    (!hasGoal || search.includes("path_to(")) && pathTo,
    text,
    plan.visit === "all" ? report.replace("*path", "*(place for place, _ in path)") : report,
    hasGoal ? reportPath(plan) : reportRoutes,
  ]
    .filter(Boolean)
    .join("\n\n\n");
  return code(
    `# ${titleOf(plan)}. Run: python3 search.py`,
    ...importsFor(body),
    `\n\n${body}\n\n# Left out:`,
    ...leftOut.map((item) => `# - ${item}`),
    "",
  );
}
