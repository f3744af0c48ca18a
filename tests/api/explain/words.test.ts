// The glossary's terms, the names that can be pointed at, and what each search says of itself.
import { expect, test } from "vitest";
import { aboutOf } from "../../../web/explain/about.ts";
import { glossary } from "../../../web/explain/glossary.ts";
import { narrate, plain, titleOf } from "../../../web/explain/index.ts";
import { nameOf } from "../../../web/explain/phrases.ts";
import { verbatim } from "../../../web/explain/sentence.ts";
import { reachedOnly } from "../../../web/explain/step-table.ts";
import { markTerms } from "../../../web/explain/terms.ts";
import { algorithms, type Settings } from "../../../web/scene/types.ts";
import { lecture } from "./lecture.ts";
import { searchesOf, stopsOf, subjectFor } from "./searches.ts";
import { wholeTable } from "./step-table.ts";

function termsIn(text: string): string[] {
  const runs = markTerms([{ text, strong: false }]);
  expect(plain(runs)).toBe(text);
  return runs.flatMap((run) => (run.term ? `${run.term}: ${run.text}` : []));
}

test("every form of a term is found, and belongs to that term alone", () => {
  for (const [id, { words }] of Object.entries(glossary))
    for (const word of words) expect(termsIn(`(${word})`)).toEqual([`${id}: ${word}`]);
});

test("a term is marked once, as a whole word, and a capital letter is none", () => {
  expect(termsIn("Expanded G, H and fog: f = g + h, and g is expanded.")).toEqual([
    "expand: Expanded",
    "f: f",
    "g: g",
    "h: h",
  ]);
});

test("a ready-made message has no terms, since it may hold names", () => {
  expect(markTerms(verbatim("You took h before g."))).toEqual(verbatim("You took h before g."));
});

test.each(algorithms)("in the sentences of %s, each name has its node and is no term", async (algorithm) => {
  const names: Record<string, string> = {
    S: "frontier",
    A: "g",
    B: "h",
    C: "f",
    D: "stack",
    É: "queue",
    G: "expanded",
  };
  let mentions = 0;
  for (const first of await searchesOf(algorithm, 12, 8)) {
    const renamed = JSON.stringify(first.world.scene).replace(/"([SABCDÉG])"/g, (_, id) => `"§${names[id]}"`);
    const subject = await subjectFor(JSON.parse(renamed));
    for (let position = 0; position <= subject.timeline.recorded; position++) {
      for (const { sentence } of [narrate(subject, position), ...stopsOf(subject, position)]) {
        const runs = markTerms(sentence);
        expect(plain(runs)).toBe(plain(sentence));
        for (const { text, node, term } of runs) {
          if (node === undefined) expect(text).not.toMatch(/§|\(\d+, \d+\)/);
          else expect([text, term]).toEqual([nameOf(subject, node), undefined]);
          mentions += Number(node !== undefined);
        }
      }
    }
  }
  expect(mentions).toBeGreaterThan(100);
});

test.each<[Settings, string]>([
  [{}, "Dijkstra, also called uniform-cost search, looks first where the cost so far is lowest."],
  [
    { bidirectional: true },
    "Bidirectional Dijkstra searches from both ends in turn, and each side looks first where the cost so far is lowest.",
  ],
  [{ mistake: "max-heap" }, "Dijkstra is faulty here: one line of its pseudocode has a classic mistake."],
  [{ algorithm: "astar", heuristic: "given" }, "A* looks first where the whole trip seems cheapest."],
  [
    { algorithm: "astar", heuristic: "given", weight: 2 },
    "Weighted A* looks first where the whole trip seems cheapest, counting the part still to go 2 times.",
  ],
  [
    { algorithm: "astar", heuristic: "zero", tree: true },
    "A* tree search looks first where the cost so far is lowest, since h counts for nothing here, and may come to one place by many routes.",
  ],
  [
    { algorithm: "greedy", heuristic: "zero" },
    "Greedy best-first would look first where the goal seems nearest, but with h = 0 every place looks alike.",
  ],
])("a search describes itself with the settings %o", async (settings, expected) => {
  const { plan } = (await subjectFor(lecture(settings))).timeline;
  expect(titleOf(plan) + aboutOf(plan)).toBe(expected);
});

test("a table can keep to the nodes that were reached, in that order", async () => {
  const nodes = ["G", "X", "A", "S"].map((id) => ({ id }));
  const edges = [
    { from: "S", to: "A", cost: 2 },
    { from: "A", to: "G", cost: 3 },
  ];
  const { columns, rows } = reachedOnly(
    wholeTable(await subjectFor({ version: 1, graph: { nodes, edges }, start: "S", goal: "G" })),
  );
  expect(columns.map(({ heading }) => heading)).toEqual(["S", "A", "G"]);
  expect(rows.map(({ cells }) => cells.map(({ label }) => label.cost).join(" "))).toEqual([
    "0 ∞ ∞",
    "0 2 ∞",
    "0 2 5",
    "0 2 5",
  ]);
});
