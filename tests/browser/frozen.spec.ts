// A browser that last ran an earlier release.
import { samples } from "../frozen/samples.ts";
import { expect, test } from "./playground.ts";

const [saved] = samples("browser");

test.beforeEach(async ({ app, page }) => {
  // The icon has the page's origin and runs none of its code.
  await page.goto("icon.svg");
  await page.evaluate(async ({ localStorage: texts, database }) => {
    const done = (target, type) => new Promise((resolve) => target.addEventListener(type, resolve));
    localStorage.clear();
    sessionStorage.clear();
    for (const [key, text] of Object.entries(texts)) localStorage.setItem(key, text);
    await done(indexedDB.deleteDatabase("wayfront"), "success");
    const request = indexedDB.open("wayfront");
    request.addEventListener("upgradeneeded", () => {
      const store = request.result.createObjectStore("work");
      for (const [key, value] of Object.entries(database)) store.put(value, key);
    });
    await done(request, "success");
    request.result.close();
  }, saved);
  await app.visit();
});

test("the last map and the preferences are back", async ({ app }) => {
  expect(await app.scene()).toEqual(saved.maps.at(-1));
  await expect(app.element.locator(".frame")).toHaveCSS("color-scheme", "dark");
  await app.settings();
  await expect(app.field("Label cells as").locator("option:checked")).toHaveText("(row, column)");
});

test("every saved map opens whole", async ({ app }) => {
  for (const scene of saved.maps) {
    await app.openSavedMap(scene.title ?? "Grid of 5 × 4");
    await expect.poll(() => app.scene()).toEqual(scene);
  }
});

test("a finished assignment still has its code", async ({ app, page }) => {
  await page.goto("about:blank");
  await app.visit(`index.html${saved.assignment.fragment}`);
  await expect(app.field("Your answer code")).toHaveValue(saved.assignment.code);
});
