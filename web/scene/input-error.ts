// Bad input, as something to throw. Its sentences are in web/errors/.
import type { Catalogue, Cause, ErrorPlace, Fault } from "../errors/fault.ts";
import { InputError } from "../errors/input-error.ts";
import { messageOf, questionOf, type Sentences } from "../errors/message.ts";
import type { questions } from "../errors/questions.ts";
import type { ReadChoice } from "./reading.ts";

export { InputError };

/** The file can be read in more than one way. `message` names the options; a page can ask `question`. */
export class ChoiceError extends InputError {
  readonly question: string;
  readonly choices: readonly ReadChoice[];
  /** The unknown letter, if that is the question. It may also be given a cost in `letters`. */
  readonly letter: string | undefined;

  constructor(question: string, advice: string, choices: readonly ReadChoice[], letter?: string) {
    super(`${question} ${advice}`);
    this.question = question;
    this.choices = choices;
    this.letter = letter;
  }
}

/** All of an `InputError` or a `ChoiceError`, fit to be posted to or from a worker. */
export interface ErrorData extends Fault {
  readonly choices?: readonly ReadChoice[];
}

const sources = new WeakMap<InputError, ErrorData>();

export function errorData(error: InputError): ErrorData {
  return (
    sources.get(error) ?? { code: "other", values: { text: error.message }, place: {}, pattern: "{text}" }
  );
}

export function errorFrom(data: ErrorData): InputError {
  const { code, values, place, choices } = data;
  const message = messageOf(data);
  const error = choices
    ? new ChoiceError(questionOf(data), "", choices, values.letter as string | undefined)
    : new InputError(message);
  sources.set(error, data);
  return Object.assign(error, { message, code, values, place });
}

/** Whatever was thrown, as the value `cause` of another error. */
export function causeOf(thrown: unknown): Cause {
  if (thrown instanceof InputError) return errorData(thrown);
  return thrown instanceof Error ? thrown.message : String(thrown);
}

export type ErrorCode = keyof Sentences;

/** The values that a code's sentence takes. They may be left out where it takes none. */
export type ValuesFor<Sentence extends Catalogue[string]> =
  Parameters<Sentence> extends [] ? [values?: Record<string, never>] : [values: Parameters<Sentence>[0]];

export type ValuesOf<Code extends ErrorCode> = ValuesFor<Sentences[Code]>;

export function inputErrorAt<Code extends ErrorCode>(
  place: ErrorPlace,
  code: Code,
  ...[values]: ValuesOf<Code>
): InputError {
  return errorFrom({ code, values: { ...values }, place });
}

export function inputError<Code extends ErrorCode>(code: Code, ...values: ValuesOf<Code>): InputError {
  return inputErrorAt({}, code, ...values);
}

export function choiceError<Code extends keyof typeof questions>(
  place: ErrorPlace,
  choices: readonly ReadChoice[],
  code: Code,
  ...[values]: Parameters<(typeof questions)[Code]>
): InputError {
  return errorFrom({ code, values: values ?? {}, place, choices });
}

/** A refusal that offers ways on. It keeps its code, and any choices that it has. */
export function withChoices(error: InputError, choices: readonly ReadChoice[]): InputError {
  const data = errorData(error);
  return data.choices || choices.length === 0 ? error : errorFrom({ ...data, choices });
}

/** The same error with more known about its place, such as the file. */
export function withPlace(error: InputError, place: ErrorPlace): InputError {
  return errorFrom({ ...errorData(error), place: { ...error.place, ...place } });
}
