// The maps that speed is measured on. Each gives its rows, and queries that have a path.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { open } from "wayfront";
import { generate } from "../../../web/engine/generate.ts";
import { readScenarios } from "../../../web/engine/read.ts";
import { seeded } from "../../api/grid/reference.ts";

const folder = "../shared/data/grids";
const side = 512;

export const costsOf = (rows) =>
  Float64Array.from(rows.join(""), (letter) => (letter === "#" ? Infinity : Number(letter) || 1));

async function published(name) {
  const map = await open(readFileSync(`${folder}/${name}.map`), { name: `${name}.map` });
  const { rows } = map.scene.grid;
  map.dispose();
  const file = readdirSync(folder).find((other) => other.startsWith(name) && other.endsWith(".scen"));
  const isOpen = ([x, y]) => rows[y][x] !== "#";
  const queries = (await readScenarios(readFileSync(`${folder}/${file}`)))
    .filter(({ start, goal, length }) => length > 0 && isOpen(start) && isOpen(goal))
    .sort((a, b) => a.length - b.length);
  return { rows, queries };
}

/** Random pairs of cells in the largest region. They have no published length. */
function withRandomQueries(rows) {
  const width = rows[0].length;
  const unseen = costsOf(rows).map((cost) => Number(cost < Infinity));
  let largest = [];
  for (let first = 0; first < unseen.length; first++) {
    const region = unseen[first] ? [first] : [];
    unseen[first] = 0;
    for (const cell of region) {
      const x = cell % width;
      for (const next of [cell - width, cell + width, x > 0 ? cell - 1 : -1, x < width - 1 ? cell + 1 : -1]) {
        if (unseen[next]) region.push(next);
        unseen[next] = 0;
      }
    }
    if (region.length > largest.length) largest = region;
  }
  const { pick } = seeded(1);
  const cellOf = (index) => [index % width, Math.floor(index / width)];
  const gap = ({ start, goal }) => Math.hypot(start[0] - goal[0], start[1] - goal[1]);
  const queries = Array.from({ length: 2000 }, () => ({
    start: cellOf(pick(largest)),
    goal: cellOf(pick(largest)),
  }));
  return { rows, queries: queries.sort((a, b) => gap(a) - gap(b)) };
}

const generated = async (kind) => (await generate(kind, { width: side, height: side })).grid.rows;

function drawn(letter) {
  const chance = seeded(2);
  return Array.from({ length: side }, () => Array.from({ length: side }, () => letter(chance)).join(""));
}

/** The walls of one map on the hills of another. */
async function onHills(kind) {
  const hills = await generated("terrain");
  return (await generated(kind)).map((row, y) => row.replace(/\./g, (_, x) => hills[y][x].replace("#", "9")));
}

const publishedNames = (existsSync(folder) ? readdirSync(folder) : [])
  .filter((file) => file.endsWith(".map"))
  .map((file) => file.slice(0, -".map".length));
if (publishedNames.length === 0) console.log(`Left out: the Moving AI maps, which are not in ${folder}.`);

export const wallMaps = {
  ...Object.fromEntries(publishedNames.map((name) => [name, () => published(name)])),
  rooms: async () => withRandomQueries(await generated("rooms")),
  caves: async () => withRandomQueries(await generated("caves")),
  "scatter-40": async () => withRandomQueries(drawn(({ random }) => (random() < 0.4 ? "#" : "."))),
};

export const terrainMaps = {
  hills: async () => withRandomQueries(await generated("terrain")),
  "hills-rooms": async () => withRandomQueries(await onHills("rooms")),
  "hills-caves": async () => withRandomQueries(await onHills("caves")),
  "noise-1-9": async () => withRandomQueries(drawn(({ below }) => String(1 + below(9)))),
};
