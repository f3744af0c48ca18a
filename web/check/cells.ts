// The cells in a line: (2, 3), [2 3], x=2 y=3 or a bare 2 3.
import { formatCell, isOpen } from "../kinds/grid/cells.ts";
import type { Cell, Grid } from "../scene/types.ts";
import { faultIn } from "./entries.ts";
import type { Found, Scanned, Scanner } from "./scanner.ts";

const whole = `["']?(-?\\d{1,9})(?:\\.0{0,9})?(?!\\.?\\d)["']?`;
const axis = `["']?\\b(x|y|row|r|column|col|c|i|j)["']? ?[:=]? ?${whole}`;
const named = new RegExp(`${axis}[,;\\s]{1,4}${axis}`, "gi");
const bracketed = new RegExp(
  `[([{<]\\s{0,2}${whole}(?:\\s?[,;]\\s{0,2}|\\s|\\]\\[)${whole}\\s{0,2}[)\\]}>]`,
  "g",
);
const bare = new RegExp(`${whole}( ?[,;|] ?| )${whole}`, "g");

/** `matchAll` copies its pattern for each line, which takes longer than the match. */
function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}

function foundAt(match: RegExpExecArray, first: string, second: string): Found {
  return { place: [Number(first), Number(second)], from: match.index, to: match.index + match[0].length };
}

function scan(text: string): Scanned {
  const labelled = matchesOf(named, text);
  if (labelled.length > 0) {
    const found = labelled.map((match) =>
      /^[ycj]/i.test(match[1]) ? foundAt(match, match[4], match[2]) : foundAt(match, match[2], match[4]),
    );
    return { found, axes: /^[xy]/i.test(labelled[0][1]) ? "xy" : "row-column" };
  }
  const found = matchesOf(bracketed, text).map((match) => foundAt(match, match[1], match[2]));
  if (found.length > 0) return { found };
  const pairs = matchesOf(bare, text);
  // In `1 2 0 7` nothing says which numbers belong together, so all but the first two are left as strays.
  const isRun =
    pairs.length > 1 && text.slice(pairs[0].index + pairs[0][0].length, pairs[1].index) === pairs[0][2];
  return {
    found: pairs.slice(0, isRun ? 1 : undefined).map((pair) => foundAt(pair, pair[1], pair[3])),
    isBare: true,
  };
}

export function cellScanner(grid: Grid): Scanner {
  return {
    scan,
    strayAt: (text) => text.search(/-?\d/),
    refuse(entry, at) {
      const start = Math.max(0, at - 30);
      const [before] = /[([{]?[^()[\]{}\n→]*$/.exec(entry.text.slice(start, at)) ?? [""];
      const [after] = /^[([{]*[^()[\]{}\n→]*[)\]}]?/.exec(entry.text.slice(at, at + 60)) ?? [""];
      return faultIn(entry, at, "work-not-cell", {
        found: `${before}${after}`.replace(/^[\s,]+/, "").trim(),
      });
    },
    conventions: ([0, 1] as const).flatMap((countFrom) => [
      { cells: "xy", countFrom },
      { cells: "row-column", countFrom },
    ]),
    placeOf(written, { cells, countFrom = 0 }) {
      const [first, second] = written as Cell;
      return cells === "row-column"
        ? [second - countFrom, first - countFrom]
        : [first - countFrom, second - countFrom];
    },
    label(place, { cells, countFrom = 0 }) {
      const [x, y] = place as Cell;
      return formatCell([x + countFrom, y + countFrom], cells);
    },
    isOpen: (place) => isOpen(grid, place as Cell),
  };
}
