// What can be wrong with a path, an order of expansion or a cost that someone pasted.
import { quote, thousands } from "../scene/wording.ts";
import type { Catalogue } from "./fault.ts";

export const pastedErrors = {
  "work-too-long": ({ limit }: { limit: number }) =>
    `This is longer than the limit of ${thousands(limit)} characters. Run the program on a smaller map.`,
  "work-not-cell": ({ found }: { found: string }) =>
    `${quote(found)} is not a cell. A cell is two whole numbers, such as (2, 3).`,
  "work-not-node": ({ found }: { found: string }) => `this map has no node ${quote(found)}.`,
  "work-not-move": ({ found }: { found: string }) =>
    `${quote(found)} is not a move. Write moves as N, E, S and W, or as up, right, down and left.`,
  "work-cut-short": () => "part of this list is missing. Have the program print all of it.",
  "work-several-on-line": ({ count, noun }: { count: number; noun: string }) =>
    `this line could name ${count} ${noun}s. Print one to a line, or all in one list. Other numbers need a name, as in f=7.`,
  "work-no-such-lines": ({ words }: { words: string }) => `No line of the log is marked ${quote(words)}.`,
  "work-not-cost": ({ found }: { found: string }) =>
    `${quote(found)} is not a cost. Give one number, such as 12 or 11.66. To say that there is no path, give [] as the path.`,
  "log-is-no-map": ({ name }: { name: string }) =>
    `${name} looks like what a search printed, and is not a map. Check my work is off here.`,
} satisfies Catalogue;
