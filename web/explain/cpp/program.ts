// A whole C++ program that runs the present search on the present map.

import type { Plan, World } from "../../engine/contract.ts";
import { mapInProgram } from "../../kinds/programs.ts";
import { code, failure } from "../listing.ts";
import { titleOf } from "../titles.ts";
import { searches } from "./algorithms.ts";

const headers = ["algorithm", "cmath", "cstdio", "cstdlib", "queue", "stack", "string", "tuple", "vector"];

function withoutUnusedConstants(program: string): string {
  const isUsed = (name: string): boolean => program.split(new RegExp(`\\b${name}\\b`)).length > 2;
  return program.replace(/^const \w+ (INF|N|DIAGONAL) = .*\n/gm, (line, name) => (isUsed(name) ? line : ""));
}

export function programOf(world: World, given: Plan): string {
  const { text, plan, leftOut } = mapInProgram(world, given, "cpp");
  const search = searches[plan.algorithm](plan, world.scene);
  const main =
    plan.goals.length > 0
      ? `  Path path = search();
  if (path.empty()) puts("${failure(plan)}");
  else report(path);`
      : `  search();
  for (int n = 0; n < N; n++)
    if (n == START || parent[n] != -1) report(path_to(n));`;
  const program = code(
    `// ${titleOf(plan)}. Build: c++ -std=c++17 search.cpp\n// Left out:`,
    ...leftOut.map((item) => `// - ${item}`),
    ...headers
      .filter((header) => !/queue|stack|tuple/.test(header) || search.includes(header))
      .filter((header) => header !== "cstdlib" || search.includes("exit("))
      .map((header) => `#include <${header}>`),
    `using namespace std;
using Path = vector<int>;
const double INF = INFINITY;

${text}

bool contains(const vector<int>& nodes, int n) { return count(nodes.begin(), nodes.end(), n) > 0; }
bool is_goal(int n) { return contains(GOALS, n); }

${search}

void report(const Path& path) {
  double total = 0;
  for (size_t i = 1; i < path.size(); i++) total += cost(path[i - 1], path[i]);
  printf("cost %.13g:", total);
  for (int n : path) printf(" %s", name(n).c_str());
  puts("");
}

int main() {
${main}
}
`,
  );
  return withoutUnusedConstants(program);
}
