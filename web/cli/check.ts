// wayfront check

import type { Answer, Answers, Question } from "../check/account.ts";
import { pastedText } from "../check/entries.ts";
import { fixOf, type Language, languages } from "../check/fixes.ts";
import { adviceFor, approval, type Judged, judging, suspectsHeading } from "../check/judge.ts";
import { hasWork } from "../check/read.ts";
import { reportOf } from "../engine/check.ts";
import type { Plan } from "../engine/contract.ts";
import { createWorld } from "../engine/world.ts";
import { titleOf } from "../explain/titles.ts";
import { finish } from "../jobs/work.ts";
import { InputError, withPlace } from "../scene/input-error.ts";
import type { Pasted } from "../scene/link-view.ts";
import type { Scene } from "../scene/types.ts";
import { type Command, exitCodes, type FlagGroup, type Flags } from "./command.ts";
import { inputError } from "./errors.ts";
import { nameOf, readBytes } from "./files.ts";
import { endFlags, optionsOf, settingFlags } from "./options.ts";
import { print, writeJson } from "./output.ts";
import { describeReading, openSource, readingFlags, shellWord } from "./source.ts";

const ownFlags: FlagGroup = {
  title: 'Your work, as your program printed it ("-" is standard input)',
  flags: {
    expansions: { value: "FILE", alias: "order", about: "The nodes in the order taken, or a whole log." },
    path: { value: "FILE", about: "The path: its nodes, or its moves." },
    cost: { value: "N", about: "The cost." },
    cells: { value: "xy|row-column", about: "The order of a cell's numbers. By default the ends decide." },
    "count-from": { value: "0|1", about: "The first number of a row, a column or a numbered node." },
    reversed: { about: "The path is listed from the goal back. --no-reversed reads it forwards." },
    lines: {
      value: "WORD",
      about: "In a log with several sorts of line, the word on those that give the order.",
    },
    language: { value: "python|cpp", about: "Show fixes in this language only." },
    json: { about: "Print the report as JSON." },
  },
};

function choiceOf<const Value extends string | number>(
  flags: Flags,
  flag: string,
  allowed: readonly Value[],
): Value | undefined {
  const found = flags.text(flag);
  const value = allowed.find((each) => String(each) === found);
  if (found !== undefined && value === undefined)
    throw inputError("work-flag", { flag, found, allowed: allowed.map(String) });
  return value;
}

function inFile(error: unknown, file: string | undefined): unknown {
  return error instanceof InputError && file ? withPlace(error, { file: nameOf(file) }) : error;
}

async function textIn(file: string | undefined): Promise<string | undefined> {
  if (file === undefined) return undefined;
  const bytes = await readBytes(file);
  try {
    const text = pastedText(bytes);
    if (!/\S/.test(text)) throw inputError("work-empty");
    return text;
  } catch (error) {
    throw inFile(error, file);
  }
}

/** A link's own work is checked if the flags give none. */
async function pastedOf(flags: Flags, linked: Pasted = {}): Promise<Pasted> {
  const given = {
    order: await textIn(flags.text("expansions")),
    path: await textIn(flags.text("path")),
    cost: flags.text("cost"),
  };
  const work: Pasted = hasWork(given) ? given : linked;
  if (!hasWork(work)) throw inputError("work-missing");
  return {
    ...work,
    cells: choiceOf(flags, "cells", ["xy", "row-column"]) ?? work.cells,
    countFrom: choiceOf(flags, "count-from", [0, 1]) ?? work.countFrom,
    reversed: flags.on("reversed") ?? work.reversed,
    lines: flags.text("lines") ?? work.lines,
  };
}

function asFlags({ cells, countFrom, reversed, lines }: Answers): string {
  return [
    cells && `--cells ${cells}`,
    countFrom !== undefined && `--count-from ${countFrom}`,
    reversed !== undefined && (reversed ? "--reversed" : "--no-reversed"),
    lines && `--lines ${shellWord(lines)}`,
  ]
    .filter(Boolean)
    .join(" ");
}

function describe(choices: readonly Answer[]): string {
  const width = Math.max(...choices.map(({ answers }) => asFlags(answers).length));
  return choices.map(({ answers, label }) => `  ${asFlags(answers).padEnd(width)}   ${label}`).join("\n");
}

function printFindings(judged: Judged, scene: Scene, plan: Plan, shown: readonly Language[]): void {
  const { findings, read } = judged;
  print(`Checked as ${titleOf(plan)}.\n`);
  if (findings.ok) print(`${approval(judged)}.`);
  for (const { title, message, kind, step } of findings.problems) {
    const line = kind === "wrong-order" && step !== null ? read.lineOf(step) : undefined;
    print(`${title}${line ? ` (line ${line})` : ""}.\n  ${message}`);
  }
  for (const remark of findings.notes) print(`Note: ${remark}`);
  if (findings.reproduction) print(findings.reproduction);
  if (findings.ok) return;
  print(`\n${suspectsHeading(judged, scene)}.`);
  if (findings.suspects.length === 0) print(`  ${adviceFor(judged)}`);
  for (const { name, title, message } of findings.suspects) {
    print(`\n${title} (${name})\n  ${message.replace(`${title}. `, "")}`);
    for (const language of shown) {
      const [faulty, fixed] = fixOf(name, language, plan);
      print(
        `  ${languages[language]}:\n${faulty.replace(/^/gm, "    - ")}\n${fixed.replace(/^/gm, "    + ")}`,
      );
    }
  }
}

export const check: Command = {
  summary: "Checks what your own search printed, and exits with 1 if it finds a mistake.",
  operands: ["FILE|LINK"],
  groups: [ownFlags, endFlags, settingFlags, readingFlags],
  examples: [
    "check maze.txt --expansions log.txt",
    "check exam.dot --algorithm bfs --path path.txt --cost 12 --json",
  ],

  async run([operand], flags) {
    const files: Record<string, string | undefined> = {
      order: flags.text("expansions"),
      path: flags.text("path"),
    };
    if ([operand, files.order, files.path].filter((file) => file === "-").length > 1)
      throw inputError("work-one-input");
    const language = choiceOf(flags, "language", ["python", "cpp"]);
    const opened = await openSource(operand, flags);
    const pasted = await pastedOf(flags, opened.view?.work);
    const world = await createWorld(opened.scene);
    const options = { ...world.optionsOf((opened.view?.search ?? 1) - 1), ...optionsOf(flags, opened) };
    let judged: Judged | Question;
    try {
      judged = finish(judging(world, pasted, options));
    } catch (error) {
      throw inFile(error, error instanceof InputError ? files[String(error.place.path?.[0])] : undefined);
    }
    if ("question" in judged)
      throw inputError("work-unclear", { question: judged.question, answers: describe(judged.choices) });

    const { remarks } = judged.read;
    if (flags.on("json")) {
      await writeJson({
        ...reportOf(judged.findings),
        read: remarks.map(({ text }) => text),
        reading: opened.reading,
      });
    } else {
      print(describeReading(opened.reading));
      for (const { text, choices } of remarks)
        print(choices.length > 0 ? `${text} Or:\n${describe(choices)}` : text);
      printFindings(judged, world.scene, world.plan(options), language ? [language] : ["python", "cpp"]);
    }
    return judged.findings.ok ? exitCodes.answered : exitCodes.failedCheck;
  },
};
