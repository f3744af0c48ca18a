// Long work: its progress and Cancel, with a worker and where the host forbids one.
import type { Page } from "@playwright/test";
import type { Scene } from "../../web/scene/types.ts";
import type { Playground } from "../../web/ui/playground.ts";
import { detour, strictPolicy, test } from "./hosts.ts";
import { App, expect } from "./playground.ts";

/** A chain from S to G whose edges each cost 2. */
function chain(edges: number): string {
  const name = (node: number) => (node === 0 ? "S" : node === edges ? "G" : `n${node}`);
  return `from,to,cost\n${Array.from({ length: edges }, (_, at) => `${name(at)},${name(at + 1)},2`).join("\n")}`;
}

/** Lets a test stop jobs, so that it need not race them. Counts the tasks given to workers. */
async function holdJobs(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const held: (() => void)[] = [];
    const isHeld = (what: string) => localStorage.getItem("hold") === what;
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (message) {
      if (isHeld("slices")) held.push(() => postMessage.call(this, message));
      else postMessage.call(this, message);
    };
    const order = Worker.prototype.postMessage;
    const counts = Object.assign(window, { orders: 0 });
    Worker.prototype.postMessage = function (message) {
      counts.orders++;
      if (!isHeld("workers")) order.call(this, message);
    };
    Object.assign(window, {
      hold: (what = "slices") => localStorage.setItem("hold", what),
      release() {
        localStorage.removeItem("hold");
        for (const resume of held.splice(0)) resume();
      },
    });
  });
}

const nodeCount = (app: App) => app.element.evaluate(({ scene }: Playground) => scene?.graph?.nodes.length);
const noneUnfinished = (page: Page) =>
  page.waitForFunction(() => localStorage.getItem("wayfront:unfinished-1") === "[]");

for (const host of ["a server", "the strict policy", "disk"]) {
  test(`on ${host}, a large file shows progress, can be cancelled, and opens whole`, async ({
    page,
    site,
  }) => {
    const isStrict = host === "the strict policy";
    if (isStrict) site.headers = { "content-security-policy": strictPolicy };
    await holdJobs(page);
    const app = new App(page);
    await app.visit(host === "disk" ? "index.html" : site.home);
    await app.load(detour);
    expect(await page.evaluate("orders")).toBe(0);

    const text = chain(30_000);
    await page.evaluate(isStrict ? "hold()" : "hold('workers')");
    await app.open(["chain.csv", text]);
    await expect(page.getByRole("progressbar", { name: "Opening chain.csv" })).toBeVisible();
    expect(await app.finish()).toMatchObject({ cost: 10 });
    if (!isStrict) await page.waitForFunction("orders === 1");
    await app.press("Cancel");
    await page.evaluate("release()");
    await expect(app.notice).toHaveText("Opening chain.csv was cancelled.");
    await expect(page.getByRole("progressbar")).toHaveCount(0);
    expect(await app.scene()).toEqual(detour);

    await expect(app.load(`${text}\nA,B,dear`)).rejects.toThrow(/Line 30002.*dear/);
    await app.load(text);
    expect(await app.element.evaluate((element: Playground) => element.seek(Infinity))).toMatchObject({
      cost: 60_000,
    });
    expect(await page.evaluate("orders")).toBe(isStrict ? 0 : 3);
  });
}

test("a saved map that never finished opening is kept, and waits to be asked for", async ({ page, site }) => {
  await holdJobs(page);
  const app = new App(page);
  await app.visit(site.home);
  await app.load(chain(70_000));
  await page.waitForFunction(() => sessionStorage.getItem("wayfront:work"));
  await noneUnfinished(page);

  await page.evaluate("hold()");
  await page.reload();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.evaluate(() => localStorage.removeItem("hold"));
  await app.reload();
  await expect(app.notice).toContainText("did not finish opening");
  expect(await nodeCount(app)).toBeUndefined();

  await app.press("Open it");
  await expect.poll(() => nodeCount(app), { timeout: 30_000 }).toBe(70_001);
  await noneUnfinished(page);
});

test("so does a link in the address", async ({ page, site }) => {
  await holdJobs(page);
  const app = new App(page);
  await app.visit(site.home);
  const large: Scene = { ...detour, grid: { rows: Array(2000).fill(".".repeat(2000)) } };
  await page.evaluate("hold()");
  await page.goto(await site.link(large));
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.evaluate(() => localStorage.removeItem("hold"));
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("This link did not finish opening");

  await app.press("Open it");
  await app.ready();
  await noneUnfinished(page);
  await app.reload();
  expect(await app.element.evaluate(({ scene }: Playground) => scene?.grid?.rows.length)).toBe(2000);
});
