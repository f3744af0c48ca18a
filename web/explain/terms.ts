// Finds the glossary's terms in a sentence.
import { glossary, type TermId } from "./glossary.ts";
import type { Sentence, TextRun } from "./sentence.ts";

export interface MarkedRun extends TextRun {
  term?: TermId;
}

const termOf = new Map<string, TermId>(
  Object.entries(glossary).flatMap(([id, { words }]) => words.map((word) => [word, id as TermId] as const)),
);

/** A word may begin a sentence, but a letter may not: G is the goal, and g is a cost. */
function patternOf(word: string): string {
  return word.length === 1 ? word : `[${word[0]}${word[0].toUpperCase()}]${word.slice(1)}`;
}

const longestFirst = [...termOf.keys()].sort((a, b) => b.length - a.length);
const anyTerm = new RegExp(`\\b(${longestFirst.map(patternOf).join("|")})\\b`);

/** Gives the first use of each term a run of its own. Names and emphasised values are never terms. */
export function markTerms(sentence: Sentence): MarkedRun[] {
  const seen = new Set<TermId>();
  return sentence.flatMap((run) => {
    if (run.strong || run.verbatim || run.node !== undefined) return [run];
    const runs: MarkedRun[] = [{ ...run, text: "" }];
    for (const [index, text] of run.text.split(anyTerm).entries()) {
      const term = index % 2 === 1 ? termOf.get(text.toLowerCase()) : undefined;
      if (term && !seen.has(term)) {
        seen.add(term);
        runs.push({ ...run, text, term }, { ...run, text: "" });
      } else runs[runs.length - 1].text += text;
    }
    return runs.filter(({ text }) => text);
  });
}
