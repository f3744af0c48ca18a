import type { Plan } from "../../engine/contract.ts";
import { algorithmTable } from "../../scene/table.ts";
import type { Cell } from "../../scene/types.ts";
import { f, g, h } from "../columns.ts";
import { bestFirstSearch } from "../cpp/searches.ts";
import type { Description, Moment } from "../description.ts";
import { formatNumber } from "../format.ts";
import { block, examined, line } from "../line.ts";
import { relax } from "../lines.ts";
import { bestFirst, fKey } from "../loop.ts";
import { lowestF } from "../phrases.ts";
import { type Sentence, say } from "../sentence.ts";

function helpers({ moves, corners }: Plan): string {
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

function tellScan({ event, name, world }: Moment): Sentence {
  const [[fromX, fromY], [toX, toY]] = [world.placeOf(event.from) as Cell, world.placeOf(event.node) as Cell];
  const way = [toY < fromY && "north", toY > fromY && "south", toX > fromX && "east", toX < fromX && "west"];
  return say`Scanned ${way.filter(Boolean).join("-")} from ${name(event.from)} as far as ${name(event.node)}.`;
}

function tellJumpPoint({ event, name, plan }: Moment): Sentence {
  const why = plan.goals.includes(event.node) ? "it is a goal" : "a cheapest path may have to turn there";
  return say`${name(event.node)} is a jump point, because ${why}. The jump costs ${formatNumber(event.cost)}.`;
}

export const jps: Description = {
  ...algorithmTable.jps,
  frontier: "frontier",
  columns: [g, h, f],
  pseudocode: (plan) =>
    bestFirst(
      jps,
      plan,
      fKey(plan),
      block(
        line("scan each useful direction from n", ["scan"], tellScan),
        line("m ← the jump point found, if any", examined, tellJumpPoint),
        relax(jps, plan),
      ),
    ),
  reason: lowestF,
  program: (plan, scene) =>
    bestFirstSearch(plan, scene, { key: "route + h(m)", helpers: helpers(plan), successors: "jump_points" }),
};
