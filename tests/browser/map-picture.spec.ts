// What the map shows ahead of the search, what keeps off it, and the gallery.
import type { Locator } from "@playwright/test";
import type { MapView } from "../../web/canvas/map-view.ts";
import { firstExamples } from "../../web/examples/first.ts";
import { encodeLink } from "../../web/scene/link.ts";
import { clickAt, pointOf } from "./map.ts";
import { type App, expect, gridScene, test } from "./playground.ts";

const drawnBy = (app: App): Promise<string[]> => app.map.evaluate((map: MapView) => [...map.drawn]);

async function boxOf(part: Locator) {
  const box = await part.boundingBox();
  if (!box) throw new Error("It is not shown.");
  return box;
}

/** Whether the path's colour is anywhere near the middle of a cell. */
async function isDotted(app: App, cell: [number, number]): Promise<boolean> {
  return app.map.locator("canvas").evaluate(
    (canvas: HTMLCanvasElement, { x, y }) => {
      const { left, top } = canvas.getBoundingClientRect();
      const data = canvas.getContext("2d")?.getImageData(x - left - 8, y - top - 8, 16, 16).data ?? [];
      return [...data].some((red, at) => at % 4 === 0 && red > 150 && data[at + 1] < 90);
    },
    await pointOf(app.map, cell),
  );
}

test("the dotted path follows the goal before Play, and goes for practice", async ({ app }) => {
  await expect.poll(() => isDotted(app, [8, 1])).toBe(true);
  await app.drag([17, 4], [11, 9]);
  await expect.poll(() => isDotted(app, [8, 9])).toBe(true);
  expect([await isDotted(app, [8, 1]), await app.position()]).toEqual([false, 0]);
  await app.reload();
  await expect.poll(() => isDotted(app, [8, 9])).toBe(true);
  await app.element.getByRole("tab", { name: "Your turn" }).click();
  await expect.poll(() => isDotted(app, [8, 9])).toBe(false);
});

test("a link shows the path and the next cell only if it asks for them", async ({ app, page }) => {
  const home = page.url();
  const shownBy = async (view: Parameters<typeof encodeLink>[2]): Promise<string[]> => {
    await page.goto("about:blank");
    await app.visit(await encodeLink(firstExamples.wide, home, { step: 5, ...view }));
    await expect.poll(() => drawnBy(app)).toContain("route");
    return (await drawnBy(app)).filter((feature) => ["preview", "next"].includes(feature)).sort();
  };
  expect(await shownBy({})).toEqual(["next"]);
  expect(await shownBy({ embed: true })).toEqual([]);
  expect(await shownBy({ panels: ["controls"], layers: ["numbers"] })).toEqual([]);
  expect(await shownBy({ embed: true, panels: ["steps"], layers: ["preview"] })).toEqual(["next", "preview"]);
});

test("a link that is opened as a file turns the dotted path off too", async ({ app, page }) => {
  await expect.poll(() => drawnBy(app)).toContain("preview");
  await app.open(["question.txt", await encodeLink(firstExamples.tall, page.url())]);
  await expect.poll(() => app.scene()).toEqual(firstExamples.tall);
  await expect.poll(() => drawnBy(app)).not.toContain("preview");
});

test("a long search gets its dotted path once it is recorded, with no step taken", async ({ app }) => {
  const rows = new Array(600).fill(".".repeat(600));
  const scene = gridScene(rows, { goal: [599, 599], searches: [{ algorithm: "dijkstra" }] });
  await app.visit(await encodeLink(scene, app.page.url(), { layers: ["preview"] }));
  await expect.poll(async () => (await app.scene()).grid?.rows.length).toBe(600);
  await expect(app.element.locator("wayfront-legend")).toContainText("Where it will end up");
  expect(await app.position()).toBe(0);
});

test("the gallery has a picture and a line for each example, and works by keys", async ({ app, page }) => {
  await expect(app.element.locator("wayfront-gallery")).toHaveCount(0);
  await app.press("Examples");
  const card = app.button("Ripples in a room");
  await expect(card).toHaveAccessibleDescription(/BFS spreads out/);
  const colours = (canvas: HTMLCanvasElement): number =>
    new Set(canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data).size;
  await expect.poll(() => card.locator("..").locator("canvas").evaluate(colours)).toBeGreaterThan(10);
  for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  expect((await app.scene()).title).toBe("Ripples in a room");
  await expect(card).toBeHidden();
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("the first map is tall, and large zoom buttons keep off a goal in the corner", async ({ app }) => {
    expect(await app.scene()).toEqual(firstExamples.tall);
    await app.load(gridScene(new Array(41).fill(".".repeat(51)), { goal: [50, 40] }));
    const goal = await pointOf(app.map, [50, 40]);
    for (const name of ["Zoom in", "Zoom out", "Show the whole map"]) {
      const { x, y, width, height } = await boxOf(app.button(name));
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      expect(Math.max(x - goal.x, y - goal.y)).toBeGreaterThan(4);
    }
  });

  test("a graph's form covers no node", async ({ app }) => {
    await app.press("Examples", "Romania");
    await app.map.evaluate((map: MapView) => Object.assign(map, { tool: "move" }).updateComplete);
    await clickAt(app.map, "Sibiu");
    const form = app.map.locator("form");
    await expect(form).toBeInViewport({ ratio: 1 });
    const { y, height } = await boxOf(form);
    for (const node of ["Oradea", "Sibiu", "Eforie"]) {
      const point = await pointOf(app.map, node);
      expect(Math.max(y - point.y, point.y - y - height)).toBeGreaterThan(20);
    }
    await app.press("Done");
    await expect(form).toBeHidden();
  });
});
