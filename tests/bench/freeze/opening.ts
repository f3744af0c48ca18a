// Opening, generating and sharing large maps, each with a worker and without.
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Page } from "@playwright/test";
import { encodeLink } from "../../../web/scene/link.ts";
import type { Scene } from "../../../web/scene/types.ts";
import type { Case } from "./case.ts";

const folder = path.resolve("build/bench/freeze");
const side = 4096;

function draws(): () => number {
  let state = 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return state;
  };
}

function scatteredRows(): string[] {
  const draw = draws();
  const letters = Buffer.alloc(side * side).map(() => (draw() % 5 ? 46 : 35));
  letters[0] = letters[side * side - 1] = 46;
  const text = Buffer.from(letters).toString("latin1");
  return Array.from({ length: side }, (_, y) => text.slice(y * side, (y + 1) * side));
}

const scattered = (): Scene => ({
  version: 1,
  grid: { rows: scatteredRows() },
  start: [0, 0],
  goal: [side - 1, side - 1],
});

/** 20 MB: 1,100,000 edges among 200,000 nodes. */
function randomEdges(): string {
  const draw = draws();
  const rows = Array.from(
    { length: 1_100_000 },
    (_, edge) => `n${edge % 200_000},n${draw() % 200_000},${1 + (draw() % 999)}`,
  );
  return `from,to,cost\n${rows.join("\n")}\n`;
}

/** A lattice of 250,000 nodes, with no positions. */
function latticeEdges(): [from: string, to: string][] {
  return Array.from({ length: 250_000 }, (_, node) =>
    [node % 500 < 499 ? node + 1 : -1, node + 500]
      .filter((other) => other >= 0 && other < 250_000)
      .map((other): [string, string] => [`n${node}`, `n${other}`]),
  ).flat();
}

function latticeScene(): string {
  const nodes = Array.from({ length: 250_000 }, (_, node) => ({ id: `n${node}` }));
  const edges = latticeEdges().map(([from, to]) => ({ from, to }));
  return JSON.stringify({ version: 1, graph: { nodes, edges } });
}

/** Asks the stage, since the element's `scene` would be a copy that is made only for this. */
async function shown(page: Page, size: number): Promise<unknown> {
  const stage = await page.locator("wayfront-stage").elementHandle();
  return page.waitForFunction(
    ([
      {
        session: { scene },
      },
      count,
    ]) => (scene.graph?.nodes ?? scene.grid?.rows)?.length === count,
    [stage, size],
  );
}

function fileCase(name: string, file: string, content: () => string, size: number): Case {
  return {
    name,
    async prepare() {
      mkdirSync(folder, { recursive: true });
      writeFileSync(path.join(folder, file), content());
    },
    async act(page) {
      const chooser = page.waitForEvent("filechooser");
      await page.getByRole("button", { name: "Open", exact: true }).click();
      await (await chooser).setFiles(path.join(folder, file));
      await shown(page, size);
    },
  };
}

function generating(name: string, kind: string, fields: Record<string, number>, size: number): Case {
  return {
    name,
    async act(page) {
      await page.getByRole("button", { name: "New", exact: true }).click();
      await page.getByLabel("Kind").selectOption({ label: kind });
      for (const [label, value] of Object.entries(fields))
        await page.getByRole("spinbutton", { name: label }).fill(String(value));
      await page.getByRole("button", { name: "Create" }).click();
      await shown(page, size);
    },
  };
}

const csv = fileCase("csv", "edges.csv", randomEdges, 200_000);
const grid = fileCase("grid", "grid.txt", () => scatteredRows().join("\n"), side);
const graph = fileCase("graph", "lattice.csv", () => `from,to\n${latticeEdges().join("\n")}`, 250_000);

const link: Case = {
  name: "link",
  async prepare(page) {
    const text = await encodeLink(scattered(), "");
    await page.evaluate((link) => Object.assign(window, { link }) && null, text);
  },
  async act(page) {
    await page.evaluate("document.querySelector('wayfront-playground').load(link)");
    await shown(page, side);
  },
};

function after(first: Case, name: string, act: Case["act"]): Case {
  return {
    name,
    async prepare(page) {
      await first.prepare?.(page);
      await first.act(page);
    },
    act,
  };
}

const share = after(grid, "share", async (page) => {
  await page.getByRole("button", { name: "Share", exact: true }).click();
  await page
    .getByRole("dialog")
    .getByText(/characters/)
    .first()
    .waitFor();
});

const restore = after(graph, "restore", async (page) => {
  // The tab notes its map once that is saved.
  await page.waitForFunction(() => sessionStorage.getItem("wayfront:work"));
  await page.reload();
  await shown(page, 250_000);
});

export const openingCases: Case[] = [
  ...[csv, grid, graph, link, share].flatMap((each) => [
    each,
    { ...each, name: `${each.name}-strict`, strict: true },
  ]),
  fileCase("scene", "lattice.json", latticeScene, 250_000),
  restore,
  generating("generate-maze", "Perfect maze", { Width: 4095, Height: 4095 }, 4095),
  generating("generate-roads", "Road network", { Nodes: 250_000 }, 250_000),
];
