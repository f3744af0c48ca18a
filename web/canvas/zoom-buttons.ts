import { createElement, type IconNode, Maximize, Minus, Plus } from "lucide";
import type { Board } from "./board.ts";
import type { Frame } from "./frame.ts";
import type { InputHost } from "./input/input-host.ts";

/** The room that a row or column of the buttons needs. */
const depth = 34;

export class ZoomButtons {
  readonly element: HTMLElement = document.createElement("div");

  constructor(host: InputHost) {
    this.element.className = "zoom";
    const add = (label: string, shape: IconNode, act: () => void): void => {
      const button = this.element.appendChild(document.createElement("button"));
      button.ariaLabel = button.title = label;
      button.append(createElement(shape, { "aria-hidden": "true" }));
      button.addEventListener("click", act);
    };
    add("Zoom in", Plus, () => host.viewport.zoomBy(2));
    add("Zoom out", Minus, () => host.viewport.zoomBy(0.5));
    add("Show the whole map", Maximize, () => host.fit());
  }

  /** They keep to a bounded map's margin. Where it has none and needs no zoom, they hide rather than cover it. */
  arrange({ isBounded }: Board, frame: Frame, [, right, bottom]: number[], isWhole: boolean): void {
    const isBeside = right >= depth && frame.height > 3 * depth;
    const isBelow = !isBeside && bottom >= depth;
    // They stay under the pointer that is pressing them.
    if (!this.element.matches(":hover")) {
      this.element.classList.toggle("upright", isBeside);
      this.element.style.right = `${isBeside ? right - depth : isBelow ? right : 6}px`;
      this.element.style.bottom = `${isBelow ? bottom - depth : isBeside ? bottom : 6}px`;
    }
    this.element.classList.toggle(
      "tucked",
      isBounded && isWhole && !isBeside && !isBelow && frame.scale >= 10,
    );
  }
}
