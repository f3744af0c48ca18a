// The manual's links, and the lists in it that the code also has.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { open } from "wayfront";
import { colourNames } from "../../web/canvas/palette.ts";
import { readScene } from "../../web/engine/read.ts";
import { createWorld } from "../../web/engine/world.ts";
import { algorithms, heuristics, mistakes } from "../../web/scene/types.ts";

const topics = readdirSync("docs")
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);

const textOf = (page: string): string => readFileSync(page, "utf8");
const proseOf = (page: string): string => textOf(page).replace(/^```.*?^```/gms, "");

function linksOf(page: string): string[] {
  const targets = [...proseOf(page).matchAll(/\]\(([^)\s]+)\)/g)].map(([, target]) => target);
  return targets.filter((target) => !/^\w+:/.test(target));
}

/** As GitHub makes them. */
function anchorsOf(page: string): string[] {
  return [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

test.each(["README.md", "CONTRIBUTING.md", ...topics])("each link in %s leads somewhere", (page) => {
  const broken = linksOf(page).filter((link) => {
    const [file, anchor] = link.split("#");
    const target = file ? path.join(path.dirname(page), file) : page;
    return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test("the README leads to every page of the manual", () => {
  expect(linksOf("README.md")).toEqual(expect.arrayContaining(topics));
});

test.each([
  ["docs/api.md", [...algorithms, ...heuristics]],
  ["docs/embedding.md", colourNames.map((name) => name.replace("backward-", ""))],
])("%s has every name that the code takes", (page, names) => {
  expect(names.filter((name) => !textOf(page).includes(`\`${name}\``))).toEqual([]);
});

test("the page of mistakes names each one", () => {
  expect(mistakes.filter((name) => !textOf("docs/lab.md").includes(`"mistake": "${name}"`))).toEqual([]);
});

test.each(["docs/lab.md", "docs/practice.md"])(
  "the pieces of JSON in %s make scenes that run",
  async (file) => {
    const page = textOf(file);
    const pieces = [...page.matchAll(/^```json\n(.*?)^```/gms)].map(([, piece]) => JSON.parse(`{${piece}}`));
    expect(pieces).not.toEqual([]);
    for (const piece of pieces) {
      const map = { version: 1, grid: { rows: ["..."] }, start: [0, 0], goal: [2, 0] };
      const { scene } = await readScene({ ...map, ...piece });
      expect(scene).toMatchObject(piece);
      const world = await createWorld(scene);
      expect(world.solve(world.optionsOf((scene.searches?.length ?? 1) - 1)).cost).toBe(2);
      world.dispose();
    }
  },
);

test.each([
  ["docs/teachers.md", ["--view", "lists"]],
  ["docs/answers.md", ["--view", "lists", "--closed"]],
  ["docs/steps.md", []],
])("the table of steps in %s is that of its graph", (page, view) => {
  const [, input] = textOf(page).match(/^```edges\n(.*?)^```/ms);
  const flags = ["--as", "markdown", "--algorithm", "dijkstra", "--from", "S", "--to", "G", ...view];
  const exported = execFileSync(process.execPath, ["lib/cli.js", "export", "-", ...flags], {
    input,
    stdio: "pipe",
  });
  const rowsOf = (text) => text.replace(/ +/g, " ").match(/^\| \d+ \|.*/gm);
  const shown = rowsOf(textOf(page));
  expect(shown.length).toBeGreaterThan(2);
  expect(shown).toEqual(rowsOf(String(exported)).slice(0, shown.length));
});

test("the students' page quotes what checking its example gives", async () => {
  const page = textOf("docs/students.md");
  const map = await open(page.match(/^```grid\n(.*?)^```/ms)[1]);
  const order = [...page.matchAll(/visiting \((\d), (\d)\)/g)].map(([, x, y]) => [Number(x), Number(y)]);
  expect(page).toContain(`> ${map.check({ order }).problems[0].message}\n`);
  expect(map.check({ order, path: order, cost: 2 }).suspects).toMatchObject([{ name: "terrain-ignored" }]);
  map.dispose();
});
