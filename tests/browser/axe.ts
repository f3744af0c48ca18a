import { AxeBuilder } from "@axe-core/playwright";
import { type App, expect } from "./playground.ts";

export async function expectNoViolation({ page }: App, where?: string): Promise<void> {
  // Every rule still runs. This only spares axe from describing each element that passed.
  const rules = { "label-content-name-mismatch": { enabled: true } };
  const axe = new AxeBuilder({ page }).options({ resultTypes: ["violations"], rules }).setLegacyMode();
  const { violations } = await axe.analyze();
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`);
  expect.soft(found, where).toEqual([]);
}
