// The class alone, so that the grid for games can throw it and leave out every other sentence.
import type { ErrorPlace } from "./fault.ts";

/** Bad input. The message says what is wrong and where, in words fit to show to a user. */
export class InputError extends Error {
  override name = "InputError";
  /** What is wrong, for a program to test. It is "other" for an error made from bare text. */
  readonly code: string = "other";
  /** The names and numbers that the message mentions. */
  readonly values: Readonly<Record<string, unknown>> = {};
  readonly place: ErrorPlace = {};
}
