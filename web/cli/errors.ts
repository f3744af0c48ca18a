// Bad input as the command raises it: any error of the library, or one of its own.
import { commandErrors } from "../errors/command.ts";
import type { ErrorPlace } from "../errors/fault.ts";
import { addSentences, type Sentences } from "../errors/message.ts";
import { testingErrors } from "../errors/testing.ts";
import { errorFrom, type InputError, type ValuesFor } from "../scene/input-error.ts";

const own = { ...commandErrors, ...testingErrors };
addSentences(own);

type Known = Sentences & typeof own;

export function inputErrorAt<Code extends keyof Known>(
  place: ErrorPlace,
  code: Code,
  ...[values]: ValuesFor<Known[Code]>
): InputError {
  return errorFrom({ code, values: { ...values }, place });
}

export function inputError<Code extends keyof Known>(
  code: Code,
  ...values: ValuesFor<Known[Code]>
): InputError {
  return inputErrorAt({}, code, ...values);
}
