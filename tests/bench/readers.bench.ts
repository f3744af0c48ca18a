// Each reader at a usual size and at ten times that: time and memory must grow in line with the file.
// With READER_SCALE=10 the larger graphs have 1,000,000 nodes and the larger grids 4090 × 4090 cells.
// READER is a pattern for the names of those to run.

import { execFileSync } from "node:child_process";
import { buffer } from "node:stream/consumers";
import { dump } from "js-yaml";
import { loadCore } from "../../web/engine/core.ts";
import { readScenarios, readScene } from "../../web/engine/read.ts";
import { encodeLink } from "../../web/scene/link.ts";
import type { ReadOptions } from "../../web/scene/reading.ts";
import type { GraphScene, GridScene } from "../../web/scene/types.ts";
import { writeScene } from "../../web/scene/write.ts";

const scale = Number(process.env.READER_SCALE ?? 1);
const usualNodes = 10_000 * scale;
const usualCells = 167_300 * scale;
/** Ten times the job, with room for caches that the larger one outgrows. */
const mostGrowth = 20;

const range = (count: number) => Array.from({ length: count }, (_, index) => index);
const noise = (index: number) => Math.imul(index + 1, 0x9e3779b1) >>> 16;

function grid(times: number): GridScene {
  const side = Math.floor(Math.sqrt(usualCells * times));
  const row = (y: number) => range(side).map((x) => (noise(x * x + y * side) % 4 ? "." : "#"));
  return { version: 1, grid: { rows: range(side).map((y) => row(y).join("")) } };
}

/** Four edges from each node. */
function graph(times: number): GraphScene {
  const count = usualNodes * times;
  const nodes = range(count).map((index) => ({ id: String(index + 1) }));
  const edges = nodes.flatMap(({ id }, index) =>
    [1, 2, 97, 101].map((step) => ({
      from: id,
      to: nodes[(index + step) % count].id,
      cost: 1 + (noise(index + step) % 99),
    })),
  );
  return { version: 1, graph: { directed: true, nodes, edges } };
}

function edgeLines(times: number, prefix: string, separator: string): string {
  return graph(times)
    .graph.edges.map(({ from, to, cost }) => prefix + [from, to, cost].join(separator))
    .join("\n");
}

function matrix(times: number): string {
  const nodes = range(Math.floor(Math.sqrt(usualCells * times)));
  return nodes
    .map((from) => nodes.map((to) => (from !== to && noise(from * to + to) % 20 === 0 ? 7 : 0)).join())
    .join("\n");
}

function list(times: number): string {
  const { nodes, edges } = graph(times).graph;
  const items = (index: number) =>
    edges.slice(4 * index, 4 * index + 4).map(({ to, cost }) => `${to} ${cost}`);
  return nodes.map(({ id }, index) => `${id}: ${items(index).join(", ")}`).join("\n");
}

function dictionary(times: number): Record<string, Record<string, number | undefined>> {
  const table: ReturnType<typeof dictionary> = {};
  for (const { from, to, cost } of graph(times).graph.edges)
    table[`n${from}`] = { ...table[`n${from}`], [`n${to}`]: cost };
  return table;
}

function thinWalls(times: number): string {
  const side = range(Math.floor(Math.sqrt(usualNodes * times)));
  const wall = `+${"--+".repeat(side.length)}`;
  const line = (y: number, parts: string[]) => side.map((x) => parts[noise(x * x + y) % 2]).join("");
  const rows = side.map((y) => `|${line(y, ["   ", "  |"])}`);
  return `${wall}\n${rows.map((row, y) => (y > 0 ? `+${line(-y, ["  +", "--+"])}\n${row}` : row)).join("\n")}\n${wall}`;
}

/** A town of long streets, half of them across and half down, on a lattice. */
function streets(times: number): { points: number[][]; lines: number[][] } {
  const side = range(Math.floor(Math.sqrt(usualNodes * times)));
  const at = (x: number, y: number) => y * side.length + x;
  return {
    points: side.flatMap((y) => side.map((x) => [x / 1e4, y / 1e4])),
    lines: side.flatMap((one) => [side.map((x) => at(x, one)), side.map((y) => at(one, y))]),
  };
}

function osm(times: number): string {
  const { points, lines } = streets(times);
  const nodes = points.map(([lon, lat], id) => `<node id="${id}" lat="${lat}" lon="${lon}"/>`);
  const ways = lines.map(
    (ids) => `<way>${ids.map((id) => `<nd ref="${id}"/>`).join("")}<tag k="highway" v="road"/></way>`,
  );
  return `<osm>${[...nodes, ...ways].join("\n")}</osm>`;
}

function geoJson(times: number): string {
  const { points, lines } = streets(times);
  const features = lines.map((ids) => ({
    type: "Feature",
    geometry: { type: "LineString", coordinates: ids.map((id) => points[id]) },
  }));
  return JSON.stringify({ type: "FeatureCollection", features });
}

function gml(times: number): string {
  const nodes = range(usualNodes * times).map((index) => `node [ id ${index + 1} ]`);
  const edges = edgeLines(times, "", " ").replace(
    /(\d+) (\d+) (\d+)/g,
    "edge [ source $1 target $2 weight $3 ]",
  );
  return `graph [ directed 1\n${nodes.join("\n")}\n${edges}\n]`;
}

/** A grid's size, and its rows with a number for each cell. */
function numbered(times: number, cell: (isWall: boolean, at: number) => number): [number, string] {
  const { rows } = grid(times).grid;
  return [
    rows.length,
    rows
      .map((row, y) => [...row].map((letter, x) => cell(letter === "#", y * rows.length + x)).join())
      .join("\n"),
  ];
}

const files: Record<string, (times: number) => string | Promise<string>> = {
  "text grid": (times) => writeScene(grid(times), "grid").text,
  "0 and 1 with commas": (times) =>
    grid(times)
      .grid.rows.slice(1)
      .map((row) => [...row].map((cell) => Number(cell === "#")).join())
      .join("\n"),
  "Moving AI map": (times) => writeScene(grid(times), "movingai").text,
  "Moving AI scenarios": (times) =>
    `version 1\n${"0\ta.map\t9\t9\t1\t2\t3\t4\t2.83\n".repeat(usualNodes * times)}`,
  link: (times) => encodeLink(grid(times), "https://example.edu/"),
  "edge list, CSV": (times) => `source,target,weight\n${edgeLines(times, "", ",")}`,
  "edge list, counts first": (times) =>
    `${usualNodes * times} ${4 * usualNodes * times}\n${edgeLines(times, "", " ")}`,
  "nodes above edges": (times) =>
    `NODES\n${range(usualNodes * times)
      .map((index) => [index + 1, noise(index), noise(index + 1)].join())
      .join("\n")}\nEDGES\n${edgeLines(times, "", ",")}`,
  "a row for each node": (times) => list(times).replace(/[:,] (\d+) /g, "\t$1,"),
  "adjacency list": list,
  dictionary: (times) => JSON.stringify(dictionary(times)),
  YAML: (times) => dump(dictionary(times / Math.max(1, scale / 2))),
  GraphML: (times) => writeScene(graph(times / 2), "graphml").text,
  GML: gml,
  Pajek: (times) => `*Vertices ${usualNodes * times}\n*Arcs\n${edgeLines(times, "", " ")}`,
  OpenStreetMap: osm,
  GeoJSON: geoJson,
  Tiled(times) {
    const [side, rows] = numbered(times, Number);
    return `<map><layer name="Walls" width="${side}" height="${side}"><data encoding="csv">${rows.replaceAll("\n", ",\n")}</data></layer></map>`;
  },
  PGM(times) {
    const [side, rows] = numbered(times, (isWall) => (isWall ? 0 : 254));
    return `P2 ${side} ${side} 255\n${rows.replaceAll(",", " ")}`;
  },
  "table of costs": (times) => numbered(times, (_, at) => 1000 + noise(at))[1],
  // At full size this file would pass the limit on bytes.
  "node-link JSON": (times) => writeScene(graph(times / 4), "node-link").text,
  "thin walls": thinWalls,
  "spaced maze": (times) =>
    `${"# ".repeat(9)}\n${writeScene(grid(times / 4), "grid").text.replace(/./g, (cell) => (cell === "#" ? "# " : "  "))}`,
  "adjacency matrix": matrix,
  DOT: (times) =>
    `digraph {\n${edgeLines(times, "", " ").replace(/(\d+) (\d+) (\d+)/g, "$1->$2[label=$3]")}\n}`,
  DIMACS: (times) => `p sp ${usualNodes * times} ${4 * usualNodes * times}\n${edgeLines(times, "a ", " ")}`,
  // At full size this file would pass the limit on bytes.
  "scene with a graph": (times) => JSON.stringify(graph(times / 2)),
};

/** For the files that would otherwise ask a question. */
const optionsByStart: Record<string, ReadOptions> = {
  "<map>": { tileLayers: { Walls: "wall" } },
  [1000 + noise(0)]: { format: "grid" },
};

interface Cost {
  time: number;
  bytes: number;
}

/** The growth of the process in a first reading, and the least processor time of a few. */
async function costOf(file: Buffer): Promise<Cost> {
  const read = file.subarray(0, 7).toString() === "version" ? readScenarios : readScene;
  const options = optionsByStart[file.subarray(0, 5).toString()];
  await loadCore();
  const before = process.memoryUsage().rss;
  const cost = { time: Infinity, bytes: 0 };
  for (let run = 0; run < (scale > 1 ? 1 : 3); run++) {
    const began = process.cpuUsage();
    await (options ? readScene(file, options) : read(file));
    const { user, system } = process.cpuUsage(began);
    cost.time = Math.min(cost.time, (user + system) / 1000);
    cost.bytes ||= process.memoryUsage().rss - before;
  }
  return cost;
}

/** A fresh process, so that no reader finds the memory that another has left. */
function measure(text: string): Cost {
  return JSON.parse(
    execFileSync(process.execPath, [process.argv[1], "child"], { input: text, encoding: "utf8" }),
  );
}

function printRow(...cells: string[]): void {
  console.log(cells.map((cell, index) => (index ? cell.padStart(11) : cell.padEnd(25))).join(""));
}

async function compareAll(): Promise<void> {
  const megabytes = (bytes: number) => `${(bytes / 2 ** 20).toFixed(0)} MB`;
  printRow("Reader", "1× time", "10× time", "ratio", "1× memory", "10× memory");
  for (const [name, write] of Object.entries(files)) {
    if (!new RegExp(process.env.READER ?? "").test(name)) continue;
    const [small, large] = [measure(await write(1)), measure(await write(10))];
    const growth = large.time / small.time;
    // The heap grows in steps of a few megabytes, which hide a small file's own needs.
    const isLinear = growth <= mostGrowth && large.bytes <= mostGrowth * Math.max(small.bytes, 2 ** 22);
    const times = [small, large].map(({ time }) => `${time.toFixed(0)} ms`);
    printRow(
      name,
      ...times,
      growth.toFixed(1),
      megabytes(small.bytes),
      megabytes(large.bytes),
      isLinear ? "ok" : "MISSED",
    );
    if (!isLinear) process.exitCode = 1;
  }
}

if (process.argv[2] === "child") console.log(JSON.stringify(await costOf(await buffer(process.stdin))));
else await compareAll();
