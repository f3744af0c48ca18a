import { html, type TemplateResult } from "lit";
import { firstExample, firstExamples } from "../../examples/first.ts";
import { type Example, exampleGroups } from "../../examples/index.ts";
import { menuItem } from "../kit/menu.ts";
import { openScene } from "../opening/open.ts";
import type { Session } from "../session.ts";

function openExample(session: Session, { scene, tab, layers = {}, work = {} }: Example): void {
  openScene(session, scene === firstExamples.wide ? firstExample() : scene);
  session.setView({
    layers,
    work,
    // Storage has little to say of any example but its own.
    tab: tab ?? (session.view.tab === "storage" ? "steps" : session.view.tab),
    // A finger cannot hover, so a tap is how an example is read.
    ...(matchMedia("(pointer: coarse)").matches && { tool: "pan" }),
  });
}

export function exampleItems(session: Session): TemplateResult[] {
  const item = (example: Example): TemplateResult => {
    const { title = "" } = example.scene;
    const chosen = title === session.scene.title;
    return menuItem({ label: title, chosen }, () => session.attempt(() => openExample(session, example)));
  };
  return exampleGroups.map(
    ({ heading, examples }) => html`<div class="group"><h3>${heading}</h3>${examples.map(item)}</div>`,
  );
}
