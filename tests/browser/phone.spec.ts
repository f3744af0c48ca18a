// The full page on a phone.
import type { Locator } from "@playwright/test";
import { expectNoViolation } from "./axe.ts";
import { swipe } from "./map.ts";
import { type App, expect, gridScene, test } from "./playground.ts";

/** Wholly in the window, with nothing over its middle or its ends. */
async function expectInSight(part: Locator): Promise<void> {
  await expect(part).toBeInViewport({ ratio: 0.99 });
  const isUncovered = (own: Element): boolean => {
    const { x, y, width, height } = own.getBoundingClientRect();
    const root = own.getRootNode() as ShadowRoot;
    return [3, height / 2, height - 3].every((down) =>
      own.contains(root.elementFromPoint(x + width / 2, y + down)),
    );
  };
  await expect.poll(() => part.evaluate(isUncovered), `${part}`).toBe(true);
}

/** The controls on show that are under 44 px. A word in a sentence is as wide as it is. */
function smallControls(app: App): Promise<string[]> {
  return app.element
    .locator("button:not(.term), select, summary, .check, a, input:not([type=checkbox], [type=radio])")
    .filter({ visible: true })
    .evaluateAll((controls) =>
      controls.flatMap((control) => {
        const { width, height } = control.getBoundingClientRect();
        const isSmall = height < 43.9 || (width < 43.9 && !control.matches(".link"));
        return isSmall ? `${control.ariaLabel ?? control.textContent.trim()}: ${width} × ${height}` : [];
      }),
    );
}

for (const [viewport, colorScheme] of [
  [{ width: 390, height: 844 }, "light"],
  [{ width: 360, height: 640 }, "dark"],
] as const) {
  test.describe(`at ${viewport.width} × ${viewport.height}`, () => {
    test.use({ hasTouch: true, isMobile: true, viewport, colorScheme });

    test("the map has 45% of the height, with the sentence and Play in sight", async ({ app }) => {
      const expectAll = async (): Promise<void> => {
        for (const part of [app.map, app.narration, app.button("Play")]) await expectInSight(part);
        expect((await app.map.boundingBox()).height).toBeGreaterThanOrEqual(0.45 * viewport.height);
      };
      await expectAll();
      await expectInSight(app.button("Wall"));
      await app.element.getByRole("slider").fill("9");
      await expectAll();
      await app.press("More controls", "Go to the end");
      await expectAll();
      await expectInSight(app.outcome);
      await app.press("Examples", /^Romania/, "Step forward", "Step forward");
      await expectAll();
    });

    test("each tab slides up under the map, with controls of 44 px", async ({ app }) => {
      await app.press("Step forward");
      await expect(app.element.getByRole("tabpanel")).toHaveCount(0);
      expect(await smallControls(app)).toEqual([]);
      await expectNoViolation(app, "the sheet down");
      for (const name of ["Steps", "Answers", "Heuristic", "Your turn", "Settings"]) {
        await (name === "Settings" ? app.settings() : app.tab(name));
        await expect(app.element.getByRole("tabpanel", { name })).toBeInViewport();
        for (const part of [app.map, app.button("Play")]) await expectInSight(part);
        expect.soft(await smallControls(app), name).toEqual([]);
      }
      await expectNoViolation(app, "the sheet up");
      // Taps, since a click would leave a pointer on whatever term lies under the menu.
      for (const name of [/^Algorithm/, /^Greedy/]) await app.button(name).tap();
      await expectInSight(app.element.locator("wayfront-guarantee"));
      await app.button("Use A*").tap();
      await expect(app.button("Algorithm: A*")).toBeVisible();
    });

    test("Check my work shows the wrong step, with controls of 44 px", async ({ app }) => {
      await app.press("Examples", /^Find the bug/);
      await expect(app.narration).toContainText("At step 3 you took");
      for (const part of [app.map, app.button("Play")]) await expectInSight(part);
      await app.element.locator("wayfront-suspects summary").first().click();
      expect(await smallControls(app)).toEqual([]);
      await expectNoViolation(app, "a wrong run");
    });

    test("a long notice shows its way on, and leaves the map clear", async ({ app }) => {
      const buffer = Buffer.from("From,To,Km\nAsh,Bay,1.420\nBay,Cove,930\nAsh,Cove,570\n");
      await app.element
        .locator("input[type=file]")
        .first()
        .setInputFiles({ name: "km.csv", mimeType: "text/csv", buffer });
      await expect(app.notice).toContainText("may be 1420");
      await expect(app.button("Change how it is read")).toBeInViewport({ ratio: 0.5 });
      await expectInSight(app.map);
    });

    test("a notice leaves the map and its zoom buttons clear", async ({ app }) => {
      await app.element.getByRole("slider").fill("9");
      for (const tab of [null, "Steps"]) {
        if (tab) await app.tab(tab);
        await app.press("More controls", "To the next reopening");
        await expectInSight(app.notice);
        await expectInSight(app.map);
        const [map, notice] = [await app.map.boundingBox(), await app.notice.boundingBox()];
        expect(notice.y).toBeGreaterThanOrEqual(map.y + map.height);
      }
    });
  });
}

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("the sheet follows a swipe, its button, and a view that an example asks for", async ({
    app,
    page,
  }) => {
    const panel = app.element.getByRole("tabpanel");
    await swipe(page, [
      { x: 180, y: 620 },
      { x: 180, y: 500 },
    ]);
    await expect(panel).toBeInViewport();
    await app.press("Lower the panel");
    await expect(panel).toHaveCount(0);
    await app.element.evaluate((own) => own.setAttribute("tab", "storage"));
    await expect(app.button("Storage")).toHaveAttribute("aria-pressed", "true");
  });

  test("two compared maps are in sight together, tall or wide", async ({ app }) => {
    for (const way of [
      ["Menu", "Compare"],
      ["Examples", /^A\* against Dijkstra/],
    ]) {
      await app.press(...way, "Step forward");
      for (const part of [app.map.nth(0), app.map.nth(1), app.narration]) await expectInSight(part);
    }
    // Stacked maps leave room for the table only on a taller phone.
    const table = app.element.getByRole("table", { name: "Comparison" });
    await app.page.setViewportSize({ width: 390, height: 844 });
    await expectInSight(table);
    await app.page.setViewportSize({ width: 360, height: 640 });
    await app.load(gridScene(["..", ".."], { searches: [{ algorithm: "bfs" }, { algorithm: "astar" }] }));
    await expectInSight(table);
  });

  test("the menu leads to all that the wide header has", async ({ app, page }) => {
    await app.load(gridScene(["..."]));
    await app.press("Menu");
    expect(await smallControls(app)).toEqual([]);
    await expectNoViolation(app, "the menu");
    const download = page.waitForEvent("download");
    await app.press("Export", /^SVG/);
    expect((await download).suggestedFilename()).toMatch(/\.svg$/);
    await expect(app.button("Open")).toBeHidden();
    for (const name of ["Your maps", "New", "Share", "Help and shortcuts"]) {
      await app.press("Menu", name);
      await expect(app.dialog).toBeVisible();
      await app.press("Close");
    }
    await app.press("Menu", "Learn");
    await expectInSight(app.element.getByRole("link", { name: "Manual" }));
  });
});
