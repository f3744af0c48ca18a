import fc from "fast-check";
import { expect, test } from "vitest";
import { tree } from "../../../web/answers/tree.ts";
import type { TreeNode } from "../../../web/engine/search-tree.ts";
import { writeAnswer } from "../../../web/export/answer.ts";
import { finish } from "../../../web/jobs/work.ts";
import { arrangeTree } from "../../../web/kinds/outputs.ts";
import { algorithms, type Scene, type Settings } from "../../../web/scene/types.ts";
import { searchesOf, subjectFor } from "../explain/searches.ts";
import { scenes, textbookSettings } from "../scenes.ts";
import { textbookSearch } from "../textbook.ts";

const all = { most: 1e6 };

function lineOf(nodes: TreeNode[], node?: TreeNode): TreeNode[] {
  const parent = nodes.find(({ id }) => id === node?.parent);
  return node ? [...lineOf(nodes, parent), node] : [];
}

function diamond(search: Settings): Scene {
  const nodes = Object.entries({ S: 2, A: 2, "B<": 1, G: 0 }).map(([id, h]) => ({ id, h }));
  const edges = [
    { from: "S", to: "A", cost: 1 },
    { from: "S", to: "B<", cost: 4 },
    { from: "A", to: "B<", cost: 1 },
    { from: "B<", to: "G", cost: 1 },
  ];
  return { version: 1, graph: { directed: true, nodes, edges }, start: "S", goal: "G", searches: [search] };
}

async function written(search: Settings, format: "csv" | "svg", blank = false) {
  return finish(writeAnswer(tree, await subjectFor(diamond(search)), format, blank)).content;
}

test("the tree has the routes that a plain search makes, in their order and with their fates", async () => {
  for (const [scene, chosen] of fc.sample(fc.tuple(scenes, textbookSettings), { seed: 3, numRuns: 150 })) {
    const settings = {
      ...chosen,
      goalTest: "expand" as const,
      heuristic: scene.grid ? "manhattan" : "given",
    };
    const { world, timeline } = await subjectFor({ ...scene, searches: [settings] });
    const { made, taken, waiting } = textbookSearch(scene, settings);
    const { nodes } = timeline.tree({ ...all, position: timeline.recorded });
    expect(
      nodes.map((node) => ({
        path: lineOf(nodes, node).map((each) => world.placeOf(each.node)),
        g: node.g.toFixed(5),
        order: node.order,
        state: node.state,
      })),
    ).toEqual(
      made.map((entry) => ({
        path: entry.path,
        g: (entry.g / 1e9).toFixed(5),
        order: taken.indexOf(entry) + 1 || null,
        state: taken.includes(entry) ? "taken" : waiting.includes(entry) ? "waiting" : "replaced",
      })),
    );
  }
});

const drawn = algorithms.filter((algorithm) => tree.suits({ algorithm } as never, diamond({})));

test.each(drawn)(
  "%s: folds count what they hide at any moment, and the path is the one found",
  async (algorithm) => {
    for (const search of await searchesOf(algorithm, 12, 60)) {
      const { timeline } = search;
      const last = timeline.recorded;
      for (const [position, eventCount] of [
        [last],
        [0],
        [3, 2],
        [4],
        [5],
        [4],
        [last - 1],
        [last - 2],
        [last],
      ]) {
        timeline.seek(position, eventCount);
        const part = timeline.tree({ most: 4, above: 1 });
        const whole = timeline.tree(all).nodes;
        expect(part.total).toBe(whole.length);
        expect(whole.filter(({ state }) => state === "waiting")).toHaveLength(timeline.waiting);
        const lines = whole.map((node) => lineOf(whole, node).map(({ id }) => id));
        const isShown = (id: number) => part.nodes.some((node) => node.id === id);
        for (const { id, parent, hiddenBelow, hiddenAbove } of part.nodes) {
          const root = lines.find((line) => line.at(-1) === id)?.[0];
          const below = lines.filter((line) => line.at(-1) !== id && line.findLast(isShown) === id);
          const above = lines.filter((line) => line[0] === root && !line.includes(id));
          expect([hiddenBelow, hiddenAbove]).toEqual([below.length, parent < 0 ? above.length : 0]);
        }
      }
      const { nodes } = timeline.tree(all);
      if (timeline.result?.status === "found" && algorithm !== "jps") {
        const half = (backward: boolean) =>
          nodes.filter((node) => node.isOnPath && node.backward === backward).map(({ node }) => node);
        expect([...half(false), ...half(true).reverse().slice(1)]).toEqual([...timeline.route()]);
      }
      const boxes = arrangeTree(search, timeline.tree({ most: 20, above: 3 })).placed.map(({ box }) => box);
      const overlap = (a, b) => a !== b && a.y === b.y && a.x <= b.x && b.x < a.x + a.width;
      expect(boxes.some((a) => boxes.some((b) => overlap(a, b)))).toBe(false);
    }
  },
);

test("a large search gives a small part, and a fold opens", async () => {
  const grid = { rows: Array(150).fill(".".repeat(150)) };
  const search = await subjectFor({ version: 1, grid, start: [75, 75], searches: [{ algorithm: "bfs" }] });
  const { timeline } = search;
  timeline.seek(Infinity);
  const { nodes, total } = timeline.tree({ most: 40, above: 6 });
  expect(total).toBe(22_500);
  expect(nodes.length).toBeLessThan(60);
  expect(nodes.reduce((sum, node) => sum + 1 + node.hiddenAbove + node.hiddenBelow, 0)).toBe(total);
  timeline.seek(300);
  const window = { most: 10, above: 20 };
  const fold = timeline.tree(window).nodes.find(({ hiddenBelow }) => hiddenBelow > 0) as TreeNode;
  const opened = timeline.tree({ ...window, opened: [fold.id] }).nodes;
  expect(opened.find(({ id }) => id === fold.id)?.hiddenBelow).toBe(0);
  expect(() => finish(writeAnswer(tree, search, "svg"))).toThrow(/limit is 2,000 nodes/);
});

test("a deep tree has the same folds after small steps as in a fresh recording", async () => {
  const grid = { rows: Array.from({ length: 20 }, (_, y) => (y % 3 ? "..#.." : ".....").repeat(4)) };
  const scene: Scene = {
    version: 1,
    grid,
    start: [0, 0],
    goal: [19, 19],
    searches: [{ algorithm: "dfs", tree: true, limit: 300 }],
  };
  const { world, timeline } = await subjectFor(scene);
  const before = timeline.recorded - 30;
  for (const [index, by] of [0, 1, 2, 3, 2, 1, 4, 7, 10, 13, 11, 9, 12].entries()) {
    const window = { most: 6, above: index % 4 === 3 ? 500 : 2, position: before + by };
    const fresh = world.record();
    fresh.record(300);
    expect(timeline.tree(window)).toEqual(fresh.tree(window));
    fresh.dispose();
  }
});

test("IDA* is written round by round, as worked by hand", async () => {
  const rows = (await written({ algorithm: "ida" }, "csv")).trim().split(/\r?\n/);
  expect(rows.filter((row) => /^(\d|Round)/.test(row))).toEqual([
    "Round with the bound 2",
    "1,,S,0,2,2,1,taken",
    "2,1,A,1,2,3,,pruned",
    "3,1,B<,4,1,5,,pruned",
    "Round with the bound 3",
    "1,,S,0,2,2,2,taken",
    "2,1,A,1,2,3,3,taken",
    "3,1,B<,4,1,5,,pruned",
    "4,2,B<,2,1,3,4,taken",
    "5,4,G,3,0,3,5,taken",
  ]);
});

test("the beam's drops and the bound's cuts are marked", async () => {
  const fates = async (search: Settings) => {
    const { world, timeline } = await subjectFor(diamond(search));
    const { nodes } = timeline.tree({ ...all, position: timeline.recorded });
    return nodes.map(({ node, state }) => `${world.placeOf(node)} ${state}`).join(", ");
  };
  expect(await fates({ algorithm: "beam", beamWidth: 1 })).toBe("S taken, A dropped, B< taken, G taken");
  expect(await fates({ algorithm: "dfbnb" })).toBe("S taken, A taken, B< dropped, B< taken, G taken");
});

test("the picture marks a replaced branch, and a blank one gives only the root", async () => {
  const texts = (svg: string) => new Set([...svg.matchAll(/>([^<>]+)<\/text>/g)].map(([, text]) => text));
  const svg = await written({ algorithm: "astar" }, "svg");
  expect([...texts(svg)]).toEqual(expect.arrayContaining(["× replaced", "f 5", "G"]));
  expect(svg).not.toContain("B<");
  expect(texts(await written({ algorithm: "astar" }, "svg", true))).toEqual(new Set(["S", "g", "h", "f"]));
});

test("the tree has the words of the search's own sentences", async () => {
  for (const format of ["csv", "svg"] as const) {
    const deepening = await written({ algorithm: "ids" }, format);
    expect(deepening).toMatch(/Round with the depth limit 0.*cut off/s);
    expect(deepening).not.toContain("pruned");
    expect(await written({ algorithm: "dfbnb" }, format)).toContain("pruned");
  }
});
