// What the page draws beyond a still picture: the dotted path, the next node, and the numbers along the edges.
import { expect, test } from "vitest";
import { frameOf, type Point, toScreen } from "../../../web/canvas/frame.ts";
import { layoutOf } from "../../../web/canvas/layout.ts";
import { legendOf } from "../../../web/canvas/legend.ts";
import { nextNode } from "../../../web/canvas/paint/ahead.ts";
import type { Painting } from "../../../web/canvas/paint/painting.ts";
import { SvgSurface } from "../../../web/canvas/paint/svg-surface.ts";
import { paletteOf } from "../../../web/canvas/palette.ts";
import { pictureSvg } from "../../../web/canvas/picture-svg.ts";
import { createWorld } from "../../../web/engine/world.ts";
import { firstExamples } from "../../../web/examples/first.ts";
import { examples } from "../../../web/examples/index.ts";
import { drawingOf } from "../../../web/kinds/graph/picture/drawing.ts";
import { boardOf, paintMap } from "../../../web/kinds/outputs.ts";
import type { Graph, Scene } from "../../../web/scene/types.ts";

const palette = paletteOf("light");

async function paintingOf(scene: Scene, size = { width: 800, height: 440 }) {
  const world = await createWorld(scene);
  const timeline = world.record();
  const frame = frameOf(layoutOf(boardOf(scene), size, false).whole, size, 1);
  return {
    ...{
      world,
      timeline,
      frame,
      palette,
      surface: new SvgSurface(),
      layers: { preview: true },
      marksNext: true,
    },
    ...{ overlay: null, otherPath: null, events: [], activeEvent: null, highlighted: -1, inspected: -1 },
  } satisfies Painting;
}

function painted(painting: Painting): { svg: string; legend: string[] } {
  const [surface, drawn] = [new SvgSurface(), new Set<never>()];
  paintMap({ ...painting, surface, drawn });
  return { svg: surface.markup, legend: legendOf(painting, drawn).map(({ label }) => label) };
}

const field = (width: number, height: number): Scene => ({
  ...{ version: 1, grid: { rows: new Array(height).fill(".".repeat(width)) } },
  ...{ start: [0, 0], goal: [width - 1, height - 1] },
});

test("the dotted line is the path that the search finds, and waits until that is recorded", async () => {
  const scene: Scene = { version: 1, grid: { rows: [".#.", "..."] }, start: [0, 0], goal: [2, 0] };
  const painting = await paintingOf(scene);
  const dots = (): Point[] | undefined =>
    /dasharray="0 [^>]* d="M([^"]*)/
      .exec(painted(painting).svg)?.[1]
      .split("L")
      .map((point) => point.split(" ").map(Number))
      .map(([x, y]) => [x - painting.frame.x, y - painting.frame.y])
      .map(([x, y]) => [Math.floor(x / painting.frame.scale), Math.floor(y / painting.frame.scale)]);
  expect([dots(), painting.timeline.recorded]).toEqual([undefined, 0]);
  painting.timeline.record(99);
  expect(dots()?.join(" ")).toBe("0,0 0,1 2,1 2,0");
  expect(pictureSvg(painting.world, painting.timeline, { layers: { preview: true } })).not.toContain(
    "dasharray",
  );
  painting.timeline.seek(99);
  expect(dots()).toBeUndefined();
});

test.each(examples)("in $title, the node marked as next is the one that is taken next", async (scene) => {
  const painting = await paintingOf(scene);
  const { timeline, world } = painting;
  const takesNodes = !["bellman-ford", "floyd"].includes(timeline.plan.algorithm);
  timeline.record(60);
  for (let position = 1; position < timeline.recorded; position++) {
    timeline.seek(position);
    const shown = { ...painting, timeline: timeline.onMap() };
    const marked = nextNode(shown);
    expect(nextNode({ ...shown, marksNext: false })).toBe(-1);
    const { current } = timeline.seek(position + 1);
    // Where every goal is to be visited, the map shows only the states with the same goals left.
    const isOnShow = String(timeline.onMap().shownGoals) === String(shown.timeline.shownGoals);
    expect(marked < 0 ? "none" : world.placeOf(marked)).toEqual(takesNodes && isOnShow ? current : "none");
  }
});

test("the legend follows the search, and at the end the frontier recedes", async () => {
  const painting = await paintingOf(firstExamples.wide);
  const ground = ["Wall", "Costs 5 to enter"];
  painting.timeline.record(999);
  expect(painted(painting).legend).toEqual([...ground, "Waiting", "Where it will end up"]);
  painting.timeline.seek(24);
  const halfway = painted(painting);
  expect(halfway.legend.slice(2)).toEqual([
    ...["Waiting, with estimated total cost (f)", "Next", "Current", "Explored (bluer is later)"],
    ...["Route so far", "Where it will end up"],
  ]);
  expect(halfway.svg).toContain(palette.frontier);
  expect(halfway.svg.match(/>1[79]</g)).toHaveLength(painting.timeline.waiting);
  painting.timeline.seek(999);
  const end = painted(painting);
  expect(end.legend).toEqual([...ground, "Left waiting", "Explored (bluer is later)", "Path"]);
  expect(end.svg).not.toMatch(new RegExp(`${palette.frontier}|>\\d\\d<`));
});

test.each([
  [[], false],
  [[{ from: "S", to: "A", cost: 9 }], true],
])("the legend names the tree only where the path does not cover it: %j", async (more, isNamed) => {
  const graph = {
    nodes: ["S", "A", "G"].map((id, x) => ({ id, x, y: x % 2 })),
    edges: [{ from: "S", to: "G", cost: 1 }, ...more],
  };
  const painting = await paintingOf({ version: 1, graph, start: "S", goal: "G" });
  painting.timeline.seek(999);
  expect(painted(painting).legend.includes("Came from")).toBe(isNamed);
});

test("the legend promises no numbers where cells are too small for them", async () => {
  const painting = await paintingOf(field(200, 200));
  painting.timeline.seek(50);
  expect(painted(painting).legend).toEqual([
    "Waiting",
    "Current",
    "Explored (bluer is later)",
    "Route so far",
  ]);
});

test.each([0.4, 3, 17, 130])(
  "at %d pixels to a cell, each number is in line with its cells",
  async (scale) => {
    const scene = field(1200, 700);
    const [board, size] = [boardOf(scene), { width: 500, height: 330 }];
    const frame = frameOf({ x: 611.3, y: 333.8, scale }, size, 1);
    const painting = { ...(await paintingOf(scene)), frame };
    board.rulers?.paint(painting, board.rulers.roomIn(size), "row-column");
    const texts = [...painting.surface.markup.matchAll(/<text x="([^"]*)" y="([^"]*)"([^>]*)>(\d+)</g)];
    for (const axis of [0, 1]) {
      const numbers = texts.filter((text) => text[3].includes("end") === (axis === 1));
      const places = numbers.map((text) => Number(text[1 + axis]));
      expect(numbers.length).toBeGreaterThan(1);
      for (const [index, [, , , , number]] of numbers.entries()) {
        const middle = toScreen(frame, [Number(number) + 0.5, Number(number) + 0.5])[axis];
        // A text's y is its baseline.
        expect(places[index] - axis * 0.36 * 11).toBeCloseTo(middle, 1);
        expect(places[index] - (places[index - 1] ?? -99)).toBeGreaterThan(axis ? 11 : 7 * number.length);
      }
    }
    expect(painting.surface.markup).toContain(">r\\c<");
  },
);

test("the whole of a grid is clear of the rulers and of the zoom buttons", () => {
  for (const [columns, rows] of [
    [3, 2],
    [41, 41],
    [300, 100],
    [20, 500],
  ]) {
    for (const [width, height, depth] of [
      [900, 480, 40],
      [370, 380, 56],
      [340, 130, 56],
    ]) {
      const size = { width, height };
      const { whole, rulers, buttons } = layoutOf(boardOf(field(columns, rows)), size, depth > 40);
      const frame = frameOf(whole, size, 1);
      const [right, bottom] = toScreen(frame, [columns, rows]);
      const spare = [frame.x - rulers[0], frame.y - rulers[1]];
      spare.push(
        width - right - (buttons === "beside" ? depth : 0),
        height - bottom - (buttons === "below" ? depth : 0),
      );
      expect(Math.min(...spare)).toBeGreaterThan(-1e-6);
      if (whole.scale < 12) expect(buttons).not.toBeNull();
    }
  }
});

test.each(examples.filter(({ graph }) => graph))(
  "no label of $title is cut off in a small frame",
  async (scene) => {
    for (const size of [
      { width: 370, height: 150 },
      { width: 340, height: 126 },
      { width: 440, height: 200 },
    ]) {
      const painting = await paintingOf(scene, size);
      for (const { x, y, width, height } of drawingOf(
        scene.graph as Graph,
        painting.frame,
        painting,
      ).captions.values())
        expect(Math.min(x, y, size.width - x - width, size.height - y - height)).toBeGreaterThanOrEqual(0);
    }
  },
);
