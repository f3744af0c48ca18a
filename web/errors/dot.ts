// What can be wrong with a Graphviz DOT file.
import { quote } from "../scene/wording.ts";
import type { Catalogue, Cause } from "./fault.ts";

const expectations = {
  name: "a name",
  graph: '"graph" or "digraph"',
  end: "the file to end after its graph",
  attribute: 'an attribute or "]"',
  "{": '"{"',
  "}": '"}"',
  "=": '"="',
  "->": '"->" in a digraph',
  "--": '"--" in a graph',
};

export type DotExpectation = keyof typeof expectations;

export const dotErrors = {
  /** `found` is `null` at the end of the file. */
  "dot-syntax": ({ expected, found }: { expected: DotExpectation; found: string | null }) =>
    `expected ${expectations[expected]}, but found ${found === null ? "the end of the file" : quote(found)}.`,
  "dot-too-deep": ({ limit }: { limit: number }) => `subgraphs may nest at most ${limit} deep.`,
  "dot-comment-not-closed": () => "a comment is not closed.",
  "dot-quote-not-closed": () => "a quote is not closed.",
  "dot-label-not-closed": () => 'a label that begins with "<" is not closed.',
  "dot-needs-quotes": ({ found }: { found: string }) => `${quote(found)} must be in quotes.`,
  "dot-cost-not-number": ({ attribute, found }: { attribute: string; found: string }) =>
    `the ${attribute} ${quote(found)} is not a number, so it cannot be the edge's cost.`,
  "dot-bad-position": ({ found }: { found: string }) => `the position ${quote(found)} is not "x,y".`,
  "dot-settings-damaged": (_: { cause: Cause }, __, cause) => `the attribute wayfront is damaged. ${cause}`,
  "dot-without-nodes": () => "The DOT graph has no nodes.",
} satisfies Catalogue;
