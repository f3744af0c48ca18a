// Checking a log of 100,000 steps, against recording the same search.
import assert from "node:assert/strict";
import { type Options, open } from "wayfront";
import { seeded } from "../api/check/reference-maps.ts";
import { interleaved } from "./speed/timing.ts";

const steps = 100_000;
const mostTimes = 10;
const side = 640;

const random = seeded(1);
const rows = Array.from({ length: side }, (_, y) =>
  Array.from({ length: side }, (_, x) => (x + y < 3 ? "." : random.pick([..."......#359"]))).join(""),
);
const map = await open({ version: 1, grid: { rows }, start: [0, 0] });

/** Of the processor, so that other work on the machine does not count. */
function millisecondsOf(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** With a goal that the search takes about `steps` steps to reach. */
function withGoal(options: Options): Options {
  const { reached = [] } = map.solve({ ...options, algorithm: "dijkstra" });
  for (let at = steps; at < reached.length; at += 1000) {
    const trial = { ...options, goal: reached[at].node };
    if (map.solve(trial).expanded >= steps) return trial;
  }
  throw new Error("No goal is far enough.");
}

const searches: Record<string, Options> = {
  BFS: { algorithm: "bfs" },
  Dijkstra: { algorithm: "dijkstra" },
  "A*": { algorithm: "astar" },
  "A*, 8 directions": { algorithm: "astar", moves: 8 },
};

console.log(
  "| Search | Steps | Recording | A right log | A repeat near its end | A swap near its end |\n|---|---|---|---|---|---|",
);
let worst = 0;
for (const [name, settings] of Object.entries(searches)) {
  const options = withGoal(settings);
  // Not the ties of the options, which the check would try first.
  const theirs: Options = { ...options, ties: "newest" };
  const search = map.search(theirs);
  const order = Array.from(
    { length: search.seek(Infinity).position },
    (_, at) => search.seek(at + 1).current,
  );
  const { path, cost } = map.solve(theirs);
  const repeated = order.with(-100, order[5]);
  const swapped = order.with(-5000, order.at(-2)).with(-2, order.at(-5000));
  const checkingWrong = (wrong: typeof order) => () =>
    millisecondsOf(() => assert(!map.check({ order: wrong, path, cost }, options).ok));
  const times = await interleaved(
    {
      record: () =>
        millisecondsOf(() => {
          const recording = map.search(theirs);
          recording.seek(Infinity);
          recording.dispose();
        }),
      right: () => millisecondsOf(() => assert(map.check({ order, path, cost }, options).ok)),
      repeated: checkingWrong(repeated),
      swapped: checkingWrong(swapped),
    },
    5,
  );
  const against = (time: number) => `${time.toFixed(0)} ms (${(time / times.record).toFixed(1)}×)`;
  console.log(
    `| ${name} | ${order.length} | ${times.record.toFixed(0)} ms | ${against(times.right)} | ${against(times.repeated)} | ${against(times.swapped)} |`,
  );
  worst = Math.max(worst, Math.max(times.right, times.repeated, times.swapped) / times.record);
}
assert(worst <= mostTimes, `Checking took ${worst.toFixed(1)} times as long as recording.`);
