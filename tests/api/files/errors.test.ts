// An error is a code, values and a place, whichever side of embind finds it.
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { ChoiceError, InputError, open } from "../../../web/engine/index.ts";
import { messageOf } from "../../../web/errors/message.ts";
import { errorData, errorFrom, withPlace } from "../../../web/scene/input-error.ts";

const room = { version: 1, grid: { rows: [".#", ".."] }, start: [0, 0], goal: [1, 1] };
const nodes = [
  { id: "A", x: 0, y: 0 },
  { id: "{B}", x: 1, y: 0 },
];
const pair = { version: 1, graph: { nodes }, start: "{B}", goal: "A" };
const solving = (scene, options) => async () => (await open(scene)).solve(options);
const thrownBy = (act) => act().then(expect.unreachable, (error) => error);

test.each([
  [
    () => open("A,B,1\nB,C,-2\n").then((map) => map.solve({ start: "A", goal: "C" })),
    ["negative-cost", { from: "B", to: "C", algorithm: "A*" }, {}],
    'The edge from "B" to "C" has a negative cost, which A* cannot take.',
  ],
  [() => open(" ", { name: "Line 1" }), ["empty-file", {}, { file: "Line 1" }], "Line 1: The file is empty."],
  [
    () => open("A B 1\n", { heuristics: "A 1\nA 2\n", name: "roads.txt" }),
    ["h-repeated", { node: "A" }, { companion: "heuristics", line: 2 }],
    'The heuristics file, line 2: "A" has an h already.',
  ],
  [
    () => open({ ...room, searches: [{ tree: () => true }] }),
    [
      "wrong-type",
      { of: "scene", expected: "flag", found: { description: "a function" } },
      { path: ["searches", 0, "tree"] },
    ],
    "The scene's searches[0].tree must be true or false, not a function.",
  ],
  [
    () => open("S.\n~G\n", { name: "pond.txt" }),
    [
      "unclear-letter",
      { letter: "~", x: 0, y: 1, others: [], preview: ["S.", ".G"] },
      { file: "pond.txt", line: 2, cell: [0, 1] },
    ],
    'pond.txt, line 2: unknown letter "~" at cell (0, 1). What does it mean? Use',
  ],
  [
    () => open("p sp 2 1\na 1 {nodes} 1\n", { name: "a.gr" }),
    ["wrong-line", { form: "a FROM TO COST", found: "a 1 {nodes} 1" }, { file: "a.gr", line: 2 }],
    'a.gr, line 2: expected "a FROM TO COST", but found "a 1 {nodes} 1".',
  ],
  [
    () => open("type octile\nheight 999999999999999999\n"),
    ["map-too-high", { count: "999999999999999999", limit: 4096 }, { line: 2 }],
    "Line 2: 999999999999999999 rows are more than the limit of 4096.",
  ],
  [
    solving(room, { goal: [1, 0] }),
    ["end-on-wall", { end: "goal" }, { cell: [1, 0] }],
    "The goal (1, 0) is on a wall.",
  ],
  [
    solving(room, { heuristic: "dx + dz" }),
    ["formula-unknown-name", { found: "dz" }, { column: 6 }],
    'The heuristic has an error at character 6: "dz" is unknown.',
  ],
  [
    solving(pair, { heuristic: "-dx" }),
    ["h-negative", {}, { node: "{B}" }],
    'The heuristic is negative at "{B}".',
  ],
])("error %# has its parts, and is the same after cloning", async (act, parts, words) => {
  const error = await thrownBy(act);
  expect([error.code, error.values, error.place]).toEqual(parts);
  expect(error.message.slice(0, words.length)).toBe(words);

  const rebuilt = errorFrom(structuredClone(errorData(error)));
  expect(rebuilt.constructor).toBe(error.constructor);
  expect({ ...rebuilt, message: rebuilt.message }).toEqual({ ...error, message: error.message });
});

test("a question leaves out the file and the advice", async () => {
  const error = await thrownBy(() => open("S.\n~G\n", { name: "pond.txt" }));
  expect(error).toBeInstanceOf(ChoiceError);
  expect(error.question).toBe('Line 2: unknown letter "~" at cell (0, 1). What does it mean?');
  expect(error.letter).toBe("~");
});

test("the page can write an error's cell in its own way", async () => {
  const error = await thrownBy(solving(room, { goal: [1, 0] }));
  expect(messageOf(errorData(error), ([x, y]) => `[${y}][${x}]`)).toBe("The goal [0][1] is on a wall.");
});

test("other programs can make errors from bare text", () => {
  const error = new InputError("No {maps} today.");
  expect(error).toMatchObject({ name: "InputError", message: "No {maps} today.", code: "other", place: {} });
  expect(withPlace(error, { file: "a.txt" }).message).toBe("a.txt: No {maps} today.");
  expect(new ChoiceError("Which?", "Say.", [])).toMatchObject({ message: "Which? Say.", question: "Which?" });
});

test("no code is in two catalogues, where one would hide the other", async () => {
  const codes: string[] = [];
  for (const file of readdirSync("web/errors")) {
    const exported = await import(`../../../web/errors/${file.replace(".ts", "")}.ts`);
    for (const name of Object.keys(exported))
      if (/Errors$|^questions$/.test(name)) codes.push(...Object.keys(exported[name]));
  }
  expect(codes).toEqual(expect.arrayContaining(["empty-file", "unclear-bits"]));
  expect(codes.filter((code, index) => codes.indexOf(code) < index)).toEqual([]);
});
