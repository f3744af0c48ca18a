import type { Playground } from "../../web/ui/playground.ts";
import { type App, expect, gridScene, solved, test } from "./playground.ts";

/** `npm test -- long` asks for more. */
const actions = Number(process.env.WAYFRONT_ACTIONS ?? 225);
const actionsOnEachMap = Math.min(250, Math.ceil(actions / 3));
const actionsBetweenChecks = 25;
const keys = [
  ...[
    "Space",
    ",",
    ".",
    ".",
    "[",
    "]",
    "]",
    "Home",
    "End",
    "<",
    ">",
    "Control+z",
    "Control+y",
    "Tab",
    "Escape",
  ],
  ...[
    "ArrowLeft",
    "ArrowRight",
    "ArrowUp",
    "ArrowDown",
    "Shift+ArrowRight",
    "Delete",
    ..."12345678sgncejr+-0",
  ],
];

/** Mulberry32. */
function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** The middle of one of the controls that a pointer could press now, and what sort it is. */
function pickControl(
  { element }: App,
  share: number,
): Promise<{ x: number; y: number; sort: string } | undefined> {
  return element.evaluate((playground, chosen) => {
    // These lead out of the page: to the file chooser, a download or the clipboard.
    const leavesPage = /^(Open|Export|Share|Copy|Download|Print|Save)\b/;
    const within = (root: ParentNode): Element[] =>
      [...root.querySelectorAll("*")].flatMap((child) => [
        child,
        ...(child.shadowRoot ? within(child.shadowRoot) : []),
      ]);
    const controls = within(playground.shadowRoot as ShadowRoot).flatMap((control) => {
      if (!control.matches("button, select, input, summary")) return [];
      if (leavesPage.test((control.ariaLabel ?? control.textContent ?? "").trim())) return [];
      const { left, top, width, height } = control.getBoundingClientRect();
      const [x, y] = [left + width / 2, top + height / 2];
      const isOnTop =
        width > 0 && control.contains((control.getRootNode() as ShadowRoot).elementFromPoint(x, y));
      return isOnTop ? [{ control, x, y, sort: (control as HTMLInputElement).type ?? "" }] : [];
    });
    const found = controls[Math.floor(chosen * controls.length)];
    // A select's own popup would swallow the input that follows, so selects are worked by keyboard.
    if (found?.control instanceof HTMLSelectElement) found.control.focus();
    return found && { x: found.x, y: found.y, sort: found.sort };
  }, share);
}

/** Returns whether the scene could be searched. */
async function expectFreshAnswer(app: App): Promise<boolean> {
  await app.page.keyboard.press("Escape");
  await app.page.keyboard.press("Escape");
  // Practice puts a run of its own on the map, and hides the settings meanwhile.
  if ((await app.element.getByRole("tab", { name: "Settings" }).count()) === 0) {
    await app.load({ ...(await app.scene()), practice: undefined });
  }
  await app.element.getByRole("tab", { name: "Settings" }).click();
  const { scene, shown } = await app.element.evaluate(async (element: Playground) => {
    const position = element.state?.position ?? 0;
    const end = await element.seek(Infinity);
    if (position % 2 === 1) await element.seek(position);
    return { scene: JSON.stringify(element.scene), shown: end };
  });
  const active = await app.element.locator("wayfront-stage .name").evaluateAll((names) =>
    Math.max(
      0,
      names.findIndex(({ ariaPressed }) => ariaPressed === "true"),
    ),
  );
  const fresh = await solved(JSON.parse(scene), active).catch((error) => {
    expect(error.name).toBe("InputError");
    return null;
  });
  const answer = (of: typeof fresh | typeof shown): unknown => of && [of.status, of.cost, of.expanded];
  expect(answer(shown), scene).toEqual(answer(fresh));
  return fresh !== null;
}

test(`${actions} random actions raise no error, and the page always agrees with solve`, async ({
  app,
  page,
}) => {
  test.setTimeout(15 * 60_000);
  page.setDefaultTimeout(30_000);
  await page.setViewportSize({ width: 1100, height: 700 });
  const random = seeded(Number(process.env.WAYFRONT_SEED ?? 1));
  const oneOf = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)];
  const onMap = (): [number, number] => [30 + random() * 680, 150 + random() * 330];

  async function act(): Promise<void> {
    const kind = random();
    if (kind < 0.35) return page.keyboard.press(oneOf(keys));
    if (kind < 0.55) {
      await page.mouse.move(...onMap());
      if (kind < 0.37) return page.mouse.wheel(0, oneOf([-200, 200]));
      await page.mouse.down();
      if (kind < 0.48) await page.mouse.move(...onMap());
      return page.mouse.up();
    }
    const control = await pickControl(app, random());
    if (!control) return;
    if (control.sort === "select-one")
      return page.keyboard.press(oneOf(["ArrowDown", "ArrowDown", "ArrowUp"]));
    const isTyped = control.sort === "number" || control.sort === "text";
    await page.mouse.click(control.x, control.y, { clickCount: isTyped ? 3 : 1 });
    if (!isTyped) return;
    await page.keyboard.insertText(oneOf(["1", "2", "7", "12", "1.5", "-1", "2, 2", "dx*3"]));
    await page.keyboard.press("Enter");
  }

  const starts = [
    gridScene(Array(8).fill("....#....#.."), { rules: { moves: 8 } }),
    "S A 2\nA B 1\nB G 3\nS G 9\nA G 5",
  ];
  let searched = 0;
  for (let done = 1; done <= actions; done++) {
    await act();
    if (done % actionsBetweenChecks === 0 && (await expectFreshAnswer(app))) searched++;
    if (done % actionsOnEachMap === 0) await app.load(starts[(done / actionsOnEachMap) % starts.length]);
  }
  expect(searched).toBeGreaterThan(actions / actionsBetweenChecks / 3);
});
