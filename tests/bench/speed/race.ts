// Times several pathfinders in turn on the same queries, and checks every cost.
import assert from "node:assert/strict";
import { matchesPublished } from "../../../web/scene/scenarios.ts";
import { isClose } from "../../api/grid/reference.ts";
import { ownMillisecondsOf } from "./timing.ts";

const batchCount = 4;
const warmingMilliseconds = { first: 150, later: 10 };

/** A runner takes queries, and gives their milliseconds and costs. This one times a whole batch at once. */
export const runnerOf = (costOf) => (queries) => {
  const costs = new Float64Array(queries.length);
  const milliseconds = ownMillisecondsOf(() => {
    for (let at = 0; at < queries.length; at++) costs[at] = costOf(queries[at]);
  });
  return { milliseconds, costs };
};

/** Batches with no query in common, each spread evenly from the shortest query to the longest. */
function batchesOf(queries, count, size) {
  const queryAt = (share) => queries[Math.floor(share * queries.length)];
  return Array.from({ length: count }, (_, batch) =>
    Array.from({ length: size }, (_, at) =>
      queryAt((at + (((batch + Math.floor(count / 2)) % count) + 0.5) / count) / size),
    ),
  );
}

async function warm(run, queries, milliseconds) {
  for (let spent = 0, at = 0; spent < milliseconds; at += 2) {
    spent += (await run(queries.slice(at % queries.length, (at % queries.length) + 2))).milliseconds + 0.005;
  }
}

/**
 * Each runner's milliseconds for a query. With `isPublished`, costs must match the lengths of the queries that
 * have one. Otherwise they must match those of the first runner.
 */
export async function race({ rows, queries }, runners, { isPublished = false } = {}) {
  // Queries on a small map are too short to time a few of.
  const wanted =
    Number(process.env.WAYFRONT_QUERIES ?? 40) * (rows.length * rows[0].length < 20_000 ? 10 : 1);
  const size = Math.floor(Math.min(wanted / batchCount, queries.length / (batchCount + 1)));
  const [warming, ...batches] = batchesOf(queries, batchCount + 1, size);
  for (const run of Object.values(runners)) await warm(run, warming, warmingMilliseconds.first);

  const times = Object.fromEntries(Object.keys(runners).map((name) => [name, 0]));
  for (const batch of batches) {
    let agreed = null;
    globalThis.gc();
    for (const [name, run] of Object.entries(runners)) {
      // Each runner finds the processor's caches full of the last one's data.
      await warm(run, warming, warmingMilliseconds.later);
      const { milliseconds, costs } = await run(batch);
      agreed ??= costs;
      for (const [at, query] of batch.entries()) {
        const isRight =
          isPublished && query.length ? matchesPublished(query, costs[at]) : isClose(costs[at], agreed[at]);
        assert(isRight, `${name} gives ${costs[at]} from (${query.start}) to (${query.goal})`);
      }
      times[name] += milliseconds / (batchCount * size);
    }
  }
  return times;
}
