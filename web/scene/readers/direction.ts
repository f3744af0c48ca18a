// What a file says about the direction of its edges.
import { firstLines, isComment } from "./parsed.ts";

/** From a cell of a column such as `Type` or `oneway`. */
export function isOneWay(cell = ""): boolean | undefined {
  if (/^(directed|one.?way|true|yes|y|1|->)$/i.test(cell)) return true;
  return /^(undirected|mutual|both|two.?way|false|no|n|0|<->|--)$/i.test(cell) ? false : undefined;
}

/** From a title or a comment at the top. A file that speaks of both directions says nothing. */
export function statedDirection(text: string): boolean | undefined {
  const notes = firstLines(text.slice(0, 2000))
    .slice(0, 10)
    .filter((line) => isComment(line) || /^(un)?directed$|directed,? (weighted )?graph/i.test(line));
  const said = [
    ...notes.join("\n").matchAll(/\b(un|non.?|not |bi.?)?directed\b( ?[:=] ?(false|no|0)\b)?/gi),
  ].map(([, negated, denied]) => !negated === !denied);
  return new Set(said).size === 1 ? said[0] : undefined;
}
