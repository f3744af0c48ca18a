import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createWorld } from "../../../web/engine/world.ts";
import {
  addEdge,
  addNode,
  blankGraph,
  moveNode,
  parseCost,
  removeNode,
  renameNode,
  reverseEdge,
  setCostBetween,
  setDirected,
  setEstimate,
} from "../../../web/kinds/graph/edits.ts";
import { geometryOf } from "../../../web/kinds/graph/layout/geometry.ts";
import { blankGrid } from "../../../web/kinds/grid/edits.ts";
import { gridToGraph } from "../../../web/kinds/grid/to-graph.ts";
import { checkScene } from "../../../web/scene/schema.ts";
import type { Graph, GraphScene } from "../../../web/scene/types.ts";
import { gridScenes } from "../scenes.ts";

/** From edges such as "SA2": two one-letter names and a cost. */
function sceneOf(edges: string, directed = false): GraphScene {
  const nodes = [...new Set(edges.match(/[A-Z]/g))].map((id) => ({ id }));
  const list = edges.split(" ").map(([from, to, cost = "1"]) => ({ from, to, cost: Number(cost) }));
  return { version: 1, graph: { directed, nodes, edges: list }, start: "S", goal: "G" };
}

const edgesOf = ({ graph }: GraphScene): string =>
  graph.edges.map(({ from, to, cost }) => from + to + cost).join(" ");
const pointsOf = (graph: Graph): number[][] =>
  Array.from(geometryOf(graph).xs, (x, node) => [x, geometryOf(graph).ys[node]]);

describe("graph edits", () => {
  test("a new name reaches the node's edges and ends", () => {
    const renamed = renameNode(sceneOf("SA2 AS3 SS1 AG4"), 0, " X ");
    expect([edgesOf(renamed), renamed.start]).toEqual(["XA2 AX3 XX1 AG4", "X"]);
    expect(() => renameNode(renamed, 0, "A")).toThrow('Another node is already called "A"');
    expect(() => renameNode(renamed, 0, "  ")).toThrow("needs a name");
  });

  test("a deleted node takes its edges and its end with it", () => {
    const scene = removeNode(sceneOf("SA2 AG4 GS1"), 2);
    expect(edgesOf(scene)).toBe("SA2");
    expect(checkScene(scene)).not.toHaveProperty("goal");
  });

  test("new nodes take the next free letter or number", () => {
    expect(addNode(sceneOf("SA AC CG"), [0, 0]).graph.nodes.map(({ id }) => id)).toEqual([..."SACBG"]);
    const numbered: GraphScene = { version: 1, graph: { nodes: [{ id: "0" }, { id: "1" }], edges: [] } };
    expect(addNode(numbered, [0, 0]).graph.nodes.at(-1)?.id).toBe("2");
  });

  test("a matrix entry stands for all the edges between two nodes", () => {
    expect(edgesOf(setCostBetween(sceneOf("SG5 GS7 SG2"), "G", "S", 9))).toBe("SG9");
    expect(edgesOf(setCostBetween(sceneOf("SG5 GS7 SG2", true), "S", "G", null))).toBe("GS7");
    expect(edgesOf(setCostBetween(sceneOf("SG5", true), "G", "S", 0))).toBe("SG5 GS0");
  });

  test("only a directed edge can be reversed", () => {
    expect(() => reverseEdge(sceneOf("SG5"), 0)).toThrow("undirected");
    expect(edgesOf(reverseEdge(setDirected(sceneOf("SG5"), true), 0))).toBe("GS5");
  });

  test("h can be set to 0 and removed", () => {
    const scene = setEstimate(blankGraph(), 0, 0);
    expect(scene.graph.nodes[0].h).toBe(0);
    expect(setEstimate(scene, 0, undefined)).toEqual(blankGraph());
  });

  test.each([
    ["0", 0],
    [" 2.5 ", 2.5],
    ["2,5", 2.5],
    ["0,125", 0.125],
    [".5", 0.5],
    ["1e3", 1000],
    ["-0", 0],
  ])("the typed cost %j is %d", (text, cost) => expect(parseCost(text)).toBe(cost));

  test.each([
    ["", "number"],
    ["4 km", "number"],
    ["0x10", "number"],
    ["Infinity", "number"],
    ["-1,000", "-1000 or as -1.000"],
    ["1e400", "below"],
    ["1,000", "1000 or as 1.000"],
  ])("the typed cost %j is refused", (text, words) => expect(() => parseCost(text)).toThrow(words));

  test("a cost may be negative, and h may not", () => {
    expect(["−3", "-0,5", "-0"].map((text) => parseCost(text))).toEqual([-3, -0.5, 0]);
    expect(() => parseCost("-3", "h")).toThrow("negative");
  });
});

describe("automatic layout", () => {
  const exam = (): GraphScene => sceneOf("SA SB AC BC CD CE DG EG");

  test("is repeatable, and begins on the left", () => {
    const points = pointsOf(exam().graph);
    expect(pointsOf(exam().graph)).toEqual(points);
    expect(points[0][0]).toBe(Math.min(...points.map(([x]) => x)));
  });

  test("keeps nodes apart, with loops, parallel edges, separate parts and some positions given", () => {
    const graphs = fc.integer({ min: 1, max: 14 }).chain((count) => {
      const id = fc.nat(count - 1).map(String);
      return fc.record({
        nodes: fc.nat(2).map((placed) =>
          Array.from({ length: count }, (_, at) => ({
            id: String(at),
            ...(at < placed && { x: 100 * at, y: 0 }),
          })),
        ),
        edges: fc.array(fc.record({ from: id, to: id }), { maxLength: 25 }),
      });
    });
    fc.assert(
      fc.property(graphs, (graph) => {
        const points = pointsOf(graph);
        for (const [at, [x, y]] of points.entries()) {
          if (graph.nodes[at].x !== undefined) expect([x, y]).toEqual([100 * at, 0]);
          expect(Number.isFinite(x + y)).toBe(true);
          for (const [ox, oy] of points.slice(0, at)) expect(Math.hypot(x - ox, y - oy)).toBeGreaterThan(40);
        }
      }),
      { seed: 4, numRuns: 60 },
    );
  });

  test("unfolds a large mesh", () => {
    const side = 120;
    const nodes = Array.from({ length: side * side }, (_, at) => ({ id: String(at) }));
    const edges = nodes.flatMap(({ id }, at) =>
      [at % side > 0 ? at - 1 : -1, at - side]
        .filter((to) => to >= 0)
        .map((to) => ({ from: id, to: String(to) })),
    );
    const points = pointsOf({ nodes, edges });
    const apart = (a: number, b: number): number =>
      Math.hypot(points[a][0] - points[b][0], points[a][1] - points[b][1]);
    for (const diagonal of [apart(0, side * side - 1), apart(side - 1, side * (side - 1))]) {
      expect(diagonal).toBeGreaterThan(100 * side);
    }
  });

  test("stays put through edits, and never feeds a heuristic", async () => {
    const added = addEdge(addNode(exam(), [-300, 40]), { from: "F", to: "G" });
    const edited = moveNode(added, 0, [7, -90]);
    // The new node comes before G, which stays last.
    expect(pointsOf(edited.graph)).toEqual(
      pointsOf(exam().graph).with(0, [7, -90]).toSpliced(-1, 0, [-300, 40]),
    );
    const world = await createWorld(checkScene(edited));
    expect(world.plan().estimate).toBe("zero");
    world.dispose();
  });
});

describe("a grid as a graph", () => {
  test("has the same cheapest cost under the grid's rules", async () => {
    await fc.assert(
      fc.asyncProperty(gridScenes, async (scene) => {
        const grid = await createWorld(checkScene(scene));
        const graph = await createWorld(checkScene(gridToGraph(grid)));
        const [before, after] = [grid, graph].map((world) => world.solve({ algorithm: "dijkstra" }));
        expect(after.status).toBe(before.status);
        expect(after.cost ?? 0).toBeCloseTo(before.cost ?? 0, 6);
        for (const world of [grid, graph]) world.dispose();
      }),
      { seed: 5, numRuns: 60 },
    );
  });

  test("is undirected unless terrain makes a move dearer one way, and is refused when large", async () => {
    const plain = await createWorld({ version: 1, grid: { rows: ["..", "#."] } });
    expect(gridToGraph(plain).graph).toMatchObject({
      directed: false,
      edges: [
        { from: "0,0", to: "1,0", cost: 1 },
        { from: "1,0", to: "1,1", cost: 1 },
      ],
    });
    const muddy = plain.withScene({ version: 1, grid: { rows: [".5"] } });
    expect(gridToGraph(muddy).graph).toMatchObject({ directed: true, edges: [{ cost: 5 }, { cost: 1 }] });
    const large = plain.withScene(blankGrid(65, 64));
    expect(() => gridToGraph(large)).toThrow("4,096 cells");
    for (const world of [plain, muddy, large]) world.dispose();
  });
});
