// The shipped library beside other pathfinders. For a short run, WAYFRONT_PARTS and WAYFRONT_MAPS take names with
// commas between them, and WAYFRONT_QUERIES the number of queries on a map.
import { writeFileSync } from "node:fs";
import { open } from "wayfront";
import { createGrid } from "wayfront/grid";
import { seeded } from "../api/grid/reference.ts";
import { speedChart } from "./speed/chart.ts";
import { costsOf, terrainMaps, wallMaps } from "./speed/maps.ts";
import { race, runnerOf } from "./speed/race.ts";
import { l1PathFinder, nativeCore, ngraphPath, pathfindingJs } from "./speed/rivals.ts";
import { geometricMean, interleaved, ownMillisecondsOf } from "./speed/timing.ts";

const optionsOf = (rows, moves) => ({
  width: rows[0].length,
  height: rows.length,
  costs: costsOf(rows),
  moves,
});

/** What a part has opened, to be freed when it has measured a map. */
const opened = [];
const kept = (held) => opened[opened.push(held) - 1];

async function routing(rows, moves, isPrepared) {
  const grid = kept(await createGrid(optionsOf(rows, moves)));
  if (isPrepared) grid.prepare();
  return runnerOf(({ start, goal }) => grid.route(start, goal).cost);
}

async function solving({ rows, queries }, algorithm) {
  const map = kept(await open({ version: 1, grid: { rows } }));
  const solve = ({ start, goal }) => map.solve({ start, goal, algorithm, moves: 8 }).cost;
  // The JavaScript engine optimises `solve` only after many calls.
  for (let call = 0; call < 3000; call++) solve({ start: queries[0].start, goal: queries[0].start });
  return runnerOf(solve);
}

async function eightDirections(map) {
  const runners = {
    astar: await solving(map, "astar"),
    jps: await solving(map, "jps"),
    route: await routing(map.rows, 8, false),
    prepared: await routing(map.rows, 8, true),
    rivalAstar: pathfindingJs(map.rows, "AStarFinder"),
    rivalJps: pathfindingJs(map.rows, "JumpPointFinder"),
  };
  const times = await race(map, runners, { isPublished: true });
  const rival = Math.min(times.rivalAstar, times.rivalJps);
  return {
    "PF.js µs": 1000 * rival,
    "prepared µs": 1000 * times.prepared,
    "prepared ×": rival / times.prepared,
    "route ×": rival / times.route,
    "A* ×": times.rivalAstar / times.astar,
    "JPS ×": times.rivalJps / times.jps,
  };
}

async function fourDirections(map) {
  const times = await race(map, {
    rival: l1PathFinder(map.rows),
    route: await routing(map.rows, 4, false),
    prepared: await routing(map.rows, 4, true),
  });
  return {
    "l1 µs": 1000 * times.rival,
    "prepared µs": 1000 * times.prepared,
    "prepared ×": times.rival / times.prepared,
    "route ×": times.rival / times.route,
  };
}

async function onTerrain(map) {
  const times = await race(map, {
    astar: await solving(map, "astar"),
    route: await routing(map.rows, 8, false),
    prepared: await routing(map.rows, 8, true),
  });
  return {
    "A* µs": 1000 * times.astar,
    "prepared ×": times.astar / times.prepared,
    "route ×": times.astar / times.route,
  };
}

/** Each route follows a new wall on a random cell, or the removal of the last one. */
async function afterEdits({ rows, queries }) {
  if (rows.length !== 512) return undefined;
  const asked = queries.filter((_, at) => at % 20 === 10);
  const { below } = seeded(3);
  const figures = {};
  for (const isPrepared of [false, true]) {
    const grid = kept(await createGrid(optionsOf(rows, 8)));
    if (isPrepared) grid.prepare();
    const pass = (edits) => () => {
      const cells = [];
      while (2 * cells.length < asked.length) {
        const [x, y] = [below(grid.width), below(grid.height)];
        if (grid.get(x, y) === 1) cells.push([x, y]);
      }
      return ownMillisecondsOf(() => {
        for (const [at, { start, goal }] of asked.entries()) {
          if (edits)
            grid.set(
              cells[at >> 1][0],
              cells[at >> 1][1],
              at % 2 === 0 && at + 1 < asked.length ? Infinity : 1,
            );
          grid.route(start, goal);
        }
      });
    };
    const { alone, edited } = await interleaved({ alone: pass(false), edited: pass(true) }, 7);
    figures[isPrepared ? "prepared ÷" : "unprepared ÷"] = edited / alone;
  }
  return figures;
}

let copies = 0;

async function preparing({ rows, queries }) {
  // A copy of the library has memory of its own, none of which is free to be used again.
  const library = await import(/* @vite-ignore */ `${import.meta.resolve("wayfront/grid")}?${copies++}`);
  const grid = kept(await library.createGrid(optionsOf(rows, 8)));
  const bytes = () => {
    globalThis.gc();
    globalThis.gc();
    return process.memoryUsage().external;
  };
  const before = bytes();
  grid.prepare();
  const added = bytes() - before;
  const { field, prepare } = await interleaved(
    {
      field: () => ownMillisecondsOf(() => grid.field(queries.at(-1).goal)),
      prepare: () => ownMillisecondsOf(() => grid.prepare()),
    },
    3,
  );
  return {
    "field ms": field,
    "prepare ms": prepare,
    fields: prepare / field,
    "bytes a cell": added / (grid.width * grid.height),
  };
}

async function others(map) {
  if (map.rows.length > 512) return undefined;
  const native = kept(nativeCore(map.rows));
  const runners = {
    astar: await solving(map, "astar"),
    jps: await solving(map, "jps"),
    nativeAstar: native.runner("astar"),
    nativeJps: native.runner("jps"),
    ngraph: ngraphPath(map.rows),
  };
  const times = await race(map, runners, { isPublished: true });
  return {
    "A* × ngraph": times.ngraph / times.astar,
    "A* wasm ÷ native": times.astar / times.nativeAstar,
    "JPS wasm ÷ native": times.jps / times.nativeJps,
  };
}

const parts = {
  eight: ["8 directions, against PathFinding.js", wallMaps, eightDirections],
  four: ["4 directions, against l1-path-finder", wallMaps, fourDirections],
  terrain: ["Terrain, against A* through solve", terrainMaps, onTerrain],
  edits: ["set then route, against route alone", wallMaps, afterEdits],
  prepare: ["What prepare takes", { ...wallMaps, ...terrainMaps }, preparing],
  others: ["solve, against ngraph.path and the native core", wallMaps, others],
};

const chosen = (all, names) =>
  Object.entries(all).filter(([name]) => names?.split(",").includes(name) ?? true);

for (const [part, [title, maps, measure]] of chosen(parts, process.env.WAYFRONT_PARTS)) {
  const table = {};
  for (const [name, load] of chosen(maps, process.env.WAYFRONT_MAPS)) {
    const figures = await measure(await load());
    if (figures) table[name] = figures;
    for (const held of opened.splice(0)) held.dispose();
  }
  const rows = Object.values(table);
  if (rows.length === 0) continue;
  const across = (figure) =>
    Object.fromEntries(
      Object.keys(rows[0]).map((column) => [column, figure(rows.map((row) => row[column]))]),
    );
  table["geometric mean"] = across(geometricMean);
  if (part === "eight") writeFileSync("build/speed.svg", speedChart(table));
  table.least = across((values) => Math.min(...values));
  table.most = across((values) => Math.max(...values));
  for (const row of Object.values(table))
    for (const column in row) row[column] = Number(row[column].toPrecision(3));
  console.log(title);
  console.table(table);
}
