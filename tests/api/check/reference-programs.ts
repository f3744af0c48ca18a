// Searches as students write them, right and wrong. Nothing here comes from the engine.

/** Takes the entry with the lowest key. Ties go by lot, or by age. */
function frontierOf(random, byLot = true) {
  const entries = [];
  const rank = random.pick([(age) => age, (age) => -age, ...(byLot ? [random.next, random.next] : [])]);
  let age = 0;
  const first = () => entries.reduce((a, b) => ((a.key - b.key || a.rank - b.rank) <= 0 ? a : b));
  return {
    entries,
    first,
    push: (entry) => entries.push({ ...entry, rank: rank(age++) }),
    pop: () => entries.splice(entries.indexOf(first()), 1)[0],
  };
}

function traced(parents, goal) {
  const path = [goal];
  while (parents.has(`${path[0]}`)) {
    if (path.length > parents.size) return undefined;
    path.unshift(parents.get(`${path[0]}`));
  }
  return path;
}

const keyOf = (algorithm, g, h) => ({ dijkstra: g, greedy: h, astar: g + h })[algorithm];

/** A table of g and parents, and a heap with stale entries in it. */
export function withTable(
  problem,
  random,
  { algorithm, bug = "", logsStale = false, logsGoal = true, closes = false },
) {
  const { start, moves, h, isGoal } = problem;
  const [order, costs, parents, closed] = [[], new Map([[`${start}`, 0]]), new Map(), new Set()];
  // With that bug nearly all keys tie, and lots could give any path at all.
  const frontier = frontierOf(random, bug !== "g-not-summed");
  const sign = bug === "max-heap" ? -1 : 1;
  const push = (node, g) =>
    frontier.push({ node, g, key: sign * keyOf(bug === "h-alone" ? "greedy" : algorithm, g, h(node)) });
  const found = (goal) => ({ order, path: traced(parents, goal), cost: costs.get(`${goal}`) });
  push(start, 0);
  while (frontier.entries.length > 0) {
    const top = frontier.first();
    const isStale = top.g > costs.get(`${top.node}`);
    if (isStale && bug === "stale-loop") return { order: [...order, top.node, top.node, top.node] };
    const { node, g } = frontier.pop();
    if (isStale || (closes && closed.has(`${node}`))) {
      if (logsStale) order.push(node);
      continue;
    }
    if (logsGoal || !isGoal(node)) order.push(node);
    if (isGoal(node)) return found(node);
    closed.add(`${node}`);
    for (const [next, cost] of moves(node)) {
      if (closes && closed.has(`${next}`)) continue;
      if (bug === "never-improved" && costs.has(`${next}`)) continue;
      if (bug === "parent-overwritten") parents.set(`${next}`, node);
      const offered = bug === "g-not-summed" ? cost : g + cost;
      if (offered >= (costs.get(`${next}`) ?? (bug === "zero-distances" ? 0 : Infinity))) continue;
      costs.set(`${next}`, offered);
      parents.set(`${next}`, node);
      push(next, offered);
      if (bug === "goal-on-generation" && isGoal(next)) return found(next);
    }
  }
  return { order, path: [] };
}

/** Each entry carries its path, and a node is marked when it comes out. */
export function withPaths(problem, random, { algorithm, logsStale = false, pushesAll = false }) {
  const { start, moves, h, isGoal } = problem;
  const [order, closed] = [[], new Set()];
  const frontier = frontierOf(random);
  let age = 0;
  const push = (path, g) => {
    const key = { bfs: ++age, dfs: -age }[algorithm] ?? keyOf(algorithm, g, h(path.at(-1)));
    frontier.push({ path, g, key });
  };
  push([start], 0);
  while (frontier.entries.length > 0) {
    const { path, g } = frontier.pop();
    const node = path.at(-1);
    if (logsStale || !closed.has(`${node}`)) order.push(node);
    if (closed.has(`${node}`)) continue;
    if (isGoal(node)) return { order, path, cost: g };
    closed.add(`${node}`);
    for (const [next, cost] of moves(node))
      if (pushesAll || !closed.has(`${next}`)) push([...path, next], g + cost);
  }
  return { order, path: [] };
}

/** A queue or a stack, with a node marked when it goes in. */
export function withList(
  { start, moves, isGoal },
  _random,
  { algorithm, bug = "", onSight = false, logsGoal = true },
) {
  const [order, seen, list] = [[], new Set([`${start}`]), [{ path: [start], cost: 0 }]];
  while (list.length > 0) {
    if (order.length === 150) return { order };
    const { path, cost } = algorithm === "dfs" || bug === "stack-for-queue" ? list.pop() : list.shift();
    const node = path.at(-1);
    if (logsGoal || !isGoal(node)) order.push(node);
    if (isGoal(node)) return { order, path, cost };
    for (const [next, move] of moves(node)) {
      if (seen.has(`${next}`) && bug !== "visited-copy") continue;
      seen.add(`${next}`);
      list.push({ path: [...path, next], cost: cost + move });
      if (onSight && isGoal(next)) return { order: logsGoal ? [...order, next] : order, ...list.at(-1) };
    }
  }
  return { order, path: [] };
}

export function recursive({ start, moves, isGoal }, random) {
  const [order, seen] = [[], new Set()];
  const visit = (path, cost) => {
    const node = path.at(-1);
    order.push(node);
    seen.add(`${node}`);
    if (isGoal(node)) return { path, cost };
    for (const [next, move] of random.shuffled(moves(node))) {
      const found = !seen.has(`${next}`) && visit([...path, next], cost + move);
      if (found) return found;
    }
    return null;
  };
  return { order, path: [], ...visit([start], 0) };
}
