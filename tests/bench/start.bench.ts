// How soon the page shows its first picture, and the command its answer.
// WAYFRONT_COMPARE names the folder of another build, with its package.json, dist/ and lib/, to measure side by side.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/lib/browser.js";
import { interleaved, millisecondsOf } from "./speed/timing.ts";

const slowdown = 4;
const other = process.env.WAYFRONT_COMPARE;
const builds = { "This build": ".", ...(other && { [other]: other }) };

const forEachBuild = (measure: (folder: string) => unknown) =>
  Object.fromEntries(Object.entries(builds).map(([name, folder]) => [name, () => measure(folder)]));

/** Runs in the page before its script. The time is taken once the frame that first paints the map is done. */
function watchFirstPicture(): void {
  const { prototype } = CanvasRenderingContext2D;
  const { stroke } = prototype;
  const firstPicture = new Promise((resolve) => {
    prototype.stroke = function (...given) {
      if (this.canvas.role === "application") {
        prototype.stroke = stroke;
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(null);
      }
      stroke.apply(this, given);
    };
  });
  Object.assign(window, { firstPicture });
}

/** A first visit: nothing is cached or saved. */
async function timeFirstPicture(browser: Browser, folder: string): Promise<number> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(watchFirstPicture);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.goto(pathToFileURL(path.resolve(folder, "dist/index.html")).href, { waitUntil: "commit" });
  const milliseconds = await page.evaluate<number>("firstPicture");
  await page.close();
  return milliseconds;
}

function show(title: string, times: Record<string, number>, base: string): void {
  console.log(title);
  for (const [name, time] of Object.entries(times)) {
    console.log(
      `  ${name.padEnd(24)}${time.toFixed(0).padStart(6)} ms${(time / times[base]).toFixed(2).padStart(8)}×`,
    );
  }
}

const browser = await chromium.launch(launchOptions());
try {
  const times = await interleaved(
    forEachBuild((folder) => timeFirstPicture(browser, folder)),
    11,
  );
  show(`The first picture, with the processor slowed ${slowdown} times`, times, other ?? "This build");
} finally {
  await browser.close();
}

const [map, emptyProgram] = ["build/bench/tiny.txt", "build/bench/empty.cjs"];
writeFileSync(map, "S.#..\n..#.G\n.....\n");
writeFileSync(emptyProgram, "");

const commandOf = (folder: string): string =>
  path.join(folder, JSON.parse(readFileSync(path.join(folder, "package.json"), "utf8")).bin.wayfront);

async function measureCommand(title: string, env: NodeJS.ProcessEnv): Promise<void> {
  const node = (...args: string[]): string => execFileSync(process.execPath, args, { encoding: "utf8", env });
  const solve = (folder: string): void => assert.match(node(commandOf(folder), "solve", map), /Cost: +7\n/);
  const passes = {
    "Bare Node": () => millisecondsOf(() => node(emptyProgram)),
    ...forEachBuild((folder) => millisecondsOf(() => solve(folder))),
  };
  show(title, await interleaved(passes, 21), "Bare Node");
}

// With this setting Node reads certificates as it starts, which doubles its bare time and flatters the ratio.
const { NODE_EXTRA_CA_CERTS, ...plain } = process.env;
await measureCommand("wayfront solve on a map of 15 cells", plain);
if (NODE_EXTRA_CA_CERTS) await measureCommand("The same, with NODE_EXTRA_CA_CERTS set", process.env);
