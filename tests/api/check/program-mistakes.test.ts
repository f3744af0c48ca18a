// `wayfront test` on Python programs as students write them: correct ones, and one with each known mistake.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { suspectNames } from "../../../web/engine/check-report.ts";
import { temporaryFolder, wayfront, writeFiles } from "../../support/programs.ts";

// A shim such as pyenv's takes many times as long to start as Python itself.
const python = spawnSync("python3", ["-c", "import sys; print(sys.executable)"]).stdout?.toString().trim();
const cwd = temporaryFolder();
const sourceOf = (name) => readFileSync(new URL(`programs/${name}.py`, import.meta.url), "utf8");

/** These spin until they are stopped, so they get little time. The rest have enough for a busy machine. */
const endless = ["stale-loop", "visited-copy", "parent-overwritten"];

async function tested(name, source, flags) {
  writeFiles(cwd, { [`${name}.py`]: source });
  const modes = [flags.includes("--moves 8") && "diagonals", flags.includes("--estimates") && "estimates"];
  const command = [python, "-S", "-I", `${name}.py`, ...modes.filter(Boolean)];
  const seconds = endless.includes(name) ? "2" : "30";
  const args = [
    "test",
    "--json",
    "--timeout",
    seconds,
    ...flags.split(" ").filter(Boolean),
    "--",
    ...command,
  ];
  const { code, stdout, stderr } = await wayfront(args, { cwd });
  expect(stdout, stderr).not.toBe("");
  return { code, ...JSON.parse(stdout) };
}

const bfs = "--algorithm bfs --cells row-column";
const dijkstra = "--graph --algorithm dijkstra";

/** The mistake, the correct program, the flags, and then pairs of a right piece of it and the wrong one. */
const mistakes = [
  ["max-heap", "graph", dijkstra, "(dist[v] + h[v],", "(-dist[v],"],
  [
    "stale-loop",
    "graph",
    dijkstra,
    "        heapq.heappop(queue)\n",
    "",
    "        if u == t:",
    "        heapq.heappop(queue)\n        if u == t:",
  ],
  ["zero-distances", "graph", dijkstra, "[INF] * n", "[INF] + [0] * (n - 1)"],
  ["visited-copy", "bfs", bfs, "row = visited[nr]", "row = visited[nr][:]"],
  ["manhattan-diagonals", "astar", "--moves 8", "max(dx, dy) + 0.414 * min(dx, dy)", "dx + dy"],
  [
    "goal-on-generation",
    "graph",
    dijkstra,
    "in edges[u]:\n",
    "in edges[u]:\n            if v == t:\n                return path + [v]\n",
  ],
  ["never-reopened", "graph", "--graph --estimates", "if d + cost <", "if v not in closed and d + cost <"],
  ["squared-distance", "astar", "", "else dx + dy", "else dx ** 2 + dy ** 2"],
  ["h-alone", "astar", "", "new_g + h(other)", "h(other)"],
  ["g-not-summed", "astar", "", "g[cell] + cost", "cost"],
  ["never-improved", "graph", dijkstra, "d + cost < dist[v]", "dist[v] == INF"],
  [
    "parent-overwritten",
    "astar",
    "",
    "            parent[other] = cell\n",
    "",
    "        new_g =",
    "        parent[other] = cell\n        new_g =",
  ],
  ["terrain-ignored", "astar", "", "g[cell] + cost", "g[cell] + 1"],
  ["unit-diagonals", "astar", "--moves 8", "cost *= math.sqrt(2)", "", " + 0.414 * min(dx, dy)", ""],
  ["cut-corners", "astar", "--moves 8", "not (is_open(nx, y) and is_open(x, ny))", "False"],
  ["swapped-xy", "astar", "", 'grid[y][x] != "#"', 'grid[x][y] != "#"'],
  ["swapped-xy", "bfs", "--algorithm bfs"],
  ["negative-index", "astar", "", "0 <= x < width and 0 <= y < height", "x < width and y < height"],
  ["negative-index", "bfs", bfs, "0 <= nr < height and 0 <= nc < width", "nr < height and nc < width"],
  ["stack-for-queue", "bfs", bfs, "queue.pop(0)", "queue.pop()"],
];

test("every known mistake has a program", () => {
  expect(new Set(mistakes.map(([name]) => name))).toEqual(new Set(suspectNames));
});

describe.skipIf(!python)("a Python program", () => {
  test.each(mistakes)("with %s in %s.py is caught on a small map", async (mistake, name, flags, ...edits) => {
    let source = sourceOf(name);
    for (let at = 0; at < edits.length; at += 2) {
      expect(source).toContain(edits[at]);
      source = source.replace(edits[at], edits[at + 1]);
    }
    const { code, ok, failure } = await tested(mistake, source, flags);
    expect([code, ok]).toEqual([1, false]);
    const { grid, graph } = failure.scene;
    if (grid) expect(grid.rows.join("").length).toBeLessThanOrEqual(36);
    else expect(graph.nodes.length).toBeLessThanOrEqual(8);
    expect(
      failure.suspects.map((suspect) => suspect.name),
      JSON.stringify(failure),
    ).toContain(mistake);
  });

  test.each([
    ["astar", ""],
    ["bfs", bfs],
    ["scan", "--algorithm dijkstra --moves 8 --corners one-wall"],
    ["graph", "--graph --estimates"],
  ])("that is correct passes: %s.py %s", async (name, flags) => {
    const verdict = await tested(`correct-${name}`, sourceOf(name), flags);
    expect(verdict).toMatchObject({ code: 0, ok: true, tried: 200, failure: null });
  });

  test("that adds costs to f is not accused of mistakes that fit only its smallest map", async () => {
    const source = sourceOf("astar").replace("_, cell =", "f, cell =").replace("g[cell] + cost", "f + cost");
    const { failure } = await tested("adds-to-f", source, "");
    const names = failure.suspects.map(({ name }) => name);
    for (const name of ["max-heap", "g-not-summed", "parent-overwritten"]) expect(names).not.toContain(name);
  });

  test("that crashes for another reason has no suspect", async () => {
    const source = sourceOf("astar").replace("if goal in parent:", "if True:");
    const { failure } = await tested("no-way-out", source, "");
    expect(failure).toMatchObject({ kind: "crash", expected: { path: [], cost: null }, suspects: [] });
    expect(failure.errorOutput).toContain("KeyError");
  });
});
