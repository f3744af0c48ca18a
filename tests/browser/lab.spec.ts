import type { MapView } from "../../web/canvas/map-view.ts";
import { lessons } from "../../web/examples/lessons.ts";
import type { Scene } from "../../web/scene/types.ts";
import { expectNoViolation } from "./axe.ts";
import { pointOf } from "./map.ts";
import { type App, expect, gridScene, test } from "./playground.ts";

const room: Scene = {
  version: 1,
  grid: { rows: ["....", "....", "...."] },
  start: [3, 2],
  goal: [0, 0],
  rules: { moves: 8 },
};

async function openLab(app: App, scene: Scene) {
  await app.load(scene);
  await app.element.getByRole("tab", { name: "Heuristic" }).click();
  return app.element.locator("wayfront-heuristic");
}

async function typeFormula(app: App, text: string): Promise<void> {
  await app.field("Heuristic: a name").selectText();
  await app.page.keyboard.type(text);
}

const overlayOf = (app: App) =>
  app.map.first().evaluate(
    ({ overlay }: MapView) =>
      overlay && {
        heat: [...(overlay.heat ?? [])],
        flagged: Array.from(overlay.flaggedNodes ?? []),
        marks: overlay.marks,
      },
  );

test("a typed formula reruns the search, and is audited and painted", async ({ app, page }) => {
  const lab = await openLab(app, room);
  await expect(lab).toContainText("Admissible on this map");
  await typeFormula(app, "dx + dy");
  await expect(lab).toContainText("h overestimates at 6 cells");
  await expect(lab).toContainText("(2, 2): h = 4, but the true cost is 2.83.");
  expect((await app.scene()).searches).toEqual([{ heuristic: "dx + dy" }]);

  await lab.getByRole("button", { name: "h", exact: true }).click();
  await expect
    .poll(() => overlayOf(app))
    .toMatchObject({ heat: [0, 1, 2, 3, 1, 2, 3, 4, 2, 3, 4, 5], flagged: [5, 6, 7, 9, 10, 11] });
  const { x, y } = await pointOf(app.map, [1, 1]);
  await page.mouse.move(x, y);
  await expect(app.map).toContainText("h = 2, but the true cost is 1.41.");
  await expectNoViolation(app);

  await app.press("Undo");
  await expect(app.field("Heuristic: a name")).toHaveValue("auto");
  await app.element.getByRole("tab", { name: "Steps" }).click();
  await expect.poll(() => overlayOf(app)).toBeNull();
});

test("a bad formula is pointed out, and the last good one stays", async ({ app }) => {
  const lab = await openLab(app, room);
  await typeFormula(app, "dx + * dy");
  await expect(lab.locator("mark")).toHaveText("*");
  await expect(lab).toContainText("character 6");
  await expect(lab).toContainText("For now, h = dx");
  await expect(lab).not.toContainText("Admissible");
  await typeFormula(app, "dx-dy");
  await expect(lab).toContainText("negative at (0, 1)");
  await expect.poll(() => overlayOf(app)).toMatchObject({ marks: [{ node: 4, kind: "wrong" }] });
  expect((await app.scene()).searches).toEqual([{ heuristic: "dx" }]);
  await typeFormula(app, "Octile");
  await expect(lab).toContainText("Admissible on this map");
});

test("a counterexample opens beside the cheapest path, and none is no proof", async ({ app }) => {
  const lab = await openLab(app, room);
  await app.press("Find a counterexample");
  await expect(lab).toContainText(/None found in [\d,]+ small grids\. That is no proof/);
  await app.press("manhattan", "Find a counterexample");
  await expect(app.outcome.first()).toContainText("above the cheapest");
  await expect(lab).toContainText("Found after trying");
  await app.press("Undo");
  expect((await app.scene()).grid).toEqual(room.grid);
});

test("the open map is named as a counterexample where no small one is", async ({ app }) => {
  // This h is 0 within 20 columns of the goal, and so all over a small map.
  const searches = [{ heuristic: "99 * max(0, dx - 20) * dy" }];
  const rows = [`.${"9".repeat(22)}.`, ".".repeat(24)];
  const lab = await openLab(app, gridScene(rows, { searches }));
  await app.press("Find a counterexample");
  await expect(lab).toContainText(/The open map is one\. Cost \d+, which is .* above the cheapest \(25\)/);
  await expect(app.button("Hide the cheapest path")).toBeVisible();
});

test("the slider goes from Dijkstra to greedy", async ({ app }) => {
  const lab = await openLab(app, room);
  const slider = lab.getByRole("slider");
  for (const [key, search, name] of [
    ["ArrowRight", { algorithm: "astar", weight: 1.25 }, "f = g + 1.25 × h"],
    ["Home", { algorithm: "dijkstra" }, "Dijkstra"],
    ["End", { algorithm: "greedy" }, "Greedy"],
  ] as const) {
    await slider.press(key);
    expect((await app.scene()).searches).toEqual([search]);
    await expect(slider).toHaveAttribute(
      "aria-valuetext",
      `${name}: ${(await app.finish())?.expanded} expanded, cost 3.83`,
    );
  }
  await expect(lab.getByRole("img", { name: /cost against expansions/ })).toBeVisible();
});

test("a lesson shows the faulty line, and play stops once where the two part", async ({ app }) => {
  await app.load(lessons[0].scene);
  const card = app.element.locator("wayfront-lesson");
  await expect(card.locator("pre").first()).toHaveText("priority_queue<Entry> queue;");
  await app.element.getByLabel("Speed").selectOption({ index: 6 });
  await app.press("Play");
  await expect(card).toContainText(/Correct: Took A.*Faulty: Took B/s);
  await expect(app.button("Play")).toBeVisible();
  expect(await app.position()).toBe(2);
  await expectNoViolation(app);
  await app.press("Play");
  await expect(app.outcome.last()).toContainText("Cost 10");
});
