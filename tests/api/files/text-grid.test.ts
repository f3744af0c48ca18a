// Text with one letter to a cell. FUZZ_RUNS and FUZZ_SEED give a longer run.

import fc from "fast-check";
import { expect, test } from "vitest";
import { finish } from "../../../web/jobs/work.ts";
import { InputError } from "../../../web/scene/input-error.ts";
import { readGrid } from "../../../web/scene/readers/grid.ts";
import { checkScene } from "../../../web/scene/schema.ts";

const runs = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 5000) };
const read = (text, letters) => finish(readGrid(text, "grid", { letters }));

test.each([
  "S.#\n5.G",
  "\ufeffS.#\n5.G\n",
  "\n  s.#  \n\n  5.g\n\n",
  "2 3\nS.#\n5.E\n",
  "3 x 2\nS.#\n5.G\n",
  "2\n3\nS.#\n5.G\n",
])("%j is the same grid", (text) => {
  const { scene, warnings } = read(text);
  expect(scene).toEqual({ version: 1, grid: { rows: ["..#", "5.."] }, start: [0, 0], goal: [2, 1] });
  expect(warnings).toEqual([]);
});

test("a row of digits below a size is not a second size", () => {
  expect(finish(readGrid("2\n01\n00\n", "walls", {})).scene.grid.rows).toEqual([".#", ".."]);
});

test("spaces are floor where nothing else is", () => {
  expect(read("S# \n   \n #G\n").scene.grid.rows).toEqual([".#.", "...", ".#."]);
});

test("in a Pacman layout dots are goals and G is a ghost", () => {
  expect(read("%%%%%\n%P .%\n%.Go%\n%%%%%\n").scene).toMatchObject({
    grid: { rows: ["#####", "#...#", "#...#", "#####"] },
    start: [1, 1],
    goals: [
      [3, 1],
      [1, 2],
    ],
  });
});

test("an unknown letter is asked about at its place, and a legend explains it", () => {
  const text = "..\n\n🙂~\n";
  expect(() => read(text, { "🙂": "wall" })).toThrow('Line 3: unknown letter "~" at cell (1, 1).');
  expect(read(text, { "🙂": "wall", "~": 0.5 }).scene.grid).toEqual({
    rows: ["..", "#~"],
    costs: { "~": 0.5 },
  });
});

test("a byte-order mark inside a grid is named, so that the question can be answered", () => {
  expect(() => read("..\n\ufeff.\n")).toThrow(expect.objectContaining({ letter: "\ufeff" }));
});

test.each([
  ["...\n\n..\n", "Line 3: this row has 2 cells, but the row on line 1 has 3."],
  ["S.\n.S\n", "Line 2: there is a second start at cell (1, 1). The first is at (0, 0)."],
  ["3 3\n..\n..\n", 'Line 1: the header gives the size "3 3", but the grid is 2 wide and 2 high.'],
  ["3 5000\n..\n..\n", "Line 1: 5000 rows or columns are more than the limit of 4096."],
  [".".repeat(4097), "Line 1: 4097 columns are more than the limit of 4096."],
  [".\n".repeat(4097), "Line 4097: 4097 rows are more than the limit of 4096."],
  [`${"G".repeat(4000)}\n`.repeat(3), "Line 3: 10001 goals are more than the limit of 10000."],
  [" \n", "The grid has no rows."],
])("bad grid %# is refused with its line", (text, message) => expect(() => read(text)).toThrow(message));

test("any drawing gives a rectangle with its ends on open cells, or an InputError", () => {
  const alphabet = fc.constantFrom("..#SG5", "  #SE\t", "01 AB", "%%%. Po", "█🙂 .\ud800");
  const header = fc.constantFrom("", "", "", "2 3\n", "3x2\n", "2\n", "2\n2\n", "%%%\n", "\n");
  const drawing = fc.tuple(alphabet, fc.nat(4), fc.nat(2)).chain(([letters, width, slack]) => {
    const row = fc.string({ unit: fc.constantFrom(...letters), minLength: width, maxLength: width + slack });
    return fc.array(row, { maxLength: 4 }).map((rows) => rows.join("\n"));
  });
  const legend = { 0: "open", 1: "wall", "█": "wall", "🙂": 0.5, " ": "open", A: "start", B: "goal" };
  let opened = 0;
  fc.assert(
    fc.property(header, drawing, fc.constantFrom({}, legend), (top, body, letters) => {
      try {
        const { scene } = read(top + body, letters);
        expect(() => checkScene(scene)).not.toThrow();
        const ends = [scene.start, scene.goal, ...(scene.goals ?? [])].filter(Boolean);
        for (const [x, y] of ends) expect(scene.grid.rows[y][x]).toBe(".");
        opened++;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }),
    runs,
  );
  expect(opened).toBeGreaterThan(runs.numRuns / 10);
});
