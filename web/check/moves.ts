// A path on a grid that is given as moves: NNEE, ['North', 'East'], up right, or arrows. North is up.
import type { Cell } from "../scene/types.ts";
import { type Entry, faultIn } from "./entries.ts";
import { withoutScores } from "./scanner.ts";

const vertical: Readonly<Record<string, number>> = { n: -1, u: -1, s: 1, d: 1 };
const horizontal: Readonly<Record<string, number>> = { w: -1, l: -1, e: 1, r: 1 };
const arrows: Readonly<Record<string, string>> = {
  "↑": "n",
  "↓": "s",
  "←": "w",
  "→": "e",
  "↖": "nw",
  "↗": "ne",
  "↙": "sw",
  "↘": "se",
};
const spelt = /^(north|south|up|down)?[-_]?(east|west|left|right)?$/;

function stepOf(letters: string): Cell {
  return [horizontal[letters.at(-1) ?? ""] ?? 0, vertical[letters[0]] ?? 0];
}

/** `isAlone` if it is the whole path, where NE is two moves and not one. */
function stepsOf(word: string, isAlone: boolean): Cell[] | undefined {
  const [, upright = "", across = ""] = spelt.exec(word) ?? [];
  if (upright || across) return [stepOf(upright.slice(0, 1) + across.slice(0, 1))];
  if (word in arrows) return [stepOf(arrows[word])];
  if (!isAlone && /^(?:[ns][ew]|[ud][lr])$/.test(word)) return [stepOf(word)];
  if (/^(?:[nesw]+|[udlr]+)$/.test(word)) return [...word].map(stepOf);
  const parts = word.split("-");
  const steps = parts.length > 1 ? parts.map((part) => stepsOf(part, false)) : [undefined];
  return steps.every((each) => each !== undefined) ? steps.flat() : undefined;
}

/** `undefined` if the lines are not moves. `hasDiagonals` lets a path of one word, such as NE, be one move. */
export function movesIn(entries: readonly Entry[], hasDiagonals: boolean): Cell[] | undefined {
  const lines = entries.map((entry) => ({ ...entry, text: withoutScores(entry.text) }));
  if (lines.some(({ text }) => /\d/.test(text))) return undefined;
  const hasLetters = lines.some(({ text }) => /\p{L}/u.test(text));
  const words = lines.flatMap((entry) =>
    [...entry.text.matchAll(hasLetters ? /[\p{L}][\p{L}_.-]*/gu : /[←-↓↖-↙]/g)]
      .map((match) => ({ entry, at: match.index, word: match[0].replace(/^\w+\.(?=\w)|\.$/g, "") }))
      .filter(({ word }) => !/^(?:go|move|then|and|step|action)$/i.test(word)),
  );
  const isAlone = words.length === 1 && !hasDiagonals;
  const steps = words.map(({ word }) => stepsOf(word.toLowerCase(), isAlone));
  if (!steps.some(Boolean) && !/^[NESW]{2}/.test(words[0]?.word ?? "")) return undefined;
  const slip = words[steps.indexOf(undefined)];
  if (slip) throw faultIn(slip.entry, slip.at, "work-not-move", { found: slip.word });
  const open = lines.find(({ isOpen }) => isOpen);
  if (open) throw faultIn(open, open.text.length, "work-cut-short");
  return steps.flat() as Cell[];
}

export function walk(start: Cell, moves: readonly Cell[]): Cell[] {
  let [x, y] = start;
  const cells = [start];
  for (const [dx, dy] of moves) {
    x += dx;
    y += dy;
    cells.push([x, y]);
  }
  return cells;
}
