// The maps that the full page keeps.
import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import type { Playground } from "../../web/ui/playground.ts";
import { App, expect, gridScene, test } from "./playground.ts";

const field = (side: number, title?: string) => gridScene(Array(side).fill(".".repeat(side)), { title });
const rowsOf = async (app: App) => (await app.scene()).grid?.rows;
const wallsOf = (app: App) =>
  app.element.evaluate(({ scene }: Playground) => (scene?.grid?.rows.join("").split("#").length ?? 0) - 1);

async function listed(app: App): Promise<string[]> {
  await app.press("Your maps");
  await expect(app.dialog).toBeVisible();
  const names = await app.dialog.locator("li b").allTextContents();
  await app.press("Close");
  return names;
}

/** Writes as the first release does, which drops what is not on its own list. */
function writeAsRelease(page: Page, maps: Record<string, [savedAt: number, scene: object]>): Promise<void> {
  return page.evaluate(async (saved) => {
    const request = indexedDB.open("wayfront");
    await new Promise((opened) => request.addEventListener("success", opened));
    const store = request.result.transaction("work", "readwrite").objectStore("work");
    const list = Object.entries(saved).map(([id, [savedAt]]) => ({ id, label: "", savedAt, changed: false }));
    store.put(list, "list-1");
    for (const [id, [, scene]] of Object.entries(saved)) store.put(scene, id);
    await new Promise((written) => store.transaction.addEventListener("complete", written));
  }, maps);
}

async function dropSaves(page: Page): Promise<void> {
  await page.evaluate(() => {
    // Each is taken back, and the page never hears.
    IDBTransaction.prototype.commit = function () {
      this.addEventListener("abort", (event) => event.stopImmediatePropagation());
      this.addEventListener("error", (event) => event.stopImmediatePropagation());
      this.abort();
    };
    Object.assign(window, { setTimeout: () => 0 });
  });
}

test("a map is one entry through reloads, undo and reopening, and none is dropped", async ({ app, page }) => {
  const names = Array.from({ length: 22 }, (_, index) => `Map ${index}`);
  for (const name of names) await app.load(field(6, name));
  for (const x of [1, 2, 3]) {
    await app.drag([x, 1]);
    await app.reload();
  }
  await app.press("Examples", "Romania", "Undo");
  await app.drag([1, 3]);
  await app.openSavedMap("Map 0");
  await expect(page).toHaveTitle(/^Map 0/);
  await app.openSavedMap("Map 21");
  await expect(page).toHaveTitle(/^Map 21/);
  await app.drag([3, 3]);
  await app.reload();
  expect(await wallsOf(app)).toBe(5);
  expect((await listed(app)).sort()).toEqual(names.sort());
});

test("a reload that loses the history entry's state still has the map, and the last stroke", async ({
  app,
  page,
}) => {
  await app.load(field(6, "Mine"));
  await expect(page).toHaveURL(/#w1/);
  const stale = page.url();
  await app.drag([1, 1]);
  await expect(page).not.toHaveURL(stale);
  await page.evaluate((address) => history.replaceState(null, "", address), stale);
  await app.reload();
  await app.drag([3, 3]);
  expect([await wallsOf(app), await listed(app)]).toEqual([2, ["Mine"]]);
});

test("saves that the browser drops as the page closes are made again", async ({ app, page }) => {
  await app.load(field(6, "Mine"));
  await listed(app);
  await dropSaves(page);
  await app.drag([1, 1]);
  await app.drag([3, 3]);
  await app.reload();
  expect([await wallsOf(app), await listed(app)]).toEqual([2, ["Mine"]]);
});

test("what was generated, typed or opened is kept unedited, once, and examples are not", async ({
  app,
  page,
}) => {
  await app.press("New", "Create", "New");
  await app.dialog.getByLabel("Kind").selectOption("From typed or pasted text");
  await app.dialog.getByRole("textbox").fill("S..G");
  await app.dialog.getByRole("button", { name: "Open" }).click();
  for (const _ of [1, 2]) {
    await app.open(["hall.txt", "S.#\n..G"]);
    await expect.poll(() => rowsOf(app)).toEqual(["..#", "..."]);
    await app.press("Examples", "Romania");
  }
  await page.goto("about:blank");
  await app.visit();
  expect(await listed(app)).toEqual(["hall.txt", "Grid of 4 × 1", "Grid of 41 × 25"]);
});

test("maps are drawn, renamed, deleted with undo, downloaded and brought back", async ({ app, page }) => {
  await app.open(["roads.csv", "S,A,1\nA,G,2"]);
  await expect(app.notice).toContainText("3 nodes");
  await app.load(gridScene([".#.", "..."], { title: "Open one" }));
  await app.press("Your maps");
  const colours = (canvas: HTMLCanvasElement) =>
    new Set(
      new Uint32Array(
        canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data.buffer ?? [],
      ),
    ).size;
  for (const index of [0, 1])
    await expect.poll(() => app.dialog.locator("canvas").nth(index).evaluate(colours)).toBeGreaterThan(3);
  for (const [from, to] of [
    ["roads.csv", "<b>Roads"],
    ["Open one", "Hall"],
  ]) {
    await app.press(`Rename ${from}`);
    await app.type("Name", to);
    await expect(app.button(new RegExp(`^${to}`))).toBeFocused();
  }
  await expect(page).toHaveTitle(/^Hall/);
  await app.press("Delete Hall");
  await app.dialog.getByRole("button", { name: "Undo" }).click();
  await expect(app.button("Delete Hall")).toBeVisible();
  const downloading = page.waitForEvent("download");
  await app.press("Download all");
  const file = await readFile(await (await downloading).path(), "utf8");
  await app.press("Delete <b>Roads");
  await expect(app.dialog).toContainText("Deleted");
  await app.reload();
  expect(await listed(app)).toEqual(["Hall"]);

  await app.open(["cut.json", file.slice(0, -20)]);
  await expect(app.notice).toContainText("damaged");
  await app.open(["bad.json", file.replace('"rows"', '"rose"')]);
  await expect(app.notice).toContainText("map 1 of bad.json");
  await app.open(["maps.json", file]);
  await expect(app.notice).toHaveText("Added 1 map to Your maps. 1 map was there already.");
  await app.press(/^<b>Roads roads.csv/);
  await expect(page).toHaveTitle(/^<b>Roads/);
  expect(await app.finish()).toMatchObject({ cost: 3 });
});

test("two tabs that change one map each keep their own", async ({ app, context }) => {
  await app.load(gridScene(["....", "...."], { title: "Mine" }));
  expect(await listed(app)).toEqual(["Mine"]);
  const other = new App(await context.newPage());
  await other.visit();
  await other.drag([2, 0]);
  expect(await listed(other)).toEqual(["Mine"]);
  await app.drag([1, 1]);
  await expect(app.notice).toContainText("Both are kept");
  for (const each of [app, other]) await each.reload();
  expect([await rowsOf(app), await rowsOf(other)]).toEqual([
    ["....", ".#.."],
    ["..#.", "...."],
  ]);
  expect(await listed(app)).toEqual(["Mine", "Mine"]);
});

test("a save left by a closed tab joins an open list, as a map of its own", async ({ app, context }) => {
  await app.load(gridScene(["....", "...."], { title: "Mine" }));
  await listed(app);
  const other = new App(await context.newPage());
  await other.visit();
  await dropSaves(other.page);
  await other.drag([2, 0]);
  await app.drag([1, 1]);
  await app.press("Your maps");
  await expect(app.dialog.locator("li")).toHaveCount(1);
  await other.page.close();
  await expect(app.dialog.locator("li .name")).toHaveText(["Mine (1)", "Mine (2)"]);
  await app.press(/^Mine \(2\)/);
  await expect.poll(() => rowsOf(app)).toEqual(["..#.", "...."]);
  await app.reload();
  expect(await rowsOf(app)).toEqual(["..#.", "...."]);
});

for (const reloadsFirst of [false, true]) {
  test(`editing a map's own link${reloadsFirst ? " after a reload" : ""} leaves the original`, async ({
    app,
    page,
    context,
  }) => {
    await app.load(field(6, "Mine"));
    await expect(page).toHaveURL(/#w1/);
    await app.press("Your maps");
    const other = new App(await context.newPage());
    await other.visit(page.url());
    expect(await listed(other)).toEqual(["Mine"]);
    if (reloadsFirst) await other.reload();
    for (const x of [1, 2]) {
      await other.drag([x, 1]);
      await other.reload();
    }
    expect([await wallsOf(other), await listed(other)]).toEqual([2, ["Mine", "Mine"]]);
    await expect(app.dialog.locator("li .name")).toHaveText(["Mine (2)", "Mine (1)"]);
    await app.reload();
    expect(await wallsOf(app)).toBe(0);
  });
}

for (const side of [512, 1100]) {
  test(`a stroke on ${side}² survives a reload at once, whatever another tab shows`, async ({
    app,
    context,
  }) => {
    await app.load(field(side, "Large"));
    const other = new App(await context.newPage());
    await other.visit();
    await other.load(field(4, "Small"));
    expect(await listed(other)).toEqual(["Small", "Large"]);
    await app.drag([100, 100], [200, 200]);
    const walls = await wallsOf(app);
    await app.reload();
    expect(walls).toBeGreaterThan(0);
    expect(await wallsOf(app)).toBe(walls);
  });
}

test("an open .scen stays with its map", async ({ app, page }) => {
  await app.open(
    ["a.map", "type octile\nheight 1\nwidth 4\nmap\n...."],
    ["a.map.scen", "version 1\n0\ta.map\t4\t1\t0\t0\t1\t0\t1\n0\ta.map\t4\t1\t0\t0\t3\t0\t3\n"],
  );
  const bar = app.element.locator("wayfront-scenario-bar");
  await expect(bar).toContainText("Published: 3");
  await app.reload();
  await expect(bar).toContainText("Published: 3");
  await app.press("Examples", "Romania");
  await expect(bar).toHaveCount(0);
  await page.goBack();
  await expect(bar).toContainText("of 2");
});

test("a tab of the first release adds to the maps, and takes none away", async ({ app, page }) => {
  await app.load(field(3, "New"));
  await writeAsRelease(page, { "scene-a": [1, field(4, "Typed")], "scene-b": [2, field(4, "Unwanted")] });
  await app.press("Your maps", "Delete Unwanted");
  await expect(app.dialog).toContainText("Deleted");
  await app.reload();
  expect(await listed(app)).toEqual(["New", "Typed"]);
  await writeAsRelease(page, { "scene-a": [3, field(5, "Edited")] });
  expect(await listed(app)).toEqual(["New", "Edited"]);
  await writeAsRelease(page, {});
  expect(await listed(app)).toEqual(["New", "Edited"]);
});
