import type { Page } from "@playwright/test";
import type { Scene } from "../../../web/scene/types.ts";
import type { Playground } from "../../../web/ui/playground.ts";

/** Something that a user does on the full page, which has just opened. */
export interface Case {
  name: string;
  /** Serves the page under a policy that forbids workers. */
  strict?: boolean;
  /** Not measured. */
  prepare?(page: Page): Promise<unknown>;
  /** Measured, with the two seconds after it. It must wait for its outcome, and throw if that is wrong. */
  act(page: Page): Promise<unknown>;
}

/** For `prepare`: passing a large scene into the page is a long task in itself. */
export function load(page: Page, scene: Scene): Promise<void> {
  return page
    .locator("wayfront-playground")
    .evaluate((playground: Playground, text) => playground.load(text), JSON.stringify(scene));
}
