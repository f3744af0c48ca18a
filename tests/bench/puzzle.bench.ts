// Sliding puzzles: A* against a plain one in JavaScript, and the memory of a recording and of IDA*.
import { frameOf } from "../../web/canvas/frame.ts";
import { SvgSurface } from "../../web/canvas/paint/svg-surface.ts";
import { paletteOf } from "../../web/canvas/palette.ts";
import { paintTree } from "../../web/canvas/tree/paint.ts";
import { loadCore } from "../../web/engine/core.ts";
import { open } from "../../web/engine/index.ts";
import { createWorld } from "../../web/engine/world.ts";
import { arrangeTree } from "../../web/kinds/outputs.ts";
import { median, millisecondsOf } from "./speed/timing.ts";

const goal = [1, 2, 3, 4, 5, 6, 7, 8, 0];
const eight = { version: 1, puzzle: { width: 3, height: 3 }, goal } as const;

/** A binary heap, a Map keyed by the board as text, and the same heuristic, moves and tie rule. */
function plainAstar(start) {
  const h = (tiles) => {
    let sum = 0;
    for (let at = 0; at < 9; at++) {
      const home = tiles[at] - 1;
      if (home >= 0)
        sum += Math.abs((at % 3) - (home % 3)) + Math.abs(Math.floor(at / 3) - Math.floor(home / 3));
    }
    return sum;
  };
  const heap = [];
  const isBefore = (a, b) => (a.f - b.f || b.g - a.g || a.arrival - b.arrival) < 0;
  let arrivals = 0;
  const push = (tiles, key, g, parent) => {
    const entry = { tiles, key, g, f: g + h(tiles), parent, arrival: arrivals++ };
    let at = heap.length;
    for (; at > 0 && isBefore(entry, heap[(at - 1) >> 1]); at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
    heap[at] = entry;
  };
  const pop = () => {
    const [first, last] = [heap[0], heap.pop()];
    let at = 0;
    for (let child = 1; child < heap.length; at = child, child = 2 * at + 1) {
      if (child + 1 < heap.length && isBefore(heap[child + 1], heap[child])) child++;
      if (!isBefore(heap[child], last)) break;
      heap[at] = heap[child];
    }
    if (heap.length > 0) heap[at] = last;
    return first;
  };
  const goalKey = goal.join("");
  const best = new Map([[start.join(""), 0]]);
  push(start, start.join(""), 0, null);
  for (let expanded = 0; ; ) {
    const entry = pop();
    const { tiles, key, g } = entry;
    if (g > best.get(key)) continue;
    expanded++;
    if (key === goalKey) return { cost: g, expanded };
    const blank = tiles.indexOf(0);
    for (const to of [blank - 3, blank % 3 < 2 ? blank + 1 : -1, blank + 3, blank % 3 > 0 ? blank - 1 : -1]) {
      if (to < 0 || to > 8) continue;
      const next = tiles.slice();
      next[blank] = next[to];
      next[to] = 0;
      const nextKey = next.join("");
      if (g + 1 >= (best.get(nextKey) ?? Infinity)) continue;
      best.set(nextKey, g + 1);
      push(next, nextKey, g + 1, entry);
    }
  }
}

/** In processor time, which a busy host disturbs less. */
function timeOf(work, repeats) {
  const began = process.cpuUsage();
  for (let count = 0; count < repeats; count++) work();
  const { user, system } = process.cpuUsage(began);
  return (user + system) / 1000 / repeats;
}

const speeds = {};
for (const start of [
  [8, 6, 7, 2, 5, 4, 3, 0, 1],
  [6, 4, 7, 8, 5, 0, 3, 2, 1],
]) {
  const map = await open({ ...eight, start });
  const [ours, theirs] = [map.solve(), plainAstar(start)];
  if (ours.cost !== theirs.cost || ours.expanded !== theirs.expanded) throw new Error("The searches differ.");
  // Many short rounds in turn, so that both meet the same load. The first are to warm up.
  const rounds = Array.from({ length: 80 }, () => [
    timeOf(() => map.solve(), 8),
    timeOf(() => plainAstar(start), 1),
  ]).slice(20);
  for (const [name, pick] of Object.entries({ median, least: (times) => Math.min(...times) })) {
    const [wayfront, plain] = [0, 1].map((side) => pick(rounds.map((round) => round[side])));
    speeds[`${start.join("")}, ${name}`] = {
      ...theirs,
      wayfront,
      plain,
      ratio: Number((plain / wayfront).toFixed(1)),
    };
  }
  map.dispose();
}
console.table(speeds);

const core = await loadCore();
const megabytes = (): number => core.memoryUse().heapBytes / 2 ** 20;

/** The most memory in use between calls of `advance`, above what was in use before. */
function peakOf(advance) {
  const before = megabytes();
  let peak = 0;
  while (!advance()) peak = Math.max(peak, megabytes() - before);
  return Number(peak.toFixed(3));
}

const world = await createWorld({ ...eight, start: [1, 2, 3, 4, 5, 6, 8, 7, 0] });
const timeline = world.record({ algorithm: "bfs" });
const memory = {};
const peak = peakOf(() => timeline.record(1000));
memory["BFS, recorded"] = { expanded: timeline.recorded, megabytes: peak };

const fifteen = await createWorld({
  version: 1,
  puzzle: { width: 4, height: 4 },
  start: [14, 13, 15, 7, 11, 12, 9, 5, 6, 0, 2, 1, 4, 8, 10, 3],
  goal: [...Array(16).keys()],
});
for (const limit of [100_000, 3_000_000]) {
  const run = fifteen.run({ algorithm: "ida", limit });
  const began = performance.now();
  const used = peakOf(() => run.advance(10_000));
  memory[`IDA*, ${limit}`] = {
    expanded: limit,
    megabytes: used,
    milliseconds: Math.round(performance.now() - began),
  };
  run.dispose();
}
console.table(memory);

const frame = frameOf({ x: 0, y: 200, scale: 0.8 }, { width: 1000, height: 700 }, 1);
const times = Array.from({ length: 200 }, (_, step) => {
  timeline.seek(100_000 + step);
  return millisecondsOf(() => {
    const arranged = arrangeTree(
      { world, timeline, coordinates: "xy" },
      timeline.tree({ most: 48, above: 6 }),
    );
    paintTree(new SvgSurface(), frame, arranged, paletteOf("light"));
  });
});
console.table({
  "a frame at step 100,000": { least: Math.min(...times), median: median(times), most: Math.max(...times) },
});
