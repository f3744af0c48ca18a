// The Steps, Table and Storage tabs.
import { AxeBuilder } from "@axe-core/playwright";
import type { Locator } from "@playwright/test";
import type { Scene } from "../../web/scene/types.ts";
import { lecture } from "../api/explain/lecture.ts";
import { type App, expect, test } from "./playground.ts";

function showTab(app: App, name: string): Promise<void> {
  return name === "Steps" ? app.tab(name) : app.tab("Answers", name);
}

function frontierRows(app: App): Locator {
  return app.element.locator("wayfront-frontier tbody tr");
}

/** Each row as its words, with single spaces. */
async function expectRows(rows: Locator, expected: string[]): Promise<void> {
  const texts = async (): Promise<string[]> =>
    (await rows.allInnerTexts()).map((text) => text.trim().replace(/\s+/g, " "));
  await expect.poll(texts).toEqual(expected);
}

function field(size: number): Scene {
  const rows = Array.from({ length: size }, () => ".".repeat(size));
  const middle = Math.floor(size / 2);
  return {
    version: 1,
    grid: { rows },
    start: [middle, middle],
    goal: [0, 0],
    searches: [{ algorithm: "dijkstra" }],
  };
}

test.describe("Steps", () => {
  test("marks the line, and changes the frontier at the line that does so", async ({ app }) => {
    await app.load(lecture());
    const line = app.element.locator('wayfront-steps [aria-current="step"]');
    await expect(line).toHaveText("frontier ← {start}, g[start] ← 0");
    await app.press("Step forward", "Step forward");
    await expect(line).toHaveText("n ← node with lowest g");
    await expectRows(frontierRows(app), ["B next 3 A", "G 9 A"]);

    await app.press(...Array<string>(5).fill("Next line"));
    await expect(line).toHaveText("if g[n] + cost(n, m) < g[m]");
    await expect(app.narration).toHaveText("Through B, G costs 3 + 3 = 6, which beats its 9.");
    await expectRows(frontierRows(app), ["G next 9 A"]);
    await app.press("Next line", "Next line", "Next line");
    await expectRows(frontierRows(app), ["G next 6 B"]);
    await app.press("Previous line");
    await expectRows(frontierRows(app), ["G next 9 A"]);
  });

  test("shows stale entries, and the paths of a tree search", async ({ app }) => {
    await app.load(lecture({ duplicates: "push" }));
    await app.press("Step forward", "Step forward", "Step forward");
    await expectRows(frontierRows(app), ["B stale 5 S", "G next 6 B", "G stale 9 A"]);
    await app.load(lecture({ tree: true }));
    await app.press("Step forward", "Step forward");
    await expectRows(frontierRows(app), ["S → A → B next 3", "S → B 5", "S → A → G 9"]);
  });

  test("a row and its cell point at each other", async ({ app, page }) => {
    await app.load(field(9));
    const marked = (): Promise<unknown> => app.map.evaluate((map) => Reflect.get(map, "highlighted"));
    await frontierRows(app).first().hover();
    await expect.poll(marked).toBe(4 * 9 + 4);
    await page.mouse.move(0, 0);
    await expect.poll(marked).toBe(-1);
    await app.map.hover();
    await expectRows(app.element.locator("wayfront-frontier tr.pointed"), ["(4, 4) next 0 –"]);
  });

  test("one click mends the guarantee, and the path", async ({ app }) => {
    const grid = { rows: [".9.", "..."] };
    await app.load({ version: 1, grid, start: [0, 0], goal: [2, 0], searches: [{ algorithm: "bfs" }] });
    const guarantee = app.element.locator("wayfront-guarantee .guarantee");
    await expect(guarantee).toContainText("BFS counts moves and ignores terrain");
    await app.finish();
    await expect(app.outcome).toContainText("Cost 10, which is 150% above the cheapest (4)");
    await guarantee.getByRole("button").press("Enter");
    await expect(guarantee).toHaveText("Finds a cheapest path with these settings");
    await expect(guarantee).toBeFocused();
    await expect(app.outcome).toContainText("Cost 4, the cheapest");
  });

  test("checks a formula on a large map too", async ({ app }) => {
    await app.load({ ...field(300), searches: [{ heuristic: "2 * dx" }] });
    const guarantee = app.element.locator("wayfront-guarantee .guarantee");
    await expect(guarantee).toContainText("h = 2 * dx can overestimate on this map");
    await app.press("Use a safe heuristic");
    await expect(guarantee).toHaveText("Finds a cheapest path with these settings");
  });

  test("copies the program in either language", async ({ app, page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await app.load(lecture());
    await app.press("C++", "Copy");
    await expect(app.button("Copied")).toBeVisible();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toContain('NAMES = {"S", "A", "B", "G", "X"}');
    expect(copied).toBe(await app.element.getByRole("region", { name: "C++ program" }).textContent());
    await app.press("Python", "Copy");
    await expect(app.element.getByRole("region", { name: "Python program" })).toContainText("def search():");
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toContain('"S": {"A": 2, "B": 5}');
  });
});

test.describe("Terms", () => {
  const tip = (app: App): Locator => app.element.getByRole("tooltip");
  const termIn = (place: Locator, id: string): Locator => place.locator(`wayfront-term[term="${id}"]`);

  test("explain themselves on hover and on focus, until Escape", async ({ app, page }) => {
    await app.load(lecture({ algorithm: "astar" }));
    await app.press("Step forward");
    await termIn(app.narration, "frontier").hover();
    await expect(tip(app)).toContainText("wait for their turn");
    await tip(app).hover();
    await expect(tip(app)).toBeVisible();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await page.keyboard.press("Escape");
    await expect(tip(app)).toHaveCount(0);

    await app.narration.focus();
    await page.keyboard.press("Tab");
    await page.keyboard.press("Tab");
    await expect(tip(app)).toContainText("The total, g + h");
    await page.keyboard.press("ArrowRight");
    await expect.poll(() => app.position()).toBe(2);
    await expect(app.narration).toBeFocused();
    await expect(tip(app)).toHaveCount(0);

    await termIn(app.element.locator("wayfront-frontier"), "h").hover();
    await expect(tip(app)).toContainText("The cost to go");
    await app.tab("Heuristic");
    await termIn(app.element.locator("wayfront-heuristic"), "admissible").hover();
    await expect(tip(app)).toContainText("never guesses more");
  });

  test("are no tab stops during play", async ({ app }) => {
    await app.load(field(99));
    await app.press("Play");
    await expect(termIn(app.narration, "frontier")).toHaveAttribute("tabindex", "-1");
    await expect(app.button("Pause")).toBeFocused();
    await app.press("Pause");
    await expect(termIn(app.narration, "frontier")).toHaveAttribute("tabindex", "0");
  });

  test("a name is no term, and marks its node", async ({ app, page }) => {
    await app.load(JSON.stringify(lecture()).replaceAll('"B"', '"h"'));
    await app.press("Step forward");
    const marked = (): Promise<unknown> => app.map.evaluate((map) => Reflect.get(map, "highlighted"));
    await app.narration.getByText("h", { exact: true }).hover();
    await expect.poll(marked).toBe(2);
    await expect(termIn(app.narration, "h")).toHaveCount(0);
    await page.mouse.move(0, 0);
    await expect.poll(marked).toBe(-1);
    await app.narration.getByText("h", { exact: true }).hover();
    await expect.poll(marked).toBe(2);
    await page.keyboard.press("ArrowLeft");
    await expect.poll(marked).toBe(-1);
  });

  test.describe("on a phone", () => {
    test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

    test("a tap opens the tip, whole, and a tap on it or elsewhere closes it", async ({ app, page }) => {
      await app.press("Step forward");
      const term = termIn(app.narration, "frontier");
      await term.tap();
      await expect(tip(app)).toBeInViewport({ ratio: 1 });
      await tip(app).tap();
      await expect(tip(app)).toHaveCount(0);
      await term.tap();
      await expect(tip(app)).toBeVisible();
      await page.touchscreen.tap(2, 2);
      await expect(tip(app)).toHaveCount(0);
    });
  });
});

test.describe("Table", () => {
  const rowsOf = (app: App): Locator => app.element.locator("wayfront-step-table tbody tr");

  test("grows with the search, strikes out improved values and leads back to a step", async ({ app }) => {
    await app.load(lecture());
    await showTab(app, "Table");
    await expectRows(rowsOf(app), ["0 0 ∞ ∞ ∞ ∞"]);
    await app.press("Fill in to the end");
    await expectRows(rowsOf(app).nth(2), ["2 A 0 2 via S 5 via S 3 via A 9 via A ∞"]);
    await expect(rowsOf(app).locator("s")).toHaveText(["5 via S", "9 via A"]);
    await app.press("Go to step 1");
    await expect(rowsOf(app)).toHaveCount(2);
    expect(await app.position()).toBe(1);
  });

  test("shows all the cities that A* reaches in Romania, with whole names", async ({ app, page }) => {
    await page.setViewportSize({ width: 1366, height: 768 });
    await app.press("Examples", /^Romania/);
    await app.tab("Answers", "Table");
    await app.finish();
    await expect(rowsOf(app).getByRole("rowheader")).toHaveText(
      "Arad,Zerind,Sibiu,Timisoara,Oradea,Rimnicu Vilcea,Fagaras,Craiova,Pitesti,Bucharest".split(","),
    );
    await expectRows(rowsOf(app).last(), ["Bucharest ∞ ∞ ∞ ∞ 450 f 450 450 418 f 418 418 f 418 via Pitesti"]);
    const sheet = app.element.getByRole("region", { name: "Step table" });
    expect(
      await sheet.evaluate((box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]),
    ).toEqual([0, 0]);
    await expect(app.element.getByText("Not shown: 10 nodes")).toBeVisible();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });

  test("prints the whole search, or a worksheet", async ({ app }) => {
    await app.load(lecture());
    await showTab(app, "Table");
    const paper = app.element.frameLocator("wayfront-step-table iframe").locator("tbody tr");
    await app.press("Print");
    await expect(paper.locator("s")).toHaveText(["5 via S", "9 via A"]);
    await app.press("Worksheet…");
    await app.element.getByLabel("Add the answers").uncheck();
    await app.press("Print the worksheet");
    await expect(paper).toHaveText(["0", "1", "2", "3", "4"]);
  });

  test("stays small on a large map, and says why that cannot be printed", async ({ app }) => {
    await app.load(field(300));
    await app.tab("Answers", "Table");
    await app.finish();
    await expect(rowsOf(app).last()).toContainText("(0, 0)");
    expect(await rowsOf(app).locator("td").count()).toBeLessThan(400);
    await app.press("Print");
    await expect(app.notice).toContainText("too large for a step table");
  });
});

test("an example's caption goes with its truth, and a teacher's stays", async ({ app }) => {
  await app.press("Examples", "The trap");
  const caption = app.element.locator(".caption");
  await expect(caption).toContainText("G is nearer the top");
  const place = await app.map.boundingBox();
  await app.drag([24, 5], [24, 12]);
  await expect(caption).toHaveText("Edited from the example “The trap”.");
  expect((await app.map.boundingBox())?.y).toBe(place?.y);
  await app.reload();
  await expect(caption).toHaveText("Edited from the example “The trap”.");

  await app.press("Share");
  await app.type("Caption", "G is low down.");
  await app.press("Close");
  await app.drag([24, 12], [24, 5]);
  await app.reload();
  await expect(caption).toHaveText("G is low down.");
});

test.describe("Storage", () => {
  const entry = (app: App, from: string, to: string): Locator =>
    app.element.getByLabel(`Cost from ${from} to ${to}`, { exact: true });

  test("marks and counts what each step reads", async ({ app }) => {
    await app.load(lecture());
    await showTab(app, "Storage");
    const storage = app.element.locator("wayfront-storage");
    await app.press("Step forward", "Step forward");
    await expect(storage.locator(".list .read")).toHaveText(["B: 1", "G: 7"]);
    await expect(storage.locator(".matrix .scanned")).toHaveCount(5);
    await expect(storage.locator(".matrix .read")).toHaveCount(2);
    await expect(storage.locator(".totals td:last-child")).toHaveText(["4", "10"]);
    await expect(storage.locator(".totals td:first-of-type")).toHaveText(["E = 5", "V² = 25"]);
    await app.press("Next line", "Next line");
    await expect(app.narration).toContainText("Took B");
    await expect(storage.locator(".totals td:last-child")).toHaveText(["4", "10"]);
    await app.finish();
    await expect(storage.locator(".scanned")).toHaveCount(0);
  });

  test("editing the matrix edits the graph, and a bad cost changes nothing", async ({ app, page }) => {
    await app.load(lecture());
    await showTab(app, "Storage");
    await app.finish();
    await entry(app, "S", "B").click();
    await page.keyboard.press("ArrowRight");
    await page.keyboard.type("0");
    await page.keyboard.press("Enter");
    await expect.poll(async () => (await app.state())?.cost).toBe(0);

    await entry(app, "S", "G").fill("far");
    await page.keyboard.press("Enter");
    await expect(app.notice).toContainText("must be a number");
    await expect(entry(app, "S", "G")).toHaveValue("0");

    await entry(app, "S", "G").fill("");
    await page.keyboard.press("ArrowDown");
    await expect(entry(app, "A", "G")).toBeFocused();
    await expect.poll(async () => (await app.state())?.cost).toBe(6);
  });

  test("turns a small grid into its graph, which is shown a page at a time", async ({ app }) => {
    await app.load(field(7));
    await showTab(app, "Storage");
    await app.press("Turn this grid into its graph", "Step forward");
    const storage = app.element.locator("wayfront-storage");
    await expect(storage).toContainText("V = 49 nodes, E = 84 edges");
    await expect(storage).toContainText("Rows 21 to 30 of 49");
    await expect(storage.locator(".matrix .read")).toHaveCount(4);
    await app.press("Later rows");
    await expect(storage).toContainText("Rows 31 to 40 of 49");
  });
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`the three tabs are accessible, and names stay text, in the ${colorScheme} theme`, async ({
    app,
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await app.load(JSON.stringify(lecture({ duplicates: "push" })).replaceAll('"B"', '"<img src=x>"'));
    await app.press("Step forward", "Step forward");
    for (const name of ["Steps", "Table", "Storage"]) {
      await showTab(app, name);
      await expect(app.element.getByRole("tabpanel")).toContainText("<img src=x>");
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
    }
  });
}
