// The Answers tab: its views, and the ways to take them away.
import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { lecture } from "../api/explain/lecture.ts";
import { expect, test } from "./playground.ts";

const viewsOf = (app) => app.element.getByRole("group", { name: "Views of Answers" }).getByRole("button");

test("the views follow the timeline and the search, and give the whole answer", async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.load(lecture());
  await app.tab("Answers");
  await app.press("Step forward", "Step forward");
  await expect(app.element.getByRole("region", { name: "Order of expansion" })).toHaveText("S, A");
  await app.press("Copy");
  await expect(app.element.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("S, A, B, G");
  expect(await app.position()).toBe(2);

  await app.press("Lists");
  await app.field("Show the closed list").check();
  await expect(app.element.locator("wayfront-answer tr.latest td")).toHaveText(["A", "B 3, G 9", "S, A"]);
  const saved = page.waitForEvent("download");
  await app.press("Save as", "CSV");
  expect(readFileSync(await (await saved).path(), "utf8")).toContain('3,B,G 6,"S, A, B"');

  await app.press("Boxes");
  await expect(app.element.locator(".boxes li").nth(2)).toContainText("working values 5, 3");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await app.press("BFS");
  await expect(viewsOf(app).filter({ hasText: "Boxes" })).toHaveCount(0);
  await expect(app.element.getByRole("region", { name: "Order of expansion" })).toHaveText("S, A");
});

test("a set of worksheets prints a page for each question, before the answers", async ({ app, page }) => {
  await app.load(lecture());
  await app.tab("Answers", "Lists");
  await app.press("Worksheet…", "A different map each");
  await app.field("Number of sheets").fill("0");
  await app.press("Print the worksheet");
  await expect(app.dialog).toBeVisible();
  await app.type("Number of sheets", "3");
  const paper = app.element.frameLocator("wayfront-answer iframe");
  await expect(paper.locator("h1")).toHaveText([
    /sheet 1/,
    /sheet 2/,
    /sheet 3/,
    /^Answers/,
    /^Answers/,
    /^Answers/,
  ]);

  await app.press("Worksheet…");
  await app.field("Add the answers").uncheck();
  const saved = page.waitForEvent("download");
  await app.press("Save as a web page");
  await page.setContent(readFileSync(await (await saved).path(), "utf8"));
  const pdf = await page.pdf({ format: "A4" });
  expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(3);
});

test("no view gives an answer away in practice, even where a host names it", async ({ app }) => {
  await app.element.evaluate((own) => own.setAttribute("panels", "order lists boxes table practice"));
  await app.load(lecture());
  await expect(app.element.locator("wayfront-answer")).toBeVisible();
  await app.load({ ...lecture(), practice: { version: 1 } });
  await expect(app.element.locator("wayfront-practice")).toBeVisible();
  await expect(app.element.getByRole("tab", { name: "Answers" })).toHaveCount(0);
  await expect(app.element.locator("wayfront-answer")).toHaveCount(0);
});
