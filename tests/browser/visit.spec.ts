import { expect, test } from "./playground.ts";

const layout = "%%%%%%%%%%%%%%\n%.  P.      .%\n%%%%%%%%%%%%%%\n";

test("a Pacman layout ends at its first dot, and one click makes it visit them all", async ({
  app,
  page,
}) => {
  await app.open(["dots.lay", layout]);
  const offer = app.button("Visit all 3 goals");
  await expect(offer).toBeVisible();
  expect((await app.scene()).rules?.visit).toBeUndefined();
  await offer.click();
  await expect(page.getByText("Finds a cheapest path through every goal")).toBeVisible();
  await expect(page.locator("wayfront-frontier")).toContainText("(4, 1) {abc}");
  expect(await app.finish()).toMatchObject({ cost: 14 });
  await expect(page.locator("wayfront-stage")).toContainText("Cost 14, the cheapest");
  await page.getByRole("tab", { name: "Your turn" }).click();
  await expect(page.getByText("let the path visit any one goal")).toBeVisible();
});

test("a goal that is walled in is named before any step", async ({ app, page }) => {
  await app.open(["dots.lay", layout.replace(" .%", "%.%")]);
  await app.press("Visit all 3 goals");
  await expect(page.locator("wayfront-guarantee")).toContainText("(12, 1) cannot be reached from the start");
});
