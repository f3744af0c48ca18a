import { lecture } from "../api/explain/lecture.ts";
import { expect, gridScene, test } from "./playground.ts";

test("the tree follows the timeline, and keeps the map's place through a reload", async ({ app, page }) => {
  await app.load(lecture());
  await app.tab("Answers", "Tree");
  await expect(app.element.locator("wayfront-tree .caption")).toHaveText("1 node");
  await app.element.getByLabel("Show it in the map’s place").check();
  const caption = app.element.locator("wayfront-stage wayfront-tree .caption");
  await app.press("Step forward");
  await expect(caption).toHaveText("3 nodes");
  await page.reload();
  await expect(caption).toHaveText("3 nodes");
  await app.press("Show the map");
  await expect(app.element.locator("wayfront-map")).toBeVisible();
});

test("a fold opens by keyboard", async ({ app }) => {
  const rows = Array(12).fill(".".repeat(12));
  await app.load(gridScene(rows, { start: [0, 0], goal: [11, 11], searches: [{ algorithm: "bfs" }] }));
  await app.tab("Answers", "Tree");
  await app.press("Fill in to the end");
  const caption = app.element.locator("wayfront-tree .caption");
  await expect(caption).toHaveText(/^\d+ of 144 nodes$/);
  const shown = async () => Number.parseInt(await caption.innerText(), 10);
  const before = await shown();
  await app.element.locator("wayfront-tree canvas").press("Enter");
  await expect.poll(shown).toBeGreaterThan(before);
});
