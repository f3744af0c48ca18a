import fc from "fast-check";
import { expect, test } from "vitest";
import { geometryOf } from "../../../web/kinds/graph/layout/geometry.ts";
import { graphOutput } from "../../../web/kinds/graph/output.ts";
import { distanceToSegment } from "../../../web/kinds/graph/picture/tracks.ts";

function laidOut(count: number, pairs: number[][], directed: boolean, name = String) {
  const nodes = Array.from({ length: count }, (_, node) => ({ id: name(node) }));
  return geometryOf({ directed, nodes, edges: pairs.map(([a, b]) => ({ from: name(a), to: name(b) })) });
}

const binary = (count: number) => Array.from({ length: count - 1 }, (_, edge) => [edge >> 1, edge + 1]);

test.each([
  [15, false],
  [15, true],
  [8191, false],
])("a binary tree of %i has a row for each depth, in order (arrows: %s)", (count, directed) => {
  const { xs, ys } = laidOut(count, binary(count), directed);
  const isInPlace = (node: number) =>
    Number.isInteger(Math.log2(node + 1))
      ? ys[node] > ys[node - 1]
      : ys[node] === ys[node - 1] && xs[node] > xs[node - 1];
  expect([...xs.keys()].slice(1).filter((node) => !isInPlace(node))).toEqual([]);
  expect(xs[0]).toBe((xs[1] + xs[2]) / 2);
});

test("a node named S is the root, and a graph with a cycle has no layers", () => {
  const { ys } = laidOut(7, binary(7), false, (node) => (node === 4 ? "S" : String(node)));
  expect([...ys.keys()].filter((node) => ys[node] === 0)).toEqual([4]);
  expect(new Set(laidOut(7, [...binary(7), [6, 0]], true).ys).size).toBeGreaterThan(4);
});

test("with no cycle, every arrow points down and passes behind no node", () => {
  const pair = fc.tuple(fc.nat(8), fc.nat(8)).filter(([a, b]) => a < b);
  for (const more of fc.sample(fc.array(pair, { minLength: 2, maxLength: 7 }), { seed: 5, numRuns: 40 })) {
    const pairs = [...binary(9), ...more];
    const { xs, ys } = laidOut(9, pairs, true);
    const at = (node: number) => [xs[node], ys[node]] as const;
    for (const [a, b] of pairs) {
      expect(ys[a]).toBeLessThan(ys[b]);
      const others = [...xs.keys()].filter((node) => node !== a && node !== b);
      expect(Math.min(...others.map((node) => distanceToSegment(at(node), at(a), at(b))))).toBeGreaterThan(
        22,
      );
    }
  }
});

test("a tree hangs from the scene's start, and stays put when that moves", () => {
  const nodes = [..."SABCDEF"].map((id) => ({ id }));
  const graph = { nodes, edges: binary(7).map(([a, b]) => ({ from: nodes[a].id, to: nodes[b].id })) };
  for (const start of ["D", "B"]) {
    graphOutput.board({ version: 1, graph, start });
    const { ys } = geometryOf(graph);
    expect(nodes.filter((_, node) => ys[node] === 0)).toEqual([{ id: "D" }]);
  }
});
