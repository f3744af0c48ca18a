// The tokens of Graphviz's DOT language.
import type { DotExpectation } from "../../errors/dot.ts";
import { errorAt, lineCounter } from "./parsed.ts";

const keywords = new Set(["strict", "graph", "digraph", "subgraph", "node", "edge"]);
const blank = /\s+|(?:\/\/|#)[^\n]*/y;
const wordOrMark = /(--|->|[{}[\];,=:+])|-?[\w.\u00a1-\uffff]+/y;

/** The offset after any blanks and comments. A comment that is not closed is left to be an error. */
export function skipBlanks(text: string, start: number): number {
  for (let at = start; ; ) {
    // Most tokens follow the last one directly.
    if (text[at] > "/" && text[at] <= "~") return at;
    const commentEnd = text.startsWith("/*", at) ? text.indexOf("*/", at + 2) : -1;
    blank.lastIndex = at;
    if (commentEnd !== -1) at = commentEnd + 2;
    else if (blank.test(text)) at = blank.lastIndex;
    else return at;
  }
}

export class DotTokens {
  /** `id`, `end`, a keyword in lower case, or the mark itself. */
  kind = "";
  value = "";
  line = 1;
  #at = 0;
  readonly #text: string;
  readonly #lineAt: (offset: number) => number;

  constructor(text: string) {
    this.#text = text;
    this.#lineAt = lineCounter(text);
    this.#advance();
  }

  /** Moves on if the next token is of this kind. */
  take(kind: string): boolean {
    if (this.kind !== kind) return false;
    this.#advance();
    return true;
  }

  expect(kind: "id" | "graph" | "{" | "="): void {
    if (!this.take(kind)) this.refuse(kind === "id" ? "name" : kind);
  }

  id(): string {
    let { value } = this;
    this.expect("id");
    while (this.take("+")) {
      value += this.value;
      this.expect("id");
    }
    return value;
  }

  refuse(expected: DotExpectation): never {
    throw errorAt(this.line, "dot-syntax", { expected, found: this.kind === "end" ? null : this.value });
  }

  #advance(): void {
    const text = this.#text;
    const start = skipBlanks(text, this.#at);
    if (start === text.length) {
      this.kind = "end";
      return;
    }
    this.line = this.#lineAt(start);
    this.kind = "id";
    if (text[start] === '"') this.#readQuoted(start);
    else if (text[start] === "<") this.#readHtml(start);
    else {
      wordOrMark.lastIndex = start;
      const found = wordOrMark.exec(text);
      if (!found) {
        if (text.startsWith("/*", start)) throw errorAt(this.line, "dot-comment-not-closed");
        throw errorAt(this.line, "dot-needs-quotes", { found: text[start] });
      }
      this.#at = wordOrMark.lastIndex;
      this.value = found[0];
      const lower = this.value.toLowerCase();
      if (found[1] || keywords.has(lower)) this.kind = lower;
    }
  }

  #readQuoted(start: number): void {
    const text = this.#text;
    let end = start + 1;
    while (end < text.length && text[end] !== '"') end += text[end] === "\\" ? 2 : 1;
    if (end >= text.length) throw errorAt(this.line, "dot-quote-not-closed");
    this.value = text.slice(start + 1, end).replace(/\\(?:(["\\])|\n)/g, "$1");
    this.#at = end + 1;
  }

  /** Keeps the text of an HTML label and drops its tags. */
  #readHtml(start: number): void {
    const text = this.#text;
    let end = start + 1;
    for (let depth = 1; depth > 0; end++) {
      if (end === text.length) throw errorAt(this.line, "dot-label-not-closed");
      if (text[end] === "<") depth++;
      if (text[end] === ">") depth--;
    }
    this.value = text
      .slice(start + 1, end - 1)
      .replace(/<[^<>]*>/g, " ")
      .trim();
    this.#at = end;
  }
}
