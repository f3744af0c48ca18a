// Formats that say what they are in their first lines.

import { skipBlanks } from "./dot-tokens.ts";
import { looksNested } from "./nested/parse.ts";
import { firstLines, most } from "./parsed.ts";

export function looksLikeScene(text: string): boolean {
  const start = skipBlanks(text, 0);
  // A C array begins with a brace too.
  if (text[start] !== "{" || /[{\d]/.test(text.charAt(skipBlanks(text, start + 1)))) return false;
  if (!looksNested(text)) return true;
  // This spares a large scene a slower parser. One that is not known by its first lines is known by its shape.
  const top = text.slice(start, start + 2000);
  const hasMap = /"(grid|graph|puzzle)"\s*:\s*\{/.test(top);
  return (
    /^\{\s*"version"\s*:\s*\d+\s*[,}]/.test(top) &&
    (hasMap || !/"(nodes|links|edges|elements|layers|tile\w+)"/.test(top))
  );
}

export function looksLikeMovingAi(text: string): boolean {
  const top = text.trimStart().slice(0, 1000);
  return /^(type[ \t]+\w+\s+)?(height|width)[ \t]+\S+\s+(height|width|map)\b|^type[ \t]+octile\b/i.test(top);
}

function firstDimacsStatement(text: string): string {
  let statement = "";
  firstLines(text.slice(0, 100_000), (line) => {
    if (!/^c(\s|$|\W)/i.test(line)) statement ||= line;
    return statement !== "";
  });
  return statement;
}

export function looksLikeDimacs(text: string): boolean {
  if (/^p\s+(sp\s|(max|min|edge|col)\s+\d+\s+\d+$)/i.test(firstDimacsStatement(text))) return true;
  const statements = firstLines(text, (line) => !/^c\s/.test(line));
  return most(statements, (line) => /^a \d+ \d+ -?\d+$/.test(line));
}

/** Files that mean something only beside a map. */
export function companionFormat(text: string): "scenarios" | "coordinates" | undefined {
  if (/^\s*version[ \t]+\d[\d.]*\s*\n\s*\d+\s+\S/i.test(text.slice(0, 1000))) return "scenarios";
  return /^p\s+aux\s+sp\s+co\b/i.test(firstDimacsStatement(text)) ? "coordinates" : undefined;
}
