import { createElement, type IconNode, Maximize, Minus, Plus } from "lucide";
import type { InputHost } from "./input/input-host.ts";
import type { Layout } from "./layout.ts";

export class ZoomButtons {
  readonly element: HTMLElement = document.createElement("div");
  readonly #touch = matchMedia("(pointer: coarse)");

  constructor(host: Pick<InputHost, "viewport" | "fit">, noun = "map") {
    this.element.className = "zoom";
    const add = (label: string, shape: IconNode, act: () => void): void => {
      const button = this.element.appendChild(document.createElement("button"));
      button.ariaLabel = button.title = label;
      button.append(createElement(shape, { "aria-hidden": "true" }));
      button.addEventListener("click", act);
    };
    add("Zoom in", Plus, () => host.viewport.zoomBy(2));
    add("Zoom out", Minus, () => host.viewport.zoomBy(0.5));
    add(`Show the whole ${noun}`, Maximize, () => host.fit());
  }

  get isForFingers(): boolean {
    return this.#touch.matches;
  }

  arrange({ buttons }: Layout, isWhole: boolean): void {
    // They stay under the pointer that is pressing them.
    if (isWhole || !this.element.matches(":hover"))
      this.element.classList.toggle("upright", buttons === "beside");
    this.element.classList.toggle("tucked", isWhole && buttons === null);
  }
}
