// node scripts/screenshots.js: makes the pictures of the README and the manual from the built page.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { findBrowser } from "./lib/browser.js";
import { main, root, run } from "./lib/run.js";

/** @typedef {import("@playwright/test").Page} Page */

/**
 * @param {Page} page
 * @param {string[]} names
 */
async function press(page, ...names) {
  for (const name of names) await page.getByRole("button", { name, exact: true }).click();
}

/**
 * @param {Page} page
 * @param {number} step
 */
const seek = (page, step) => page.getByRole("slider", { name: "Step" }).fill(String(step));

/** @type {Record<string, (page: Page) => Promise<unknown>>} */
const poses = {
  playground: (page) => seek(page, 24),
  compare: (page) => press(page, "Greedy", "Compare", "Go to the end"),
  async graph(page) {
    await press(page, "Examples");
    await page.getByRole("button", { name: /^Romania/ }).click();
    await seek(page, 4);
  },
};

/** @param {string} name */
const image = (name) => path.join(root, "docs/images", name);

/**
 * The map of the first example, from start to end, as a GIF.
 * @param {Page} page
 */
async function film(page) {
  const frames = mkdtempSync(path.join(tmpdir(), "wayfront-frames-"));
  try {
    await press(page, "Go to the end");
    const last = Number(await page.getByRole("slider", { name: "Step" }).inputValue());
    // ffmpeg needs frames of one size.
    const clip = (await page.getByRole("application").boundingBox()) ?? undefined;
    for (let step = 0; step <= last; step++) {
      await seek(page, step);
      await page.waitForTimeout(200);
      await page.screenshot({ clip, path: path.join(frames, `${step}.png`) });
    }
    const onePalette = "split[a][b];[a]palettegen=max_colors=96[colours];[b][colours]paletteuse=dither=none";
    const input = ["-framerate", "8", "-i", path.join(frames, "%d.png")];
    await run("ffmpeg", [
      "-v",
      "error",
      "-y",
      ...input,
      "-vf",
      onePalette,
      "-final_delay",
      "300",
      image("search.gif"),
    ]);
  } finally {
    rmSync(frames, { recursive: true });
  }
}

await main(async () => {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  async function openPage() {
    const page = await browser.newPage({ viewport: { width: 1366, height: 800 } });
    await page.goto(pathToFileURL(path.join(root, "dist/index.html")).href);
    return page;
  }
  try {
    for (const [name, pose] of Object.entries(poses)) {
      const page = await openPage();
      await pose(page);
      await page.locator("h1").click();
      await page.waitForTimeout(500);
      await page.screenshot({ path: image(`${name}.png`) });
      await page.close();
    }
    await film(await openPage());
  } finally {
    await browser.close();
  }
});
