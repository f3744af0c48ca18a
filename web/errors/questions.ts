// What a reader asks about a file that can be read in more than one way.

import { type Format, formatNames } from "../scene/formats.ts";
import type { TileSurvey } from "../scene/reading.ts";
import { counted, listed, quote, sampled } from "../scene/wording.ts";

export interface Question {
  text: string;
  /** How a program answers. The page and the command offer the choices instead. By default it lists their options. */
  advice?: string;
  /** What comes between "Line 3" and the text, if not a colon. */
  joint?: string;
}

function whichFormat(table: string): (values: { formats: readonly Format[] }) => Question {
  return ({ formats }) => {
    const names = formats.map((format) => formatNames[format]);
    return {
      text: `${table} could be ${listed(names, "or")}.`,
      advice: `Say which with the option format: ${listed(formats.map(quote), "or")}.`,
    };
  };
}

/** What some refusals add for a program or the command. The page leaves it out, since it has no such option. */
export const programAdvice: Record<string, string | undefined> = {
  "scenarios-alone": "The command takes it as --scen.",
  "coordinates-alone": "A program gives it as the option coordinates.",
};

export const questions = {
  "unclear-bits": whichFormat("This square table of 0 and 1"),
  "unclear-square": whichFormat("This square table of numbers"),
  "unclear-numbers": whichFormat("This table of numbers"),
  "unclear-counts": (): Question => ({
    joint: " ",
    text: "could be an edge, or counts of nodes and edges that do not quite fit the file.",
    advice: "Say which with the option counts: true or false.",
  }),
  "unclear-tiles": (_: { survey: TileSurvey }): Question => ({
    text: "A Tiled map does not say what blocks the way. Which layers or tiles do?",
    advice: 'Give them "wall", "open" or a cost in the options tileLayers and tiles.',
  }),
  "no-street-open": ({ travel }: { travel: string }): Question => ({
    text: `No way in this file is open to ${travel}.`,
  }),
  "unclear-cost-key": ({ keys }: { keys: string[] }): Question => ({
    text: `What does an edge cost? The edges have ${keys.length > 0 ? `numbers under ${listed(keys.map(quote), "and")}` : "no numbers"}.`,
  }),
  "unclear-neighbours": ({ names }: { names: string[] }): Question => ({
    text: `This may be no graph: it has ${listed(names.map(quote), "and")} where a node's neighbours belong. Write a graph as {"A": {"B": 4}}.`,
  }),
  "more-than-counted": ({ declared }: { declared: number }): Question => ({
    joint: " ",
    text: `comes after the ${counted(declared, "edge")} that the file declares.`,
  }),
  "more-nodes": ({ declared, count }: { declared: number; count: number }): Question => ({
    joint: " ",
    text: `declares ${counted(declared, "node")}, but the edges name ${count}.`,
  }),
  "unclear-edges": ({ from, to }: { from: string; to: string }): Question => ({
    joint: " ",
    text: `would be an edge from ${quote(from)} to ${quote(to)}, so this may not be an edge list.`,
  }),
  "unclear-no-edge": ({ found }: { found: string }): Question => ({
    text: `${found} could be a cost, or mean "no edge".`,
  }),
  "unclear-rows": (): Question => ({ text: "Each row could be a node and its neighbours, or one edge." }),
  "unclear-tables": (): Question => ({ joint: " ", text: "seems to begin a second table." }),
  "keys-as-nodes": ({ names }: { names: string[] }): Question => ({
    text: `${sampled(names)} would be nodes that no edge leads to.`,
  }),
  "costs-in-names": ({ names }: { names: string[] }): Question => ({
    text: `${sampled(names)} would be nodes. If there are costs in them, write those as in "A: B 4, C 2".`,
  }),
  /** `preview` is a corner of the map that the first choice gives. */
  "unclear-letter": ({
    letter,
    x,
    y,
    others,
  }: {
    letter: string;
    x: number;
    y: number;
    others: string[];
    preview: string[];
  }): Question => ({
    text: `unknown letter ${quote(letter)} at cell (${x}, ${y})${others.length > 0 ? `, and also ${listed(others.map(quote), "and")}. What do they mean?` : ". What does it mean?"}`,
    advice:
      'Use ".", "#" and 1 to 9, or give it "wall", "open", "start", "goal" or a cost in the option letters.',
  }),
};
