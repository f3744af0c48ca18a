// The same page in an installed Firefox. Playwright drives only its own build, so Puppeteer drives this one.
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { launch, type Page } from "puppeteer-core";
import { open } from "wayfront";
import { findProgram } from "../../scripts/lib/run.js";
import type { MapView } from "../../web/canvas/map-view.ts";
import type { Playground } from "../../web/ui/playground.ts";
import { detour, detourEnd, distFolder, element, Site, strictPolicy } from "./hosts.ts";

const executablePath = findProgram(["firefox", "firefox-esr"]);

function steps(
  page: Page,
  site: Site,
  otherSite: Site,
  downloads: string,
): Record<string, () => Promise<void>> {
  // With `visible`, Puppeteer looks in each frame. Without, it waits for a mutation, and sees none in a shadow tree.
  const part = (selector: string) =>
    page.waitForSelector(`wayfront-playground >>> ${selector}`, { visible: true });
  const click = async (selector: string) => (await part(selector)).asLocator().click();
  const press = (label: string): Promise<void> => click(`[aria-label="${label}"]`);
  const choose = (text: string): Promise<void> => click(`button::-p-text(${text})`);
  const shown = () =>
    page.$eval("wayfront-playground", async (own: Playground) => {
      await own.ready;
      return { scene: own.scene, state: own.state };
    });
  const runsToEnd = async (end: object): Promise<void> => {
    await press("Go to the end");
    await expect.poll(async () => (await shown()).state).toMatchObject({ ...end });
  };
  const addressed = async () => open(await page.evaluate(() => location.href));

  return {
    async "the full page from disk has Node's trace, and makes an offline page that works"() {
      await page.goto(pathToFileURL(`${distFolder}/index.html`).href);
      const { cost, expanded } = (await open((await shown()).scene ?? "")).solve();
      await runsToEnd({ cost, expanded });
      await press("Export");
      await choose("Offline page");
      const file = `${downloads}/round-the-wall.html`;
      await expect
        .poll(() => existsSync(file) && readFileSync(file, "utf8").endsWith("</html>\n"))
        .toBe(true);
      await page.goto(pathToFileURL(file).href);
      await expect.poll(async () => (await shown()).state).toMatchObject({ cost, expanded });
    },

    async "a picture keeps its thin walls"() {
      await page.goto(pathToFileURL(`${distFolder}/index.html`).href);
      const picture = [...readFileSync("tests/api/files/inputs/maze-thin-lines.png")];
      await (await part("wayfront-map")).evaluate((map, bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], "maze.png", { type: "image/png" }));
        map.dispatchEvent(
          new DragEvent("drop", { dataTransfer, bubbles: true, composed: true, cancelable: true }),
        );
      }, picture);
      await part("dialog wayfront-map");
      await click("dialog button::-p-text(Open)");
      await expect.poll(async () => (await shown()).scene?.title).toBe("maze.png");
      // As in Chromium. One lost wall would open a short cut.
      await runsToEnd({ cost: 957 });
    },

    async "links go both ways, and Back works"() {
      await page.goto(await site.link(detour));
      const map = await part("wayfront-map");
      // The gap in the wall is node 17.
      const gap = () => map.evaluate((own) => (own as MapView).pixelOf(17));
      await expect.poll(gap).toBeTruthy();
      const [x, y] = (await gap()) ?? [0, 0];
      await map.asLocator().click({ offset: { x, y } });
      await expect.poll(async () => (await addressed()).solve().status).toBe("no-path");
      await press("Examples");
      await choose("Romania");
      await expect.poll(async () => (await addressed()).scene.title).toBe("Romania");
      await page.evaluate(() => history.back());
      await expect.poll(async () => (await shown()).scene?.title).toBe(detour.title);
      await click("button.share");
      await choose("Script tag");
      await part("wayfront-playground >>> wayfront-map");
    },

    async "a sandboxed iframe from another origin reports and obeys"() {
      const link = await otherSite.link(detour, { embed: true });
      const script = "<script>heard = {}; onmessage = ({ data }) => (heard[data.subject] = data)</script>";
      await page.goto(
        site.page(`${script}<iframe sandbox="allow-scripts" width="800" src="${link}"></iframe>`),
      );
      await page.evaluate(() => frames[0].postMessage({ subject: "wayfront.seek", position: 99 }, "*"));
      await expect
        .poll(() => page.evaluate("heard"))
        .toMatchObject({
          "wayfront.seek.response": { state: detourEnd },
          "lti.frameResize": { height: expect.any(Number) },
        });
    },

    async "an embed works under the strict policy, on a page that is not UTF-8, and lets it scroll"() {
      site.headers = { "content-security-policy": strictPolicy };
      const markup = `<!doctype html>${site.scriptTag}<wayfront-playground src="${await site.link(detour)}"></wayfront-playground>`;
      await page.goto(site.add(markup + "<br>".repeat(200), "text/html; charset=windows-1252"));
      await runsToEnd(detourEnd);
      expect(
        await (await part("h2")).evaluate((title) => [title.textContent, getComputedStyle(title).marginTop]),
      ).toEqual([detour.title, "0px"]);
      await (await part("wayfront-map")).hover();
      await page.mouse.wheel({ deltaY: 200 });
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
    },

    async "forbidden wasm is named"() {
      site.headers = { "content-security-policy": "default-src 'self'" };
      await page.goto(site.page(site.scriptTag + element(detour)));
      expect(await (await part("[role=alert]")).evaluate((alert) => alert.textContent)).toContain(
        "wasm-unsafe-eval",
      );
    },
  };
}

test("Firefox runs the page, an embed and an iframe", async () => {
  test.skip(!executablePath, "Firefox is not installed.");
  test.slow();
  const downloads = test.info().outputPath("downloads");
  mkdirSync(downloads);
  const browser = await launch({
    browser: "firefox",
    executablePath,
    timeout: 120_000,
    defaultViewport: { width: 1440, height: 900 },
    extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": downloads },
  });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(60_000);
    await new Site().lend((site) =>
      new Site().lend(async (otherSite) => {
        for (const [title, step] of Object.entries(steps(page, site, otherSite, downloads)))
          await test.step(title, step);
      }),
    );
  } finally {
    await browser.close();
  }
});
