// Problems on grids. They are made and shrunk as the program sees them: rows with an S and a G.
import type { Coordinates } from "../../explain/format.ts";
import type { Cell, GridScene } from "../../scene/types.ts";
import type { Dice } from "./dice.ts";
import type { Protocol } from "./protocol.ts";

type Rows = readonly string[];

const edgeCases = [
  "SG",
  "G/S",
  "S#G",
  "S..#G",
  "S...G",
  "G...S",
  "S/././G",
  "S./.G",
  "S#/#G",
  "S#/.G",
  "S.../...G",
  ".G/../../S.",
  "S#G/.#./...",
  "S.#./..#G",
  "G.#./.#../#..S",
  "S9G",
  "S9G/...",
  "S2G/...",
];

function cellOf(rows: Rows, letter: string): Cell {
  const y = rows.findIndex((row) => row.includes(letter));
  return [rows[y].indexOf(letter), y];
}

function withLetter(rows: Rows, [x, y]: Cell, letter: string): Rows {
  return rows.map((row, at) => (at === y ? row.slice(0, x) + letter + row.slice(x + 1) : row));
}

function problemOf(rows: Rows): GridScene {
  const plain = rows.map((row) => row.replace(/[SG]/g, "."));
  return { version: 1, grid: { rows: plain }, start: cellOf(rows, "S"), goal: cellOf(rows, "G") };
}

function rowsOf(problem: GridScene): Rows {
  return withLetter(withLetter(problem.grid.rows, problem.start as Cell, "S"), problem.goal as Cell, "G");
}

const transposed = (rows: Rows): Rows => [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(""));

function randomRows(dice: Dice, growth: number): Rows {
  // Most stay small, where a fault is easy to see. The last have coordinates of two digits.
  const longest = 4 + Math.round(10 * growth ** 2);
  const side = (): number => longest - dice.below(Math.ceil(longest / 2) + 1);
  const [width, height] = [side(), side()];
  const walls = dice.pick([0.1, 0.2, 0.3]);
  const rough = dice.pick([0, 0.3, 0.7]);
  const terrain = [...dice.pick(["23", "2345", "123456789"])];
  const letters = Array.from({ length: width * height }, (): string => {
    if (dice.chance(walls)) return "#";
    return dice.chance(rough) ? dice.pick(terrain) : ".";
  });
  // Ends that are near each other test little, so the farthest of a few pairs is taken.
  const apart = ([a, b]: number[]): number =>
    Math.abs((a % width) - (b % width)) + Math.abs(Math.floor(a / width) - Math.floor(b / width));
  const [[start, goal]] = [0, 1, 2].map(() => dice.pair(letters.length)).sort((a, b) => apart(b) - apart(a));
  [letters[start], letters[goal]] = ["S", "G"];
  return Array.from({ length: height }, (_, y) => letters.slice(y * width, (y + 1) * width).join(""));
}

/** Each way to take one row out. An end in that row moves to the row above or below. */
function lessOneRow(rows: Rows): Rows[] {
  return rows.flatMap((row, y) => {
    const ends = [...row.matchAll(/[SG]/g)];
    const others = rows.filter((_, at) => at !== y);
    if (ends.length === 0) return [others];
    return [y - 1, y]
      .filter((to) => to in others && ends.every(({ index }) => !"SG".includes(others[to][index])))
      .map((to) => ends.reduce<Rows>((moved, end) => withLetter(moved, [end.index, to], end[0]), others));
  });
}

function plainerLetters(letter: string): string[] {
  if (letter === "#") return ["."];
  if (!/\d/.test(letter)) return [];
  return [
    ".",
    "#",
    ...[2, Number(letter) - 1].filter((cost) => cost > 1 && cost < Number(letter)).map(String),
  ];
}

function simplerRows(rows: Rows): Rows[] {
  const cleared = [/[#\d]/g, /\d/g]
    .filter((letters) => rows.join("").match(letters))
    .map((letters) => rows.map((row) => row.replace(letters, ".")));
  const plainer = rows.flatMap((row, y) =>
    [...row].flatMap((letter, x) => plainerLetters(letter).map((other) => withLetter(rows, [x, y], other))),
  );
  return [...lessOneRow(rows), ...lessOneRow(transposed(rows)).map(transposed), ...cleared, ...plainer];
}

export function gridProtocol(hasTerrain: boolean, cells: Coordinates): Protocol<GridScene> {
  const allowed = (rows: Rows): GridScene =>
    problemOf(hasTerrain ? rows : rows.map((row) => row.replace(/\d/g, ".")));
  return {
    noun: "grids",
    inputOf(problem) {
      const rows = rowsOf(problem);
      return `${rows.length} ${rows[0].length}\n${rows.join("\n")}\n`;
    },
    numbersInLine: 2,
    lineForm: `a cell as "${cells === "xy" ? "x y" : "row column"}"`,
    placeOf: ([first, second]) => (cells === "xy" ? [first, second] : [second, first]),
    lineOf: ([x, y]: Cell) => (cells === "xy" ? `${x} ${y}` : `${y} ${x}`),

    edgeCases: edgeCases.map((text) => allowed(text.split("/"))),
    random: (dice, growth) => allowed(randomRows(dice, growth)),
    adopt: (scene) => allowed(rowsOf(scene)),
    simpler: (problem) => simplerRows(rowsOf(problem)).map(problemOf),

    sizeOf: (problem) => `${problem.grid.rows[0].length} wide and ${problem.grid.rows.length} high`,
    draw(problem, path) {
      const passed = new Set(path.map(String));
      const mark = (letter: string): string => ({ S: "S", G: "G", "#": "X" })[letter] ?? "*";
      return rowsOf(problem).map((row, y) =>
        [...row].map((letter, x) => (passed.has(`${x},${y}`) ? mark(letter) : letter)).join(""),
      );
    },
  };
}
