// The order, the lists and the boxes, against a search by hand and a published one.
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { findProgram } from "../../../scripts/lib/run.js";
import { boxes } from "../../../web/answers/boxes.ts";
import { answersFor } from "../../../web/answers/index.ts";
import { lists } from "../../../web/answers/lists.ts";
import { order } from "../../../web/answers/order.ts";
import { open } from "../../../web/engine/index.ts";
import { examples } from "../../../web/examples/index.ts";
import { writeAnswer } from "../../../web/export/answer.ts";
import { finish } from "../../../web/jobs/work.ts";
import { algorithms } from "../../../web/scene/types.ts";
import { hostile } from "../../support/hostile.ts";
import { outputOf, temporaryFolder, writeFiles } from "../../support/programs.ts";
import { lecture } from "../explain/lecture.ts";
import { searchesOf, subjectFor } from "../explain/searches.ts";
import { byHand, graphs } from "./reference.ts";

const write = (...request) => finish(writeAnswer(...request)).content;
const rowsOf = (answer, asked) =>
  Papa.parse(write(answer, asked, "csv"), { skipEmptyLines: true }).data.slice(1);
const texts = (entries) => entries.map((entry) => entry.text ?? entry);
const romania = examples.find(({ title }) => title === "Romania");

test.each(["bfs", "dfs", "greedy", "dijkstra", "astar"])(
  "%s gives the order and lists of a search by hand",
  async (algorithm) => {
    let reopened = 0;
    for (const graph of graphs) {
      const scene = { ...graph, searches: [{ algorithm, ties: "oldest" }] };
      const expected = byHand(scene, algorithm);
      reopened += expected.order.length - new Set(expected.order).size;
      const map = await open(scene);
      expect(map.solve({ trace: true }).order).toEqual(expected.order);
      map.dispose();

      const asked = { ...(await subjectFor(scene)), extra: true };
      expect(write(order, asked, "text")).toBe(`${expected.order.join(", ")}\n`);
      const rows = expected.rows.map(({ taken, open, closed }, step) => [
        String(step),
        taken,
        open.join(", "),
        closed.join(", "),
      ]);
      expect(rowsOf(lists, asked)).toEqual(rows);
      expect(asked.timeline.state.position).toBe(0);

      const step = rows.length >> 1;
      asked.timeline.seek(step);
      const shown = lists.atCursor(asked).blocks[0].rows;
      expect(shown.map((row) => row.map((cell) => texts([cell].flat()).join(", ")))).toEqual(
        rows.slice(0, step + 1),
      );
      expect(texts(order.atCursor(asked).blocks[0].entries)).toEqual(expected.order.slice(0, step));
    }
    expect(reopened > 0).toBe(algorithm === "astar");
  },
);

test("Dijkstra's boxes are those of a search by hand", async () => {
  for (const graph of graphs) {
    const { order: labelled, working } = byHand(graph, "dijkstra");
    const expected = graph.graph.nodes.map(({ id }) => {
      const values = working[id] ?? [];
      const at = labelled.indexOf(id);
      return [id, at < 0 ? "" : String(at + 1), at < 0 ? "" : String(values.at(-1)), values.join(", ")];
    });
    expect(rowsOf(boxes, await subjectFor({ ...graph, searches: [{ algorithm: "dijkstra" }] }))).toEqual(
      expected,
    );
  }
});

test("inside a step, the views show only what has happened", async () => {
  const asked = await subjectFor(lecture());
  // Step 2 has taken A and improved B, but has not come to G.
  asked.timeline.seek(2, 2);
  const shown = boxes.atCursor(asked, 2).blocks[0].boxes;
  expect(shown.map(({ name, order, final, working }) => `${name}|${order}|${final}|${working}`)).toEqual([
    "S|1|0|0",
    "A|2|2|2",
    "B|||5,3",
    "G|||",
    "X|||",
  ]);
  expect(texts(lists.atCursor(asked, 2).blocks[0].rows[2][2])).toEqual(["B 3"]);
});

test("A* in Romania has the f values of Russell and Norvig's figure", async () => {
  const rows = rowsOf(lists, await subjectFor({ ...romania, searches: [{ algorithm: "astar" }] }));
  expect(rows.map((row) => row.slice(1))).toEqual([
    ["", "Arad 366"],
    ["Arad", "Sibiu 393, Timisoara 447, Zerind 449"],
    ["Sibiu", "Rimnicu Vilcea 413, Fagaras 415, Timisoara 447, Zerind 449, Oradea 671"],
    ["Rimnicu Vilcea", "Fagaras 415, Pitesti 417, Timisoara 447, Zerind 449, Craiova 526, Oradea 671"],
    ["Fagaras", "Pitesti 417, Timisoara 447, Zerind 449, Bucharest 450, Craiova 526, Oradea 671"],
    ["Pitesti", "Bucharest 418, Timisoara 447, Zerind 449, Craiova 526, Oradea 671"],
    ["Bucharest", "Timisoara 447, Zerind 449, Craiova 526, Oradea 671"],
  ]);
});

test.each(algorithms)("trace changes no answer of %s, and lists what its steps take", async (algorithm) => {
  for (const { world, timeline } of await searchesOf(algorithm, 12, 60)) {
    const { order: traced, ...result } = world.solve({ trace: true });
    expect(result).toEqual(world.solve());
    const steps = Array.from({ length: timeline.recorded }, (_, step) =>
      timeline.events(step + 1, { kinds: ["take"] }),
    );
    expect(traced).toEqual(steps.flat().map(({ node }) => world.placeOf(node)));
  }
});

test.each(algorithms)("the first in each list of %s is taken next", async (algorithm) => {
  for (const asked of await searchesOf(algorithm, 8, 40)) {
    const isOffered = answersFor(asked).includes(lists);
    expect(isOffered).toBe(!["bellman-ford", "floyd"].includes(algorithm));
    const rows = isOffered ? finish(lists.whole(asked))[0].rows : [];
    for (const [step, [, taken]] of rows.slice(1).entries()) {
      const first = rows[step][2].find(({ strong }) => strong);
      // A round begins with an empty list.
      if (first && taken) expect(`${first.text} `.slice(0, taken.length + 1)).toBe(`${taken} `);
    }
  }
});

test("rounds are marked, and boxes are offered only for Dijkstra on a graph", async () => {
  const ida = await subjectFor(lecture({ algorithm: "ida" }));
  expect(write(order, ida, "text")).toBe("S; S, A, B, G\n");
  expect(write(order, await subjectFor(lecture({ algorithm: "ids" })), "text")).toBe(
    "S; S, A, B; S, A, B, G\n",
  );
  const grid = { version: 1, grid: { rows: [".."] }, start: [0, 0], searches: [{ algorithm: "dijkstra" }] };
  const subjects = [
    await subjectFor(lecture()),
    ida,
    await subjectFor(lecture({ tree: true })),
    await subjectFor(grid),
  ];
  expect(subjects.map((subject) => answersFor(subject).includes(boxes))).toEqual([true, false, false, false]);
});

test("a long search shows a little, and is refused past the limit", async () => {
  const rows = Array(330).fill(".".repeat(330));
  const scene = { version: 1, grid: { rows }, start: [165, 165], searches: [{ algorithm: "dijkstra" }] };
  const asked = { ...(await subjectFor(scene)), extra: true };
  asked.timeline.seek(50_000);
  expect(order.atCursor(asked).note).toBe("Steps 49,851 to 50,000.");
  const { blocks, note } = lists.atCursor(asked);
  expect(note).toContain("cut short");
  expect(blocks[0].rows.flat(2).length).toBeLessThan(200);
  expect(() => write(lists, asked, "csv")).toThrow("250,000 cells or entries");
});

test("a blank view keeps no answer, and copied names are no formulas", async () => {
  const asked = { ...(await subjectFor(lecture())), extra: true };
  expect(write(lists, asked, "text", true)).toMatch(/^Step.*\n(\d\t\t\t\n){5}$/);
  expect(write(boxes, asked, "text", true)).toMatch(/^Node.*\n(\w\t\t\t\n){5}$/);
  expect(write(order, asked, "markdown", true)).toMatch(/expansion:\*\* \n$/);
  const cells = write(lists, await subjectFor(hostile), "text").split(/[\t\n]/);
  expect(cells).toContain("'=1+1");
  expect(cells.filter((cell) => /^[="]/.test(cell))).toEqual([]);
});

describe.skipIf(!findProgram(["pdflatex"]))("pdflatex", () => {
  const cwd = temporaryFolder();
  test.each([order, lists, boxes])("sets $id on one page, within its margins", async (answer) => {
    const [first, second] = await Promise.all(
      [romania, hostile].map(async (scene) => ({
        ...(await subjectFor({ ...scene, searches: [{ algorithm: "dijkstra" }] })),
        extra: scene === hostile,
      })),
    );
    for (const asked of [first, second]) {
      writeFiles(cwd, { "view.tex": write(answer, asked, "latex") });
      const flags = ["-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", "-output-format=dvi"];
      const log = await outputOf("pdflatex", [...flags, "view.tex"], { cwd });
      expect(log).toContain("(1 page");
      if (asked === first) expect(log).not.toContain("Overfull");
    }
  });
});
