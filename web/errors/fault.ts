// An error as plain data, which survives structured cloning.

/** Where in the input the fault is. A part that is unknown, or does not apply, is absent. */
export interface ErrorPlace {
  /** The file's name. */
  readonly file?: string;
  /** The option whose content has the fault, where that is not the main file. */
  readonly companion?: "coordinates" | "heuristics" | "ros";
  /** From 1. */
  readonly line?: number;
  /** The character of a formula, from 1. */
  readonly column?: number;
  readonly cell?: readonly [number, number];
  /** The id of a graph's node. */
  readonly node?: string;
  /** The keys that lead to the value, in a scene or in options. */
  readonly path?: readonly (string | number)[];
}

export interface Fault {
  readonly code: string;
  readonly values: Readonly<Record<string, unknown>>;
  readonly place: ErrorPlace;
  /** The sentence with its gaps, where no catalogue here has the code: see core/error.hpp. */
  readonly pattern?: string;
  /** The answers, if it is a question. */
  readonly choices?: readonly { label: string; options: object }[];
}

/** An error within an error: one of Wayfront's, or the words of the browser or the system. */
export type Cause = Fault | string;

/**
 * Sentences by code. One in lower case follows "Line 3: ". Values must be plain data. `cause` is the message
 * of the value of that name.
 */
export type Catalogue = Record<string, (values: never, place: ErrorPlace, cause: string) => string>;
