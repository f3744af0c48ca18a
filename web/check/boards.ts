// A puzzle's boards in a program's output: on one line or row by row, with any brackets, bars and borders.
import type { Work } from "../jobs/work.ts";
import { formatPlace } from "../kinds/index.ts";
import { isBoard, swapped, tileOf } from "../kinds/puzzle/tiles.ts";
import type { Cell, Place, Puzzle, PuzzleScene, Tiles } from "../scene/types.ts";
import { faultIn } from "./entries.ts";
import { passing } from "./lists.ts";
import type { Scanner } from "./scanner.ts";

/** A board becomes one word of private-use characters, so that no tile is taken for a count or a score. */
const firstTile = 0xe000;
const packed = /[\ue000-\ue018]+/g;

/** Every line keeps its number. */
export function* packingBoards(pasted: string, puzzle: Puzzle): Work<string> {
  const { width, height } = puzzle;
  const isShort = width * height <= 10;
  const tile = `(?:\\d${isShort ? "" : "\\d?"}|_{1,2}|[-.*xb]|none)`;
  const gaps = `(?:[ \\t,|"'│]{${isShort ? 0 : 1},9}|,\\n\\s{0,40})`;
  const row = `${tile}(?:${gaps}${tile}){${width - 1}}`;
  const board = new RegExp(
    `${row}(?:[\\s,;/|()[\\]{}"'─-╿]{${isShort ? 0 : 1},99}${row}){${height - 1}}(?!\\w)`,
    "gi",
  );
  const tiles = new RegExp(tile, "gi");
  // Borders, a line with the size, and the number of a move.
  const text = pasted.replace(new RegExp(`^(?:[ +|]{0,9}[-=]{3}[-=+| ]*|${width} *)$|^move \\d+`, "gim"), "");
  let [done, at, count] = ["", 0, 0];
  for (let match = board.exec(text); match; match = board.exec(text)) {
    if (++count % 500 === 0) yield undefined;
    const found = (match[0].match(tiles) ?? []).map(tileOf);
    const before = text[match.index - 1] ?? "";
    if (/\w/.test(before) || !isBoard(puzzle, found)) {
      board.lastIndex = match.index + 1;
      continue;
    }
    // In quotes, so that JSON stays JSON.
    const quote = before === '"' ? "" : '"';
    const word = String.fromCharCode(...found.map((each) => firstTile + each));
    done += text.slice(at, match.index) + quote + word + quote + match[0].replace(/./g, "");
    at = board.lastIndex;
  }
  // A heading such as "Children:" speaks for the boards under it.
  let heading = "";
  return (done + text.slice(at)).replace(/.+/g, (line) => {
    if (!/\p{L}/u.test(line)) return line.search(packed) < 0 ? line : heading + line;
    heading = /^\D*: *$/.test(line) && passing.test(line.trim().toLowerCase()) ? line : "";
    return line;
  });
}

/** For text that has been through `packingBoards`. */
export function boardScanner(scene: PuzzleScene): Scanner {
  const { width, height } = scene.puzzle;
  return {
    scan: (text) => ({
      found: Array.from(text.matchAll(packed), ({ 0: word, index }) => ({
        place: Array.from(word, (letter) => letter.charCodeAt(0) - firstTile),
        from: index,
        to: index + word.length,
      })),
      isBare: !/[([]/.test(text),
    }),
    strayAt: (text) => text.search(/\d/),
    refuse: (entry, at) =>
      faultIn(entry, at, "work-not-board", {
        found: entry.text.slice(at).split(/[\])\n\ue000-\ue018]/, 1)[0],
        squares: width * height,
      }),
    conventions: [{}],
    placeOf: (written) => written,
    label: (place) => formatPlace(scene, place),
    isOpen: (place) => isBoard({ width, height }, place),
  };
}

/** The boards that the blank's moves lead through, as far as they stay on the puzzle. */
export function slide({ width, height }: Puzzle, start: Tiles, moves: readonly Cell[]): Place[] {
  const boards = [start];
  for (const [dx, dy] of moves) {
    const board = boards[boards.length - 1];
    const blank = board.indexOf(0);
    const [x, y] = [(blank % width) + dx, Math.floor(blank / width) + dy];
    if (x < 0 || y < 0 || x >= width || y >= height) return [...boards, "a blank beyond the edge"];
    boards.push(swapped(board, blank, y * width + x));
  }
  return boards;
}
