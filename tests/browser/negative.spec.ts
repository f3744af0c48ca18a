// Negative costs, Bellman-Ford and Floyd-Warshall on the page.
import { expectNoViolation } from "./axe.ts";
import { expect, test } from "./playground.ts";

test("a file with a negative cost opens, and one click leads to Bellman-Ford and its cycle", async ({
  app,
}) => {
  await app.open(["trades.csv", "# Undirected\nfrom,to,cost\nA,B,2\nB,C,-3\n"]);
  await expect(app.notice).toContainText('The edge from "B" to "C" has a negative cost');
  await app.notice.getByRole("button", { name: "Use Bellman-Ford" }).click();
  await app.finish();
  await expect(app.narration).toContainText("B → C → B is a negative cycle: each lap costs -6");
  await expect(app.narration).toContainText("In an undirected graph");
  await app.tab("Answers", "Passes");
  await expect(app.element.getByRole("row", { name: /^Go to pass 1\b/ })).toContainText("-4 via C");
  await expectNoViolation(app, "the table of passes");
});

test("a picked pair's path follows the timeline, and goes with its view", async ({ app }) => {
  await app.press("Examples", /^Every pair/);
  const distances = app.element.getByRole("region", { name: /^Distances/ });
  await distances.getByRole("cell").nth(4).click();
  await expect(app.element.getByText("No route is known so far.")).toBeVisible();
  await app.finish();
  await expect(app.element.getByText("B → C → D → A costs 7, the cheapest.")).toBeVisible();
  const legend = app.element.getByText("B to A: 7").first();
  await expect(legend).toBeVisible();
  await expectNoViolation(app, "the tables of all pairs");
  await app.tab("Steps");
  await expect(legend).toBeHidden();
});

test("a typed negative cost is kept, and its scene opens again", async ({ app, page }) => {
  const graph = {
    directed: true,
    nodes: [{ id: "S" }, { id: "G" }],
    edges: [{ from: "S", to: "G", cost: 2 }],
  };
  await app.load({ version: 1, graph, start: "S", goal: "G" });
  await app.tab("Answers", "Storage");
  await app.element.locator("wayfront-storage input").nth(1).fill("-2.5");
  await page.keyboard.press("Enter");
  await expect(app.outcome).toContainText("which A* cannot take");
  await app.load(await app.scene());
  await app.press("Use Bellman-Ford");
  await app.finish();
  await expect(app.outcome).toContainText("Cost -2.5, the cheapest");
});
