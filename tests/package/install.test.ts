// The package, installed into an empty folder in both of the ways that users have.
import { cpSync, existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { build, preview } from "vite";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { launchOptions } from "../../scripts/lib/browser.js";
import { findProgram, root } from "../../scripts/lib/run.js";
import { outputOf, startServer, temporaryFolder, writeFiles } from "../support/programs.ts";

const folder = temporaryFolder();
const firstBuild = 1_200_000;

/** A user's shell: without what npm and Vitest have set for this run. */
const shell = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local)|NODE_ENV|VITEST)/.test(name),
  ),
);
shell.PATH = (process.env.PATH ?? "")
  .split(path.delimiter)
  .filter((entry) => !entry.includes("node_modules/.bin"))
  .join(path.delimiter);

const maze = "S.#..\n..#.G\n.....\n";
const program = `import { InputError, open, type Result } from "wayfront";
import { createGrid, type Route } from "wayfront/grid";

const map = await open(${JSON.stringify(maze)});
const result: Result = map.solve({ algorithm: "dijkstra" });
let refused = false;
try {
  // @ts-expect-error: the types know the algorithms.
  map.solve({ algorithm: "fastest" });
} catch (error) {
  refused = error instanceof InputError;
}
const grid = await createGrid({ walls: [[0, 1, 0], [0, 0, 0]] });
const route: Route = grid.route([0, 0], [2, 0]);
try {
  // @ts-expect-error: the types know that a cost is a number.
  grid.set(0, 0, "wall");
  refused = false;
} catch (error) {
  refused &&= error instanceof InputError;
}
console.log(result.cost, route.cost, refused);
`;

async function fromPack() {
  const file = await outputOf("npm", ["pack", "--silent", "--pack-destination", folder], {
    cwd: root,
    env: shell,
  });
  // With no tool but Node, npm and a shell, and with no toolchain in the cache.
  const bin = path.join(folder, "bin");
  mkdirSync(bin);
  for (const name of ["node", "npm", "npx", "sh", "bash", "env", "dirname"]) {
    symlinkSync(findProgram([name], shell) ?? name, path.join(bin, name));
  }
  return { source: path.join(folder, file.trim()), env: { ...shell, PATH: bin, XDG_CACHE_HOME: folder } };
}

/** A repository of the working tree, so that the test sees changes that are not committed yet. */
async function fromGit() {
  const cwd = path.join(folder, "repository");
  const listed = await outputOf("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], {
    cwd: root,
  });
  for (const file of listed.split("\0").filter((name) => name && existsSync(path.join(root, name)))) {
    cpSync(path.join(root, file), path.join(cwd, file));
  }
  const git = (...args: string[]) =>
    outputOf("git", ["-c", "user.name=test", "-c", "user.email=test@example.com", ...args], { cwd });
  await git("init");
  await git("add", "--all");
  await git("commit", "--no-gpg-sign", "--message", "The working tree");
  return { source: `git+${pathToFileURL(cwd)}`, env: shell };
}

describe.each([
  ["pack", fromPack],
  ["git", fromGit],
])("installed from %s", (name, prepare) => {
  const cwd = path.join(folder, name);
  let env: NodeJS.ProcessEnv;

  beforeAll(async () => {
    writeFiles(cwd, {
      "package.json": '{ "type": "module" }',
      "maze.txt": maze,
      "main.ts": program,
      "index.html":
        '<!doctype html><link rel="icon" href="data:,"><script type="module" src="main.ts"></script>',
    });
    const prepared = await prepare();
    env = prepared.env;
    await outputOf("npm", ["install", "--no-audit", "--prefer-offline", prepared.source], { cwd, env });
  }, firstBuild);

  test("it brings no other package", () => {
    expect(readdirSync(path.join(cwd, "node_modules")).filter((entry) => entry[0] !== ".")).toEqual([
      "wayfront",
    ]);
  });

  test("npx wayfront serves the page", async () => {
    const address = await startServer("npx", ["--no", "--", "wayfront", "--port", "0"], { cwd, env });
    expect(await (await fetch(address)).text()).toContain("<wayfront-playground");
    expect(await (await fetch(new URL("wayfront.js", address))).text()).toContain("wayfront-playground");
  });

  test("npx wayfront solve answers", async () => {
    const output = await outputOf("npx", ["--no", "--", "wayfront", "solve", "maze.txt", "--json"], {
      cwd,
      env,
    });
    expect(JSON.parse(output)).toMatchObject({ status: "found", cost: 7 });
  });

  test("it imports in Node, with types", async () => {
    const tsc = path.join(root, "node_modules/.bin/tsc");
    const flags = ["--strict", "--module", "nodenext", "--target", "es2022", "--outDir", "out"];
    await outputOf(tsc, [...flags, "main.ts"], { cwd });
    expect(await outputOf("node", ["out/main.js"], { cwd, env: { ...env, FORCE_COLOR: "0" } })).toBe(
      "7 4 true\n",
    );
  });

  test("it imports under Vite, and runs in a browser", async () => {
    const config = { root: cwd, configFile: false, logLevel: "error" } as const;
    await build(config);
    const server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
    onTestFinished(() => server.close());
    const browser = await chromium.launch(launchOptions());
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const message = page.waitForEvent("console");
    await page.goto(server.resolvedUrls?.local[0] ?? "");
    expect((await message).text()).toBe("7 4 true");
  });
});
