// A flag for each reading option.
import { roles } from "../scene/column-roles.ts";
import { flagOf } from "../scene/read-flags.ts";
import { formats, type ReadOptions, separators, travels } from "../scene/reading.ts";
import { listed } from "../scene/wording.ts";
import { numberOf } from "./arguments.ts";
import type { Flag, FlagGroup, Flags } from "./command.ts";
import { inputError } from "./errors.ts";
import { readBytes } from "./files.ts";

interface ReadingFlag extends Flag {
  /** The option, from each use of the flag. Without this it is the flag's text, or on or off. */
  parse?(texts: string[]): unknown;
}

const numberOrText = ([text]: string[]) => numberOf(text) ?? text;
const file = ([name]: string[]) => readBytes(name);

function lettersOf(texts: string[]): Record<string, string | number> {
  return Object.fromEntries(
    texts
      .flatMap((text) => text.split(/(?<==[^,=]+),(?=.[^,=]*=)/u))
      .map((text) => {
        const [, letter, meaning] = text.match(/^(.+)=(.+)$/u) ?? [];
        if (!letter) throw inputError("bad-letters", { found: text });
        return [letter, numberOrText([meaning])];
      }),
  );
}

const flagsByOption: Record<Exclude<keyof ReadOptions, "name">, ReadingFlag> = {
  format: { value: "NAME", about: `${listed(formats, "or")}. By default the content decides.` },
  skip: { value: "1,5-8", about: 'Lines to leave out. "20-" is line 20 and all after it.' },
  separator: { value: "NAME", about: `What is between a table's cells: ${listed(separators, "or")}.` },
  columns: {
    value: "from,to,cost",
    about: `What each column is: ${listed(roles, "or")}. For a second table from line 6, write node,x,y/6:from,to.`,
  },
  decimal: { value: "point|comma", about: "The decimal mark. With comma, 1.420 is 1420." },
  directed: { about: "Edges go one way. --no-directed makes them go both ways." },
  counts: {
    about: 'An edge list begins with its counts, as "n m s". With --no-counts that line is an edge.',
  },
  noEdge: {
    value: "VALUE",
    about: "A matrix's value for no edge, such as 0, -1 or inf.",
    parse: numberOrText,
  },
  wall: {
    value: "0|1",
    about: "Which number is a wall in a table of 0 and 1. The default is 1.",
    parse: numberOrText,
  },
  letters: {
    value: "X=wall,r=0.5",
    about: "What letters of a text grid are: wall, open, start, goal or a cost.",
    repeats: true,
    parse: lettersOf,
  },
  travel: {
    value: "NAME",
    about: `Which streets are open: ${listed(travels, "or")}. Only driving heeds one-way streets.`,
  },
  tileLayers: {
    value: "Walls=wall",
    about: "What layers of a Tiled map are: wall, open or a cost.",
    repeats: true,
    parse: lettersOf,
  },
  tiles: {
    value: "9-12=wall,30=2",
    about: 'What its tiles are. 0 is no tile, and "other" is all the rest.',
    repeats: true,
    parse: lettersOf,
  },
  ros: {
    value: "FILE",
    about: "The ROS .yaml of a PGM map. The default for NAME.pgm is NAME.yaml, if that exists.",
    parse: file,
  },
  coordinates: {
    value: "FILE|none",
    about: "A DIMACS .co file of positions. The default for NAME.gr is NAME.co, if that exists.",
    parse: (names) => (names[0] === "none" ? undefined : file(names)),
  },
  heuristics: { value: "FILE", about: "A table of node and h.", parse: file },
  costKey: {
    value: "KEY|none",
    about: "The attribute of the edges that is their cost, in a graph whose edges have several.",
  },
  labels: { about: "Name the nodes of DOT, GraphML, GML or Pajek by their labels." },
};

export const readingFlags: FlagGroup = {
  title: 'Reading the file ("-" is standard input)',
  flags: Object.fromEntries(Object.entries(flagsByOption).map(([option, flag]) => [flagOf(option), flag])),
};

/** `readScene` checks the values. */
export async function readOptionsOf(flags: Flags): Promise<ReadOptions> {
  const options: Record<string, unknown> = {};
  for (const [option, { value, parse }] of Object.entries(flagsByOption)) {
    const texts = flags.texts(flagOf(option));
    if (texts.length > 0)
      options[option] = parse ? await parse(texts) : value ? texts[0] : texts[0] === "true";
  }
  return options;
}
