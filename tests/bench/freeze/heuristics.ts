// Long formulas and many goals: opening them, checking their guarantee, and the Heuristic tab.
import type { Page } from "@playwright/test";
import { encodeLink } from "../../../web/scene/link.ts";
import type { Place, Scene } from "../../../web/scene/types.ts";
import type { Playground } from "../../../web/ui/playground.ts";
import { type Case, load } from "./case.ts";

/** The mean of as many copies as fit in a formula. */
function repeated(term: string): string {
  const count = Math.floor(490 / (term.length + 1));
  return `(${Array(count).fill(term).join("+")})/${count}`;
}

const admissible = repeated("dx^0.99+dy^0.98");
const overestimating = repeated("dx^1.1+dy^1.2");
/** Bounds cannot show that dx - dx is never negative, so every dx and dy is tried. */
const unprovable = repeated("(dx-dx)^0.7+dy^0.9");

function openGrid(side: number, goalCount: number, heuristic: string): Scene {
  const cells = side * side;
  // An odd stride visits each cell once.
  const goals = Array.from({ length: goalCount }, (_, goal): Place => {
    const cell = ((goal + 1) * 648_391) % cells;
    return [cell % side, Math.floor(cell / side)];
  });
  const rows = Array(side).fill(".".repeat(side));
  return { version: 1, grid: { rows }, start: [0, 0], goals, searches: [{ heuristic }] };
}

async function openTab(page: Page, name: string, outcome: RegExp): Promise<void> {
  await page.getByRole("tab", { name }).click();
  await page.getByRole("tabpanel").getByText(outcome).first().waitFor();
}

async function useHeuristicTab(page: Page, verdict: RegExp): Promise<void> {
  await openTab(page, "Heuristic", verdict);
  await page.getByRole("button", { name: "Gap", exact: true }).click();
  await page.getByText("True cost − h").first().waitFor();
  await page.getByRole("img", { name: "Path cost against expansions" }).waitFor();
}

function linkCase(name: string, scene: () => Scene, isAdmissible: boolean): Case {
  return {
    name,
    async act(page) {
      await page
        .locator("wayfront-playground")
        .evaluate((playground: Playground, link) => playground.load(link), await encodeLink(scene(), ""));
      await page
        .locator("wayfront-guarantee")
        .getByText(isAdmissible ? /Finds a cheapest path/ : /May miss the cheapest path/)
        .first()
        .waitFor();
      await useHeuristicTab(page, isAdmissible ? /Admissible on this map/ : /h overestimates at/);
    },
  };
}

const typing: Case = {
  name: "formula-typed",
  async prepare(page) {
    await load(page, openGrid(1024, 100, "auto"));
    await page.getByRole("tab", { name: "Heuristic" }).click();
  },
  async act(page) {
    await page.getByLabel("Heuristic: a name or a formula").fill(unprovable);
    await page.waitForFunction(
      (formula) => document.querySelector("wayfront-playground")?.scene?.searches?.[0].heuristic === formula,
      unprovable,
    );
    await useHeuristicTab(page, /Admissible on this map/);
  },
};

export const heuristicCases: Case[] = [
  linkCase("formula", () => openGrid(1024, 100, admissible), true),
  linkCase("formula-too-high", () => openGrid(1024, 100, overestimating), false),
  linkCase("formula-unprovable", () => openGrid(1024, 100, unprovable), true),
  typing,
  linkCase("goals", () => openGrid(256, 10_000, "auto"), true),
  linkCase("goals-formula", () => openGrid(256, 10_000, admissible), true),
];
