// wayfront solve --scen, on files of our own and on samples of the Moving AI benchmarks.
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { root } from "../../scripts/lib/run.js";
import { temporaryFolder, wayfront } from "../support/programs.ts";

const scen = (...rows: string[]): string => `version 1\n${rows.map((row) => `0 ${row}\n`).join("")}`;
const right = "maps/room.map 4 2 0 0 1 1 1.41421356";
const folder = temporaryFolder({
  "room.map": "type octile\nheight 2\nwidth 4\nmap\n..T.\n..T.\n",
  "good.scen": scen(
    right,
    "room.map 4 2 0 0 3 0 0",
    "room.map 4 2 1 1 1 1 0",
    "room.map 4 2 2 0 2 1 1",
    "hall.map 9 9 0 0 8 8 11.31",
  ),
  "wrong.scen": scen(right, "room.map 4 2 0 0 1 1 1.41400000", "room.map 4 2 0 0 3 0 3"),
  "other.scen": scen("hall.map 9 9 0 0 1 1 1.41"),
  "outside.scen": scen("room.map 4 2 0 0 7 0 7"),
});
const check = (line: string) => wayfront(`solve room.map --scen ${line}`.split(" "), { cwd: folder });

describe.concurrent("--scen", () => {
  test("counts the rows, and skips those on a wall or for another map", async () => {
    const { code, stdout, stderr } = await check("good.scen");
    expect(stdout).toContain("Line 5 is left out: the start (2, 0) is on a wall.");
    expect(stdout).toMatch(/\n3 matched, 0 failed, 2 skipped\n$/);
    expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  });

  test("names each wrong row, and exits 1", async () => {
    const { code, stdout } = await check("wrong.scen");
    expect(stdout).toContain("Line 3, (0, 0) to (1, 1): published 1.414, found 1.41421356.");
    expect(stdout).toContain("Line 4, (0, 0) to (3, 0): published 3, found no path.");
    expect(stdout).toContain("1 matched, 2 failed, 0 skipped");
    expect(code).toBe(1);
  });

  test.each([
    ["--moves 4", [2]],
    ["--limit 1", [2, 3]],
  ])("%s fails the rows that it spoils", async (flags, lines) => {
    const { code, stdout } = await check(`good.scen --json ${flags}`);
    expect(JSON.parse(stdout).failures).toMatchObject(lines.map((line) => ({ line })));
    expect(code).toBe(1);
  });

  test.each([
    ["other.scen", /line 2.*hall.map.*9×9.*4×2/],
    ["outside.scen", /line 2.*goal/i],
    ["good.scen --from 0,0", /--from/],
    ["good.scen --every 0", /--every/],
    ["room.map", /room.map/],
  ])("refuses %s", async (line, message) => {
    expect(await check(line)).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
  });
});

const grids = path.join(root, "../shared/data/grids");
const benchmarks = [
  ...["AR0011SR", "Aftershock", "Berlin_0_1024", "Berlin_0_256", "arena", "brc202d", "den312d", "lak203d"],
  ...["maze512-32-0", "random512-10-0", "timbermawhold"],
].map((name) => [`${name}.map`, `${name}.map.scen`]);
benchmarks.push(["warehouse-10-20-10-2-1.map", "warehouse-10-20-10-2-1-even-1.scen"]);

describe.concurrent.each([
  ["astar", 60],
  ["jps", 120],
  ["dijkstra", 15],
])("%s matches a sample of the published lengths", (algorithm, samples) => {
  test.for(benchmarks)("%s", async ([map, scenarios], { skip }) => {
    skip(!existsSync(grids), "the Moving AI benchmarks are not in ../shared/data/grids");
    const rows = readFileSync(path.join(grids, scenarios), "utf8").match(/^\d/gm)?.length ?? 0;
    const every = Math.floor(rows / samples);
    const args = [
      "solve",
      map,
      "--scen",
      scenarios,
      "--algorithm",
      algorithm,
      "--every",
      `${every}`,
      "--json",
    ];
    const { code, stdout } = await wayfront(args, { cwd: grids });
    const { matched, skipped, failures } = JSON.parse(stdout);
    expect(failures).toEqual([]);
    expect(matched + skipped).toBe(Math.ceil(rows / every));
    expect(skipped).toBeLessThanOrEqual(map.startsWith("timbermawhold") ? 12 : 0);
    expect(code).toBe(0);
  });
});
