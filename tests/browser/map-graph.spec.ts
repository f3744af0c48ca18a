// The graph editor, by pointer and by keyboard.
import AxeBuilder from "@axe-core/playwright";
import type { Graph, Scene } from "../../web/scene/types.ts";
import { clickAt, colourAt, type PagePoint, pointOf, pressKeys, spokenBy, swipe } from "./map.ts";
import { type App, expect, test } from "./playground.ts";

function triangle(edges: Graph["edges"] = [], directed = true): Scene {
  const nodes = [
    { id: "S", x: 0, y: 0 },
    { id: "A", x: 200, y: -150 },
    { id: "G", x: 400, y: 0 },
  ];
  return { version: 1, graph: { directed, nodes, edges }, start: "S", goal: "G" };
}

async function graphOf(app: App): Promise<Graph> {
  return (await app.scene()).graph as Graph;
}

async function edgesOf(app: App): Promise<string> {
  return (await graphOf(app)).edges.map(({ from, to, cost }) => `${from}${to}${cost}`).join(" ");
}

async function midway(app: App, from: string, to: string): Promise<PagePoint> {
  const [a, b] = [await pointOf(app.map, from), await pointOf(app.map, to)];
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

test("an exam graph is drawn and solved with the mouse", async ({ app, page }) => {
  await app.load(triangle());
  await app.press("Node");
  const { x, y } = await midway(app, "S", "G");
  await page.mouse.click(x, y + 80);
  const added = await pointOf(app.map, "B");
  expect(Math.hypot(added.x - x, added.y - y - 80)).toBeLessThan(2);

  await app.press("Edge");
  await app.drag("S", "B");
  await pressKeys(page, "4 Enter");
  await clickAt(app.map, "B");
  await clickAt(app.map, "G");
  await pressKeys(page, "2 , 5 Enter");
  await app.drag("A", "G", "A");
  await pressKeys(page, "Enter");
  expect(await edgesOf(app)).toBe("SB4 BG2.5 AA1");
  expect((await graphOf(app)).nodes.map(({ id }) => id)).toEqual([..."SABG"]);
  await expect(app.map.locator(".card", { hasText: "start" })).toHaveCount(0);
  expect(await app.finish()).toMatchObject({ cost: 6.5 });
});

test("edges are drawn one after another without closing each one's form", async ({ app, page }) => {
  await app.load(triangle());
  await app.press("Edge");
  await app.drag("S", "A");
  await page.keyboard.type("7");
  await app.drag("G", "S");
  await pressKeys(page, "Enter");
  expect(await edgesOf(app)).toBe("SA7 GS1");
});

test("a double click makes no loop, and Esc takes a new edge back", async ({ app, page }) => {
  await app.load(triangle());
  await app.press("Edge");
  const { x, y } = await pointOf(app.map, "A");
  await page.mouse.dblclick(x, y);
  expect(await edgesOf(app)).toBe("");
  await app.drag("S", "A");
  await pressKeys(page, "4 Enter");
  await app.drag("A", "G");
  await pressKeys(page, "7 Escape");
  expect(await edgesOf(app)).toBe("SA4");
  await app.press("Undo");
  expect(await edgesOf(app)).toBe("");
});

test("a node is moved, renamed and given an h, and the view stays put", async ({ app, page }) => {
  await app.load(triangle([{ from: "S", to: "A", cost: 3 }]));
  const [start, from] = [await pointOf(app.map, "S"), await pointOf(app.map, "A")];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + 60, from.y - 70, { steps: 4 });
  await page.mouse.up();
  const to = await pointOf(app.map, "A");
  expect(Math.hypot(to.x - from.x - 60, to.y - from.y + 70)).toBeLessThan(2);
  expect(await pointOf(app.map, "S")).toEqual(start);

  await clickAt(app.map, "A");
  await page.keyboard.type("<img src=x>");
  await pressKeys(page, "Tab 9 Enter");
  expect((await graphOf(app)).nodes[1]).toMatchObject({ id: "<img src=x>", h: 9 });
  expect(await edgesOf(app)).toBe("S<img src=x>3");
  await pressKeys(page, "Control+z Control+z");
  expect(await app.scene()).toEqual(triangle([{ from: "S", to: "A", cost: 3 }]));
});

test("the goal's badge is dragged to another node", async ({ app, page }) => {
  await app.load(triangle());
  const [{ x, y }, target] = [await pointOf(app.map, "G"), await pointOf(app.map, "A")];
  const round = [0, 1, 2, 3, 4, 5, 6, 7].map((eighth) => ({
    x: x + 33 * Math.cos((eighth * Math.PI) / 4),
    y: y + 33 * Math.sin((eighth * Math.PI) / 4),
  }));
  const colours = await Promise.all(round.map((point) => colourAt(app.map, point)));
  expect(colours).toContain("#c42838");
  const badge = round[colours.indexOf("#c42838")];
  await page.mouse.move(badge.x, badge.y);
  await page.mouse.down();
  await page.mouse.move(target.x, target.y, { steps: 3 });
  await page.mouse.up();
  expect(await app.scene()).toEqual({ ...triangle(), goal: "A" });
});

test("bad names and costs are refused with the reason, and change nothing", async ({ app, page }) => {
  const scene = triangle([{ from: "S", to: "G", cost: 3 }]);
  await app.load(scene);
  const problem = app.map.locator("form").getByRole("alert");
  await clickAt(app.map, "A");
  await pressKeys(page, "G Enter");
  await expect(problem).toHaveText('Another node is already called "G".');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await pressKeys(page, "Escape");
  const { x, y } = await midway(app, "S", "G");
  await page.mouse.click(x, y);
  await pressKeys(page, "1 e 9 9 Enter");
  await expect(problem).toContainText("must be below");
  await page.keyboard.type("far");
  await page.mouse.click(x, y + 150);
  await expect(app.map.getByRole("alert")).toHaveText('A cost must be a number, not "far".');
  expect(await app.scene()).toEqual(scene);
});

test("each edge of a two-way pair has a line of its own to click", async ({ app, page }) => {
  await app.load(
    triangle([
      { from: "S", to: "G", cost: 3 },
      { from: "G", to: "S", cost: 8 },
    ]),
  );
  const { x, y } = await midway(app, "S", "G");
  await page.mouse.click(x, y - 12);
  await expect(app.map.getByRole("form", { name: "Edge from G to S" })).toBeVisible();
  await app.press("Reverse");
  expect(await edgesOf(app)).toBe("SG3 SG8");
  await app.press("Erase");
  await page.mouse.click(x, y + 12);
  expect((await graphOf(app)).edges).toHaveLength(1);
  await clickAt(app.map, "G");
  expect(await graphOf(app)).toMatchObject({ nodes: [{ id: "S" }, { id: "A" }], edges: [] });
});

test("a graph is built from nothing by keys, and read out", async ({ app, page }) => {
  await app.load({ version: 1, graph: { directed: true, nodes: [{ id: "S" }], edges: [] }, start: "S" });
  await app.map.getByRole("application").focus();
  await pressKeys(page, "Delete");
  await expect(spokenBy(app.map)).toContainText("The graph is empty");
  await pressKeys(page, "n s n n g F2 T Enter h 0 Enter");
  await pressKeys(page, "c PageUp Enter 5 Enter e r");
  await expect(spokenBy(app.map)).toHaveText("Edge from B to T, cost 5.");
  await pressKeys(page, "PageUp c ArrowRight c 2 Enter");
  expect(await edgesOf(app)).toBe("BT5 AB2");
  expect(await app.scene()).toMatchObject({ start: "A", goal: "T" });

  const before = await pointOf(app.map, "B");
  await pressKeys(page, "Shift+ArrowUp Shift+ArrowUp");
  expect((await pointOf(app.map, "B")).y).toBeLessThan(before.y - 25);
  await pressKeys(page, "End");
  await expect.poll(() => app.state()).toMatchObject({ cost: 7 });
  await pressKeys(page, "e Delete");
  expect(await edgesOf(app)).toBe("AB2");
});

test("a network too large to label is played, panned and inspected", async ({ app, page }) => {
  const side = 110;
  const nodes = Array.from({ length: side * side }, (_, at) => ({
    id: `n${at}`,
    x: at % side,
    y: Math.floor(at / side),
  }));
  const edges = nodes.flatMap(({ id, x, y }, at) =>
    [x > 0 && at - 1, y > 0 && at - side]
      .filter((to) => to !== false)
      .map((to) => ({ from: id, to: `n${to}` })),
  );
  await app.load({ version: 1, graph: { nodes, edges }, start: "n5500", goal: "n5609" });
  await app.finish();
  const onPath = await pointOf(app.map, "n5555");
  await expect.poll(() => colourAt(app.map, onPath)).toBe("#b5179e");
  await page.mouse.move(onPath.x, onPath.y);
  await expect(app.map.locator(".card")).toContainText(/n5555\s*g 55/);
  await page.mouse.down();
  await page.mouse.move(onPath.x + 70, onPath.y, { steps: 2 });
  await page.mouse.up();
  expect((await pointOf(app.map, "n5555")).x).toBeCloseTo(onPath.x + 70, 0);
  expect((await graphOf(app)).nodes[5555]).toEqual(nodes[5555]);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test("a finger connects nodes, and a tap opens a form that keeps the focus", async ({ app, page }) => {
    await app.load(triangle());
    await swipe(page, [await pointOf(app.map, "A")]);
    await expect(app.map.getByLabel("Name")).toBeFocused();
    await app.map.getByRole("button", { name: "Goal" }).tap();
    await app.button("Edge").tap();
    await swipe(page, [await pointOf(app.map, "S"), await pointOf(app.map, "A")]);
    await expect(app.map.getByLabel("Cost")).toBeFocused();
    await page.keyboard.type("6");
    await app.button("Done").tap();
    expect([await edgesOf(app), (await app.scene()).goal]).toEqual(["SA6", "A"]);
  });
});
