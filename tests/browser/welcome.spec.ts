// What a newcomer meets: the first line, the tabs and Learn. Also the mode for a projector.
import { pathToFileURL } from "node:url";
import { expectNoViolation } from "./axe.ts";
import { expect, gridScene, test } from "./playground.ts";

test("the first line is true of the present map", async ({ app }) => {
  const intro = app.element.locator(".intro");
  await expect(intro).toContainText("for a way from S to G. Drag them, draw walls, or press Play.");
  await app.press("Examples", /^Romania/);
  await expect(intro).toContainText("from Arad to Bucharest. Change the map, or press Play.");
  await app.load(gridScene(["..."], { goal: undefined, searches: [{ algorithm: "bfs" }] }));
  await expect(intro).toContainText("searches a map from S. Press Play.");
  await app.press("A*");
  await expect(intro).not.toContainText("Play");
});

test("a small laptop window still has room for two maps", async ({ app, page }) => {
  await page.setViewportSize({ width: 900, height: 600 });
  await app.tab("Answers");
  await app.press("Compare", "Step forward");
  for (const map of [app.map.nth(0), app.map.nth(1)])
    await expect.poll(async () => (await map.boundingBox()).height).toBeGreaterThan(90);
  await expect(app.button("Play")).toBeInViewport({ ratio: 1 });
});

test("five tabs hold every view, and each goes back to the one that it showed", async ({ app }) => {
  const tabs = app.element.getByRole("tab");
  await expect(tabs).toHaveText(["Steps", "Answers", "Heuristic", "Your turn", "Settings"]);
  await app.tab("Answers", "Storage");
  await app.tab("Steps");
  await app.tab("Answers");
  await expect(app.element.locator("wayfront-storage")).toBeVisible();
  await app.element.evaluate((own) => own.setAttribute("panels", "table practice"));
  await expect(tabs).toHaveText(["Answers", "Your turn"]);
  await expect(app.element.locator("wayfront-step-table")).toBeVisible();
  await expect(app.button("Storage")).toHaveCount(0);
});

test("an embed shows no panel that is newer than it, and no link out", async ({ app, page }) => {
  await page.evaluate(() => {
    document.body.innerHTML = '<wayfront-playground panels="all" tab="practice"></wayfront-playground>';
  });
  await app.load(gridScene(["..."]));
  await expect(app.element.locator("wayfront-practice")).toBeVisible();
  await expect(app.element.locator(".intro, .views, #learn")).toHaveCount(0);
  await app.element.evaluate((own) => own.setAttribute("panels", "controls"));
  await expect(app.element.locator("wayfront-guarantee")).toHaveCount(0);
  await app.button("Play").press("?");
  await expect(app.dialog).toBeVisible();
  await expect(app.dialog.getByRole("link")).toHaveCount(0);
});

test("Learn and the help lead to pages that exist", async ({ app, page, context }) => {
  const addresses = (within: string): Promise<string[]> =>
    app.element.locator(`${within} a`).evaluateAll((links) => links.map((link) => link.href));
  await app.press("Learn");
  const learn = await addresses("#learn");
  expect(learn).toHaveLength(5);
  expect(await addresses(".intro")).toEqual([learn[0]]);
  const opened = context.waitForEvent("page");
  await app.element.getByRole("link", { name: /^Glossary/ }).click();
  await expect((await opened).locator("h1")).toHaveText("Glossary");
  await app.press("Help and shortcuts");
  expect(await addresses("dialog")).toEqual(learn);
  for (const address of learn) {
    await page.goto(address);
    await expect(page.locator("h1").first()).toBeVisible();
  }
});

test("an offline page links to nothing that it lacks", async ({ app, page }, info) => {
  const download = page.waitForEvent("download");
  await app.press("Export", /^Offline/);
  const file = info.outputPath("offline.html");
  await (await download).saveAs(file);
  await app.visit(pathToFileURL(file).href);
  await app.press("Help and shortcuts");
  await expect(app.dialog).toBeVisible();
  await expect(app.element.locator("a, #learn")).toHaveCount(0);
});

test("presenting shows the map and the sentence alone, and obeys a slide remote", async ({ app, page }) => {
  const typeSize = (): Promise<number> =>
    app.narration.evaluate((own) => Number.parseFloat(getComputedStyle(own).fontSize));
  const isFullScreen = (): Promise<boolean> => page.evaluate(() => document.fullscreenElement !== null);
  await app.press("Examples", /^Romania/);
  const usual = await typeSize();
  await app.press("Present");
  await expect.poll(isFullScreen).toBe(true);
  await expect(app.element.locator("wayfront-toolbar, wayfront-side, wayfront-legend, .intro")).toHaveCount(
    0,
  );
  expect(await typeSize()).toBeGreaterThan(1.7 * usual);
  // A graph has its own use for each of these keys.
  await app.map.locator("canvas").focus();
  for (const key of ["PageDown", "ArrowRight", "ArrowDown", "PageDown", "PageUp"])
    await page.keyboard.press(key);
  expect(await app.position()).toBe(3);
  await expectNoViolation(app);
  await page.keyboard.press("Escape");
  await expect(app.button("Present")).toBeFocused();
  await expect.poll(isFullScreen).toBe(false);

  await app.press("Present");
  await expect.poll(isFullScreen).toBe(true);
  await page.evaluate(() => document.exitFullscreen());
  await expect(app.button("Play")).toBeVisible();
  expect(await app.position()).toBe(3);
});
