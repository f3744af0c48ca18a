// The same page in WebKitGTK, which has Safari's engine. Playwright drives only its own build, so this speaks WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, test } from "@playwright/test";
import { findProgram } from "../../scripts/lib/run.js";
import { detour, detourEnd, Site } from "./hosts.ts";

const [driver, xvfb] = [findProgram(["WebKitWebDriver"]), findProgram(["xvfb-run"])];

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs in the page. */
function find(selector: string, root = document): Element | undefined {
  const inside = [...root.querySelectorAll("*")].flatMap(({ shadowRoot }) => shadowRoot ?? []);
  return root.querySelector(selector) ?? inside.map((each) => find(selector, each)).find(Boolean);
}

async function smoke(site: Site, ask: (command: string, body: object) => Promise<unknown>): Promise<void> {
  const value = (expression: string) =>
    ask("execute/sync", { script: `${find}; return ${expression}`, args: [] });
  const eventually = (expression: string) =>
    expect.poll(() => value(expression).catch(String), { timeout: 60_000 });
  const click = async (selector: string): Promise<void> => {
    await eventually(`find(${JSON.stringify(selector)})?.offsetWidth > 0`).toBe(true);
    await value(`find(${JSON.stringify(selector)}).click()`);
  };
  const playground = `find("wayfront-playground")`;

  await ask("url", { url: await site.link(detour, { theme: "dark" }) });
  await click('[aria-label="Go to the end"]');
  await eventually(`${playground}.state`).toMatchObject(detourEnd);
  // Node 3 is a wall.
  await eventually(`((map, canvas = map.shadowRoot.querySelector("canvas")) =>
    canvas.getContext("2d").getImageData(...map.pixelOf(3).map((at) => at * devicePixelRatio), 1, 1).data.join()
  )(find("wayfront-map"))`).toBe("142,154,176,255");
  await click('[popovertarget="examples"]');
  await click(".cards:last-of-type .example button");
  await eventually(`${playground}.scene.title`).not.toBe(detour.title);
  await click("button.share");
  await eventually(`find("textarea").value`).toContain(`${site.home}#w1.`);

  const pair = { ...detour, searches: [{ algorithm: "bfs" }, {}] };
  const link = await site.link(pair, { embed: true });
  await ask("url", { url: site.page(`<iframe width="360" height="320" src="${link}"></iframe>`) });
  await ask("frame", { id: 0 });
  await eventually(`find("wayfront-frame").getAttribute("fit")`).toBe("cramped");
  expect(await value(`find("wayfront-transport").getBoundingClientRect().bottom`)).toBeLessThan(320);
  await eventually(`find("wayfront-map").offsetHeight`).toBeGreaterThan(50);
}

test("WebKit runs the page and an iframe", async () => {
  test.skip(!driver || !xvfb, "WebKitWebDriver or xvfb-run is not installed.");
  test.slow();
  const port = await freePort();
  const home = test.info().outputPath("home");
  const env = {
    ...process.env,
    XDG_CACHE_HOME: home,
    XDG_DATA_HOME: home,
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  };
  // In a group of their own, so that the display, the driver and the browser end together.
  const group = spawn(xvfb, ["--auto-servernum", driver, `--port=${port}`], {
    env,
    detached: true,
    stdio: "ignore",
  });
  const post = async (path: string, body: object) => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method: "POST",
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass({ timeout: 60_000 });
    const { sessionId } = await post("session", { capabilities: {} });
    await new Site().lend((site) =>
      smoke(site, (command, body) => post(`session/${sessionId}/${command}`, body)),
    );
  } finally {
    process.kill(-group.pid);
  }
});
