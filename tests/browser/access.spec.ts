import { expectNoViolation } from "./axe.ts";
import { type App, expect, gridScene, test } from "./playground.ts";

async function checkTabs(app: App, kind: string): Promise<void> {
  await app.press("Step forward", "Step forward");
  for (const tab of await app.element.getByRole("tab").all()) {
    await tab.click();
    if ((await tab.innerText()) === "Settings") await app.settings();
    await expectNoViolation(app, `${await tab.innerText()}, on a ${kind}`);
  }
}

test("axe finds nothing on any tab, for a grid in the light", async ({ app }) => {
  await checkTabs(app, "grid");
  await app.press("Compare", "Go to the end");
  await expectNoViolation(app, "a comparison");
});

test("axe finds nothing on any tab, for a graph in the dark", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await app.load("S A 2\nA G 3\nS G 7");
  await checkTabs(app, "graph");
});

test("axe finds nothing in any dialog or menu", async ({ app, page }) => {
  for (const name of [
    "Examples",
    "New",
    "Learn",
    "Export",
    "Share",
    "Help and shortcuts",
    "More",
    "More tools",
    "Show",
    "Jump",
  ]) {
    await app.press(name);
    await expectNoViolation(app, name);
    await page.keyboard.press("Escape");
  }
  const files: [string, string | Buffer, string][] = [
    ["letters.txt", "S.~.G", "text/plain"],
    ["plan.png", await app.map.screenshot(), "image/png"],
  ];
  for (const file of files) {
    await app.open(file);
    await expect(app.dialog).toBeVisible();
    await expectNoViolation(app, file[0]);
    await page.keyboard.press("Escape");
  }
});

test("a menu that closes gives the focus back to its button", async ({ app, page }) => {
  for (const [name, closing] of [
    ["Examples", "Escape"],
    ["Export", "Escape"],
    ["More tools", "Enter"],
    ["Examples", "Enter"],
  ]) {
    await app.button(name).focus();
    for (const key of ["Enter", "ArrowDown", closing]) await page.keyboard.press(key);
    await expect(app.button(name), `${name}, by ${closing}`).toBeFocused();
  }
});

test("a map is drawn and searched by keyboard alone", async ({ app, page }) => {
  const tabTo = async (target: ReturnType<App["button"]>): Promise<void> => {
    for (let tabs = 0; !(await target.evaluate((element) => element.matches(":focus"))); tabs++) {
      expect(tabs).toBeLessThan(80);
      await page.keyboard.press("Tab");
    }
  };
  await app.load(gridScene(["...", "..."]));
  await tabTo(app.button("More"));
  for (const key of ["Enter", ...Array(5).fill("ArrowDown"), "Enter"]) await page.keyboard.press(key);
  expect((await app.scene()).searches).toEqual([{ algorithm: "ida" }]);

  await tabTo(app.map.locator("canvas"));
  for (const key of ["2", "ArrowRight", "Enter", "Space"]) await page.keyboard.press(key);
  expect((await app.scene()).grid?.rows[0]).toBe(".5.");
  await expect(app.outcome).toContainText("Cost");

  await page.keyboard.press("?");
  await expect(app.dialog).toContainText("Play or pause");
  await page.keyboard.press("Escape");
  await expect(app.map.locator("canvas")).toBeFocused();

  await tabTo(app.element.getByRole("tab", { selected: true }));
  await page.keyboard.press("End");
  await expect(app.element.getByRole("tabpanel", { name: "Settings" })).toBeVisible();
});

test("a screen reader hears each step, and during play only the end", async ({ app }) => {
  const live = app.element.locator("wayfront-messages [aria-live]");
  await app.press("Step forward");
  await expect(live).toHaveText(`Step 1. ${await app.narration.innerText()}`);
  const heard = await live.evaluateHandle((region) => {
    const texts: string[] = [];
    const options = { characterData: true, childList: true, subtree: true };
    new MutationObserver(() => texts.push(region.textContent ?? "")).observe(region, options);
    return texts;
  });
  await app.field("Speed").selectOption("100 steps/s");
  await app.press("Play");
  await expect(live).toContainText("Cost 21, the cheapest");
  expect(await heard.jsonValue()).toHaveLength(1);
});

test("nothing sticks out of a 360 px phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const expectToFit = async (): Promise<void> => {
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    for (const name of ["Play", "More controls", "Redo", "Menu"]) {
      const box = await app.button(name).boundingBox();
      expect((box?.x ?? 360) + (box?.width ?? 1), name).toBeLessThanOrEqual(360);
    }
  };
  await expectToFit();
  await expect(app.button("Play")).toBeInViewport();
  await app.press("Menu", "Compare");
  await app.settings();
  await app.press("Lower the panel");
  await expectToFit();
  await app.load("S A 2\nA G 3");
  await expectToFit();
});

test("a phone shows the whole of each sentence", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.element.getByRole("slider", { name: "Step" }).fill("91");
  for (const algorithm of [/^Dijkstra/, /^A\*/]) {
    await app.press(/^Algorithm/, algorithm);
    await expect.poll(() => app.narration.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  }
});
