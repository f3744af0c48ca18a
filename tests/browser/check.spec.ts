// Check my work on the page.
import { open } from "wayfront";
import { expectNoViolation } from "./axe.ts";
import { type App, expect, gridScene, test } from "./playground.ts";

const mud = gridScene([".5.", "..."]);
const log = "visiting (0, 0)\nvisiting (1, 0)\nvisiting (2, 0)";
const panelOf = (app: App) => app.element.locator("wayfront-check");
const orderOf = (app: App) => app.field("Cells in the order taken");

test("the example stops at the wrong step, names suspects, and tells them apart", async ({ app }) => {
  await app.press("Examples", /^Find the bug/);
  await expect(app.narration).toContainText("At step 3 you took (2, 2)");
  await expect(panelOf(app)).toContainText("Read as (row, column)");
  await app.element.getByRole("slider").fill("0");
  await app.press("Play");
  await expect(app.narration).toContainText("At step 3 you took (2, 2)");
  await expect(app.button("Play")).toBeVisible();
  await panelOf(app).locator("summary", { hasText: "Ordering by h alone" }).click();
  await expect(panelOf(app).getByText("heappush(queue, (g[v] + h(v), v))")).toBeVisible();
  await expectNoViolation(app, "a wrong run");
  await app.press("Open a map that tells them apart");
  await expect(orderOf(app)).toHaveValue("");
  await app.press("Back to my map");
  await expect(app.narration).toContainText("At step 3 you took (2, 2)");
});

test("the text stays through an error, an edit, a reload and a link", async ({ app, page }) => {
  await app.load(mud);
  await app.tab("Your turn", "Check my work");
  await orderOf(app).fill("visiting (0, 0)\nvisiting (1, x)");
  await expect(panelOf(app)).toContainText('Line 2: "(1, x)" is not a cell.');
  await expect(orderOf(app)).toHaveValue(/\(1, x\)/);
  await orderOf(app).fill(log);
  await expect(app.narration).toContainText(
    "Step 1 is right. At step 2 you took (1, 0), whose f is 5 + 1 = 6, while (0, 1) waited with 1 + 3 = 4.",
  );
  await app.field("Cost").fill("2");
  await expect(panelOf(app)).toContainText(/One mistake gives exactly your run\s*Terrain is ignored/);
  await app.press("Erase");
  await app.drag([1, 0]);
  await expect(panelOf(app)).toContainText("The order and cost are right");
  await app.reload();
  await expect(orderOf(app)).toHaveValue(log);
  await app.press("Get a link to this result");
  const link = await app.field("Link").inputValue();
  await app.press("Clear");
  await page.goto("about:blank");
  await app.visit(link);
  await expect(panelOf(app)).toContainText("The order and cost are right");
});

test("one click takes the settings that reproduce a right run", async ({ app }) => {
  await app.load(gridScene(["...", "..."], { goal: [2, 1], searches: [{ algorithm: "bfs" }] }));
  await app.tab("Your turn", "Check my work");
  const order = [
    [0, 0],
    [0, 1],
    [1, 0],
    [1, 1],
    [2, 0],
    [2, 1],
  ];
  await orderOf(app).fill(JSON.stringify(order));
  await app.press("Use these settings");
  await expect(app.element.getByText("Wayfront gives the same run")).toBeVisible();
  await expect(app.button("Use these settings")).toHaveCount(0);
  const map = await open(await app.scene());
  const search = map.search();
  search.seek(2);
  expect(search.state.current).toEqual(order[1]);
  map.dispose();
});

test("a log that is opened leads here, except in an assignment", async ({ app }) => {
  await app.load(mud);
  await app.open(["log.txt", log]);
  await expect(app.narration).toContainText("At step 2 you took (1, 0)");
  expect((await app.scene()).grid).toEqual(mud.grid);
  await app.load({ ...mud, practice: { version: 1 } });
  await expect(panelOf(app)).toHaveCount(0);
  await expect(app.button("Check my work")).toHaveCount(0);
  await expect(app.element.getByText("you took (1, 0)")).toHaveCount(0);
});

test("an embed has it by name", async ({ app, page }) => {
  await page.evaluate(() => {
    document.body.innerHTML = '<wayfront-playground panels="check"></wayfront-playground>';
  });
  await app.ready();
  await app.load(mud);
  await app.field("Path").fill("EE");
  await expect(panelOf(app)).toContainText("The path is legal, but costs 6");
});
