// A* on road networks through `solve`: prepared landmarks against `auto`.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { open } from "wayfront";
import { generate } from "../../web/engine/generate.ts";
import { geometricMean, interleaved, millisecondsOf, ownMillisecondsOf } from "./speed/timing.ts";

const queries = 400;
const warmingMilliseconds = 500;
const count = Number(process.env.LANDMARKS ?? 8);
const files = ["graphs/rome99.gr", "maps/austin.osm"].filter((file) => existsSync(`../shared/data/${file}`));
const maps = [
  ...files.map((file) => [file, () => open(readFileSync(`../shared/data/${file}`, "utf8"))]),
  ...[2000, 10_000, 50_000].map((nodes) => [
    `roads, ${nodes}`,
    async () => open(await generate("roads", { nodes })),
  ]),
];

const table = {};
for (const [name, opening] of maps) {
  const map = await opening();
  const { nodes } = map.scene.graph;
  let state = 1;
  const anyNode = () => {
    state = (state * 48271) % 2147483647;
    return nodes[state % nodes.length].id;
  };
  const pairs = [];
  while (pairs.length < queries) {
    const pair = { start: anyNode(), goal: anyNode() };
    if (map.solve(pair).status === "found") pairs.push(pair);
  }
  const sides = ["auto", "landmarks"].map((heuristic) =>
    pairs.map((pair) => ({ ...pair, heuristic, landmarks: count })),
  );
  const preparing = millisecondsOf(() => map.solve(sides[1][0]));
  const [plain, quick] = sides.map((side) => side.map((options) => map.solve(options)));
  for (const [at, { cost }] of plain.entries()) assert.equal(quick[at].cost, cost);
  const pass = (side) => () =>
    ownMillisecondsOf(() => {
      for (const options of side) map.solve(options);
    }) / queries;
  // The JavaScript engine optimises `solve` only after many calls.
  for (const side of sides)
    for (let spent = 0; spent < warmingMilliseconds; ) spent += queries * pass(side)();
  const { auto, landmarks } = await interleaved({ auto: pass(sides[0]), landmarks: pass(sides[1]) }, 9);
  const expanded = (results) => results.reduce((sum, result) => sum + result.expanded, 0);
  table[name] = {
    nodes: nodes.length,
    "preparing, ms": Math.round(preparing),
    "auto, µs": Math.round(1000 * auto),
    "landmarks, µs": Math.round(1000 * landmarks),
    "times fewer expansions": Number((expanded(plain) / expanded(quick)).toFixed(1)),
    "times as fast": Number((auto / landmarks).toFixed(1)),
  };
  map.dispose();
}
console.table(table);
const ratios = Object.values(table).map((row) => row["times as fast"]);
console.log(
  `Geometric mean ${geometricMean(ratios).toFixed(1)}, from ${Math.min(...ratios)} to ${Math.max(...ratios)}.`,
);
