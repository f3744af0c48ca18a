// Keeps the clipboard in step with a text that changes after it was copied.
import type { TemplateResult } from "lit";
import { copyFrom } from "../kit/clipboard.ts";
import { status } from "../kit/controls.ts";

const messages = {
  copied: ["good", "Copied."],
  recopied: ["good", "Copied again, with your change."],
  refused: ["warning", "This page may not copy for you. The text is selected: press Ctrl + C, or ⌘ + C."],
  behind: ["warning", "This has changed, and the clipboard has not. Press Copy."],
} as const;

export class Copying {
  readonly #changed: () => void;
  #latest: { text: string; outcome?: keyof typeof messages } | null = null;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** Leaves the clipboard alone until the next `copy`. */
  stop(): void {
    this.#latest = null;
  }

  copy(field: HTMLTextAreaElement): Promise<void> {
    return this.#note(field.value, async () => ((await copyFrom(field)) ? "copied" : "refused"));
  }

  /** Nobody pressed Copy for this, so it must not take the focus. */
  async follow(text: string): Promise<void> {
    if (!this.#latest || this.#latest.text === text) return;
    await this.#note(text, async () => {
      try {
        await navigator.clipboard.writeText(text);
        return "recopied";
      } catch {
        return "behind";
      }
    });
  }

  /** `null` unless it is about this very text. */
  statusOf(text: string): TemplateResult | null {
    if (this.#latest?.text !== text || !this.#latest.outcome) return null;
    const [tone, message] = messages[this.#latest.outcome];
    return status(tone, message);
  }

  async #note(text: string, write: () => Promise<keyof typeof messages>): Promise<void> {
    this.#latest = { text };
    Object.assign(this.#latest, { outcome: await write() });
    this.#changed();
  }
}
