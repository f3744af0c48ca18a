// Drawing on a grid and looking round it, with a real mouse, pen, finger and keyboard.
import type { Locator } from "@playwright/test";
import type { MapView } from "../../web/canvas/map-view.ts";
import type { Cell, Scene } from "../../web/scene/types.ts";
import { clickAt, colourAt, type PagePoint, pointOf, pressKeys, spokenBy, swipe } from "./map.ts";
import { type App, expect, gridScene, solved, test } from "./playground.ts";

const field = (width: number, height: number): Scene =>
  gridScene(new Array(height).fill(".".repeat(width)), { goal: [width - 1, height - 1] });

async function rowsOf(app: App): Promise<readonly string[] | undefined> {
  return (await app.scene()).grid?.rows;
}

async function wallsOf(app: App): Promise<Cell[]> {
  const rows = (await rowsOf(app)) ?? [];
  return rows.flatMap((row, y) => [...row.matchAll(/#/g)].map(({ index }): Cell => [index, y]));
}

async function choose(app: App, item: string): Promise<void> {
  await app.press("More tools", item);
}

async function cellSize(map: Locator): Promise<number> {
  return (await pointOf(map, [1, 0])).x - (await pointOf(map, [0, 0])).x;
}

test("a fast drag leaves no gap, and a click on a wall takes it away", async ({ app }) => {
  await app.load(field(12, 8));
  await app.drag([9, 0], [2, 7]);
  expect(await wallsOf(app)).toHaveLength(15);
  expect((await solved({ ...(await app.scene()), rules: { moves: 8, corners: "always" } })).status).toBe(
    "no-path",
  );
  await clickAt(app.map, [9, 0]);
  expect(await wallsOf(app)).toHaveLength(14);
});

test("lines and rectangles follow the pointer, and Escape drops one", async ({ app, page }) => {
  await app.load(field(6, 4));
  await choose(app, "Line");
  await app.drag([1, 0], [1, 3], [4, 0]);
  await choose(app, "Rectangle");
  await app.press("Terrain");
  await app.drag([0, 1], [5, 3], [2, 2]);
  await app.press("Erase");
  await app.drag([2, 0], [3, 1]);
  const drawn = [".#..#.", "55....", "555...", "......"];
  expect(await rowsOf(app)).toEqual(drawn);

  const [from, to] = [await pointOf(app.map, [0, 2]), await pointOf(app.map, [4, 0])];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  expect(await wallsOf(app)).toEqual([]);
  await page.keyboard.press("Escape");
  await page.mouse.up();
  expect(await rowsOf(app)).toEqual(drawn);
});

test("the path follows a dragged goal before it is let go, and the goal keeps off walls", async ({
  app,
  page,
}) => {
  await app.load(gridScene([".....", "..#.."]));
  await app.finish();
  const move = async (cell: Cell): Promise<void> => {
    const { x, y } = await pointOf(app.map, cell);
    await page.mouse.move(x, y);
  };
  await move([4, 0]);
  await page.mouse.down();
  await move([2, 0]);
  await expect.poll(() => app.state()).toMatchObject({ status: "found", cost: 2 });
  await move([2, 1]);
  await page.mouse.up();
  expect(await app.scene()).toMatchObject({ goal: [2, 0], grid: { rows: [".....", "..#.."] } });

  await choose(app, "Place the start");
  await clickAt(app.map, [2, 1]);
  await expect(app.map.getByRole("alert")).toHaveText("The start cannot be on a wall.");
  await choose(app, "Add another goal");
  await clickAt(app.map, [4, 1]);
  expect(await app.scene()).toMatchObject({
    start: [0, 0],
    goals: [
      [2, 0],
      [4, 1],
    ],
  });
});

test("a drag ends when the button is let go outside the page", async ({ app, page }) => {
  await app.load(field(6, 4));
  const [inside, elsewhere] = [await pointOf(app.map, [1, 2]), await pointOf(app.map, [4, 1])];
  await page.mouse.move(inside.x, inside.y);
  await page.mouse.down();
  await page.mouse.move(-50, inside.y);
  await page.mouse.up();
  await page.mouse.move(elsewhere.x, elsewhere.y, { steps: 4 });
  expect(await wallsOf(app)).toEqual([
    [0, 2],
    [1, 2],
  ]);
});

test("a pen draws", async ({ app, page }) => {
  await app.load(field(6, 4));
  const session = await page.context().newCDPSession(page);
  const steps = [
    ["mousePressed", 1],
    ["mouseMoved", 3],
    ["mouseReleased", 3],
  ] as const;
  for (const [type, x] of steps) {
    const buttons = type === "mouseReleased" ? 0 : 1;
    const point = await pointOf(app.map, [x, 1]);
    await session.send("Input.dispatchMouseEvent", {
      type,
      ...point,
      button: "left",
      buttons,
      pointerType: "pen",
    });
  }
  expect(await rowsOf(app)).toEqual(["......", ".###..", "......", "......"]);
});

for (const deviceScaleFactor of [1.1, 3]) {
  test.describe(`at ${deviceScaleFactor} device pixels to a pixel`, () => {
    test.use({ deviceScaleFactor, viewport: { width: 500, height: 640 } });

    test("the wall appears under the pointer, when scrolled, zoomed and scaled", async ({ app, page }) => {
      await app.load(field(90, 60));
      await app.element.evaluate((element: HTMLElement) => {
        element.style.scale = "0.83";
        scrollBy(0, 37);
      });
      const box = await app.map.boundingBox();
      if (!box) throw new Error("The map is not shown.");
      const middle = { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
      await page.mouse.move(middle.x + 31, middle.y - 9);
      for (let turn = 0; turn < 4; turn++) await page.mouse.wheel(0, -140);
      // None of these is on a line between cells, which has its own colour.
      for (const [dx, dy] of [
        [-135, -70],
        [5, 11],
        [150, 20],
      ]) {
        const point = { x: middle.x + dx, y: middle.y + dy };
        await page.mouse.click(point.x, point.y);
        await page.mouse.move(0, 0);
        await expect.poll(() => colourAt(app.map, point)).toBe("#2b3445");
      }
      expect(await wallsOf(app)).toHaveLength(3);
    });
  });
}

test("the wheel zooms about the pointer, a drag pans, and a button shows it all again", async ({
  app,
  page,
}) => {
  await app.load(field(80, 60));
  const [whole, aim] = [await cellSize(app.map), await pointOf(app.map, [40, 30])];
  await page.mouse.move(aim.x, aim.y);
  for (let turn = 0; turn < 4; turn++) await page.mouse.wheel(0, -150);
  await expect.poll(() => cellSize(app.map)).toBeGreaterThan(3 * whole);
  await page.keyboard.down("Shift");
  await page.mouse.down();
  await page.mouse.move(aim.x + 90, aim.y - 50, { steps: 3 });
  await page.mouse.up();
  await page.keyboard.up("Shift");
  const moved = await pointOf(app.map, [40, 30]);
  expect(Math.hypot(moved.x - aim.x - 90, moved.y - aim.y + 50)).toBeLessThan(4);
  expect(await wallsOf(app)).toEqual([]);
  await app.press("Show the whole map");
  expect(await cellSize(app.map)).toBeCloseTo(whole);
  await app.press("Zoom in");
  expect(await cellSize(app.map)).toBeCloseTo(2 * whole);
});

test("compared maps share their zoom", async ({ app }) => {
  await app.load({ ...field(60, 60), searches: [{ algorithm: "bfs" }, { algorithm: "astar" }] });
  const whole = await cellSize(app.map.last());
  await app.button("Zoom in").first().click();
  expect(await cellSize(app.map.last())).toBeCloseTo(2 * whole);
});

test("a cell's card gives its numbers, and leads to its step", async ({ app, page }) => {
  await app.load(gridScene([".5..", "...."], { searches: [{ heuristic: "manhattan" }] }));
  await app.finish();
  const { x, y } = await pointOf(app.map, [1, 1]);
  await page.mouse.move(x, y);
  const card = app.map.locator(".card");
  await expect(card).toContainText(/\(1, 1\)\s*g 2\s*h 3\s*f 5\s*Reached at step 2, expanded at step 3\./);
  await expect(card).toContainText("(0, 0) → (0, 1) → (1, 1)");
  await page.mouse.click(x, y, { button: "right" });
  await app.press("Go to its step");
  await expect.poll(() => app.state()).toMatchObject({ position: 3, current: [1, 1] });
});

test("keys draw strokes and rectangles and place the ends, and each cell is read out", async ({
  app,
  page,
}) => {
  await app.load(field(6, 4));
  await choose(app, "Freehand");
  await app.map.getByRole("application").focus();
  await pressKeys(page, "ArrowRight");
  await page.keyboard.down("Shift");
  await pressKeys(page, "ArrowDown ArrowDown");
  await page.keyboard.up("Shift");
  await expect(spokenBy(app.map)).toHaveText("(1, 2), wall.");
  await pressKeys(page, "Control+z");
  expect(await wallsOf(app)).toEqual([]);

  await choose(app, "Rectangle");
  await app.map.getByRole("application").focus();
  await pressKeys(
    page,
    "Enter ArrowUp ArrowRight ArrowRight Enter Delete g ArrowUp Shift+G Control+ArrowRight s",
  );
  await pressKeys(page, "ArrowDown Enter ArrowDown Escape");
  expect(await app.scene()).toMatchObject({
    grid: { rows: ["......", ".##...", ".###..", "......"] },
    start: [5, 0],
    goals: [
      [3, 1],
      [3, 0],
    ],
  });
});

test("the view follows the keyboard's cursor", async ({ app, page }) => {
  await app.load(field(200, 200));
  await app.map.getByRole("application").focus();
  await pressKeys(page, `+ + + + + ${"Control+ArrowDown ".repeat(12)}Enter`);
  expect(await wallsOf(app)).toEqual([[0, 120]]);
  await expect.poll(async () => colourAt(app.map, await pointOf(app.map, [0, 120]))).toBe("#2b3445");
});

test("a locked map is not changed by pointer or keys", async ({ app, page }) => {
  await app.load(field(6, 4));
  await app.element.evaluate((element) => element.setAttribute("locked", ""));
  await app.drag([0, 0], [3, 2]);
  await app.drag([1, 1], [3, 2]);
  await pressKeys(page, "ArrowRight Enter s g Shift+ArrowDown Delete");
  expect(await app.scene()).toEqual(field(6, 4));
});

test("the map follows the theme and a host's colours by itself", async ({ app, page }) => {
  await app.load(gridScene([".#."]));
  const wall = async (): Promise<string> => colourAt(app.map, await pointOf(app.map, [1, 0]));
  expect(await wall()).toBe("#2b3445");
  await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
  await expect.poll(wall).toBe("#8e9ab0");
  await page.evaluate(() => document.body.style.setProperty("--wayfront-wall", "hsl(120 100% 25.1%)"));
  await expect.poll(wall).toBe("#008000");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });
  const beside = ({ x, y }: PagePoint, dx: number, dy = 0): PagePoint => ({ x: x + dx, y: y + dy });

  test("one finger draws, and two zoom without drawing", async ({ app, page }) => {
    await app.load(field(12, 12));
    await swipe(page, [await pointOf(app.map, [5, 2]), await pointOf(app.map, [5, 4])]);
    await swipe(page, [await pointOf(app.map, [8, 8])]);
    const walls = [
      [5, 2],
      [5, 3],
      [5, 4],
      [8, 8],
    ];
    expect(await wallsOf(app)).toEqual(walls);
    const [whole, middle] = [await cellSize(app.map), await pointOf(app.map, [6, 6])];
    await swipe(page, [beside(middle, -40), beside(middle, -80)], [beside(middle, 40), beside(middle, 80)]);
    await expect.poll(async () => (await cellSize(app.map)) / whole).toBeCloseTo(2, 1);
    expect(await wallsOf(app)).toEqual(walls);
  });

  test("a compared example shows Play and its sentence, and a tap reads a cell", async ({ app, page }) => {
    await app.press("Examples", "Greedy in a corner");
    await expect(app.button("Play")).toBeInViewport({ ratio: 1 });
    await expect(app.narration).toBeInViewport({ ratio: 1 });
    await app.element.getByRole("slider", { name: "Step" }).press("End");
    const before = await app.scene();
    await swipe(page, [await pointOf(app.map.first(), [8, 4])]);
    await expect(app.map.first().locator(".card")).toContainText("expanded at step 6");
    expect(await app.scene()).toEqual(before);
  });

  test("a guest lets the wheel and a swipe scroll its page, and still takes a drag of the goal", async ({
    app,
    page,
  }) => {
    await page.evaluate(
      (scene) => {
        const guest = document.createElement("wayfront-playground");
        guest.textContent = JSON.stringify(scene);
        Object.assign(guest.style, { display: "block", margin: "200px 0 2000px" });
        document.body.replaceChildren(guest);
        for (const { style } of [document.documentElement, document.body]) style.height = "auto";
      },
      field(12, 8),
    );
    await app.ready();
    await swipe(page, [await pointOf(app.map, [11, 7]), await pointOf(app.map, [11, 3])]);
    expect([(await app.scene()).goal, await page.evaluate(() => scrollY)]).toEqual([[11, 3], 0]);

    const point = await pointOf(app.map, [5, 6]);
    await page.mouse.move(point.x, point.y);
    await page.mouse.wheel(0, 60);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await page.mouse.wheel(0, -200);
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
    await swipe(page, [point, beside(point, 0, -120)]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    expect(await wallsOf(app)).toEqual([]);
    expect(await app.map.evaluate((map: MapView) => map.camera.view)).toBeNull();
  });
});
