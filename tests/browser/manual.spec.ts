// The manual's web pages, from disk.
import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "./playground.ts";

test("the lesson, the manual and the playground lead to one another", async ({ page }) => {
  await page.goto("course.html");
  await page.getByRole("link", { name: "Manual", exact: true }).click();
  await expect(page.getByRole("main").getByRole("img")).not.toHaveJSProperty("naturalWidth", 0);
  await page.getByRole("navigation").getByRole("link", { name: "For teachers" }).click();
  await page.getByRole("link", { name: "Match your book" }).click();
  await expect(page.getByRole("heading", { name: "Match a textbook" })).toBeInViewport();
  await page.getByRole("link", { name: "Playground", exact: true }).click();
  await expect(page.getByRole("button", { name: "Play", exact: true })).toBeVisible();
});

for (const [colorScheme, width] of [
  ["light", 1366],
  ["dark", 360],
] as const) {
  test(`fits ${width} pixels, and axe finds nothing, in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 740 });
    for (const name of ["teachers", "api"]) {
      await page.goto(`docs/${name}.html`);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    }
  });
}
