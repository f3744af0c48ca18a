import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { open } from "../../../web/engine/index.ts";
import {
  blankGrid,
  clearGrid,
  lineSpans,
  paint,
  rectangleSpans,
  resizeGrid,
  setTerrainCost,
  withGrid,
} from "../../../web/kinds/grid/edits.ts";
import { goalsOf, setGoals, toggleGoal } from "../../../web/scene/ends.ts";
import { InputError } from "../../../web/scene/input-error.ts";
import { checkScene } from "../../../web/scene/schema.ts";
import type { Cell, GridScene } from "../../../web/scene/types.ts";

const bare = (...rows: string[]): GridScene => ({ version: 1, grid: { rows } });
const cell = (least: number, most: number): fc.Arbitrary<Cell> =>
  fc.tuple(fc.integer({ min: least, max: most }), fc.integer({ min: least, max: most }));

describe("brushes", () => {
  test("a line is the fewest side-by-side cells, and keeps to the straight line", () => {
    fc.assert(
      fc.property(cell(0, 30), cell(0, 30), (from, to) => {
        const cells = lineSpans(from, to).flatMap(([y, left, right]) =>
          Array.from({ length: right - left + 1 }, (_, step): Cell => [left + step, y]),
        );
        const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
        expect(cells).toHaveLength(Math.abs(dx) + Math.abs(dy) + 1);
        expect(cells).toEqual(expect.arrayContaining([from, to]));
        for (const [x, y] of cells) {
          const away = Math.abs((x - from[0]) * dy - (y - from[1]) * dx) / (Math.hypot(dx, dy) || 1);
          expect(away).toBeLessThanOrEqual(Math.SQRT1_2 + 1e-9);
        }
      }),
      { seed: 1 },
    );
  });

  test("a wall drawn from top to bottom stops a search that cuts corners", async () => {
    const column = fc.integer({ min: 1, max: 18 });
    const field: GridScene = { ...blankGrid(20, 9), start: [0, 4], goal: [19, 4] };
    await fc.assert(
      fc.asyncProperty(column, column, async (top, bottom) => {
        const map = await open(paint(field, lineSpans([top, 0], [bottom, 8]), "#"));
        expect(map.solve({ moves: 8, corners: "always" }).status).toBe("no-path");
        map.dispose();
      }),
      { seed: 2, numRuns: 30 },
    );
  });

  test("a rectangle is cut to the grid, and walls go round the ends", () => {
    const scene: GridScene = { ...bare("....", ".5..", "...."), start: [1, 1], goal: [3, 0] };
    expect(paint(scene, rectangleSpans([9, 1], [1, -4]), "#").grid.rows).toEqual([".##.", ".5##", "...."]);
    expect(paint(scene, rectangleSpans([1, 1], [2, 2]), "9").grid.rows).toEqual(["....", ".99.", ".99."]);
  });

  test("painting that changes nothing gives the same scene", () => {
    const scene = bare("#.");
    expect(paint(scene, lineSpans([0, 0], [-3, -2]), "#")).toBe(scene);
    expect(resizeGrid(scene, 2, 1)).toBe(scene);
    expect(clearGrid(scene, "terrain")).toBe(scene);
  });

  test("a letter can be painted only once it has a cost", () => {
    const spans = lineSpans([0, 0], [0, 0]);
    expect(() => paint(bare(".."), spans, "r")).toThrow('The terrain "r" has no cost');
    expect(paint(setTerrainCost(bare(".."), "r", 0.5), spans, "r").grid).toEqual({
      rows: ["r."],
      costs: { r: 0.5 },
    });
  });
});

describe("the whole grid", () => {
  test("clearing takes walls, terrain or both", () => {
    const scene = setTerrainCost(bare("#5r."), "r", 2);
    expect((["walls", "terrain", "all"] as const).map((what) => clearGrid(scene, what).grid.rows[0])).toEqual(
      [".5r.", "#...", "...."],
    );
  });

  test("ends that lose their cell go to separate open ones nearby", () => {
    const scene: GridScene = { ...bare("..#..", "..#.."), start: [3, 0], goal: [4, 0] };
    expect(resizeGrid(scene, 3, 3)).toMatchObject({
      grid: { rows: ["..#", "..#", "..."] },
      start: [1, 0],
      goal: [1, 1],
    });
    expect(withGrid(scene, { rows: ["##"] })).toEqual(bare("##"));
  });

  test("one goal is `goal`, and several are `goals`", () => {
    const two = toggleGoal(setGoals(bare("..."), [[0, 0]]), [2, 0]);
    expect(two).toEqual({
      ...bare("..."),
      goals: [
        [0, 0],
        [2, 0],
      ],
    });
    expect(toggleGoal(two, [0, 0])).toEqual({ ...bare("..."), goal: [2, 0] });
  });

  test.each([
    [() => blankGrid(0, 5), "width"],
    [() => resizeGrid(bare("."), 5, 4097), "height"],
    [() => resizeGrid(bare("."), 2.5, 1), "whole number"],
    [() => setTerrainCost(bare("."), "5", 2), "cannot name a terrain"],
    [() => setTerrainCost(bare("."), "r", 0), "above 0"],
    [() => setTerrainCost(bare("."), "r", Number.NaN), "above 0"],
  ])("bad sizes and costs are refused (%#)", (edit, words) => {
    expect(edit).toThrow(InputError);
    expect(edit).toThrow(words);
  });

  test("any edits leave a valid scene with no end on a wall, and the old scene as it was", () => {
    const side = fc.integer({ min: 1, max: 9 });
    const edit = fc.oneof(
      fc
        .tuple(
          fc.constantFrom(lineSpans, rectangleSpans),
          cell(-2, 10),
          cell(-2, 10),
          fc.constantFrom(..."##.7"),
        )
        .map(
          ([spans, from, to, letter]) =>
            (scene: GridScene) =>
              paint(scene, spans(from, to), letter),
        ),
      fc.tuple(side, side).map((size) => (scene: GridScene) => resizeGrid(scene, ...size)),
    );
    fc.assert(
      fc.property(fc.array(edit, { maxLength: 12 }), (edits) => {
        let scene = toggleGoal(blankGrid(8, 8), [7, 7]);
        for (const apply of edits) {
          const [before, copy] = [scene, structuredClone(scene)];
          scene = apply(before);
          expect(before).toEqual(copy);
          expect(checkScene(scene)).toEqual(scene);
          for (const [x, y] of [scene.start, ...goalsOf(scene)].filter(Boolean) as Cell[]) {
            expect(scene.grid.rows[y][x]).toMatch(/[.7]/);
          }
        }
      }),
      { seed: 3 },
    );
  });
});
