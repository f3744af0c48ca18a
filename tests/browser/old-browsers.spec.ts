// The oldest browsers that the manual names cannot be installed, so these tests take features away from a new one.
import { readFileSync } from "node:fs";
import { detour, distFolder, element, guestOf, test } from "./hosts.ts";
import { expect } from "./playground.ts";

test("nothing ships that Safari 16.4, Chrome 111 or Firefox 115 lacks and cannot do without", () => {
  const tooNew = [
    /light-dark\(|@starting-style|@scope|position-anchor|:state\(|\b(rgb|hsl|oklch)\(from /,
    /URL\.(canParse|parse)\b|(Object|Map)\.groupBy|Promise\.(withResolvers|try)\b|Array\.fromAsync|AbortSignal\.any/,
    /Iterator\.from|\.(keys|values|entries)\(\)\.(map|filter|find|some|every|reduce|take|drop|toArray|flatMap|forEach)\(/,
    /\.(isSubsetOf|isSupersetOf|isDisjointFrom|symmetricDifference|checkVisibility|toWellFormed)\(|RegExp\.escape/,
  ];
  for (const file of ["wayfront.js", "page.css", "course.css"]) {
    const text = readFileSync(`${distFolder}/${file}`, "utf8");
    expect(
      tooNew.flatMap((pattern) => pattern.exec(text)?.[0] ?? []),
      file,
    ).toEqual([]);
  }
});

test("Safari 15 can read the script as far as its message", () => {
  const script = readFileSync(`${distFolder}/wayfront.js`, "utf8");
  const written = script.replace(/\w+\(["`]g["`]\)`[^`]*`/g, "");
  expect(written.match(/.{20}(\(\?<[=!]|\bstatic ?\{).{20}/g)).toBeNull();
});

test("an older browser gets a message, on the page and in an embed", async ({ context, site }) => {
  const page = await context.newPage();
  await page.addInitScript(() => Reflect.deleteProperty(window, "DecompressionStream"));
  for (const address of [site.home, site.page(site.scriptTag + element(detour))]) {
    await page.goto(address);
    await expect(page.getByRole("alert")).toContainText("needs Safari 16.4");
  }
});

test("a menu opens under its button with no popovers and no top layer", async ({ page, site }) => {
  await page.addInitScript(() => {
    for (const name of ["popover", "showPopover", "hidePopover", "togglePopover"])
      Reflect.deleteProperty(HTMLElement.prototype, name);
  });
  // Those browsers take the rules for no `:popover-open`, and place what is fixed within the nearest container.
  const script = readFileSync(`${distFolder}/wayfront.js`, "utf8")
    .replaceAll("selector(:popover-open)", "selector(:unknown)")
    .replace(/container-type: ?inline-size/g, "$&; contain: layout")
    .replace(/(\.menu:not\(\.\\+:popover-open\)\s*\{[^}]*\})/, "$1 .menu { display: block; }");
  await page.route("**/wayfront.js", (route) =>
    route.fulfill({ body: script, contentType: "text/javascript" }),
  );
  await page.goto(await site.link(detour));
  const app = await guestOf(page);
  await app.press("Show");
  const menu = app.element.locator("#layers");
  const button = await app.button("Show").boundingBox();
  await expect.poll(async () => Math.round((await menu.boundingBox())?.y - button.y - button.height)).toBe(4);
  await app.field("Parent arrows").check();
  await expect.poll(() => app.map.evaluate((map) => map.layers)).toEqual({ arrows: true });
  await page.keyboard.press("Escape");
  await expect(menu).toBeHidden();
  await app.press("Examples", /^Romania/);
  await expect.poll(async () => (await app.scene()).title).toBe("Romania");
});
