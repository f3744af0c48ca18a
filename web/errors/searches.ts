// What can be wrong with a request for a search, a generated map or an export. The core words its own errors.
import type { Place } from "../scene/types.ts";
import { listed, quote, thousands } from "../scene/wording.ts";
import type { Catalogue } from "./fault.ts";

export interface End {
  end: string;
  found: Place;
}

const theEnd = ({ end, found }: End): string =>
  `The ${end} ${typeof found === "string" ? quote(found) : `(${found.join(", ")})`}`;

export const searchErrors = {
  "end-not-cell": (end: End) => `${theEnd(end)} is no cell. On a grid, give its x and y.`,
  "end-off-map": (end: End & { width: number; height: number }) =>
    `${theEnd(end)} is outside the map, where x runs from 0 to ${end.width - 1} and y from 0 to ${end.height - 1}.`,
  "end-not-id": (end: End) => `${theEnd(end)} is a cell. On a graph, give a node's id.`,
  "end-unknown": (end: End) => `${theEnd(end)} is not a node of this graph.`,
  "neighbours-not-directions": ({ kind, example }: { kind: string; example: readonly string[] }) =>
    `On a ${kind}, neighbours is a list of directions, such as ${example.join(", ")}.`,
  "neighbours-not-order": ({ kind, allowed }: { kind: string; allowed: readonly string[] }) =>
    `On a ${kind}, neighbours is one of ${allowed.join(", ")}.`,
  "bad-position": () => "seek takes a position: the number of expansions.",
  "nothing-to-check": () => "There is nothing to check. Give an order, a path or a cost.",
  "needs-any-goal": () =>
    "Audits, practice, checks and made-up problems follow single places, but a search that visits every goal " +
    "goes by states. To use them, let the path visit any one goal.",
  "audit-needs-goal": () => "An audit needs a goal, since h estimates the cost of reaching it.",
  "counterexample-needs-goal": () =>
    "A counterexample is a path that costs too much, so the search needs a goal.",

  "unknown-generator": ({ found }: { found: string }) => `There is no generator called ${quote(found)}.`,
  "bad-generator-number": ({ option, found }: { option: string; found: number }) =>
    `"${option}" must be a whole number from 0 to 4,294,967,295, not ${found}.`,

  "too-large-for-trace": ({ limit }: { limit: number }) =>
    `This search is too large for a Posthoc trace, which holds at most ${thousands(limit)} events. ` +
    "Use a smaller map, or set a limit on expansions.",
  "too-many-columns": ({ most }: { most: number }) =>
    `This table can be written out for up to ${most} nodes. For more, wayfront solve --json gives the answer.`,
  "too-large-for-table": ({
    what,
    steps,
    cells,
    fitting,
  }: {
    what: string;
    steps: number;
    cells?: number;
    fitting: number;
  }) =>
    `This search is too large for ${what}. The limit is ${thousands(steps)} steps` +
    `${cells ? ` and ${thousands(cells)} cells or entries` : ""}. Use a smaller map, or set a limit of ${fitting} expansions.`,
  "too-large-for-tree": ({ most, fitting }: { most: number; fitting: number }) =>
    `This search tree is too large to write out. The limit is ${thousands(most)} nodes. Use a smaller map, or set a limit of ${fitting} expansions.`,
  "too-large-for-worksheet": ({ nodes, side }: { nodes: number; side: number }) =>
    `A worksheet can show at most ${nodes} nodes, or ${side} × ${side} cells. Use a smaller map, or ask for a different map on each sheet.`,
  "worksheet-of-mistake": () =>
    "A faulty program breaks the rules that a worksheet states. Turn the mistake off, or save this view blank.",
  "too-few-maps": ({ found }: { found: number }) =>
    `Only ${found} different maps were found for this search. Ask for fewer sheets, or for more steps.`,
  "view-lacks-format": ({ view, found, known }: { view: string; found: string; known: string[] }) =>
    `Here the view ${view} cannot be written as ${found}. Use ${listed(known, "or")}.`,
  "view-does-not-suit": ({ view, known }: { view: string; known: string[] }) =>
    `This search has no view ${quote(view)}. Use ${listed(known, "or")}.`,
} satisfies Catalogue;
