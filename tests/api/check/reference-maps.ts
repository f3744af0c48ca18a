// Seeded maps, and their moves and estimates in plain floating point. Nothing here comes from the engine.

export function seeded(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) >>> 0;
  const next = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
  };
  const below = (count) => Math.floor(next() * count);
  const shuffled = (list) =>
    list
      .map((item) => ({ item, lot: next() }))
      .sort((a, b) => a.lot - b.lot)
      .map(({ item }) => item);
  return { next, below, shuffled, pick: (list) => list[below(list.length)] };
}

export function randomGrid(random, { moves = random.pick([4, 8]), corners = "", most = 9 } = {}) {
  const [width, height] = [2 + random.below(most - 1), 2 + random.below(most - 1)];
  const letters = random.pick([".", "....#", "....#", ".....##2359"]);
  const cells = Array.from({ length: width * height }, () => random.pick([...letters]));
  const [start, goal] = random.shuffled([...cells.keys()]);
  cells[start] = cells[goal] = ".";
  const cell = (index) => [index % width, Math.floor(index / width)];
  return {
    version: 1,
    grid: {
      rows: Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width).join("")),
    },
    start: cell(start),
    goal: cell(goal),
    rules: { moves, corners: corners || random.pick(["never", "one-wall", "always"]) },
  };
}

/** Its h never overestimates, and is often inconsistent. */
export function randomGraph(random) {
  const ids = [..."ABCDEFGHIJ"].slice(0, 4 + random.below(7));
  const directed = random.next() < 0.5;
  const costs = random.pick([[1], [1, 2, 3], [0, 1, 2, 5, 9], [0.1, 0.2, 0.3, 0.7], [1, 2, 4, 8, 13]]);
  const edges = ids
    .flatMap((from) => ids.map((to) => ({ from, to, cost: random.pick(costs) })))
    .filter(({ from, to }) => (directed ? from !== to : from < to) && random.next() < 0.4);
  const goal = ids.at(-1);
  const left = Object.fromEntries(ids.map((id) => [id, id === goal ? 0 : 50]));
  for (const _ of ids) {
    for (const { from, to, cost } of edges) {
      left[from] = Math.min(left[from], cost + left[to]);
      if (!directed) left[to] = Math.min(left[to], cost + left[from]);
    }
  }
  const nodes = ids.map((id) => ({ id, h: Math.floor(left[id] * random.pick([0, 0.5, 1, 1]) * 10) / 10 }));
  return { version: 1, graph: { directed, nodes, edges }, start: ids[0], goal };
}

const straight = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const diagonal = [
  [1, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
];

export const distances = {
  manhattan: (dx, dy) => dx + dy,
  octile: (dx, dy) => Math.max(dx, dy) + (Math.SQRT2 - 1) * Math.min(dx, dy),
  euclidean: Math.hypot,
  chebyshev: Math.max,
  squared: (dx, dy) => dx * dx + dy * dy,
};

function gridProblem({ grid: { rows }, goal, rules }, random, bug, distance) {
  const steps = random.shuffled(rules?.moves === 8 ? [...straight, ...diagonal] : straight);
  const letterAt = (x, y) => {
    if (x >= rows[0].length || y >= rows.length) return "#";
    if (bug === "negative-index") return rows.at(y)?.at(x) ?? "#";
    if (x < 0 || y < 0) return "#";
    return (bug === "swapped-xy" ? rows[x]?.[y] : rows[y][x]) ?? "#";
  };
  const wallsAllowed = bug === "cut-corners" ? 2 : { "one-wall": 1, always: 2 }[rules?.corners] || 0;
  const measure = distances[distance ?? (rules?.moves === 8 ? "octile" : "manhattan")];
  return {
    h: ([x, y]) => measure(Math.abs(x - goal[0]), Math.abs(y - goal[1])),
    moves: ([x, y]) =>
      steps.flatMap(([dx, dy]) => {
        const letter = letterAt(x + dx, y + dy);
        const walls = [letterAt(x + dx, y), letterAt(x, y + dy)].filter((side) => side === "#").length;
        if (letter === "#" || (dx && dy && walls > wallsAllowed)) return [];
        const terrain = letter === "." || bug === "terrain-ignored" ? 1 : Number(letter);
        return [[[x + dx, y + dy], terrain * (dx && dy && bug !== "unit-diagonals" ? Math.SQRT2 : 1)]];
      }),
  };
}

function graphProblem({ graph: { nodes, edges, directed } }, random, bug) {
  const arcs = random.shuffled(
    edges.flatMap((edge) => (directed ? [edge] : [edge, { ...edge, from: edge.to, to: edge.from }])),
  );
  return {
    h: (id) => nodes.find((node) => node.id === id).h ?? 0,
    moves: (id) =>
      arcs
        .filter(({ from }) => from === id)
        .map(({ to, cost }) => [to, bug === "terrain-ignored" ? 1 : cost]),
  };
}

/** The map as a program with this bug sees it, with its neighbours in some order. */
export function problemOf(scene, random, { bug = "", distance = undefined } = {}) {
  const seen = scene.grid ? gridProblem(scene, random, bug, distance) : graphProblem(scene, random, bug);
  return { ...seen, start: scene.start, isGoal: (place) => `${place}` === `${scene.goal}` };
}
