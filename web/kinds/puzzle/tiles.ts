// Boards as lists of tiles, and as text.
import { inputError } from "../../scene/input-error.ts";
import type { Direction, Place, Puzzle, Tiles } from "../../scene/types.ts";

/** The blank's moves, in the default order. */
export const blankSteps: Partial<Record<Direction, readonly [dx: number, dy: number]>> = {
  N: [0, -1],
  E: [1, 0],
  S: [0, 1],
  W: [-1, 0],
};

/** Counts up from 1, with the blank last. */
export function solvedBoard({ width, height }: Puzzle): Tiles {
  return Array.from({ length: width * height }, (_, square) => (square + 1) % (width * height));
}

/** The lowest tile that a list of this length should have and lacks, or -1. */
export function missingTile(tiles: Tiles): number {
  return tiles.findIndex((_, tile) => !tiles.includes(tile));
}

export function isBoard({ width, height }: Puzzle, place: Place): place is Tiles {
  return typeof place !== "string" && place.length === width * height && missingTile(place) < 0;
}

export function notABoard(
  { width, height }: Puzzle,
  end: string,
  place: Place,
): ReturnType<typeof inputError> {
  const count = typeof place === "string" ? 0 : place.length;
  const squares = width * height;
  return count === squares
    ? inputError("tile-missing", { end, squares, tile: missingTile(place as Tiles) })
    : inputError("wrong-tile-count", { end, squares, count });
}

export function rowsOf(tiles: Tiles, width: number): Tiles[] {
  return Array.from({ length: Math.ceil(tiles.length / width) }, (_, y) =>
    tiles.slice(y * width, (y + 1) * width),
  );
}

/** As `724/5_6/831`, or with spaces and in brackets where a tile has two digits. */
export function formatBoard(tiles: Tiles, { width }: Puzzle): string {
  const isSpaced = tiles.length > 10;
  const text = rowsOf(tiles, width)
    .map((row) => row.map((tile) => tile || "_").join(isSpaced ? " " : ""))
    .join("/");
  return isSpaced ? `[${text}]` : text;
}

/** The words of a text, without the brackets, quotes and separators that people put round tiles. */
export function wordsOf(text: string): string[] {
  return text.match(/[^\s,;/|()[\]{}"']+/g) ?? [];
}

/** NaN for a word that is neither a number nor a usual sign for the blank. */
export function tileOf(word: string): number {
  return /^(_+|[-.*xb]|none)$/i.test(word) ? 0 : /^\d+$/.test(word) ? Number(word) : Number.NaN;
}

/** Up to ten squares, the digits need no spaces between them. */
export function readTiles(text: string): Tiles {
  const words = wordsOf(text);
  const letters = [...words.join("")];
  return (letters.length <= 10 && !/none/i.test(text) ? letters : words).map((word) => {
    if (Number.isNaN(tileOf(word))) throw inputError("not-a-tile", { found: word });
    return tileOf(word);
  });
}

export function swapped(tiles: Tiles, one: number, other: number): Tiles {
  return tiles.with(one, tiles[other]).with(other, tiles[one]);
}
