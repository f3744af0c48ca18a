// What a caller can say about a file, and what a reader says back.
import * as v from "valibot";
import { areColumns } from "./column-roles.ts";
import { isFileContent } from "./decode.ts";
import { type Format, formats } from "./formats.ts";
import { lineRangesPattern } from "./line-ranges.ts";
import { checked, flag, isRecord, keyed, mustBe, oneOf, text } from "./shapes.ts";

import type { Scene } from "./types.ts";

export { ChoiceError } from "./input-error.ts";

export { type Format, formats };

/** A file's text, or its bytes in UTF-8. */
export type FileContent = string | ArrayBuffer | ArrayBufferView;

/** File text or bytes, a scene object, or a link. */
export type Source = FileContent | Scene | URL;

export const letterRoles = ["wall", "open", "start", "goal"] as const;
/** A number is terrain of that cost. */
export type LetterMeaning = (typeof letterRoles)[number] | number;

export const separators = ["comma", "semicolon", "tab", "space", "bar"] as const;

export const travels = ["walking", "driving", "any"] as const;
export type Travel = (typeof travels)[number];

/** What a tile or a layer is. A number is terrain of that cost. */
export type Ground = "wall" | "open" | number;

/** What a Tiled map has to choose from: its layers from the bottom up, and its tiles with the commonest first. */
export interface TileSurvey {
  layers: string[];
  tiles: number[];
}

export interface ReadOptions {
  /** The file's name, for messages. The content decides the format, so a wrong extension does no harm. */
  name?: string;
  format?: Format;
  /** Lines to leave out, as in `"1,5-8,20-"`. */
  skip?: string;
  /** What is between the cells of a graph's table. */
  separator?: (typeof separators)[number];
  /** What each column is, as in `"from,to,cost"`. Each further table has its first line: `"node,x,y/6:from,to"`. */
  columns?: string;
  /** The decimal mark. The other one groups thousands, so with `comma`, 1.420 is 1420. */
  decimal?: "point" | "comma";
  /** For edge lists, adjacency lists and matrices. */
  directed?: boolean;
  /** Whether the first line of an edge list gives its counts, as `n m` or `n m s`, and is not an edge. */
  counts?: boolean;
  /** A matrix's value for no edge, besides blank, `-`, `inf` and `∞`. Name one of those to make 0 a cost. */
  noEdge?: number | string;
  /** Which of 0 and 1 is a wall in `walls`. The default is 1. */
  wall?: 0 | 1;
  /** What letters of a text grid mean. */
  letters?: Readonly<Record<string, LetterMeaning>>;
  /** The attribute of the edges that is their cost, in nested data or DOT. With "none", every edge costs 1. */
  costKey?: string;
  /** Names the nodes of DOT, GraphML, GML or Pajek by their labels, where those are all different. */
  labels?: boolean;
  /** Which streets are open. The default is walking. Only driving heeds one-way streets. */
  travel?: Travel;
  /** What the layers of a Tiled map are, by name. */
  tileLayers?: Readonly<Record<string, Ground>>;
  /** What its tiles are, by their number in the map or a range such as `"9-12"`. `0` is no tile, and `other` all the rest. */
  tiles?: Readonly<Record<string, Ground>>;
  /** The ROS `.yaml` file of a PGM map. */
  ros?: FileContent;
  /** A DIMACS `.co` file with the nodes' positions. */
  coordinates?: FileContent;
  /** A table of node and h. */
  heuristics?: FileContent;
}

const content = v.custom<FileContent>(isFileContent, mustBe("content"));
const letterMeaning = v.custom<LetterMeaning>(
  (value) => letterRoles.some((role) => role === value) || (Number.isFinite(value) && Number(value) > 0),
  mustBe("letter-meaning"),
);
const ground = v.custom<Ground>(
  (value) => value === "wall" || value === "open" || (Number.isFinite(value) && Number(value) > 0),
  mustBe("ground"),
);
const grounds = (key: v.GenericSchema<string>) =>
  v.optional(v.pipe(v.custom<Record<string, Ground>>(isRecord, mustBe("object")), v.record(key, ground)));
const readOptionsSchema = keyed({
  name: v.optional(text),
  format: v.optional(oneOf(formats)),
  skip: v.optional(v.pipe(text, v.regex(lineRangesPattern, mustBe("line-ranges")))),
  separator: v.optional(oneOf(separators)),
  columns: v.optional(v.pipe(text, v.check(areColumns, mustBe("columns")))),
  decimal: v.optional(oneOf(["point", "comma"])),
  directed: v.optional(flag),
  counts: v.optional(flag),
  noEdge: v.optional(v.union([v.number(), v.string()], mustBe("number-or-text"))),
  wall: v.optional(oneOf([0, 1])),
  letters: v.optional(
    v.pipe(
      v.custom<Record<string, LetterMeaning>>(isRecord, mustBe("object")),
      v.record(v.string(), letterMeaning),
    ),
  ),
  costKey: v.optional(text),
  labels: v.optional(flag),
  travel: v.optional(oneOf(travels)),
  tileLayers: grounds(text),
  tiles: grounds(v.pipe(text, v.regex(/^(0|[1-9]\d*|\d+-\d+|other)$/, mustBe("tile")))),
  ros: v.optional(content),
  coordinates: v.optional(content),
  heuristics: v.optional(content),
});

export function checkReadOptions(value: unknown): ReadOptions {
  return checked(readOptionsSchema, value, "options");
}

/** One way to read a file: merge `options` over the present ones, and read it again. */
export interface ReadChoice {
  label: string;
  options: ReadOptions;
}

/** A part of a file that is not in the map. */
export interface LeftOut {
  /** Such as `an invisible edge`, or the line's text in quotes. */
  what: string;
  line?: number;
}

/** How a file was read. */
export interface Reading {
  format: Format | "link";
  /** Grids. */
  width?: number;
  height?: number;
  /** Graphs. */
  directed?: boolean;
  nodes?: number;
  edges?: number;
  /** What 0 meant in a matrix or a table of walls. */
  zero?: "no-edge" | "cost" | "open" | "wall";
  /** For a graph in columns: the options that spell out which lines and columns were read as what. */
  layout?: Pick<ReadOptions, "columns" | "skip">;
  /** For a Tiled map. */
  survey?: TileSurvey;
  /** All of the above in one sentence. */
  summary: string;
  /** What was left out or assumed, in sentences. */
  warnings: string[];
  /** What the reader left out of its own accord. The warnings say so too. */
  leftOut?: LeftOut[];
  /** The other readings that this file allows. */
  alternatives: ReadChoice[];
}
