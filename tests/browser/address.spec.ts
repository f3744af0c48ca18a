// The full page's address, and links that are opened in it.
import type { Page } from "@playwright/test";
import { decodeLink, encodeLink } from "../../web/scene/link.ts";
import type { Scene } from "../../web/scene/types.ts";
import type { Playground } from "../../web/ui/playground.ts";
import { detour } from "./hosts.ts";
import { type App, expect, gridScene, test } from "./playground.ts";

const edited: Scene = { ...detour, graph: undefined, grid: { rows: ["...#...", ".#.#...", "......."] } };
const addressed = (page: Page): Promise<Scene | null> =>
  decodeLink(page.url()).then(
    ({ scene }) => scene,
    () => null,
  );
const shows = (app: App, scene: Scene): Promise<void> => expect.poll(() => app.scene()).toEqual(scene);

test("follows edits, Back, Forward and a pasted link", async ({ app, page }) => {
  const first = await app.scene();
  await page.goto(await encodeLink(detour, page.url(), { step: 3 }));
  await shows(app, detour);
  await expect.poll(() => app.position()).toBe(3);
  await expect(page).toHaveTitle("Détour → ∞ · Wayfront");
  await app.drag([1, 1]);
  await expect.poll(() => addressed(page)).toEqual(edited);

  await app.press("Examples", "Romania");
  const romania = await app.scene();
  await expect.poll(() => addressed(page)).toEqual(romania);
  for (const [move, scene] of [
    ["goBack", edited],
    ["goBack", first],
    ["goForward", edited],
    ["goForward", romania],
  ] as const) {
    await page[move]();
    await shows(app, scene);
  }
  await app.reload();
  await shows(app, romania);
  await page.goBack();
  await shows(app, edited);
});

test("an edit that the address has not caught up with survives a link, and a reload", async ({
  app,
  page,
}) => {
  await app.load(detour);
  await expect.poll(() => addressed(page)).toEqual(detour);
  // With its timers held, the address stays behind.
  await page.evaluate(() => void Object.assign(window, { setTimeout: () => 0 }));
  await app.drag([1, 1]);
  await page.goto(await encodeLink(gridScene(["...."]), page.url()));
  await shows(app, gridScene(["...."]));
  await page.goBack();
  await shows(app, edited);
  expect(await addressed(page)).toEqual(detour);
  await app.press("Your maps");
  await expect(app.button(/^Détour/)).toBeVisible();
  await app.reload();
  await shows(app, edited);
  await expect.poll(() => addressed(page)).toEqual(edited);
});

test("a link in a new tab leaves the work of another, which a bare address brings back", async ({
  app,
  page,
  context,
}) => {
  const bare = page.url();
  await app.load(detour);
  await app.drag([1, 1]);
  const other = await context.newPage();
  await other.goto(await encodeLink(gridScene(["...."]), bare));
  await other.getByRole("button", { name: "Your maps" }).click();
  await expect(other.getByRole("button", { name: /^Détour/ })).toBeVisible();
  await app.visit(bare);
  await shows(app, edited);
  await expect.poll(() => addressed(page)).toEqual(edited);
});

test("a bad link says so, and never opens another map", async ({ app, page }) => {
  const link = await encodeLink(detour, page.url());
  const bad = [
    [link.slice(0, -15), "cut short"],
    [link.replace(/#w1\.../, "#w1.xx"), "damaged"],
    [link.replace("#w1", "#w2"), "newer"],
  ];
  const first = await app.scene();
  for (const [address, word] of bad) {
    await page.goto(address);
    await expect(app.notice).toContainText(word);
    expect(await app.scene()).toEqual(first);
    await page.reload();
    await expect(page.getByRole("alert")).toContainText(word);
    await expect(app.map).toHaveCount(0);
    expect(page.url()).toBe(address);
    await page.goto(await encodeLink(first, page.url()));
    await expect(app.map).toBeVisible();
  }
});

test("a map too large for the address leaves no stale link there, and Back and Forward find it", async ({
  app,
  page,
}) => {
  await app.load(detour);
  await expect.poll(() => addressed(page)).toEqual(detour);
  await app.load(gridScene(Array(1100).fill(".".repeat(1100)), { title: "Plain" }));
  await expect.poll(() => new URL(page.url()).hash).toBe("");
  await page.goBack();
  await shows(app, detour);
  await page.goForward();
  await expect(page).toHaveTitle("Plain · Wayfront");

  await app.load(detour);
  await app.reload();
  await page.goBack();
  await expect(page).toHaveTitle("Plain · Wayfront");
});

test("Back, Forward and reload keep each map's step and layers, and undo stays within the map", async ({
  app,
  page,
}) => {
  const seek = (step: number) => app.element.evaluate((element: Playground, to) => element.seek(to), step);
  const looks = async (title: string | undefined, step: number, hasArrows: boolean) => {
    await expect.poll(async () => [(await app.scene()).title, await app.position()]).toEqual([title, step]);
    await app.press("Show");
    await expect(app.field("Parent arrows")).toBeChecked({ checked: hasArrows });
    await page.keyboard.press("Escape");
  };
  await app.load(detour);
  await app.drag([1, 1]);
  await seek(4);
  await app.press("Show");
  await app.field("Parent arrows").check();
  await page.keyboard.press("Escape");
  await app.press("Examples", "Romania");
  await seek(2);

  await page.goBack();
  await looks(detour.title, 4, true);
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  expect(await app.scene()).toEqual(detour);
  await page.goForward();
  await looks("Romania", 2, false);
  await seek(3);
  await app.reload();
  await looks("Romania", 3, false);
  await page.goBack();
  await looks(detour.title, 4, true);
  await page.keyboard.press("Control+z");
  expect(await app.scene()).toEqual(detour);
});
