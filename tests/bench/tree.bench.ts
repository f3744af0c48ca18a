// What one frame of the search tree costs as the search grows: reading, arranging and painting, as SVG.
import { frameOf } from "../../web/canvas/frame.ts";
import { SvgSurface } from "../../web/canvas/paint/svg-surface.ts";
import { paletteOf } from "../../web/canvas/palette.ts";
import { paintTree } from "../../web/canvas/tree/paint.ts";
import { createWorld } from "../../web/engine/world.ts";
import { geometryOf } from "../../web/kinds/graph/layout/geometry.ts";
import { arrangeTree } from "../../web/kinds/outputs.ts";
import type { Algorithm } from "../../web/scene/types.ts";

const table = {};
const frame = frameOf({ x: 0, y: 200, scale: 0.72 }, { width: 1000, height: 700 }, 1);
const palette = paletteOf("light");
const grid = { rows: Array(1100).fill(".".repeat(1100)) };

for (const algorithm of ["bfs", "dfs"] as Algorithm[]) {
  const world = await createWorld({
    version: 1,
    grid,
    start: [550, 550],
    goal: [0, 0],
    searches: [{ algorithm }],
  });
  const timeline = world.record();
  const frameAt = (position: number): number => {
    timeline.seek(position);
    const began = performance.now();
    const part = timeline.tree({ most: 48, above: 6 });
    paintTree(new SvgSurface(), frame, arrangeTree({ world, timeline, coordinates: "xy" }, part), palette);
    return Number((performance.now() - began).toFixed(2));
  };
  for (const steps of [1000, 100_000, 500_000]) {
    const first = frameAt(steps);
    const times = Array.from({ length: 200 }, (_, step) => frameAt(steps + step + 1)).sort((a, b) => a - b);
    const { total } = timeline.tree({ most: 0 });
    table[`${algorithm}, step ${steps}`] = {
      total,
      first,
      least: times[0],
      median: times[100],
      most: times[199],
    };
  }
  timeline.dispose();
  world.dispose();
}
console.table(table);

const layouts = {};
for (const count of [50_000, 500_000]) {
  const nodes = Array.from({ length: count }, (_, node) => ({ id: `n${node}` }));
  const edges = nodes.slice(1).map(({ id }, edge) => ({ from: `n${edge >> 1}`, to: id }));
  const began = performance.now();
  geometryOf({ directed: true, nodes, edges });
  layouts[`layers of ${count} nodes`] = { milliseconds: Math.round(performance.now() - began) };
}
console.table(layouts);
