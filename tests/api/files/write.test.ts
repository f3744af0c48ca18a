import fc from "fast-check";
import { expect, test } from "vitest";
import { readScene } from "../../../web/engine/read.ts";
import type { Scene } from "../../../web/scene/types.ts";
import { type SceneFormat, writeScene } from "../../../web/scene/write.ts";
import { graphScenes, gridScenes, scenes } from "./arbitrary-scenes.ts";

const runs = { seed: 1, numRuns: 300 };
const reopened = async (scene: Scene, format: SceneFormat) =>
  (await readScene(writeScene(scene, format).text)).scene;

test("a scene file opens again the same, and cannot end a script element", () =>
  fc.assert(
    fc.asyncProperty(scenes, async (scene) => {
      expect(await reopened(scene, "scene")).toEqual(scene);
      expect(writeScene(scene, "scene").text).not.toContain("<");
    }),
    runs,
  ));

test.each(["dot", "node-link"] as const)("a %s file opens again the same", (format) =>
  fc.assert(
    fc.asyncProperty(graphScenes, async (scene) => {
      expect(await reopened(scene, format)).toEqual(scene);
    }),
    runs,
  ),
);

test.each([
  ["grid", ".#"],
  ["grid", "..#159"],
  ["grid", "12"],
  ["movingai", "..#1"],
] as const)("a %s file of %s keeps every cost, and names all that it leaves out", (format, letters) =>
  fc.assert(
    fc.asyncProperty(gridScenes(letters), async (scene) => {
      const again = await reopened(scene, format);
      const costs = ({ grid }: Scene) => grid?.rows.map((row) => row.replaceAll("1", "."));
      expect(costs(again)).toEqual(costs(scene));
      const lost = writeScene(scene, format).lost.join(" ");
      for (const key of ["title", "caption", "start", "goal", "rules", "searches", "practice"] as const) {
        const isSame = JSON.stringify(again[key]) === JSON.stringify(scene[key]);
        expect(lost.replace("4 moves", "rules").includes(key), key).toBe(!isSame);
      }
    }),
    runs,
  ),
);

test("a map that a format cannot hold is refused", () => {
  const mud: Scene = { version: 1, grid: { rows: ["5r"], costs: { r: 0.5 } } };
  const graph: Scene = { version: 1, graph: { nodes: [{ id: "a\rb" }], edges: [] } };
  expect(() => writeScene(mud, "grid")).toThrow('cannot hold the terrain "r"');
  expect(() => writeScene({ version: 1, grid: { rows: ["5."] } }, "movingai")).toThrow("cannot hold terrain");
  expect(() => writeScene(mud, "dot")).toThrow("cannot hold a grid");
  expect(() => writeScene(graph, "grid")).toThrow("cannot hold a graph");
  expect(() => writeScene(graph, "dot")).toThrow("cannot hold the name");
});
