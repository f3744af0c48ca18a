// The tree searches as a textbook gives them: recursive, over plain arrays, and with no code of the engine's.

export interface Problem {
  start: number;
  isGoal(node: number): boolean;
  moves(node: number): { node: number; cost: number }[];
  h(node: number): number;
  /** Puts routes with equal h in order. They come in the order in which they were made. */
  settle(routes: Route[]): Route[];
}

export interface Route {
  nodes: number[];
  last: number;
  g: number;
}

export interface Outcome {
  status: string;
  order: number[];
  route?: Route;
}

const first = ({ start }: Problem): Route => ({ nodes: [start], last: start, g: 0 });

function extensions(problem: Problem, { nodes, last, g }: Route): Route[] {
  return problem
    .moves(last)
    .filter(({ node }) => !nodes.includes(node))
    .map(({ node, cost }) => ({ nodes: [...nodes, node], last: node, g: g + cost }));
}

const byH = (problem: Problem, routes: Route[]): Route[] =>
  problem.settle(routes).sort((a, b) => problem.h(a.last) - problem.h(b.last));

/** So that a search which would take too long is left out of a sample. */
export class TooLong extends Error {}

function take(order: number[], { last }: Route): void {
  if (order.push(last) > 3000) throw new TooLong();
}

export function depthLimited(problem: Problem, limit: number, order: number[] = []): Outcome {
  let status = "no-path";
  const visit = (route: Route): Route | undefined => {
    take(order, route);
    if (problem.isGoal(route.last)) return route;
    for (const longer of extensions(problem, route)) {
      if (route.nodes.length > limit) status = "cutoff";
      const found = route.nodes.length <= limit && visit(longer);
      if (found) return found;
    }
  };
  const route = visit(first(problem));
  return { status: route ? "found" : status, order, route };
}

export function deepening(problem: Problem): Outcome {
  const order: number[] = [];
  for (let limit = 0; ; limit++) {
    const outcome = depthLimited(problem, limit, order);
    if (outcome.status !== "cutoff") return outcome;
  }
}

export function climb(problem: Problem): Outcome {
  for (let route = first(problem); ; ) {
    if (problem.isGoal(route.last)) return { status: "found", order: route.nodes, route };
    const [best] = byH(problem, extensions(problem, route));
    if (!best || problem.h(best.last) >= problem.h(route.last))
      return { status: "stuck", order: route.nodes };
    route = best;
  }
}

export function climbAndBackUp(problem: Problem): Outcome {
  const order: number[] = [];
  const visit = (route: Route): Route | undefined => {
    take(order, route);
    if (problem.isGoal(route.last)) return route;
    for (const longer of byH(problem, extensions(problem, route))) {
      const found = visit(longer);
      if (found) return found;
    }
  };
  const route = visit(first(problem));
  return { status: route ? "found" : "no-path", order, route };
}

export function beam(problem: Problem, width: number, isTree: boolean): Outcome {
  const order: number[] = [];
  let status = "no-path";
  for (let level = [first(problem)]; level.length > 0; ) {
    for (const route of level) {
      take(order, route);
      if (problem.isGoal(route.last)) return { status: "found", order, route };
    }
    const all = level.flatMap((route) => extensions(problem, route));
    const isNew = ({ last }: Route, at: number) =>
      !order.includes(last) && all.findIndex((other) => other.last === last) === at;
    const successors = isTree ? all : all.filter(isNew);
    if (successors.length > width) status = "stuck";
    level = byH(problem, successors).slice(0, width);
  }
  return { status, order };
}

export function branchAndBound(problem: Problem): Outcome {
  const order: number[] = [];
  let best: Route | undefined;
  const visit = (route: Route): void => {
    if (best && route.g + problem.h(route.last) >= best.g) return;
    take(order, route);
    if (problem.isGoal(route.last)) best = route;
    else for (const longer of extensions(problem, route)) visit(longer);
  };
  visit(first(problem));
  return { status: best ? "found" : "no-path", order, route: best };
}

/** Each node in order of discovery, with its two times. */
export function timedDepthFirst({ start, moves }: Problem): number[][] {
  const times = new Map<number, number[]>();
  let clock = 0;
  const visit = (node: number): void => {
    times.set(node, [node, ++clock]);
    for (const move of moves(node)) if (!times.has(move.node)) visit(move.node);
    times.get(node)?.push(++clock);
  };
  visit(start);
  return [...times.values()];
}
