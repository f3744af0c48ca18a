import { html, type TemplateResult } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";
import type { Sentence } from "../../explain/index.ts";
import { markTerms } from "../../explain/terms.ts";
import type { Session } from "../session.ts";
import { term } from "./term.ts";

/** Keeps a cell such as (2, 3), or "h =", from being split between two lines. */
function unbroken(text: string): string {
  return text.replace(/(\(\d+,|\b[fgh](?= =)) /g, "$1\u00a0");
}

/** Words that hold no name of a node, with their terms explained. */
export function withTerms(text: string): TemplateResult {
  const runs = markTerms([{ text, strong: false }]);
  return html`${runs.map((run) => (run.term ? term(run.term, run.text) : unbroken(run.text)))}`;
}

/** A name that marks its node on the map while it is pointed at, or once it is tapped. */
class Pointer extends AsyncDirective {
  #marked: { session: Session; node: number } | null = null;

  render(session: Session, node: number, content: unknown): TemplateResult {
    if (node !== this.#marked?.node) this.#unmark();
    const point = (): void => {
      this.#marked = { session, node };
      session.hover(node);
    };
    const leave = ({ pointerType }: PointerEvent): void => {
      if (pointerType !== "touch") this.#unmark();
    };
    return html`<span class="place" @pointerenter=${point} @pointermove=${point} @pointerleave=${leave}>${content}</span>`;
  }

  /** A name that goes from under the pointer gets no event. */
  protected override disconnected(): void {
    this.#unmark();
  }

  #unmark(): void {
    const marked = this.#marked;
    this.#marked = null;
    if (marked && marked.session.hovered === marked.node) marked.session.hover(-1);
  }
}
const pointer = directive(Pointer);

/** A sentence about the session's search. Its terms are no tab stops during play, when they come and go. */
export function sentence(parts: Sentence, session: Session): TemplateResult {
  return html`${markTerms(parts).map(({ text, strong, node, term: id }) => {
    if (id) return term(id, text, !session.player.playing);
    const words = strong ? html`<b>${unbroken(text)}</b>` : unbroken(text);
    return node === undefined ? words : pointer(session, node, words);
  })}`;
}
