// The element in other people's pages.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { decodeLink } from "../../web/scene/link.ts";
import type { Playground } from "../../web/ui/playground.ts";
import {
  detour,
  detourEnd,
  distFolder,
  element,
  framedGuestOf,
  guestOf,
  strictPolicy,
  test,
} from "./hosts.ts";
import { colourAt, pointOf, swipe } from "./map.ts";
import { expect, gridScene } from "./playground.ts";

const field = gridScene(Array(40).fill(".".repeat(80)), { goal: [79, 39], searches: [{ algorithm: "bfs" }] });
const tall = `<div style="height: 4000px"></div>`;
const scrolled = (page: Page): Promise<number> => page.evaluate(() => scrollY);
const frames = (page: Page): Promise<void> =>
  page.evaluate(async () => {
    for (let count = 0; count < 20; count++) await new Promise(requestAnimationFrame);
  });

/** Keeps the memory of each wasm instance that the page makes, in `memories`: the unpacker's, then the core's. */
function watchWasm(): void {
  const memories: unknown[] = [];
  Object.assign(window, { memories });
  WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
    async apply(...call) {
      const made = await Reflect.apply(...call);
      memories.push(
        Object.values((made.instance ?? made).exports).find((it) => it instanceof WebAssembly.Memory),
      );
      return made;
    },
  });
}

test("works from disk", async ({ page }, info) => {
  const file = info.outputPath("lesson.html");
  const script = pathToFileURL(`${distFolder}/wayfront.js`);
  writeFileSync(
    file,
    `<!doctype html><meta charset="utf-8"><script src="${script}"></script>${element(detour)}`,
  );
  await page.goto(pathToFileURL(file).href);
  const guest = await guestOf(page);
  expect(await guest.finish()).toMatchObject(detourEnd);
  await expect(page.getByRole("link")).toHaveAttribute("href", /^file:.*\/dist\/index\.html#w1/);
});

test("takes its script from another origin, and asks for nothing else", async ({ page, site, otherSite }) => {
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  const address = site.page(otherSite.scriptTag + element(detour, 'panels="all"'));
  await page.goto(address);
  expect(await (await guestOf(page)).finish()).toMatchObject(detourEnd);
  expect(asked).toEqual([address, `${otherSite.home}wayfront.js`]);
});

test("works in a sandbox that allows only scripts", async ({ page, site, otherSite }) => {
  const inner = otherSite.page(otherSite.scriptTag + element(detour));
  for (const source of [inner, await otherSite.link(detour, { embed: true }), await otherSite.link(detour)]) {
    await page.goto(
      site.page(`<iframe sandbox="allow-scripts" width="1200" height="800" src="${source}"></iframe>`),
    );
    const guest = await framedGuestOf(page);
    const { x, y } = await pointOf(guest.map, [1, 1]);
    // The frame is inside the margin of the body and its own border.
    await page.mouse.click(x + 10, y + 10);
    await expect.poll(async () => (await guest.scene()).grid?.rows[1]).toBe(".#.#...");
    expect(await guest.finish()).toMatchObject(detourEnd);
  }
});

for (const charset of ["windows-1252", "shift_jis"]) {
  test(`works on a page in ${charset}`, async ({ page, site }) => {
    const markup = `<!doctype html>${site.scriptTag}<wayfront-playground panels="all" src="${await site.link(detour)}"></wayfront-playground>`;
    await page.goto(site.add(markup, `text/html; charset=${charset}`));
    const guest = await guestOf(page);
    expect((await page.evaluate(() => document.characterSet)).toLowerCase()).toBe(charset);
    await expect(page.getByRole("heading", { name: "Détour → ∞" })).toBeVisible();
    await expect(page.getByRole("tabpanel")).toContainText("←");
    expect(await guest.finish()).toMatchObject(detourEnd);
  });
}

test("breaks no rule of a strict policy, in any tab, in sharing or in exporting", async ({ page, site }) => {
  site.headers = { "content-security-policy": strictPolicy };
  const complaints: string[] = [];
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  for (const address of [
    site.page(site.scriptTag + element(detour, 'panels="all"')),
    await site.link(detour),
  ]) {
    await page.goto(address);
    const guest = await guestOf(page);
    expect(await guest.finish()).toMatchObject(detourEnd);
    for (const tab of await page.getByRole("tab").all()) await tab.click();
    await Promise.all([page.waitForEvent("download"), guest.press("Export", "PNG")]);
    await guest.press("Share", "Enlarge the QR code", "Shrink the QR code", "Iframe");
    await expect(guest.dialog.locator("wayfront-map")).toBeVisible();
  }
  await page.goto(`${site.home}course.html`);
  await guestOf(page, 4);
  expect(complaints).toEqual([]);
});

test("says so in its box where wasm is forbidden", async ({ page, site }) => {
  site.headers = { "content-security-policy": "default-src 'self'" };
  await page.goto(site.page(site.scriptTag + element(detour)));
  await expect(page.getByRole("alert")).toContainText("wasm-unsafe-eval");
});

test("twenty share one module, work apart, and rest off screen", async ({ page, site }) => {
  await page.addInitScript(watchWasm);
  const playing = tall + element(field, 'autoplay speed="8"');
  await page.goto(site.page(site.scriptTag + element(detour).repeat(18) + playing.repeat(2)));
  const [first, second, above, last] = await Promise.all([0, 1, 18, 19].map((index) => guestOf(page, index)));
  expect(await page.evaluate("memories.length")).toBe(2);

  await first.drag([3, 2]);
  expect(await first.finish()).toMatchObject({ status: "no-path" });
  expect(await second.position()).toBe(0);
  expect(await second.finish()).toMatchObject(detourEnd);

  const rested = [await above.position(), await last.position()];
  await last.element.scrollIntoViewIfNeeded();
  await expect.poll(() => last.position()).toBeGreaterThan(Number(rested[1]) + 4);
  expect(await above.position()).toBe(rested[0]);
});

test("frees its memory when removed", async ({ page, site }) => {
  await page.addInitScript(watchWasm);
  await page.goto(site.page(site.scriptTag));
  const big = gridScene(Array(300).fill(".".repeat(300)), {
    goal: [299, 299],
    searches: [{ algorithm: "bfs" }],
  });
  const sizes = await page.evaluate(async (text) => {
    const sizes = [];
    const removed = [];
    for (let round = 0; round < 12; round++) {
      const guest = document.createElement("wayfront-playground");
      guest.textContent = text;
      document.body.append(guest);
      await guest.seek(Number.POSITIVE_INFINITY);
      guest.remove();
      await new Promise(requestAnimationFrame);
      removed.push(new WeakRef(guest));
      sizes.push(Reflect.get(window, "memories")[1].buffer.byteLength);
    }
    Object.assign(window, { removed });
    return sizes;
  }, JSON.stringify(big));
  expect(sizes.at(-1)).toBe(sizes[2]);
  await expect
    .poll(async () => {
      await page.requestGC();
      return page.evaluate(
        () => Reflect.get(window, "removed").filter((it: WeakRef<Playground>) => it.deref()).length,
      );
    })
    .toBe(0);
});

test("leaves the host's address, storage, styles, globals and keys alone", async ({ page, site }) => {
  const address = `${site.page(`<p>Text</p>${element(detour, 'panels="all"')}${tall}`)}${new URL(await site.link(field)).hash}`;
  await page.goto(address);
  const host = (): Promise<unknown> =>
    page.evaluate(async () => ({
      address: [location.href, history.length, history.state, document.title],
      storage: [localStorage.length, sessionStorage.length, document.cookie, await indexedDB.databases()],
      styles: [
        document.styleSheets.length,
        document.adoptedStyleSheets.length,
        document.querySelectorAll("[style]").length,
      ],
      // Lit notes its version in globals of its own.
      globals: Object.keys(window).filter((name) => !/^(lit[A-Z]|reactiveElement|__playwright)/.test(name)),
    }));
  const before = await host();
  await page.addScriptTag({ url: `${site.home}wayfront.js` });
  const guest = await guestOf(page);
  expect(await guest.scene()).toEqual(detour);

  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Space");
  await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
  expect(await guest.position()).toBe(0);

  await frames(page);
  await guest.drag([1, 1]);
  await guest.press("Examples", "Romania", "Share", "Close");
  await guest.finish();
  await frames(page);
  expect(await host()).toEqual(before);
});

test("a wheel over the map scrolls the host, also through an iframe", async ({ page, site, otherSite }) => {
  const frame = `<iframe width="900" height="800" src="${await otherSite.link(field, { embed: true })}"></iframe>`;
  for (const [markup, find] of [
    [site.scriptTag + element(field), guestOf],
    [frame, framedGuestOf],
  ] as const) {
    await page.goto(site.page(markup + tall));
    await (await find(page)).map.hover();
    await frames(page);
    await page.mouse.wheel(0, 200);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(100);
  }
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test("a swipe over the map scrolls the host, and draws nothing", async ({ page, site }) => {
    await page.goto(site.page(`<div style="height: 300px"></div>${site.scriptTag}${element(field)}${tall}`));
    const guest = await guestOf(page);
    const { x, y } = await pointOf(guest.map, [40, 30]);
    await swipe(page, [
      { x, y },
      { x, y: y - 200 },
    ]);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(100);
    expect(await guest.scene()).toEqual(field);
  });
});

test("takes its colours from custom properties", async ({ page, site }) => {
  await page.goto(
    site.page(
      `<style>body { --wayfront-accent: #010203; --wayfront-wall: #ff0000 }</style>${site.scriptTag}${element(detour)}`,
    ),
  );
  const guest = await guestOf(page);
  await expect(guest.button("Play")).toHaveCSS("background-color", "rgb(1, 2, 3)");
  expect(await colourAt(guest.map, await pointOf(guest.map, [3, 0]))).toBe("#ff0000");
});

test("Open in Wayfront leads to the full page, with the edits and the step", async ({
  page,
  site,
  otherSite,
}) => {
  const others =
    element(detour, `home="${site.home}"`) +
    element(detour, 'home=""') +
    element(detour, 'home="javascript:1"');
  await page.goto(site.page(otherSite.scriptTag + element(detour) + others));
  const guest = await guestOf(page);
  await guest.drag([1, 1]);
  await guest.press("Step forward", "Step forward");
  const links = page.getByRole("link", { name: "Open in Wayfront" });
  await expect(links).toHaveCount(2);
  await expect(links.nth(1)).toHaveAttribute("href", new RegExp(`^${site.home}#w1`));

  await links.first().hover();
  await expect
    .poll(async () => (await decodeLink(String(await links.first().getAttribute("href")))).view)
    .toEqual({ step: 2, tab: "steps", layers: [], coordinates: "xy" });
  const [opened] = await Promise.all([page.context().waitForEvent("page"), links.first().click()]);
  const full = await guestOf(opened);
  expect(opened.url()).toContain(`${otherSite.home}index.html#`);
  expect([await full.position(), await full.scene()]).toEqual([2, await guest.scene()]);
});
