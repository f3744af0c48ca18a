// A reader offers ways to read a file without trying them. These are tried here, so that each one works.
import { isQuestion } from "../errors/message.ts";
import { ChoiceError, errorData, errorFrom, InputError } from "../scene/input-error.ts";
import { alsoSkipping, leavingOutFrom } from "../scene/line-ranges.ts";
import { lineCounter } from "../scene/readers/parsed.ts";
import type { ReadChoice, ReadOptions } from "../scene/reading.ts";
import { listed } from "../scene/wording.ts";

/** Reads the same file with other options. */
type Attempt = (options: ReadOptions) => Promise<unknown>;

/** Each try reads the file again, so past these lengths the offers stand as they are. */
const longestTried = { question: 2_000_000, alternatives: 20_000 };

function faultOf(reading: Promise<unknown>): Promise<InputError | undefined> {
  return reading.then(
    () => undefined,
    (error) => (error instanceof InputError ? error : Promise.reject(error)),
  );
}

/** What stops a reading: nothing if it opens, or leads within `depth` more questions to one that does. */
async function obstacle(
  attempt: Attempt,
  options: ReadOptions,
  depth: number,
): Promise<InputError | undefined> {
  const error = await faultOf(attempt(options));
  if (!(error instanceof ChoiceError)) return error;
  if (depth === 0) return undefined;
  for (const choice of error.choices)
    if (!(await obstacle(attempt, { ...options, ...choice.options }, depth - 1))) return undefined;
  return error;
}

async function working(choices: readonly ReadChoice[], attempt: Attempt, options: ReadOptions) {
  const kept: ReadChoice[] = [];
  let first: InputError | undefined;
  for (const choice of choices) {
    const isSafe = Object.keys(choice.options).join() === "directed";
    const error = isSafe ? undefined : await obstacle(attempt, { ...options, ...choice.options }, 2);
    if (!error) kept.push(choice);
    first ??= error;
  }
  return { kept, first };
}

export async function workingAlternatives(
  choices: ReadChoice[],
  text: string,
  attempt: Attempt,
  options: ReadOptions,
): Promise<ReadChoice[]> {
  return text.length > longestTried.alternatives ? choices : (await working(choices, attempt, options)).kept;
}

/** A graph may open without a few lines that are at fault, or without its last part. */
async function withoutFaults(
  line: number,
  text: string,
  attempt: Attempt,
  options: ReadOptions,
): Promise<ReadChoice[]> {
  const half = lineCounter(text)(text.trimEnd().length) / 2;
  const lines: number[] = [];
  for (let next: number | undefined = line; next && lines.push(next) <= Math.min(3, half); ) {
    const skip = alsoSkipping(options.skip, ...lines);
    const fault = await faultOf(attempt({ ...options, skip }));
    const label = `Leave out line${lines.length > 1 ? "s" : ""} ${listed(lines.sort((a, b) => a - b).map(String), "and")}`;
    if (!fault) return [{ label, options: { skip } }];
    next = fault.place.line;
  }
  const rest = leavingOutFrom(line, options);
  return line > half && !(await faultOf(attempt({ ...options, ...rest.options }))) ? [rest] : [];
}

/** The error with only the choices that work. `leaveOut` reads it in the same format, if lines may be left out. */
export async function withWorkingChoices(
  error: InputError,
  text: string,
  attempt: Attempt,
  options: ReadOptions,
  leaveOut?: Attempt,
): Promise<InputError> {
  if (text.length > longestTried.question) return error;
  const data = errorData(error);
  const { kept, first } = await working(data.choices ?? [], attempt, options);
  const { line } = error.place;
  if (kept.length === 0 && line && leaveOut)
    kept.push(...(await withoutFaults(line, text, leaveOut, options)));
  if (kept.length > 0) return errorFrom({ ...data, choices: kept });
  // A question with no good answer gives way to the fault of its likeliest.
  const fault = isQuestion(error.code) && first ? errorData(first) : data;
  return isQuestion(fault.code) ? errorFrom(fault) : errorFrom({ ...fault, choices: undefined });
}
