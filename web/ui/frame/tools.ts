import { html, type TemplateResult } from "lit";
import { ChevronDown, Flag, FlagTriangleRight, Hand, MapPin } from "lucide";
import type { Tool } from "../../canvas/types.ts";
import { pageOf } from "../../kinds/pages.ts";
import type { Scene } from "../../scene/types.ts";
import { type Choice, segments } from "../kit/controls.ts";
import { icon } from "../kit/icon.ts";
import { menu, menuItem } from "../kit/menu.ts";
import type { Session } from "../session.ts";

const otherTools: readonly Choice<Tool>[] = [
  { value: "pan", label: "Pan and inspect", icon: Hand },
  { value: "start", label: "Place the start", icon: MapPin },
  { value: "goal", label: "Place the goal", icon: Flag },
  { value: "add-goal", label: "Add another goal", icon: FlagTriangleRight },
];

/** In the order of the number keys that choose them. */
export function toolsOf(scene: Scene): readonly Choice<Tool>[] {
  return [...pageOf(scene).tools, ...otherTools];
}

export function toolPicker(session: Session): TemplateResult {
  const page = pageOf(session.scene);
  const { tool } = session.view;
  const choose = (chosen: Tool): void => session.setView({ tool: chosen });
  const other = otherTools.find(({ value }) => value === tool);
  const more = menu(
    {
      id: "tools",
      label: "More tools",
      class: other ? "chosen more" : "more",
      face: icon(other?.icon ?? ChevronDown),
    },
    html`${otherTools.map((choice) => menuItem({ ...choice, chosen: choice === other }, () => choose(choice.value)))}
      ${page.toolOptions?.(session, session.scene)}`,
  );
  return html`<div class="segmented tools" role="group" aria-label="Tool">
    ${segments(page.tools, tool, choose)}${more}
  </div>`;
}
