// Reading a path, an order and a cost as programs print them.
import { describe, expect, test } from "vitest";
import { readingWork } from "../../../web/check/read.ts";
import { fieldFor } from "../../../web/check/recognise.ts";
import { createWorld } from "../../../web/engine/world.ts";
import { grid } from "../../../web/examples/shorthand.ts";
import { finish } from "../../../web/jobs/work.ts";
import { limits } from "../../../web/scene/limits.ts";

const graph = (ids) => ({
  version: 1,
  graph: { nodes: ids.map((id) => ({ id })), edges: ids.slice(1).map((to, at) => ({ from: ids[at], to })) },
  start: ids[0],
  goal: ids.at(-1),
});
const room = await createWorld(grid("..G.", "....", "S#.."));
const square = await createWorld(grid("S..", "...", "..G"));
const letters = await createWorld(graph(["S", "A", "D", "G"]));
const numbers = await createWorld(graph(["1", "2", "3", "4"]));
const towns = await createWorld(graph(["Arad", "Rimnicu Vilcea", "St. Louis", "Iași"]));

const read = (world, pasted, options) => finish(readingWork(world, pasted, options));
const said = (world, pasted) =>
  read(world, pasted)
    .remarks.map(({ text }) => text)
    .join(" ");
const route = [
  [0, 2],
  [0, 1],
  [0, 0],
  [1, 0],
  [2, 0],
];
const each = (write, joint = "\n") => route.map(([x, y], at) => write(x, y, at + 1)).join(joint);

describe("cells", () => {
  const forms = {
    "a Python list": `[${each((x, y) => `(${x}, ${y})`, ", ")}]`,
    "a tuple of NumPy numbers": `(${each((x, y) => `(np.int64(${x}), np.int64(${y}))`, ", ")})`,
    "a NumPy array": `[${each((x, y) => `[${x}. ${y}.]`, "\n ")}]`,
    JSON: JSON.stringify(route),
    "indented JSON": JSON.stringify(route, null, 2),
    "JSON objects": JSON.stringify(
      route.map(([x, y], g) => ({ y, x, g })),
      null,
      2,
    ),
    "Java points": `[${each((x, y) => `java.awt.Point[x=${x},y=${y}]`, ", ")}]`,
    "named rows": each((x, y) => `Node(row=${y}, col=${x})`),
    "bare pairs": each((x, y) => `${x} ${y}`, "\r\n"),
    "CSV with a header": `\ufeffx;y\n${each((x, y) => `"${x}";"${y}"`)}\n;\n`,
    "numpy.savetxt": each((x, y) => `${x}.000000000000000000e+00 ${y}.000000000000000000e+00`),
    "wide digits": "（０，２）\n(0, 1)\n(0, 0)\n(1, 0)\n(2, 0)",
    "pairs on a line": each((x, y) => `${x},${y}`, " "),
    arrows: each((x, y) => `(${x},${y})`, " -> "),
    "a log": each((x, y) => `visiting (${x}, ${y}) f=7`),
    "a coloured log": each((x, y) => `\u001b[32m12:00:01,123 INFO pop\u001b[0m ${x}, ${y} g: 1.41`),
    "counted steps with parents": each((x, y, n) => `Step ${n}: expanding (${x}, ${y}) from (9, 9)`),
    "a numbered list": each((x, y, n) => `${n}. ${x} ${y}`),
    "heap entries": each((x, y, n) => `(7.5, ${n}, (${x}, ${y}))`),
    "a move to a line": route
      .slice(1)
      .map((to, at) => `(${route[at]}) -> (${to})`)
      .join("\n"),
    "a list that grows": route
      .map((_, at) => `Visited: ${JSON.stringify(route.slice(0, at + 1))}`)
      .join("\n"),
    "a wrapped list": "Cells: (0, 2), (0, 1),\n(0, 0), (1, 0),\n(2, 0)",
    "row and column": each((x, y) => `(${y}, ${x})`),
    "from 1": each((x, y) => `(${x + 1}, ${y + 1})`),
    "row and column from 1": each((x, y) => `(${y + 1}, ${x + 1})`),
  };
  test.each(Object.entries(forms))("%s", (_, text) => {
    expect(read(room, { order: text }).attempt).toEqual({ order: route });
    expect(read(room, { path: text }).attempt).toEqual({ path: route });
  });

  test("it says how it read them, writes cells that way, and takes another answer", () => {
    const order = each((x, y) => `(${y + 1}, ${x + 1})`);
    const { remarks, label, lineOf } = read(room, { order });
    expect(remarks[0].text).toContain("Read as (row, column) from 1, since");
    expect([label([2, 0]), lineOf(3)]).toEqual(["(1, 3)", 3]);
    const [other] = remarks[0].choices;
    expect(other.label).toBe("Read as (x, y)");
    expect(read(room, { order, ...other.answers }).attempt.order[0]).toEqual([2, 0]);
  });

  test("a cell off the map is kept, for the check to explain", () => {
    expect(read(room, { order: "(0, 2)\n(-1, 2)" }).attempt.order[1]).toEqual([-1, 2]);
  });

  test("it asks where the ends do not tell, unless a wall does or it makes no difference", async () => {
    const path = "(0,0) (1,0) (2,0) (2,1) (2,2)";
    expect(read(square, { path }).choices.map(({ answers }) => answers.cells)).toEqual(["xy", "row-column"]);
    const walled = await createWorld(grid("S#.", "...", "..G"));
    expect(read(walled, { path }).attempt.path[1]).toEqual([0, 1]);
    expect(read(square, { path: "(0,0) (1,1) (2,2)" }).attempt.path).toHaveLength(3);
  });
});

describe("paths", () => {
  test.each([
    JSON.stringify(route.toReversed()),
    JSON.stringify(route.slice(1)),
    JSON.stringify(route.slice(1).reverse()),
    "NNEE",
    "uurr",
    "['North', 'North', 'East', 'East']",
    "up -> up -> right -> right",
    "Moves: [Dir.UP, Dir.UP, Dir.RIGHT, Dir.RIGHT]",
    "↑↑→→",
    "EENN",
    "WWSS",
    `Shortest path from (0, 2) to (2, 0):\n${each((x, y) => `${x} ${y}`)}`,
  ])("%s", (path) => {
    expect(read(room, { path }).attempt).toEqual({ path: route });
  });

  test("it says what it did to a path, and can be told not to", () => {
    expect(said(room, { path: JSON.stringify(route.slice(1).reverse()) })).toMatch(
      /end back.*leaves out the start/,
    );
    expect(read(room, { path: "EENN", reversed: false }).attempt.path[1]).toEqual([1, 2]);
  });

  test("two letters apart are a diagonal", () => {
    expect(read(room, { path: "N NE E" }, { moves: 8 }).attempt.path).toEqual([
      [0, 2],
      [0, 1],
      [1, 0],
      [2, 0],
    ]);
  });

  test.each(["[]", "None", "no path", "No path found!", "Path: null"])("%s is no path", (path) => {
    expect(read(room, { path }).attempt).toEqual({ path: [] });
  });
});

describe("names", () => {
  test.each([
    "S -> A -> D -> G",
    "SADG",
    "sadg",
    "S-A-D-G",
    "S A D G",
    "['S', 'A', 'D', 'G']",
    "[('S', 0), ('A', 2), ('D', 3), ('G', 5)]",
    "Order: SADG",
    "A* search\nvisiting S g=0\nvisiting A g=1 from S\nvisiting D g=2\nvisiting G g=3\nDone",
    "S\nS A\nS A D\nS A D G",
  ])("%j", (order) => {
    expect(read(letters, { order }).attempt).toEqual({ order: [..."SADG"] });
  });

  test("a name may have several words", () => {
    const path = ["Arad", "Rimnicu Vilcea", "St. Louis", "Iași"];
    for (const text of [path.join(" -> "), JSON.stringify(path), path.join(" ")])
      expect(read(towns, { path: text }).attempt).toEqual({ path });
  });

  test.each([
    "1 2 3 4",
    "[0, 1, 2, 3]",
    "Step 1: pop 1 dist=0\nStep 2: pop 2 dist=1\nStep 3: pop 3 dist=2\nStep 4: pop 4 dist=3\nNodes expanded: 4",
  ])("numbers, from 0 or 1: %j", (order) => {
    expect(read(numbers, { order }).attempt).toEqual({ order: [..."1234"] });
  });
});

describe("a whole log", () => {
  const log = `Start: (0, 2)\n${each((x, y) => `visiting (${x}, ${y})\n  push (3, 1) f=9`)}\nPath: ${JSON.stringify(route)}\nTotal cost: 4.0\nNodes expanded: 5`;

  test("gives all three, and accounts for the other lines", () => {
    expect(read(room, { order: log }).attempt).toEqual({ order: route, path: route, cost: 4 });
    expect(said(room, { order: log })).toContain(
      'The order is 5 cells, from the "visiting" lines. The text also gives the path and the cost, 4. Left out of the order: lines 1, 3, 5 and 4 more.',
    );
  });

  test("a field of its own wins", () => {
    expect(read(room, { order: log, path: "[]", cost: "11,66" }).attempt).toMatchObject({
      path: [],
      cost: 11.66,
    });
  });

  test("a JSON object", () => {
    const attempt = { order: route, path: route, cost: 4 };
    expect(read(room, { order: JSON.stringify({ ...attempt, expanded: 5 }, null, 1) }).attempt).toEqual(
      attempt,
    );
  });

  test("it asks which lines, where their words do not say", () => {
    const order = each((x, y) => `foo (${x}, ${y})\nbar (3, 1)`);
    const { choices } = read(room, { order });
    expect(choices.map(({ answers }) => answers.lines)).toEqual(["foo", "bar"]);
    expect(read(room, { order, lines: "foo" }).attempt.order).toEqual(route);
  });

  test("100,000 lines, or as many cells on one", () => {
    const cells = Array.from({ length: 100_000 }, (_, at) => `(${route[at % 5]})`);
    for (const order of [cells.map((cell) => `visiting ${cell} f=7`).join("\n"), `[${cells.join(",\n")}]`])
      expect(read(room, { order }).attempt.order).toHaveLength(100_000);
  });
});

test.each([
  [room, { order: "visiting (0, 2)\n\nvisiting (0, x)\nvisiting (0, 0)" }, 'Line 3: "(0, x)" is not a cell.'],
  [room, { path: "[(0, 2),\n (0, 1, 5),\n (0, 0)]" }, 'Line 2: "(0, 1, 5)" is not a cell.'],
  [room, { path: "[(0, 2), (0, 1), (0.5, 0)]" }, 'Line 1: "(0.5, 0)" is not a cell.'],
  [room, { path: "0 2\n0 1 7\n0 0" }, 'Line 2: "0 1 7" is not a cell.'],
  [room, { path: "x,y\nNaN,2\n0,1" }, 'Line 2: "NaN,2" is not a cell.'],
  [room, { path: "0 2\n0\n0 0" }, 'Line 2: "0" is not a cell.'],
  [room, { path: "[(0, 2), (0, 1), ..., (2, 0)]" }, "Line 1: part of this list is missing."],
  [room, { order: "visiting (0, 2)\nvisiting (0, 1" }, "Line 2: part of this list is missing."],
  [room, { path: "North\nNorht" }, 'Line 2: "Norht" is not a move.'],
  [room, { order: "hello there" }, 'Line 1: "hello there" is not a cell.'],
  [room, { cost: "1,234" }, '"1,234" is not a cost.'],
  [room, { order: " ".repeat(limits.pastedLength + 1) }, "limit of 16,000,000 characters"],
  [letters, { path: "S -> Q -> G" }, 'Line 1: this map has no node "Q".'],
  [letters, { path: "Q, A, G" }, 'no node "Q".'],
  [letters, { path: "S A Q" }, 'no node "Q".'],
  [letters, { path: "SAQG" }, 'no node "Q".'],
  [letters, { order: "visiting S\nvisiting Q" }, 'Line 2: this map has no node "Q".'],
  [towns, { order: "Arad\nSibiu\nIași" }, 'Line 2: this map has no node "Sibiu".'],
  [numbers, { path: "[-1, 1, 2]" }, 'no node "-1".'],
  [numbers, { order: "pop 1 0\npop 2 1\npop 3 2" }, "Line 1: this line could name 2 nodes."],
])("a bad paste is refused with its line: %#", (world, pasted, message) => {
  expect(() => read(world, pasted)).toThrow(message);
});

test.each([
  ["visiting (2, 0) f=8\nvisiting (2, 1) f=8", "order"],
  ["Step 1: expanded S\nStep 2: expanded A", "order"],
  [JSON.stringify(route), "path"],
  ["(1, 1)\n(1, 2)\n(2, 1)\n(0, 1)\n(1, 3)", "order"],
  ["Path: X -> Y", "path"],
  ["S -> A -> G", "path"],
  ["NNEE", "path"],
  ["0 0\n1 0\n2 0\n2 1", "path"],
  ["4 4\n1 2\n1 3\n2 3\n3 4", undefined],
  ["X -> Y -> Z", undefined],
  ["S A 1\nA G 2", undefined],
  ["[(0, 1), (1, 2), (2, 3), (3, 4)]", undefined],
  ["[(0, 1), (0, 2), (1, 2), (2, 3)]", undefined],
  ["[[0, 1], [1, 1], [1, 0], [0, 0]]", undefined],
  ["Poplar Oak 3\nPoplar Elm 4", undefined],
  ["S..\n.#G", undefined],
])("a log is told from a map: %j", (text, field) => {
  expect(fieldFor(text, letters)).toBe(field);
});
