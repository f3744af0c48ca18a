// JSON, YAML and the literals of programs. FUZZ_RUNS and FUZZ_SEED give a longer run.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { companionKind, readScene } from "../../../web/engine/read.ts";
import { finish } from "../../../web/jobs/work.ts";
import { InputError } from "../../../web/scene/input-error.ts";
import { parseNested } from "../../../web/scene/readers/nested/parse.ts";
import { checkScene } from "../../../web/scene/schema.ts";
import { followSuggestions, inputFile, testInputs } from "./inputs.ts";
import { brief } from "./samples.ts";

const runs = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 600) };
const reading = { nodes: 3 };

testInputs([
  { file: "nested-weight.py", reading, route: ["A", "B", 2] },
  { file: "costs-as-text.json", reading, route: ["A", "B", 2] },
  { file: "nested.yaml", reading, route: ["A", "B", 2] },
  { file: "nested-objects.json", reading, route: ["A", "C", 5] },
  { file: "nested-neighbours.json", reading, route: ["A", "C", 2] },
  { file: "nx-two-attributes.txt", reading, route: ["A", "B", 2], says: /Left out: the key "color"/ },
  {
    file: "abc.csv",
    options: { heuristics: inputFile("h-under-goal.json") },
    says: /for the goal "C"/,
    check({ scene }) {
      expect(scene.graph?.nodes.map(({ h }) => h)).toEqual([2, 1, 0]);
      expect(companionKind(inputFile("h-under-goal.json"), scene)).toBe("heuristics");
      expect(companionKind(inputFile("nested.yaml"), scene)).toBe(null);
    },
  },
  { file: "h-under-goal.json", refused: /table of node and h/ },
  { file: "cut-off.py", refused: /cut off/ },
  { file: "node-link.json", reading: { format: "node-link" }, route: ["A", "B", 3] },
]);

const shapes: [name: string, text: string, meaning: string, leftOut?: string[]][] = [
  ["keys keep the file's order", '{"2": {"9": 1, "1": 5}, "1": {}}', "2 1 9 | 2>9:1 2>1:5"],
  ["JavaScript", "const g = {\n  A: {B:4}, // first\n  /* last */ B: {},\n};", "A B | A>B:4"],
  ["commas left out", "{'A': ['B']\n 'B': ['C']}", "A B C | A>B B>C"],
  ["names without quotes", "g = {New York: {Boston: 4}}", "New York Boston | New York>Boston:4"],
  ["a list of lines in braces", "g = {\n A: B 4, C 2\n B: C 1\n}", "A B C | A>B:4 A>C:2 B>C:1"],
  [
    "a title above NetworkX's lines",
    "Roads\nA B {'weight': 4}\nB C {'weight': 1}\n",
    "A B C | A-B:4 B-C:1",
    ['"Roads"'],
  ],
  ["the cost first", "{'A': [(4, 'B')], 'B': []}", "A B | A>B:4"],
  [
    "names that objects have",
    '{"__proto__": {"constructor": 1}}',
    "__proto__ constructor | __proto__>constructor:1",
  ],
  ["cells as nodes", "{(0, 0): [(0, 1)], (0, 1): [(0, 0)]}", "(0, 0) (0, 1) | (0, 0)-(0, 1)"],
  ["cells with costs", "{(0, 0): {(0, 1): 2}, (0, 1): {}}", "(0, 0) (0, 1) | (0, 0)>(0, 1):2"],
  ["pairs as keys", "costs = {('A', 'B'): 4, ('B', 'C'): 1}", "A B C | A-B:4 B-C:1"],
  ["infinity", "{'A': {'B': 1, 'C': float('inf')}}", "A B C | A>B:1", ["1 edge with no finite cost"]],
  [
    "a program",
    "import heapq\ngraph = {'S': [('G', 3)], 'G': []}\nH = {'S': 2, 'G': 0}\nstart = 'S'\nseen = {n: 0 for n in graph}\n",
    "S~2 G~0 | S>G:3 SS",
    ['"import heapq"', '"seen = {n: 0 for n in graph}"'],
  ],
  [
    "a wrapper",
    '{"romania": {"Arad": {"Sibiu": 140}, "Sibiu": {"Arad": 140}}, "by": "me"}',
    "Arad Sibiu | Arad-Sibiu:140",
    ['the key "by"'],
  ],
  [
    "records",
    '{"A": {"h": 1, "x": 0, "y": 2, "neighbors": {"B": 3}, "size": 9}, "B": {"h": 0, "x": 1, "y": 1, "neighbors": {}}}',
    "A@0,2~1 B@1,1~0 | A>B:3",
    ['the key "size"'],
  ],
  ["YAML lists", "---\nN:\n- no: 1\n- 007: 2\nno:\n007:\n", "N no 007 | N>no:1 N>007:2"],
  ["YAML aliases", "A: &ends\n  C: 1\nB: *ends\n", "A B C | A>C:1 B>C:1"],
  [
    "YAML edges",
    "edges:\n  - from: A\n    to: B\n    cost: 2\n  - [B, C, 1]\ngoal: C\n",
    "A B C | A-B:2 B-C:1 GC",
  ],
  [
    "NetworkX",
    '{"directed": true, "multigraph": true, "graph": {"name": "g"}, "nodes": [{"pos": [1, 2], "id": 0}, {"pos": [0, 0], "id": 1}], "edges": [{"weight": 2, "source": 1, "target": 0, "key": 0}]}',
    "0@1,-2 1@0,0 | 1>0:2",
    ['the key "name"', 'the key "key"'],
  ],
  [
    "NetworkX's adjacency_data",
    '{"directed": false, "multigraph": false, "graph": [], "nodes": [{"id": "A"}, {"id": "B"}], "adjacency": [[{"weight": 2, "id": "B"}], [{"weight": 2, "id": "A"}]]}',
    "A B | A-B:2",
  ],
  [
    "D3 by index",
    '{"nodes": [{"name": "A"}, {"name": "B"}], "links": [{"source": 1, "target": 0}]}',
    "A B | B-A",
  ],
  [
    "Cytoscape",
    '{"elements": {"nodes": [{"data": {"id": "a"}, "position": {"x": 1, "y": 2}}, {"data": {"id": "b"}, "position": {"x": 0, "y": 0}}], "edges": [{"data": {"source": "a", "target": "b", "weight": 3}}]}}',
    "a@1,2 b@0,0 | a-b:3",
  ],
  [
    "Cytoscape's one list",
    '[{"data": {"id": "a"}}, {"data": {"id": "b"}}, {"data": {"source": "a", "target": "b"}}]',
    "a b | a-b",
  ],
  [
    "one-way edges",
    '[{"from": "a", "to": "b", "oneway": true}, {"from": "b", "to": "c", "oneway": false}]',
    "a b c | a>b b>c c>b",
  ],
  ["a maze", '{"maze": [[0, 1], [0, 0]], "start": [1, 0]}', ".#/..", ['the key "start"']],
  ["a scene with its version last", '{"grid": {"rows": [".#"]}, "version": 1}', ".#"],
];

test.each(shapes)("%s", async (_, text, meaning, leftOut = []) => {
  const { scene, reading } = await readScene(text);
  expect(brief(scene)).toBe(meaning);
  expect(reading.leftOut?.map(({ what }) => what) ?? []).toEqual(leftOut);
  await followSuggestions(text);
});

test("numbers under a key that may be no cost are asked about", async () => {
  const text = '{"nodes": [{"id": "A"}, {"id": "B"}], "links": [{"source": "A", "target": "B", "value": 8}]}';
  const { choices } = await readScene(text).catch((error) => error);
  const scenes = await Promise.all(choices.map(({ options }) => readScene(text, options)));
  expect(scenes.map(({ scene }) => brief(scene))).toEqual(["A B | A-B:8", "A B | A-B"]);
  await followSuggestions(text);
});

const bomb = [..."abcdefghijkl"].map(
  (name, at, all) => `${name}: &${name}\n${`  - ${at ? `*${all[at - 1]}` : "x"}\n`.repeat(9)}`,
);

test.each([
  ['{"A": {"x": 1, "y": 2}, "B": {"x": 3, "y": 4}}', /may be no graph/],
  ["{'A': (1, 2), 'B': (3, 4)}", /may be no graph/],
  ["{0: [0, 4, 0], 1: [4, 0, 2], 2: [0, 2, 0]}", /may be no graph/],
  ["{0: [(4, 1), (7, 2)], 1: [(9, 2)], 2: []}", /may be no graph/],
  ["A:\n  - B 4\nB:\n  - A 4\n", /may be no graph/],
  ['{"graph": [[0, 4, 1], [4, 0, 2], [1, 2, 0]]}', /matrix or edges/],
  ['{"nodes": ["A", "B"], "edges": [[0, 4], [4, 0]]}', /expected a node's name.*found 4/],
  ['{"title": "Mud", "version": 1}', /exactly one of/],
  ['{"name": "app", "needs": {"lit": 3}}', /expected neighbours/],
  ['{"A": {"north": "B"}, "B": {}}', /the cost "B" is not a number/],
  ["{'A': [('B', 1), 'C']}", /"A" to "C" has no cost/],
  ["{'A': {'B': 1},\n 'A': {'C': 1}}", /^Line 2: the key "A" is given twice/],
  ["{'A': {'B': 1 + 2}}", /"\+" is out of place/],
  ["{'A': {'B': 1}, 'B", /cut off/],
  ['{"nodes": [{"id": 1}, {"id": "1"}], "links": []}', /"1" is listed twice/],
  ['[{"name": "Ann"}, {"name": "Bo"}]', /No map/],
  ["A:\n  B: 1\n C: 2\n", /^Line 3: this is not valid YAML/],
  ["A:\n  B: 1\n---\nC:\n  D: 1\n", /several YAML documents/],
  ["A: &a\n  B: *a\n", /"\*a" is out of place/],
  [bomb.join(""), /aliases repeat more than the limit/],
  [`{"A": ${"[".repeat(100_000)}`, /nest at most 64/],
  [`A:\n  B: ${"[".repeat(100_000)}`, /nest|depth/i],
])("refusal %#", (text, message) => expect(readScene(text)).rejects.toThrow(message));

describe("fuzzing", () => {
  test("JSON is read as JSON.parse reads it", () =>
    fc.assert(
      fc.property(fc.jsonValue({ maxDepth: 3 }), fc.nat(2), (inner, indent) => {
        const text = JSON.stringify({ inner }, null, indent);
        const asText = (_, value) => (typeof value === "number" ? String(value) : value);
        // Whole numbers of many digits stay text, so that ids keep them all.
        expect(JSON.stringify(finish(parseNested(text)).value, asText)).toBe(
          JSON.stringify({ inner }, asText),
        );
      }),
      runs,
    ));

  test("a damaged file gives a valid scene or a refusal", () => {
    const piece = fc.constantFrom(
      ..."\n ,:{}[]()'\"#-&*A1\\",
      "",
      "null",
      "[]",
      "{}",
      "-1",
      "1e999",
      "/*",
      "graph",
      "nodes",
    );
    const edits = fc.array(fc.tuple(fc.nat(300), fc.nat(6), piece), { minLength: 1, maxLength: 3 });
    return fc.assert(
      fc.asyncProperty(fc.constantFrom(...shapes), edits, async ([, text], changes) => {
        for (const [place, cut, added] of changes) {
          const at = place % (text.length + 1);
          text = text.slice(0, at) + added + text.slice(at + cut);
        }
        await expectSceneOrRefusal(text);
      }),
      runs,
    );
  });

  test("so does data of any shape", () => {
    const key = fc.constantFrom(
      ..."A B 1 nodes edges graph elements adjacency id source target to weight data h pos start goal directed maze neighbors wayfront".split(
        " ",
      ),
    );
    const data = fc.object({
      key,
      values: [key, fc.integer({ min: -1, max: 2 }), fc.constantFrom(null, true, "")],
      maxDepth: 3,
      maxKeys: 3,
    });
    return fc.assert(
      fc.asyncProperty(data, (value) => expectSceneOrRefusal(JSON.stringify(value))),
      runs,
    );
  });
});

async function expectSceneOrRefusal(text: string): Promise<void> {
  const outcome = await readScene(text).catch((error) => {
    if (!(error instanceof InputError)) throw error;
    expect(error.message).not.toMatch(/undefined|NaN|\[object/);
  });
  if (outcome) expect(checkScene(outcome.scene)).toEqual(outcome.scene);
}
