// The Python and C++ programs on the Steps tab are run, and checked against the engine.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { nativeTools } from "../../../scripts/lib/toolchain.js";
import { createWorld } from "../../../web/engine/world.ts";
import { examples } from "../../../web/examples/index.ts";
import { programOf as inCpp } from "../../../web/explain/cpp/program.ts";
import { formatPlace, type RecordedSearch } from "../../../web/explain/index.ts";
import { programOf as inPython } from "../../../web/explain/python/program.ts";
import {
  algorithms,
  type GraphScene,
  type Options,
  type Place,
  type Scene,
  type Settings,
} from "../../../web/scene/types.ts";
import { tourScenes } from "../tours.ts";
import { lecture } from "./lecture.ts";
import { searchesOf, subjectFor } from "./searches.ts";

async function compileAndRun(source: string): Promise<string> {
  const env: NodeJS.ProcessEnv = await nativeTools();
  const folder = mkdtempSync(path.join(tmpdir(), "wayfront-program-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [file, program] = [path.join(folder, "search.cpp"), path.join(folder, "search")];
  writeFileSync(file, source);
  execFileSync(env.CXX ?? "c++", ["-std=c++17", "-Wall", "-Wextra", "-Werror", file, "-o", program], { env });
  return execFileSync(program, { encoding: "utf8" });
}

/** One compilation serves all, with each program in a namespace of its own. */
function runCpp(programs: readonly string[]): Promise<string> {
  const includes = /^#include .*$/gm;
  return compileAndRun(
    [
      ...new Set(programs.flatMap((program) => program.match(includes) ?? [])),
      ...programs.map(
        (program, at) =>
          `namespace p${at} {\n${program.replace(includes, "").replace("int main", "void main")}}`,
      ),
      `int main() { ${programs.map((_, at) => `p${at}::main(); puts("--");`).join(" ")} }`,
    ].join("\n"),
  );
}

/** One process serves all, and gives each program globals of its own. */
async function runPython(programs: readonly string[]): Promise<string> {
  const each = 'import json, sys\nfor text in json.load(sys.stdin):\n  exec(text, {})\n  print("--")';
  const input = JSON.stringify(programs);
  return execFileSync("python3", ["-X", "utf8", "-W", "error", "-c", each], {
    input,
    encoding: "utf8",
  }).replaceAll("\r\n", "\n");
}

const hasPython = spawnSync("python3", ["--version"]).status === 0;

/** Whether doubles are exact here and nothing is left out, so that even the ties must fall as in the engine. */
function isExact({ world, timeline: { plan } }: RecordedSearch): boolean {
  const wholeEstimate =
    plan.estimate !== "euclidean" &&
    plan.estimate !== "octile" &&
    (!world.scene.graph || plan.estimateScale === 1);
  return (
    wholeEstimate &&
    (world.scene.graph ? !plan.bidirectional : plan.moves === 4) &&
    plan.algorithm !== "theta" &&
    // The program takes a graph's edges node by node.
    (plan.algorithm !== "bellman-ford" || !world.scene.graph)
  );
}

/** Rounding may settle a tie in f either way, and the cost of Theta*'s path can depend on it. */
function hasCloseCall({ timeline }: RecordedSearch): boolean {
  const choices = Array.from({ length: timeline.recorded }, (_, at) => timeline.choice(at + 1));
  return choices.some((choice) => choice?.runnerUp && choice.runnerUp.f - choice.taken.f < 1e-6);
}

function costOf(line: string): number {
  return Number(/^cost (.*?):/.exec(line)?.[1]);
}

const languages = [
  { name: "C++", programOf: inCpp, run: runCpp, alone: compileAndRun, isQuick: false, isPresent: true },
  {
    name: "Python",
    programOf: inPython,
    run: runPython,
    alone: (input: string) =>
      execFileSync("python3", ["-"], { input, encoding: "utf8" }).replaceAll("\r\n", "\n"),
    isQuick: true,
    isPresent: hasPython,
  },
];

for (const { name, programOf, run, alone, isQuick, isPresent } of languages)
  describe.skipIf(!isPresent)(name, () => {
    /** Each program's lines. */
    const runAll = async (programs: readonly string[]): Promise<string[][]> =>
      (await run(programs)).split("--\n", programs.length).map((text) => text.trimEnd().split("\n"));

    test("the programs for a puzzle find the engine's own path", async () => {
      const world = await createWorld({
        version: 1,
        puzzle: { width: 3, height: 2 },
        start: [3, 2, 1, 5, 4, 0],
        goal: [1, 2, 3, 4, 5, 0],
      });
      onTestFinished(() => world.dispose());
      const searches: Options[] = [
        { algorithm: "bfs", neighbours: ["W", "S", "N", "E"] },
        { algorithm: "greedy", heuristic: "misplaced" },
        { algorithm: "greedy", heuristic: "conflicts" },
        { algorithm: "ida" },
        { heuristic: "conflicts", bidirectional: true },
      ];
      const printed = await runAll(searches.map((options) => programOf(world, world.plan(options))));
      const found = searches.map((options) => world.solve(options));
      expect(printed).toEqual(
        found.map(({ cost, path }) => [
          `cost ${cost}: ${path.map((tiles) => `(${[...tiles].join(", ")})`).join(" ")}`,
        ]),
      );
    }, 60_000);

    test("the programs that visit every goal find the engine's path", async () => {
      const searches: Settings[] = [
        ...["auto", "farthest", "goals-left"].map(
          (heuristic): Settings => ({ algorithm: "greedy", heuristic }),
        ),
        ...(["astar", "bfs", "dfs", "dijkstra", "ida", "ids", "dfbnb", "beam"] as const).map((algorithm) => ({
          algorithm,
        })),
        { algorithm: "hill", backtrack: true },
      ];
      const scenes = fc.sample(tourScenes, { seed: 19, numRuns: 400 });
      const subjects: RecordedSearch[] = [];
      for (const scene of scenes) {
        // Whole diagonals keep doubles exact.
        const search = { ...searches[subjects.length % searches.length], diagonalCost: 1.5, limit: 2000 };
        const subject = await subjectFor({ ...scene, searches: [search] });
        subject.timeline.record(Infinity);
        const { result, plan } = subject.timeline;
        const isDeadEndFree = !scene.graph?.directed || plan.algorithm !== "beam";
        if (plan.goals.length > 2 && result?.status === "found" && isDeadEndFree) subjects.push(subject);
        if (subjects.length === searches.length * (isQuick ? 4 : 1)) break;
      }
      expect(subjects.length).toBeGreaterThanOrEqual(searches.length);
      const outputs = await runAll(subjects.map(({ world, timeline }) => programOf(world, timeline.plan)));
      for (const [at, { world, timeline }] of subjects.entries()) {
        const path = timeline.result?.path.map((place) => formatPlace(world.scene, place));
        expect(outputs[at], timeline.plan.algorithm).toEqual([
          `cost ${timeline.result?.cost}: ${path?.join(" ")}`,
        ]);
      }
    });

    test("the programs find what the engine finds", async () => {
      const subjects: RecordedSearch[] = [];
      for (const algorithm of algorithms) {
        const comparable = (await searchesOf(algorithm, isQuick ? 200 : 60, 2000)).filter((subject) => {
          const { plan, result } = subject.timeline;
          const isSettled =
            isExact(subject) ||
            subject.world.guarantee().factor === 1 ||
            (algorithm === "theta" && plan.estimate === "euclidean" && !hasCloseCall(subject));
          return (
            isSettled &&
            result?.status !== "limit" &&
            (result?.expanded ?? 0) > 3 &&
            (plan.goals.length > 0 || !plan.tree)
          );
        });
        // Where each program takes long to build, one of each form.
        const forms = new Map(
          comparable.map((subject) => {
            const { tree, bidirectional, goalTest, goals, moves, corners, backtrack, depthLimit } =
              subject.timeline.plan;
            const rules =
              algorithm === "jps" || algorithm === "theta"
                ? [moves, corners]
                : [tree, bidirectional, goalTest, backtrack, depthLimit !== null];
            return [String([...rules, goals.length > 0, !subject.world.scene.grid]), subject];
          }),
        );
        expect(forms.size).toBeGreaterThan(1);
        subjects.push(...(isQuick ? comparable : forms.values()));
      }

      const outputs = await runAll(subjects.map(({ world, timeline }) => programOf(world, timeline.plan)));
      for (const [at, subject] of subjects.entries()) {
        const { world, timeline } = subject;
        const { cost, path, reached } = world.solve();
        const lines = outputs[at] ?? [];
        const scene = JSON.stringify(world.scene);
        if (reached) {
          const costTo = (node: Place): number =>
            costOf(lines.find((line) => line.endsWith(` ${formatPlace(world.scene, node)}`)) ?? "");
          expect(lines, scene).toHaveLength(reached.length);
          expect(
            reached.map(({ node }) => costTo(node)),
            scene,
          ).toEqual(reached.map(({ cost }) => expect.closeTo(cost, 6)));
        } else if (cost === null) {
          const givesUp = world.guarantee().doubts.includes("gives-up");
          expect(lines, scene).toEqual([givesUp ? "no path found" : "no path"]);
        } else {
          expect(lines.map(costOf), scene).toEqual([expect.closeTo(cost, 6)]);
          if (isExact(subject) && timeline.plan.algorithm !== "jps") {
            expect(lines[0]?.split(": ")[1], scene).toBe(
              path.map((place) => formatPlace(world.scene, place)).join(" "),
            );
          }
        }
      }
    });

    test("the programs for negative costs find the cheapest path", async () => {
      const { graph } = examples.find(({ title }) => title === "Charging downhill") as GraphScene;
      const subjects = await Promise.all(
        (["bellman-ford", "floyd"] as const).map((algorithm) =>
          subjectFor({ version: 1, graph, start: "S", goal: "G", searches: [{ algorithm }] }),
        ),
      );
      const lines = await runAll(subjects.map(({ world, timeline }) => programOf(world, timeline.plan)));
      expect(lines).toEqual([["cost 6: S B A C G"], ["cost 6: S B A C G"]]);
    });

    test("a program runs on its own, and names stay text", async () => {
      const id = 'a"); puts("%s\\';
      const graph = { nodes: [{ id }, { id: "?\n?/" }], edges: [{ from: id, to: "?\n?/", cost: 2 ** 40 }] };
      const { world, timeline } = await subjectFor({ version: 1, graph, start: id, goal: "?\n?/" });
      expect(await alone(programOf(world, timeline.plan))).toBe(`cost 1099511627776: ${id} ?\n?/\n`);
    });

    test("with 4 directions, Theta* does not see between two walls that touch", async () => {
      const grid = { rows: [".#.#..", ".#....", "....#.", "..#...", "...#.."] };
      const { world, timeline } = await subjectFor({
        version: 1,
        grid,
        start: [2, 4],
        goal: [5, 3],
        searches: [{ algorithm: "theta" }],
      });
      expect(costOf(await alone(programOf(world, timeline.plan)))).toBe(8);
    });

    test("a program says what it leaves out", async () => {
      const rows = Array.from({ length: 100 }, () => ".".repeat(100));
      const nodes = Array.from({ length: 100 }, (_, at) => ({ id: `n${at}` }));
      const scenes: Scene[] = [
        { version: 1, grid: { rows }, start: [0, 0], goal: [99, 99], rules: { heuristic: "dx^2" } },
        { version: 1, graph: { nodes, edges: [] }, start: "n0", goal: "n99" },
        lecture({ storage: "matrix", limit: 2 }),
      ];
      const subjects = await Promise.all(scenes.map(subjectFor));
      const programs = subjects.map(({ world, timeline }) => programOf(world, timeline.plan));
      expect(programs[0]).toMatch(/your map, which is too large.*\n.*your formula/);
      expect(programs[2]).toMatch(/the limit.*\n.*the adjacency matrix/);
      expect((await runAll(programs)).map(([line = ""]) => costOf(line))).toEqual([11, 5, 6]);
    });
  });

test.each(algorithms)("the Python for %s starts with its search, which is short", async (algorithm) => {
  for (const { world, timeline } of await searchesOf(algorithm, 20, 10)) {
    const [, search] = inPython(world, timeline.plan).split("\n\n\n");
    expect(search).toMatch(/^(#.*\n)?def search\(\):/);
    expect(search.split("\n").length).toBeLessThanOrEqual(timeline.plan.bidirectional ? 40 : 25);
  }
});
