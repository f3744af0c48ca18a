import { describe, expect, test } from "vitest";
import { loadCore } from "../../../web/engine/core.ts";
import { readScene } from "../../../web/engine/read.ts";
import { InputError } from "../../../web/scene/input-error.ts";
import { limits } from "../../../web/scene/limits.ts";
import { ChoiceError, type ReadOptions } from "../../../web/scene/reading.ts";
import { checkOptions, checkScene } from "../../../web/scene/schema.ts";
import { brief } from "./samples.ts";

async function refusal(source: unknown, options?: ReadOptions): Promise<InputError> {
  const outcome = await readScene(source as string, options).then(
    ({ scene }) => brief(scene).slice(0, 200),
    (error) => error,
  );
  expect(outcome).toBeInstanceOf(InputError);
  return outcome;
}

const movingAi = (height: number, width: number, rows: string) =>
  `type octile\nheight ${height}\nwidth ${width}\nmap\n${rows}`;

test.each<[string, RegExp, ReadOptions?]>([
  [" \n", /empty/],
  ["arena.map", /is a file's name/],
  ["<!DOCTYPE html><p>Not found", /web page/],
  ["S..\n..\n..G\n", /^Line 2: this row has 2 cells, but the row on line 1 has 3/],
  ["S..\n..\n", /^a\.txt, line 2:/, { name: "a.txt" }],
  ["S . .\n\n. .\n. . G\n", /^Line 3: this row has 2 cells/],
  ["0 0 1 0\n0 1 0\n0 0 0 0\n", /^Line 2: this row has 3 cells/],
  ["S.S\n..G\n", /^Line 1: there is a second start at cell \(2, 0\)/],
  ["3 3\nS..\n..G\n", /^Line 1: .*"3 3", but the grid is 3 wide and 2 high/],
  ["[[0, 1, 0],\n [0, 0, 0]\n", /closing bracket/],
  ["grid = [[0] * 5 for _ in range(5)]", /^Line 1: found "\*"/],
  [movingAi(3, 2, "..\n..\n"), /height 3, but the file ends after 2 rows/],
  [movingAi(1, 2, "..\n..\n"), /^Line 6: .*height of 1/],
  [movingAi(2, 2, "..\n...\n"), /^Line 6: this row has 3 cells.*width 2/],
  [movingAi(1, 2, ".é\n"), /^Line 5: unknown letter "é" at cell \(1, 0\)/],
  ["version 1\n0 a.map 1 1 0 0 0 0 0\n", /Open its map first/],
  ["p aux sp co 1\nv 1 0 0\n", /Open its .gr file first/],
  ["A: 5\nB: 3\n", /table of node and h/],
  ["graph TD\nA-->B\n", /Mermaid/],
  ["A 5\nB 3\nC 0\n", /table of node and h/],
  ["A B 4\nB C x\nC D 1\n", /^Line 2: the cost "x" is not a number/],
  ["A B x\nB C 4\nC D 1\n", /^Line 1: the cost "x"/],
  ["A B 4\nB C\nC D 1\n", /^Line 2: the edge from "B" to "C" has no cost/],
  ["A B 4\nB C 1\nC\n", /^Line 3: an edge needs two nodes/],
  ["from,to,cost\nA,B,4\n,C,1\n", /^Line 3: an edge needs two nodes/],
  ["A,B,4\nB,C,2,5\n", /^Line 2: this row has 4 cells/],
  ["Arad Sibiu 4\nSibiu Rimnicu Vilcea 2\n", /^Line 2: .*needs quotes/],
  ['A,B,4\nB,C,"1,234"\n', /^Line 2: "1,234" could be 1234 or 1.234/],
  ["A;B;4,5\nB;C;1.234\n", /^Line 2: "1.234" could be 1234 or 1,234/],
  ['A,B,4\n"B,C,1\nC,D,1\n', /^Line 2: a quote is not closed/],
  ["4 2\n1 2 4\n2 4 1\n-1\n", /^Line 4 comes after the 2 edges/],
  ["1\t2,4\t3,1\n2\t3,5\t1,4\n", /could be a node and its neighbours/],
  ["source,target,weight\n", /no edges/],
  ["3 3\n1 2 4\n2 3 1\n", /^Line 1: this declares 3 edges, but the file lists 2/],
  ["3 2\n1 2 4\n2 9 1\n", /^Line 3: node 9 is outside 1 to 3/],
  ["3 2\n0 1 4\n2 3 1\n", /^Line 3: node 3 is outside 0 to 2/],
  ["A: B-4, C-2\nB: C-1\n", /"B-4", "C-2" and "C-1" would be nodes/],
  ["A: B 4, C\nB: C 1\n", /^Line 1: "C" lacks a number/],
  ["A: B 4\nB: C x\nC: A 1\n", /^Line 2:/],
  ["A: B 4\nB C 1\nC: A 1\n", /^Line 2: expected a node and its neighbours/],
  ["A -> B -> C\nB -> C\n", /^Line 1: a chain of arrows/],
  [",A,B,C\nA,0,4,0\nB,4,0,2\n", /must be square.*3 columns and 2 rows/],
  [",A,B,C\nA,0,4,0\nB,4,0\nC,0,2,0\n", /^Line 3: this row has 2 values/],
  ["0 4 0 1\n4 0 2\n0 2 0 1\n1 0 1 0\n", /^Line 2: this row has 3 values/],
  [",A,B,C\nA,0,4,0\nB,4,0,2\nD,0,2,0\n", /^Line 4: the row "D"/],
  [",A,B,C\nA,0,4,0\nB,4,0,two\nC,0,2,0\n", /^Line 3: "two" is not a number/],
  ["0 4 -1\n4 0 2\n-1 2 0\n", /^Line 1: .*negative.*noEdge/],
  ["digraph {\na -> b\nb -- c\n}", /^Line 3: expected "->" in a digraph/],
  ['graph {\na -- b [label=1]\nb -- c [label="5 km"]\n}', /^Line 3: the label "5 km" is not a number/],
  ["4 6 1\n1 2 4\n2 3 1\n3 4 1\n1 4 2\n", /^Line 1: this declares 6 edges, but the file lists 4/],
  ['graph {\na -- "b\n}', /^Line 2: a quote is not closed/],
  ["graph {\na -- b\n", /^Line 2: expected "}", but found the end/],
  ["graph {\na [h=-1]\n}", /^Line 2: the h of "a"/],
  ["p sp 2 2\na 1 2 4\n", /^Line 1: 2 arcs are declared/],
  ["p sp 2 1\na 1 3 4\n", /^Line 2: .*outside 1 to 2/],
  ["p sp 2 1\na 1 2 4\n", /coordinates file.*line 1: .*2 nodes/, { coordinates: "p aux sp co 3\n" }],
  ["A B 4\n", /heuristics file, line 2: "A" has an h already/, { heuristics: "A 1\nA 2\n" }],
  ['{\n"version": 1,\n"grid": { "rows": ["."], }\n}', /^Line 3: this is not valid JSON/],
  [
    '{\n"version": 1, "title": "a long title",\n"grid": nothing, "start": [0, 0] }',
    /^Line 3: this is not valid JSON/,
  ],
  ['// Mud\n{\n"version": 1,\n"title": "Mud"\n}', /not valid JSON/],
  ["S.G", /unknown key "fromat". Did you mean "format"/, { fromat: "grid" } as ReadOptions],
  ["S.G", /format must be .*not "gird". Did you mean "grid"/, { format: "gird" as "grid" }],
])("refuses %j", async (text, message, options) => {
  expect((await refusal(text, options)).message).toMatch(message);
});

test("text that is not UTF-8 gets advice on saving it", async () => {
  const text = "Zürich,Genève,4\n";
  for (const source of [
    Buffer.from(text, "latin1"),
    Buffer.from(`\ufeff${text}`, "utf16le"),
    Buffer.from("A,B,4", "utf16le"),
    Buffer.from(text, "latin1").toString(),
  ]) {
    expect((await refusal(source)).message).toMatch(/Save it again as UTF-8/);
  }
});

describe("a file with two meanings", () => {
  async function answers(text: string, options?: ReadOptions): Promise<string[]> {
    const error = (await refusal(text, options)) as ChoiceError;
    expect(error).toBeInstanceOf(ChoiceError);
    const outcomes = error.choices.map((choice) => readScene(text, { ...options, ...choice.options }));
    return Promise.all(outcomes.map((outcome) => outcome.then(({ scene }) => brief(scene), String)));
  }

  test.each(["0 1\n0 0\n", "0,1\n0,0\n", "01\n00\n", "2\n0 1\n0 0\n", "[[0, 1], [0, 0]]"])(
    "a square of 0 and 1: %j",
    async (text) => {
      expect((await refusal(text)).message).toMatch(/maze.*adjacency matrix.*"walls" or "matrix"/);
      expect(await answers(text)).toEqual([".#/..", "0 1 | 0>1:1"]);
    },
  );

  test("a square of 0 and 1 that is larger than the sample of its rows", async () => {
    const rows = (count: number) => `${"0,1,".repeat(74)}0,1\n`.repeat(count);
    expect(await refusal(rows(150))).toBeInstanceOf(ChoiceError);
    expect((await readScene(rows(151))).reading).toMatchObject({ format: "walls", width: 150, height: 151 });
  });

  test.each([
    ["4 2 1\n1 2 7\n2 3 1\n3 4 2\n", "1 2 3 4 | 1-2:7 2-3:1 3-4:2 S1", "4 2 1 3 | 4-2:1 1-2:7 2-3:1 3-4:2"],
    ["4 3 1\n1 2 7\n2 4 1\n", "1 2 3 4 | 1-2:7 2-4:1 S1", "4 3 1 2 | 4-3:1 1-2:7 2-4:1"],
    ["4 3 9\n1 2 7\n2 3 1\n1 4 2\n", "1 2 3 4 | 1-2:7 2-3:1 1-4:2", "4 3 1 2 | 4-3:9 1-2:7 2-3:1 1-4:2"],
    ["5 7\n1 2\n2 5\n", "1 2 3 4 5 | 1-2 2-5", "5 7 1 2 | 5-7 1-2 2-5"],
  ])("a first line that is nearly the counts: %j", async (text, asCounts, asEdge) => {
    expect(await answers(text)).toEqual([asCounts, asEdge]);
  });

  test("a choice that would be refused is not offered", async () => {
    expect(await answers("4 3 1\n1 2 7\n2 3 1\n2 7 2\n")).toEqual(["4 3 1 2 7 | 4-3:1 1-2:7 2-3:1 2-7:2"]);
  });

  test("four columns of numbers", async () => {
    expect(await answers("1 2 5 9\n2 3 4 9\n")).toEqual(["1259/2349", "1 2 3 | 1-2:5 2-3:4"]);
  });

  test("an unknown letter, asked about once, with earlier answers kept", async () => {
    expect(await refusal("..\n\n.X\n")).toMatchObject({
      letter: "X",
      question: expect.stringMatching(/^Line 3: unknown letter "X" at cell \(1, 1\)/),
    });
    expect(await answers("~X\n", { letters: { "~": 3 } })).toEqual(["3#", "3.", "3. S1,0", "3. G1,0"]);
  });

  test.each([
    ["S.. .\n....G\n", " "],
    [",.,#,G\nS,#,.,\n", " "],
    ["n/a,0,1,0\n0,1,0,0\n0,0,0,1\n", "n/a"],
    ["SEE\nE#G\n", "E"],
    [",,1,,\n,1,,,\n,,,1,\n", "1"],
    ["Sgg\n.#.\n", "g"],
    ["S0.\n..G\n", "0"],
    ["S,1,-1,1\n1,1,1,G\n", "-1"],
    ["%%%%\n%SG%\n%%%%\n", "%"],
  ])("%j is not guessed", async (text, letter) => {
    expect(await refusal(text)).toMatchObject({ letter });
  });

  test("once 0 is floor, 1 is not taken for terrain", async () => {
    expect(await refusal("0012\n0100\n", { letters: { 0: "open" } })).toMatchObject({ letter: "1" });
  });
});

describe("limits", () => {
  test.each([
    movingAi(1_000_000_000, 5, ".....\n"),
    movingAi(5, 4097, ""),
    "p sp 1000000000 1\na 1 2 3\n",
    "p sp 5 4000001\n",
    "1000000000 1\n1 2 3\n",
    "5 1000000000\n1 2 3\n",
    "1000000000 1000000000\n",
    "1000000000 1000000000\n..\n..\n",
  ])("a header that claims too much takes no memory: %j", async (text) => {
    const core = await loadCore();
    const before = core.memoryUse().memoryBytes;
    expect((await refusal(text)).message).toMatch(/^Line \d: .*limit/);
    expect(core.memoryUse().memoryBytes).toBe(before);
  });

  test("a grid may be as large as the limit and no larger", async () => {
    const side = limits.gridSide;
    for (const cell of [".", ". "]) {
      expect((await readScene(cell.repeat(side))).reading.width).toBe(side);
      expect((await readScene(`${cell}.\n`.repeat(side))).reading.height).toBe(side);
      expect((await refusal(cell.repeat(side + 1))).message).toMatch(/limit/);
      expect((await refusal(`${cell}.\n`.repeat(side + 1))).message).toMatch(/limit/);
    }
  });

  test("DOT nesting", async () => {
    const nested = (depth: number) => `graph { ${"{".repeat(depth)} a ${"}".repeat(depth)} }`;
    expect((await readScene(nested(limits.dotNesting))).reading.nodes).toBe(1);
    expect((await refusal(nested(100_000))).message).toMatch(/nest at most 64/);
  });

  test("a small DOT file that multiplies out to too many edges", async () => {
    const group = `{${Array.from({ length: 2001 }, (_, index) => index).join(" ")}}`;
    expect((await refusal(`graph { ${group} -- ${group} }`)).message).toMatch(/4,004,001 edges .* limit/);
  });

  test("files and lines", async () => {
    expect((await refusal(new Uint8Array(limits.fileBytes + 1))).message).toMatch(/limit is 128 MB/);
    expect((await refusal(`A,B,1\nB,C,1${",".repeat(limits.lineLength)}\n`)).message).toMatch(
      /^Line 2: a line may have/,
    );
  });
});

describe("the schema", () => {
  const grid = { rows: [".."] };
  const nodes = [{ id: "A" }, { id: "B" }];

  test.each<[object, RegExp]>([
    [{ version: 2, novel: true }, /version 2, from a newer Wayfront/],
    [{ version: undefined, grid }, /needs the key "version"/],
    [{}, /exactly one of "grid", "graph" and "puzzle"/],
    [{ grid, gaol: [0, 0] }, /unknown key "gaol". Did you mean "goal"/],
    [
      { grid, searches: [{}, { algorithm: "dijsktra" }] },
      /searches\[1\].algorithm .* Did you mean "dijkstra"/,
    ],
    [
      { grid, rules: { neighbors: "name" } },
      /rules has an unknown key "neighbors". Did you mean "neighbours"/,
    ],
    [{ grid, rules: [] }, /rules must be an object/],
    [{ grid, searches: Array(5).fill({}) }, /limit is 4/],
    [{ grid, start: [0.5, 0] }, /start must be a cell/],
    [{ grid, goal: [0, 0], goals: [[1, 0]] }, /both "goal" and "goals"/],
    [{ grid: { rows: [] } }, /at least one cell/],
    [{ grid: { rows: ["..", "."] } }, /rows\[1\] has 1 cell/],
    [{ grid: { rows: ["..", ".x"], costs: { "]": 2, "^": 2 } } }, /"x" at cell \(1, 1\)/],
    [{ grid: { ...grid, costs: { r: 0 } } }, /costs.r must be a number above 0/],
    [{ grid: { ...grid, costs: { 5: 2 } } }, /cannot define "5"/],
    [{ graph: { nodes: [...nodes, { id: "A" }] } }, /nodes\[2\] repeats the id "A"/],
    [{ graph: { nodes: [{ id: "A", x: 1 }] } }, /both x and y/],
    [{ graph: { nodes: [{ id: "A", h: -1 }] } }, /nodes\[0\].h must be a number of 0 or more/],
    [{ graph: { nodes, edges: [{ from: "A", to: "C" }] } }, /edges\[0\] names "C"/],
    [{ graph: { nodes, edges: [{ form: "A", to: "B" }] } }, /unknown key "form". Did you mean "from"/],
    [
      { graph: { nodes, edges: [{ from: "A", to: "B", cost: Number.NaN }] } },
      /cost must be a number, not NaN/,
    ],
    [{ graph: { nodes: Array(limits.graphNodes + 1) } }, /limit is 1,000,000/],
  ])("refuses scene %#", (scene, message) => {
    const check = () => checkScene({ version: 1, ...scene });
    expect(check).toThrow(InputError);
    expect(check).toThrow(message);
  });

  test("a checked scene is a copy", () => {
    const scene = { version: 1, grid: { rows: [".."] }, start: [0, 0] };
    const copy = checkScene(scene);
    scene.grid.rows[0] = "##";
    scene.start[0] = 1;
    expect(copy).toEqual({ version: 1, grid, start: [0, 0] });
  });

  test("options: undefined is absent, null is no goal, and a number is a node's id", () => {
    expect(checkOptions({ weight: undefined, goal: null, start: 7 })).toStrictEqual({
      goal: null,
      start: "7",
    });
    expect(() => checkOptions({ algorithm: "A*" })).toThrow('Did you mean "astar"?');
    expect(() => checkOptions({ diagonalCost: 3 })).toThrow(
      "diagonalCost must be a number from 1 to 2, not 3",
    );
  });
});
