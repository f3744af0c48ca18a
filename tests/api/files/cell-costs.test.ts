import { expect, test } from "vitest";
import { open } from "../../../web/engine/index.ts";
import { readScene } from "../../../web/engine/read.ts";
import { clearGrid, paint, resizeGrid } from "../../../web/kinds/grid/edits.ts";
import { decodeLink, encodeLink } from "../../../web/scene/link.ts";
import { writeScene } from "../../../web/scene/write.ts";

const [width, height] = [31, 17];
const table = Array.from({ length: height }, (_, y) =>
  Array.from({ length: width }, (_, x) => (1 + (((x + 1) * 7919 + y * y * 104_729) % 9973)) / 4),
);
const text = table.map((row) => row.join(",")).join("\n");

/** By relaxing every move until nothing changes. */
function cheapest(costs, moves) {
  const best = costs.map((row) => row.map(() => Infinity));
  best[0][0] = 0;
  const steps = [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
    [1, 1],
    [1, -1],
    [-1, 1],
    [-1, -1],
  ].slice(0, moves);
  for (let changed = true; changed; ) {
    changed = false;
    for (let y = 0; y < height; y++)
      for (let x = 0; x < width; x++)
        for (const [dx, dy] of steps) {
          const cost = best[y - dy]?.[x - dx] + costs[y][x] * Math.hypot(dx, dy);
          if (cost < best[y][x] - 1e-9) [best[y][x], changed] = [cost, true];
        }
  }
  return best[height - 1][width - 1];
}
const ends = { start: [0, 0], goal: [width - 1, height - 1] };

test.each([4, 8])("a table of hundreds of costs is searched exactly with %i moves", async (moves) => {
  const map = await open(text, { format: "grid" });
  expect(map.scene.grid.cellCosts).toBeDefined();
  for (const search of [{}, { algorithm: "dijkstra" }, { bidirectional: true }])
    expect(map.solve({ ...ends, moves, ...search }).cost).toBeCloseTo(cheapest(table, moves), 5);
});

test("its costs last through a link, a file and edits", async () => {
  const { scene } = await readScene(text, { format: "grid", letters: { [table[3][4]]: "wall" } });
  expect(scene.grid.rows[3][4]).toBe("#");
  expect((await decodeLink(await encodeLink(scene, "https://example.org/"))).scene).toEqual(scene);
  expect((await readScene(writeScene(scene, "scene").text)).scene).toEqual(scene);
  const edited = resizeGrid(paint(resizeGrid(scene, 40, 40), [[0, 0, 30]], "2"), width, height);
  const costs = table.map((row, y) =>
    row.map((cost) => (y === 0 ? 2 : cost === table[3][4] ? Infinity : cost)),
  );
  expect((await open(edited)).solve(ends).cost).toBeCloseTo(cheapest(costs, 4), 5);
  expect(clearGrid(scene, "terrain").grid).not.toHaveProperty("cellCosts");
});

test.each([[[[1, 0]]], [[[1]]], [[]], [[[1, "2"]]]])("cellCosts of %j are refused", async (cellCosts) => {
  await expect(readScene({ version: 1, grid: { rows: [".~"], cellCosts } })).rejects.toThrow(
    /cellCosts\[0\]\[1\]/,
  );
});
