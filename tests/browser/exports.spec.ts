import { expect, gridScene, test } from "./playground.ts";

test("the files of a comparison's searches have different names", async ({ app, page }) => {
  const names: string[] = [];
  await app.load(
    gridScene(["..."], { title: "Hall", searches: [{ algorithm: "astar" }, { algorithm: "bfs" }] }),
  );
  for (const search of ["1", "2"]) {
    await app.element.evaluate((element, value) => element.setAttribute("search", value), search);
    const download = page.waitForEvent("download");
    await app.press("Export", "CSV");
    names.push((await download).suggestedFilename());
  }
  expect(names).toEqual(["hall-1-a-star-steps.csv", "hall-2-breadth-first-search-steps.csv"]);
});
