// Maps from other programs, as far as they need a page.
import { expect } from "@playwright/test";
import { open } from "wayfront";
import { test } from "./playground.ts";

test("two pictures of one maze give the same way through it", async ({ app }) => {
  const ways = [];
  for (const name of ["maze-margin.png", "maze-thin-lines.png"]) {
    await app.open(`tests/api/files/inputs/${name}`);
    await expect(app.dialog).toContainText("200 × 200 cells");
    await app.dialog.getByRole("button", { name: "Open" }).click();
    await expect.poll(async () => (await app.scene()).title).toBe(name);
    const { path } = (await open(await app.scene())).solve();
    // The maze has 20 × 20 rooms.
    ways.push([...new Set(path.map((cell) => [...cell].map((at) => Math.floor((+at + 0.5) / 10)).join()))]);
  }
  expect(ways[0]).toEqual(ways[1]);
  expect([ways[0][0], ways[0].at(-1)]).toEqual(["9,0", "10,19"]);
  expect(ways[0].length).toBeGreaterThan(100);
});

test("a robot's map opens with its .yaml, together or afterwards", async ({ app }) => {
  const yaml = (free: number) => `image: a.pgm\nfree_thresh: ${free}\noccupied_thresh: 0.65\n`;
  const rows = async () => (await app.scene()).grid?.rows;
  await app.open(["a.yaml", yaml(0.1)], ["a.pgm", Buffer.from("P5 4 1 255\n\xfe\xfe\xdc\xcd", "latin1")]);
  await expect.poll(rows).toEqual(["..##"]);
  await app.open(["a.yaml", yaml(0.19)]);
  await expect.poll(rows).toEqual(["...#"]);
});

test("the dialog says what a Tiled map's layers and tiles are", async ({ app }) => {
  const layer = (name: string, tiles: string) =>
    `<layer name="${name}" width="4" height="1"><data encoding="csv">${tiles}</data></layer>`;
  await app.open(["a.tmx", `<map>${layer("Ground", "1,2,1,1")}${layer("Walls", "0,0,0,5")}</map>`]);
  await expect(app.dialog).toContainText("4 × 1 cells");
  await app.dialog.getByText("Single tiles").click();
  await app.dialog.getByRole("combobox", { name: "Tile 2" }).selectOption("terrain");
  await expect(app.dialog).toContainText("--tile-layers Walls=wall --tiles 2=2");
  await app.dialog.getByRole("button", { name: "Open" }).click();
  await expect.poll(async () => (await app.scene()).grid?.rows).toEqual([".2.#"]);
});
