// The Share dialog and the Export menu.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { AxeBuilder } from "@axe-core/playwright";
import type { Download } from "@playwright/test";
import fc from "fast-check";
import jsQR from "jsqr";
import { open } from "wayfront";
import { decodeLink } from "../../web/scene/link.ts";
import { hostile } from "../support/hostile.ts";
import { detour, detourEnd, element, framedGuestOf, guestOf, test } from "./hosts.ts";
import { App, expect, gridScene } from "./playground.ts";

const usual = { tab: "steps", layers: [], coordinates: "xy" };
const shared = (app: App): Promise<string> => app.dialog.locator("textarea").inputValue();

async function exported(app: App, ...buttons: (string | RegExp)[]): Promise<Download> {
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.press(...buttons)]);
  return download;
}

const bytesOf = async (download: Download): Promise<Buffer> => readFileSync(await download.path());

test("Share copies a link with the title, the caption and if wanted the step", async ({
  page,
  context,
  site,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const clipboard = (): Promise<string> => page.evaluate(() => navigator.clipboard.readText());
  await page.goto(await site.link(detour, { step: 4 }));
  const app = await guestOf(page);
  await app.press("Share");
  await expect(app.dialog).toContainText("Copied");
  expect(await clipboard()).toContain(`${site.home}#`);
  expect(await decodeLink(await clipboard())).toEqual({ scene: detour, view: usual });

  await app.type("Title", "Week 3");
  await app.type("Caption", "Why?");
  await app.field("Open at step 4").check();
  const wanted = { scene: { ...detour, title: "Week 3", caption: "Why?" }, view: { ...usual, step: 4 } };
  await expect.poll(async () => decodeLink(await shared(app))).toEqual(wanted);
  await expect(app.dialog).toContainText("Copied again");
  await expect.poll(clipboard).toBe(await shared(app));

  // Straight from typing to Copy.
  await app.field("Title").fill("Week 4");
  await app.press("Copy");
  await expect.poll(async () => (await decodeLink(await clipboard())).scene.title).toBe("Week 4");
});

test("where a changed link cannot be copied unasked, the dialog says that the clipboard is behind", async ({
  page,
  site,
}) => {
  site.headers = { "permissions-policy": "clipboard-write=()" };
  await page.goto(await site.link(detour, { step: 4 }));
  const app = await guestOf(page);
  await app.press("Share");
  await expect(app.dialog).toContainText("Copied");
  await app.field("Open at step 4").check();
  await expect(app.dialog).toContainText("the clipboard has not");
  await expect(app.field("Open at step 4")).toBeFocused();
});

test("a link shows what its sender saw, whatever its reader had chosen", async ({ page, site }) => {
  const pair = { ...detour, searches: [{ algorithm: "bfs" }, { algorithm: "astar" }] };
  await page.goto(await site.link(pair));
  const app = await guestOf(page);
  await app.element.locator("wayfront-stage .name").last().click();
  await app.element.getByRole("tab", { name: "Answers" }).click();
  await app.press("Share");
  const sent = await shared(app);

  await page.goto("about:blank");
  await app.visit(await site.link(detour, { layers: ["numbers"] }));
  await app.settings();
  await app.field("Label cells as").selectOption("(row, column)");
  // First in the same page, and then in a new one that has the reader's preferences.
  for (const before of [page.url(), "about:blank"]) {
    if (before !== page.url()) await page.goto(before);
    await app.visit(`${sent}),`);
    await expect(app.element.locator("wayfront-stage .name").nth(1)).toHaveAttribute("aria-pressed", "true");
    await expect(app.element.getByRole("tab", { selected: true })).toHaveText("Answers");
    await expect(app.map.first()).toHaveJSProperty("coordinates", "xy");
    await expect(app.map.first()).toHaveJSProperty("layers", {});
  }
  await page.goto("about:blank");
  await page.goto(`${sent.slice(0, -20)}…`);
  await expect(page.getByRole("alert")).toContainText("cut short");
});

test("the QR code reads as the link", async ({ page, site }) => {
  await page.goto(await site.link(detour));
  const app = await guestOf(page);
  await app.press("Share", "Enlarge the QR code");
  const shot = await page.screenshot();
  const pixels = await page.evaluate(async (base64) => {
    const context = new OffscreenCanvas(480, 300).getContext("2d");
    const picture = await createImageBitmap(
      new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]),
    );
    context?.drawImage(picture, 0, 0, 480, 300);
    return context?.getImageData(0, 0, 480, 300).data.join() ?? "";
  }, shot.toString("base64"));
  expect(jsQR(Uint8ClampedArray.from(pixels.split(","), Number), 480, 300)?.data).toBe(await shared(app));
});

test("a long link works, with a warning and a file in place of a QR code", async ({ page, site }) => {
  const row = fc.string({ unit: fc.constantFrom(".", "#"), minLength: 200, maxLength: 200 });
  const noise = gridScene([".".repeat(200), ...fc.sample(row, { seed: 1, numRuns: 199, unbiased: true })]);
  await page.goto(await site.link(noise));
  const app = await guestOf(page);
  await app.press("Share");
  await expect(app.dialog).toContainText("may cut");
  await expect(app.button(/QR/)).toHaveCount(0);
  expect((await open(await shared(app))).scene).toEqual(noise);
  expect((await open(await bytesOf(await exported(app, "Save the scene")))).scene).toEqual(noise);
});

test("where copying is forbidden, the link is selected and the dialog says so", async ({ page, site }) => {
  site.headers = { "permissions-policy": "clipboard-write=()" };
  await page.addInitScript(() => Object.assign(document, { execCommand: () => false }));
  await page.goto(await site.link(detour));
  const app = await guestOf(page);
  await app.press("Share");
  await expect(app.dialog).toContainText("Ctrl + C");
  const selected = await app.dialog
    .locator("textarea:focus")
    .evaluate((field: HTMLTextAreaElement) => field.value.slice(field.selectionStart, field.selectionEnd));
  expect((await decodeLink(selected)).scene).toEqual(detour);
});

test("from disk it warns, and takes and remembers the published address", async ({ page }) => {
  const app = new App(page);
  await app.visit();
  await app.press("Share");
  await expect(app.dialog).toContainText("only on this computer");
  await app.type("Published address", "example.edu");
  await expect(app.dialog).toContainText("whole address");
  await app.type("Published address", "https://example.edu/ai");
  await expect.poll(() => shared(app)).toContain("https://example.edu/ai#w1");
  await expect(app.dialog).not.toContainText("only on this computer");
  await app.reload();
  await app.press("Share", "Script tag");
  await expect
    .poll(() => shared(app))
    .toMatch(/"https:\/\/example\.edu\/ai\/wayfront\.js".*\n.*"https:\/\/example\.edu\/ai#w1/);
});

test("an assignment link warns of a local address, and uses the published one", async ({ page, site }) => {
  await page.goto(await site.link(detour, { tab: "practice" }));
  const app = await guestOf(page);
  const warning = app.element.getByText("only on this computer");
  await app.press("Make an assignment link");
  await expect(warning).toBeVisible();
  await app.type("Published address", "https://example.edu/ai/");
  await app.press("Make an assignment link");
  await expect(app.field("Assignment link")).toHaveValue(/^https:\/\/example\.edu\/ai\/#w1\./);
  await expect(warning).toHaveCount(0);
  await app.press("Share");
  await expect.poll(() => shared(app)).toContain("https://example.edu/ai/#w1.");
});

test("a guest's link leads to the playground, not to its host", async ({ page, site, otherSite }) => {
  await page.goto(site.page(otherSite.scriptTag + element(detour, 'panels="share"')));
  const app = await guestOf(page);
  await app.press("Share");
  expect(await shared(app)).toContain(`${otherSite.home}index.html#w1.`);
});

for (const [way, find] of [
  ["Script tag", guestOf],
  ["Iframe", framedGuestOf],
] as const) {
  test(`the ${way} snippet shows what its preview did, and hostile text stays text`, async ({
    page,
    site,
    otherSite,
  }) => {
    await page.goto(await otherSite.link(hostile));
    const app = await guestOf(page);
    await app.press("Share", way);
    const choice = (group: string, name: string): Promise<void> =>
      app.dialog.getByRole("group", { name: group }).getByRole("button", { name, exact: true }).click();
    await choice("Panels", "Algorithms");
    await choice("Panels", "Legend");
    const offers = app.dialog.getByRole("group", { name: "Algorithms on offer" }).getByRole("button");
    for (const offer of await offers.filter({ hasNotText: /^\s*(BFS|Dijkstra|A\*)\s*$/ }).all())
      await offer.click();
    await app.field("Lock the map").check();
    await app.field("Theme").selectOption("Dark");

    const check = async (guest: App): Promise<void> => {
      await expect(guest.element.getByRole("heading")).toHaveText(hostile.title ?? "");
      await expect(guest.element.getByRole("group", { name: "Algorithm" }).getByRole("button")).toHaveCount(
        3,
      );
      await expect(guest.element.locator("wayfront-legend, img")).toHaveCount(0);
      await expect(guest.element.locator(".frame")).toHaveCSS("color-scheme", "dark");
      await expect(guest.map).toHaveJSProperty("locked", true);
      expect(await guest.scene()).toEqual(hostile);
    };
    await check(new App(page, app.dialog.locator("wayfront-playground")));
    await page.goto(site.page(`${await shared(app)}<p>After</p>`));
    const guest = await find(page);
    await check(guest);
    await expect(page.locator("body > p")).toHaveText("After");
    if (way === "Iframe")
      expect(await guest.element.evaluate((own) => Math.abs(own.clientHeight - innerHeight))).toBeLessThan(3);
    expect(await guest.finish()).toMatchObject({ status: "found", cost: 4 });
  });
}

test("axe finds nothing in the dialog or the menu", async ({ page, site }) => {
  await page.goto(await site.link(detour, { step: 2 }));
  const app = await guestOf(page);
  for (const buttons of [["Share"], ["Iframe"], ["Close", "Export"]]) {
    await app.press(...buttons);
    await expect(page.getByText(/Making the link|Loading/)).toHaveCount(0);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  }
});

test("each item of the Export menu gives its file, or says what it cannot hold", async ({ page, site }) => {
  await page.goto(await site.link(detour, { step: 3 }));
  const app = await guestOf(page);
  for (const [item, name, content] of [
    [/^Scene/, "détour.json", '"title": "Détour → ∞"'],
    ["Text grid", "détour.txt", "S..#..G\n"],
    ["Moving AI map", "détour.map", "...@...\n"],
    ["SVG", "détour-step-3.svg", "step 3</title>"],
    ["CSV", "détour-steps.csv", "10 via (5, 0)"],
    ["Markdown", "détour-steps.md", "| Step | Taken |"],
    ["LaTeX", "détour-steps.tex", "\\begin{longtable}"],
    ["Posthoc trace", "détour.trace.json", '"version":"1.4.0"'],
    ["PNG", "détour-step-3.png", "PNG\r\n"],
  ] as const) {
    const download = await exported(app, "Export", item);
    expect(download.suggestedFilename()).toBe(name);
    expect(String(await bytesOf(download))).toContain(content);
    if (item === "Text grid") await expect(app.notice).toContainText("cannot hold the scene's title");
  }
  expect(await app.position()).toBe(3);

  await app.press("Export");
  await app.field("As a blank worksheet").check();
  const worksheet = await exported(app, "CSV");
  expect(worksheet.suggestedFilename()).toBe("détour-worksheet.csv");
  expect(String(await bytesOf(worksheet))).not.toContain("via");

  await app.load(gridScene([".5."]));
  await app.press("Export", "Moving AI map");
  await expect(app.notice).toContainText("cannot hold terrain");
});

test("an offline page made from disk works alone, and can make another", async ({ page, context }, info) => {
  const app = new App(page);
  await app.visit();
  await app.load(hostile);
  await app.press("Step forward");
  await context.setOffline(true);
  for (const [generation, scene] of [hostile, detour].entries()) {
    const file = info.outputPath(`offline-${generation}.html`);
    await (await exported(app, "Export", /^Offline page/)).saveAs(file);
    const asked: string[] = [];
    page.on("request", (request) => asked.push(request.url()));
    await app.visit(pathToFileURL(file).href);
    expect(asked).toHaveLength(1);
    await expect(page).toHaveTitle(scene.title ?? "");
    expect(await app.scene()).toEqual(scene);
    expect(await app.position()).toBe(1);
    await app.load(detour);
    expect(await app.finish()).toMatchObject(detourEnd);
    await app.press("Go to the start", "Step forward");
  }
});
