// The longest task on the page's main thread during long work. CASES=csv,grid runs only those.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { type Browser, chromium } from "@playwright/test";
import sirv from "sirv";
import { findBrowser } from "../../scripts/lib/browser.js";
import type { Playground } from "../../web/ui/playground.ts";
import type { Case } from "./freeze/case.ts";
import { heuristicCases } from "./freeze/heuristics.ts";
import { openingCases } from "./freeze/opening.ts";
import { searchingCases } from "./freeze/searching.ts";

const cases: Case[] = [...openingCases, ...heuristicCases, ...searchingCases];

const mostMilliseconds = 200;
/** Saving and writing the address come after a pause. */
const aftermath = 2000;
const strictPolicy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

/** Times are in microseconds: `dur` by the clock, and `tdur` of the thread's own processor time. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  dur?: number;
  tdur?: number;
  args?: { name?: string };
}

function longestTask(trace: Buffer): { processor: number; clock: number } {
  const events: TraceEvent[] = JSON.parse(trace.toString()).traceEvents;
  const threadOf = ({ pid, tid }: TraceEvent): string => `${pid} ${tid}`;
  const mainThreads = new Set(events.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf));
  const tasks = events.filter((event) => event.name.endsWith("RunTask") && mainThreads.has(threadOf(event)));
  const longest = (key: "dur" | "tdur"): number =>
    tasks.reduce((most, task) => Math.max(most, task[key] ?? 0), 0) / 1000;
  if (longest("tdur") === 0) throw new Error("The trace holds no task of the main thread.");
  return { processor: longest("tdur"), clock: longest("dur") };
}

/** Judged by processor time, which other programs on the machine do not stretch. */
async function measure(
  browser: Browser,
  origin: string,
  { name, strict, prepare, act }: Case,
): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  try {
    page.setDefaultTimeout(180_000);
    await page.goto(`${origin}/index.html${strict ? "?strict" : ""}`);
    await page.locator("wayfront-playground").evaluate((playground: Playground) => playground.ready);
    await prepare?.(page);
    await browser.startTracing(page, { categories: ["toplevel"] });
    const began = performance.now();
    await act(page);
    const seconds = (performance.now() - began) / 1000;
    await page.waitForTimeout(aftermath);
    // A task that is still running must end before the trace does.
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const { processor, clock } = longestTask(await browser.stopTracing());
    const isMet = processor <= mostMilliseconds;
    row(
      name,
      `${processor.toFixed(0)} ms`,
      `${clock.toFixed(0)} ms`,
      `${seconds.toFixed(1)} s`,
      isMet ? "ok" : "MISSED",
    );
    if (!isMet) process.exitCode = 1;
  } finally {
    await page.close();
  }
}

function row(...cells: string[]): void {
  console.log(cells.map((cell, column) => cell.padEnd(column === 0 ? 24 : 16)).join(""));
}

const chosen = (process.env.CASES?.split(",") ?? cases.map(({ name }) => name)).map((name) => {
  const found = cases.find((each) => each.name === name);
  if (!found)
    throw new Error(`No case is called "${name}". They are ${cases.map((each) => each.name).join(", ")}.`);
  return found;
});
const files = sirv("dist", { dev: true });
const server = createServer((request, response) => {
  if (request.url?.endsWith("?strict")) response.setHeader("content-security-policy", strictPolicy);
  files(request, response);
});
await once(server.listen(0, "127.0.0.1"), "listening");
const browser = await chromium.launch({ executablePath: findBrowser(), args: ["--disable-gpu"] });
try {
  row("Case", "Longest task", "By the clock", "Whole", `At most ${mostMilliseconds} ms`);
  for (const each of chosen)
    await measure(browser, `http://127.0.0.1:${(server.address() as AddressInfo).port}`, each);
} finally {
  await browser.close();
  server.close();
}
