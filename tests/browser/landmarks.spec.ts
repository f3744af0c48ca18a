// Moving landmarks, by pointer and by keys.
import { dragThrough, mapOf, pressKeys, sceneOf, spokenBy } from "./map.ts";
import { expect, test } from "./playground.ts";

test("a landmark is dragged, moved by keys, undone and spread again", async ({ app, page }) => {
  const scene = {
    ...{ version: 1, grid: { rows: [".....", ".###.", "....."] }, start: [2, 0], goal: [2, 2] },
    searches: [{ heuristic: "landmarks", landmarks: 2 }],
  };
  await app.open(["ring.json", JSON.stringify(scene)]);
  const map = mapOf(page);
  const places = async () => (await sceneOf(map)).landmarksAt?.join(" ");
  await expect(app.element.locator("wayfront-legend")).toContainText("Landmark");
  await dragThrough(map, [4, 2], [4, 1], [3, 1]);
  await expect.poll(places).toBe("4,1 0,0");

  await map.locator("canvas").focus();
  await pressKeys(page, "l Shift+L");
  await expect(spokenBy(map)).toContainText("landmark 2");
  await pressKeys(page, "l ArrowDown ArrowDown Enter");
  await expect.poll(places).toBe("4,1 0,2");
  await pressKeys(page, "Control+z");
  await expect.poll(places).toBe("4,1 0,0");

  await app.tab("Settings");
  await app.press("Spread the landmarks again");
  await expect.poll(places).toBeUndefined();
});
