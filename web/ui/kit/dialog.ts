import { html, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import { X } from "lucide";
import { icon } from "./icon.ts";

function showOnceConnected(element: Element | undefined): void {
  queueMicrotask(() => {
    if (!(element instanceof HTMLDialogElement) || !element.isConnected || element.open) return;
    element.showModal();
    // The browser would begin on Close, where Enter throws the dialog away.
    if (element.querySelector(".actions > .primary"))
      element.querySelector<HTMLElement>("input, select")?.focus();
  });
}

/** Closes the dialog that an event came from. The browser then gives focus back to what opened it. */
export function closeDialog(event: Event): void {
  (event.target as Element).closest("dialog")?.close();
}

/** Enter in a field presses the main one of the `.actions`. A form would do this, but a sandbox forbids those. */
function acceptOnEnter(event: KeyboardEvent): void {
  const { target } = event;
  const isField = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
  const main = (event.currentTarget as Element).querySelector<HTMLElement>(".actions > .primary");
  const isAsked = isField || (target instanceof HTMLTextAreaElement && (event.ctrlKey || event.metaKey));
  if (event.key !== "Enter" || event.isComposing || !isAsked || !main) return;
  event.preventDefault();
  // Leaving the field is what commits its value.
  main.focus();
  main.click();
}

/** A modal dialog that opens when it is rendered. Stop rendering it in `closed`. */
export function dialog(
  frame: { title: string; wide?: boolean; closed(): void },
  content: unknown,
): TemplateResult {
  return html`<dialog class=${frame.wide ? "wide" : ""} aria-label=${frame.title} ${ref(showOnceConnected)}
    @keydown=${acceptOnEnter} @close=${() => frame.closed()}>
    <div class="stack">
      <div class="row">
        <h2 class="grow">${frame.title}</h2>
        <button type="button" class="square" aria-label="Close" @click=${closeDialog}>${icon(X)}</button>
      </div>
      ${content}
    </div>
  </dialog>`;
}
