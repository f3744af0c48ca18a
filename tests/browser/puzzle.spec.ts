import { expect, test } from "./playground.ts";

const scene = { version: 1, puzzle: { width: 3, height: 3 }, start: [1, 2, 3, 4, 5, 6, 0, 7, 8] } as const;

test("a puzzle is slid by pointer and keys, and its solution plays at the end", async ({ app, page }) => {
  await app.load(scene);
  await app.press("Slide");
  await app.element.locator("wayfront-toolbar .board").getByRole("button", { name: "4" }).click();
  await page.keyboard.press("ArrowLeft");
  await expect(app.element.getByRole("group", { name: "123/5_6/478" })).toBeVisible();
  await page.keyboard.press("Escape");
  await page.reload();
  await app.press("Go to the end");
  const card = app.element.locator("wayfront-board-card");
  await expect(card).toContainText("4 of 4");
  await expect(card.getByRole("group", { name: "123/456/78_" })).toBeVisible();
});

test("a typed board with no solution says why, and a board shows its h", async ({ app, page }) => {
  await app.load(scene);
  await app.press("Type");
  const start = app.element.locator("wayfront-toolbar").getByLabel("Start");
  await start.fill("1 2 3, 4 5 6, 0 8 8");
  await page.keyboard.press("Enter");
  await expect(app.element.getByRole("alert")).toContainText("8");
  await expect(start).toHaveValue("1 2 3, 4 5 6, 0 8 8");
  await expect(start).toHaveAttribute("aria-invalid", "true");
  await start.fill("1 2 3, 4 5 6, 0 8 7");
  await page.keyboard.press("Enter");
  await expect(start).toHaveAttribute("aria-invalid", "false");
  await page.keyboard.press("Escape");
  await expect(app.element.locator("wayfront-guarantee")).toContainText(
    "1 pair of tiles is in the opposite order",
  );
  await app.press("Swap 8 and 7");
  await expect(app.element.locator("wayfront-guarantee")).toContainText("Finds a cheapest path");
  await app.element.locator("wayfront-tree canvas").press("PageDown");
  await expect(app.element.locator("wayfront-board-card")).toContainText("h = 2");
});

test("practice picks boards in the tree by keyboard", async ({ app, page }) => {
  await app.load(scene);
  await app.tab("Your turn");
  await app.press("Start practising");
  const tree = app.element.locator("wayfront-tree canvas");
  await tree.press("PageDown");
  await page.keyboard.press("Enter");
  // The first move tried is north, which leads away from the goal.
  await page.keyboard.press("PageDown");
  await page.keyboard.press("Enter");
  await expect(app.element.locator("wayfront-practice")).toContainText("1 of 1 right");
  await page.keyboard.press("PageDown");
  await page.keyboard.press("Enter");
  await expect(app.element.locator("wayfront-practice")).toContainText("1 of 2 right");
});
