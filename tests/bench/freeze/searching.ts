// Stepping through searches with a huge expansion, a huge map or a huge frontier.
import { expect, type Page } from "@playwright/test";
import type { Scene, Settings } from "../../../web/scene/types.ts";
import type { Playground } from "../../../web/ui/playground.ts";
import { type Case, load } from "./case.ts";

const patience = { timeout: 170_000 };

/** The start is its centre, so the first expansion queues every leaf. */
function star(leaves: number): Scene {
  const rim = Array.from({ length: leaves }, (_, leaf) => {
    const angle = (2 * Math.PI * leaf) / leaves;
    return { id: `L${leaf}`, x: 1000 * Math.cos(angle), y: 1000 * Math.sin(angle) };
  });
  return {
    version: 1,
    graph: {
      nodes: [{ id: "hub", x: 0, y: 0 }, ...rim],
      edges: rim.map(({ id }) => ({ from: "hub", to: id, cost: 1 })),
    },
    start: "hub",
    goal: `L${leaves - 1}`,
    searches: [{ algorithm: "dijkstra" }],
  };
}

function openGrid(side: number, searches: Settings[]): Scene {
  const rows = Array.from({ length: side }, () => ".".repeat(side));
  return { version: 1, grid: { rows }, start: [0, 0], goal: [side - 1, side - 1], searches };
}

function seek(page: Page, position: number): Promise<unknown> {
  return page
    .locator("wayfront-playground")
    .evaluate((playground: Playground, to) => playground.seek(to).then(() => {}), position);
}

const press = (page: Page, name: string): Promise<void> =>
  page.getByRole("button", { name, exact: true }).click();
const told = (page: Page) => page.getByRole("note", { name: "This step" });

async function expandHub(page: Page): Promise<void> {
  await load(page, star(100_000));
  await seek(page, 1);
  await expect(told(page)).toContainText("100,000 neighbours", patience);
  // Lets the first picture and the save pass, which the opening cases measure.
  await page.waitForTimeout(3000);
}

async function previousLine(page: Page): Promise<void> {
  await press(page, "Previous line");
  await expect(told(page)).toContainText("L99999 joins the frontier", patience);
}

function starTab(tab: string, text: string): Case {
  return {
    name: `star-${tab.toLowerCase()}`,
    prepare: expandHub,
    async act(page) {
      await page.getByRole("tab", { name: "Answers" }).click();
      await page.getByRole("button", { name: tab, exact: true }).click();
      await expect(page.getByText(text).first()).toBeVisible(patience);
      await previousLine(page);
    },
  };
}

const treeSearch = (page: Page): Promise<void> =>
  load(page, openGrid(50, [{ algorithm: "dijkstra", tree: true }]));
const reachLimit = (page: Page): Promise<void> =>
  expect(told(page)).toContainText("limit of 1,000,000 expansions", patience);

export const searchingCases: Case[] = [
  { name: "star-line", prepare: expandHub, act: previousLine },
  starTab("Table", "changes of this step are shown"),
  starTab("Storage", "and 99,976 more"),
  {
    name: "four-searches",
    async prepare(page) {
      const algorithms = ["astar", "dijkstra", "bfs", "greedy"] as const;
      await load(
        page,
        openGrid(
          4096,
          algorithms.map((algorithm) => ({ algorithm })),
        ),
      );
      await page.waitForTimeout(3000);
    },
    async act(page) {
      await press(page, "Go to the end");
      const table = page.getByRole("table", { name: "Comparison" });
      await expect(table.getByRole("cell", { name: "8190", exact: true })).toHaveCount(4, patience);
      await seek(page, 8_000_000);
    },
  },
  {
    name: "tree-seek",
    prepare: treeSearch,
    async act(page) {
      await press(page, "Go to the end");
      await reachLimit(page);
    },
  },
  {
    name: "tree-play",
    prepare: treeSearch,
    async act(page) {
      await page.getByLabel("Speed").selectOption("Instant");
      await press(page, "Play");
      await reachLimit(page);
    },
  },
];
