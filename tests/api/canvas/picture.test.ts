import fc from "fast-check";
import { expect, test } from "vitest";
import { paletteOf } from "../../../web/canvas/palette.ts";
import type { PictureOptions } from "../../../web/canvas/picture.ts";
import { pictureSvg } from "../../../web/canvas/picture-svg.ts";
import { createWorld } from "../../../web/engine/world.ts";
import { examples } from "../../../web/examples/index.ts";
import type { Scene } from "../../../web/scene/types.ts";

const allLayers = { numbers: true, arrows: true, order: true, contours: true };

/** The picture after seeking to each position in turn. */
async function pictureAt(scene: Scene, positions: number[], options?: PictureOptions): Promise<string> {
  const world = await createWorld(scene);
  const timeline = world.record();
  for (const position of positions) timeline.seek(position);
  const svg = pictureSvg(world, timeline, options);
  timeline.dispose();
  world.dispose();
  return svg;
}

function textsOf(svg: string): string[] {
  return [...svg.matchAll(/<text[^>]*>([^<]*)/g)].map(([, text]) => text);
}

test("a grid shows its terrain's cost, the f of its frontier, and each layer's numbers", async () => {
  const scene: Scene = {
    ...{ version: 1, grid: { rows: [".5..", "...."] }, start: [0, 0], goal: [3, 0] },
    searches: [{ heuristic: "manhattan" }],
  };
  const texts = async (layers = {}) =>
    textsOf(await pictureAt(scene, [2], { layers, legend: false })).join(" ");
  expect(await texts()).toBe("5 7 5 G S");
  expect(await texts({ order: true })).toBe("5 7 2 5 G S");
  expect(await texts({ numbers: true })).toBe("5 7 5 5 5 2 1 4 2 3 G S");
});

test("the legend names what is in the picture", async () => {
  const scene: Scene = {
    version: 1,
    grid: { rows: [".5#", "r.."], costs: { r: 0.5 } },
    start: [0, 0],
    goal: [2, 1],
  };
  const legendAt = async (position: number): Promise<string[]> => {
    const texts = textsOf(await pictureAt({ ...scene, searches: [{ algorithm: "bfs" }] }, [position]));
    return texts.slice(texts.indexOf("Wall"));
  };
  const ground = ["Wall", "Costs 0.5 to enter", "Costs 5 to enter"];
  expect(await legendAt(0)).toEqual([...ground, "Waiting"]);
  expect(await legendAt(2)).toEqual([
    ...ground,
    "Waiting, with moves so far",
    "Current",
    "Explored (bluer is later)",
    "Route so far",
  ]);
  expect(await legendAt(99)).toEqual([...ground, "Explored (bluer is later)", "Path"]);
});

test("the contours of BFS on an open field are diamonds round the start", async () => {
  const rows = new Array(9).fill(".".repeat(9));
  const scene: Scene = { version: 1, grid: { rows }, start: [4, 4], searches: [{ algorithm: "bfs" }] };
  const svg = await pictureAt(scene, [99], { layers: { contours: true }, legend: false });
  const cell = Number(/width="(\d+)"/.exec(svg)?.[1]) / 9;
  const lines = /stroke-width="1.75"[^>]* d="M([^"]*)/.exec(svg)?.[1] ?? "";
  const radii = lines
    .split(/[ML]/)
    .map((point) => point.split(" ").reduce((sum, at) => sum + Math.abs(+at / cell - 4.5), 0));
  expect([...new Set(radii)].sort()).toEqual([0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5]);
});

test.each(examples)("$title looks the same however a step is reached", async (scene) => {
  const direct = await pictureAt(scene, [3], { layers: allLayers });
  expect(direct).not.toMatch(/NaN|undefined|Infinity/);
  expect(await pictureAt(scene, [1e6, 1, 3], { layers: allLayers })).toBe(direct);
  expect(await pictureAt(scene, [2], { layers: allLayers })).not.toBe(direct);
});

test("names and titles stay text", async () => {
  const ids = ["<img onerror=x>", "</svg>&'\"", "\u0000\ud800"];
  const graph = { nodes: ids.map((id) => ({ id })), edges: [{ from: ids[0], to: ids[1] }] };
  const world = await createWorld({ version: 1, title: "]]></title><script>", graph });
  const svg = pictureSvg(world, null);
  world.dispose();
  expect(new Set(svg.match(/<\w+/g))).toEqual(new Set(["<svg", "<title", "<path", "<text"]));
  expect(textsOf(svg)).toEqual(["&#60;img onerror=x&#62;", "&#60;/svg&#62;&#38;&#39;&#34;", "\ufffd\ufffd"]);
});

test("a large grid keeps every wall and its frontier, in less than a byte for each cell", async () => {
  const isWall = (x: number, y: number): boolean => x % 64 > 40 && (x + y) % 97 > 30;
  const rows = Array.from({ length: 1024 }, (_, y) =>
    Array.from({ length: 1024 }, (_, x) => (isWall(x, y) ? "#" : ".")).join(""),
  );
  const world = await createWorld({ version: 1, grid: { rows } });
  const bare = pictureSvg(world, null);
  world.dispose();
  const { wall, floor } = paletteOf("light");
  const backdrop = /<rect[^>]*fill="(#\w+)"/.exec(bare)?.[1];
  const drawn = rows.map(() => new Array(1024).fill(backdrop === wall ? "#" : "."));
  const runs =
    new RegExp(`<path fill="${backdrop === wall ? floor : wall}" d="M0 0(m[^"]*)`).exec(bare)?.[1] ?? "";
  let [x, y] = [0, 0];
  for (const [, dx, dy, length] of runs.matchAll(/m(-?\d+) (\d+)h(\d+)/g)) {
    [x, y] = [x + Number(dx), y + Number(dy)];
    drawn[y].fill(backdrop === wall ? "." : "#", x, x + Number(length));
  }
  expect(drawn.map((row) => row.join(""))).toEqual(rows);

  const searched: Scene = {
    version: 1,
    grid: { rows },
    start: [0, 0],
    searches: [{ algorithm: "dijkstra" }],
  };
  const halfway = await pictureAt(searched, [500_000], { legend: false });
  expect(halfway.length).toBeLessThan(500_000);
  expect(halfway).toContain(paletteOf("light")["frontier-line"]);
});

test("any positions give a picture", async () => {
  const position = fc.oneof(
    fc.constantFrom(0, 1, 1e-300, 1e18, -1e308, 1e308),
    fc.double({ noNaN: true, noDefaultInfinity: true }),
  );
  const points = fc.array(fc.tuple(position, position), { minLength: 1, maxLength: 5 });
  await fc.assert(
    fc.asyncProperty(points, async (places) => {
      const nodes = places.map((drawnAt, at) => ({ id: `n${at}`, drawnAt }));
      const edges = nodes.flatMap(({ id }) => [
        { from: "n0", to: id },
        { from: id, to: "n0" },
      ]);
      const scene: Scene = {
        version: 1,
        graph: { directed: true, nodes, edges },
        start: "n0",
        goal: nodes.at(-1)?.id,
      };
      expect(await pictureAt(scene, [2], { layers: allLayers })).not.toMatch(/NaN|undefined|Infinity/);
    }),
    { seed: 6, numRuns: 60 },
  );
});

test("the numbers of a search's backward half say so", async () => {
  const scene = examples.find(({ title }) => title === "Meeting in the middle");
  const texts = textsOf(await pictureAt(scene, [1e6], { legend: false }));
  expect(texts[texts.indexOf("B") + 1]).toBe("g=4 back");
  expect(texts[texts.indexOf("S") + 1]).toBe("g=0");
});
