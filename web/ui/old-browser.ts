// A browser that is too old gets a message in each playground's place, and none of the rest of the script.
// So this file imports nothing, and uses nothing new.

const message =
  "This browser is too old for Wayfront, which needs Safari 16.4, Chrome or Edge 111, Firefox 115, or later. " +
  "Update it, or open this page in another.";

/** Of all that the page needs, these came last: to Safari, to Chrome and to Firefox. */
function isNewEnough(): boolean {
  return (
    "DecompressionStream" in window &&
    CSS.supports("color", "color-mix(in srgb, red, blue)") &&
    "toSorted" in Array.prototype
  );
}

// A worker has no document.
if (typeof document !== "undefined" && !isNewEnough()) {
  class Refusal extends HTMLElement {
    readonly ready: Promise<void> = Promise.reject(new Error(message));

    constructor() {
      super();
      this.ready.catch(() => {});
      const note = this.attachShadow({ mode: "open" }).appendChild(document.createElement("p"));
      note.setAttribute("role", "alert");
      note.style.cssText = "max-width: 36em; margin: 2em auto; padding: 1em; font: 16px / 1.45 sans-serif";
      note.textContent = message;
    }
  }
  if (!customElements.get("wayfront-playground")) customElements.define("wayfront-playground", Refusal);
  throw new Error(message);
}

export {};
