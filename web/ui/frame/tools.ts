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
  const { tools } = pageOf(scene);
  return tools.length > 0 ? [...tools, ...otherTools] : [];
}

/** A finger needs a tool that draws nothing within reach. */
const touchTool: Choice<Tool> = { value: "pan", label: "Move" };

export function toolPicker(session: Session, forTouch: boolean): TemplateResult {
  const page = pageOf(session.scene);
  if (page.toolbar) return page.toolbar(session);
  const { tool } = session.view;
  const choose = (chosen: Tool): void => session.setView({ tool: chosen, picture: "map" });
  const lacksMove = forTouch && !page.tools.some(({ label }) => label === touchTool.label);
  const main = lacksMove ? [touchTool, ...page.tools] : page.tools;
  const others = otherTools.filter((choice) => !main.some(({ value }) => value === choice.value));
  const other = others.find(({ value }) => value === tool);
  const more = menu(
    {
      id: "tools",
      label: "More tools",
      class: other ? "chosen more" : "more",
      face: icon(other?.icon ?? ChevronDown),
    },
    html`${others.map((choice) => menuItem({ ...choice, chosen: choice === other }, () => choose(choice.value)))}
      ${page.toolOptions?.(session, session.scene)}`,
  );
  return html`<div class="segmented tools" role="group" aria-label="Tool">
    ${segments(main, tool, choose)}${more}
  </div>`;
}
