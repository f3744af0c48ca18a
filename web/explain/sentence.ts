/** Plain text, never markup: it may hold a node's name. */
export interface TextRun {
  text: string;
  strong: boolean;
  /** The node that this run names. */
  node?: number;
  /** It may hold names anywhere, so no word of it is taken for a term. */
  verbatim?: true;
}

export type Sentence = readonly TextRun[];

export function strong(words: string | Sentence): Sentence {
  return joined([words]).map((run) => ({ ...run, strong: true }));
}

/** A ready-made message, in which the names are not marked. */
export function verbatim(text: string): Sentence {
  return [{ text, strong: false, verbatim: true }];
}

/** A template that keeps the emphasis of the sentences put into it. */
export function say(texts: TemplateStringsArray, ...values: (string | Sentence)[]): Sentence {
  return joined(
    texts.flatMap((text, index) => [text, values[index] ?? ""]),
    "",
  );
}

/** Empty pieces are left out. */
export function joined(pieces: readonly (string | Sentence)[], separator = " "): Sentence {
  return pieces
    .filter((piece) => piece.length > 0)
    .flatMap((piece, index) => [
      ...(index > 0 && separator ? [{ text: separator, strong: false }] : []),
      ...(typeof piece === "string" ? [{ text: piece, strong: false }] : piece),
    ]);
}

/** "A", "A and B", "A, B and C". */
export function listed(items: readonly (string | Sentence)[]): Sentence {
  return joined([joined(items.slice(0, -1), ", "), items.at(-1) ?? ""], " and ");
}

export function plain(sentence: Sentence): string {
  return sentence.map((part) => part.text).join("");
}
