// The other pathfinders. Each is a runner, as race.ts describes.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import createPlanner from "l1-path-finder";
import ndarray from "ndarray";
import createGraph from "ngraph.graph";
import { aStar } from "ngraph.path";
import PF from "pathfinding";
import { runnerOf } from "./race.ts";
import { ownMillisecondsOf } from "./timing.ts";

const octile = (dx, dy) => Math.max(dx, dy) + (Math.SQRT2 - 1) * Math.min(dx, dy);

const lengthOf = (path) =>
  path.slice(1).reduce((sum, [x, y], at) => sum + Math.hypot(x - path[at][0], y - path[at][1]), 0);

/** `ready` is not timed, and gives the search that is. */
const oneByOne = (ready) => (queries) => {
  let milliseconds = 0;
  const costs = queries.map((query) => {
    const search = ready(query);
    let path = [];
    milliseconds += ownMillisecondsOf(() => {
      path = search();
    });
    return lengthOf(path);
  });
  return { milliseconds, costs };
};

export function pathfindingJs(rows, finderName) {
  const grid = new PF.Grid(rows.map((row) => [...row].map((cell) => Number(cell === "#"))));
  const finder = new PF[finderName]({
    diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: PF.Heuristic.octile,
  });
  return oneByOne(({ start, goal }) => {
    const fresh = grid.clone();
    // Or the collector would move the clone while the search is being timed.
    globalThis.gc({ type: "minor" });
    globalThis.gc({ type: "minor" });
    return () => finder.findPath(start[0], start[1], goal[0], goal[1], fresh);
  });
}

/** For four directions. It gives only the cells where the path turns. */
export function l1PathFinder(rows) {
  const [width, height] = [rows[0].length, rows.length];
  const walls = Uint8Array.from(rows.join(""), (cell) => Number(cell === "#"));
  const planner = createPlanner(ndarray(walls, [width, height], [1, width]));
  return runnerOf(({ start, goal }) => planner.search(start[0], start[1], goal[0], goal[1], []));
}

export function ngraphPath(rows) {
  const width = rows[0].length;
  const isOpen = (x, y) => rows[y]?.[x] === ".";
  const graph = createGraph();
  for (let y = 0; y < rows.length; y++) {
    for (let x = 0; x < width; x++) {
      if (!isOpen(x, y)) continue;
      graph.addNode(y * width + x, [x, y]);
      for (const [dx, dy] of [
        [-1, 0],
        [-1, -1],
        [0, -1],
        [1, -1],
      ])
        if (isOpen(x + dx, y + dy) && isOpen(x + dx, y) && isOpen(x, y + dy))
          graph.addLink(y * width + x, (y + dy) * width + x + dx, Math.hypot(dx, dy));
    }
  }
  const finder = aStar(graph, {
    distance: (_from, _to, link) => link.data,
    heuristic: ({ data: a }, { data: b }) => octile(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])),
  });
  const id = ([x, y]) => y * width + x;
  return oneByOne(
    ({ start, goal }) =>
      () =>
        finder.find(id(start), id(goal)).map(({ data }) => data),
  );
}

/** The same core, compiled for this processor, in a process that waits between batches. */
export function nativeCore(rows) {
  const width = rows[0].length;
  const child = spawn("build/release/native-speed", { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  child.stdin.write(`${width} ${rows.join("")}\n`);
  return {
    runner: (algorithm) => async (queries) => {
      const ends = queries.flatMap(({ start, goal }) => [start, goal]).map(([x, y]) => y * width + x);
      child.stdin.write(`${algorithm} ${queries.length} ${ends.join(" ")}\n`);
      const numbers = (await lines.next()).value.split(" ").map(Number);
      const milliseconds = queries.reduce((sum, _, at) => sum + numbers[2 * at], 0);
      return { milliseconds, costs: queries.map((_, at) => numbers[2 * at + 1]) };
    },
    dispose: () => child.stdin.end(),
  };
}
