// The lesson in dist/course.html: its embeds work, and its text is true of them.
import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { open } from "wayfront";
import { App, expect, solved, test } from "./playground.ts";

async function partOf(page: Page, id: string): Promise<App> {
  const part = new App(page, page.locator(`#${id} wayfront-playground`));
  await part.ready();
  return part;
}

test.beforeEach(({ app }) => app.visit("course.html"));

test("its figures are those of its maps", async ({ page }) => {
  const results = async (id: string) => {
    const scene = await (await partOf(page, id)).scene();
    return Promise.all(scene.searches?.map((_, index) => solved(scene, index)) ?? []);
  };
  const [bfs, dijkstra] = await results("dijkstra");
  const answer = page.locator("#dijkstra details");
  await expect(answer).toContainText(`BFS pays ${bfs.cost} for its ${bfs.path.length - 1} moves`);
  await expect(answer).toContainText(`in ${dijkstra.path.length - 1} moves, and pays ${dijkstra.cost}`);

  const [cheapest, greedy] = await results("greedy");
  expect(greedy.expanded * 4).toBeLessThan(cheapest.expanded);
  expect(greedy.cost).toBeGreaterThan(Number(cheapest.cost));
  await expect(page.locator("#greedy details")).toContainText(
    `costs ${greedy.cost}, and Dijkstra's costs ${cheapest.cost}`,
  );
  // "The same corner".
  expect(await results("astar")).toMatchObject([{ cost: cheapest.cost }]);
});

test("the figures of its second part are those of its maps", async ({ page }) => {
  const mapOf = async (id: string) => open(await (await partOf(page, id)).scene());
  const says = (id: string, text: string) => expect(page.locator(`#${id} details`)).toContainText(text);
  await says("deepening", `has ${(await mapOf("deepening")).solve().path.length - 1} moves`);

  const wall = await mapOf("climbing");
  expect(wall.solve().status).toBe("stuck");
  await says("climbing", `After ${wall.solve().expanded - 1} moves`);
  await says("climbing", `costs ${wall.solve({ algorithm: "beam" }).cost}`);

  const slope = await mapOf("negative");
  await says(
    "negative",
    `at a cost of ${slope.solve({ algorithm: "dijkstra", mistake: "negative-costs" }).cost}`,
  );
  await says("negative", `through B costs ${slope.solve().cost}`);
});

test("its first part ends in an exercise that can be done", async ({ page }) => {
  const exercise = await partOf(page, "exercise");
  const map = await open(await exercise.scene());
  expect(map.audit()).toMatchObject({ admissible: true, consistent: true });
  await expect(exercise.element.getByRole("textbox")).toHaveCount(0);
  await exercise.press("Start practising");
  await expect(exercise.button("Play")).toHaveCount(0);
  for (const node of ["S", "A", "B", "D", "G"]) await exercise.drag(node);
  await expect(exercise.element).toContainText("Score: 5 of 5");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("a tap puts up a wall, as the text says", async ({ page }) => {
    const part = await partOf(page, "bfs");
    const before = await part.scene();
    await part.element.locator("canvas").first().tap();
    const walls = (scene) => scene.grid.rows.join("").split("#").length;
    await expect.poll(async () => walls(await part.scene())).toBe(walls(before) + 1);
  });
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`fits a phone, and axe finds nothing, in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 360, height: 740 });
    await partOf(page, "exercise");
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
}
