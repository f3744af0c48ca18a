// What can be wrong with a table, an edge list, an adjacency list, a matrix or a table of h.
import { counted, quote, thousands } from "../scene/wording.ts";
import type { Catalogue } from "./fault.ts";

const quoteSpaces = "A name with a space in it needs quotes.";

export const tableErrors = {
  "table-without-rows": () => "The file has no rows.",
  "line-too-long": ({ limit }: { limit: number }) =>
    `a line may have at most ${thousands(limit)} characters.`,
  "cell-quote-not-closed": ({ found }: { found: string }) => `the quote in ${quote(found)} is not closed.`,
  "misplaced-quote": () => "a quote is not closed, or has text right after it.",
  "unclear-number": ({ found, large, small }: { found: string; large: string; small: string }) =>
    `${quote(found)} could be ${large} or ${small}.`,
  "graph-over-limit": (values: { count: number; things: "nodes" | "edges"; limit: number }) =>
    `${thousands(values.count)} ${values.things} are more than the limit of ${thousands(values.limit)}.`,
  "name-missing": () => "a node's name is missing.",

  "no-edges": () => "The edge list has no edges.",
  "edge-with-one-node": ({ found }: { found: string }) =>
    `an edge needs two nodes, but this row has only ${quote(found)}.`,
  "extra-cells": ({ count, width, delimiter }: { count: number; width: number; delimiter: string }) =>
    `this row has ${count} cells, where others have ${width}. ` +
    (delimiter === "," ? "A name or a number with a comma in it needs quotes." : quoteSpaces),
  "column-repeated": ({ role }: { role: string }) => `Only one column of a table can be ${quote(role)}.`,
  "column-missing": ({ role, needed }: { role: string; needed: string }) =>
    `A table with the column ${quote(role)} needs the column ${quote(needed)} too.`,
  "bad-direction": ({ found }: { found: string }) =>
    `${quote(found)} is neither "directed" nor "undirected".`,
  "bad-coordinates": ({ node }: { node: string }) =>
    `the position of ${quote(node)} must be two numbers, and a latitude at most 90.`,
  "cost-missing": ({ from, to }: { from: string; to: string }) =>
    `the edge from ${quote(from)} to ${quote(to)} has no cost.`,
  "cost-not-number": ({ found, mayBeName }: { found: string; mayBeName: boolean }) =>
    `the cost ${quote(found)} is not a number.${mayBeName ? ` ${quoteSpaces}` : ""}`,
  "wrong-edge-count": ({ declared, count }: { declared: number; count: number }) =>
    `this declares ${counted(declared, "edge")}, but the file lists ${count}.`,
  "node-outside-count": (values: { node: number; first: number; declared: number; countsLine: number }) =>
    `node ${values.node} is outside ${values.first} to ${values.first + values.declared - 1}. ` +
    `Line ${values.countsLine} declares ${counted(values.declared, "node")}.`,

  "list-without-nodes": () => 'The adjacency list has no line such as "A: B 4, C 2".',
  "not-a-list-line": ({ found }: { found: string }) =>
    `expected a node and its neighbours, as in "A: B 4, C 2", but found ${quote(found)}.`,
  "arrow-chain": () =>
    "a chain of arrows could be a path or a node's neighbours. Put commas between neighbours.",
  "mixed-costs": ({ found, hasCost }: { found: string; hasCost: boolean }) =>
    `${quote(found)} ${hasCost ? "has" : "lacks"} a number for its cost, unlike the neighbours before it.`,
  "comma-missing": ({ found }: { found: string }) =>
    `${quote(found)} is not a neighbour and its cost. Is a comma missing?`,

  "matrix-without-rows": () => "The matrix has no rows.",
  "matrix-too-large": ({ limit }: { limit: number }) =>
    `a matrix may have at most ${thousands(limit)} nodes. Use an edge list.`,
  "matrix-not-square": ({ columns, rows }: { columns: number; rows: number }) =>
    `a matrix must be square, but this has ${counted(columns, "column")} and ${counted(rows, "row")}.`,
  "wrong-matrix-size": ({ declared, rows }: { declared: number; rows: number }) =>
    `this declares ${counted(declared, "node")}, but the matrix has ${counted(rows, "row")}.`,
  "unknown-matrix-row": ({ label }: { label: string }) =>
    `the row ${quote(label)} is repeated, or has no column of that name.`,
  "ragged-matrix": ({ count, nodes }: { count: number; nodes: number }) =>
    `this row has ${counted(count, "value")}, but the matrix has ${counted(nodes, "node")}.`,
  "label-repeated": ({ label }: { label: string }) => `the label ${quote(label)} is used twice.`,
  "entry-not-number": ({ found }: { found: string }) => `${quote(found)} is not a number.`,
  "entry-minus-one": () => '-1 could be a negative cost, or mean "no edge".',

  "bad-h": ({ node, found }: { node: string; found: string }) =>
    `the h of ${quote(node)} must be a number of 0 or more, not ${quote(found)}.`,
  "h-column-missing": () => 'expected a node and its h. A table with more columns needs one headed "h".',
  "h-repeated": ({ node }: { node: string }) => `${quote(node)} has an h already.`,
  "h-for-no-node": () => "The table of h values names none of the graph's nodes.",
} satisfies Catalogue;
