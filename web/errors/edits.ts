// Why an edit of the map is refused.
import { quote, thousands } from "../scene/wording.ts";
import type { Catalogue } from "./fault.ts";

const amounts = { cost: "A cost", h: "h" };

export type Amount = keyof typeof amounts;

export const editErrors = {
  "end-onto-wall": ({ end }: { end: "start" | "goal" }) => `The ${end} cannot be on a wall.`,
  "typed-unknown-node": ({ found }: { found: string }) => `No node is called ${quote(found)}.`,
  "typed-not-cell": ({ found }: { found: string }) =>
    `${quote(found)} is not a cell. Type two whole numbers, such as 3, 4.`,
  /** `cell` is written as the page writes cells at present. */
  "typed-off-map": ({ cell }: { cell: string }) => `${cell} is off the map.`,
  "typed-wall": ({ cell }: { cell: string }) => `${cell} is a wall.`,

  "graph-full": ({ limit, things }: { limit: number; things: "nodes" | "edges" }) =>
    `A graph can have at most ${thousands(limit)} ${things}.`,
  "name-empty": () => "A node needs a name.",
  "name-taken": ({ node }: { node: string }) => `Another node is already called ${quote(node)}.`,
  "graph-undirected": () => "This graph is undirected, so its edges go both ways.",
  "amount-unclear": ({ found }: { found: string }) =>
    `Write ${quote(found)} as ${found.replace(",", "")} or as ${found.replace(",", ".")}.`,
  "amount-not-number": ({ of, found }: { of: Amount; found: string }) =>
    `${amounts[of]} must be a number, not ${quote(found)}.`,
  "amount-negative": ({ of }: { of: Amount }) =>
    `${amounts[of]} cannot be negative: the searches that use it take no negative costs.`,
  "amount-too-large": ({ of }: { of: Amount }) => `${amounts[of]} must be below 2⁵³ in size.`,

  "unknown-terrain": ({ letter }: { letter: string }) =>
    `The terrain ${quote(letter)} has no cost on this map.`,
  "bad-side": ({ side, limit, found }: { side: string; limit: number; found: number }) =>
    `The ${side} must be a whole number from 1 to ${thousands(limit)}, not ${found}.`,
  "bad-terrain-letter": ({ letter }: { letter: string }) =>
    `${quote(letter)} cannot name a terrain. Use one ASCII character other than a space, ".", "#" and 1 to 9.`,
  "bad-terrain-cost": ({ found }: { found: number }) =>
    `A terrain's cost must be a number above 0, not ${found}.`,
  "too-large-for-graph": ({ limit }: { limit: number }) =>
    `Only a grid of up to ${thousands(limit)} cells can become a graph.`,
} satisfies Catalogue;
