import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { open } from "../../../web/engine/index.ts";
import { applyCompanion, companionKind, readScenarios, readScene } from "../../../web/engine/read.ts";
import { matchesPublished } from "../../../web/scene/scenarios.ts";
import { checkScene } from "../../../web/scene/schema.ts";
import { brief, samples } from "./samples.ts";

const savings: Record<string, (text: string) => string | Uint8Array> = {
  "as written": (text) => text,
  "on Windows": (text) => new TextEncoder().encode(`\ufeff${text.replaceAll("\n", "\r\n")}`),
  "on an old Mac": (text) => text.replaceAll("\n", "\r"),
  "with no last newline": (text) => text.replace(/\n$/, ""),
  "with blank lines": (text) => `\n\n${text.replaceAll("\n", "\n\n")}\n\n`,
  "with trailing spaces": (text) => text.replaceAll("\n", "  \n"),
};

test.each(
  samples.map(([name, text, format, meaning, options]) => ({ name, text, format, meaning, options })),
)("$format: $name", async ({ text, format, meaning, options }) => {
  for (const [saving, save] of Object.entries(savings)) {
    const { scene, reading } = await readScene(save(text), { name: "wrong.map", ...options });
    expect(`${reading.format}: ${brief(scene)}`, saving).toBe(`${format}: ${meaning}`);
    expect(checkScene(scene), saving).toEqual(scene);
  }
});

describe("the reading", () => {
  test("gives format, direction, counts and what 0 meant, and offers the other readings", async () => {
    const text = "0 4 0\n4 0 2\n0 2 0\n";
    const { reading } = await readScene(text);
    expect(reading).toMatchObject({
      format: "matrix",
      directed: false,
      nodes: 3,
      edges: 2,
      zero: "no-edge",
      warnings: [],
    });
    expect(reading.summary).toBe(
      "Read as an adjacency matrix: 3 nodes and 2 undirected edges; 0 means no edge; " +
        "undirected because it is symmetric; the nodes are numbered from 0.",
    );
    const others = await Promise.all(reading.alternatives.map(({ options }) => readScene(text, options)));
    expect(others.map(({ scene }) => brief(scene))).toEqual([
      "0 1 2 | 0>1:4 1>0:4 1>2:2 2>1:2",
      "0 1 2 | 0-1:4 0-2:0 1-2:2",
      "0 4 2 | 0>4:0 4>0:2 0>2:0",
    ]);
  });

  test.each([
    ["Roads\nA,B,4\n", 'Line 1 ("Roads") was taken for a title'],
    ["from,to,km,minutes\nA,B,4,9\n", 'The costs are from the column "km". Not used: "minutes"'],
    ["parent,child\nA,B\nB,C\n", 'Line 1 was read as an edge from "parent" to "child"'],
    ["1 2 5\n2 3 4\n1 3 7\n", "could also be an adjacency matrix"],
    ["Arad,Sibiu,4\nARAD.,Zerind,1\n", '"Arad" and "ARAD." look alike'],
    ["5 1\n1 2\n2 3\n3 4\n", "Line 1 was read as an edge"],
    ["source,target,year\nA,B,2001\n", 'The costs are from the column "year"'],
    [",A,B,Notes\nA,0,4,start\nB,4,0,\n", "The notes from column 4 on were left out"],
    [",A,B,Total\nA,0,4,4\nB,4,0,4\nTotal,4,4,8\n", '"Total" was read as a node'],
    ["5 1\n2 3 4\n", "numbered from 1"],
    ["4 1\nA B 4\n", "declares 4 nodes, but the edges name 2"],
    ["1 1 1\n# 1 1\n1 1 2\n1 2 2\n", "Line 2 was left out as a comment"],
    ["1: 2 3\n2: 3 4\n", "pairs of neighbour and cost"],
    ["0 999 700\n999 0 1\n700 1 0\n", "999 was read as a cost"],
    ["0 0 inf\ninf 0 3\ninf inf 0\n", "an edge that costs nothing"],
    ["graph { a [h=1] a -- b }", 'h is missing for "b"'],
    ["graph { a -- b [label=2]\nb -- c }", "first on line 2"],
    ["graph { a -- b [weight=2] }", "may be only a hint"],
    ["#####\n S  #\n#G#\n#####\n", "Short rows, as on line 3"],
    ["%%%%%\n%P.G%\n%%%%%\n", "Ghosts"],
  ])("warns about %j", async (text, warning) => {
    expect((await readScene(text)).reading.warnings.join(" ")).toContain(warning);
  });

  test("says when an option was of no use", async () => {
    const { scene, reading } = await readScene("digraph { a -> b }", { directed: false });
    expect(scene.graph?.directed).toBe(true);
    expect(reading.warnings).toEqual([
      "The option directed does not apply to this format, and was not used.",
    ]);
  });
});

describe("companions", () => {
  const graph = async (text = "A,B,4\nB,New York,2\n") => (await readScene(text)).scene;

  test.each([
    "A 5\nB 2.5\nNew York 0\n",
    "node,h\nA,5\nB,2.5\nNew York,0\n",
    "Estimates;;\nCity;Size;h(n)\nA;9;5\nB;9;2,5\nNew York;9;0\n",
    "h,node\n5,A\n2.5,B\n0,New York\n",
    "A: 5\nB: 2.5\nNew York: 0\n",
    "h(A) = 5\nh(B) = 2.5\nh(New York) = 0\n",
    "h = {'A': 5, 'B': 2.5, 'New York': 0}\n",
    "h = {\n  'A': 5,\n  'B': 2.5,\n  'New York': 0\n}\n",
    "Straight-line distances to York\nA 5\nB 2.5\nNew York 0\n",
    "node,A,B,New York\nh,5,2.5,0\n",
  ])("a table of h: %j", async (text) => {
    const scene = await graph();
    expect(companionKind(text, scene)).toBe("heuristics");
    const added = await applyCompanion(scene, "heuristics", text);
    expect(added.scene.graph?.nodes.map(({ h }) => h)).toEqual([5, 2.5, 0]);
    expect(scene.graph?.nodes[0]).toEqual({ id: "A" });
  });

  test("missing and unknown nodes are named", async () => {
    const { reading } = await readScene("A B 4\nB C 2\n", { heuristics: "A 5\nD 1\n" });
    expect(reading.warnings).toEqual([
      'h is missing for "B" and "C", and counts as 0 there.',
      'The graph lacks 1 node of the h table: "D".',
    ]);
  });

  test("another map is no companion", async () => {
    const [named, numbered] = [await graph(), await graph("1 2 5\n2 3 4\n3 4 1\n1 4 9\n")];
    for (const [, text] of samples)
      expect([companionKind(text, named), companionKind(text, numbered)], text).toEqual([null, null]);
    expect(companionKind("1 9\n2 5\n3 1\n4 0\n", numbered)).toBe("heuristics");
    expect(companionKind("c x\np aux sp co 1\nv 1 0 0\n", null)).toBe("coordinates");
    expect(companionKind("version 1\n0 a.map 1 1 0 0 0 0 0\n", null)).toBe("scenarios");
  });

  test("a scenario is matched as far as its length was printed", async () => {
    const lengths = ["2.83", "2.82843", "2.82842712", "3", "0"];
    const rows = await readScenarios(
      `version 1\n${lengths.map((length) => `0 a/b.map 9 8 0 1 2 3 ${length}`).join("\n")}`,
    );
    expect(rows[0]).toEqual({
      line: 2,
      bucket: 0,
      map: "b.map",
      width: 9,
      height: 8,
      start: [0, 1],
      goal: [2, 3],
      length: 2.83,
      decimals: 2,
    });
    const matching = (cost: number | null) => rows.map((row) => matchesPublished(row, cost));
    expect(matching(2 * Math.SQRT2)).toEqual([true, true, true, false, false]);
    expect(matching(2.82844)).toEqual([true, true, false, false, false]);
    expect(matching(2.828)).toEqual([true, false, false, false, false]);
    expect(matching(null)).toEqual([false, false, false, false, true]);
  });
});

const data = "../shared/data";
describe.skipIf(!existsSync(data))(`public files (skipped where ${data} is absent)`, () => {
  const read = (name: string) => readFileSync(`${data}/${name}`);

  test("rome99.gr gives its published figures", async () => {
    const map = await open(read("graphs/rome99.gr"));
    expect(map.solve({ start: "1", goal: "3353" }).cost).toBe(30305);
    const { reached = [] } = map.solve({ start: "1", algorithm: "dijkstra" });
    expect(reached.reduce((sum, { cost }) => sum + cost, 0)).toBe(116006476);
    map.dispose();
  });

  test.each([
    ["Petersen.gv", 10, 15, "0", "7", 2],
    ["ospf-graph.dot", 27, 46, "RT6", "H1", 21],
    ["test-astar-cities.dot", 13, 21, "0", "8", 309],
    ["test-astar-cities.dot", 13, 21, "Troy", "Buffalo", 309],
  ])("%s", async (name, nodes, edges, start, goal, cost) => {
    const map = await open(read(`graphs/${name}`));
    expect(map.reading).toMatchObject({ format: "dot", nodes, edges });
    expect(map.solve({ start, goal }).cost).toBe(cost);
    map.dispose();
  });

  test("each scenario file fits its map", async () => {
    for (const name of readdirSync(`${data}/grids`).filter((file) => file.endsWith(".scen"))) {
      const [row] = await readScenarios(read(`grids/${name}`));
      const { reading } = await readScene(read(`grids/${row.map}`));
      expect([reading.width, reading.height], name).toEqual([row.width, row.height]);
    }
  });
});
