// What can be wrong with JSON, YAML or a program's literal.
import { quote, thousands } from "../scene/wording.ts";
import type { Catalogue } from "./fault.ts";

export const nestedErrors = {
  "data-cut-off": ({ openedOn }: { openedOn: number }) =>
    `the text is cut off: a bracket that opens on line ${openedOn} is never closed. Copy all of it again.`,
  "data-not-plain": ({ found }: { found: string }) =>
    `${quote(found)} is out of place. Only plain values are read, with commas between them. No code is run.`,
  "data-quote-not-closed": () => "a quote is not closed.",
  "data-key-repeated": ({ key }: { key: string }) =>
    `the key ${quote(key)} is given twice, with different values. Keep one of them.`,
  "data-too-deep": ({ limit }: { limit: number }) => `data may nest at most ${limit} deep.`,
  "data-without-map": () =>
    `No map was found in this data. Write a graph as {"A": {"B": 4}}, or as lists called "nodes" and "edges".`,
  "data-bare-rows": () =>
    'The rows of numbers in this data could be a matrix or edges. Open them by themselves, or name the list "edges".',
  "data-not-a-node": ({ found }: { found: unknown }) =>
    `expected a node's name, position or attributes, but found ${quote(found)}.`,
  "data-node-repeated": ({ node }: { node: string }) => `the node ${quote(node)} is listed twice.`,
  "data-not-a-neighbour": ({ found }: { found: unknown }) =>
    `expected neighbours, as in {"B": 4}, ["B"] or [["B", 4]], but found ${quote(found)}.`,
  "data-not-an-edge": ({ found }: { found: unknown }) =>
    `expected an edge with a source and a target, but found ${quote(found)}.`,
  "data-not-h": () => 'This is no table of h. Give one number for each node, as in {"A": 2, "B": 0}.',
  "not-yaml": ({ reason }: { reason: string }) => `this is not valid YAML: ${reason}.`,
  "yaml-too-long": ({ limit }: { limit: number }) =>
    `YAML may have at most ${thousands(limit)} characters. Save the data as JSON.`,
  "yaml-alias-bomb": ({ limit }: { limit: number }) =>
    `the aliases repeat more than the limit of ${thousands(limit)} characters.`,
  "yaml-documents": () => 'The file holds several YAML documents, with "---" between them. Keep one of them.',
} satisfies Catalogue;
