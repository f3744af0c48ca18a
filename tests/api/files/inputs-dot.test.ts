// What Graphviz draws for a file is what is searched. Its own `gvpr` lists the same nodes and edges for these.
import { expect, test } from "vitest";
import { readScene } from "../../../web/engine/read.ts";
import { followSuggestions, testInputs } from "./inputs.ts";
import { brief } from "./samples.ts";

testInputs([
  { file: "invisible.dot", route: ["S", "G", 3], says: /Left out: the invisible edge from "S" to "G"/ },
  { file: "arrows.dot", reading: { directed: true }, route: ["S", "G", 5] },
  {
    file: "tuple-positions.dot",
    check: ({ scene }) => expect(brief(scene)).toBe("A@0,0 B@0.5,-0.8 | A-B:2"),
  },
]);

test.each([
  ["graph { a -- b [dir=back]; b -- c }", "a b c | b>a b>c c>b"],
  ["graph { a -- b [dir=both] }", "a b | a-b"],
  ['graph { a -- b [style="dashed, invis"]; x [style=invis]; b -- c }', "a b c | b-c"],
  ["digraph { subgraph s { a } subgraph s { b } c -> subgraph s {} }", "a b c | c>a c>b"],
  [
    "graph { subgraph s { edge [label=2] } edge [label=5]; subgraph s { a -- b } b -- c }",
    "a b c | a-b:2 b-c:5",
  ],
  ["digraph { subgraph p { subgraph s { a } } b -> subgraph s { c } }", "a b c | b>c"],
  [
    "graph { a -- b [key=1, label=4]; b -- a [key=1, label=2]; a -- b [key=2, label=9] }",
    "a b | a-b:2 a-b:9",
  ],
  ['graph { a -- b [label="&#52;"] }', "a b | a-b:4"],
  ['graph { a [label="R&amp;D"]; b [label=<Z&uuml;rich &alpha;&nosuch;>] }', "R&D Zürich α&nosuch; |"],
  ['graph { a [pos="[-1.   0.5]"]; b [pos="(np.float64(1.0), np.float64(2.0))"] }', "a@-1,-0.5 b@1,-2 |"],
])("%s", async (text, meaning) =>
  expect(brief((await readScene(text, { labels: true })).scene)).toBe(meaning),
);

test("different numbers at the two ends of an edge are asked about", async () => {
  const text = "graph { a -- b [headlabel=1, taillabel=2] }";
  await expect(readScene(text)).rejects.toThrow(/"headlabel" and "taillabel"/);
  expect(brief((await readScene(text, { costKey: "taillabel" })).scene)).toBe("a b | a-b:2");
  await followSuggestions(text);
});
