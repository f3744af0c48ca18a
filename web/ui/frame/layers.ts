import { html, type TemplateResult } from "lit";
import { Layers as LayersIcon } from "lucide";
import type { Layers } from "../../canvas/types.ts";
import { type Choice, checkbox } from "../kit/controls.ts";
import { icon } from "../kit/icon.ts";
import { menu } from "../kit/menu.ts";
import type { Session } from "../session.ts";

export const layerChoices: readonly Choice<keyof Layers>[] = [
  { value: "preview", label: "Where it will end up", hint: "The path, dotted, before the search finds it" },
  { value: "numbers", label: "Numbers", hint: "g, h and f, as far as they fit" },
  { value: "arrows", label: "Parent arrows", hint: "Where each node was reached from" },
  { value: "order", label: "Order of expansion", hint: "1 for the first node taken" },
  { value: "contours", label: "Cost contours", hint: "Ripples for BFS, ellipses for A*" },
  { value: "flow", label: "Flow field", hint: "The next step to the goal, from everywhere" },
];

export function layersMenu(session: Session): TemplateResult {
  const { layers } = session.view;
  return menu(
    { id: "layers", label: "Show", face: html`${icon(LayersIcon)}<span class="word">Show</span>` },
    layerChoices.map(({ value, label, hint }) =>
      checkbox(
        label,
        layers[value] ?? false,
        (on) => session.setView({ layers: { ...layers, [value]: on } }),
        hint,
      ),
    ),
  );
}
