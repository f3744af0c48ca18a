// The controls of playback. tests/api/session has the player's own rules.
import type { SearchState } from "../../web/engine/results.ts";
import type { Playground } from "../../web/ui/playground.ts";
import { pointOf } from "./map.ts";
import { dataFile, expect, gridScene, solved, test } from "./playground.ts";

test("the example plays to its cheapest path with one click", async ({ app }) => {
  const expected = await solved(await app.scene());
  await app.press("Play");
  await expect.poll(() => app.position()).toBeGreaterThan(1);
  await app.press("Pause");
  const paused = await app.state();
  await app.page.waitForTimeout(300);
  expect(await app.state()).toEqual(paused);

  await app.field("Speed").selectOption("Instant");
  await app.press("Play");
  await expect(app.outcome).toContainText("Cost 21, the cheapest");
  expect(await app.state()).toMatchObject({
    status: "found",
    cost: expected.cost,
    expanded: expected.expanded,
  });
  await expect(app.button("Play")).toBeVisible();
});

test("a moment looks the same by buttons, keys and the scrubber", async ({ app, page }) => {
  const look = async (): Promise<unknown[]> => {
    await expect.poll(() => app.position()).toBe(3);
    await pointOf(app.map, [0, 0]);
    const picture = await app.map
      .locator("canvas")
      .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    return [await app.narration.innerText(), picture];
  };
  await app.press("Step forward", "Step forward", "Step forward");
  const stepped = await look();
  await page.keyboard.press("End");
  await app.element.getByRole("slider", { name: "Step" }).click();
  expect(await app.position()).toBeGreaterThan(20);
  for (const key of ["Home", ".", ".", ".", "ArrowRight", ","]) await page.keyboard.press(key);
  expect(await look()).toEqual(stepped);
});

test("the buttons step by line", async ({ app }) => {
  await app.press("Next line");
  const first = await app.narration.innerText();
  await app.press("Next line");
  await expect(app.narration).not.toHaveText(first);
  await app.press("Previous line");
  await expect(app.narration).toHaveText(first);
});

test("each item of the Jump menu does its work", async ({ app }) => {
  await app.load(gridScene([".#.", "..."]));
  await app.press("Jump", /^To when a cell/);
  await app.drag([2, 1]);
  expect(await app.state()).toMatchObject({ position: 4, current: [2, 1] });
  await app.press("Go to the start", "Step forward", "Jump", "To the next rise in f");
  expect(await app.state()).toMatchObject({ position: 2, current: [0, 1] });
  await app.press("Jump", "To the next reopening");
  await expect(app.notice).toContainText("No node is reopened");
});

test("no path is an answer, and erasing the wall finds one at once", async ({ app }) => {
  await app.load(gridScene(["..#..", "..#.."]));
  await app.finish();
  await expect(app.outcome).toContainText("No path");
  await app.press("Erase");
  await app.drag([2, 1]);
  expect(await app.state()).toMatchObject({ status: "found", cost: 6 });
});

test("a dearer path is measured against the cheapest, which can be shown", async ({ app }) => {
  await app.load(gridScene([".9.", "..."]));
  await app.press("BFS");
  await app.finish();
  await expect(app.outcome).toContainText("Cost 10, which is 150% above the cheapest");
  await app.press("Show the cheapest path");
  await expect(app.element.locator("wayfront-legend")).toContainText("Cheapest");
});

test("the element's methods, state and events", async ({ app }) => {
  await app.load(gridScene(["......"]));
  const seen = await app.element.evaluate(async (element: Playground) => {
    const frames = (): Promise<unknown> =>
      new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    await frames();
    const steps: number[] = [];
    element.addEventListener("wayfront-step", ({ detail }) => steps.push(detail.position));
    const stepped = await element.step();
    for (const position of [2, 3, 4]) void element.seek(position);
    await frames();
    const inOneFrame = [...steps];
    const finished = new Promise<SearchState>((done) =>
      element.addEventListener("wayfront-finish", ({ detail }) => done(detail)),
    );
    await element.play();
    const end = await finished;
    const clamped = [(await element.seek(-5))?.position, (await element.seek(1e9))?.position];
    const refused = await element.seek(Number.NaN).catch((error) => error.name);
    return { stepped, inOneFrame, end, clamped, refused };
  });
  expect(seen).toMatchObject({
    stepped: { position: 1, status: "running", current: [0, 0], cost: null },
    inOneFrame: [4],
    end: { position: 6, length: 6, status: "found", cost: 5 },
    clamped: [0, 6],
    refused: "InputError",
  });
});

test("brc202d plays to its published cost", async ({ app }) => {
  await app.open(dataFile("grids/brc202d.map.scen"), dataFile("grids/brc202d.map"));
  const bar = app.element.locator("wayfront-scenario-bar");
  await app.type("Scenario", "2000");
  const published = Number(await bar.locator("b").innerText());
  expect(published).toBeGreaterThan(700);
  await app.field("Speed").selectOption("100,000 steps/s");
  await app.press("Play");
  await expect(app.outcome).toContainText("the cheapest");
  expect((await app.state())?.cost).toBeCloseTo(published, 2);
  await expect(bar).toContainText("matches");
});
