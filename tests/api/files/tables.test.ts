// Tables that are not plain edge lists: what each opens as, or what is asked and what the likeliest answer gives.
import { expect, test } from "vitest";
import { readScene } from "../../../web/engine/read.ts";
import { ChoiceError, type ReadOptions } from "../../../web/scene/reading.ts";
import { lineStarts, sheetOf, toggled } from "../../../web/ui/opening/sheet.ts";
import { wayfront } from "../../support/programs.ts";
import { followSuggestions } from "./inputs.ts";
import { brief } from "./samples.ts";

const path = "A B C | A-B:4 B-C:2";
const withH = "A~5 B~2 C~0 | A-B:4 B-C:2";
const placed = "1@10,20 2@30,40 3@5,5 | 1-2:4 2-3:2";
const [nodeRows, edgeRows] = ["1 10 20\n2 30 40\n3 5 5\n", "1 2 4\n2 3 2\n"];

test.each<[string, string, ReadOptions?]>([
  [`# nodes\n${nodeRows}# edges\n${edgeRows}`, placed],
  [`id x y\n${nodeRows}from to cost\n${edgeRows}`, placed],
  ["Edges:\nA B 4\nB C 2\nHeuristics:\nA 5\nB 2\nC 0\n", withH],
  ["from,to,cost,,node,h\nA,B,4,,A,5\nB,C,2,,B,2\n,,,,C,0\n", withH],
  ["[nodes]\nA\nB\nC\nD\n[edges]\nA B 4\nB C 2\n", "A B C D | A-B:4 B-C:2"],
  ["name,lat,lon\nA,1,0\nB,-1,2\nfrom,to\nA,B\n", "A@0,-111.195 B@222.39,111.195 | A-B"],
  ["# weight from to\n4 A B\n2 B C\n", path],
  ["A B 4\nB C 2\n0 0 0\n", path],
  ["1 2,4 3,9\n2 1,4\n3 1,9\n", "1 2 3 | 1-2:4 1-3:9"],
  ["(0,0) (0,1) 1\n", "(0,0) (0,1) | (0,0)-(0,1):1"],
  ["# Undirected graph\n1 2\n2 1\n2 3\n", "1 2 3 | 1-2 2-3"],
  ["# not directed\nA: B 4\nB: C 2\n", path],
  ["# Directed graph\nA B 4\nB C 2\n", path, { directed: false }],
  ["source,target,oneway\nA,B,1\nB,C,0\n", "A B C | A>B B>C C>B"],
  [",A,B\nA,0,-2\nB,-1,0\n", "A B | A>B:-2 B>A:-1"],
  ["A,B,-1\n", "A B | A>B:-1"],
  ["C,B,A,\n0,4,0,A\n2,0,4,B\n0,2,0,C\n", "C B A | A-B:4 B-C:2"],
  ["c,b,a,,notes\n0,4,0,A,wet\n2,0,4,B,dry\n0,2,0,C,\n", "C B A | A-B:4 B-C:2"],
  ["Roads\na,b:4,c:9\nb,c:2\nc,d:1\nd\n", "a b c d | a>b:4 a>c:9 b>c:2 c>d:1"],
  [",s,b,a\nS,x,x,1\nA,x,2,x\nB,x,x,x\n", "S B A | S>A:1 A>B:2"],
  ["m = [0 1 0 0;\n 0 0 1 0];", ".#../..#."],
  ["x|B|A|4\ny|C|B|2\n", path, { separator: "bar", columns: "-,to,from,cost" }],
  ["junk\n\nA B 4\nmore junk\nB C 2\n9\n", path, { skip: "1,4,6-" }],
  ['A,B,"1,234"\n', "A B | A-B:1234", { decimal: "point" }],
])("opens %j", async (text, meaning, options) => {
  const { scene, reading } = await readScene(text, options);
  expect(brief(scene)).toBe(meaning);
  await followSuggestions(text, options);
  if (reading.layout) expect((await readScene(text, { ...options, ...reading.layout })).scene).toEqual(scene);
});

test.each([
  [`${nodeRows}\n${edgeRows}`, placed],
  [`3 2\n${nodeRows}${edgeRows}`, placed],
  [`3\n${nodeRows}2\n${edgeRows}`, placed],
  ["A B 4\nB C 2\nA 5\nB 2\nC 0\n", withH],
  ["A B 4\nB C 2\nstart A\ngoal C\n", path],
  ["A,B,4\nB,C,2\nTotal,,6\n", path],
  ["A: B, C\nB: C\nstart: A\ngoal: C\n", "A B C | A>B A>C B>C"],
  ["4 A B\n2 B C\n", path],
  ["e 1 2 4\ne 2 3 2\n", "1 2 3 | 1-2:4 2-3:2"],
  ["A,B,road\nB,C,path\n", "A B C | A-B B-C"],
  ["A,B,4,C,2\nB,C,1\n", "A B C | A>B:4 A>C:2 B>C:1"],
  ["1 2 3 4\n2 1 3\n3 1 2\n4 1\n", "1 2 3 4 | 1-2 1-3 1-4 2-3"],
  ['node,neighbours\nA,"B,C"\nB,C\n', "A B C | A>B A>C B>C"],
  ["3 1\n1 2 4\n2 3 2\n", "1 2 3 | 1-2:4"],
  ["2 2\nA B 4\nB C 2\n", path],
  [",A,B,C\nA,0,4,0\nB,4,0,2\nC,0,2,0\nh,5,2,0\n", path],
  [",A,B\nA,0,?\nB,1,0\n", "A B | B>A:1"],
  ["0,1,NaN,0\n0,0,1,0\n1,0,0,0\n", ".##./..#./#..."],
  ["0,1,0\n0,n/a,1\n1,0,0\n0,0,0\n", ".#./.##/#../..."],
  ["hello world", "hello world | hello-world"],
  ["id,x,y\n1,0,0\n2,3,4\n", "1 0 2 3 | 1-0:0 2-3:4"],
])("asks about %j", async (text, meaning) => {
  const error = await readScene(text).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ChoiceError);
  expect(error.question).not.toMatch(/option/);
  expect(brief((await readScene(text, error.choices[0].options)).scene)).toBe(meaning);
  await followSuggestions(text);
});

test.each([
  ["A,B,4\nB,C,2,wet\n", "Left out: the cells after column 3, first on line 2."],
  ["g = [[0,4,0],[4,0,2],[0,2,0]]\nh = [5,2,0]\n", 'such as "h = [5,2,0]", was left out'],
  ["name,x,y\nA,0,0\nB,1,1\nfrom,to\nA,B\nB,C\nB,A\n", 'No position is given for "C".'],
])("names what %j leaves out", async (text, warning) => {
  expect((await readScene(text)).reading.warnings.join()).toContain(warning);
});

test.each<[ReadOptions, RegExp]>([
  [{ columns: "from,cost" }, /"from" needs the column "to"/],
  [{ columns: "from,to,to" }, /Only one column/],
  [{ columns: "form,to" }, /columns must be a list such as/],
  [{ columns: "3:from,to/2:node" }, /columns must be/],
  [{ skip: "1 to 3" }, /skip must be lines/],
])("refuses the options %j", (options, message) =>
  expect(readScene("A B 4\n", options)).rejects.toThrow(message),
);

test("the second table of a large file is found, and the dialog shows where it begins", async () => {
  const ids = Array.from({ length: 500 }, (_, index) => `n${index}`);
  const text = `VERTICES\n${ids.map((id, at) => `${id};${at};1\n`).join("")}EDGES\n${ids.map((id) => `n0;${id};2\n`).join("")}`;
  const { reading } = await readScene(text);
  expect(reading).toMatchObject({ nodes: 500, edges: 500, warnings: [] });
  const sheet = sheetOf(text, lineStarts(text), {}, reading, []);
  const at = (wanted: number) => sheet.lines.filter(({ line }) => line === wanted)[0];
  expect(sheet.lines.length).toBeLessThan(80);
  expect([1, 502, 503].map((line) => at(line).use)).toEqual(["above", "skipped", "read"]);
  expect(at(503).rows).toEqual([["n0", "n0", "2"]]);
  expect((await readScene(text, toggled(sheet, at(503), {}))).reading.edges).toBe(499);
});

test.concurrent.each([
  ["judge-queries.txt", "0", "2", "10"],
  ["row-of-neighbours.csv", "Ash", "Cove", "6"],
  ["matrix-minus-one.csv", "S", "G", "6"],
  ["one-pair-twice.csv", "Bay", "Ash", "2"],
])("the command's first suggestion for %s works", async (file, from, to, cost) => {
  const words = ["solve", `tests/api/files/inputs/${file}`, "--from", from, "--to", to];
  const { stdout, stderr } = await wayfront(words);
  const hint = /No path[^$]*both ways \((\S+)\), it costs 2\./.exec(stdout);
  const [, flags] = hint ?? /Add one of these:\n {2}(.*?) {3}/.exec(stderr) ?? [];
  expect((await wayfront([...words, ...flags.split(" ")])).stdout).toContain(`Cost:     ${cost}\n`);
});
