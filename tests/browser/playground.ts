// What the tests of the playground share.
import { existsSync } from "node:fs";
import path from "node:path";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { open } from "wayfront";
import type { Result, SearchState } from "../../web/engine/results.ts";
import type { GridScene, Place, Scene } from "../../web/scene/types.ts";
import type { Playground } from "../../web/ui/playground.ts";
import { dragThrough } from "./map.ts";

export { expect };

const sharedData = path.resolve(import.meta.dirname, "../../../shared/data");

/** The path of a public benchmark file. Skips the test where those are absent. */
export function dataFile(name: string): string {
  test.skip(!existsSync(sharedData), "The benchmark files are not in ../shared/data.");
  return path.join(sharedData, name);
}

/** What the library makes of a scene's nth search, with no page involved. */
export async function solved(scene: Scene, index = 0): Promise<Result> {
  const map = await open({ ...scene, searches: [scene.searches?.[index] ?? {}] });
  try {
    return map.solve();
  } finally {
    map.dispose();
  }
}

export function gridScene(rows: string[], rest: Omit<Partial<GridScene>, "grid"> = {}): Scene {
  return { version: 1, grid: { rows }, start: [0, 0], goal: [rows[0].length - 1, 0], ...rest };
}

/** One `<wayfront-playground>`, as a user and a host page see it. */
export class App {
  readonly page: Page;
  readonly element: Locator;

  constructor(page: Page, element = page.locator("wayfront-playground").first()) {
    this.page = page;
    this.element = element;
  }

  get map(): Locator {
    return this.element.locator("wayfront-stage wayfront-map");
  }

  get narration(): Locator {
    return this.element.getByRole("note", { name: "This step" });
  }

  get outcome(): Locator {
    return this.element.locator("wayfront-stage .outcome");
  }

  get notice(): Locator {
    return this.element.locator("wayfront-messages .notice");
  }

  get dialog(): Locator {
    return this.element.getByRole("dialog");
  }

  async visit(address = "index.html"): Promise<void> {
    await this.page.goto(address);
    await this.ready();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.ready();
  }

  ready(): Promise<void> {
    return this.element.evaluate((element: Playground) => element.ready);
  }

  load(source: Scene | string): Promise<void> {
    const text = typeof source === "string" ? source : JSON.stringify(source);
    return this.element.evaluate((element: Playground, content) => element.load(content), text);
  }

  state(): Promise<SearchState | null> {
    return this.element.evaluate((element: Playground) => element.state);
  }

  async position(): Promise<number | undefined> {
    return (await this.state())?.position;
  }

  async scene(): Promise<Scene> {
    return JSON.parse(await this.element.evaluate((element: Playground) => JSON.stringify(element.scene)));
  }

  button(name: string | RegExp): Locator {
    return this.element.getByRole("button", { name, exact: true });
  }

  async press(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) await this.button(name).click();
  }

  field(label: string): Locator {
    return this.element
      .getByLabel(new RegExp(`^\\s*${label}`))
      .filter({ visible: true })
      .first();
  }

  async type(label: string, text: string): Promise<void> {
    await this.field(label).fill(text);
    await this.field(label).press("Enter");
  }

  /** Shows a tab, and one of its views if it has several. */
  async tab(name: string, view?: string): Promise<void> {
    await this.element.getByRole("tab", { name, exact: true }).click();
    if (view)
      await this.element
        .getByRole("group", { name: `Views of ${name}` })
        .getByText(view)
        .click();
  }

  /** Shows the Settings tab, with all its sections unfolded. */
  async settings(): Promise<void> {
    await this.element.getByRole("tab", { name: "Settings" }).click();
    const folded = this.element.locator("wayfront-settings details:not([open]) > summary");
    while ((await folded.count()) > 0) await folded.first().click();
  }

  async openSavedMap(name: string): Promise<void> {
    await this.press("Your maps", new RegExp(`^${name}`));
  }

  async finish(): Promise<SearchState | null> {
    await this.button("Go to the end").click({ force: true });
    await expect.poll(async () => (await this.state())?.status).not.toBe("running");
    return this.state();
  }

  drag(...places: Place[]): Promise<void> {
    return dragThrough(this.map.first(), ...places);
  }

  /** Opens files through the browser's own chooser. Each is a path, or a name with its content. */
  async open(...files: string[] | [name: string, content: string | Buffer, type?: string][]): Promise<void> {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press("Open");
    const paths = files.filter((file) => typeof file === "string");
    const made = files
      .filter((file) => typeof file !== "string")
      .map(([name, content, mimeType = "text/plain"]) => ({ name, mimeType, buffer: Buffer.from(content) }));
    await (await chooser).setFiles(paths.length > 0 ? paths : made);
  }
}

/** Gives each test the full page, and fails it on any error that the page throws. */
export const test = base.extend<{ app: App }>({
  app: async ({ page }, use) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
    const app = new App(page);
    await app.visit();
    await use(app);
    expect(errors).toEqual([]);
  },
});
