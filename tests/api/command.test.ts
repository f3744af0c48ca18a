// The built command, as a user runs it.
import { truncateSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { version } from "../../package.json";
import { readScene } from "../../web/engine/read.ts";
import { drawGrid } from "../../web/kinds/grid/terminal.ts";
import { settingEntries } from "../../web/scene/settings-schema.ts";
import type { Cell } from "../../web/scene/types.ts";
import { builtCommand, run, temporaryFolder, wayfront } from "../support/programs.ts";
import cases from "./cases.json";

const folder = temporaryFolder({
  "maze.txt": "S.#..\n..#.G\n.....\n",
  "shut.txt": "S#G\n",
  "bare.txt": "...\n...\n",
  "ragged.txt": "S...\n..\n...G\n",
  "letter.txt": "S.q.\n...G\n",
  "roads.csv": "from,to,cost\nA,B,2\nB,C,3\nA,C,9\n",
  "h.csv": "node,h\nA,0\nB,100\nC,0\n",
  "square.txt": "0 1 0\n0 1 0\n0 0 0\n",
  "matrix.csv": ",A,B,C\nA,-1,0,7\nB,-1,-1,2\nC,-1,-1,-1\n",
  "towns.dot": 'graph { 0 [label="Troy"]; 1 [label="Utica"]; 0 -- 1 [label=96] }',
  "line.gr": "p sp 3 4\na 1 2 10\na 2 1 10\na 2 3 10\na 3 2 10\n",
  "line.co": "p aux sp co 3\nv 1 0 0\nv 2 10 0\nv 3 20 0\n",
  "open.txt": `${".".repeat(300)}\n`.repeat(300),
  "huge.txt": "",
});
truncateSync(path.join(folder, "huge.txt"), 2 ** 30);

const command = (line: string, input?: string) => wayfront(line.split(" "), { cwd: folder, input });

async function json(line: string, input?: string) {
  const { code, stdout, stderr } = await command(`${line} --json`, input);
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  return JSON.parse(stdout);
}

const kebab = (key: string): string => key.replace(/[A-Z]/g, "-$&").toLowerCase();

describe.concurrent("solve", () => {
  test("names the flags for a first line that may be the counts, and obeys each", async () => {
    const text = "4 2 1\n1 2 7\n2 3 1\n3 4 2\n";
    const { code, stderr } = await command("solve - --from 1 --to 4", text);
    expect([code, stderr]).toEqual([2, expect.stringMatching(/--counts .*\n +--no-counts /)]);
    expect((await json("solve - --to 4 --counts", text)).cost).toBe(10);
    expect((await json("solve - --from 1 --to 4 --no-counts", text)).cost).toBe(8);
  });

  test.each([
    ["solve maze.txt --from 1 1", "--from 1,11"],
    ["solve maze.txt maze.map.scen", "after --scen"],
  ])("says how to mend %s", async (line, advice) => {
    expect(await command(line)).toMatchObject({ code: 2, stderr: expect.stringContaining(advice) });
  });

  test("tells how it read the file, and draws the path", async () => {
    const { code, stdout } = await command("solve maze.txt --algorithm bfs");
    expect(code).toBe(0);
    expect(stdout).toContain((await json("solve maze.txt")).reading.summary);
    expect(stdout).toMatch(/^Cost: +7$/m);
    expect(stdout).toMatch(/^Expanded: +\d+$/m);
    expect(stdout).toContain("\nS*#..\n.*#*G\n.***.\n");
  });

  test("no path is an answer", async () => {
    expect(await json("solve shut.txt")).toMatchObject({ status: "no-path", cost: null, path: [] });
    expect(await command("solve shut.txt")).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("No path"),
    });
  });

  test.each(cases.filter(({ options }) => Object.keys(options).length > 0))(
    "takes options as flags: $name",
    async ({ scene, options, expect: expected }) => {
      const flags = Object.entries(options).map(([key, value]) => `--${kebab(key)}=${value}`);
      const { code, stdout } = await command(`solve - --json ${flags.join(" ")}`, JSON.stringify(scene));
      expect(code).toBe(expected.error ? 2 : 0);
      if (expected.error) return;
      const result = JSON.parse(stdout);
      expect(result.status).toBe(expected.status);
      if (typeof expected.cost === "number") expect(result.cost).toBeCloseTo(expected.cost, 5);
      if (expected.expanded !== undefined) expect(result.expanded).toBe(expected.expanded);
    },
  );

  test.each([
    ["--count-goal", 3],
    ["--count-goal true", 3],
    ["--count-goal false", 2],
    ["--count-goal=false", 2],
    ["--no-count-goal", 2],
  ])("reads the switch %s", async (flag, expanded) => {
    expect(await json(`solve ${flag} bare.txt --from 0,0 --to 2,0`)).toMatchObject({ expanded });
  });

  test("ends at the nearest of several goals", async () => {
    expect((await json("solve maze.txt --to 4,0 --to 0,2")).path.at(-1)).toEqual([0, 2]);
  });

  test("lists what it reached when there is no goal", async () => {
    const { stdout } = await command("solve roads.csv --from A --algorithm dijkstra");
    expect(stdout).toMatch(/^C +5 +B$/m);
    expect((await json("solve maze.txt --no-goal --algorithm bfs")).reached).toHaveLength(13);
  });

  test("keeps a huge answer short, and whole in JSON", async () => {
    const line = "solve open.txt --from 0,0 --algorithm bfs";
    expect((await json(line)).reached).toHaveLength(90_000);
    for (const ending of ["", " --to 299,299"]) {
      const lines = (await command(line + ending)).stdout.split("\n");
      expect(lines.length).toBeLessThan(65);
      expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(100);
    }
  });

  test("ends quietly when its reader leaves", async () => {
    const line = '"$0" "$1" solve open.txt --from 0,0 --algorithm bfs --json | head -c 1';
    const args = ["-o", "pipefail", "-c", line, process.execPath, builtCommand];
    expect(await run("bash", args, { cwd: folder })).toEqual({ code: 0, stdout: "{", stderr: "" });
  });

  test("a node's name cannot command the terminal", async () => {
    const id = "\x1b[2J";
    const scene = { version: 1, graph: { nodes: [{ id }], edges: [] }, start: id, goal: id };
    const { stdout, stderr } = await command("solve -", JSON.stringify(scene));
    expect(stdout + stderr).toContain("[2J");
    expect(stdout + stderr).not.toContain("\x1b");
  });
});

describe.concurrent("reading flags", () => {
  test.each([
    ["roads.csv --from C --to A", 5],
    ["roads.csv --from C --to A --directed", null],
    ["roads.csv --from A --to C --heuristics h.csv --heuristic given", 9],
    ["towns.dot --from Troy --to 1", 96],
    ["towns.dot --from 0 --to Utica --labels", 96],
    ["matrix.csv --from A --to C --no-edge -1", 2],
    ["square.txt --format walls --from 0,0 --to 2,0", 6],
    ["square.txt --format walls --wall 0 --from 1,0 --to 1,1", 1],
    ["letter.txt --letters q=5 --to 2,0", 6],
  ])("%s", async (line, cost) => {
    expect(await json(`solve ${line}`)).toMatchObject({ cost });
  });

  test("a .co beside a .gr gives the positions, and says so", async () => {
    const line = "solve line.gr --from 2 --to 3";
    expect(await json(line)).toMatchObject({
      expanded: 2,
      reading: { summary: expect.stringContaining("line.co") },
    });
    expect(await json(`${line} --coordinates none`)).toMatchObject({ expanded: 3 });
  });
});

test.concurrent.each([
  ["solve maze.txt --from 2,0", /start.*2, 0.*wall/],
  ["solve maze.txt --to 9,9", /goal.*9, 9/],
  ["solve maze.txt --from -1,0", /start.*-1, 0/],
  ["solve maze.txt --from 1", /--from must be a cell/],
  ["solve bare.txt", /no start.*--from/],
  ["solve bare.txt --from 0,0", /goal/],
  ["solve roads.csv --from A --to Z", /"Z"/],
  ["solve ragged.txt", /line 2/i],
  ["solve letter.txt", /"q"[\s\S]*--letters q=wall/],
  ["solve square.txt", /--format walls[\s\S]*--format matrix|--format matrix[\s\S]*--format walls/],
  ["solve maze.txt --algoritm bfs", /Did you mean "--algorithm"/],
  ["solve maze.txt --algorithm dijkstr", /Did you mean "dijkstra"/],
  ["solve maze.txt --weight heavy", /--weight must be a number/],
  ["solve maze.txt --limit=", /--limit must be a number/],
  ["solve maze.txt --weight --json", /--weight needs a value/],
  ["solve maze.txt --reopen=maybe", /true or false/],
  ["solve maze.txt --moves 4 --moves 8", /twice/],
  ["solve maze.txt --to 0,0 --no-goal", /together/],
  ["solve maze.txt --every 2", /--scen/],
  ["solve maze.txt --format gird", /format/],
  ["solve maze.txt shut.txt", /Unexpected argument "shut.txt"/],
  ["solve", /Missing FILE/],
  ["solve absent.txt", /absent.txt: no such file/],
  ["solve .", /folder/],
  ["solve huge.txt", /1024 MB.*128 MB/],
  ["slove maze.txt", /Did you mean "solve"/],
  ["constructor", /Unknown command/],
  ["--port 70000", /--port/],
  ["link maze.txt --theme pink", /theme/],
  ["link maze.txt --base a\tb", /--base/],
  ["link maze.txt --algorithm jps --tree", /tree/],
])("exits 2 with a message: %s", async (line, message) => {
  const { code, stderr } = await command(line);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(code).toBe(2);
});

describe.concurrent("link", () => {
  const base = "https://example.edu/wayfront/";

  test("prints only a link, which solve answers as it does the file", async () => {
    const flags = "--algorithm greedy --moves 8 --from 0,2";
    const { code, stdout } = await command(`link maze.txt --base ${base} ${flags}`);
    expect(code).toBe(0);
    expect(stdout).toMatch(/^https:\/\/example.edu\/wayfront\/#\S+\n$/);
    const { reading: _, ...fromFile } = await json(`solve maze.txt ${flags}`);
    expect(await json(`solve ${stdout.trim()}`)).toMatchObject(fromFile);
    expect(await command(`solve ${stdout.slice(0, -8)}`)).toMatchObject({ code: 2, stdout: "" });
  });

  test("carries the title and the view", async () => {
    const { stdout } = await command(
      `link maze.txt --base ${base} --title Maze --step 3 --embed --theme dark`,
    );
    const { scene, view } = await readScene(stdout.trim());
    expect(scene.title).toBe("Maze");
    expect(view).toEqual({ step: 3, embed: true, theme: "dark" });
  });
});

describe.concurrent("help", () => {
  test("prints the version", async () => {
    expect(await command("--version")).toEqual({ code: 0, stdout: `${version}\n`, stderr: "" });
  });

  test("names the commands, and every option of a search", async () => {
    expect((await command("--help")).stdout).toMatch(/solve[\s\S]*serve[\s\S]*link/);
    const { code, stdout } = await command("solve --help");
    expect(code).toBe(0);
    for (const key of Object.keys(settingEntries)) expect(stdout).toContain(`  --${kebab(key)} `);
  });
});

describe("the drawn map", () => {
  const rows = Array.from({ length: 100 }, () => "#".repeat(40) + ".".repeat(60));
  const draw = (start: Cell, goal: Cell, columns: number) =>
    drawGrid({ rows }, { start, goals: [goal], path: [start, goal] }, { columns, lines: 10 }).split("\n");

  test("is cut down to the part around a short path", () => {
    const lines = draw([41, 50], [44, 50], 20);
    expect(lines[4]).toBe("###.S**G....");
    expect(lines.at(-1)).toBe("Cells (37, 46) to (48, 54).");
  });

  test("is shrunk around a long one", () => {
    const lines = draw([40, 0], [99, 0], 16);
    expect(lines[0]).toBe("#S*************G");
    expect(lines.at(-1)).toBe("Cells (36, 0) to (99, 4). Each letter is 4×8 cells.");
  });
});
