// Runs rows that give the right result of a file in inputs/, and follows every suggestion that is made on the way.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseArguments } from "../../../web/cli/arguments.ts";
import type { Command } from "../../../web/cli/command.ts";
import { readingFlags, readOptionsOf } from "../../../web/cli/reading-flags.ts";
import { ChoiceError, InputError, open, type ReadOptions } from "../../../web/engine/index.ts";
import { type Opened, readScene } from "../../../web/engine/read.ts";
import { flagWords } from "../../../web/scene/read-flags.ts";
import type { Place } from "../../../web/scene/types.ts";

export interface InputRow {
  file: string;
  options?: ReadOptions;
  /** It must ask, and the first choice with such a label must give the result. Without this it must not ask. */
  answer?: RegExp;
  refused?: RegExp;
  /** Part of the reading, such as `{ nodes: 3 }`. */
  reading?: object;
  /** In the summary or the warnings. */
  says?: RegExp;
  /** A start, a goal and the lowest cost, or `null` for no path. */
  route?: [Place | undefined, Place | undefined, number | null];
  check?(opened: Opened): void;
}

export const inputFile = (file: string): Uint8Array => readFileSync(`tests/api/files/inputs/${file}`);

/** The options as the command takes them from the flags that it suggests. */
export function throughFlags(options: ReadOptions): Promise<ReadOptions> {
  const command = { operands: [], groups: [readingFlags] } as unknown as Command;
  return readOptionsOf(parseArguments(command, flagWords(options)).flags);
}

/** Each choice and each other reading must open, or ask something else, in the API and as flags. */
export async function followSuggestions(source: string | Uint8Array, options: ReadOptions = {}, depth = 1) {
  const attempt = (given: ReadOptions) => readScene(source, given).catch((error: Error) => error);
  const first = await attempt(options);
  if (first instanceof Error && !(first instanceof InputError)) throw first;
  const offers = first instanceof Error ? (first as ChoiceError).choices : first.reading.alternatives;
  for (const { label, options: answer } of offers ?? []) {
    const outcome = await attempt({ ...options, ...answer });
    if (outcome instanceof Error) {
      expect(outcome, `${label}: ${outcome.message}`).toBeInstanceOf(ChoiceError);
      expect(outcome, label).not.toEqual(first);
      if (depth > 0) await followSuggestions(source, { ...options, ...answer }, depth - 1);
    }
    expect(await attempt({ ...options, ...(await throughFlags(answer)) }), label).toEqual(outcome);
  }
}

export function testInputs(rows: readonly InputRow[]): void {
  test.each(rows)("$file", async ({ file, options = {}, answer, refused, reading, says, route, check }) => {
    const bytes = inputFile(file);
    await followSuggestions(bytes, options);
    if (refused) return expect(readScene(bytes, options)).rejects.toThrow(refused);
    if (answer) {
      const question = await readScene(bytes, options).catch((error) => error);
      expect(question).toBeInstanceOf(ChoiceError);
      const choice = (question as ChoiceError).choices.find(({ label }) => answer.test(label));
      expect(choice, JSON.stringify(question.choices)).toBeDefined();
      options = { ...options, ...choice?.options };
    }
    const opened = await readScene(bytes, options);
    if (reading) expect(opened.reading).toMatchObject(reading);
    if (says) expect([opened.reading.summary, ...opened.reading.warnings].join(" ")).toMatch(says);
    check?.(opened);
    if (!route) return;
    const [start, goal, cost] = route;
    const map = await open(bytes, options);
    const found = map.solve({ algorithm: "dijkstra", start, goal }).cost;
    map.dispose();
    expect(found).toEqual(cost === null ? null : expect.closeTo(cost, 6));
  });
}
