import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { open } from "wayfront";
import type { Scene } from "../../web/scene/types.ts";
import type { Playground } from "../../web/ui/playground.ts";
import { expectNoViolation } from "./axe.ts";
import { clickAt } from "./map.ts";
import { App, expect, test } from "./playground.ts";

/** A and B tie at 2. A brings G down from 5 to 3. */
const diamond: Scene = {
  version: 1,
  graph: {
    directed: true,
    nodes: [
      { id: "S", x: 0, y: 1 },
      { id: "A", x: 1, y: 0 },
      { id: "B", x: 1, y: 2 },
      { id: "G", x: 2, y: 1 },
    ],
    edges: ["SA2", "SB2", "SG5", "AG1", "BG4"].map(([from, to, cost]) => ({ from, to, cost: Number(cost) })),
  },
  start: "S",
  goal: "G",
  searches: [{ algorithm: "dijkstra" }],
};

const panelOf = (app: App) => app.element.locator("wayfront-practice");

async function openPractice(app: App, scene: Scene = diamond): Promise<void> {
  await app.load(scene);
  await app.element.getByRole("tab", { name: "Your turn" }).click();
}

test("picks on the map are marked, a tie is followed, and a reload loses nothing", async ({ app }) => {
  await openPractice(app);
  await app.press("Start practising");
  const panel = panelOf(app);
  await clickAt(app.map, "S");
  await clickAt(app.map, "S");
  await clickAt(app.map, "G");
  await expect(panel).toContainText("G has g = 5, but A has g = 2.");
  await expectNoViolation(app);
  await clickAt(app.map, "B");
  await expect(panel).toContainText("It was a tie");
  expect(await app.state()).toMatchObject({ position: 2, current: "B" });

  await expect(app.page).toHaveURL(/#w1/);
  await app.reload();
  await expect(panel).toContainText("1 of 2 right first time");
  expect(await app.state()).toMatchObject({ position: 2, current: "B" });
  await app.press("A", "G");
  await expect(panel).toContainText("Score: 3 of 4 (75%)");
  await expect(app.outcome).toContainText("Cost 3");
});

test("nothing gives the answer away, and a fixed tie rule is kept", async ({ app, page }) => {
  await openPractice(app);
  await app.field("Keep to the tie rule").check();
  await app.press("Start practising", "S", "B");
  await expect(panelOf(app)).toContainText("B (g = 2, queued #2 in step 1) ties with A");
  await expect(app.element.getByRole("tab")).toHaveCount(0);
  await expect(app.button("Play")).toHaveCount(0);
  await expect(app.narration).toHaveCount(0);
  for (const key of ["End", ".", "Control+z"]) await page.keyboard.press(key);
  await app.element.evaluate((element: Playground) => element.seek(9));
  expect(await app.position()).toBe(1);
  await app.press("Stop practising");
  await expect(app.button("Play")).toBeVisible();
});

test("costs are typed, by keyboard alone", async ({ app, page }) => {
  await openPractice(app);
  await app.press("Type costs too");
  await app.button("Start practising").press("Enter");
  const panel = panelOf(app);
  const keys = async (...presses: string[]): Promise<void> => {
    for (const key of presses) await page.keyboard.press(key);
  };
  await keys("Tab", "Enter", "2", "Enter", "2", "Enter", "5", "Enter");
  await expect(panel).toContainText("4 of 4 right first time");
  await keys("Tab", "Enter");
  await expect(panel).toContainText("What is g of G after this step?");
  await expect(panel.getByRole("row", { name: "G 5" })).toBeVisible();
  await keys("5", "Enter");
  await expect(panel).toContainText("Not 5. Through A, G costs 2 + 1 = 3, which replaces 5.");
  await expectNoViolation(app);
  await keys("3", "Enter", "Tab", "Enter", "5", "Enter");
  await expect(panel).toContainText("which is no cheaper, so g stays 3.");
});

test("an assignment goes from the teacher to two students and into a gradebook", async ({ app, page }) => {
  await openPractice(app, { version: 1, grid: { rows: ["...", "..."] }, start: [0, 0], goal: [2, 1] });
  await app.type("Steps in each problem", "99");
  await app.press("Make an assignment link");
  await expect(panelOf(app)).toContainText("a whole number from 4 to 30");
  await expect(app.field("Assignment link")).toHaveCount(0);
  await app.type("Steps in each problem", "6");
  await app.press("Make an assignment link");
  const link = await app.field("Assignment link").inputValue();
  await page.goto("about:blank");
  await app.visit(link);
  await expectNoViolation(app);

  await app.type("Your name or id", "Bo");
  await expect(panelOf(app)).toContainText("Step 1");
  const first = await app.scene();
  await app.press("Not Bo?");
  await app.type("Your name or id", "Zoë");
  await expect(panelOf(app)).toContainText("Not Zoë?");
  const scene = await app.scene();
  expect(scene.grid).not.toEqual(first.grid);

  const search = (await open(scene)).search();
  await clickAt(app.map, scene.goal ?? "");
  for (let step = 1; step <= 6; step++) {
    if (step === 3) await app.reload();
    await expect(panelOf(app)).toContainText(`Step ${step}`);
    await clickAt(app.map, search.step().current ?? "");
  }
  await expect(panelOf(app)).toContainText("Score: 5 of 6");
  await expectNoViolation(app);
  const input = `name,code\nZoë,${await app.field("Your answer code").inputValue()}\n`;
  const gradebook = execFileSync(process.execPath, ["lib/cli.js", "grade", link, "-"], {
    input,
    stdio: "pipe",
  });
  expect(String(gradebook)).toContain("Zoë,83.3,5,6,finished");
});

test("on a phone, the code comes into view at the end", async ({ app, page }) => {
  await page.setViewportSize({ width: 375, height: 600 });
  await app.load({ ...diamond, practice: { version: 1 } });
  await app.type("Your name or id", "Ada");
  for (const node of "SABG") {
    await app.map.scrollIntoViewIfNeeded();
    await clickAt(app.map, node);
  }
  await expect(app.field("Your answer code")).toBeInViewport({ ratio: 1 });
});

test("a sandboxed frame reports by SPLICE, and gets its work back", async ({ page }) => {
  await page.setContent(`<iframe sandbox="allow-scripts" width="1000" height="700"></iframe><output></output>
    <script>
      let kept;
      addEventListener("message", ({ data, source }) => {
        if (data.subject === "SPLICE.getState")
          source.postMessage({ subject: "SPLICE.getState.response", message_id: data.message_id, state: kept }, "*");
        if (data.subject !== "SPLICE.reportScoreAndState") return;
        kept = JSON.parse(JSON.stringify(data.state));
        document.querySelector("output").value = data.score;
      });
    </script>`);
  const content = `<!doctype html><script>${readFileSync("dist/wayfront.js", "utf8")}</script>
    <wayfront-playground>${JSON.stringify({ ...diamond, practice: { version: 1 } })}</wayfront-playground>`;
  const loadFrame = () =>
    page.locator("iframe").evaluate((frame, html) => frame.setAttribute("srcdoc", html), content);
  const app = new App(page, page.frameLocator("iframe").locator("wayfront-playground"));

  await loadFrame();
  await app.type("Your name or id", "Ada");
  await app.press("S", "G", "B");
  await expect(page.locator("output")).toHaveText("0.25");
  await loadFrame();
  await expect(panelOf(app)).toContainText("Your work so far is back.");
  await app.press("Not Ada?");
  await app.type("Your name or id", "ada");
  await app.press("A", "G");
  await expect(page.locator("output")).toHaveText("0.75");
  await expect(app.field("Your answer code")).toHaveValue(/^W1-/);
});

test("stored work of version 1 is taken up by every later release", async ({ app, page }) => {
  await page.evaluate(() =>
    localStorage.setItem(
      "wayfront:practice:14289895516519419127",
      '{"version":1,"exercise":"14289895516519419127","assignment":{"version":1},"student":"Ada","code":"W1-C17W-BETY-J"}',
    ),
  );
  await app.load({ ...diamond, practice: { version: 1 } });
  await expect(panelOf(app)).toContainText("1 of 2 right first time");
  expect(await app.state()).toMatchObject({ current: "B" });
});
