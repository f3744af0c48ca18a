// The documented conventions, written as plainly as possible: a list for a frontier, sorted at each step.
import type { Cell, Direction, GraphEdge, Place } from "../../web/scene/types.ts";
import type { RandomGraph, RandomGrid, RandomScene, RandomSettings } from "./scenes.ts";

interface Space<Node extends Place> {
  h(place: Node): number;
  byName(a: Node, b: Node): number;
  moves(from: Node): { to: Node; cost: number }[];
}

interface Entry {
  place: Place;
  g: number;
  arrival: number;
  path: Place[];
}

const one = 1e9;
const diagonal = 1414213563;
const offsets: Record<Direction, Cell> = {
  N: [0, -1],
  E: [1, 0],
  S: [0, 1],
  W: [-1, 0],
  NE: [1, -1],
  SE: [1, 1],
  SW: [-1, 1],
  NW: [-1, -1],
};

const byCodePoint = (a: string, b: string) => Buffer.compare(Buffer.from(a), Buffer.from(b));

/** With the Manhattan distance, which is inconsistent with diagonals and so makes A* reopen. */
function gridSpace({ grid: { rows }, goals, rules }: RandomGrid): Space<Cell> {
  const isWall = (x: number, y: number) => (rows[y]?.[x] ?? "#") === "#";
  const wallsAllowed = ["never", "one-wall", "always"].indexOf(rules.corners);
  return {
    h: ([x, y]) => one * Math.min(...goals.map(([gx, gy]) => Math.abs(x - gx) + Math.abs(y - gy))),
    byName: (a, b) => a[1] - b[1] || a[0] - b[0],
    moves: ([x, y]) =>
      rules.neighbours.flatMap((direction) => {
        const [dx, dy] = offsets[direction];
        if (isWall(x + dx, y + dy)) return [];
        const wallsBeside = Number(isWall(x + dx, y)) + Number(isWall(x, y + dy));
        if (dx && dy && (rules.moves === 4 || wallsBeside > wallsAllowed)) return [];
        return [
          { to: [x + dx, y + dy], cost: (Number(rows[y + dy][x + dx]) || 1) * (dx && dy ? diagonal : one) },
        ];
      }),
  };
}

function graphSpace({ graph: { nodes, edges, directed }, rules }: RandomGraph): Space<string> {
  const ids = nodes.map(({ id }) => id);
  if (rules.neighbours !== "nodes") ids.sort(byCodePoint);
  if (rules.neighbours === "name-reversed") ids.reverse();
  const joins = (edge: GraphEdge, from: string, to: string) => edge.from === from && edge.to === to;
  return {
    h: (place) => one * Number(nodes.find(({ id }) => id === place)?.h),
    byName: byCodePoint,
    moves: (from) =>
      ids.flatMap((to) => {
        const parallel = edges.filter(
          (edge) => joins(edge, from, to) || (!directed && joins(edge, to, from)),
        );
        return parallel.length > 0
          ? [{ to, cost: one * Math.min(...parallel.map(({ cost = 1 }) => cost)) }]
          : [];
      }),
  };
}

/** The order of expansion, the frontier after each step, and how the search ends. */
export function textbookSearch(scene: RandomScene, settings: RandomSettings) {
  const { algorithm, weight, ties, goalTest, reopen, tree, countGoal, limit } = settings;
  const space: Space<Place> = scene.grid ? gridSpace(scene) : graphSpace(scene);
  const same = (a: Place, b: Place) => String(a) === String(b);
  const isGoal = (place: Place) => scene.goals.some((goal) => same(goal, place));
  const key = ({ place, g }: Entry): number => {
    if (algorithm === "greedy") return space.h(place);
    return algorithm === "astar" ? g + weight * space.h(place) : g;
  };
  const tie = {
    deepest: (a: Entry, b: Entry) => b.g - a.g,
    oldest: () => 0,
    newest: (a: Entry, b: Entry) => b.arrival - a.arrival,
    name: (a: Entry, b: Entry) => space.byName(a.place, b.place),
  }[ties];

  let arrivals = 1;
  let frontier: Entry[] = [{ place: scene.start, g: 0, arrival: 0, path: [scene.start] }];
  const known = new Map([[String(scene.start), frontier[0]]]);
  const made = [...frontier];
  const taken: Entry[] = [];
  const order: Place[] = [];
  const frontiers: Place[][] = [];
  const end = (status: string, uncounted = 0) => ({
    status,
    order,
    frontiers,
    made,
    taken,
    waiting: frontier,
    expanded: order.length - uncounted,
  });

  function accepts(from: Entry, to: Place, g: number): boolean {
    if (tree) return !from.path.some((place) => same(place, to));
    const old = known.get(String(to));
    if (!old) return true;
    if (algorithm === "bfs") return false;
    if (algorithm === "dfs") return frontier.includes(old);
    return g < old.g && (frontier.includes(old) || (algorithm === "astar" && reopen));
  }

  if (goalTest === "generate" && isGoal(scene.start)) return end("found");
  while (frontier.length > 0) {
    if (algorithm !== "bfs" && algorithm !== "dfs")
      frontier.sort((a, b) => key(a) - key(b) || tie(a, b) || a.arrival - b.arrival);
    frontiers.push(frontier.map(({ place }) => place));
    if (order.length === limit) return end("limit");
    const current = frontier.shift() as Entry;
    order.push(current.place);
    taken.push(current);
    if (goalTest === "expand" && isGoal(current.place)) return end("found", countGoal ? 0 : 1);

    const children: Entry[] = [];
    for (const { to, cost } of space.moves(current.place)) {
      if (!accepts(current, to, current.g + cost)) continue;
      if (goalTest === "generate" && isGoal(to)) return end("found");
      if (!tree) frontier = frontier.filter(({ place }) => !same(place, to));
      const child = { place: to, g: current.g + cost, arrival: arrivals++, path: [...current.path, to] };
      children.push(child);
      made.push(child);
      known.set(String(to), child);
    }
    frontier = algorithm === "dfs" ? [...children, ...frontier] : [...frontier, ...children];
  }
  return end("no-path");
}
