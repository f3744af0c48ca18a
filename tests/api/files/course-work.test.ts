// Kinds of file that students write, and that are easily read as another map.
import { expect, test } from "vitest";
import { readScene } from "../../../web/engine/read.ts";
import { ChoiceError } from "../../../web/scene/reading.ts";
import { followSuggestions } from "./inputs.ts";
import { brief } from "./samples.ts";

test.each([
  ["3 2\n1 2 5\n2 3 -1\n", "1 2 3 | 1>2:5 2>3:-1"],
  ["# undirected\nA B -1\n", "A B | A-B:-1"],
  ["0 99 80\n99 0 70\n80 70 0\n", "0 1 2 | 0-1:99 0-2:80 1-2:70"],
  ['*Vertices 3\n0 "P"\n1 "Q"\n2 "R"\n*Arcs\n0 2 7\n', "P Q R | P>R:7"],
  ['*Vertices 2\n0 "P"\n1 "Q"\n*Matrix\n0 3\n0 0\n', "P Q | P>Q:3"],
  ["% Lanes\nroad(mill, ford, 3).\nroad(ford,inn,8).\n", "mill ford inn | mill-ford:3 ford-inn:8"],
  [
    "1.0 2.0 0.5\n2.0 3.0 4.0\n3.0 4.0 1.0\n1.0 4.0 2.0\n",
    "1.0 2.0 3.0 4.0 | 1.0-2.0:0.5 2.0-3.0:4 3.0-4.0:1 1.0-4.0:2",
  ],
  ["S: A, G1\nA: G2\n", "S A G1 G2 | S>A S>G1 A>G2"],
  ["{A: [B 4, C 2], B: {C 1}, C: [A:3]}", "A B C | A>B:4 A>C:2 B>C:1 C>A:3"],
  ["{1: [(2 4)], 2: [(3 1)];}", "1 2 3 | 1>2:4 2>3:1"],
  ["{A: [B C], B: ['C' 'D']}", "A B C D | A>B A>C B>C B>D"],
  ["{'A': [('B', 1) ('C', 2)]}", "A B C | A>B:1 A>C:2"],
  ["g = {'A': ['B']}\nnodes = [n for n in g]", "A B | A>B"],
  ["{A: (B 4)}", "A B | A>B:4"],
  ["{A: [(B 4), (C 2)], B: (C 1)}", "A B C | A>B:4 A>C:2 B>C:1"],
  ["g = {\nA: (B 4), (C 2)\nB: (C 1)\n}", "A B C | A>B:4 A>C:2 B>C:1"],
  ["{'A': {'B': 2, 'B': 2}, 'B': {}, 'B': {}}", "A B | A>B:2"],
])("opens %j", async (text, meaning) => {
  expect(brief((await readScene(text)).scene)).toBe(meaning);
  await followSuggestions(text);
});

test.each([
  ["P 999 5 999\nQ 5 999 7\nR 999 7 999\n", "P Q R | P-Q:5 Q-R:7"],
  ["0 4 100000\n4 0 1\n100000 1 0\n", "0 1 2 | 0-1:4 1-2:1"],
  ["0 99 99 60\n99 0 50 99\n99 50 0 70\n60 99 70 0\n", "0 1 2 3 | 0-3:60 1-2:50 2-3:70"],
  ["0 1 1 0\n1 0 0 0\n1 0 0 1\n0 0 1 0\n", "0 1 2 3 | 0-1:1 0-2:1 2-3:1"],
  ["P Q R T\nQ P R\nR P Q\nT P\n", "P Q R T | P-Q P-R P-T Q-R"],
  ["P, Q, R\nQ, R\nR, P, R, Q\n", "P Q R | P>Q P>R Q>R R>P R>R R>Q"],
  ["arc(p,q,3).\narc(q,r,8).\n\nh(p,9).\nh(q,6).\nh(r,0).\n", "p~9 q~6 r~0 | p-q:3 q-r:8"],
  ["{'A': ['B'], 'B': ['C'], 'A': ['C']}", "A B C | A>B A>C B>C"],
  ["A:\n  B: 1\nB:\n  C: 2\nA:\n  C: 5\n", "A B C | A>B:1 A>C:5 B>C:2"],
  ["A: B4, C2\nB: C1\n", "A B B4 C2 C1 | A>B4 A>C2 B>C1"],
])("asks about %j, with the likeliest answer first", async (text, meaning) => {
  const error = await readScene(text).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ChoiceError);
  expect(brief((await readScene(text, error.choices[0].options)).scene)).toBe(meaning);
  await followSuggestions(text);
});

test("two costs for one neighbour are not joined", () =>
  expect(readScene("{'A': {'B': 1, 'B': 2}}", { format: "list" })).rejects.toThrow(/"B" is given twice/));
