// Embeds in boxes whose size their host has chosen.
import type { Locator } from "@playwright/test";
import { examples } from "../../web/examples/index.ts";
import { detour, element, framedGuestOf, guestOf, test } from "./hosts.ts";
import { type App, expect } from "./playground.ts";

const example = (title: string) => examples.find((scene) => scene.title === title);

/** The controls are wholly inside the box with nothing over them, and so is a map of some use. */
async function expectFit(guest: App, box: Locator): Promise<void> {
  await expect(async () => {
    const room = await box.boundingBox();
    const parts = [
      guest.button("Play"),
      guest.element.getByRole("slider").first(),
      ...(await guest.map.all()),
    ];
    for (const part of parts) {
      const { y, height } = await part.boundingBox();
      expect(y).toBeGreaterThanOrEqual(room.y);
      expect(y + height).toBeLessThanOrEqual(room.y + room.height);
      await expect(part).toBeInViewport({ ratio: 0.98, timeout: 1000 });
    }
    expect((await guest.map.first().boundingBox()).height).toBeGreaterThan(50);
    expect(
      await guest.element.evaluate(() => parent !== window && document.body.scrollHeight > innerHeight),
    ).toBe(false);
  }).toPass({ timeout: 20_000 });
  await guest.button("Play").click({ trial: true });
}

for (const [title, panels] of [
  ["A* against Dijkstra", undefined],
  ["Romania", undefined],
  ["The trap", ["title", "algorithms", "narration", "controls", "steps"]],
]) {
  test(`an iframe of "${title}" that is never resized keeps its controls in view`, async ({ page, site }) => {
    const link = await site.link(example(title), { embed: true, panels, step: 2 });
    await page.goto(site.page(`<iframe width="720" height="373" style="border: 0" src="${link}"></iframe>`));
    const guest = await framedGuestOf(page);
    const frame = page.locator("iframe");
    for (const size of [
      { width: 720, height: 373 },
      { width: 374, height: 373 },
      { width: 320, height: 520 },
      { width: 1100, height: 300 },
    ]) {
      await frame.evaluate((own, { width, height }) => void Object.assign(own, { width, height }), size);
      await expectFit(guest, frame);
      await guest.press("Step forward");
      await expectFit(guest, frame);
    }
  });
}

test("an element fits the height that it is given, and takes its own again afterwards", async ({
  page,
  site,
}) => {
  await page.goto(
    site.page(`${site.scriptTag}<div style="width: 700px">${element(example("The trap"))}</div>`),
  );
  const guest = await guestOf(page);
  const height = (): Promise<number> => guest.element.evaluate((own) => own.clientHeight);
  for (const style of ["height: 300px", "max-height: 320px", "display: block; height: 340px"]) {
    await guest.element.evaluate((own, text) => own.setAttribute("style", text), style);
    await expectFit(guest, guest.element);
  }
  await guest.element.evaluate((own) => own.removeAttribute("style"));
  await expect(guest.element.locator("wayfront-frame")).not.toHaveAttribute("fit");
  expect(await height()).toBeGreaterThan(400);
});

test("an untitled element has a width of its own in a box that shrinks to fit", async ({ page, site }) => {
  const boxes = [
    "display: flex; justify-content: center",
    "display: flex; flex-direction: column; align-items: center",
    "display: grid; place-items: center",
    "display: inline-block",
    "float: left",
  ];
  const untitled = element({ ...detour, title: undefined });
  await page.goto(
    site.page(site.scriptTag + boxes.map((style) => `<div style="${style}">${untitled}</div>`).join("")),
  );
  for (const [width, expected] of [
    [1200, 720],
    [360, 344],
  ]) {
    await page.setViewportSize({ width, height: 800 });
    for (const [index, style] of boxes.entries()) {
      const guest = await guestOf(page, index);
      await expect.poll(() => guest.element.evaluate((own) => own.clientWidth), style).toBe(expected);
    }
  }
});
