// The demo of the grid for games, opened from disk.
import { pathToFileURL } from "node:url";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "@playwright/test";

test("the units move, and a wall across the map cuts some off", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto(pathToFileURL("dist/flow.html").href);
  const status = page.getByRole("status");
  await expect(status).toContainText("Mud costs 4");
  const canvas = page.locator("canvas");
  const picture = () => canvas.evaluate((element) => element.toDataURL());
  const first = await picture();
  await expect.poll(picture).not.toBe(first);
  await page.getByRole("button", { name: "Pause" }).click();

  const { x, y, width, height } = await canvas.boundingBox();
  await page.mouse.move(x + width / 3, y + 1);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height + 10);
  await page.mouse.up();
  await expect(status).toContainText("Grey units have no way");

  await page.getByRole("button", { name: "Clear" }).click();
  await expect(status).toContainText("Mud costs 4");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});
