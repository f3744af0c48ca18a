// The element in a host's page. Origins, sandboxes and policies are in the embedding tests.
import type { Page, Route } from "@playwright/test";
import { encodeLink } from "../../web/scene/link.ts";
import type { Playground } from "../../web/ui/playground.ts";
import { type Site, test } from "./hosts.ts";
import { App, expect, gridScene } from "./playground.ts";

/** The script blocks in the head, so the element is defined before its content has been parsed. */
async function host(page: Page, site: Site, body: string): Promise<App> {
  await page.goto(site.page(`<script src="${site.home}wayfront.js"></script><body>${body}`));
  return new App(page);
}

test("takes its scene from src, a text grid or JSON", async ({ page, site }) => {
  await host(
    page,
    site,
    `<wayfront-playground src="${site.add("S....G", "text/plain")}"></wayfront-playground>
    <wayfront-playground>
      S#G
      ...
    </wayfront-playground>
    <wayfront-playground><script type="application/json">${JSON.stringify(gridScene([".7."]))}</script></wayfront-playground>`,
  );
  const costs = await page
    .locator("wayfront-playground")
    .evaluateAll((elements: Playground[]) =>
      Promise.all(elements.map(async (element) => (await element.seek(Infinity))?.cost)),
    );
  expect(costs).toEqual([5, 4, 8]);
});

test("attributes choose the panels, the algorithms, locking, autoplay and the theme", async ({
  page,
  site,
}) => {
  const attributes =
    'panels="algorithms controls steps" algorithms="bfs, astar" locked autoplay theme="dark"';
  const app = await host(page, site, `<wayfront-playground ${attributes}>S...G</wayfront-playground>`);
  await expect(app.outcome).toContainText("Cost 4");
  await expect(app.element.getByRole("group", { name: "Algorithm" }).getByRole("button")).toHaveText([
    "BFS",
    "A*",
  ]);
  await expect(app.narration).toHaveCount(0);
  await expect(app.element.getByRole("group", { name: "Steps" })).toBeVisible();
  await expect(app.element.locator(".frame")).toHaveCSS("color-scheme", "dark");
  await app.drag([2, 0]);
  expect((await app.scene()).grid?.rows).toEqual(["....."]);

  await app.element.evaluate((element) => {
    for (const name of ["locked", "panels"]) element.removeAttribute(name);
  });
  await app.drag([2, 0]);
  await expect(app.outcome).toContainText("No path");
  await app.press("Reset");
  await expect(app.outcome).toContainText("Cost 4");
  await app.element.evaluate((element) => element.setAttribute("panels", "stpes"));
  await expect(app.notice).toContainText('Did you mean "steps"?');
});

test("autoplay shows the end to those who want less motion", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const app = await host(page, site, '<wayfront-playground autoplay speed="1"></wayfront-playground>');
  await app.ready();
  expect(await app.state()).toMatchObject({ status: "found" });
});

test("a failed src says so and shows no other map", async ({ page, site }) => {
  const app = await host(
    page,
    site,
    `<wayfront-playground src="${site.home}gone.json"></wayfront-playground>`,
  );
  await expect(app.ready()).rejects.toThrow("404");
  await expect(app.element.getByRole("alert")).toContainText("gone.json");
  expect(await app.state()).toBeNull();
  await app.element.evaluate(
    (element, src) => element.setAttribute("src", src),
    site.add("S.G", "text/plain"),
  );
  await app.ready();
  expect(await app.finish()).toMatchObject({ cost: 2 });
});

test("of two loads that race, the later stays", async ({ page, site }) => {
  const held = new Promise<Route>((hold) => page.route("**/slow.txt", hold));
  const app = await host(page, site, '<wayfront-playground src="slow.txt"></wayfront-playground>');
  await app.load("S...G");
  await (await held).fulfill({ body: "S.G" });
  await app.ready();
  expect(await app.finish()).toMatchObject({ cost: 4 });
});

test("keeps its place and its edits through a move and a removal", async ({ page, site }) => {
  const app = await host(page, site, "<wayfront-playground>S...G\n.....</wayfront-playground><main></main>");
  await app.drag([2, 0]);
  await app.press("Step forward", "Step forward");
  const before = [await app.scene(), await app.state()];
  await app.element.evaluate((element) => document.querySelector("main")?.append(element));
  expect([await app.scene(), await app.state()]).toEqual(before);

  await app.element.evaluate(async (element: Playground) => {
    element.remove();
    await new Promise((later) => setTimeout(later, 50));

    document.body.append(element);
    await element.ready;
  });
  expect([await app.scene(), await app.state()]).toEqual(before);
  expect(await app.finish()).toMatchObject({ cost: 6 });
});

test("can be loaded and stepped before it is in the page", async ({ page, site }) => {
  const app = await host(page, site, "");
  await page.evaluate(async () => {
    const element = document.createElement("wayfront-playground");
    await element.load("S....G");
    await element.seek(2);
    document.body.append(element);
  });
  await expect(app.outcome).toContainText("2 expanded");
  expect(await app.finish()).toMatchObject({ cost: 5 });
});

test("a link's lock ends with its map", async ({ page }) => {
  const app = new App(page);
  await app.visit();
  await app.load(await encodeLink(gridScene(["..."]), "", { locked: true }));
  await expect(app.button("Wall")).toHaveCount(0);
  await app.press("New", "Create");
  await expect(app.button("Wall")).toBeVisible();
});

test("starts with an algorithm that is on offer, and takes commands in the order given", async ({
  page,
  site,
}) => {
  const app = await host(
    page,
    site,
    '<wayfront-playground algorithms="dijkstra bfs">S.G</wayfront-playground>',
  );
  await expect(app.button("Dijkstra")).toHaveAttribute("aria-pressed", "true");
  await expect(app.button("Reset")).toHaveCount(0);
  const state = await app.element.evaluate((element: Playground) => {
    void element.load("S.....G");
    return element.seek(Infinity);
  });
  expect(state).toMatchObject({ cost: 6 });
});

test("changing the scene that the element gave changes nothing on show", async ({ page }) => {
  const app = new App(page);
  await app.visit();
  await app.load("S,A,1\nA,G,1\nS,G,5");
  await app.element.evaluate((element: Playground) => element.scene.graph.nodes.reverse().length);
  await app.press("Step forward");
  expect(await app.state()).toMatchObject({ current: "S" });
  expect(await app.finish()).toMatchObject({ current: "G", cost: 2 });
});
