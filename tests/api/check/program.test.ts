// `wayfront test`: its problems, how it reads an answer, and programs that misbehave.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { readAnswer } from "../../../web/cli/test/answer.ts";
import { problemsOf } from "../../../web/cli/test/problems.ts";
import { shrink } from "../../../web/cli/test/shrink.ts";
import { benchOf } from "../../../web/cli/test/task.ts";
import { open } from "../../../web/engine/index.ts";
import { builtCommand, outputOf, temporaryFolder, wayfront, writeFiles } from "../../support/programs.ts";

const cwd = temporaryFolder({ "plain.txt": "" });
const usual = { settings: { algorithm: "astar" }, hasTerrain: true, cells: "xy" };
const bench = (task = {}) => benchOf({ ...usual, ...task });
const has = (program) => !spawnSync(program, ["--version"]).error;

async function inputsOf(task, seed = 1) {
  const made = await bench(task);
  return [...problemsOf(made, seed)].map(made.protocol.inputOf);
}

async function verdictOn(script, ...flags) {
  const { code, stdout } = await wayfront(["test", "--json", ...flags, "--", "sh", "-c", script], { cwd });
  return { code, ...JSON.parse(stdout) };
}

describe("the problems", () => {
  test("are 200 different grids, which a seed chooses and repeats", async () => {
    const inputs = await inputsOf({});
    expect(new Set(inputs).size).toBe(200);
    expect(inputs.slice(0, 3)).toEqual(["1 2\nSG\n", "2 1\nG\nS\n", "1 3\nS#G\n"]);
    for (const input of inputs) {
      const [size, ...rows] = input.trimEnd().split("\n");
      expect(new Set(rows.map((row) => `${rows.length} ${row.length}`))).toEqual(new Set([size]));
      expect(rows.join("").replace(/[.#1-9]/g, "")).toMatch(/^(SG|GS)$/);
    }
    expect(await inputsOf({})).toEqual(inputs);
    expect((await inputsOf({}, 2)).filter((input) => !inputs.includes(input)).length).toBeGreaterThan(100);
  });

  test("have no terrain and no dear edge where that is left out", async () => {
    for (const input of await inputsOf({ hasTerrain: false })) expect(input).toMatch(/^.*\n[.#SG\n]+$/);
    for (const input of await inputsOf({ hasTerrain: false, isOnGraphs: true })) {
      expect(input).toMatch(/^.*\n(\d+ \d+ 1\n)*$/);
    }
  });

  test("give an h that is always admissible, and often inconsistent", async () => {
    let inconsistent = 0;
    for (const input of await inputsOf({ isOnGraphs: true, hasEstimates: true })) {
      const lines = input.trimEnd().split("\n");
      const [[n, m, , goal], ...edges] = lines.map((line) => line.split(" ").map(Number));
      const h = edges.pop();
      expect([h.length, new Set(edges.map(([from, to]) => `${from} ${to}`)).size]).toEqual([n, m]);
      const left = h.map((_, node) => (node === goal ? 0 : Infinity));
      for (const _ of h)
        for (const [from, to, cost] of edges) left[from] = Math.min(left[from], cost + left[to]);
      expect(h.filter((value, node) => value > left[node])).toEqual([]);
      if (edges.some(([from, to, cost]) => h[from] > cost + h[to])) inconsistent++;
    }
    expect(inconsistent).toBeGreaterThan(50);
  });

  test.each([
    [{}, /9/, /^(1 3|3 1|2 2)\n[SG.\n]*9[SG.\n]*$/],
    [{ isOnGraphs: true }, /\n\d+ \d+ 1\d\n/, /^2 1 \d \d\n\d \d 10\n$/],
  ])("shrink from the largest to the least that still fails: %j", async (task, fault, least) => {
    const made = await bench(task);
    const { inputOf } = made.protocol;
    const fails = (problem) => fault.test(inputOf(problem).replace(/.*/, ""));
    const largest = [...problemsOf(made, 1)].findLast(fails);
    expect(inputOf(largest).length).toBeGreaterThan(60);
    const retry = async (problem) => (fails(problem) ? { problem } : null);
    expect(inputOf((await shrink({ problem: largest }, made.protocol, retry)).problem)).toMatch(least);
  });
});

test.each([
  ["0 0\n1 0\n", "0,0 1,0"],
  ["  0\t0 \r\n1 0", "0,0 1,0"],
  ["visiting (5, 5) f=7\n0 0\n(3, 3)\n1 0\ncost: 1\n1\n", "0,0 1,0"],
  ["1 2\npath:\n0 0\n1 0\n", "0,0 1,0"],
  ["\u001b[32m0 0\n1 0\u001b[0m\n", "0,0 1,0"],
  ["[(0, 0), (1, 0)]\n", "0,0 1,0"],
  ["-1 -1\n0 0\n1 0\n", "-1,-1 0,0 1,0"],
  ["0 0\nthen\n7 7\n1 0\n", "0,0 7,7 1,0"],
  ["no path yet\n0 0\n", "0,0"],
  ["searching\nNo path.\n", ""],
  ["no path\n1 0\n", "two-answers"],
  ["(0, 0)\n", "no-answer"],
  [" \n", "empty"],
])("the output %j is read as %j", async (output, read) => {
  const { protocol } = await bench();
  const answer = readAnswer(output, protocol.edgeCases[0], protocol);
  expect(answer.unclear ?? answer.path.join(" ")).toBe(read);
});

describe.skipIf(process.platform === "win32")("a program", () => {
  /** A process that has ended may stay listed until something collects it. */
  const isAlive = (pid) => /^\s*[^Z\s]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid]).stdout.toString());
  const pidsIn = (file) => readFileSync(path.join(cwd, file), "utf8").trim().split(/\s+/);
  const withChild = (file) => `sleep 60 & echo $$ $! >> ${file}`;

  test("that is wrong is shown with the map, both paths and a link that holds them", async () => {
    const script = "echo 0 0; echo 1 0";
    const { code, tried, failure } = await verdictOn(script, "--base", "https://example.edu/");
    expect([code, tried]).toEqual([1, 2]);
    expect(failure).toMatchObject({ kind: "wrong-ends", input: "2 1\nG\nS\n", expected: { cost: 1 } });
    expect([failure.expected.path.join(" "), failure.got.path.join(" ")]).toEqual(["0,1 0,0", "0,0 1,0"]);
    expect(failure.link).toMatch(/^https:\/\/example.edu\/#w1\./);
    expect((await open(failure.link)).scene).toEqual(failure.scene);

    const { stdout } = await wayfront(["test", "--", "sh", "-c", script]);
    for (const part of ["  2 1\n  G\n  S\n", "(0, 0) → (1, 0)", "(0, 1) → (0, 0)", "#w1."]) {
      expect(stdout).toContain(part);
    }
  });

  test.each([
    ["echo 0 0; echo 1 0; exit 3", "crash", "exit code 3"],
    ["kill -SEGV $$", "crash", "SIGSEGV"],
    ["yes", "timeout", "printed more than"],
    ["yes >&2", "timeout", "printed more than"],
    ["true", "unreadable", "printed nothing"],
    ["echo hello", "unreadable", '"x y"'],
  ])("%j is a finding, with no suspect", async (script, kind, words) => {
    expect(await verdictOn(script, "--timeout", "30")).toMatchObject({
      code: 1,
      tried: 1,
      failure: { kind, message: expect.stringContaining(words), got: null, suspects: [] },
    });
  });

  test("that crashes shows the end of its error output, as text", async () => {
    const script =
      "seq 5000 >&2; printf '\\033[31mred\\033[0m \\033]0;title\\007 \\033c\\r\\bend' >&2; exit 1";
    const { stdout, stderr } = await wayfront(["test", "--", "sh", "-c", script]);
    expect(stdout).toMatch(/error output:\n {2}4990\n[\s\S]* {2}red .*end\n/);
    expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]/u);
  });

  test.each([
    ["hangs", "wait", "timeout"],
    ["leaves one running", "echo no path", "missed-path"],
  ])("that %s is stopped with its children", async (_, then, kind) => {
    const { failure } = await verdictOn(`${withChild(kind)}; ${then}`, "--timeout", "1");
    expect(failure.kind).toBe(kind);
    await expect.poll(() => pidsIn(kind).filter(isAlive)).toEqual([]);
  });

  test.each(["SIGINT", "SIGTERM", "SIGHUP"])("does not outlive %s", async (signal) => {
    const script = `trap '' INT TERM HUP; ${withChild(signal)}; wait`;
    const args = [builtCommand, "test", "--timeout", "60", "--", "sh", "-c", script];
    const command = spawn(process.execPath, args, { cwd });
    const hasStarted = () => existsSync(path.join(cwd, signal)) && pidsIn(signal).filter(isAlive).length;
    await expect.poll(hasStarted, { timeout: 30_000 }).toBe(2);
    command.kill(signal);
    expect(await once(command, "close")).toEqual([null, signal]);
    await expect.poll(() => pidsIn(signal).filter(isAlive)).toEqual([]);
  });

  test("gets its arguments as they are, with no shell", async () => {
    const { stdout } = await wayfront(["test", "--json", "--", "echo", "$HOME;", "--help", "-v", "--seed"]);
    expect(JSON.parse(stdout).failure.output).toBe("$HOME; --help -v --seed");
  });
});

test.each([
  [["--", "./absent"], 'Cannot start "./absent": there is no such program.'],
  [["--", "python3 astar.py"], "leave out the quotes"],
  [["--", "./plain.txt"], "not executable"],
  [[], "Missing the command"],
  [["--starter", "pyton"], 'Did you mean "python"?'],
  [["--algorithm", "jps", "--", "true"], "--algorithm must be"],
  [["--moves", "6", "--", "true"], "moves"],
  [["--corners", "always", "--", "true"], "--corners needs --moves 8"],
  [["--graph", "--moves", "8", "--", "true"], "--moves is for grids"],
  [["--estimates", "--", "true"], "--estimates needs --graph"],
  [["--seed", "1.5", "--", "true"], "--seed must be a whole number"],
  [["--timeout", "0", "--", "true"], "--timeout must be more than 0"],
])("wayfront test %j is refused", async (args, words) => {
  const refusal = { code: 2, stdout: "", stderr: expect.stringContaining(words) };
  expect(await wayfront(["test", ...args], { cwd })).toEqual(refusal);
});

describe.each([
  ["python", "python3", "main.py", /return \[\]/, "return [start, goal]"],
  ["cpp", "g++", "main.cpp", /return \{\};/, "return {start, goal};"],
])("the starter for %s", (language, tool, file, unwritten, straight) => {
  test.skipIf(!has(tool)).each([
    [["--cells", "row-column"], "2 3\n..S\nG9#\n", "0 2\n1 0\n"],
    [["--graph", "--estimates"], "3 1 2 0\n2 0 7\n0 0 4\n", "2\n0\n"],
  ])("with %j reads a problem and prints what the search returns", async (flags, input, answer) => {
    const { stdout } = await wayfront(["test", "--starter", language, ...flags]);
    writeFiles(cwd, { [file]: stdout.replace(unwritten, straight) });
    if (language === "cpp") await outputOf(tool, ["-std=c++11", file, "-o", "main"], { cwd });
    const [program, ...args] = language === "cpp" ? ["./main"] : [tool, file];
    expect(await outputOf(program, args, { cwd, input })).toBe(answer);
  });
});
